var I3=Object.defineProperty;var U3=Object.getOwnPropertyDescriptor;var p=(r,V,C,H)=>{for(var L=H>1?void 0:H?U3(V,C):V,M=r.length-1,e;M>=0;M--)(e=r[M])&&(L=(H?e(V,C,L):e(L))||L);return H&&L&&I3(V,C,L),L};var J2="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z";var X2="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z";var F1="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var Y2="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var C5="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z";var H5="M21,4H3A2,2 0 0,0 1,6V19A2,2 0 0,0 3,21H21A2,2 0 0,0 23,19V6A2,2 0 0,0 21,4M3,19V6H11V19H3M21,19H13V6H21V19M14,9.5H20V11H14V9.5M14,12H20V13.5H14V12M14,14.5H20V16H14V14.5Z";var C2="M12 12H17V17H12V12M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M19 5V7H5V5H19M5 19V9H19V19H5Z";var V5="M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.89 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19M7 11H12V16H7";var L5="M11,17V7H4V17H11M11,3A2,2 0 0,1 13,5V19A2,2 0 0,1 11,21H4C2.89,21 2,20.1 2,19V5A2,2 0 0,1 4,3H11M16.5,3H21.5A1.5,1.5 0 0,1 23,4.5V7.5A1.5,1.5 0 0,1 21.5,9H18L15,12V9L15,4.5A1.5,1.5 0 0,1 16.5,3Z";var H2="M16,11.78L20.24,4.45L21.97,5.45L16.74,14.5L10.23,10.75L5.46,19H22V21H2V3H4V17.54L9.5,8L16,11.78Z";var V2="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z";var E="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",L2="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var M5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var e5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z";var r5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var t5="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var $1="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var i5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var o5="M6.5 20Q4.22 20 2.61 18.43 1 16.85 1 14.58 1 12.63 2.17 11.1 3.35 9.57 5.25 9.15 5.68 7.35 7.38 5.73 9.07 4.1 11 4.1 11.83 4.1 12.41 4.69 13 5.28 13 6.1V12.15L14.6 10.6L16 12L12 16L8 12L9.4 10.6L11 12.15V6.1Q9.1 6.45 8.05 7.94 7 9.43 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18H18.5Q19.55 18 20.27 17.27 21 16.55 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 9.8 16.45 8.76 15.9 7.73 15 7V4.68Q16.85 5.55 17.93 7.26 19 9 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 17.38 21.69 18.69 20.38 20 18.5 20M12 11.05Z";var a5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z";var A5="M4,2A2,2 0 0,0 2,4V16A2,2 0 0,0 4,18H8V21A1,1 0 0,0 9,22H9.5V22C9.75,22 10,21.9 10.2,21.71L13.9,18H20A2,2 0 0,0 22,16V4C22,2.89 21.1,2 20,2H4M4,4H20V16H13.08L10,19.08V16H4V4M12.19,5.5C11.3,5.5 10.59,5.68 10.05,6.04C9.5,6.4 9.22,7 9.27,7.69C0.21,7.69 6.57,7.69 11.24,7.69C11.24,7.41 11.34,7.2 11.5,7.06C11.7,6.92 11.92,6.85 12.19,6.85C12.5,6.85 12.77,6.93 12.95,7.11C13.13,7.28 13.22,7.5 13.22,7.8C13.22,8.08 13.14,8.33 13,8.54C12.83,8.76 12.62,8.94 12.36,9.08C11.84,9.4 11.5,9.68 11.29,9.92C11.1,10.16 11,10.5 11,11H13C13,10.72 13.05,10.5 13.14,10.32C13.23,10.15 13.4,10 13.66,9.85C14.12,9.64 14.5,9.36 14.79,9C15.08,8.63 15.23,8.24 15.23,7.8C15.23,7.1 14.96,6.54 14.42,6.12C13.88,5.71 13.13,5.5 12.19,5.5M11,12V14H13V12H11Z";var d5="M9 22C8.4 22 8 21.6 8 21V18H4C2.9 18 2 17.1 2 16V4C2 2.9 2.9 2 4 2H20C21.1 2 22 2.9 22 4V16C22 17.1 21.1 18 20 18H13.9L10.2 21.7C10 21.9 9.8 22 9.5 22H9M10 16V19.1L13.1 16H20V4H4V16H10M16.3 6L14.9 9H17V13H13V8.8L14.3 6H16.3M10.3 6L8.9 9H11V13H7V8.8L8.3 6H10.3Z";var n5="M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z";var p5="M17 3H5C3.89 3 3 3.9 3 5V19C3 20.1 3.89 21 5 21H19C20.1 21 21 20.1 21 19V7L17 3M19 19H5V5H16.17L19 7.83V19M12 12C10.34 12 9 13.34 9 15S10.34 18 12 18 15 16.66 15 15 13.66 12 12 12M6 6H15V10H6V6Z";var m5="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z";var l5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var v5="M6,2C4.89,2 4,2.89 4,4V12C4,13.11 4.89,14 6,14H18C19.11,14 20,13.11 20,12V4C20,2.89 19.11,2 18,2H6M6,4H18V12H6V4M4,15C2.89,15 2,15.89 2,17V20C2,21.11 2.89,22 4,22H20C21.11,22 22,21.11 22,20V17C22,15.89 21.11,15 20,15H4M8,17H20V20H8V17M9,17.75V19.25H13V17.75H9M15,17.75V19.25H19V17.75H15Z";var s5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z";var x5="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z";var Z5="M3,5H9V11H3V5M5,7V9H7V7H5M11,7H21V9H11V7M11,15H21V17H11V15M5,20L1.5,16.5L2.91,15.09L5,17.17L9.59,12.59L11,14L5,20Z";var c5="M7.03 4.95L3.5 8.5C.17 11.81 .17 17.19 3.5 20.5S12.19 23.83 15.5 20.5L21.5 14.5C22.5 13.53 22.5 11.94 21.5 10.96C21.4 10.84 21.27 10.73 21.13 10.64L21.5 10.25C22.5 9.28 22.5 7.69 21.5 6.71C21.36 6.55 21.17 6.41 21 6.3C21.38 5.38 21.21 4.28 20.46 3.53C19.59 2.66 18.24 2.57 17.26 3.25C17.16 3.1 17.05 2.96 16.92 2.83C15.95 1.86 14.36 1.86 13.38 2.83L10.87 5.34C10.78 5.2 10.67 5.07 10.55 4.95C9.58 4 8 4 7.03 4.95M8.44 6.37C8.64 6.17 8.95 6.17 9.15 6.37S9.35 6.88 9.15 7.08L5.97 10.26C7.14 11.43 7.14 13.33 5.97 14.5L7.38 15.91C8.83 14.46 9.2 12.34 8.5 10.55L14.8 4.25C15 4.05 15.31 4.05 15.5 4.25S15.71 4.76 15.5 4.96L10.91 9.56L12.32 10.97L18.33 4.96C18.53 4.76 18.84 4.76 19.04 4.96C19.24 5.16 19.24 5.47 19.04 5.67L13.03 11.68L14.44 13.09L19.39 8.14C19.59 7.94 19.9 7.94 20.1 8.14C20.3 8.34 20.3 8.65 20.1 8.85L14.44 14.5L15.85 15.92L19.39 12.38C19.59 12.18 19.9 12.18 20.1 12.38C20.3 12.58 20.3 12.89 20.1 13.09L14.1 19.1C11.56 21.64 7.45 21.64 4.91 19.1S2.37 12.45 4.91 9.91L8.44 6.37M23 17C23 20.31 20.31 23 17 23V21.5C19.5 21.5 21.5 19.5 21.5 17H23M1 7C1 3.69 3.69 1 7 1V2.5C4.5 2.5 2.5 4.5 2.5 7H1Z";var u5="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z";var S5="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var M2="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3";var h5="M19 8C20.11 8 21 8.9 21 10V16.76C21.61 17.31 22 18.11 22 19C22 20.66 20.66 22 19 22C17.34 22 16 20.66 16 19C16 18.11 16.39 17.31 17 16.76V10C17 8.9 17.9 8 19 8M19 9C18.45 9 18 9.45 18 10V11H20V10C20 9.45 19.55 9 19 9M12 5.69L7 10.19V18H14.1L14 19L14.1 20H5V12H2L12 3L16.4 6.96C15.89 7.4 15.5 7.97 15.25 8.61L12 5.69Z";var y2="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var g5="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var f5="M12,6.5A2.5,2.5 0 0,1 14.5,9A2.5,2.5 0 0,1 12,11.5A2.5,2.5 0 0,1 9.5,9A2.5,2.5 0 0,1 12,6.5M12,2A7,7 0 0,1 19,9C19,14.25 12,22 12,22C12,22 5,14.25 5,9A7,7 0 0,1 12,2M12,4A5,5 0 0,0 7,9C7,10 7,12 12,18.71C17,12 17,10 17,9A5,5 0 0,0 12,4Z";var O5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var w1="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M10.47 14L7 10.5L8.4 9.09L10.47 11.17L15.6 6L17 7.41L10.47 14Z";var k5="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M17 11H15V9H17M13 11H11V9H13M9 11H7V9H9";var w5="M20,2A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H6L2,22V4C2,2.89 2.9,2 4,2H20M4,4V17.17L5.17,16H20V4H4M6,7H18V9H6V7M6,11H15V13H6V11Z";var y5="M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M7,13H17V11H7";var b5="M21 2C22.05 2 22.92 2.81 23 3.85L23 4V16C23 17.05 22.18 17.92 21.15 18L21 18H14V20H16V22H8V20H10V18H3C1.95 18 1.08 17.18 1 16.15L1 16V4C1 2.94 1.81 2.08 2.85 2L3 2H21M21 4H3V16H21V4M12 11C14.21 11 16 11.9 16 13V14H8V13C8 11.9 9.79 11 12 11M12 6C13.11 6 14 6.9 14 8S13.11 10 12 10 10 9.11 10 8 10.9 6 12 6Z";var B5="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z";var o1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var J="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var P5="M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z";var T5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var y1="M10.5 15.5C10.5 15.87 10.4 16.2 10.22 16.5C9.88 15.91 9.24 15.5 8.5 15.5S7.12 15.91 6.78 16.5C6.61 16.2 6.5 15.87 6.5 15.5C6.5 14.4 7.4 13.5 8.5 13.5S10.5 14.4 10.5 15.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16M15.5 13.5C14.4 13.5 13.5 14.4 13.5 15.5C13.5 15.87 13.61 16.2 13.78 16.5C14.12 15.91 14.76 15.5 15.5 15.5S16.88 15.91 17.22 16.5C17.4 16.2 17.5 15.87 17.5 15.5C17.5 14.4 16.61 13.5 15.5 13.5Z";var R5="M17.5 15.5C17.5 16.61 16.61 17.5 15.5 17.5S13.5 16.61 13.5 15.5 14.4 13.5 15.5 13.5 17.5 14.4 17.5 15.5M8.5 13.5C7.4 13.5 6.5 14.4 6.5 15.5S7.4 17.5 8.5 17.5 10.5 16.61 10.5 15.5 9.61 13.5 8.5 13.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16Z";var e2="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var F5="M9 14H14V15.7C13.9 15.8 13.9 15.9 13.8 16H9V14M9 12H14V10H9V12M9 8H14V6H9V8M7 5C7 4.4 7.4 4 8 4H16V13.8C16.6 13.4 17.3 13.2 18 13.1V5C18 4.4 18.4 4 19 4S20 4.4 20 5V6H22V5C22 3.3 20.7 2 19 2H8C6.3 2 5 3.3 5 5V16H7V5M13 19V18.4 18H2V19C2 20.7 3.3 22 5 22H13.8C13.3 21.1 13 20.1 13 19M17 16V22L22 19L17 16Z";var X="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var $5="M13,19H14A1,1 0 0,1 15,20H22V22H15A1,1 0 0,1 14,23H10A1,1 0 0,1 9,22H2V20H9A1,1 0 0,1 10,19H11V17H4A1,1 0 0,1 3,16V12A1,1 0 0,1 4,11H20A1,1 0 0,1 21,12V16A1,1 0 0,1 20,17H13V19M4,3H20A1,1 0 0,1 21,4V8A1,1 0 0,1 20,9H4A1,1 0 0,1 3,8V4A1,1 0 0,1 4,3M9,7H10V5H9V7M9,15H10V13H9V15M5,5V7H7V5H5M5,13V15H7V13H5Z";var E5="M12,12A3,3 0 0,0 9,15A3,3 0 0,0 12,18A3,3 0 0,0 15,15A3,3 0 0,0 12,12M12,20A5,5 0 0,1 7,15A5,5 0 0,1 12,10A5,5 0 0,1 17,15A5,5 0 0,1 12,20M12,4A2,2 0 0,1 14,6A2,2 0 0,1 12,8C10.89,8 10,7.1 10,6C10,4.89 10.89,4 12,4M17,2H7C5.89,2 5,2.89 5,4V20A2,2 0 0,0 7,22H17A2,2 0 0,0 19,20V4C19,2.89 18.1,2 17,2Z";var D5="M10 2L7.6 5.4C8.4 5.2 9.2 5 10 5S11.6 5.2 12.4 5.4L10 2M21 13.8V7C21 5.9 20.1 5 19 5S17 5.9 17 7V13.8C16.4 14.4 16 15.2 16 16C16 17.7 17.3 19 19 19S22 17.7 22 16C22 15.1 21.6 14.3 21 13.8M20 8H18V7C18 6.4 18.4 6 19 6S20 6.4 20 7V8M5.5 6.7L1.3 7L3.1 10.8C3.2 10 3.5 9.2 3.9 8.5C4.4 7.8 4.9 7.2 5.5 6.7M10 7C7.2 7 5 9.2 5 12S7.2 17 10 17 15 14.8 15 12 12.8 7 10 7M10 15C8.3 15 7 13.7 7 12S8.3 9 10 9 13 10.3 13 12 11.7 15 10 15M3.2 13.2L1.4 17L5.5 17.4C5 16.9 4.4 16.2 4 15.5C3.5 14.8 3.3 14 3.2 13.2M7.6 18.6L10 22L12.4 18.6C11.6 18.8 10.8 19 10 19C9.1 19 8.3 18.8 7.6 18.6Z";var _5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z";var N5="M9,3V4H4V6H5V19A2,2 0 0,0 7,21H17A2,2 0 0,0 19,19V6H20V4H15V3H9M7,6H17V19H7V6M9,8V17H11V8H9M13,8V17H15V8H13Z";var r2="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var W5="M4 5V18H21V5H4M14 7V16H11V7H14M6 7H9V16H6V7M19 16H16V7H19V16Z";var I5="M12,4L9.91,6.09L12,8.18M4.27,3L3,4.27L7.73,9H3V15H7L12,20V13.27L16.25,17.53C15.58,18.04 14.83,18.46 14,18.7V20.77C15.38,20.45 16.63,19.82 17.68,18.96L19.73,21L21,19.73L12,10.73M19,12C19,12.94 18.8,13.82 18.46,14.64L19.97,16.15C20.62,14.91 21,13.5 21,12C21,7.72 18,4.14 14,3.23V5.29C16.89,6.15 19,8.83 19,12M16.5,12C16.5,10.23 15.5,8.71 14,7.97V10.18L16.45,12.63C16.5,12.43 16.5,12.21 16.5,12Z";var U5="M4.5,13.59C5,13.87 5.14,14.5 4.87,14.96C4.59,15.44 4,15.6 3.5,15.33V15.33C2,14.47 1,12.85 1,11A5,5 0 0,1 6,6C7,3.65 9.3,2 12,2C15.43,2 18.24,4.66 18.5,8.03L19,8A4,4 0 0,1 23,12A4,4 0 0,1 19,16A1,1 0 0,1 18,15A1,1 0 0,1 19,14A2,2 0 0,0 21,12A2,2 0 0,0 19,10H17V9A5,5 0 0,0 12,4C9.5,4 7.45,5.82 7.06,8.19C6.73,8.07 6.37,8 6,8A3,3 0 0,0 3,11C3,12.11 3.6,13.08 4.5,13.6V13.59M9.5,11H12.5L10.5,15H12.5L8.75,22L9.5,17H7L9.5,11M17.5,18.67C17.5,19.96 16.5,21 15.25,21C14,21 13,19.96 13,18.67C13,17.12 15.25,14.5 15.25,14.5C15.25,14.5 17.5,17.12 17.5,18.67Z";var t2=globalThis,i2=t2.ShadowRoot&&(t2.ShadyCSS===void 0||t2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,b2=Symbol(),G5=new WeakMap,E1=class{constructor(V,C,H){if(this._$cssResult$=!0,H!==b2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=V,this.t=C}get styleSheet(){let V=this.o,C=this.t;if(i2&&V===void 0){let H=C!==void 0&&C.length===1;H&&(V=G5.get(C)),V===void 0&&((this.o=V=new CSSStyleSheet).replaceSync(this.cssText),H&&G5.set(C,V))}return V}toString(){return this.cssText}},Q5=r=>new E1(typeof r=="string"?r:r+"",void 0,b2),s=(r,...V)=>{let C=r.length===1?r[0]:V.reduce((H,L,M)=>H+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+r[M+1],r[0]);return new E1(C,r,b2)},z5=(r,V)=>{if(i2)r.adoptedStyleSheets=V.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of V){let H=document.createElement("style"),L=t2.litNonce;L!==void 0&&H.setAttribute("nonce",L),H.textContent=C.cssText,r.appendChild(H)}},B2=i2?r=>r:r=>r instanceof CSSStyleSheet?(V=>{let C="";for(let H of V.cssRules)C+=H.cssText;return Q5(C)})(r):r;var{is:G3,defineProperty:Q3,getOwnPropertyDescriptor:z3,getOwnPropertyNames:q3,getOwnPropertySymbols:K3,getPrototypeOf:j3}=Object,o2=globalThis,q5=o2.trustedTypes,J3=q5?q5.emptyScript:"",X3=o2.reactiveElementPolyfillSupport,D1=(r,V)=>r,_1={toAttribute(r,V){switch(V){case Boolean:r=r?J3:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,V){let C=r;switch(V){case Boolean:C=r!==null;break;case Number:C=r===null?null:Number(r);break;case Object:case Array:try{C=JSON.parse(r)}catch{C=null}}return C}},a2=(r,V)=>!G3(r,V),K5={attribute:!0,type:String,converter:_1,reflect:!1,useDefault:!1,hasChanged:a2};Symbol.metadata??=Symbol("metadata"),o2.litPropertyMetadata??=new WeakMap;var Y=class extends HTMLElement{static addInitializer(V){this._$Ei(),(this.l??=[]).push(V)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(V,C=K5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(V)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(V,C),!C.noAccessor){let H=Symbol(),L=this.getPropertyDescriptor(V,H,C);L!==void 0&&Q3(this.prototype,V,L)}}static getPropertyDescriptor(V,C,H){let{get:L,set:M}=z3(this.prototype,V)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let t=L?.call(this);M?.call(this,e),this.requestUpdate(V,t,H)},configurable:!0,enumerable:!0}}static getPropertyOptions(V){return this.elementProperties.get(V)??K5}static _$Ei(){if(this.hasOwnProperty(D1("elementProperties")))return;let V=j3(this);V.finalize(),V.l!==void 0&&(this.l=[...V.l]),this.elementProperties=new Map(V.elementProperties)}static finalize(){if(this.hasOwnProperty(D1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(D1("properties"))){let C=this.properties,H=[...q3(C),...K3(C)];for(let L of H)this.createProperty(L,C[L])}let V=this[Symbol.metadata];if(V!==null){let C=litPropertyMetadata.get(V);if(C!==void 0)for(let[H,L]of C)this.elementProperties.set(H,L)}this._$Eh=new Map;for(let[C,H]of this.elementProperties){let L=this._$Eu(C,H);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(V){let C=[];if(Array.isArray(V)){let H=new Set(V.flat(1/0).reverse());for(let L of H)C.unshift(B2(L))}else V!==void 0&&C.push(B2(V));return C}static _$Eu(V,C){let H=C.attribute;return H===!1?void 0:typeof H=="string"?H:typeof V=="string"?V.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(V=>this.enableUpdating=V),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(V=>V(this))}addController(V){(this._$EO??=new Set).add(V),this.renderRoot!==void 0&&this.isConnected&&V.hostConnected?.()}removeController(V){this._$EO?.delete(V)}_$E_(){let V=new Map,C=this.constructor.elementProperties;for(let H of C.keys())this.hasOwnProperty(H)&&(V.set(H,this[H]),delete this[H]);V.size>0&&(this._$Ep=V)}createRenderRoot(){let V=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return z5(V,this.constructor.elementStyles),V}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(V=>V.hostConnected?.())}enableUpdating(V){}disconnectedCallback(){this._$EO?.forEach(V=>V.hostDisconnected?.())}attributeChangedCallback(V,C,H){this._$AK(V,H)}_$ET(V,C){let H=this.constructor.elementProperties.get(V),L=this.constructor._$Eu(V,H);if(L!==void 0&&H.reflect===!0){let M=(H.converter?.toAttribute!==void 0?H.converter:_1).toAttribute(C,H.type);this._$Em=V,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(V,C){let H=this.constructor,L=H._$Eh.get(V);if(L!==void 0&&this._$Em!==L){let M=H.getPropertyOptions(L),e=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:_1;this._$Em=L;let t=e.fromAttribute(C,M.type);this[L]=t??this._$Ej?.get(L)??t,this._$Em=null}}requestUpdate(V,C,H,L=!1,M){if(V!==void 0){let e=this.constructor;if(L===!1&&(M=this[V]),H??=e.getPropertyOptions(V),!((H.hasChanged??a2)(M,C)||H.useDefault&&H.reflect&&M===this._$Ej?.get(V)&&!this.hasAttribute(e._$Eu(V,H))))return;this.C(V,C,H)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(V,C,{useDefault:H,reflect:L,wrapped:M},e){H&&!(this._$Ej??=new Map).has(V)&&(this._$Ej.set(V,e??C??this[V]),M!==!0||e!==void 0)||(this._$AL.has(V)||(this.hasUpdated||H||(C=void 0),this._$AL.set(V,C)),L===!0&&this._$Em!==V&&(this._$Eq??=new Set).add(V))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let V=this.scheduleUpdate();return V!=null&&await V,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let H=this.constructor.elementProperties;if(H.size>0)for(let[L,M]of H){let{wrapped:e}=M,t=this[L];e!==!0||this._$AL.has(L)||t===void 0||this.C(L,void 0,M,t)}}let V=!1,C=this._$AL;try{V=this.shouldUpdate(C),V?(this.willUpdate(C),this._$EO?.forEach(H=>H.hostUpdate?.()),this.update(C)):this._$EM()}catch(H){throw V=!1,this._$EM(),H}V&&this._$AE(C)}willUpdate(V){}_$AE(V){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(V)),this.updated(V)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(V){return!0}update(V){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(V){}firstUpdated(V){}};Y.elementStyles=[],Y.shadowRootOptions={mode:"open"},Y[D1("elementProperties")]=new Map,Y[D1("finalized")]=new Map,X3?.({ReactiveElement:Y}),(o2.reactiveElementVersions??=[]).push("2.1.2");var T2=globalThis,j5=r=>r,A2=T2.trustedTypes,J5=A2?A2.createPolicy("lit-html",{createHTML:r=>r}):void 0,R2="$lit$",C1=`lit$${Math.random().toFixed(9).slice(2)}$`,F2="?"+C1,Y3=`<${F2}>`,s1=document,W1=()=>s1.createComment(""),I1=r=>r===null||typeof r!="object"&&typeof r!="function",$2=Array.isArray,L3=r=>$2(r)||typeof r?.[Symbol.iterator]=="function",P2=`[ 	
\f\r]`,N1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,X5=/-->/g,Y5=/>/g,l1=RegExp(`>|${P2}(?:([^\\s"'>=/]+)(${P2}*=${P2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),C3=/'/g,H3=/"/g,M3=/^(?:script|style|textarea|title)$/i,E2=r=>(V,...C)=>({_$litType$:r,strings:V,values:C}),a=E2(1),H1=E2(2),e3=E2(3),F=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),V3=new WeakMap,v1=s1.createTreeWalker(s1,129);function r3(r,V){if(!$2(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return J5!==void 0?J5.createHTML(V):V}var t3=(r,V)=>{let C=r.length-1,H=[],L,M=V===2?"<svg>":V===3?"<math>":"",e=N1;for(let t=0;t<C;t++){let i=r[t],o,d,n=-1,m=0;for(;m<i.length&&(e.lastIndex=m,d=e.exec(i),d!==null);)m=e.lastIndex,e===N1?d[1]==="!--"?e=X5:d[1]!==void 0?e=Y5:d[2]!==void 0?(M3.test(d[2])&&(L=RegExp("</"+d[2],"g")),e=l1):d[3]!==void 0&&(e=l1):e===l1?d[0]===">"?(e=L??N1,n=-1):d[1]===void 0?n=-2:(n=e.lastIndex-d[2].length,o=d[1],e=d[3]===void 0?l1:d[3]==='"'?H3:C3):e===H3||e===C3?e=l1:e===X5||e===Y5?e=N1:(e=l1,L=void 0);let v=e===l1&&r[t+1].startsWith("/>")?" ":"";M+=e===N1?i+Y3:n>=0?(H.push(o),i.slice(0,n)+R2+i.slice(n)+C1+v):i+C1+(n===-2?t:v)}return[r3(r,M+(r[C]||"<?>")+(V===2?"</svg>":V===3?"</math>":"")),H]},U1=class r{constructor({strings:V,_$litType$:C},H){let L;this.parts=[];let M=0,e=0,t=V.length-1,i=this.parts,[o,d]=t3(V,C);if(this.el=r.createElement(o,H),v1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(L=v1.nextNode())!==null&&i.length<t;){if(L.nodeType===1){if(L.hasAttributes())for(let n of L.getAttributeNames())if(n.endsWith(R2)){let m=d[e++],v=L.getAttribute(n).split(C1),l=/([.?@])?(.*)/.exec(m);i.push({type:1,index:M,name:l[2],strings:v,ctor:l[1]==="."?n2:l[1]==="?"?p2:l[1]==="@"?m2:Z1}),L.removeAttribute(n)}else n.startsWith(C1)&&(i.push({type:6,index:M}),L.removeAttribute(n));if(M3.test(L.tagName)){let n=L.textContent.split(C1),m=n.length-1;if(m>0){L.textContent=A2?A2.emptyScript:"";for(let v=0;v<m;v++)L.append(n[v],W1()),v1.nextNode(),i.push({type:2,index:++M});L.append(n[m],W1())}}}else if(L.nodeType===8)if(L.data===F2)i.push({type:2,index:M});else{let n=-1;for(;(n=L.data.indexOf(C1,n+1))!==-1;)i.push({type:7,index:M}),n+=C1.length-1}M++}}static createElement(V,C){let H=s1.createElement("template");return H.innerHTML=V,H}};function x1(r,V,C=r,H){if(V===F)return V;let L=H!==void 0?C._$Co?.[H]:C._$Cl,M=I1(V)?void 0:V._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(r),L._$AT(r,C,H)),H!==void 0?(C._$Co??=[])[H]=L:C._$Cl=L),L!==void 0&&(V=x1(r,L._$AS(r,V.values),L,H)),V}var d2=class{constructor(V,C){this._$AV=[],this._$AN=void 0,this._$AD=V,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(V){let{el:{content:C},parts:H}=this._$AD,L=(V?.creationScope??s1).importNode(C,!0);v1.currentNode=L;let M=v1.nextNode(),e=0,t=0,i=H[0];for(;i!==void 0;){if(e===i.index){let o;i.type===2?o=new b1(M,M.nextSibling,this,V):i.type===1?o=new i.ctor(M,i.name,i.strings,this,V):i.type===6&&(o=new l2(M,this,V)),this._$AV.push(o),i=H[++t]}e!==i?.index&&(M=v1.nextNode(),e++)}return v1.currentNode=s1,L}p(V){let C=0;for(let H of this._$AV)H!==void 0&&(H.strings!==void 0?(H._$AI(V,H,C),C+=H.strings.length-2):H._$AI(V[C])),C++}},b1=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(V,C,H,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=V,this._$AB=C,this._$AM=H,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let V=this._$AA.parentNode,C=this._$AM;return C!==void 0&&V?.nodeType===11&&(V=C.parentNode),V}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(V,C=this){V=x1(this,V,C),I1(V)?V===A||V==null||V===""?(this._$AH!==A&&this._$AR(),this._$AH=A):V!==this._$AH&&V!==F&&this._(V):V._$litType$!==void 0?this.$(V):V.nodeType!==void 0?this.T(V):L3(V)?this.k(V):this._(V)}O(V){return this._$AA.parentNode.insertBefore(V,this._$AB)}T(V){this._$AH!==V&&(this._$AR(),this._$AH=this.O(V))}_(V){this._$AH!==A&&I1(this._$AH)?this._$AA.nextSibling.data=V:this.T(s1.createTextNode(V)),this._$AH=V}$(V){let{values:C,_$litType$:H}=V,L=typeof H=="number"?this._$AC(V):(H.el===void 0&&(H.el=U1.createElement(r3(H.h,H.h[0]),this.options)),H);if(this._$AH?._$AD===L)this._$AH.p(C);else{let M=new d2(L,this),e=M.u(this.options);M.p(C),this.T(e),this._$AH=M}}_$AC(V){let C=V3.get(V.strings);return C===void 0&&V3.set(V.strings,C=new U1(V)),C}k(V){$2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,H,L=0;for(let M of V)L===C.length?C.push(H=new r(this.O(W1()),this.O(W1()),this,this.options)):H=C[L],H._$AI(M),L++;L<C.length&&(this._$AR(H&&H._$AB.nextSibling,L),C.length=L)}_$AR(V=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);V!==this._$AB;){let H=j5(V).nextSibling;j5(V).remove(),V=H}}setConnected(V){this._$AM===void 0&&(this._$Cv=V,this._$AP?.(V))}},Z1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(V,C,H,L,M){this.type=1,this._$AH=A,this._$AN=void 0,this.element=V,this.name=C,this._$AM=L,this.options=M,H.length>2||H[0]!==""||H[1]!==""?(this._$AH=Array(H.length-1).fill(new String),this.strings=H):this._$AH=A}_$AI(V,C=this,H,L){let M=this.strings,e=!1;if(M===void 0)V=x1(this,V,C,0),e=!I1(V)||V!==this._$AH&&V!==F,e&&(this._$AH=V);else{let t=V,i,o;for(V=M[0],i=0;i<M.length-1;i++)o=x1(this,t[H+i],C,i),o===F&&(o=this._$AH[i]),e||=!I1(o)||o!==this._$AH[i],o===A?V=A:V!==A&&(V+=(o??"")+M[i+1]),this._$AH[i]=o}e&&!L&&this.j(V)}j(V){V===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,V??"")}},n2=class extends Z1{constructor(){super(...arguments),this.type=3}j(V){this.element[this.name]=V===A?void 0:V}},p2=class extends Z1{constructor(){super(...arguments),this.type=4}j(V){this.element.toggleAttribute(this.name,!!V&&V!==A)}},m2=class extends Z1{constructor(V,C,H,L,M){super(V,C,H,L,M),this.type=5}_$AI(V,C=this){if((V=x1(this,V,C,0)??A)===F)return;let H=this._$AH,L=V===A&&H!==A||V.capture!==H.capture||V.once!==H.once||V.passive!==H.passive,M=V!==A&&(H===A||L);L&&this.element.removeEventListener(this.name,this,H),M&&this.element.addEventListener(this.name,this,V),this._$AH=V}handleEvent(V){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,V):this._$AH.handleEvent(V)}},l2=class{constructor(V,C,H){this.element=V,this.type=6,this._$AN=void 0,this._$AM=C,this.options=H}get _$AU(){return this._$AM._$AU}_$AI(V){x1(this,V)}},i3={M:R2,P:C1,A:F2,C:1,L:t3,R:d2,D:L3,V:x1,I:b1,H:Z1,N:p2,U:m2,B:n2,F:l2},C0=T2.litHtmlPolyfillSupport;C0?.(U1,b1),(T2.litHtmlVersions??=[]).push("3.3.3");var v2=(r,V,C)=>{let H=C?.renderBefore??V,L=H._$litPart$;if(L===void 0){let M=C?.renderBefore??null;H._$litPart$=L=new b1(V.insertBefore(W1(),M),M,void 0,C??{})}return L._$AI(r),L};var D2=globalThis,G=class extends Y{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let V=super.createRenderRoot();return this.renderOptions.renderBefore??=V.firstChild,V}update(V){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(V),this._$Do=v2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return F}};G._$litElement$=!0,G.finalized=!0,D2.litElementHydrateSupport?.({LitElement:G});var H0=D2.litElementPolyfillSupport;H0?.({LitElement:G});(D2.litElementVersions??=[]).push("4.2.2");var S=r=>(V,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(r,V)}):customElements.define(r,V)};var V0={attribute:!0,type:String,converter:_1,reflect:!1,hasChanged:a2},L0=(r=V0,V,C)=>{let{kind:H,metadata:L}=C,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),H==="setter"&&((r=Object.create(r)).wrapped=!0),M.set(C.name,r),H==="accessor"){let{name:e}=C;return{set(t){let i=V.get.call(this);V.set.call(this,t),this.requestUpdate(e,i,r,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,r,t),t}}}if(H==="setter"){let{name:e}=C;return function(t){let i=this[e];V.call(this,t),this.requestUpdate(e,i,r,!0,t)}}throw Error("Unsupported decorator location: "+H)};function x(r){return(V,C)=>typeof C=="object"?L0(r,V,C):((H,L,M)=>{let e=L.hasOwnProperty(M);return L.constructor.createProperty(M,H),e?Object.getOwnPropertyDescriptor(L,M):void 0})(r,V,C)}function c(r){return x({...r,state:!0,attribute:!1})}var c1=(r,V,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof V!="object"&&Object.defineProperty(r,V,C),C);function G1(r,V){return(C,H,L)=>{let M=e=>e.renderRoot?.querySelector(r)??null;if(V){let{get:e,set:t}=typeof H=="object"?C:L??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return c1(C,H,{get(){let i=e.call(this);return i===void 0&&(i=M(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return c1(C,H,{get(){return M(this)}})}}var W={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Q=r=>(...V)=>({_$litDirective$:r,values:V}),_=class{constructor(V){}get _$AU(){return this._$AM._$AU}_$AT(V,C,H){this._$Ct=V,this._$AM=C,this._$Ci=H}_$AS(V,C){return this.update(V,C)}update(V,C){return this.render(...C)}};var{I:M0}=i3,o3=r=>r;var _2=(r,V)=>V===void 0?r?._$litType$!==void 0:r?._$litType$===V,A3=r=>r?._$litType$?.h!=null;var d3=r=>r.strings===void 0,a3=()=>document.createComment(""),V1=(r,V,C)=>{let H=r._$AA.parentNode,L=V===void 0?r._$AB:V._$AA;if(C===void 0){let M=H.insertBefore(a3(),L),e=H.insertBefore(a3(),L);C=new M0(M,e,r,r.options)}else{let M=C._$AB.nextSibling,e=C._$AM,t=e!==r;if(t){let i;C._$AQ?.(r),C._$AM=r,C._$AP!==void 0&&(i=r._$AU)!==e._$AU&&C._$AP(i)}if(M!==L||t){let i=C._$AA;for(;i!==M;){let o=o3(i).nextSibling;o3(H).insertBefore(i,L),i=o}}}return C},a1=(r,V,C=r)=>(r._$AI(V,C),r),e0={},L1=(r,V=e0)=>r._$AH=V,Q1=r=>r._$AH,s2=r=>{r._$AR(),r._$AA.remove()},n3=r=>{r._$AR()};var p3=r=>A3(r)?r._$litType$.h:r.strings,m3=Q(class extends _{constructor(r){super(r),this.et=new WeakMap}render(r){return[r]}update(r,[V]){let C=_2(this.it)?p3(this.it):null,H=_2(V)?p3(V):null;if(C!==null&&(H===null||C!==H)){let L=Q1(r).pop(),M=this.et.get(C);if(M===void 0){let e=document.createDocumentFragment();M=v2(A,e),M.setConnected(!1),this.et.set(C,M)}L1(M,[L]),V1(M,void 0,L)}if(H!==null){if(C===null||C!==H){let L=this.et.get(H);if(L!==void 0){let M=Q1(L).pop();n3(r),V1(r,void 0,M),L1(r,[M])}}this.it=V}else this.it=void 0;return this.render(V)}});var v3=Symbol.for(""),r0=r=>{if(r?.r===v3)return r?._$litStatic$};var A1=(r,...V)=>({_$litStatic$:V.reduce((C,H,L)=>C+(M=>{if(M._$litStatic$!==void 0)return M._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${M}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(H)+r[L+1],r[0]),r:v3}),l3=new Map,N2=r=>(V,...C)=>{let H=C.length,L,M,e=[],t=[],i,o=0,d=!1;for(;o<H;){for(i=V[o];o<H&&(M=C[o],(L=r0(M))!==void 0);)i+=L+V[++o],d=!0;o!==H&&t.push(M),e.push(i),o++}if(o===H&&e.push(V[H]),d){let n=e.join("$$lit$$");(V=l3.get(n))===void 0&&(e.raw=e,l3.set(n,V=e)),C=t}return r(V,...C)},B1=N2(a),G7=N2(H1),Q7=N2(e3);function I(r,V,C){r.dispatchEvent(new CustomEvent(V,{detail:C,bubbles:!0,composed:!0}))}function x2(r,V=!1){history[V?"replaceState":"pushState"](null,"",r),I(window,"location-changed",{replace:V})}var M1=r=>typeof r=="number"?r*1e3:Date.parse(r),Z2=class{constructor(V,C){this.hass=V;this.language=C;this.skew=0;this.formats=new Map;this.relative=new Intl.RelativeTimeFormat(C,{numeric:"auto"})}set(V){this.skew=V*1e3-Date.now()}get now(){return(Date.now()+this.skew)/1e3}time(V,C=!1){let H=this.hass.locale.time_format,L=H==="12"?"h12":H==="24"?"h23":void 0,M=C?"2-digit":void 0;return this.format(V,{hour:"numeric",minute:"2-digit",second:M,hourCycle:L})}dateOf(V){return this.format(V,{dateStyle:"short"},"sv")}hourOf(V){return Number(this.format(V,{hour:"numeric",hourCycle:"h23"},"en"))}date(V){let C=V.slice(0,4)===this.dateOf(this.now).slice(0,4);return this.format(V,{year:C?void 0:"numeric",month:"short",day:"numeric",weekday:"short",timeZone:"UTC"})}inDays(V){let C=this.words(V,"day");return C.charAt(0).toUpperCase()+C.slice(1)}day(V){let C=this.dateOf(V),H=(Date.parse(C)-Date.parse(this.dateOf(this.now)))/864e5;return Math.abs(H)<=1?this.inDays(H):this.date(C)}when(V,C=!1){let H=this.time(V,C);return this.dateOf(V)===this.dateOf(this.now)?H:`${this.day(V)} ${H}`}words(V,C){let H=this.relative.format(V,C);return this.language==="ja"?H.replace(" ",""):H}format(V,C,H=this.language){let L=JSON.stringify([H,C]),M=this.formats.get(L);if(!M){let e=this.hass.config.time_zone;M=new Intl.DateTimeFormat(H,{timeZone:e,...C}),this.formats.set(L,M)}return M.format(M1(V))}};var R="companion",d1=`/config/integrations/integration/${R}`,t0=["config_subentries","entity","exceptions","selector"],W2=r=>[r.language,r.locale.time_format,r.config.time_zone,r.themes.darkMode,r.dockedSidebar].join(),s3=(r,V)=>r.replace(/\{(\w+)\}/g,(C,H)=>`${V[H]??C}`),c2=class{constructor(V,C){this.hass=V;this.words=C;this.entryId="";this.translations={};this.t=(V,C={})=>s3(this.words[this.language][V]??this.words.en[V]??V,C);this.language=V.language.startsWith("ja")?"ja":"en",this.clock=new Z2(V,this.language)}async load(V=t0){let C=await Promise.all(V.map(H=>this.hass.callWS({type:"frontend/get_translations",language:this.language,category:H,integration:[R]})));this.translations=Object.assign({},...C.map(H=>H.resources))}named(V,C){let H=`${V}.${C}`;return H in this.words.en?this.t(H):C}translated(V,C={}){return s3(this.translations[`component.${R}.${V}`]??"",C)}option(V,C){return this.translated(`selector.${V}.options.${C}`)||C}explain(V){if(!this.hass.connection.connected)return this.t("offline");let C=V,H=`exceptions.${C.translation_key}.message`;return this.translated(H,C.translation_placeholders??{})||C.body?.message||C.message||this.t("failed")}command(V,C={}){return this.hass.callWS({type:`${R}/${V}`,...C})}async ask(V,C){let H={domain:R,service:V,service_data:C,return_response:!0};return(await this.hass.callWS({type:"call_service",...H})).response}action(V,C,H=R){return this.hass.callWS({type:"call_service",domain:H,service:V,service_data:C})}};var i0=2e3,y=class{constructor(V,C,H=()=>({})){this.host=V;this.view=C;this.fields=H;this.current=!1;this.subscribe=async()=>{this.end();let V=this.attempt={};try{let C=await this.connection.subscribeMessage(H=>V===this.attempt&&this.take(H),{type:`${R}/view/${this.view}`,...this.fields()},{resubscribe:!1});V.end=()=>{C().catch(()=>{})},V!==this.attempt&&V.end()}catch{if(V!==this.attempt||!this.connection?.connected)return;this.retry=setTimeout(this.subscribe,i0),this.error={translation_key:"panel_not_running"},this.host.requestUpdate()}};this.forget=()=>{this.attempt=void 0};V.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let V=JSON.stringify(this.fields());!this.host.home||!this.host.isConnected||V===this.asked||(this.asked=V,this.current=!1,this.connection||(this.connection=this.host.home.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.connection.addEventListener("disconnected",this.forget)),this.subscribe())}hostDisconnected(){this.end(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.forget),this.connection=this.asked=void 0}end(){clearTimeout(this.retry),this.attempt?.end?.(),this.attempt=void 0}take(V){this.host.home?.clock.set(V.now),this.data=V.data??this.data,this.error=V.error,this.current=!0,this.host.requestUpdate()}};var $={garbage:N5,heat:D5,alert:$5,reminder:X2,greeting:c5,idle:V2,report:x5,message:w5,weather:U5,care:u5},P1={info:"info",alert:"warning",urgent:"error"},o0={neutral:y2,info:y2,success:M5,warning:Y2,error:F1},b=r=>a`<svg class="icon-svg" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${r} />
  </svg>`,h=(r,V="info")=>a`<span class="disc ${V}">${b(r)}</span>`,O=(r,V,C)=>a`<span class="chip ${r}"
    >${C?b(C):A}<span>${V}</span></span
  >`,B=(r,V)=>a`<div class="alert ${r}" role=${r==="error"?"alert":"status"}>
    ${b(o0[r])}
    <div class="grow">${V}</div>
  </div>`,f=(r,V,C,H=A)=>a`<header>
    ${r}
    <div class="grow">
      <h2>${V}</h2>
      ${C?a`<p class="secondary small">${C}</p>`:A}
    </div>
    ${H}
  </header>`,u2=(r,V,C=A)=>a`<div class="empty">
    ${r}
    <h2>${V}</h2>
    <p class="secondary">${C}</p>
  </div>`,w=(r,V)=>V?a`<dt>${r}</dt>
        <dd>${V}</dd>`:A,k=(...r)=>r.filter(Boolean).join(" · "),T=r=>r.target.value;var u1=Q(class extends _{constructor(){super(...arguments),this.key=A}render(r,V){return this.key=r,V}update(r,[V,C]){return V!==this.key&&(L1(r),this.key=V),C}});var a0=s`
  :host {
    display: block;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  pre {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2 {
    font-size: var(--ha-font-size-l);
    font-weight: var(--ha-font-weight-medium);
  }
  h3 {
    font-size: var(--ha-font-size-m);
    font-weight: var(--ha-font-weight-medium);
  }
  a {
    color: var(--ha-color-text-link);
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  .icon-svg {
    flex: none;
    width: var(--icon-size, 24px);
    height: var(--icon-size, 24px);
    fill: currentColor;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s);
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .clamp {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  time,
  .figure {
    font-variant-numeric: tabular-nums;
  }
  pre,
  code {
    font-family: var(--ha-font-family-code);
    font-size: var(--ha-font-size-s);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stale {
    opacity: 0.5;
  }
`,A0=s`
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--ha-space-4);
    min-width: 0;
  }
  .tight {
    gap: var(--ha-space-2);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-1) var(--ha-space-2);
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .card {
    min-width: 0;
    background: var(--ha-card-background, var(--card-background-color));
    border: var(--ha-card-border-width, 1px) solid
      var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, var(--ha-border-radius-lg));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .card > header {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    min-height: 64px;
    padding: var(--ha-space-3) var(--ha-space-4);
    line-height: 1.4;
  }
  .card > footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-2);
    border-top: 1px solid var(--divider-color);
  }
  .content {
    padding: 0 var(--ha-space-4) var(--ha-space-4);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--ha-space-2) var(--ha-space-3);
    min-height: 56px;
    padding: var(--ha-space-2) var(--ha-space-4);
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--ha-space-1) var(--ha-space-4);
    overflow-wrap: anywhere;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  .well {
    padding: var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
    background: rgba(var(--rgb-primary-text-color), 0.05);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    align-items: start;
    gap: var(--ha-space-4);
  }
  .meter {
    height: 6px;
    margin: 2px 0;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
  }
  .meter div {
    height: 100%;
    background: var(--tone);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-12) var(--ha-space-6);
    text-align: center;
  }
  .empty p {
    max-width: 34em;
  }
`,d0=s`
  .neutral {
    --tone: var(--secondary-text-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .success {
    --tone: var(--success-color);
  }
  .warning {
    --tone: var(--warning-color);
  }
  .error {
    --tone: var(--error-color);
  }
  .disc,
  .chip,
  .alert {
    background: color-mix(in srgb, var(--tone) 15%, transparent);
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    color: var(--tone);
  }
  .chip {
    --icon-size: 14px;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--ha-space-1);
    max-width: 100%;
    padding: 2px var(--ha-space-2);
    border-radius: var(--ha-border-radius-md);
    color: color-mix(in srgb, var(--tone) 50%, var(--primary-text-color));
    font-size: var(--ha-font-size-s);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.5;
  }
  .chip > span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .alert {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    margin-bottom: var(--ha-space-4);
    padding: var(--ha-space-2) var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
  }
  .stack > .alert {
    margin: 0;
  }
  .alert > .icon-svg {
    color: var(--tone);
  }
`,n0=s`
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  .button {
    --icon-size: 18px;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
    min-height: 40px;
    padding: 0 var(--ha-space-3);
    border: 0;
    border-radius: var(--ha-border-radius-pill);
    background: none;
    color: var(--ha-color-on-primary-normal);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.2;
    text-decoration: none;
  }
  .button:hover {
    background: var(--ha-color-fill-primary-quiet-hover);
  }
  .button.tonal {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-normal-resting);
  }
  .button.tonal:hover {
    background: var(--ha-color-fill-primary-normal-hover);
  }
  .button.filled {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-loud-resting);
    color: var(--ha-color-on-primary-loud);
  }
  .button.filled:hover {
    background: var(--ha-color-fill-primary-loud-hover);
  }
  .button.danger {
    color: var(--ha-color-on-danger-normal);
  }
  .button.danger:hover {
    background: var(--ha-color-fill-danger-quiet-hover);
  }
  .button.icon {
    --icon-size: 22px;
    width: 40px;
    padding: 0;
    color: var(--secondary-text-color);
  }
  .button.icon:hover {
    background: rgba(var(--rgb-primary-text-color), 0.08);
  }
  .button[aria-busy="true"] {
    opacity: 0.6;
    cursor: progress;
  }
  .button:disabled {
    color: var(--ha-color-on-disabled-normal);
    pointer-events: none;
  }
  .button.filled:disabled,
  .button.tonal:disabled {
    background: var(--ha-color-fill-disabled-normal-resting);
  }
  .field {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 56px;
    padding: 6px var(--ha-space-4);
    border-radius: var(--ha-border-radius-sm) var(--ha-border-radius-sm) 0 0;
    background: var(--ha-color-form-background);
    box-shadow: inset 0 -1px var(--ha-color-border-neutral-loud);
  }
  .field:focus-within {
    box-shadow: inset 0 -2px var(--primary-color);
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .field > :is(input, select, textarea) {
    width: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    /* Anything smaller makes an iPhone zoom in. */
    font-size: var(--ha-font-size-l);
    line-height: 1.5;
  }
  textarea {
    resize: vertical;
  }
  option {
    background: var(--card-background-color);
  }
  input[type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
    accent-color: var(--primary-color);
  }
`,g=[a0,A0,d0,n0];var u=class extends G{constructor(){super(...arguments);this.working=new Set}static{this.styles=g}toast(C,H=!1){let L=document.querySelector("home-assistant")??this;I(L,"hass-notification",{message:C,...H&&{duration:1e4}})}async attempt(C,H){if(!this.working.has(C)){this.working.add(C),this.requestUpdate();try{let L=await H();typeof L=="string"&&this.toast(L)}catch(L){this.toast(this.home.explain(L),!0)}finally{this.working.delete(C),this.requestUpdate()}}}button({label:C,run:H,key:L=C,look:M="plain",...e}){let t=({detail:i})=>(i<2||e.repeats)&&this.attempt(L,H);return a`<button
      type="button"
      class="button ${M}"
      title=${M==="icon"?C:A}
      aria-label=${M==="icon"?C:A}
      aria-busy=${this.working.has(L)}
      ?disabled=${e.disabled}
      @click=${t}
    >
      ${e.icon?b(e.icon):A}${M==="icon"?A:C}
    </button>`}showing(C,H){return a`
      ${C.error?B("warning",this.home.explain(C.error)):A}
      <div class=${C.error?"stale":""} aria-busy=${!C.current}>
        ${C.data?H(C.data):A}
      </div>
    `}};p([x({attribute:!1})],u.prototype,"home",2);var p0=/\\([!-/:-@[-`{-~])|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|\[([^\]]+)\]\(((?:https?:\/\/|\/(?![/\\]))[^\s)]*)\)/g;function I2(r){let V=[],C=0;for(let H of r.matchAll(p0)){let[L,M,e,t,i,o]=H;V.push(r.slice(C,H.index)),C=H.index+L.length,M?V.push(M):e?V.push(a`<code>${e}</code>`):t?V.push(a`<strong>${I2(t)}</strong>`):V.push(a`<a href=${o} target="_blank" rel="noreferrer">${i}</a>`)}return[...V,r.slice(C)]}function S1(r){return r.split(/^```.*\n([^]*?)\n```$/m).flatMap((V,C)=>C%2?a`<pre class="well">${V}</pre>`:m0(V))}function m0(r){return r.split(/\n{2,}|\n(?=- |\d+\. )/).map(V=>V.trim()).filter(Boolean).map(V=>V.startsWith("- ")?a`<p class="text item">${I2(V.slice(2))}</p>`:a`<p class="text">${I2(V)}</p>`)}var l0=["text","number","time","boolean","file","entity","select"],U2=({selector:r={}})=>l0.some(V=>V in r),Z3=r=>r.description?.suggested_value??r.default,c3=({select:r,entity:V})=>(r??V)?.multiple,G2=r=>r.some(V=>V.schema?G2(V.schema):!U2(V));function Q2(r,V,C,H={}){return V.map(L=>{let{name:M,schema:e}=L;if(e){let t=i=>C(`sections.${M}.${i}`);return a`<details>
        <summary>${t("name")}</summary>
        <div class="stack">${Q2(r,e,t)}</div>
      </details>`}return U2(L)?a`<div>
      ${v0(r,L,C(`data.${M}`)||M)}
      ${H[M]?a`<div class="hint wrong" role="alert">${S1(H[M])}</div>`:A}
      <div class="hint secondary">${S1(C(`data_description.${M}`))}</div>
    </div>`:A})}function v0(r,V,C){let{name:H,selector:L={}}=V,M=Z3(V);if(L.boolean)return x3(H,{value:"on",label:C},M===!0);if(c3(L)){let e=M??[];return a`<fieldset>
      <legend class="secondary small">${C}</legend>
      ${u3(r,L).map(t=>x3(H,t,e.includes(t.value)))}
    </fieldset>`}return a`<label class="field">
    <span>${C}${V.required?"*":""}</span>
    ${s0(r,V,`${M??""}`)}
  </label>`}var x3=(r,{value:V,label:C},H)=>a`<label class="check">
    <input type="checkbox" name=${r} value=${V} ?checked=${H} />${C}
  </label>`;function s0(r,{name:V,required:C,selector:H={}},L){let{text:M,number:e,time:t,file:i,select:o,entity:d}=H;if(M?.multiline)return a`<textarea
      name=${V}
      rows="3"
      ?required=${C}
      .value=${L}
    ></textarea>`;let n=o||d?u3(r,H):[];if(d||o&&!o.custom_value){let l=n.some(Z=>Z.value===L);return a`<select name=${V} ?required=${C}>
      ${C&&L?A:a`<option value=""></option>`}
      ${l||!L?A:a`<option selected>${L}</option>`}
      ${n.map(Z=>a`<option value=${Z.value} ?selected=${Z.value===L}>
            ${Z.label}
          </option>`)}
    </select>`}let m=M?.type==="password";return a`<input
      name=${V}
      type=${i?"file":e?"number":t?"time":m?"password":"text"}
      value=${i?A:L}
      ?required=${C}
      autocomplete=${m?"new-password":"off"}
      autocapitalize="off"
      step=${e?"any":A}
      min=${e?.min??A}
      max=${e?.max??A}
      accept=${i?.accept??A}
      list=${o?`${V}-choices`:A}
    /><datalist id="${V}-choices">
      ${n.map(l=>a`<option value=${l.value}>${l.label}</option>`)}
    </datalist>`}function u3(r,{select:V,entity:C}){if(V){let e=V.translation_key;return V.options.map(t=>typeof t=="string"?{value:t,label:e?r.option(e,t):t}:t)}let{states:H,entities:L}=r.hass,M=(e,t="")=>e===void 0||[e].flat().includes(t);return Object.values(H).filter(({entity_id:e,attributes:t})=>!C.exclude_entities?.includes(e)&&(C.filter??[C]).some(i=>M(i.domain,e.split(".")[0])&&M(i.device_class,t.device_class)&&M(i.integration,L[e]?.platform))).map(({entity_id:e,attributes:t})=>({value:e,label:t.friendly_name??e})).sort((e,t)=>e.label.localeCompare(t.label,r.language))}async function z2(r,V,C){let H={};for(let L of V)H[L.name]=L.schema?await z2(r,L.schema,C):await x0(r,L,C);return H}async function x0(r,V,C){let{name:H,selector:L={}}=V,M=C.get(H);if(!U2(V))return Z3(V);if(L.boolean)return M!==null;if(c3(L))return C.getAll(H);if(M instanceof File)return Z0(r,M);if(M)return L.number?Number(M):M}async function Z0(r,V){let C=new FormData;C.append("file",V);let H=await r.hass.fetchWithAuth("/api/file_upload",{method:"POST",body:C});if(!H.ok)throw new Error(`${V.name}: ${H.statusText}`);return(await H.json()).file_id}var q2="config/config_entries/subentries/flow",n1=(r,V)=>I(r,"add-subentry",V),z1=(r,V)=>a`<div class="line" style="gap: var(--ha-space-2)">
    ${V.map(C=>a`<button
          class="button tonal"
          @click=${H=>n1(H.target,{type:C})}
        >
          ${b(J)}${r.translated(`config_subentries.${C}.entry_type`)}
        </button>`)}
  </div>`,z=class extends u{constructor(){super(...arguments);this.failure="";this.busy=!1}async open(C){this.request=C,this.step=void 0,this.dialog.showModal();let H=[this.home.entryId,C.type];await this.advance(q2,()=>({handler:H,subentry_id:C.subentry}))}async advance(C,H){let{request:L,home:M}=this;this.failure="",this.busy=!0;try{let e=await M.hass.callApi("POST",C,await H());if(L!==this.request)return this.abandon(e);this.step=e,e.type!=="form"&&!this.ending(e)&&this.dialog.close()}catch(e){let t=e.body?.errors;this.failure=t?Object.entries(t).flat().join(": "):M.explain(e)}finally{this.busy=!1}await this.updateComplete,this.dialog.querySelector("[role=alert]")?.scrollIntoView({block:"nearest"}),!(this.step?.errors&&Object.keys(this.step.errors).length)&&this.dialog.querySelector(".body [name], [type=submit]")?.focus()}submit(C){C.preventDefault();let{step:H}=this;if(this.busy)return;if(H?.type!=="form")return this.dialog.close();let L=new FormData(C.target);this.advance(`${q2}/${H.flow_id}`,()=>z2(this.home,H.data_schema??[],L))}closed(){this.step&&this.abandon(this.step),this.request=this.step=void 0}abandon({type:C,flow_id:H}){C==="form"&&this.home.hass.callApi("DELETE",`${q2}/${H}`).catch(()=>{})}word(C){let H=this.step?.description_placeholders??{};return this.home.translated(`config_subentries.${this.request?.type}.${C}`,H)}ending({type:C,reason:H,description:L}){return C==="create_entry"?this.word(`create_entry.${L??"default"}`):this.word(`abort.${H}`)||H}render(){let{step:C,request:H}=this,{t:L}=this.home,M=C?.type==="form",e=M&&this.word(`step.${C.step_id}.title`)||this.word(`initiate_flow.${H?.subentry?"reconfigure":"user"}`),t=M?C.last_step===!1?"next":"submit":"close";return a`<dialog aria-labelledby="title" @close=${this.closed}>
      <form @submit=${this.submit}>
        <header>
          ${this.button({label:L("close"),look:"icon",icon:i5,run:()=>this.dialog.close()})}
          <h2 id="title">${e}</h2>
        </header>
        <div class="body stack">
          ${this.failure?B("error",this.failure):A}
          ${C?M?this.form(C):a`<div class="prose">${S1(this.ending(C))}</div>`:A}
        </div>
        <footer>
          <button type="submit" class="button filled" aria-busy=${this.busy}>
            ${L(t)}
          </button>
        </footer>
      </form>
    </dialog>`}form({flow_id:C,step_id:H,data_schema:L=[],errors:M}){let e=o=>this.word(`step.${H}.${o}`),t=Object.fromEntries(Object.entries(M??{}).map(([o,d])=>[o,this.word(`error.${d}`)||d])),i=e("description");return a`
      ${i?a`<div class="prose">${S1(i)}</div>`:A}
      ${t.base?B("error",S1(t.base)):A}
      ${u1(`${C} ${H}`,Q2(this.home,L,e,t))}
      ${G2(L)?a`<a class="small" href=${d1}>${this.home.t("flow.more")}</a>`:A}
    `}};z.styles=[g,s`
      dialog {
        width: 580px;
        max-width: 100%;
        max-height: none;
        padding: 0;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, var(--ha-border-radius-3xl));
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        color: inherit;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 35%);
      }
      form {
        display: flex;
        flex-direction: column;
        max-height: calc(100dvh - 64px);
      }
      header {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: var(--ha-space-3);
      }
      h2 {
        font-size: var(--ha-font-size-xl);
        line-height: 1.3;
      }
      .body {
        padding: var(--ha-space-1) var(--ha-space-6);
        overflow-y: auto;
      }
      footer {
        padding: var(--ha-space-4);
        text-align: end;
      }
      .prose > * + :not(.item),
      .prose > :not(.item) + * {
        margin-top: var(--ha-space-3);
      }
      .item {
        display: list-item;
        margin-left: 1.4em;
      }
      .hint p {
        padding: var(--ha-space-1) var(--ha-space-4) 0;
        font-size: var(--ha-font-size-s);
      }
      .wrong {
        color: var(--error-color);
      }
      details {
        border: 1px solid var(--divider-color);
        border-radius: var(--ha-border-radius-md);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        font-weight: var(--ha-font-weight-medium);
      }
      details > div {
        padding: 0 var(--ha-space-4) var(--ha-space-4);
      }
      fieldset {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
        margin: 0;
        padding: 0;
        border: 0;
      }
      .check {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        min-height: 36px;
      }
      @media (max-width: 600px) {
        dialog {
          margin-bottom: 0;
          padding-bottom: var(--safe-area-inset-bottom);
          border-end-start-radius: 0;
          border-end-end-radius: 0;
        }
        .body {
          padding-inline: var(--ha-space-4);
        }
      }
    `],p([c()],z.prototype,"request",2),p([c()],z.prototype,"step",2),p([c()],z.prototype,"failure",2),p([c()],z.prototype,"busy",2),p([G1("dialog")],z.prototype,"dialog",2),z=p([S("companion-flow")],z);var S3={offline:"The connection to Home Assistant is lost. Reconnecting…",failed:"That did not work.",done:"Done",more:"{count} more",since:"Since {time}",acknowledge:"Acknowledge",acknowledged:"Acknowledged",garbage:"Garbage days","garbage.none":"No collections are set up yet","garbage.unknown":"Some dates are not known: {names}","garbage.put_out":"It's out","garbage.is_out":"Put out",faults:"Faults","faults.none":"Nothing is down","faults.open":"{count} open","faults.snooze":"Snooze 1 h","faults.snoozed":"Snoozed until {time}","faults.still_open":"The sensor still reports it, so it stays open, acknowledged.","faults.close":"Close",reminders:"Reminders","reminders.none":"Nothing is coming up","reminders.repeats":"Repeats","reminders.list":"Add or change reminders",warnings:"Weather warnings","warnings.none":"No warning or advisory for {names}","warnings.unknown":"Not known just now for {names}. Check the agency's website.",heat:"Heat","heat.unknown":"No reading","heat.still_danger":"The danger warning stands until there is a new reading.","heat.peak_today":"Peak today {wbgt}","card.description":"Today and tomorrow for the whole family: garbage, warnings, events and reminders.","card.nothing":"Nothing for today or tomorrow","card.as_of":"Shown as of {time}","card.unread":"Could not be read: {names}","card.less":"Show fewer","card.undo":"Undo","card.hush":"Hush 1 h","card.hushed":"Speakers are hushed until {time}, except in an emergency","card.some_hushed":"Some speakers are hushed until {time}","card.unhush":"End",hush:"Hush",events:"Events","events.all_day":"All day","garbage.turn":"{name}'s turn","garbage.next":"Next collection",questions:"Waiting for an answer","questions.unanswered":"No answer","questions.unasked":"Did not reach them","reminders.paused":"Paused","reminders.no_time":"Needs a time","reminders.resume":"Resume","warnings.last_read":"{name}: last read {time}","heat.and_cold":"Heat and cold","heat.as_of":"As of {time}","heat.peak":"{day} peaks at: {band}","heat.forecast_only":"No new data. This is an earlier forecast for {time}.",care:"Care","care.watching":"Watching","care.out":"Out","care.away":"Away","care.paused":"Paused","care.asking":"Asking if all is well","care.told":"No answer","care.blind":"The sensors are silent","care.dead":"Sensors silent: {count}","care.last_sign":"Last sign of life: {time}","heat.cold":"Cold"};var h3={...S3,menu:"Sidebar",close:"Close",next:"Next",submit:"Submit",copy:"Copy",copied:"Copied",never:"Not yet",set_up:"Set up",count:"{count} waiting","flow.more":"More fields, such as the map, are on the integration's page","tab.today":"Today","tab.board":"Board","tab.review":"Review","tab.history":"History","tab.recipients":"Recipients","tab.character":"Character","tab.setup":"Set up","heat.none":"No place or room is watched yet","heat.temperature":"Temperature","heat.humidity":"Humidity","heat.peak_tomorrow":"tomorrow {wbgt}","heat.history":"Show the history","heat.forecast":"WBGT forecast","heat.chart":"WBGT today and tomorrow. The arrow keys read off each hour.","heat.ministry":"Japan's Ministry of the Environment","board.log":"Log","board.quiet":"Nothing has happened yet","board.heat_check":"Heat check","board.interval":"Every (minutes)","board.check_now":"Check now","board.checked":"Checked {name}","stage.fetch":"Fetch","stage.check":"Check","stage.word":"Word","stage.review":"Review","stage.send":"Send","stage.chart":"Chart","stage.learn":"Learn","stage.save":"Save","stage.wait":"Wait","doing.sending":"Sending","doing.held":"Held","doing.failing":"Retrying","doing.quiet":"Quiet hours","doing.absent":"Away","doing.heat_check":"Next heat check","doing.reminder":"Next reminder","history.search":"Search","history.kind":"Kind","history.all":"All","history.none":"Nothing has been said yet","history.no_match":"No notice matches","history.page":"Page {page}","history.newer":"Newer","history.older":"Older","history.untold":"Only recorded","history.nobody":"No recipient takes this kind at this level.","history.posted":"Recorded","history.expires":"Fresh until","history.original":"Original","history.attempts":"{count} attempts","history.send_again":"Send again","history.send_again_to":"Send again to {name}","history.sent_again":"Queued as a new notice","state.queued":"Waiting","state.sending":"Sending","state.delivered":"Delivered","state.digested":"In a digest","state.merged":"Merged","state.folded":"Folded","state.superseded":"Replaced","state.withdrawn":"Withdrawn","state.rejected":"Rejected","state.expired":"Expired","state.failed":"Failed","state.unknown":"Unknown","why.digested":"Told together with other alerts","why.merged":"Told in one line with its recovery","why.folded":"A repeat of what this recipient already has","why.superseded":"A later notice took its place","why.withdrawn":"No longer true when its turn came","why.rejected":"A person said no in review","why.expired":"It went stale before it could be delivered","why.unknown":"It may have arrived, so it was not repeated","reason.held":"Being worded or reviewed","untold.away":"Those whom it was for were away.","untold.closed":"The fault was closed, and nobody was told.","untold.missed":"Its time passed while Home Assistant was down.","untold.unknown":"It fell due after the restored backup was made.","untold.failed":"The job failed.","recipients.add":"Add a recipient","recipients.built_in":"Built-in notifications","recipients.change":"Change {name}","recipients.queue":"Queue","recipients.last_success":"Last delivery","recipients.last_poll":"Last poll","recipients.quiet_until":"Quiet until","recipients.quota":"This month","recipients.used":"{used} of {limit}","recipients.remaining":"{remaining} left; the last {reserve} are for urgent notices","recipients.test":"Send a test","recipients.tested":"Test: {state}","recipients.robrick":"Robrick programs for a RoBoHoN","recipients.robrick_watch":"Keeps watch","recipients.robrick_ask":"When asked","recipients.show_address":"Show the page's address","condition.ready":"OK","condition.quiet":"Quiet","condition.absent":"Away","condition.failing":"Failing","setup.welcome":"Welcome to Companion","setup.welcome_hint":"Three steps, and it will tell your household when the garbage goes out.","setup.ready":"Companion is ready","setup.ready_hint":"Add more here at any time.","setup.town":"Pick your town","setup.town_hint":"Import its garbage calendar, or type the days as the town prints them.","setup.pick_town":"Pick a town","setup.type_rules":"Type the days","setup.recipient":"Add a recipient","setup.recipient_hint":"Until you do, notices appear in Home Assistant's notifications.","setup.automations":"Turn on reminders","setup.automations_hint":"Each is an ordinary automation, which you can edit later.","setup.heat":"Watch the heat (optional)","setup.heat_hint":"Warns before the heat turns dangerous, outdoors or in a room.","setup.turn_on":"Turn on","setup.choose":"Choose…","setup.on":"On","setup.edit":"Edit “{name}”","setup.unloaded":"The automation was saved, but Home Assistant did not load it. Check that configuration.yaml has the line “automation: !include automations.yaml”.","setup.all_settings":"All settings","setup.finish":"Go to Today","blueprint.garbage_reminder":"Garbage reminder","blueprint.garbage_reminder_hint":"On the evening before and the morning of a collection","blueprint.cool_room":"Cool a hot room","blueprint.cool_room_hint":"Starts an air conditioner when a room gets hot","setup.phone":"Phone","setup.no_phone":"Needs a phone with the Home Assistant app.","blueprint.review_on_phone":"Review on a phone","blueprint.review_on_phone_hint":"While review is on, asks on an administrator's phone","blueprint.school_warning":"Warnings that close school","blueprint.school_warning_hint":"Says at 6:30 on working days whether one is in force","blueprint.evening_briefing":"Evening briefing","blueprint.evening_briefing_hint":"Tells of tomorrow, in one message with its garbage","blueprint.ring_phone":"Ring a phone when it is urgent","blueprint.ring_phone_hint":"Sounds even in silent mode","blueprint.morning_greeting":"Morning greeting","blueprint.morning_greeting_hint":"Today's weather, heat, garbage and reminders. Sends the home's position to Open-Meteo for the forecast.","blueprint.idle_chat":"Idle chat","blueprint.idle_chat_hint":"A word after a long silence, when someone is there","review.none":"Nothing waits for review","review.scope_off":"Review is off, so notices go out at once.","review.scope_alerts":"Alerts and urgent notices wait here for up to {seconds} seconds.","review.scope_all":"Every notice waits here for up to {seconds} seconds.","review.change":"Change it in Companion's options","review.countdown":"Goes out by itself in {time}","review.facts":"The facts","review.line":"{name}'s line","review.for_all":"Give an edit to every character. Each says what its box shows.","review.comment":"Why, for it to learn from (optional)","review.approve":"Approve","review.send_edit":"Send the edit","review.revert":"Revert","review.reject":"Reject","review.sent":"Approved","review.rejected":"Rejected. Nobody gets it.","review.overtaken":"That review ended before your edit was sent. The history shows what went out.","reviewed.approved":"Approved","reviewed.edited":"Edited by a person","reviewed.rejected":"Rejected","reviewed.unanswered":"Nobody answered","character.add":"Add a character","character.calls":"Model calls today: {calls} of {budget}","character.no_model":"No model is chosen, so soul.md and the skills are not used. The phrasebook works without one.","character.soul_hint":"Name, first person, tone, and what never to say","character.skills":"Skills","character.skills_hint":"Notes on wording, by you or from lessons","character.new_skill":"New skill","character.file_name":"File name","character.text":"Text","character.save":"Save","character.saved":"Saved {file}","character.discard":"Discard changes","character.delete":"Delete","character.really_delete":"Delete {file}?","character.really_replace":"There is a {file} already. Replace it?","character.changed":"This file has changed since you began. Saving replaces that change.","character.try":"Try a line","character.try_hint":"With the files as saved. Nothing is sent.","character.message":"Message","character.example":"The washing will be done in 10 minutes.","character.try_it":"Try it","character.lessons":"Lessons","character.no_lessons":"It learns when you edit or reject a line in Review","character.was":"It wrote","character.edited":"You sent","character.comment":"Why","character.undo":"Undo","character.undone":"Undone","review.draft":"This is the model's draft. If nobody answers, this goes instead: {text}","proposal.line":"A new line for {name}","proposal.line_hint":"Proposed by the model. It is not used until you approve it.","proposal.line_approve":"Add to the phrasebook","proposal.line_approved":"Added to the phrasebook","proposal.script":"Run “{name}”?","proposal.script_hint":"Proposed by the model. It runs once, and only if you approve.","proposal.script_approve":"Run it","proposal.script_approved":"Started. Whoever asked will hear the result.","proposal.dropped":"Rejected","proposal.request":"Asked","proposal.reason":"Found","proposal.entity":"Script","phrase.title":"Phrasebook","phrase.hint":"Said before and after a notice. It needs no model.","phrase.empty":"No lines yet. Add one, or choose a character in its settings.","phrase.add":"New line","phrase.edit":"Edit “{text}”","phrase.remove":"Remove “{text}”","phrase.undo":"Undo the change to “{text}”","phrase.propose":"Have lines proposed","phrase.proposed":"New lines waiting in Review: {count}","phrase.none_proposed":"The model wrote no new line that could be used","phrase.occasion":"{place}: {when}","phrase.ordinary":"Everyday notices","phrase.text":"Line","phrase.place":"Place","phrase.emotion":"Face","phrase.motion":"Gesture","phrase.when":"When to say it. With nothing ticked it is for everyday notices, and not for reminders, medicine or danger.","tag.opening":"Opening","tag.closing":"Closing","tag.info":"Everyday","tag.serious":"Serious","tag.urgent":"Urgent","tag.down":"A fault begins","tag.up":"A fault ends","tag.morning":"Morning","tag.daytime":"Daytime","tag.evening":"Evening","tag.night":"Night","tag.spring":"Spring","tag.summer":"Summer","tag.autumn":"Autumn","tag.winter":"Winter","tag.neutral":"Neutral","tag.happy":"Happy","tag.excited":"Excited","tag.relaxed":"Relaxed","tag.surprised":"Surprised","tag.worried":"Worried","tag.sad":"Sad","tag.angry":"Angry","tag.wave":"Wave","tag.bow":"Bow","tag.nod":"Nod","tag.cheer":"Cheer","tag.clap":"Clap","tag.think":"Think","tag.shrug":"Shrug","tag.raise_hand":"Raise a hand","tag.fan":"Fan itself","tag.shiver":"Shiver","tag.droop":"Droop","character.really_reset":"Put soul.md back to how it began? What you wrote will be lost.","character.from_rules":"Draft it from speech rules","character.rules":"Paste the rules here","character.draft":"Write a draft","character.drafted":"Here is a draft. Read it, then save.","character.really_redraft":"Replace your unsaved text with a draft?","wording.used":"Worded by the model","wording.drafted":"The model wrote a draft for Review","wording.phrasebook":"Said without the model","wording.refused":"The guard refused the model's line ({reason}), so the phrasebook's stood","wording.failed":"Not reworded ({reason})","refused.empty":"it was empty","refused.too_long":"too long","refused.missing_slot":"it left out a fact","refused.unknown_slot":"it made up a fact","refused.slot_order":"it reordered the facts","refused.number":"it added a number","refused.date":"it added a date","refused.link":"it added a link","refused.symbol":"it added symbols","refused.reversal":"it could reverse the meaning","refused.statement":"it added a claim of its own","refused.advice":"it added advice of its own","refused.introduction":"it introduced itself","failed.no_model":"no model is chosen","failed.budget":"today's calls are used up","failed.timeout":"the model took too long","failed.key_rejected":"the API key was rejected","failed.tool_rounds":"too many tool rounds","failed.refusal":"the model declined","failed.unavailable":"the model is unavailable","forwarded.fallback":"In place of a recipient that could not be reached","forwarded.unanswered":"Passed on because nobody acknowledged it"};var g3={offline:"Home Assistant との接続が切れています。再接続しています…",failed:"うまくいきませんでした。",done:"完了",more:"ほか{count}件",since:"{time} から",acknowledge:"了解",acknowledged:"確認済み",garbage:"ゴミの日","garbage.none":"まだ登録されていません","garbage.unknown":"日程がわからない日があります: {names}","garbage.put_out":"出した","garbage.is_out":"出しました",faults:"障害","faults.none":"止まっているものはありません","faults.open":"{count}件が続いています","faults.snooze":"1時間後に","faults.snoozed":"{time} まで保留","faults.still_open":"センサーがまだ検知しているため、確認済みにして残しました。","faults.close":"解決済みにする",reminders:"リマインダー","reminders.none":"予定はありません","reminders.repeats":"くり返し","reminders.list":"リマインダーを追加・変更",warnings:"気象警報","warnings.none":"{names}に警報・注意報は出ていません","warnings.unknown":"{names}は今、確認できません。気象庁のホームページをご覧ください。",heat:"暑さ","heat.unknown":"データなし","heat.still_danger":"新しいデータが届くまで、危険の警告は続いています。","heat.peak_today":"今日の最高 {wbgt}","card.description":"家族みんなの今日と明日。ゴミの日、警報、予定、リマインダーを表示します。","card.nothing":"今日と明日は何もありません","card.as_of":"{time} 時点の表示です","card.unread":"読み込めませんでした: {names}","card.less":"閉じる","card.undo":"元に戻す","card.hush":"1時間静かに","card.hushed":"{time} まで静かにしています（緊急のときは話します）","card.some_hushed":"一部のスピーカーは {time} まで静かにしています","card.unhush":"解除",hush:"静かにする",events:"予定","events.all_day":"終日","garbage.turn":"{name}の番","garbage.next":"次の収集",questions:"返事待ち","questions.unanswered":"返事がありません","questions.unasked":"届きませんでした","reminders.paused":"一時停止中","reminders.no_time":"時刻が未定","reminders.resume":"再開","warnings.last_read":"{name}の最後の確認: {time}","heat.and_cold":"暑さ・寒さ","heat.as_of":"{time} 時点","heat.peak":"{day}の最高: {band}","heat.forecast_only":"新しいデータがないため、以前の予報（{time} の値）です。",care:"見守り","care.watching":"見守り中","care.out":"外出中","care.away":"留守","care.paused":"一時停止中","care.asking":"声をかけています","care.told":"返事がありません","care.blind":"センサーが応答しません","care.dead":"応答のないセンサー {count}台","care.last_sign":"最後の動き: {time}","heat.cold":"寒い"};var f3={...g3,menu:"サイドバー",close:"閉じる",next:"次へ",submit:"送信",copy:"コピー",copied:"コピーしました",never:"まだありません",set_up:"設定する",count:"{count}件","flow.more":"地図など、ほかの項目は統合のページで設定できます","tab.today":"今日","tab.board":"ボード","tab.review":"確認","tab.history":"履歴","tab.recipients":"届け先","tab.character":"キャラ","tab.setup":"セットアップ","heat.none":"見守る場所や部屋がまだありません","heat.temperature":"気温","heat.humidity":"湿度","heat.peak_tomorrow":"明日 {wbgt}","heat.history":"これまでの推移","heat.forecast":"暑さ指数の予報","heat.chart":"今日と明日の暑さ指数。矢印キーで1時間ごとの値を読めます。","heat.ministry":"環境省熱中症予防情報サイト","board.log":"ログ","board.quiet":"まだ何もしていません","board.heat_check":"暑さのチェック","board.interval":"間隔（分）","board.check_now":"今すぐチェック","board.checked":"{name} をチェックしました","stage.fetch":"取得","stage.check":"判定","stage.word":"文章づくり","stage.review":"確認","stage.send":"送信","stage.chart":"グラフ","stage.learn":"学習","stage.save":"記録","stage.wait":"待機","doing.sending":"送信中","doing.held":"保留中","doing.failing":"再試行中","doing.quiet":"お休み中","doing.absent":"不在","doing.heat_check":"次の暑さチェック","doing.reminder":"次のリマインダー","history.search":"検索","history.kind":"種類","history.all":"すべて","history.none":"お知らせはまだありません","history.no_match":"あてはまるお知らせはありません","history.page":"{page}ページ目","history.newer":"新しいお知らせ","history.older":"古いお知らせ","history.untold":"記録のみ","history.nobody":"この種類とレベルを受け取る届け先がありません。","history.posted":"記録","history.expires":"期限","history.original":"元の文","history.attempts":"{count}回試行","history.send_again":"もう一度送る","history.send_again_to":"{name} にもう一度送る","history.sent_again":"新しいお知らせとして受け付けました","state.queued":"送信待ち","state.sending":"送信中","state.delivered":"届きました","state.digested":"まとめて送信","state.merged":"復旧と統合","state.folded":"重複のため省略","state.superseded":"更新済み","state.withdrawn":"取り下げ","state.rejected":"却下","state.expired":"期限切れ","state.failed":"失敗","state.unknown":"不明","why.digested":"ほかのアラートとまとめて伝えました","why.merged":"復旧のお知らせと一緒に伝えます","why.folded":"すでに伝えた内容のくり返しです","why.superseded":"新しいお知らせに置き換わりました","why.withdrawn":"送る前に必要がなくなりました","why.rejected":"送る前の確認で却下されました","why.expired":"届けられないまま期限を過ぎました","why.unknown":"届いた可能性があるため、再送していません","reason.held":"文章づくりか確認を待っています","untold.away":"留守の間なので、お知らせを休みました。","untold.closed":"障害を解決済みにしました。誰にも伝えていません。","untold.missed":"Home Assistant の停止中に時刻を過ぎました。","untold.unknown":"復元したバックアップより後の予定でした。","untold.failed":"ジョブが失敗しました。","recipients.add":"届け先を追加","recipients.built_in":"内蔵の通知","recipients.change":"{name} の設定を変更","recipients.queue":"送信待ち","recipients.last_success":"最後に届いた","recipients.last_poll":"最後の受信確認","recipients.quiet_until":"再開","recipients.quota":"今月の送信数","recipients.used":"{used} / {limit}通","recipients.remaining":"残り{remaining}通（最後の{reserve}通は緊急用）","recipients.test":"テスト送信","recipients.tested":"テスト: {state}","recipients.robrick":"ロボホン用のロブリックのプログラム","recipients.robrick_watch":"見張り版","recipients.robrick_ask":"呼びかけ版","recipients.show_address":"ページのアドレスを表示","condition.ready":"正常","condition.quiet":"お休み中","condition.absent":"不在","condition.failing":"エラー","setup.welcome":"Companion へようこそ","setup.welcome_hint":"3つの手順で、ゴミの日を家族に知らせてくれるようになります。","setup.ready":"準備ができました","setup.ready_hint":"ここからいつでも追加できます。","setup.town":"お住まいの地域を選ぶ","setup.town_hint":"自治体のゴミカレンダーを取り込むか、収集日をそのまま入力します。","setup.pick_town":"地域を選ぶ","setup.type_rules":"収集日を入力する","setup.recipient":"届け先を追加する","setup.recipient_hint":"追加するまでは、Home Assistant の通知に届きます。","setup.automations":"お知らせをオンにする","setup.automations_hint":"ふつうのオートメーションとして作られ、あとから編集できます。","setup.heat":"暑さを見守る（任意）","setup.heat_hint":"屋外や部屋が危険な暑さになる前に知らせます。","setup.turn_on":"オンにする","setup.choose":"機器を選ぶ","setup.on":"オン","setup.edit":"「{name}」を編集","setup.unloaded":"オートメーションは保存されましたが、読み込まれませんでした。configuration.yaml に「automation: !include automations.yaml」の行があるか確認してください。","setup.all_settings":"すべての設定","setup.finish":"「今日」を見る","blueprint.garbage_reminder":"ゴミの日のお知らせ","blueprint.garbage_reminder_hint":"収集の前の晩と当日の朝に知らせます","blueprint.cool_room":"暑くなったらエアコンをつける","blueprint.cool_room_hint":"部屋が暑くなったら冷房をつけます","setup.phone":"スマートフォン","setup.no_phone":"Home Assistant アプリを入れたスマートフォンが必要です。","blueprint.review_on_phone":"スマホで確認","blueprint.review_on_phone_hint":"「送る前の確認」がオンのとき、管理者のスマホに出します","blueprint.school_warning":"休校の目安になる警報","blueprint.school_warning_hint":"平日の朝6時半に、出ているかどうかを伝えます","blueprint.evening_briefing":"夜のお知らせ","blueprint.evening_briefing_hint":"明日の予定を、ゴミの日とまとめて伝えます","blueprint.ring_phone":"緊急のときスマホを鳴らす","blueprint.ring_phone_hint":"マナーモードでも鳴らします","blueprint.morning_greeting":"朝のあいさつ","blueprint.morning_greeting_hint":"今日の天気、暑さ、ゴミ、リマインダーを伝えます。予報のため、家の位置を Open-Meteo に送ります。","blueprint.idle_chat":"雑談","blueprint.idle_chat_hint":"しばらく会話がないとき、だれかがいれば話しかけます","review.none":"確認待ちのお知らせはありません","review.scope_off":"「送る前の確認」はオフです。お知らせはすぐに送られます。","review.scope_alerts":"注意と緊急のお知らせは、ここで最長{seconds}秒待ってから送られます。","review.scope_all":"すべてのお知らせは、ここで最長{seconds}秒待ってから送られます。","review.change":"Companion の設定で変更する","review.countdown":"あと {time} で自動的に送ります","review.facts":"元の内容","review.line":"{name}のセリフ","review.for_all":"直したセリフを全員で使う（各欄に出ているとおりに送ります）","review.comment":"直した理由・却下の理由（任意。学習に使います）","review.approve":"承認して送る","review.send_edit":"直して送る","review.revert":"元に戻す","review.reject":"却下","review.sent":"承認しました","review.rejected":"却下しました。誰にも送りません。","review.overtaken":"編集を送る前に確認が終わりました。送られた内容は履歴で確認できます。","reviewed.approved":"承認","reviewed.edited":"直して送信","reviewed.rejected":"却下","reviewed.unanswered":"応答なし","character.add":"キャラクターを追加","character.calls":"今日のモデル呼び出し: {calls} / {budget}回","character.no_model":"モデルが未設定のため、soul.md とスキルは使われません。セリフ集はモデルなしで使えます。","character.soul_hint":"名前、一人称、口調、言ってはいけないこと","character.skills":"スキル","character.skills_hint":"言い方のメモ。学習でも増えます","character.new_skill":"スキルを追加","character.file_name":"ファイル名","character.text":"内容","character.save":"保存","character.saved":"{file} を保存しました","character.discard":"変更を取り消す","character.delete":"削除","character.really_delete":"{file} を削除しますか？","character.really_replace":"{file} はすでにあります。置き換えますか？","character.changed":"編集を始めたあとに、このファイルが変更されました。保存するとその変更は上書きされます。","character.try":"セリフを試す","character.try_hint":"保存した内容で試します。誰にも送りません。","character.message":"伝えたいこと","character.example":"洗濯があと10分で終わります。","character.try_it":"試す","character.lessons":"学習したこと","character.no_lessons":"「確認」でセリフを直したり却下したりすると学習します","character.was":"元のセリフ","character.edited":"直したセリフ","character.comment":"理由","character.undo":"取り消す","character.undone":"取り消し済み","review.draft":"モデルの下書きです。応答がないときは、代わりに次を送ります：{text}","proposal.line":"{name}の新しいセリフ","proposal.line_hint":"モデルの提案です。承認するまで使いません。","proposal.line_approve":"セリフ集に入れる","proposal.line_approved":"セリフ集に入れました","proposal.script":"「{name}」を実行しますか？","proposal.script_hint":"モデルの提案です。承認したときだけ、1回実行します。","proposal.script_approve":"実行する","proposal.script_approved":"実行を始めました。結果は頼んだ人に届きます。","proposal.dropped":"却下しました","proposal.request":"頼まれたこと","proposal.reason":"見つかったこと","proposal.entity":"スクリプト","phrase.title":"セリフ集","phrase.hint":"お知らせの前後に添える言葉です。モデルはいりません。","phrase.empty":"セリフはまだありません。追加するか、設定で話し方を選んでください。","phrase.add":"セリフを追加","phrase.edit":"「{text}」を直す","phrase.remove":"「{text}」を外す","phrase.undo":"「{text}」の変更を元に戻す","phrase.propose":"セリフを考えてもらう","phrase.proposed":"「確認」に{count}件のセリフが届きました","phrase.none_proposed":"使える新しいセリフはありませんでした","phrase.occasion":"{place}：{when}","phrase.ordinary":"ふだんのお知らせ","phrase.text":"セリフ","phrase.place":"位置","phrase.emotion":"表情","phrase.motion":"動き","phrase.when":"使う場面。何も選ばないと、ふだんのお知らせに使い、リマインダー、薬、危険のお知らせには使いません。","tag.opening":"前置き","tag.closing":"結び","tag.info":"ふだん","tag.serious":"深刻なとき","tag.urgent":"緊急","tag.down":"障害の発生","tag.up":"障害の復旧","tag.morning":"朝","tag.daytime":"昼","tag.evening":"夕方から夜","tag.night":"深夜","tag.spring":"春","tag.summer":"夏","tag.autumn":"秋","tag.winter":"冬","tag.neutral":"ふつう","tag.happy":"うれしい","tag.excited":"わくわく","tag.relaxed":"おだやか","tag.surprised":"びっくり","tag.worried":"心配","tag.sad":"悲しい","tag.angry":"怒り","tag.wave":"手を振る","tag.bow":"おじぎ","tag.nod":"うなずく","tag.cheer":"ばんざい","tag.clap":"拍手","tag.think":"考える","tag.shrug":"肩をすくめる","tag.raise_hand":"手を挙げる","tag.fan":"あおぐ","tag.shiver":"ふるえる","tag.droop":"うなだれる","character.really_reset":"soul.md を最初の内容に戻しますか？書いた内容は消えます。","character.from_rules":"話し方のルールから下書きを作る","character.rules":"ルールを貼り付けてください","character.draft":"下書きを作る","character.drafted":"下書きができました。読んでから保存してください。","character.really_redraft":"保存していない内容を、下書きで置き換えますか？","wording.used":"モデルが言い換えました","wording.drafted":"モデルが確認用の下書きを書きました","wording.phrasebook":"モデルを使わないセリフです","wording.refused":"モデルの文はガードが止めたため（{reason}）、セリフ集の文を使いました","wording.failed":"言い換えていません（{reason}）","refused.empty":"空でした","refused.too_long":"長すぎます","refused.missing_slot":"事実が抜けています","refused.unknown_slot":"存在しない項目があります","refused.slot_order":"事実の順番が違います","refused.number":"数字を足しています","refused.date":"日付や曜日を足しています","refused.link":"リンクを足しています","refused.symbol":"記号を足しています","refused.reversal":"意味が逆になるおそれがあります","refused.statement":"元にない内容を足しています","refused.advice":"元にない助言を足しています","refused.introduction":"自己紹介をしています","failed.no_model":"モデルが未設定です","failed.budget":"今日の上限に達しました","failed.timeout":"時間切れです","failed.key_rejected":"API キーが拒否されました","failed.tool_rounds":"ツールの呼び出しが多すぎます","failed.refusal":"モデルに断られました","failed.unavailable":"モデルを利用できません","forwarded.fallback":"届かなかった届け先の代わりに送りました","forwarded.unanswered":"誰も応答しなかったため転送しました"};var O3={fetch:o5,check:g5,word:o1,review:w1,send:X,chart:H2,learn:e2,save:p5,wait:_5},q1=class extends u{constructor(){super(...arguments);this.board=new y(this,"board")}render(){let{t:C}=this.home;return this.showing(this.board,({columns:H,log:L,places:M,intervals:e})=>a`
        <div class="stack">
          ${M.map(t=>this.place(t,e))}
          <div class="kanban">${H.map(t=>this.column(t))}</div>
          <section class="card">
            ${f(A,C("board.log"),L.length?null:C("board.quiet"))}
            <ol>
              ${L.map(t=>this.entry(t))}
            </ol>
          </section>
        </div>
      `)}place({id:C,name:H,interval:L},{min:M,max:e}){let{t}=this.home,i=({target:o})=>{let d=o,n={place:C,minutes:Number(d.value)};this.attempt(`${C} ${d.value}`,()=>this.home.command("set_heat_interval",n).catch(m=>{throw d.value=`${L}`,m}))};return a`<section class="card place">
      ${f(h($.heat),H,t("board.heat_check"))}
      <label class="field">
        <span>${t("board.interval")}</span>
        <input
          type="number"
          min=${M}
          max=${e}
          .value=${`${L}`}
          @change=${i}
        />
      </label>
      ${this.button({label:t("board.check_now"),key:C,look:"tonal",icon:P5,run:async()=>(await this.home.command("check_heat",{place:C}),t("board.checked",{name:H}))})}
    </section>`}column({stage:C,active:H,cards:L}){let{clock:M}=this.home;return a`<section class="column ${C} ${H?"busy":""}">
      <h2>
        ${b(O3[C])}<span class="grow"
          >${this.home.t(`stage.${C}`)}</span
        >
        ${H?a`<span class="chip info">${H}</span>`:A}
      </h2>
      <ul>
        ${L.map(e=>a`<li class="card ${e.done?"done":""}">
              <p class="clamp">${e.text}</p>
              <p class="secondary small note">
                ${k(e.at!==null&&M.when(e.at),this.note(e))}
              </p>
            </li>`)}
      </ul>
    </section>`}note({note:C,recipient:H,count:L,done:M}){return k(C&&this.home.named(M?"state":"doing",C),H,L!==null&&this.home.t("count",{count:L}))}entry(C){return a`<li class="entry">
      <time class="secondary small">${this.home.clock.when(C.at,!0)}</time>
      <span class="stage secondary small">
        ${b(O3[C.stage])}${this.home.t(`stage.${C.stage}`)}
      </span>
      <span class="what">${C.text}</span>
      <span class="note secondary small">${this.note(C)}</span>
    </li>`}};q1.styles=[g,s`
      .place {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 var(--ha-space-4);
        padding: var(--ha-space-2) var(--ha-space-4);
      }
      .place > header {
        flex: 1;
        padding-inline: 0;
      }
      .place .field {
        width: 10em;
      }
      .kanban {
        display: grid;
        grid-template-columns: repeat(5, minmax(0, 1fr));
        gap: var(--ha-space-2);
      }
      .column {
        min-height: 88px;
        padding: var(--ha-space-2);
        border-radius: var(--ha-border-radius-lg);
        background: rgba(var(--rgb-primary-text-color), 0.035);
      }
      .column ul {
        display: grid;
        gap: 6px;
      }
      .wait {
        grid-column: span 2;
      }
      .wait ul {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .column h2 {
        --icon-size: 18px;
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        height: 32px;
        padding: 0 var(--ha-space-1) var(--ha-space-1);
        color: var(--secondary-text-color);
        font-size: var(--ha-font-size-m);
      }
      .busy h2 {
        color: var(--ha-color-on-primary-normal);
      }
      .column .card {
        padding: var(--ha-space-2) 10px;
        border-radius: var(--ha-border-radius-md);
        line-height: 1.4;
      }
      .column .card:not(.done) {
        border-color: var(--primary-color);
      }
      .done {
        color: var(--secondary-text-color);
      }
      .entry {
        display: grid;
        grid-template-columns: 7em 6em minmax(0, 1fr) auto;
        align-items: center;
        gap: 0 var(--ha-space-3);
        padding: 6px var(--ha-space-4);
        border-top: 1px solid var(--divider-color);
      }
      .stage {
        --icon-size: 16px;
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .what,
      .note {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @container panel (max-width: 800px) {
        .place > header {
          flex-basis: 100%;
        }
        .place .field {
          flex: 1;
        }
        .place {
          padding-block: 0 var(--ha-space-4);
        }
        .kanban {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
        .column {
          min-height: 0;
        }
        .column .done:not(:first-child) {
          display: none;
        }
        .entry {
          grid-template-columns: auto auto minmax(0, 1fr);
        }
        .what {
          grid-area: 2 / 1 / auto / -1;
        }
        .entry .note {
          text-align: end;
        }
      }
    `],q1=p([S("companion-board")],q1);var k3=(r,V,C)=>{let H=new Map;for(let L=V;L<=C;L++)H.set(r[L],L);return H},D=Q(class extends _{constructor(r){if(super(r),r.type!==W.CHILD)throw Error("repeat() can only be used in text expressions")}dt(r,V,C){let H;C===void 0?C=V:V!==void 0&&(H=V);let L=[],M=[],e=0;for(let t of r)L[e]=H?H(t,e):e,M[e]=C(t,e),e++;return{values:M,keys:L}}render(r,V,C){return this.dt(r,V,C).values}update(r,[V,C,H]){let L=Q1(r),{values:M,keys:e}=this.dt(V,C,H);if(!Array.isArray(L))return this.ut=e,M;let t=this.ut??=[],i=[],o,d,n=0,m=L.length-1,v=0,l=M.length-1;for(;n<=m&&v<=l;)if(L[n]===null)n++;else if(L[m]===null)m--;else if(t[n]===e[v])i[v]=a1(L[n],M[v]),n++,v++;else if(t[m]===e[l])i[l]=a1(L[m],M[l]),m--,l--;else if(t[n]===e[l])i[l]=a1(L[n],M[l]),V1(r,i[l+1],L[n]),n++,l--;else if(t[m]===e[v])i[v]=a1(L[m],M[v]),V1(r,L[n],L[m]),m--,v++;else if(o===void 0&&(o=k3(e,v,l),d=k3(t,n,m)),o.has(t[n]))if(o.has(t[m])){let Z=d.get(e[v]),P=Z!==void 0?L[Z]:null;if(P===null){let m1=V1(r,L[n]);a1(m1,M[v]),i[v]=m1}else i[v]=a1(P,M[v]),V1(r,L[n],P),L[Z]=null;v++}else s2(L[m]),m--;else s2(L[n]),n++;for(;v<=l;){let Z=V1(r,i[l+1]);a1(Z,M[v]),i[v++]=Z}for(;n<=m;){let Z=L[n++];Z!==null&&s2(Z)}return this.ut=e,L1(r,i),F}});var c0={queued:["info",$1],sending:["info",$1],delivered:["success",E],digested:["success",E],expired:["warning",F1],unknown:["warning",S5],failed:["error",F1]};function T1(r,V){let[C,H]=c0[r]??["neutral",y5];return O(C,V,H)}var S2=(r,{outcome:V,reason:C})=>r.t(`wording.${V}`,{reason:C&&r.named(V,C)});var h2=Q(class extends _{constructor(r){if(super(r),r.type!==W.PROPERTY&&r.type!==W.ATTRIBUTE&&r.type!==W.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!d3(r))throw Error("`live` bindings can only contain a single expression")}render(r){return r}update(r,[V]){if(V===F||V===A)return V;let C=r.element,H=r.name;if(r.type===W.PROPERTY){if(V===C[H])return F}else if(r.type===W.BOOLEAN_ATTRIBUTE){if(!!V===C.hasAttribute(H))return F}else if(r.type===W.ATTRIBUTE&&C.getAttribute(H)===V+"")return F;return L1(r),V}});var y3="companion-drafts",e1=new Map(JSON.parse(localStorage.getItem(y3)??"[]"));function g2(r,V){V?e1.set(r,V):e1.delete(r),localStorage.setItem(y3,JSON.stringify([...e1]))}var w3=r=>r.normalize("NFKC").trim().toLowerCase().replace(/\.md$/,""),N=class extends u{constructor(){super(...arguments);this.soul=!1;this.model=!1;this.name="";this.rules=""}get key(){return`${this.character}/${this.file}`}keep(C){g2(this.key,{base:this.saved,...e1.get(this.key),text:C}),this.requestUpdate()}discard(){g2(this.key),this.requestUpdate(),this.file||I(this,"finished")}willUpdate(){e1.get(this.key)?.text===this.saved&&g2(this.key)}render(){let{t:C}=this.home,{file:H}=this,L=e1.get(this.key),M=a`<label class="field">
      <span>${C("character.file_name")}</span>
      <input @input=${t=>this.name=T(t)} />
    </label>`,e=this.button({label:C("character.delete"),look:"danger",run:()=>confirm(C("character.really_delete",{file:H}))&&this.write(H,"").then(()=>this.discard())});return a`<div class="content stack tight">
      ${L&&![L.base,L.written].includes(this.saved)?B("warning",C("character.changed")):A}
      ${H?A:M}
      <label class="field">
        <span class="unseen">${H||C("character.text")}</span>
        <textarea
          rows=${this.soul?14:6}
          .value=${h2(L?.text??this.saved)}
          @input=${t=>this.keep(T(t))}
        ></textarea>
      </label>
      <div class="line">
        ${H&&!this.soul?e:A}
        <span class="grow"></span>
        ${L||!H?this.button({label:C("character.discard"),run:()=>this.discard()}):A}
        ${this.button({label:C("character.save"),look:"filled",disabled:!L||!(H||this.name.trim()&&L.text.trim()),run:()=>this.save(L.text)})}
      </div>
      ${this.soul&&this.model?this.fromRules():A}
    </div>`}fromRules(){let{home:C,character:H}=this,{t:L}=C,M=async()=>{if(e1.has(this.key)&&!confirm(L("character.really_redraft")))return;let e={character:H,rules:this.rules};return this.keep((await C.command("draft_soul",e)).text),L("character.drafted")};return a`<details>
      <summary>${L("character.from_rules")}</summary>
      <div class="stack tight">
        <label class="field">
          <span>${L("character.rules")}</span>
          <textarea
            rows="6"
            maxlength="50000"
            @input=${e=>this.rules=T(e)}
          ></textarea>
        </label>
        <div class="line">
          ${this.button({label:L("character.draft"),look:"tonal",run:M})}
        </div>
      </div>
    </details>`}async save(C){let{t:H}=this.home,L=this.file||this.name;if(!this.file&&this.taken.some(t=>w3(t)===w3(L))&&!confirm(H("character.really_replace",{file:L})))return;let e=this.soul?"character.really_reset":"character.really_delete";if(!(!C.trim()&&!confirm(H(e,{file:L}))))return await this.write(L,C),!this.file||!C.trim()?this.discard():e1.has(this.key)&&g2(this.key,{...e1.get(this.key),written:C}),H("character.saved",{file:L})}write(C,H){return this.home.action("write_character_file",{character:this.character,file:C,text:H})}};N.styles=[g,s`
      summary {
        padding-block: var(--ha-space-2);
      }
      .field > textarea {
        padding-block: var(--ha-space-1);
      }
      @media (pointer: fine) {
        .field > textarea {
          font-size: var(--ha-font-size-m);
        }
      }
    `],p([x()],N.prototype,"character",2),p([x()],N.prototype,"file",2),p([x()],N.prototype,"saved",2),p([x({attribute:!1})],N.prototype,"taken",2),p([x({type:Boolean})],N.prototype,"soul",2),p([x({type:Boolean})],N.prototype,"model",2),p([c()],N.prototype,"name",2),N=p([S("companion-file-editor")],N);var u0={place:"opening",when:"",text:"",emotion:null,motion:null},K2=r=>r.split(" ").filter(Boolean);function b3(r,V){let C=r.named("tag",V);return C===V?r.option("kind",V):C}function j2(r,{place:V,when:C}){let H=K2(C).map(L=>b3(r,L));return r.t("phrase.occasion",{place:r.named("tag",V),when:H.join(" · ")||r.t("phrase.ordinary")})}var q=class extends u{constructor(){super(...arguments);this.model=!1}run(C,H={}){return this.home.command(C,{character:this.character,...H})}render(){let{t:C}=this.home,H=new Map;for(let e of this.phrases){let t=j2(this.home,e);H.set(t,[...H.get(t)??[],e])}let L=this.button({label:C("phrase.add"),look:"icon",icon:J,run:()=>this.editing={...u0}}),M=this.button({label:C("phrase.propose"),look:"tonal",icon:m5,run:async()=>{let{count:e}=await this.run("propose_lines");return C(e?"phrase.proposed":"phrase.none_proposed",{count:e})}});return a`<section class="card">
      ${f(h(H5),C("phrase.title"),C(H.size?"phrase.hint":"phrase.empty"),L)}
      ${this.editing&&!this.editing.id?this.form(this.editing):A}
      ${D(H,([e])=>e,([e,t])=>a`<details>
            <summary>${e}</summary>
            ${t.map(i=>this.row(i))}
          </details>`)}
      ${this.model?a`<footer>${M}</footer>`:A}
    </section>`}row(C){let{id:H,text:L,removed:M,own:e}=C;if(this.editing&&this.editing.id===H)return this.form(this.editing);let t=(i,o,d)=>this.button({label:this.home.t(`phrase.${i}`,{text:L}),look:"icon",icon:o,run:d});return a`<div class="line phrase">
      ${M?a`<del class="grow secondary">${L}</del>`:a`<span class="grow">${L}</span>`}
      ${e?t("undo",r2,()=>this.run("undo_line",{line:H})):A}
      ${M?A:t("edit",o1,()=>this.editing={...C})}
      ${M?A:t("remove",l5,()=>this.run("remove_line",{line:H}))}
    </div>`}form(C){let{home:H,choices:L}=this,{t:M}=H,e=(o,d)=>a`<label class="field grow">
        <span>${M(`phrase.${o}`)}</span>
        <select @change=${n=>C[o]=T(n)}>
          ${d.map(n=>a`<option value=${n} ?selected=${n===(C[o]??"")}>
                ${n?H.named("tag",n):"—"}
              </option>`)}
        </select>
      </label>`,t=o=>{let d=new Set(K2(C.when));d.delete(o)||d.add(o),C.when=[...d].join(" ")},i=async()=>{let{id:o,place:d,when:n,text:m,emotion:v,motion:l}=C,Z={emotion:v||void 0,motion:l||void 0};await this.run("write_line",{line:o,place:d,when:n,text:m,...Z}),this.editing=void 0};return u1(C,a`<div class="content stack tight">
        <label class="field">
          <span>${M("phrase.text")}</span>
          <input
            maxlength="100"
            .value=${C.text}
            @input=${o=>C.text=T(o)}
          />
        </label>
        <div class="line">
          ${e("place",["opening","closing"])}
          ${e("emotion",["",...L.emotions])}
          ${e("motion",["",...L.motions])}
        </div>
        <p class="secondary small">${M("phrase.when")}</p>
        <div class="line">
          ${L.tags.map(o=>a`<label class="line tag">
                <input
                  type="checkbox"
                  .checked=${K2(C.when).includes(o)}
                  @change=${()=>t(o)}
                />${b3(H,o)}
              </label>`)}
        </div>
        <div class="line">
          <span class="grow"></span>
          ${this.button({label:M("character.discard"),run:()=>this.editing=void 0})}
          ${this.button({label:M("character.save"),look:"filled",run:i})}
        </div>
      </div>`)}};q.styles=[g,s`
      details {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        outline-offset: -2px;
      }
      .phrase {
        flex-wrap: nowrap;
        gap: 0;
        padding: 0 var(--ha-space-2) 0 var(--ha-space-8);
      }
      .field.grow {
        min-width: 7em;
      }
      .tag {
        gap: var(--ha-space-1);
        min-height: 32px;
      }
    `],p([x()],q.prototype,"character",2),p([x({attribute:!1})],q.prototype,"phrases",2),p([x({attribute:!1})],q.prototype,"choices",2),p([x({type:Boolean})],q.prototype,"model",2),p([c()],q.prototype,"editing",2),q=p([S("companion-phrasebook")],q);var f2="soul.md",p1=class extends u{constructor(){super(...arguments);this.chosen="";this.adding=!1;this.studio=new y(this,"character")}render(){let{t:C}=this.home;return this.showing(this.studio,H=>{let{characters:L,lessons:M,model:e}=H,t=L.find(({id:o})=>o===this.chosen)??L[0],i=a`${C("character.no_model")}
        <a href=${d1}>${C("review.change")}</a>`;return a`<div class="stack">
        ${e?A:B("info",i)} ${this.chooser(H,t)}
        <div class="columns">
          <div class="stack">${u1(t.id,this.files(t,e))}</div>
          <div class="stack">
            ${this.trial(t)}
            ${u1(t.id,a`<companion-phrasebook
                .home=${this.home}
                .character=${t.id}
                .phrases=${t.phrasebook}
                .choices=${H.choices}
                ?model=${e}
              ></companion-phrasebook>`)}
            ${this.lessons(M.filter(o=>o.character===t.id))}
          </div>
        </div>
      </div>`})}chooser({characters:C,model:H,calls_today:L,daily_calls:M},e){let{t}=this.home,i=o=>{this.chosen=o,this.tried=void 0,this.adding=!1};return a`<div class="line">
      ${C.map(({id:o,name:d})=>a`<button
            class="button ${o===e.id?"filled":"tonal"}"
            aria-pressed=${o===e.id}
            @click=${()=>i(o)}
          >
            ${d}
          </button>`)}
      ${this.button({label:t("character.add"),icon:J,run:()=>n1(this,{type:"character"})})}
      <span class="calls secondary small">
        ${H?t("character.calls",{calls:L,budget:M}):A}
      </span>
    </div>`}files({id:C,soul:H,skills:L},M){let{home:e}=this,{t}=e,i=(d,n)=>a`<companion-file-editor
        .home=${e}
        .character=${C}
        .file=${d}
        .saved=${n}
        .taken=${[f2,...Object.keys(L)]}
        ?model=${M}
        ?soul=${d===f2}
        @finished=${()=>this.adding=!1}
      ></companion-file-editor>`,o=this.button({label:t("character.new_skill"),look:"icon",icon:J,run:()=>this.adding=!0});return a`<section class="card">
        ${f(h(y1),f2,t("character.soul_hint"))}
        ${i(f2,H)}
      </section>
      <section class="card">
        ${f(h(B5),t("character.skills"),t("character.skills_hint"),o)}
        ${this.adding?i("",""):A}
        ${D(Object.entries(L),([d])=>d,([d,n])=>a`<details>
              <summary>${d}</summary>
              ${i(d,n)}
            </details>`)}
      </section>`}trial({id:C}){let{home:H,tried:L}=this,{t:M}=H,e=async()=>{let i=this.message||M("character.example");this.tried=await H.ask("try_line",{message:i,character:C})},t=i=>{i.preventDefault(),this.attempt("try",e)};return a`<section class="card">
      ${f(h(k5),M("character.try"),M("character.try_hint"))}
      <div class="content">
        <form class="line" @submit=${t}>
          <label class="field grow">
            <span>${M("character.message")}</span>
            <input
              placeholder=${M("character.example")}
              @input=${i=>this.message=T(i)}
            />
          </label>
          ${this.button({label:M("character.try_it"),key:"try",look:"tonal",run:e})}
        </form>
        <div role="status">
          ${L?a`<p class="bubble text">${L.text}</p>
                  <p class="secondary small">${S2(H,L)}</p>`:A}
        </div>
      </div>
    </section>`}lessons(C){let{t:H}=this.home,L=C.length?null:H("character.no_lessons");return a`<section class="card">
      ${f(h(e2),H("character.lessons"),L)}
      <ol>
        ${C.map(M=>this.lesson(M))}
      </ol>
    </section>`}lesson({id:C,file:H,at:L,line:M,edited:e,comment:t,diff:i,undone:o}){let{t:d,clock:n}=this.home,m=this.button({label:d("character.undo"),key:C,icon:r2,run:()=>this.home.action("undo_lesson",{id:C})}),v=i.split(`
`).map(l=>{if(l.startsWith("@@"))return A;let[Z,P]=[l.charAt(0),l.slice(1)];return Z==="+"?a`<ins class="success">${P}</ins>`:Z==="-"?a`<del class="error">${P}</del>`:a`<span>${P}</span>`});return a`<li class="lesson stack tight">
      <div class="line">
        <h3>${H}</h3>
        <time class="secondary small grow">${n.when(L)}</time>
        ${e===null?O("error",d("state.rejected")):A}
        ${o?O("neutral",d("character.undone")):m}
      </div>
      <dl class="facts">
        ${w(d("character.was"),M)}${w(d("character.edited"),e)}
        ${w(d("character.comment"),t)}
      </dl>
      <code class="diff ${o?"stale":""}">${v}</code>
    </li>`}};p1.styles=[g,s`
      .calls {
        margin-left: auto;
      }
      details,
      .lesson {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        outline-offset: -2px;
      }
      .bubble {
        width: fit-content;
        margin: var(--ha-space-4) 0 var(--ha-space-1);
        padding: var(--ha-space-2) var(--ha-space-4);
        border-radius: 16px 16px 16px 2px;
        background: color-mix(in srgb, var(--primary-color) 16%, transparent);
        font-size: var(--ha-font-size-l);
      }
      .lesson {
        padding: var(--ha-space-2) var(--ha-space-4) var(--ha-space-4);
      }
      .lesson .line {
        min-height: 40px;
      }
      .diff {
        display: grid;
        overflow: hidden;
        border: 1px solid var(--divider-color);
        border-radius: var(--ha-border-radius-md);
      }
      .diff > * {
        position: relative;
        min-height: 1lh;
        padding: 2px var(--ha-space-3) 2px var(--ha-space-8);
        background: color-mix(in srgb, var(--tone, transparent) 15%, transparent);
        text-decoration: none;
      }
      ins::before,
      del::before {
        content: "+";
        position: absolute;
        left: var(--ha-space-3);
        color: var(--tone);
      }
      del::before {
        content: "−";
      }
    `],p([c()],p1.prototype,"chosen",2),p([c()],p1.prototype,"adding",2),p([c()],p1.prototype,"tried",2),p1=p([S("companion-character")],p1);var S0=1e4,B3=r=>`/config/automation/edit/${encodeURIComponent(r)}`,h1=class extends u{constructor(){super(...arguments);this.unloaded=!1;this.picked={};this.progress=new y(this,"first_run")}render(){let{home:C}=this,{t:H}=C;return this.showing(this.progress,L=>{let{garbage:M,recipients:e,heat:t,blueprints:i}=L,o=i[0]?.automation?.on??!1,d=M.length>0&&e.length>0&&o;return a`<div class="stack">
        <div class="welcome">
          <h2>${H(d?"setup.ready":"setup.welcome")}</h2>
          <p class="secondary">
            ${H(d?"setup.ready_hint":"setup.welcome_hint")}
          </p>
        </div>
        ${this.step(1,M.length>0,"setup.town",M,this.town(M))}
        ${this.step(2,e.length>0,"setup.recipient",e,z1(C,L.recipient_types))}
        <section class="card">
          ${f(this.mark(3,o),H("setup.automations"),H("setup.automations_hint"))}
          ${this.unloaded?a`<div class="notice">${B("error",H("setup.unloaded"))}</div>`:A}
          <ul>
            ${i.filter(({name:n})=>n!=="school_warning"||L.warnings.length).map(n=>this.blueprint(n))}
          </ul>
        </section>
        ${this.step("+",t.length>0,"setup.heat",t,z1(C,["heat","heat_room"]))}
        <div class="line ending">
          <a class="button" href=${d1}>${H("setup.all_settings")}</a>
          <a class="button ${d?"filled":""}" href="/${R}/today"
            >${H("setup.finish")}</a
          >
        </div>
      </div>`})}mark(C,H){return H?a`${h(E,"success")}<span class="unseen"
            >${this.home.t("done")}</span
          >`:a`<span class="disc info">${C}</span>`}step(C,H,L,M,e){let{t}=this.home;return a`<section class="card">
      ${f(this.mark(C,H),t(L),H?M.join(" / "):t(`${L}_hint`))}
      <div class="content">${e}</div>
    </section>`}town(C){let{t:H}=this.home;return a`<div class="line">
      ${this.button({label:H("setup.pick_town"),look:C.length?"tonal":"filled",icon:f5,run:()=>n1(this,{type:"garbage_feed"})})}
      ${this.button({label:H("setup.type_rules"),run:()=>n1(this,{type:"garbage"})})}
    </div>`}blueprint(C){let{t:H}=this.home,{name:L,automation:M,needs_choices:e}=C,t=H(`blueprint.${L}`),i=C.phone_input!==null&&!M,o=this.button({label:H(e&&!M?"setup.choose":"setup.turn_on"),key:L,look:"tonal",disabled:i&&!this.picked[L],run:()=>M?this.home.action("turn_on",{entity_id:M.entity_id},"automation"):this.create(C,t)});return a`<li class="row">
      <div class="grow">
        <h3>${t}</h3>
        <p class="secondary small">${H(`blueprint.${L}_hint`)}</p>
        ${i?this.phonePicker(L):A}
      </div>
      ${M?.on?O("success",H("setup.on"),E):o}
      ${M?.id?a`<a
              class="button icon"
              href=${B3(M.id)}
              title=${H("setup.edit",{name:t})}
              aria-label=${H("setup.edit",{name:t})}
              >${b(o1)}</a
            >`:A}
    </li>`}phonePicker(C){let{t:H}=this.home,{phones:L}=this.progress.data;if(!L.length)return a`<p class="secondary small">${H("setup.no_phone")}</p>`;let M=e=>this.picked={...this.picked,[C]:T(e)};return a`<label class="field">
      <span>${H("setup.phone")}</span>
      <select @change=${M}>
        <option value=""></option>
        ${L.map(({id:e,name:t})=>a`<option value=${e}>${t}</option>`)}
      </select>
    </label>`}async create(C,H){let{name:L,use_blueprint:M,needs_choices:e,phone_input:t}=C,i=C.phone_in_list?[this.picked[L]]:this.picked[L],o=t&&{[t]:i},d=`${R}_${L}`;await this.home.hass.callApi("POST",`config/automation/config/${d}`,{alias:`Companion: ${H}`,use_blueprint:{...M,input:{...M.input,...o}}}),this.unloaded=!await this.loads(L),e&&!this.unloaded&&x2(B3(d))}async loads(C){let H=Date.now()+S0;for(;Date.now()<H&&this.isConnected;){let{blueprints:L}=this.progress.data;if(L.some(M=>M.name===C&&M.automation))return!0;await new Promise(M=>setTimeout(M,100))}return!this.isConnected}};h1.styles=[g,s`
      :host {
        max-width: 720px;
        margin: 0 auto;
      }
      .welcome {
        padding: var(--ha-space-2) var(--ha-space-1) 0;
      }
      .welcome h2 {
        font-size: var(--ha-font-size-2xl);
        font-weight: var(--ha-font-weight-normal);
      }
      .disc {
        font-size: var(--ha-font-size-l);
        font-weight: var(--ha-font-weight-medium);
      }
      .notice {
        padding: 0 var(--ha-space-4);
      }
      .row .icon {
        margin: 0 calc(-1 * var(--ha-space-2));
      }
      .field {
        margin: var(--ha-space-1) 0;
      }
      .ending {
        justify-content: space-between;
      }
      @container panel (min-width: 600px) {
        .content,
        .row {
          padding-left: 68px;
        }
      }
    `],p([c()],h1.prototype,"unloaded",2),p([c()],h1.prototype,"picked",2),h1=p([S("companion-first-run")],h1);var h0=3e3,R1=class extends u{constructor(){super(...arguments);this.details=new y(this,"notice",()=>({notice:this.notice}));this.keys=new Map}render(){let{t:C,clock:H}=this.home;return this.showing(this.details,L=>{let{text:M,untold:e,detail:t,acknowledged:i,deliveries:o,review:d}=L,n=a`<p class="secondary small">${C("history.original")}</p>
        <pre class="well" tabindex="0">${t}</pre>`;return a`<div class="stack tight">
        ${L.cut_short?a`<p class="text">${M}</p>`:A}
        ${e?B("neutral",this.home.named("untold",e)):A}
        ${e||o.length?A:B("neutral",C("history.nobody"))}
        <ul class="stack tight">
          ${o.map(m=>this.delivery(L,m))}
        </ul>
        <dl class="facts small">
          ${L.wording.map(m=>w(C("review.line",{name:m.name}),S2(this.home,m)))}
          ${w(C("tab.review"),d.outcome&&k(this.home.named("reviewed",d.outcome),d.comment))}
          ${w(C("history.posted"),H.when(L.posted,!0))}
          ${w(C("history.expires"),H.when(L.expires))}
          ${w(C("acknowledged"),i&&H.when(i))}
        </dl>
        ${t&&t!==M?n:A}
        <div class="line">
          ${this.button({label:C("acknowledge"),look:"tonal",icon:L2,disabled:i!==null,run:()=>this.home.action("acknowledge",{id:L.id})})}
          ${this.button({label:C("history.send_again"),icon:X,run:()=>this.sendAgain([])})}
        </div>
      </div>`})}delivery(C,H){let{home:L}=this,{recipient:M,recipient_id:e,state:t,text:i,explained:o,attempts:d}=H,n=C.waiting&&t==="queued",m=k(L.named("why",t)!==t&&L.named("why",t),n?L.t("reason.held"):o?.[L.language],H.forwarded&&L.named("forwarded",H.forwarded),d>1&&L.t("history.attempts",{count:d})),v=this.button({label:L.t("history.send_again_to",{name:M}),look:"icon",icon:X,run:()=>this.sendAgain([e])});return a`<li class="well">
      <div class="grow">
        <div class="line">
          <h3>${M}</h3>
          ${T1(t,L.named("state",t))}
          <time class="secondary small">
            ${H.finished&&L.clock.when(H.finished,!0)}
          </time>
        </div>
        ${i===C.text?A:a`<p class="text">${i}</p>`}
        ${m?a`<p class="secondary small">${m}</p>`:A}
      </div>
      ${e&&H.finished?v:A}
    </li>`}async sendAgain(C){let H=C.join(),L=this.keys.get(H)??`${this.notice}:${H}:${Date.now()}`;return this.keys.set(H,L),await this.home.command("send_again",{notice:this.notice,key:L,recipients:C}),setTimeout(()=>this.keys.delete(H),h0),this.home.t("history.sent_again")}};R1.styles=[g,s`
      li.well {
        display: flex;
        align-items: center;
        min-height: 48px;
        padding: var(--ha-space-1) var(--ha-space-1) var(--ha-space-1) var(--ha-space-3);
      }
      li .grow {
        padding-block: var(--ha-space-1);
      }
      pre {
        max-height: 14em;
        overflow: auto;
      }
    `],p([x()],R1.prototype,"notice",2),R1=p([S("companion-notice")],R1);var g0=250,r1=class extends u{constructor(){super(...arguments);this.search="";this.kind="";this.trail=[];this.page=new y(this,"history",()=>({search:this.search||void 0,kind:this.kind||void 0,before:this.trail.at(-1)}))}render(){let{home:C}=this;return a`<div class="stack">
      <div class="filters" role="search">
        <label class="field">
          <span>${C.t("history.search")}</span>
          <input type="search" maxlength="200" @input=${this.typed} />
        </label>
        <label class="field">
          <span>${C.t("history.kind")}</span>
          <select @change=${H=>this.filter(this.search,T(H))}>
            <option value="">${C.t("history.all")}</option>
            ${Object.keys($).map(H=>a`<option value=${H}>${C.option("kind",H)}</option>`)}
          </select>
        </label>
      </div>
      <div>${this.showing(this.page,H=>this.list(H))}</div>
    </div>`}typed(C){let H=T(C).trim();clearTimeout(this.typing),this.typing=setTimeout(()=>this.filter(H,this.kind),g0)}filter(C,H){this.search=C,this.kind=H,this.turn([])}turn(C){C.length!==this.trail.length&&this.scrollIntoView({block:"start"}),this.trail=C,this.opened=void 0}list({notices:C,more:H}){let{t:L}=this.home,{trail:M,opened:e}=this;if(!C.length&&!M.length){let o=L(this.search||this.kind?"history.no_match":"history.none");return a`<div class="card">${u2(h(M2,"neutral"),o)}</div>`}let t=e&&C.every(o=>o.id!==e.id),i=()=>this.page.current&&this.turn([...M,C.at(-1).id]);return a`<section class="card">
      <ol>
        ${D(t?[...C,e]:C,o=>o.id,o=>this.row(o))}
      </ol>
      <footer>
        <span class="secondary grow"
          >${L("history.page",{page:M.length+1})}</span
        >
        ${this.button({label:L("history.newer"),look:"icon",icon:r5,disabled:!M.length,repeats:!0,run:()=>this.turn(M.slice(0,-1))})}
        ${this.button({label:L("history.older"),look:"icon",icon:t5,disabled:!H,repeats:!0,run:i})}
      </footer>
    </section>`}row(C){let{home:H}=this,L=C.id===this.opened?.id,M=k(H.clock.when(C.posted),H.option("kind",C.kind),C.level!=="info"&&H.option("level",C.level)),t=[...new Set(C.deliveries.map(({state:i})=>i))].map(i=>{let d=C.deliveries.filter(n=>n.state===i).map(n=>n.recipient).join(", ");return T1(i,`${H.named("state",i)}: ${d}`)});return a`<li>
      <button
        class="row"
        aria-expanded=${L}
        @click=${()=>this.opened=L?void 0:C}
      >
        ${h($[C.kind],P1[C.level])}
        <span class="grow">
          <span class=${L?"text":"clamp"}>${C.text}</span>
          <span class="line">
            <span class="secondary small">${M}</span>
            ${L?A:t}
            ${t.length?A:O("neutral",H.t("history.untold"))}
            ${C.acknowledged?O("info",H.t("acknowledged"),L2):A}
          </span>
        </span>
        ${b(e5)}
      </button>
      ${L?a`<companion-notice .home=${H} .notice=${C.id}></companion-notice>`:A}
    </li>`}};r1.styles=[g,s`
      :host {
        max-width: 900px;
        margin: 0 auto;
        scroll-margin-top: var(--ha-space-6);
      }
      .filters {
        display: grid;
        grid-template-columns: minmax(0, 1fr) min(14em, 42%);
        gap: var(--ha-space-3);
      }
      .card {
        overflow: hidden;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .row {
        width: 100%;
        padding-block: var(--ha-space-3);
        border: 0;
        background: none;
        outline-offset: -2px;
        text-align: start;
      }
      .row:hover {
        background: rgba(var(--rgb-primary-text-color), 0.04);
      }
      .row .line {
        margin-top: 2px;
      }
      .row > .icon-svg {
        color: var(--secondary-text-color);
      }
      [aria-expanded="true"] > .icon-svg {
        rotate: 180deg;
      }
      .card > footer {
        padding-left: var(--ha-space-4);
      }
      footer .button:disabled {
        opacity: 0.4;
      }
      companion-notice {
        padding: 0 var(--ha-space-4) var(--ha-space-3) 68px;
      }
      @container panel (max-width: 600px) {
        companion-notice {
          padding-left: var(--ha-space-4);
        }
      }
    `],p([c()],r1.prototype,"search",2),p([c()],r1.prototype,"kind",2),p([c()],r1.prototype,"trail",2),p([c()],r1.prototype,"opened",2),r1=p([S("companion-history")],r1);var K1=class extends u{constructor(){super(...arguments);this.test=new y(this,"notice",()=>({notice:this.notice}))}render(){let{home:C}=this,H=this.test.current&&this.test.data?.deliveries[0];if(!H)return A;let{state:L,explained:M,finished:e}=H;return a`<p class="line" role="status">
      ${T1(L,C.t("recipients.tested",{state:C.named("state",L)}))}
      <span class="secondary small">
        ${k(e&&C.clock.when(e,!0),this.test.data?.waiting&&C.t("reason.held"),M?.[C.language])}
      </span>
    </p>`}};p([x()],K1.prototype,"notice",2),K1=p([S("companion-test-result")],K1);var f0={line:V2,bridge:R5,mailbox:y1,old_page:v5,aituber:b5,notify:L5,speaker:E5},P3={ready:"success",quiet:"info",absent:"neutral",failing:"error"},g1=class extends u{constructor(){super(...arguments);this.tests={};this.addresses={};this.view=new y(this,"recipients")}render(){return this.showing(this.view,({recipients:C,types:H})=>a`
        <div class="stack">
          <div class="cards">
            ${D(C,L=>L.id,L=>this.recipient(L))}
          </div>
          <section class="card">
            ${f(A,this.home.t("recipients.add"))}
            <div class="content">${z1(this.home,H)}</div>
          </section>
        </div>
      `)}recipient(C){let{home:H}=this,{t:L,clock:M}=H,{id:e,name:t,type:i,condition:o,explained:d,failing_since:n,terminal:m,quota:v}=C,l=m1=>m1&&M.when(m1),Z=k(d?.[H.language],n!==null&&L("since",{time:l(n)})),P=this.button({label:L("recipients.change",{name:t}),look:"icon",icon:o1,run:()=>n1(this,{type:i,subentry:e})});return a`<section class="card recipient">
      ${f(h(f0[i??""]??C5),t,i?H.translated(`config_subentries.${i}.entry_type`):L("recipients.built_in"),O(P3[o],L(`condition.${o}`)))}
      <div class="content stack tight">
        ${Z?B(P3[o],Z):A}
        <dl class="facts figure">
          ${w(L("recipients.queue"),L("count",{count:C.queue}))}
          ${w(L("recipients.last_success"),l(C.last_success)??"–")}
          ${w(L("recipients.last_poll"),m&&(l(m.last_poll)??L("never")))}
          ${w(L("recipients.quiet_until"),l(C.quiet_until))}
          ${v?this.quota(v):A}
        </dl>
        ${this.links(C)}
        ${this.tests[e]?a`<companion-test-result
                .home=${H}
                .notice=${this.tests[e]}
              ></companion-test-result>`:A}
      </div>
      <footer>
        ${this.button({label:L("recipients.test"),key:`test ${e}`,icon:X,run:()=>this.test(e)})}
        ${i?P:A}
      </footer>
    </section>`}quota({used:C,limit:H,remaining:L,reserve:M}){let{t:e}=this.home;if(C===null)return w(e("recipients.quota"),e("state.unknown"));if(!H||L===null)return w(e("recipients.quota"),`${C}`);let t=L<=0?"error":L<=M?"warning":"info";return w(e("recipients.quota"),a`${e("recipients.used",{used:C,limit:H})}
        <div class="meter ${t}">
          <div style="width: ${Math.min(100*C/H,100)}%"></div>
        </div>
        <p class="secondary small">
          ${e("recipients.remaining",{remaining:L,reserve:M})}
        </p>`)}links({id:C,type:H}){let{t:L}=this.home,M=e=>this.button({label:L(`recipients.${e}`),key:e+C,look:"tonal",icon:s5,run:async()=>{let t=(await this.fetchLinks(C))[e];Object.assign(document.createElement("a"),{href:t,download:""}).click()}});return H==="mailbox"?a`<p class="secondary small">${L("recipients.robrick")}</p>
        <div class="line">${M("robrick_watch")}${M("robrick_ask")}</div>`:H==="old_page"?this.address(C):A}address(C){let{t:H}=this.home,L=this.addresses[C],M=async()=>{this.addresses={...this.addresses,[C]:(await this.fetchLinks(C)).page}};if(!L){let t=H("recipients.show_address");return a`<div>
        ${this.button({label:t,key:C,look:"tonal",run:M})}
      </div>`}let e=this.button({label:H("copy"),look:"icon",icon:n5,run:()=>navigator.clipboard.writeText(L).then(()=>H("copied"))});return a`<div class="well line">
      <a class="grow small" href=${L} target="_blank" rel="noreferrer"
        >${L}</a
      >
      ${window.isSecureContext?e:A}
    </div>`}fetchLinks(C){return this.home.command("get_links",{recipient:C})}async test(C){let{id:H}=await this.home.command("test_recipient",{recipient:C});this.tests={...this.tests,[C]:H}}};g1.styles=[g,s`
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(310px, 100%), 1fr));
        gap: var(--ha-space-4);
      }
      .recipient {
        display: flex;
        flex-direction: column;
      }
      .recipient .content {
        flex: 1;
      }
      footer {
        justify-content: space-between;
      }
    `],p([c()],g1.prototype,"tests",2),p([c()],g1.prototype,"addresses",2),g1=p([S("companion-recipients")],g1);var j1=class extends u{render(){let{proposal:V}=this,{t:C}=this.home,H=async L=>{let M=L?this.text:void 0;return await this.home.command("decide_proposal",{proposal:V.id,approve:L,text:M}),C(L?`proposal.${V.type}_approved`:"proposal.dropped")};return a`<section class="card">
      ${V.type==="line"?this.line(V):this.script(V)}
      <footer>
        ${this.button({label:C("review.reject"),key:"decide",look:"danger",run:()=>H(!1)})}
        <span class="grow"></span>
        ${this.button({label:C(`proposal.${V.type}_approve`),key:"decide",look:"filled",icon:E,run:()=>H(!0)})}
      </footer>
    </section>`}line(V){let{home:C}=this,H=C.t("proposal.line",{name:this.proposal.name});return a`${f(h(d5),H,C.t("proposal.line_hint"))}
      <div class="content">
        <label class="field">
          <span>${j2(C,V)}</span>
          <input
            maxlength="100"
            .value=${V.text}
            @input=${L=>this.text=T(L)}
          />
        </label>
      </div>`}script({script:V,reason:C,request:H,at:L}){let{t:M,clock:e}=this.home,t=M("proposal.script",{name:this.proposal.name});return a`${f(h(F5,"warning"),t,M("proposal.script_hint"))}
      <dl class="content facts text">
        ${w(M("proposal.request"),`${H} (${e.when(L)})`)}
        ${w(M("proposal.reason"),C)} ${w(M("proposal.entity"),V)}
      </dl>`}};p([x({attribute:!1})],j1.prototype,"proposal",2),j1=p([S("companion-proposal-card")],j1);var O0=20,k0=5e3;function w0({plain:r,facts:V}){let C=0;return[...V.flatMap(L=>{let M=r.indexOf(L,C);if(M<0)return[];let e=r.slice(C,M);return C=M+L.length,[e,a`<mark>${L}</mark>`]}),r.slice(C)]}var t1=class extends u{constructor(){super(...arguments);this.edits={};this.latest="";this.forAll=!0;this.comment="";this.deciding=!1;this.extended=-1/0}textOf(C){return this.edits[this.forAll?this.latest:C.character]??C.text}get edited(){return this.review.lines.some(C=>this.textOf(C)!==C.text)}get unsent(){return this.edited&&!this.deciding}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),1e3)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}render(){let{home:C,review:H,edited:L}=this,{t:M}=C,e=Math.max(Math.round(M1(H.deadline)/1e3-C.clock.now),0),t=`${Math.floor(e/60)}:${`${e%60}`.padStart(2,"0")}`,i=P1[H.level];return a`<section class="card">
      <header>
        ${h($[H.kind],i)}
        <div class="grow">
          <h2>${C.option("kind",H.kind)}</h2>
          <p class="secondary figure" role="timer">
            ${M("review.countdown",{time:t})}
          </p>
        </div>
        ${O(i,C.option("level",H.level))}
      </header>
      <div class="meter ${e<=O0?"warning":"info"}">
        <div style="width: ${Math.min(100*e/this.seconds,100)}%"></div>
      </div>
      <div class="content sides" @focusin=${this.extend} @input=${this.extend}>
        <div class="well">
          <p class="secondary small">${M("review.facts")}</p>
          <p class="text plain">${w0(H)}</p>
        </div>
        <div class="stack tight">
          ${H.lines.map(o=>this.line(o))}
          ${H.lines.length>1?this.forAllBox():A}
        </div>
        <label class="field comment">
          <span>${M("review.comment")}</span>
          <input
            maxlength="1000"
            @input=${o=>this.comment=T(o)}
          />
        </label>
      </div>
      <footer>
        ${this.button({label:M("review.reject"),key:"decide",look:"danger",run:()=>this.decide("reject")})}
        <span class="grow"></span>
        ${L?this.button({label:M("review.revert"),run:()=>this.edits={}}):A}
        ${this.button({label:M(L?"review.send_edit":"review.approve"),key:"decide",look:"filled",icon:L?X:E,run:()=>this.decide("approve")})}
      </footer>
    </section>`}extend(){performance.now()-this.extended<k0||(this.extended=performance.now(),this.home.command("extend_review",{notice:this.review.id}).catch(()=>this.extended=-1/0))}line(C){let{t:H}=this.home,L=M=>{let e={...this.forAll?{}:this.edits,[C.character]:T(M)};e[C.character]===C.text&&delete e[C.character],this.latest=C.character,this.edits=e};return a`<label class="field">
        <span>${H("review.line",{name:C.name})}</span>
        <textarea
          rows="3"
          .value=${h2(this.textOf(C))}
          @input=${L}
        ></textarea>
      </label>
      ${C.unanswered===C.text?A:a`<p class="secondary small">
              ${H("review.draft",{text:C.unanswered})}
            </p>`}`}forAllBox(){return a`<label class="line">
      <input
        type="checkbox"
        .checked=${this.forAll}
        @change=${()=>this.forAll=!this.forAll}
      />
      ${this.home.t("review.for_all")}
    </label>`}async decide(C){let H=this.review.lines.map(L=>[L.character,this.textOf(L)]);this.deciding=!0;try{await this.home.action(C,{id:this.review.id,comment:this.comment.trim()||void 0,lines:C==="approve"&&this.edited?Object.fromEntries(H):void 0})}catch(L){throw this.deciding=!1,L}return this.home.t(C==="approve"?"review.sent":"review.rejected")}};t1.styles=[g,s`
      .meter {
        margin: 0 var(--ha-space-4) var(--ha-space-4);
      }
      .meter div {
        transition: width 1s linear;
      }
      .sides {
        display: grid;
        grid-template-columns: repeat(
          auto-fit,
          minmax(min(max(300px, 40%), 100%), 1fr)
        );
        gap: var(--ha-space-3);
      }
      .well {
        padding: 6px var(--ha-space-4) var(--ha-space-3);
        border: 1px solid var(--divider-color);
        background: none;
      }
      .plain {
        font-size: var(--ha-font-size-l);
        line-height: 1.5;
      }
      mark {
        border-radius: 3px;
        background: color-mix(in srgb, var(--primary-color) 16%, transparent);
        color: inherit;
      }
      .stack .field {
        flex: 1;
        justify-content: start;
      }
      textarea {
        min-height: 3lh;
        max-height: 16lh;
        field-sizing: content;
      }
      label.line {
        flex-wrap: nowrap;
      }
      label.line input {
        flex: none;
      }
      .comment {
        grid-column: 1 / -1;
      }
    `],p([x({attribute:!1})],t1.prototype,"review",2),p([x({type:Number})],t1.prototype,"seconds",2),p([c()],t1.prototype,"edits",2),p([c()],t1.prototype,"forAll",2),t1=p([S("companion-review-card")],t1);var y0=600,J1=class extends u{constructor(){super(...arguments);this.reviews=new y(this,"review")}update(C){let H=this.reviews.data?.oldest.map(i=>i.id),L=this.renderRoot.querySelectorAll("companion-review-card"),M=[...L].filter(i=>!H?.includes(i.review.id));M.some(i=>i.unsent)&&this.toast(this.home.t("review.overtaken"),!0);let e=this.renderRoot.querySelectorAll("companion-proposal-card").length,t=e>0&&(H?.length!==L.length||this.reviews.data?.proposals.length!==e);(M.length||t)&&this.animate({pointerEvents:["none","none"]},y0),super.update(C)}render(){let{home:C}=this;return this.showing(this.reviews,({scope:H,seconds:L,count:M,oldest:e,proposals:t})=>{if(!M&&!t.length){let o=a`${C.t(`review.scope_${H}`,{seconds:L})}<br />
            <a href=${d1}>${C.t("review.change")}</a>`,d=h(w1,H==="off"?"neutral":"success");return a`<div class="card">
            ${u2(d,C.t("review.none"),o)}
          </div>`}let i=M-e.length;return a`<div class="stack">
          ${D(e,o=>o.id,o=>a`<companion-review-card
                .home=${C}
                .review=${o}
                .seconds=${L}
              ></companion-review-card>`)}
          ${i?a`<p class="secondary">${C.t("more",{count:i})}</p>`:A}
          ${D(t,o=>o.id,o=>a`<companion-proposal-card
                .home=${C}
                .proposal=${o}
              ></companion-proposal-card>`)}
        </div>`})}};J1.styles=[g,s`
      :host {
        max-width: 900px;
        margin: 0 auto;
      }
    `],J1=p([S("companion-review")],J1);var b0={caution:"var(--light-blue-color)",warning:"var(--amber-color)",severe:"var(--orange-color)",danger:"var(--red-color)"},[T3,B0]=[18,36],k2=80,R3=.07,f1=r=>b0[r]??"var(--disabled-color)";function O2(r,V=k2){let C=Math.min(Math.max((r-T3)/(B0-T3),0),1);return[-V*Math.cos(Math.PI*C),-V*Math.sin(Math.PI*C)]}function F3(r,V,C){let H=C.map(({key:e,from:t},i)=>{let o=C[i+1]?.from??1/0,[d,n]=O2(t,k2+22);return H1`
      <path
        d="M${O2(t+R3).join()} A${k2},${k2} 0 0 1 ${O2(o-R3).join()}"
        fill="none" stroke=${f1(r?e:"")} stroke-width="14"
      />
      ${i?H1`<text class="bound" x=${d} y=${n+4}>${t}</text>`:A}`}),[L,M]=O2(r?.wbgt??0);return a`<svg
    class="gauge"
    viewBox="-100 -112 200 124"
    role="img"
    aria-label="WBGT ${V}"
  >
    ${H}
    ${r?H1`<circle cx=${L} cy=${M} r="9" stroke=${f1(r.band)} />`:A}
    <text class="reading" y="-16">${V}</text>
    <text class="bound" y="2">WBGT</text>
  </svg>`}var P0=36e5,T0=86400;function R0(r,V,C){let H=M1(r[0].time),L=M1(r.at(-1).time)-H,M=[...r.map(i=>i.wbgt),...C.slice(1).map(i=>i.from),...V?[V.wbgt]:[]],[e,t]=[Math.min(...M)-1.5,Math.max(...M)+1.5];return{x:i=>100*(M1(i)-H)/L,y:i=>100*(t-i)/(t-e)}}function F0(r){let V=[],C=-1/0;for(let H of r)M1(H.time)-C>3*P0&&V.push([]),V.at(-1).push(H),C=M1(H.time);return V}var K=class extends u{constructor(){super(...arguments);this.peaks=""}render(){let{clock:C,t:H}=this.home,L=[C.dateOf(C.now),C.dateOf(C.now+T0)],M=this.hours.filter(l=>L.includes(C.dateOf(l.time)));if(M.length<2)return A;let e=R0(M,this.present,this.bands),t=M[this.picked??-1],i=t??this.present,o=l=>this.picked=Math.min(Math.max(l,0),M.length-1),d=l=>{let Z=M.map(P=>Math.abs(e.x(P.time)-l));return Z.indexOf(Math.min(...Z))},n=l=>{let{left:Z,width:P}=l.currentTarget.getBoundingClientRect();o(d(100*(l.clientX-Z)/P))},m=({key:l})=>{let Z={ArrowLeft:-1,ArrowRight:1}[l],P=this.picked??d(i?e.x(i.time):0);Z&&o(P+Z)},v=()=>this.picked=void 0;return a`
      <p class="line small">
        <span class="secondary grow">${H("heat.forecast")}</span>
        <span class="figure" aria-live="polite"
          >${t?this.inWords(t):this.peaks}</span
        >
      </p>
      <div
        class="plot"
        tabindex="0"
        role="application"
        aria-label=${H("heat.chart")}
        @pointerdown=${n}
        @pointermove=${n}
        @pointerleave=${l=>l.pointerType==="mouse"&&v()}
        @keydown=${m}
        @blur=${v}
      >
        ${this.bounds(e)}${this.curve(M,e)}${this.ticks(M,e)}
        ${i?this.marker(i,e):A}
      </div>
      <p class="secondary credit">${this.credit(M)}</p>
    `}inWords({time:C,wbgt:H,band:L}){let{clock:M}=this.home,e=this.home.translated(`entity.sensor.heat_band.state.${L}`);return k(`${M.day(C)} ${M.time(C)}`,H.toFixed(1),e)}credit(C){let H=C.some(L=>L.source.startsWith("ministry"));return a`<a href="https://open-meteo.com/" target="_blank" rel="noreferrer"
        >Weather data by Open-Meteo.com</a
      >${H?` · ${this.home.t("heat.ministry")}`:A}`}bounds({y:C}){return this.bands.slice(1).map(({from:H})=>a`<div class="bound" style="top: ${C(H)}%"><span>${H}</span></div>`)}curve(C,{x:H,y:L}){let M=this.bands.flatMap(({key:t,from:i},o)=>[i,this.bands[o+1]?.from??1/0].map(d=>{let n=Math.min(Math.max(100-L(d),0),100);return H1`<stop offset="${n}%" stop-color=${f1(t)} />`})),e=F0(C).map(t=>{let i=t.map(d=>`${H(d.time)},${L(d.wbgt)}`).join(" "),o=`${H(t.at(-1).time)},100 ${H(t[0].time)},100`;return H1`<polygon points="${i} ${o}" /><polyline points=${i} />`});return a`<svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient id="bands" gradientUnits="userSpaceOnUse" x2="0" y1="100" y2="0">
        ${M}
      </linearGradient>
      ${e}
    </svg>`}ticks(C,{x:H}){let{clock:L}=this.home;return C.map(({time:M})=>{let e=L.hourOf(M);return e%6||H(M)>97?A:a`<div class="tick ${e?"":"midnight"}" style="left: ${H(M)}%">
        <span>${e||L.day(M)}</span>
      </div>`})}marker({time:C,wbgt:H,band:L},{x:M,y:e}){let t=Math.min(Math.max(M(C),0),100);return a`<div
      class="marker"
      style="left: ${t}%; top: ${e(H)}%; border-color: ${f1(L)}"
    ></div>`}};K.styles=[g,s`
      .plot {
        position: relative;
        height: 140px;
        margin: var(--ha-space-1) 0 var(--ha-space-6) var(--ha-space-5);
        border-bottom: 1px solid var(--divider-color);
        color: var(--secondary-text-color);
        font-size: var(--ha-font-size-s);
        touch-action: pan-y;
      }
      .plot > *,
      .plot span {
        position: absolute;
        line-height: 1;
        white-space: nowrap;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      polygon {
        fill: url(#bands);
        opacity: 0.16;
      }
      polyline {
        fill: none;
        stroke: url(#bands);
        stroke-width: 2.5;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .bound {
        width: 100%;
        border-top: 1px dashed var(--divider-color);
      }
      .bound span {
        right: calc(100% + 6px);
        translate: 0 -50%;
      }
      .tick {
        height: 100%;
      }
      .tick span {
        top: calc(100% + 6px);
        translate: -50%;
      }
      .midnight {
        border-left: 1px solid var(--divider-color);
        color: var(--primary-text-color);
      }
      .marker {
        width: 13px;
        height: 13px;
        border: 3px solid;
        border-radius: 50%;
        background: var(--card-background-color);
        translate: -50% -50%;
      }
      .credit {
        font-size: var(--ha-font-size-xs);
        text-align: end;
      }
      .credit a {
        color: inherit;
        text-decoration: none;
      }
    `],p([x({attribute:!1})],K.prototype,"hours",2),p([x({attribute:!1})],K.prototype,"present",2),p([x({attribute:!1})],K.prototype,"bands",2),p([x()],K.prototype,"peaks",2),p([c()],K.prototype,"picked",2),K=p([S("companion-chart")],K);var w2=(r,V,C)=>r.translated(`entity.sensor.${V}.state.${C}`);function $3({t:r,clock:V},{data_at:C,problem:H,forecast_only:L}){return!C||L?null:H||V.now-C>1800?r("heat.as_of",{time:V.when(C)}):null}function E3(r,V){let{t:C,clock:H}=r,{problem:L,danger:M,now:e,official_alert:t}=V,i=[];return[t?.today,t?.tomorrow].forEach((o,d)=>{if(!o||o==="none")return;let n=w2(r,"official_heat_alert",o);i.push(["error",`${H.inDays(d)}: ${n}`])}),M&&!e&&i.push(["error",C("heat.still_danger")]),L&&i.push(["warning",w2(r,"heat_data",L)]),e&&V.forecast_only&&i.push(["warning",C("heat.forecast_only",{time:H.when(e.time)})]),i}var O1=class extends u{state(V,C){return w2(this.home,V,C)}render(){let{home:V,bands:C}=this,{name:H,now:L,hours:M,temperature:e,humidity:t,entity_id:i}=this.watch,o=L?L.wbgt.toFixed(M?1:0):"–",d=this.button({label:V.t("heat.history"),look:"icon",icon:H2,run:()=>I(this,"hass-more-info",{entityId:i})});return a`<section class="card">
      ${f(h(M?$.heat:h5),H,k(L&&this.state("wbgt.state_attributes.source",L.source),$3(V,this.watch)),i?d:A)}
      <div class="content">
        ${E3(V,this.watch).map(([n,m])=>B(n,m))}
        <div class="present">
          ${F3(L,o,C)}
          <div class="stack tight">
            <h3 style="--band: ${f1(L?.band??"")}">
              ${L?this.state("heat_band",L.band):V.t("heat.unknown")}
            </h3>
            <dl class="facts figure">
              ${w(V.t("heat.temperature"),e!==null&&`${e.toFixed(1)} °C`)}
              ${w(V.t("heat.humidity"),t!==null&&`${t}%`)}
            </dl>
          </div>
        </div>
        ${M?.length?a`<companion-chart
                .home=${V}
                .hours=${M}
                .present=${L}
                .peaks=${this.peaks()}
                .bands=${C}
              ></companion-chart>`:A}
      </div>
    </section>`}peaks(){let{t:V}=this.home,{today:C,tomorrow:H}=this.watch;return k(C&&V("heat.peak_today",{wbgt:C.wbgt.toFixed(1)}),H&&V("heat.peak_tomorrow",{wbgt:H.wbgt.toFixed(1)}))}};O1.styles=[g,s`
      header > .button {
        margin-right: calc(-1 * var(--ha-space-2));
      }
      .present {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(max-content, 1fr);
        align-items: center;
        gap: var(--ha-space-4);
      }
      .gauge {
        justify-self: center;
        width: 100%;
        max-width: 210px;
        overflow: visible;
        text-anchor: middle;
      }
      .gauge circle {
        fill: var(--card-background-color);
        stroke-width: 5;
        filter: drop-shadow(0 0 2px rgb(0 0 0 / 45%));
      }
      .reading {
        fill: var(--primary-text-color);
        font-size: 40px;
      }
      .bound {
        fill: var(--secondary-text-color);
        font-size: 12px;
      }
      h3 {
        padding-left: var(--ha-space-2);
        border-left: 4px solid var(--band);
        font-size: var(--ha-font-size-xl);
        line-height: 1.2;
      }
      .facts {
        gap: 0 var(--ha-space-3);
      }
      companion-chart {
        margin-top: var(--ha-space-4);
      }
    `],p([x({attribute:!1})],O1.prototype,"watch",2),p([x({attribute:!1})],O1.prototype,"bands",2),O1=p([S("companion-heat")],O1);var D3="important",$0=" !"+D3,_3=Q(class extends _{constructor(r){if(super(r),r.type!==W.ATTRIBUTE||r.name!=="style"||r.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(r){return Object.keys(r).reduce((V,C)=>{let H=r[C];return H==null?V:V+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${H};`},"")}update(r,[V]){let{style:C}=r.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(V)),this.render(V);for(let H of this.ft)V[H]==null&&(this.ft.delete(H),H.includes("-")?C.removeProperty(H):C[H]=null);for(let H in V){let L=V[H];if(L!=null){this.ft.add(H);let M=typeof L=="string"&&L.endsWith($0);H.includes("-")||M?C.setProperty(H,M?L.slice(0,-11):L,M?D3:""):C[H]=L}}return F}});var N3=864e5,W3=5,E0=6e4,D0=2e4,_0={advisory:"info",warning:"warning",danger:"error",emergency:"error"},N0={watching:"success",out:"neutral",away:"neutral",paused:"neutral",asking:"warning",told:"error",blind:"error"},j=r=>r?a`<p class="secondary small">${r}</p>`:A,k1=class extends u{constructor(){super(...arguments);this.events=new y(this,"events",()=>({language:this.home?.language}));this.opened=[];this.completed=[]}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),D0)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}dateIn(C){let{clock:H}=this.home,L=Date.parse(H.dateOf(H.now))+C*N3;return new Date(L).toISOString().slice(0,10)}daysUntil(C){return(Date.parse(C)-Date.parse(this.dateIn(0)))/N3}act(C,H,L,M=!1){if(!this.today.data?.may_act)return A;let e=!!this.today.error||!this.home.hass.connection.connected;return this.button({label:C,key:H,run:L,disabled:e,look:M?"tonal":"plain"})}call(C,H,L,M=!1){let e=()=>this.home.action(H,L);return this.act(C,H+JSON.stringify(L),e,M)}doubts(C){let{t:H}=this.home,L=this.events.data?.items.filter(o=>o.missing)??[],M=this.events.error&&!this.today.error||L.some(o=>!o.text),e=[...Object.entries(C).flatMap(([o,d])=>d===null?H(o):[]),...C.heat?.failed??[],...M?[H("events")]:[]],t=C.garbage?.unknown??[];return[...new Set([e.length>0&&H("card.unread",{names:e.join(" / ")}),t.length>0&&H("garbage.unknown",{names:t.join(" / ")}),...L.map(o=>o.text)])].filter(Boolean).map(o=>B("warning",o))}hushButton({hush:C}){return!C||C.hushed===C.speakers?A:this.call(this.home.t("card.hush"),"hush",{})}hushed({hush:C}){let{t:H,clock:L}=this.home;if(!C?.until||C.until<=L.now)return A;let M=C.hushed<C.speakers?"card.some_hushed":"card.hushed";return a`<div class="alert neutral" role="status">
      ${b(I5)}
      <p class="grow">${H(M,{time:L.when(C.until)})}</p>
      ${this.call(H("card.unhush"),"hush",{duration:0})}
    </div>`}warningRows({warnings:C,unknown:H,last_read:L}){let{t:M,clock:e}=this.home,t=H.map(o=>{let d=L[o],n=d&&M("warnings.last_read",{name:o,time:e.when(d)});return a`<li class="row note">
        ${B("warning",[M("warnings.unknown",{names:o}),j(n||null)])}
      </li>`});return[...C.map(({place:o,name:d,river:n,grade:m,since:v})=>a`<li class="row">
          <div class="line grow warned">
            ${O(_0[m],d)}
            ${j(k(o,n,M("since",{time:e.when(v)})))}
          </div>
        </li>`),...t]}collectionRows({date:C,categories:H},L=A){let M=new Map;for(let e of H){let t=JSON.stringify([e.turn,e.out,e.by]);M.set(t,[...M.get(t)??[],e])}return[...M.values()].map(e=>this.share(C,e,L))}share(C,H,L){let{t:M,clock:e}=this.home,{turn:t,out:i,at:o,by:d}=H[0],n=this.daysUntil(C)<=1,m=async()=>{for(let{name:P}of H)await this.home.action("garbage_done",{date:C,name:P,undo:i})},v=M(i?"card.undo":"garbage.put_out"),l=n?H.map(P=>P.note):[],Z=k(M("garbage.is_out"),d,o!==null&&e.when(o));return a`<li class="row">
      ${L}
      <div class="grow">
        <div class="line">
          ${H.map(({name:P,colour:m1})=>a`<span class="category" style=${_3({"--tone":m1})}
                >${P}</span
              >`)}
          ${i?O("success",Z,E):A}
        </div>
        ${i?A:j(k(t&&M("garbage.turn",{name:t}),...l))}
      </div>
      ${n||i?this.act(v,C+H[0].name,m,!i):A}
    </li>`}eventRows(C){let{t:H,clock:L}=this.home,M=(this.events.data?.items??[]).filter(e=>e.date===C&&!e.missing);return this.folded(C,M,(e,t)=>t,({text:e,time:t})=>a`<li class="row">
          <span class="secondary">${b(C2)}</span>
          <h3 class="figure">${t?L.time(t):H("events.all_day")}</h3>
          <p class="grow">${e}</p>
        </li>`)}questionRows(C){let H=L=>this.question(L);return C.length?[D(C,L=>L.id,H)]:[]}question({id:C,name:H,due:L,outcome:M,closed:e,by:t,urgent:i,...o}){let{t:d,clock:n}=this.home,m=M==="answered",v=d(i?"acknowledge":"done");return a`<li class="row">
      <div class="grow">
        <p class="text">${H}</p>
        <div class="line">
          ${j(k(n.when(L),...o.for))}
          ${m?O("success",k(d("done"),t,n.when(e)),E):M?O("error",d(`questions.${M}`)):A}
        </div>
      </div>
      ${m?this.call(d("card.undo"),"undo_done",{id:C}):this.call(v,"acknowledge",{id:C,done:!i},!0)}
    </li>`}careRows(C){let{t:H,clock:L}=this.home;return C.map(({person:M,state:e,last_sign:t,dead_sensors:i})=>{let o=t&&H("care.last_sign",{time:L.when(t)}),d=i.length;return a`<li class="row">
        <div class="grow">
          <div class="line">
            <h3>${M}</h3>
            ${O(N0[e],H(`care.${e}`))}
            ${d&&e!=="blind"?O("warning",H("care.dead",{count:d})):A}
          </div>
          ${j(o)}
        </div>
      </li>`})}faultRows({count:C,newest:H},L=!1){let M=e=>this.fault(e,L);return this.folded("faults",H,e=>e.topic,M,C)}fault(C,H){let{topic:L,text:M,level:e,since:t,acknowledged:i,snoozed_until:o}=C,{t:d,clock:n}=this.home,m=async()=>{let{still_open:l}=await this.home.ask("close_fault",{topic:L});return l.length?d("faults.still_open"):void 0},v=o&&d("faults.snoozed",{time:n.when(o)});return a`<li class="row fault">
      <p class="text">${M}</p>
      <div class="line grow">
        ${O(P1[e],this.home.option("level",e))}
        ${i?O("success",d("acknowledged"),E):A}
        ${v?O("neutral",v,$1):A}
        ${j(d("since",{time:n.when(t)}))}
      </div>
      <div class="actions">
        ${i?A:this.call(d("acknowledge"),"acknowledge",{topic:L})}
        ${i||v||!H?A:this.call(d("faults.snooze"),"snooze_fault",{topic:L})}
        ${H?this.act(d("faults.close"),`close${L}`,m):A}
      </div>
    </li>`}reminderRows({count:C,rows:H,entity_id:L}){let M=new Set(H.map(i=>i.id)),e=this.completed.filter(i=>!M.has(i.id)),t=[...e,...H].sort((i,o)=>(i.next??1e12)-(o.next??1e12));return this.folded("reminders",t,i=>i.id,i=>this.reminder(i,!M.has(i.id)),C+e.length,L&&`/todo?entity_id=${L}`)}reminder(C,H){let{t:L,clock:M}=this.home,{id:e,name:t,next:i,repeats:o,needs_time:d}=C,n=!i&&L(d?"reminders.no_time":"reminders.paused");return a`<li class="row">
      ${i?a`<div class="day figure">
              <h3>${M.time(i)}</h3>
              ${j(M.day(i))}
            </div>`:A}
      <div class="grow">
        <p class="text">${t}</p>
        <div class="line">
          ${H?O("success",L("done"),E):n?O("warning",n):A}
          ${o?O("neutral",L("reminders.repeats"),T5):A}
          ${j(k(...C.for))}
        </div>
      </div>
      ${H?this.call(L("card.undo"),"complete_reminder",{id:e,undo:!0}):this.reminderButton(C)}
    </li>`}reminderButton(C){let{t:H}=this.home,{id:L,next:M,repeats:e,needs_time:t,agent:i}=C;return i||e&&M?A:!M&&!t?this.call(H("reminders.resume"),"resume_reminder",{id:L}):this.act(H("done"),L,async()=>{let o={...C};this.completed=[...this.completed.filter(n=>n.id!==L),o];let d=()=>this.completed=this.completed.filter(n=>n!==o);setTimeout(d,E0),await this.home.action("complete_reminder",{id:L}).catch(n=>{throw d(),n})})}folded(C,H,L,M,e=H.length,t){if(!H.length)return[];if(e<=W3+1)return[D(H,L,M)];let{t:i}=this.home,o=this.opened.includes(C),d=o?H:H.slice(0,W3),n=i("more",{count:(e-d.length).toLocaleString("en")}),m=()=>{let l=this.opened.filter(Z=>Z!==C);this.opened=o?l:[...l,C]},v=t?a`<a class="button" href=${t}>${n}</a>`:n;return[D(d,L,M),a`<li class="row more">
        ${o&&e>d.length?v:A}
        <button class="button" aria-expanded=${o} @click=${m}>
          ${o?i("card.less"):n}
        </button>
      </li>`]}static{this.styles=[g,s`
      .day {
        flex: none;
        min-width: 4.5em;
        line-height: 1.3;
      }
      .row > span .icon-svg {
        display: block;
      }
      .category {
        display: inline-flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: 3px var(--ha-space-3) 3px 10px;
        border-radius: var(--ha-border-radius-xl);
        background: color-mix(in srgb, var(--tone) 18%, transparent);
        font-weight: var(--ha-font-weight-medium);
      }
      .category::before {
        content: "";
        flex: none;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--tone);
      }
      .warned .chip {
        font-size: var(--ha-font-size-l);
      }
      .note .alert {
        flex: 1;
        margin: 0;
      }
      .more {
        justify-content: center;
        padding-block: 0;
      }
      .fault {
        flex-wrap: wrap;
        row-gap: var(--ha-space-1);
      }
      .fault .text {
        width: 100%;
      }
      .fault .line {
        flex-basis: max-content;
      }
      .actions {
        display: flex;
        flex-wrap: wrap;
        margin-left: auto;
      }
    `]}};p([c()],k1.prototype,"opened",2),p([c()],k1.prototype,"completed",2);var i1=(r,V=[])=>a`<section class="card">
    ${r}
    <ul>
      ${V}
    </ul>
  </section>`,X1=class extends k1{constructor(){super(...arguments);this.today=new y(this,"today")}render(){return this.showing(this.today,C=>{let{garbage:H,heat:L,faults:M,reminders:e,warnings:t,questions:i}=C,o=L?[...L.places,...L.rooms]:[];return a`
        ${this.doubts(C)}${this.hushed(C)}
        <div class="columns">
          <div class="stack">
            ${t&&this.warnings(t)}${i&&this.questions(i)}
            ${C.care?.length?i1(f(h($.care),this.home.t("care")),this.careRows(C.care)):A}
            ${H&&this.garbage(H)}${this.agenda(0)}${this.agenda(1)}
            ${M&&this.faults(M)}${e&&this.reminders(e)}
            <div>${this.hushButton(C)}</div>
          </div>
          <div class="stack ${o.some(d=>d.danger)?"pressing":""}">
            ${L&&this.heat(L)}
          </div>
        </div>
      `})}setUp(){return a`<a class="button" href="/${R}/setup"
      >${b(J)}${this.home.t("set_up")}</a
    >`}warnings(C){let{warnings:H,places:L,unknown:M,attribution:e}=C;if(!L.length)return A;let{t}=this.home,i=L.filter(d=>!M.includes(d)&&!H.some(n=>n.place===d)),o=t("warnings.none",{names:i.join(" / ")});return i1(f(h($.weather),t("warnings"),e),[this.warningRows(C),i.length?a`<li class="row secondary">${o}</li>`:A])}questions(C){if(!C.length)return A;let H=f(h(A5),this.home.t("questions"));return i1(H,this.questionRows(C))}garbage({days:C,unknown:H,credits:L}){let{t:M,clock:e}=this.home,t=h($.garbage);if(!C.length&&!H.length)return i1(f(t,M("garbage"),M("garbage.none"),this.setUp()));let i=C.map(o=>{let d=this.daysUntil(o.date),n=a`<div class="day ${d<=1?"near":""}">
        <h3>${e.inDays(d)}</h3>
        ${j(e.date(o.date))}
      </div>`;return d<0?A:this.collectionRows(o,n)});return i1(f(t,M("garbage"),k(...L)),i)}agenda(C){let{t:H,clock:L}=this.home,M=this.eventRows(this.dateIn(C)),e=f(h(C2),H("events"),L.inDays(C));return M.length?i1(e,M):A}faults(C){let{t:H}=this.home,{count:L}=C,M=L?H("faults.open",{count:L}):H("faults.none"),e=h($.alert,L?"error":"success");return i1(f(e,H("faults"),M),this.faultRows(C,!0))}reminders(C){let{t:H}=this.home,L=a`<a
      class="button icon"
      href="/todo?entity_id=${C.entity_id}"
      title=${H("reminders.list")}
      aria-label=${H("reminders.list")}
      >${b(Z5)}</a
    >`,M=C.count?null:H("reminders.none"),e=f(h($.reminder),H("reminders"),M,L);return i1(e,this.reminderRows(C))}heat({places:C,rooms:H,bands:L,failed:M}){let{home:e}=this;if(!C.length&&!H.length&&!M.length){let t=h($.heat);return i1(f(t,e.t("heat"),e.t("heat.none"),this.setUp()))}return[...C,...H].map(t=>a`<companion-heat
          .home=${e}
          .watch=${t}
          .bands=${L}
        ></companion-heat>`)}};X1.styles=[...k1.styles,s`
      .day {
        min-width: 6em;
      }
      .near h3 {
        color: var(--ha-color-on-primary-normal);
        font-size: var(--ha-font-size-l);
      }
      .actions,
      header > .button {
        margin-right: calc(-1 * var(--ha-space-2));
      }
      @container panel (max-width: 839px) {
        .pressing {
          order: -1;
        }
      }
    `],X1=p([S("companion-today")],X1);var Y1={today:{icon:V5,tag:A1`companion-today`},board:{icon:W5,tag:A1`companion-board`},review:{icon:w1,tag:A1`companion-review`},history:{icon:M2,tag:A1`companion-history`},recipients:{icon:J2,tag:A1`companion-recipients`},character:{icon:y1,tag:A1`companion-character`},setup:{icon:a5,tag:A1`companion-first-run`}},W0=Object.keys(Y1).filter(r=>r!=="setup"),U=class extends G{constructor(){super(...arguments);this.narrow=!1;this.online=!0;this.overview=new y(this,"overview");this.looks=""}get view(){let C=this.route?.path.split("/")[1]??"";return Object.hasOwn(Y1,C)?C:void 0}set hass(C){this.latest=C,this.online=C.connection.connected,this.home&&(this.home.hass=C),this.online&&this.looks!==W2(C)&&this.moveIn()}get hass(){return this.latest}async moveIn(){let C=new c2(this.hass,{en:h3,ja:f3}),H=this.looks=W2(this.hass);try{await C.load()}catch{this.looks="";return}this.home&&C.clock.set(this.home.clock.now),H===this.looks&&(this.home=C)}updated(C){let{data:H,error:L}=this.overview;H&&this.home&&(this.home.entryId=H.entry_id),!this.view&&(H||L)&&x2(`/${R}/${H?.empty?"setup":"today"}`,!0);let M=C.get("route");M&&M.path!==this.route?.path&&this.main?.scrollTo(0,0)}render(){let{home:C,view:H}=this;if(!C)return A;let L=H&&Y1[H].tag,M=this.hass.themes.darkMode?"dark":"light";return B1`
      <div class="frame" lang=${C.language} style="color-scheme: ${M}">
        <header>
          ${this.menuButton(C)}
          <h1>Companion</h1>
          <nav aria-label="Companion">${W0.map(e=>this.tab(C,e))}</nav>
          <a
            class="button icon"
            href="/${R}/setup"
            title=${C.t("tab.setup")}
            aria-label=${C.t("tab.setup")}
            aria-current=${H==="setup"?"page":A}
            >${b(Y1.setup.icon)}</a
          >
        </header>
        <main @add-subentry=${this.openFlow}>
          <div class="page">
            ${this.online?A:B("warning",C.t("offline"))}
            <div class=${this.online?"":"stale"}>
              ${m3(L?B1`<${L} .home=${C}></${L}>`:A)}
            </div>
          </div>
        </main>
        <companion-flow .home=${C}></companion-flow>
      </div>
    `}menuButton(C){return!this.narrow&&this.hass.dockedSidebar!=="always_hidden"?A:B1`<button
      class="button icon menu"
      aria-label=${C.t("menu")}
      @click=${()=>I(this,"hass-toggle-menu")}
    >
      ${b(O5)}
    </button>`}tab(C,H){let L=this.overview.data?.badges[H];return B1`<a
      href="/${R}/${H}"
      aria-current=${H===this.view?"page":A}
    >
      ${b(Y1[H].icon)}<span>${C.t(`tab.${H}`)}</span>
      ${L?B1`<span class="badge">${L>99?"99+":L}</span>`:A}
    </a>`}openFlow(C){this.flow?.open(C.detail)}};U.styles=[g,s`
      :host {
        height: calc(
          100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px)
        );
        container: panel / size;
        background: var(--primary-background-color);
        color: var(--primary-text-color);
        font-family: var(--ha-font-family-body);
        font-size: var(--ha-font-size-m);
        line-height: var(--ha-line-height-normal);
      }
      .frame {
        position: relative;
        line-break: strict;
        word-break: auto-phrase;
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      header {
        display: flex;
        flex: none;
        align-items: center;
        height: var(--header-height);
        padding: 0 var(--ha-space-3);
        border-bottom: var(--app-header-border-bottom);
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      header .button.icon {
        --icon-size: 24px;
        color: inherit;
      }
      h1 {
        margin: 0 var(--ha-space-3);
        font-size: var(--ha-font-size-xl);
        font-weight: var(--ha-font-weight-normal);
      }
      nav {
        display: flex;
        flex: 1;
        justify-content: center;
        height: 100%;
      }
      nav a {
        position: relative;
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: 0 var(--ha-space-4);
        color: inherit;
        outline-offset: -2px;
        text-decoration: none;
        white-space: nowrap;
      }
      nav a:hover {
        background: rgba(var(--rgb-primary-text-color), 0.05);
      }
      header [aria-current],
      header .button.icon[aria-current] {
        color: var(--app-header-selection-bar-color, var(--primary-color));
      }
      nav a[aria-current] {
        box-shadow: inset 0 -2px currentColor;
      }
      .badge {
        min-width: 18px;
        padding: 0 5px;
        border-radius: var(--ha-border-radius-pill);
        background: var(--accent-color);
        color: var(--text-accent-color, var(--text-primary-color));
        font-size: var(--ha-font-size-s);
        line-height: 18px;
        text-align: center;
      }
      main {
        position: relative;
        flex: 1;
        overflow-y: auto;
      }
      .page {
        max-width: 1280px;
        margin: 0 auto;
        padding: var(--ha-space-6);
      }
      @container panel (max-width: 960px) {
        h1 {
          flex: 1;
        }
        nav {
          position: absolute;
          inset: auto 0 0;
          height: var(--header-height);
          border-top: 1px solid var(--divider-color);
          background: var(--sidebar-background-color);
          color: var(--sidebar-text-color);
        }
        nav a {
          flex: 1;
          flex-direction: column;
          justify-content: center;
          gap: 0;
          max-width: 120px;
          padding: 0;
          font-size: calc(11px * var(--ha-font-size-scale));
        }
        nav a[aria-current] {
          box-shadow: none;
          color: var(--primary-color);
        }
        .badge {
          position: absolute;
          top: 3px;
          left: calc(50% + 5px);
        }
        main {
          margin-bottom: var(--header-height);
        }
        .page {
          padding: var(--ha-space-3);
        }
      }
    `],p([x({type:Boolean})],U.prototype,"narrow",2),p([x({attribute:!1})],U.prototype,"route",2),p([c()],U.prototype,"home",2),p([c()],U.prototype,"online",2),p([G1("main")],U.prototype,"main",2),p([G1("companion-flow")],U.prototype,"flow",2),U=p([S("companion-panel")],U);export{U as Panel};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/cache.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
