var l3=Object.defineProperty;var v3=Object.getOwnPropertyDescriptor;var p=(M,H,C,V)=>{for(var L=V>1?void 0:V?v3(H,C):H,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(H,C,L):e(L))||L);return V&&L&&l3(H,C,L),L};var _2="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z";var N2="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z";var w1="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var W2="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var I2="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z";var U2="M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.89 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19M7 11H12V16H7";var G2="M11,17V7H4V17H11M11,3A2,2 0 0,1 13,5V19A2,2 0 0,1 11,21H4C2.89,21 2,20.1 2,19V5A2,2 0 0,1 4,3H11M16.5,3H21.5A1.5,1.5 0 0,1 23,4.5V7.5A1.5,1.5 0 0,1 21.5,9H18L15,12V9L15,4.5A1.5,1.5 0 0,1 16.5,3Z";var q1="M16,11.78L20.24,4.45L21.97,5.45L16.74,14.5L10.23,10.75L5.46,19H22V21H2V3H4V17.54L9.5,8L16,11.78Z";var K1="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z";var D="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",j1="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var Q2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var z2="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z";var q2="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var K2="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var B1="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var j2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var J2="M6.5 20Q4.22 20 2.61 18.43 1 16.85 1 14.58 1 12.63 2.17 11.1 3.35 9.57 5.25 9.15 5.68 7.35 7.38 5.73 9.07 4.1 11 4.1 11.83 4.1 12.41 4.69 13 5.28 13 6.1V12.15L14.6 10.6L16 12L12 16L8 12L9.4 10.6L11 12.15V6.1Q9.1 6.45 8.05 7.94 7 9.43 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18H18.5Q19.55 18 20.27 17.27 21 16.55 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 9.8 16.45 8.76 15.9 7.73 15 7V4.68Q16.85 5.55 17.93 7.26 19 9 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 17.38 21.69 18.69 20.38 20 18.5 20M12 11.05Z";var X2="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z";var Y2="M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z";var C5="M17 3H5C3.89 3 3 3.9 3 5V19C3 20.1 3.89 21 5 21H19C20.1 21 21 20.1 21 19V7L17 3M19 19H5V5H16.17L19 7.83V19M12 12C10.34 12 9 13.34 9 15S10.34 18 12 18 15 16.66 15 15 13.66 12 12 12M6 6H15V10H6V6Z";var H5="M6,2C4.89,2 4,2.89 4,4V12C4,13.11 4.89,14 6,14H18C19.11,14 20,13.11 20,12V4C20,2.89 19.11,2 18,2H6M6,4H18V12H6V4M4,15C2.89,15 2,15.89 2,17V20C2,21.11 2.89,22 4,22H20C21.11,22 22,21.11 22,20V17C22,15.89 21.11,15 20,15H4M8,17H20V20H8V17M9,17.75V19.25H13V17.75H9M15,17.75V19.25H19V17.75H15Z";var V5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z";var L5="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z";var M5="M3,5H9V11H3V5M5,7V9H7V7H5M11,7H21V9H11V7M11,15H21V17H11V15M5,20L1.5,16.5L2.91,15.09L5,17.17L9.59,12.59L11,14L5,20Z";var r5="M7.03 4.95L3.5 8.5C.17 11.81 .17 17.19 3.5 20.5S12.19 23.83 15.5 20.5L21.5 14.5C22.5 13.53 22.5 11.94 21.5 10.96C21.4 10.84 21.27 10.73 21.13 10.64L21.5 10.25C22.5 9.28 22.5 7.69 21.5 6.71C21.36 6.55 21.17 6.41 21 6.3C21.38 5.38 21.21 4.28 20.46 3.53C19.59 2.66 18.24 2.57 17.26 3.25C17.16 3.1 17.05 2.96 16.92 2.83C15.95 1.86 14.36 1.86 13.38 2.83L10.87 5.34C10.78 5.2 10.67 5.07 10.55 4.95C9.58 4 8 4 7.03 4.95M8.44 6.37C8.64 6.17 8.95 6.17 9.15 6.37S9.35 6.88 9.15 7.08L5.97 10.26C7.14 11.43 7.14 13.33 5.97 14.5L7.38 15.91C8.83 14.46 9.2 12.34 8.5 10.55L14.8 4.25C15 4.05 15.31 4.05 15.5 4.25S15.71 4.76 15.5 4.96L10.91 9.56L12.32 10.97L18.33 4.96C18.53 4.76 18.84 4.76 19.04 4.96C19.24 5.16 19.24 5.47 19.04 5.67L13.03 11.68L14.44 13.09L19.39 8.14C19.59 7.94 19.9 7.94 20.1 8.14C20.3 8.34 20.3 8.65 20.1 8.85L14.44 14.5L15.85 15.92L19.39 12.38C19.59 12.18 19.9 12.18 20.1 12.38C20.3 12.58 20.3 12.89 20.1 13.09L14.1 19.1C11.56 21.64 7.45 21.64 4.91 19.1S2.37 12.45 4.91 9.91L8.44 6.37M23 17C23 20.31 20.31 23 17 23V21.5C19.5 21.5 21.5 19.5 21.5 17H23M1 7C1 3.69 3.69 1 7 1V2.5C4.5 2.5 2.5 4.5 2.5 7H1Z";var e5="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var J1="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3";var t5="M19 8C20.11 8 21 8.9 21 10V16.76C21.61 17.31 22 18.11 22 19C22 20.66 20.66 22 19 22C17.34 22 16 20.66 16 19C16 18.11 16.39 17.31 17 16.76V10C17 8.9 17.9 8 19 8M19 9C18.45 9 18 9.45 18 10V11H20V10C20 9.45 19.55 9 19 9M12 5.69L7 10.19V18H14.1L14 19L14.1 20H5V12H2L12 3L16.4 6.96C15.89 7.4 15.5 7.97 15.25 8.61L12 5.69Z";var c2="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var i5="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var o5="M12,6.5A2.5,2.5 0 0,1 14.5,9A2.5,2.5 0 0,1 12,11.5A2.5,2.5 0 0,1 9.5,9A2.5,2.5 0 0,1 12,6.5M12,2A7,7 0 0,1 19,9C19,14.25 12,22 12,22C12,22 5,14.25 5,9A7,7 0 0,1 12,2M12,4A5,5 0 0,0 7,9C7,10 7,12 12,18.71C17,12 17,10 17,9A5,5 0 0,0 12,4Z";var a5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var c1="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M10.47 14L7 10.5L8.4 9.09L10.47 11.17L15.6 6L17 7.41L10.47 14Z";var A5="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M17 11H15V9H17M13 11H11V9H13M9 11H7V9H9";var d5="M20,2A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H6L2,22V4C2,2.89 2.9,2 4,2H20M4,4V17.17L5.17,16H20V4H4M6,7H18V9H6V7M6,11H15V13H6V11Z";var n5="M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M7,13H17V11H7";var p5="M21 2C22.05 2 22.92 2.81 23 3.85L23 4V16C23 17.05 22.18 17.92 21.15 18L21 18H14V20H16V22H8V20H10V18H3C1.95 18 1.08 17.18 1 16.15L1 16V4C1 2.94 1.81 2.08 2.85 2L3 2H21M21 4H3V16H21V4M12 11C14.21 11 16 11.9 16 13V14H8V13C8 11.9 9.79 11 12 11M12 6C13.11 6 14 6.9 14 8S13.11 10 12 10 10 9.11 10 8 10.9 6 12 6Z";var m5="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z";var S1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var a1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var l5="M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z";var v5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var h1="M10.5 15.5C10.5 15.87 10.4 16.2 10.22 16.5C9.88 15.91 9.24 15.5 8.5 15.5S7.12 15.91 6.78 16.5C6.61 16.2 6.5 15.87 6.5 15.5C6.5 14.4 7.4 13.5 8.5 13.5S10.5 14.4 10.5 15.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16M15.5 13.5C14.4 13.5 13.5 14.4 13.5 15.5C13.5 15.87 13.61 16.2 13.78 16.5C14.12 15.91 14.76 15.5 15.5 15.5S16.88 15.91 17.22 16.5C17.4 16.2 17.5 15.87 17.5 15.5C17.5 14.4 16.61 13.5 15.5 13.5Z";var x5="M17.5 15.5C17.5 16.61 16.61 17.5 15.5 17.5S13.5 16.61 13.5 15.5 14.4 13.5 15.5 13.5 17.5 14.4 17.5 15.5M8.5 13.5C7.4 13.5 6.5 14.4 6.5 15.5S7.4 17.5 8.5 17.5 10.5 16.61 10.5 15.5 9.61 13.5 8.5 13.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16Z";var X1="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var K="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var s5="M13,19H14A1,1 0 0,1 15,20H22V22H15A1,1 0 0,1 14,23H10A1,1 0 0,1 9,22H2V20H9A1,1 0 0,1 10,19H11V17H4A1,1 0 0,1 3,16V12A1,1 0 0,1 4,11H20A1,1 0 0,1 21,12V16A1,1 0 0,1 20,17H13V19M4,3H20A1,1 0 0,1 21,4V8A1,1 0 0,1 20,9H4A1,1 0 0,1 3,8V4A1,1 0 0,1 4,3M9,7H10V5H9V7M9,15H10V13H9V15M5,5V7H7V5H5M5,13V15H7V13H5Z";var Z5="M12,12A3,3 0 0,0 9,15A3,3 0 0,0 12,18A3,3 0 0,0 15,15A3,3 0 0,0 12,12M12,20A5,5 0 0,1 7,15A5,5 0 0,1 12,10A5,5 0 0,1 17,15A5,5 0 0,1 12,20M12,4A2,2 0 0,1 14,6A2,2 0 0,1 12,8C10.89,8 10,7.1 10,6C10,4.89 10.89,4 12,4M17,2H7C5.89,2 5,2.89 5,4V20A2,2 0 0,0 7,22H17A2,2 0 0,0 19,20V4C19,2.89 18.1,2 17,2Z";var u5="M10 2L7.6 5.4C8.4 5.2 9.2 5 10 5S11.6 5.2 12.4 5.4L10 2M21 13.8V7C21 5.9 20.1 5 19 5S17 5.9 17 7V13.8C16.4 14.4 16 15.2 16 16C16 17.7 17.3 19 19 19S22 17.7 22 16C22 15.1 21.6 14.3 21 13.8M20 8H18V7C18 6.4 18.4 6 19 6S20 6.4 20 7V8M5.5 6.7L1.3 7L3.1 10.8C3.2 10 3.5 9.2 3.9 8.5C4.4 7.8 4.9 7.2 5.5 6.7M10 7C7.2 7 5 9.2 5 12S7.2 17 10 17 15 14.8 15 12 12.8 7 10 7M10 15C8.3 15 7 13.7 7 12S8.3 9 10 9 13 10.3 13 12 11.7 15 10 15M3.2 13.2L1.4 17L5.5 17.4C5 16.9 4.4 16.2 4 15.5C3.5 14.8 3.3 14 3.2 13.2M7.6 18.6L10 22L12.4 18.6C11.6 18.8 10.8 19 10 19C9.1 19 8.3 18.8 7.6 18.6Z";var c5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z";var S5="M9,3V4H4V6H5V19A2,2 0 0,0 7,21H17A2,2 0 0,0 19,19V6H20V4H15V3H9M7,6H17V19H7V6M9,8V17H11V8H9M13,8V17H15V8H13Z";var h5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var g5="M4 5V18H21V5H4M14 7V16H11V7H14M6 7H9V16H6V7M19 16H16V7H19V16Z";var Y1=globalThis,C2=Y1.ShadowRoot&&(Y1.ShadyCSS===void 0||Y1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,S2=Symbol(),O5=new WeakMap,P1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==S2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(C2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=O5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&O5.set(C,H))}return H}toString(){return this.cssText}},f5=M=>new P1(typeof M=="string"?M:M+"",void 0,S2),x=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new P1(C,M,S2)},k5=(M,H)=>{if(C2)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=Y1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},h2=C2?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return f5(C)})(M):M;var{is:x3,defineProperty:s3,getOwnPropertyDescriptor:Z3,getOwnPropertyNames:u3,getOwnPropertySymbols:c3,getPrototypeOf:S3}=Object,H2=globalThis,y5=H2.trustedTypes,h3=y5?y5.emptyScript:"",g3=H2.reactiveElementPolyfillSupport,T1=(M,H)=>M,F1={toAttribute(M,H){switch(H){case Boolean:M=M?h3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},V2=(M,H)=>!x3(M,H),b5={attribute:!0,type:String,converter:F1,reflect:!1,useDefault:!1,hasChanged:V2};Symbol.metadata??=Symbol("metadata"),H2.litPropertyMetadata??=new WeakMap;var j=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=b5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&s3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=Z3(this.prototype,H)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let t=L?.call(this);r?.call(this,e),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??b5}static _$Ei(){if(this.hasOwnProperty(T1("elementProperties")))return;let H=S3(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(T1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(T1("properties"))){let C=this.properties,V=[...u3(C),...c3(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(h2(L))}else H!==void 0&&C.push(h2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return k5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:F1).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:F1;this._$Em=L;let t=e.fromAttribute(C,r.type);this[L]=t??this._$Ej?.get(L)??t,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let e=this.constructor;if(L===!1&&(r=this[H]),V??=e.getPropertyOptions(H),!((V.hasChanged??V2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??C??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,t=this[L];e!==!0||this._$AL.has(L)||t===void 0||this.C(L,void 0,r,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};j.elementStyles=[],j.shadowRootOptions={mode:"open"},j[T1("elementProperties")]=new Map,j[T1("finalized")]=new Map,g3?.({ReactiveElement:j}),(H2.reactiveElementVersions??=[]).push("2.1.2");var O2=globalThis,w5=M=>M,L2=O2.trustedTypes,B5=L2?L2.createPolicy("lit-html",{createHTML:M=>M}):void 0,f2="$lit$",J=`lit$${Math.random().toFixed(9).slice(2)}$`,k2="?"+J,O3=`<${k2}>`,n1=document,$1=()=>n1.createComment(""),E1=M=>M===null||typeof M!="object"&&typeof M!="function",y2=Array.isArray,E5=M=>y2(M)||typeof M?.[Symbol.iterator]=="function",g2=`[ 	
\f\r]`,R1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,P5=/-->/g,T5=/>/g,A1=RegExp(`>|${g2}(?:([^\\s"'>=/]+)(${g2}*=${g2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),F5=/'/g,R5=/"/g,D5=/^(?:script|style|textarea|title)$/i,b2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),o=b2(1),X=b2(2),_5=b2(3),T=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),$5=new WeakMap,d1=n1.createTreeWalker(n1,129);function N5(M,H){if(!y2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return B5!==void 0?B5.createHTML(H):H}var W5=(M,H)=>{let C=M.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",e=R1;for(let t=0;t<C;t++){let i=M[t],A,d,n=-1,m=0;for(;m<i.length&&(e.lastIndex=m,d=e.exec(i),d!==null);)m=e.lastIndex,e===R1?d[1]==="!--"?e=P5:d[1]!==void 0?e=T5:d[2]!==void 0?(D5.test(d[2])&&(L=RegExp("</"+d[2],"g")),e=A1):d[3]!==void 0&&(e=A1):e===A1?d[0]===">"?(e=L??R1,n=-1):d[1]===void 0?n=-2:(n=e.lastIndex-d[2].length,A=d[1],e=d[3]===void 0?A1:d[3]==='"'?R5:F5):e===R5||e===F5?e=A1:e===P5||e===T5?e=R1:(e=A1,L=void 0);let v=e===A1&&M[t+1].startsWith("/>")?" ":"";r+=e===R1?i+O3:n>=0?(V.push(A),i.slice(0,n)+f2+i.slice(n)+J+v):i+J+(n===-2?t:v)}return[N5(M,r+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},D1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,e=0,t=H.length-1,i=this.parts,[A,d]=W5(H,C);if(this.el=M.createElement(A,V),d1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(L=d1.nextNode())!==null&&i.length<t;){if(L.nodeType===1){if(L.hasAttributes())for(let n of L.getAttributeNames())if(n.endsWith(f2)){let m=d[e++],v=L.getAttribute(n).split(J),l=/([.?@])?(.*)/.exec(m);i.push({type:1,index:r,name:l[2],strings:v,ctor:l[1]==="."?r2:l[1]==="?"?e2:l[1]==="@"?t2:m1}),L.removeAttribute(n)}else n.startsWith(J)&&(i.push({type:6,index:r}),L.removeAttribute(n));if(D5.test(L.tagName)){let n=L.textContent.split(J),m=n.length-1;if(m>0){L.textContent=L2?L2.emptyScript:"";for(let v=0;v<m;v++)L.append(n[v],$1()),d1.nextNode(),i.push({type:2,index:++r});L.append(n[m],$1())}}}else if(L.nodeType===8)if(L.data===k2)i.push({type:2,index:r});else{let n=-1;for(;(n=L.data.indexOf(J,n+1))!==-1;)i.push({type:7,index:r}),n+=J.length-1}r++}}static createElement(H,C){let V=n1.createElement("template");return V.innerHTML=H,V}};function p1(M,H,C=M,V){if(H===T)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=E1(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=p1(M,L._$AS(M,H.values),L,V)),H}var M2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??n1).importNode(C,!0);d1.currentNode=L;let r=d1.nextNode(),e=0,t=0,i=V[0];for(;i!==void 0;){if(e===i.index){let A;i.type===2?A=new g1(r,r.nextSibling,this,H):i.type===1?A=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(A=new i2(r,this,H)),this._$AV.push(A),i=V[++t]}e!==i?.index&&(r=d1.nextNode(),e++)}return d1.currentNode=n1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},g1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=p1(this,H,C),E1(H)?H===a||H==null||H===""?(this._$AH!==a&&this._$AR(),this._$AH=a):H!==this._$AH&&H!==T&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):E5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==a&&E1(this._$AH)?this._$AA.nextSibling.data=H:this.T(n1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=D1.createElement(N5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new M2(L,this),e=r.u(this.options);r.p(C),this.T(e),this._$AH=r}}_$AC(H){let C=$5.get(H.strings);return C===void 0&&$5.set(H.strings,C=new D1(H)),C}k(H){y2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new M(this.O($1()),this.O($1()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=w5(H).nextSibling;w5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},m1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=a}_$AI(H,C=this,V,L){let r=this.strings,e=!1;if(r===void 0)H=p1(this,H,C,0),e=!E1(H)||H!==this._$AH&&H!==T,e&&(this._$AH=H);else{let t=H,i,A;for(H=r[0],i=0;i<r.length-1;i++)A=p1(this,t[V+i],C,i),A===T&&(A=this._$AH[i]),e||=!E1(A)||A!==this._$AH[i],A===a?H=a:H!==a&&(H+=(A??"")+r[i+1]),this._$AH[i]=A}e&&!L&&this.j(H)}j(H){H===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},r2=class extends m1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===a?void 0:H}},e2=class extends m1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==a)}},t2=class extends m1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=p1(this,H,C,0)??a)===T)return;let V=this._$AH,L=H===a&&V!==a||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==a&&(V===a||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},i2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){p1(this,H)}},I5={M:f2,P:J,A:k2,C:1,L:W5,R:M2,D:E5,V:p1,I:g1,H:m1,N:e2,U:t2,B:r2,F:i2},f3=O2.litHtmlPolyfillSupport;f3?.(D1,g1),(O2.litHtmlVersions??=[]).push("3.3.3");var o2=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new g1(H.insertBefore($1(),r),r,void 0,C??{})}return L._$AI(M),L};var w2=globalThis,U=class extends j{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=o2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return T}};U._$litElement$=!0,U.finalized=!0,w2.litElementHydrateSupport?.({LitElement:U});var k3=w2.litElementPolyfillSupport;k3?.({LitElement:U});(w2.litElementVersions??=[]).push("4.2.2");var Z=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)};var y3={attribute:!0,type:String,converter:F1,reflect:!1,hasChanged:V2},b3=(M=y3,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(C.name,M),V==="accessor"){let{name:e}=C;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(e,i,M,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,M,t),t}}}if(V==="setter"){let{name:e}=C;return function(t){let i=this[e];H.call(this,t),this.requestUpdate(e,i,M,!0,t)}}throw Error("Unsupported decorator location: "+V)};function h(M){return(H,C)=>typeof C=="object"?b3(M,H,C):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,H,C)}function u(M){return h({...M,state:!0,attribute:!1})}var l1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C);function _1(M,H){return(C,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(H){let{get:e,set:t}=typeof V=="object"?C:L??(()=>{let i=Symbol();return{get(){return this[i]},set(A){this[i]=A}}})();return l1(C,V,{get(){let i=e.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return l1(C,V,{get(){return r(this)}})}}var _={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},G=M=>(...H)=>({_$litDirective$:M,values:H}),E=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}};var{I:w3}=I5,U5=M=>M;var B2=(M,H)=>H===void 0?M?._$litType$!==void 0:M?._$litType$===H,Q5=M=>M?._$litType$?.h!=null;var z5=M=>M.strings===void 0,G5=()=>document.createComment(""),Y=(M,H,C)=>{let V=M._$AA.parentNode,L=H===void 0?M._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(G5(),L),e=V.insertBefore(G5(),L);C=new w3(r,e,M,M.options)}else{let r=C._$AB.nextSibling,e=C._$AM,t=e!==M;if(t){let i;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(i=M._$AU)!==e._$AU&&C._$AP(i)}if(r!==L||t){let i=C._$AA;for(;i!==r;){let A=U5(i).nextSibling;U5(V).insertBefore(i,L),i=A}}}return C},M1=(M,H,C=M)=>(M._$AI(H,C),M),B3={},C1=(M,H=B3)=>M._$AH=H,N1=M=>M._$AH,a2=M=>{M._$AR(),M._$AA.remove()},q5=M=>{M._$AR()};var K5=M=>Q5(M)?M._$litType$.h:M.strings,j5=G(class extends E{constructor(M){super(M),this.et=new WeakMap}render(M){return[M]}update(M,[H]){let C=B2(this.it)?K5(this.it):null,V=B2(H)?K5(H):null;if(C!==null&&(V===null||C!==V)){let L=N1(M).pop(),r=this.et.get(C);if(r===void 0){let e=document.createDocumentFragment();r=o2(a,e),r.setConnected(!1),this.et.set(C,r)}C1(r,[L]),Y(r,void 0,L)}if(V!==null){if(C===null||C!==V){let L=this.et.get(V);if(L!==void 0){let r=N1(L).pop();q5(M),Y(M,void 0,r),C1(M,[r])}}this.it=H}else this.it=void 0;return this.render(H)}});var X5=Symbol.for(""),P3=M=>{if(M?.r===X5)return M?._$litStatic$};var r1=(M,...H)=>({_$litStatic$:H.reduce((C,V,L)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+M[L+1],M[0]),r:X5}),J5=new Map,P2=M=>(H,...C)=>{let V=C.length,L,r,e=[],t=[],i,A=0,d=!1;for(;A<V;){for(i=H[A];A<V&&(r=C[A],(L=P3(r))!==void 0);)i+=L+H[++A],d=!0;A!==V&&t.push(r),e.push(i),A++}if(A===V&&e.push(H[V]),d){let n=e.join("$$lit$$");(H=J5.get(n))===void 0&&(e.raw=e,J5.set(n,H=e)),C=t}return M(H,...C)},O1=P2(o),n7=P2(X),p7=P2(_5);function N(M,H,C){M.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function A2(M,H=!1){history[H?"replaceState":"pushState"](null,"",M),N(window,"location-changed",{replace:H})}var H1=M=>typeof M=="number"?M*1e3:Date.parse(M),d2=class{constructor(H,C){this.hass=H;this.language=C;this.skew=0;this.formats=new Map;this.relative=new Intl.RelativeTimeFormat(C,{numeric:"auto"})}set(H){this.skew=H*1e3-Date.now()}get now(){return(Date.now()+this.skew)/1e3}time(H,C=!1){let V=this.hass.locale.time_format,L=V==="12"?"h12":V==="24"?"h23":void 0,r=C?"2-digit":void 0;return this.format(H,{hour:"numeric",minute:"2-digit",second:r,hourCycle:L})}dateOf(H){return this.format(H,{dateStyle:"short"},"sv")}hourOf(H){return Number(this.format(H,{hour:"numeric",hourCycle:"h23"},"en"))}date(H){let C=H.slice(0,4)===this.dateOf(this.now).slice(0,4);return this.format(H,{year:C?void 0:"numeric",month:"short",day:"numeric",weekday:"short",timeZone:"UTC"})}inDays(H){let C=this.words(H,"day");return C.charAt(0).toUpperCase()+C.slice(1)}day(H){let C=this.dateOf(H),V=(Date.parse(C)-Date.parse(this.dateOf(this.now)))/864e5;return Math.abs(V)<=1?this.inDays(V):this.date(C)}when(H,C=!1){let V=this.time(H,C);return this.dateOf(H)===this.dateOf(this.now)?V:`${this.day(H)} ${V}`}words(H,C){let V=this.relative.format(H,C);return this.language==="ja"?V.replace(" ",""):V}format(H,C,V=this.language){let L=JSON.stringify([V,C]),r=this.formats.get(L);if(!r){let e=this.hass.config.time_zone;r=new Intl.DateTimeFormat(V,{timeZone:e,...C}),this.formats.set(L,r)}return r.format(H1(H))}};var n2={menu:"Sidebar",offline:"The connection to Home Assistant is lost. Reconnecting…",failed:"That did not work.",close:"Close",next:"Next",submit:"Submit",copy:"Copy",copied:"Copied",done:"Done",never:"Not yet",set_up:"Set up",count:"{count} waiting",more:"{count} more",since:"Since {time}",acknowledge:"Acknowledge",acknowledged:"Acknowledged","flow.more":"More fields, such as the map, are on the integration's page","tab.today":"Today","tab.board":"Board","tab.review":"Review","tab.history":"History","tab.recipients":"Recipients","tab.character":"Character","tab.setup":"Set up",garbage:"Garbage days","garbage.none":"No collections are set up yet","garbage.unknown":"Some dates are not known: {names}","garbage.put_out":"It's out","garbage.is_out":"Put out",faults:"Faults","faults.none":"Nothing is down","faults.open":"{count} open","faults.snooze":"Snooze 1 h","faults.snoozed":"Snoozed until {time}","faults.still_open":"The sensor still reports it, so it stays open, acknowledged.","faults.close":"Close",reminders:"Reminders","reminders.none":"Nothing is coming up","reminders.repeats":"Repeats","reminders.list":"Add or change reminders",heat:"Heat","heat.none":"No place or room is watched yet","heat.unknown":"No reading","heat.still_danger":"The danger warning stands until there is a new reading.","heat.temperature":"Temperature","heat.humidity":"Humidity","heat.peak_today":"Peak today {wbgt}","heat.peak_tomorrow":"tomorrow {wbgt}","heat.history":"Show the history","heat.forecast":"WBGT forecast","heat.chart":"WBGT today and tomorrow. The arrow keys read off each hour.","heat.ministry":"Japan's Ministry of the Environment","board.log":"Log","board.quiet":"Nothing has happened yet","board.heat_check":"Heat check","board.interval":"Every (minutes)","board.check_now":"Check now","board.checked":"Checked {name}","stage.fetch":"Fetch","stage.check":"Check","stage.word":"Word","stage.review":"Review","stage.send":"Send","stage.chart":"Chart","stage.learn":"Learn","stage.save":"Save","stage.wait":"Wait","doing.sending":"Sending","doing.held":"Held","doing.failing":"Retrying","doing.quiet":"Quiet hours","doing.absent":"Away","doing.heat_check":"Next heat check","doing.reminder":"Next reminder","history.search":"Search","history.kind":"Kind","history.all":"All","history.none":"Nothing has been said yet","history.no_match":"No notice matches","history.page":"Page {page}","history.newer":"Newer","history.older":"Older","history.untold":"Only recorded","history.nobody":"No recipient takes this kind at this level.","history.posted":"Recorded","history.expires":"Fresh until","history.original":"Original","history.attempts":"{count} attempts","history.send_again":"Send again","history.send_again_to":"Send again to {name}","history.sent_again":"Queued as a new notice","state.queued":"Waiting","state.sending":"Sending","state.delivered":"Delivered","state.digested":"In a digest","state.merged":"Merged","state.folded":"Folded","state.superseded":"Replaced","state.withdrawn":"Withdrawn","state.rejected":"Rejected","state.expired":"Expired","state.failed":"Failed","state.unknown":"Unknown","why.digested":"Told together with other alerts","why.merged":"Told in one line with its recovery","why.folded":"A repeat of what this recipient already has","why.superseded":"A later notice took its place","why.withdrawn":"No longer true when its turn came","why.rejected":"A person said no in review","why.expired":"It went stale before it could be delivered","why.unknown":"It may have arrived, so it was not repeated","reason.held":"Being worded or reviewed","untold.closed":"The fault was closed, and nobody was told.","untold.missed":"Its time passed while Home Assistant was down.","untold.unknown":"It fell due after the restored backup was made.","untold.failed":"The job failed.","recipients.add":"Add a recipient","recipients.built_in":"Built-in notifications","recipients.change":"Change {name}","recipients.queue":"Queue","recipients.last_success":"Last delivery","recipients.last_poll":"Last poll","recipients.quiet_until":"Quiet until","recipients.quota":"This month","recipients.used":"{used} of {limit}","recipients.remaining":"{remaining} left; the last {reserve} are for urgent notices","recipients.test":"Send a test","recipients.tested":"Test: {state}","recipients.robrick":"Robrick programs for a RoBoHoN","recipients.robrick_watch":"Keeps watch","recipients.robrick_ask":"When asked","recipients.show_address":"Show the page's address","condition.ready":"OK","condition.quiet":"Quiet","condition.absent":"Away","condition.failing":"Failing","setup.welcome":"Welcome to Companion","setup.welcome_hint":"Three steps, and it will tell your household when the garbage goes out.","setup.ready":"Companion is ready","setup.ready_hint":"Add more here at any time.","setup.town":"Pick your town","setup.town_hint":"Import its garbage calendar, or type the days as the town prints them.","setup.pick_town":"Pick a town","setup.type_rules":"Type the days","setup.recipient":"Add a recipient","setup.recipient_hint":"Until you do, notices appear in Home Assistant's notifications.","setup.automations":"Turn on reminders","setup.automations_hint":"Each is an ordinary automation, which you can edit later.","setup.heat":"Watch the heat (optional)","setup.heat_hint":"Warns before the heat turns dangerous, outdoors or in a room.","setup.turn_on":"Turn on","setup.choose":"Choose…","setup.on":"On","setup.edit":"Edit “{name}”","setup.unloaded":"The automation was saved, but Home Assistant did not load it. Check that configuration.yaml has the line “automation: !include automations.yaml”.","setup.all_settings":"All settings","setup.finish":"Go to Today","blueprint.garbage_reminder":"Garbage reminder","blueprint.garbage_reminder_hint":"On the evening before and the morning of a collection","blueprint.cool_room":"Cool a hot room","blueprint.cool_room_hint":"Starts an air conditioner when a room gets hot","setup.phone":"Phone","setup.no_phone":"Needs a phone with the Home Assistant app.","blueprint.review_on_phone":"Review on a phone","blueprint.review_on_phone_hint":"While review is on, asks on an administrator's phone","blueprint.ring_phone":"Ring a phone when it is urgent","blueprint.ring_phone_hint":"Sounds even in silent mode","blueprint.morning_greeting":"Morning greeting","blueprint.morning_greeting_hint":"Today's weather, heat, garbage and reminders. Sends the home's position to Open-Meteo for the forecast.","blueprint.idle_chat":"Idle chat","blueprint.idle_chat_hint":"A word after a long silence, when someone is there","review.none":"Nothing waits for review","review.scope_off":"Review is off, so notices go out at once.","review.scope_alerts":"Alerts and urgent notices wait here for up to {seconds} seconds.","review.scope_all":"Every notice waits here for up to {seconds} seconds.","review.change":"Change it in Companion's options","review.countdown":"Goes out by itself in {time}","review.facts":"The facts","review.line":"{name}'s line","review.for_all":"Use this line for every character","review.comment":"Why, for it to learn from (optional)","review.approve":"Approve","review.send_edit":"Send the edit","review.revert":"Revert","review.reject":"Reject","review.sent":"Approved","review.rejected":"Rejected. Nobody gets it.","review.overtaken":"That review ended before your edit was sent. The history shows what went out.","reviewed.approved":"Approved","reviewed.edited":"Edited by a person","reviewed.rejected":"Rejected","reviewed.unanswered":"Nobody answered","character.add":"Add a character","character.calls":"Model calls today: {calls} of {budget}","character.no_model":"No model is chosen, so plain lines go out and these files are not used.","character.soul_hint":"Name, first person, tone, and what never to say","character.skills":"Skills","character.skills_hint":"Notes on wording, by you or from lessons","character.new_skill":"New skill","character.file_name":"File name","character.text":"Text","character.save":"Save","character.saved":"Saved {file}","character.discard":"Discard changes","character.delete":"Delete","character.really_delete":"Delete {file}?","character.really_replace":"There is a {file} already. Replace it?","character.changed":"This file has changed since you began. Saving replaces that change.","character.try":"Try a line","character.try_hint":"With the files as saved. Nothing is sent.","character.message":"Message","character.example":"The washing will be done in 10 minutes.","character.try_it":"Try it","character.lessons":"Lessons","character.no_lessons":"It learns when you edit or reject a line in Review","character.was":"It wrote","character.edited":"You sent","character.comment":"Why","character.undo":"Undo","character.undone":"Undone","wording.used":"Worded by the model","wording.refused":"The guard refused the model's line ({reason}), so the plain one stood","wording.failed":"Not reworded ({reason})","refused.empty":"it was empty","refused.too_long":"too long","refused.missing_slot":"it left out a fact","refused.unknown_slot":"it made up a fact","refused.slot_order":"it reordered the facts","refused.number":"it added a number","refused.date":"it added a date","refused.link":"it added a link","refused.symbol":"it added symbols","refused.reversal":"it could reverse the meaning","refused.statement":"it added a claim of its own","refused.introduction":"it introduced itself","failed.no_model":"no model is chosen","failed.budget":"today's calls are used up","failed.timeout":"the model took too long","failed.key_rejected":"the API key was rejected","failed.tool_rounds":"too many tool rounds","failed.unavailable":"the model is unavailable","forwarded.fallback":"In place of a recipient that could not be reached","forwarded.unanswered":"Passed on because nobody acknowledged it"};var Y5={menu:"サイドバー",offline:"Home Assistant との接続が切れています。再接続しています…",failed:"うまくいきませんでした。",close:"閉じる",next:"次へ",submit:"送信",copy:"コピー",copied:"コピーしました",done:"完了",never:"まだありません",set_up:"設定する",count:"{count}件",more:"ほか{count}件",since:"{time} から",acknowledge:"了解",acknowledged:"確認済み","flow.more":"地図など、ほかの項目は統合のページで設定できます","tab.today":"今日","tab.board":"ボード","tab.review":"確認","tab.history":"履歴","tab.recipients":"届け先","tab.character":"キャラ","tab.setup":"セットアップ",garbage:"ゴミの日","garbage.none":"まだ登録されていません","garbage.unknown":"日程がわからない日があります: {names}","garbage.put_out":"出した","garbage.is_out":"出しました",faults:"障害","faults.none":"止まっているものはありません","faults.open":"{count}件が続いています","faults.snooze":"1時間後に","faults.snoozed":"{time} まで保留","faults.still_open":"センサーがまだ検知しているため、確認済みにして残しました。","faults.close":"解決済みにする",reminders:"リマインダー","reminders.none":"予定はありません","reminders.repeats":"くり返し","reminders.list":"リマインダーを追加・変更",heat:"暑さ","heat.none":"見守る場所や部屋がまだありません","heat.unknown":"データなし","heat.still_danger":"新しいデータが届くまで、危険の警告は続いています。","heat.temperature":"気温","heat.humidity":"湿度","heat.peak_today":"今日の最高 {wbgt}","heat.peak_tomorrow":"明日 {wbgt}","heat.history":"これまでの推移","heat.forecast":"暑さ指数の予報","heat.chart":"今日と明日の暑さ指数。矢印キーで1時間ごとの値を読めます。","heat.ministry":"環境省熱中症予防情報サイト","board.log":"ログ","board.quiet":"まだ何もしていません","board.heat_check":"暑さのチェック","board.interval":"間隔（分）","board.check_now":"今すぐチェック","board.checked":"{name} をチェックしました","stage.fetch":"取得","stage.check":"判定","stage.word":"文章づくり","stage.review":"確認","stage.send":"送信","stage.chart":"グラフ","stage.learn":"学習","stage.save":"記録","stage.wait":"待機","doing.sending":"送信中","doing.held":"保留中","doing.failing":"再試行中","doing.quiet":"お休み中","doing.absent":"不在","doing.heat_check":"次の暑さチェック","doing.reminder":"次のリマインダー","history.search":"検索","history.kind":"種類","history.all":"すべて","history.none":"お知らせはまだありません","history.no_match":"あてはまるお知らせはありません","history.page":"{page}ページ目","history.newer":"新しいお知らせ","history.older":"古いお知らせ","history.untold":"記録のみ","history.nobody":"この種類とレベルを受け取る届け先がありません。","history.posted":"記録","history.expires":"期限","history.original":"元の文","history.attempts":"{count}回試行","history.send_again":"もう一度送る","history.send_again_to":"{name} にもう一度送る","history.sent_again":"新しいお知らせとして受け付けました","state.queued":"送信待ち","state.sending":"送信中","state.delivered":"届きました","state.digested":"まとめて送信","state.merged":"復旧と統合","state.folded":"重複のため省略","state.superseded":"更新済み","state.withdrawn":"取り下げ","state.rejected":"却下","state.expired":"期限切れ","state.failed":"失敗","state.unknown":"不明","why.digested":"ほかのアラートとまとめて伝えました","why.merged":"復旧のお知らせと一緒に伝えます","why.folded":"すでに伝えた内容のくり返しです","why.superseded":"新しいお知らせに置き換わりました","why.withdrawn":"送る前に必要がなくなりました","why.rejected":"送る前の確認で却下されました","why.expired":"届けられないまま期限を過ぎました","why.unknown":"届いた可能性があるため、再送していません","reason.held":"文章づくりか確認を待っています","untold.closed":"障害を解決済みにしました。誰にも伝えていません。","untold.missed":"Home Assistant の停止中に時刻を過ぎました。","untold.unknown":"復元したバックアップより後の予定でした。","untold.failed":"ジョブが失敗しました。","recipients.add":"届け先を追加","recipients.built_in":"内蔵の通知","recipients.change":"{name} の設定を変更","recipients.queue":"送信待ち","recipients.last_success":"最後に届いた","recipients.last_poll":"最後の受信確認","recipients.quiet_until":"再開","recipients.quota":"今月の送信数","recipients.used":"{used} / {limit}通","recipients.remaining":"残り{remaining}通（最後の{reserve}通は緊急用）","recipients.test":"テスト送信","recipients.tested":"テスト: {state}","recipients.robrick":"ロボホン用のロブリックのプログラム","recipients.robrick_watch":"見張り版","recipients.robrick_ask":"呼びかけ版","recipients.show_address":"ページのアドレスを表示","condition.ready":"正常","condition.quiet":"お休み中","condition.absent":"不在","condition.failing":"エラー","setup.welcome":"Companion へようこそ","setup.welcome_hint":"3つの手順で、ゴミの日を家族に知らせてくれるようになります。","setup.ready":"準備ができました","setup.ready_hint":"ここからいつでも追加できます。","setup.town":"お住まいの地域を選ぶ","setup.town_hint":"自治体のゴミカレンダーを取り込むか、収集日をそのまま入力します。","setup.pick_town":"地域を選ぶ","setup.type_rules":"収集日を入力する","setup.recipient":"届け先を追加する","setup.recipient_hint":"追加するまでは、Home Assistant の通知に届きます。","setup.automations":"お知らせをオンにする","setup.automations_hint":"ふつうのオートメーションとして作られ、あとから編集できます。","setup.heat":"暑さを見守る（任意）","setup.heat_hint":"屋外や部屋が危険な暑さになる前に知らせます。","setup.turn_on":"オンにする","setup.choose":"機器を選ぶ","setup.on":"オン","setup.edit":"「{name}」を編集","setup.unloaded":"オートメーションは保存されましたが、読み込まれませんでした。configuration.yaml に「automation: !include automations.yaml」の行があるか確認してください。","setup.all_settings":"すべての設定","setup.finish":"「今日」を見る","blueprint.garbage_reminder":"ゴミの日のお知らせ","blueprint.garbage_reminder_hint":"収集の前の晩と当日の朝に知らせます","blueprint.cool_room":"暑くなったらエアコンをつける","blueprint.cool_room_hint":"部屋が暑くなったら冷房をつけます","setup.phone":"スマートフォン","setup.no_phone":"Home Assistant アプリを入れたスマートフォンが必要です。","blueprint.review_on_phone":"スマホで確認","blueprint.review_on_phone_hint":"「送る前の確認」がオンのとき、管理者のスマホに出します","blueprint.ring_phone":"緊急のときスマホを鳴らす","blueprint.ring_phone_hint":"マナーモードでも鳴らします","blueprint.morning_greeting":"朝のあいさつ","blueprint.morning_greeting_hint":"今日の天気、暑さ、ゴミ、リマインダーを伝えます。予報のため、家の位置を Open-Meteo に送ります。","blueprint.idle_chat":"雑談","blueprint.idle_chat_hint":"しばらく会話がないとき、だれかがいれば話しかけます","review.none":"確認待ちのお知らせはありません","review.scope_off":"「送る前の確認」はオフです。お知らせはすぐに送られます。","review.scope_alerts":"注意と緊急のお知らせは、ここで最長{seconds}秒待ってから送られます。","review.scope_all":"すべてのお知らせは、ここで最長{seconds}秒待ってから送られます。","review.change":"Companion の設定で変更する","review.countdown":"あと {time} で自動的に送ります","review.facts":"元の内容","review.line":"{name}のセリフ","review.for_all":"すべてのキャラクターでこのセリフを使う","review.comment":"直した理由・却下の理由（任意。学習に使います）","review.approve":"承認して送る","review.send_edit":"直して送る","review.revert":"元に戻す","review.reject":"却下","review.sent":"承認しました","review.rejected":"却下しました。誰にも送りません。","review.overtaken":"編集を送る前に確認が終わりました。送られた内容は履歴で確認できます。","reviewed.approved":"承認","reviewed.edited":"直して送信","reviewed.rejected":"却下","reviewed.unanswered":"応答なし","character.add":"キャラクターを追加","character.calls":"今日のモデル呼び出し: {calls} / {budget}回","character.no_model":"モデルが未設定のため、お知らせは言い換えずに送られ、これらのファイルは使われません。","character.soul_hint":"名前、一人称、口調、言ってはいけないこと","character.skills":"スキル","character.skills_hint":"言い方のメモ。学習でも増えます","character.new_skill":"スキルを追加","character.file_name":"ファイル名","character.text":"内容","character.save":"保存","character.saved":"{file} を保存しました","character.discard":"変更を取り消す","character.delete":"削除","character.really_delete":"{file} を削除しますか？","character.really_replace":"{file} はすでにあります。置き換えますか？","character.changed":"編集を始めたあとに、このファイルが変更されました。保存するとその変更は上書きされます。","character.try":"セリフを試す","character.try_hint":"保存した内容で試します。誰にも送りません。","character.message":"伝えたいこと","character.example":"洗濯があと10分で終わります。","character.try_it":"試す","character.lessons":"学習したこと","character.no_lessons":"「確認」でセリフを直したり却下したりすると学習します","character.was":"元のセリフ","character.edited":"直したセリフ","character.comment":"理由","character.undo":"取り消す","character.undone":"取り消し済み","wording.used":"モデルが言い換えました","wording.refused":"モデルの文はガードが止めたため（{reason}）、元の文を使いました","wording.failed":"言い換えていません（{reason}）","refused.empty":"空でした","refused.too_long":"長すぎます","refused.missing_slot":"事実が抜けています","refused.unknown_slot":"存在しない項目があります","refused.slot_order":"事実の順番が違います","refused.number":"数字を足しています","refused.date":"日付や曜日を足しています","refused.link":"リンクを足しています","refused.symbol":"記号を足しています","refused.reversal":"意味が逆になるおそれがあります","refused.statement":"元にない内容を足しています","refused.introduction":"自己紹介をしています","failed.no_model":"モデルが未設定です","failed.budget":"今日の上限に達しました","failed.timeout":"時間切れです","failed.key_rejected":"API キーが拒否されました","failed.tool_rounds":"ツールの呼び出しが多すぎます","failed.unavailable":"モデルを利用できません","forwarded.fallback":"届かなかった届け先の代わりに送りました","forwarded.unanswered":"誰も応答しなかったため転送しました"};var P="companion",e1=`/config/integrations/integration/${P}`,T3=["config_subentries","entity","exceptions","selector"],C3=(M,H)=>M.replace(/\{(\w+)\}/g,(C,V)=>`${H[V]??C}`),p2=class{constructor(H){this.hass=H;this.entryId="";this.translations={};this.t=(H,C={})=>C3((this.language==="ja"?Y5:n2)[H]??n2[H],C);this.language=H.language.startsWith("ja")?"ja":"en",this.clock=new d2(H,this.language)}async load(){let H=await Promise.all(T3.map(C=>this.hass.callWS({type:"frontend/get_translations",language:this.language,category:C,integration:[P]})));this.translations=Object.assign({},...H.map(C=>C.resources))}named(H,C){let V=`${H}.${C}`;return V in n2?this.t(V):C}translated(H,C={}){return C3(this.translations[`component.${P}.${H}`]??"",C)}option(H,C){return this.translated(`selector.${H}.options.${C}`)||C}explain(H){if(!this.hass.connection.connected)return this.t("offline");let C=H,V=`exceptions.${C.translation_key}.message`;return this.translated(V,C.translation_placeholders??{})||C.body?.message||C.message||this.t("failed")}command(H,C={}){return this.hass.callWS({type:`${P}/${H}`,...C})}async ask(H,C){let V={domain:P,service:H,service_data:C,return_response:!0};return(await this.hass.callWS({type:"call_service",...V})).response}action(H,C,V=P){return this.hass.callWS({type:"call_service",domain:V,service:H,service_data:C})}};var F3=2e3,f=class{constructor(H,C,V=()=>({})){this.host=H;this.view=C;this.fields=V;this.current=!1;this.subscribe=async()=>{this.end();let H=this.attempt={};try{let C=await this.connection.subscribeMessage(V=>H===this.attempt&&this.take(V),{type:`${P}/view/${this.view}`,...this.fields()},{resubscribe:!1});H.end=()=>{C().catch(()=>{})},H!==this.attempt&&H.end()}catch{if(H!==this.attempt||!this.connection?.connected)return;this.retry=setTimeout(this.subscribe,F3),this.error={translation_key:"panel_not_running"},this.host.requestUpdate()}};this.forget=()=>{this.attempt=void 0};H.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let H=JSON.stringify(this.fields());!this.host.home||!this.host.isConnected||H===this.asked||(this.asked=H,this.current=!1,this.connection||(this.connection=this.host.home.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.connection.addEventListener("disconnected",this.forget)),this.subscribe())}hostDisconnected(){this.end(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.forget),this.connection=this.asked=void 0}end(){clearTimeout(this.retry),this.attempt?.end?.(),this.attempt=void 0}take(H){this.host.home?.clock.set(H.now),this.data=H.data??this.data,this.error=H.error,this.current=!0,this.host.requestUpdate()}};var R={garbage:S5,heat:u5,alert:s5,reminder:N2,greeting:r5,idle:K1,report:L5,message:d5},f1={info:"info",alert:"warning",urgent:"error"},R3={neutral:c2,info:c2,success:Q2,warning:W2,error:w1},y=M=>o`<svg class="icon-svg" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${M} />
  </svg>`,g=(M,H="info")=>o`<span class="disc ${H}">${y(M)}</span>`,w=(M,H,C)=>o`<span class="chip ${M}"
    >${C?y(C):a}<span>${H}</span></span
  >`,O=(M,H)=>o`<div class="alert ${M}" role=${M==="error"?"alert":"status"}>
    ${y(R3[M])}
    <div class="grow">${H}</div>
  </div>`,k=(M,H,C,V=a)=>o`<header>
    ${M}
    <div class="grow">
      <h2>${H}</h2>
      ${C?o`<p class="secondary small">${C}</p>`:a}
    </div>
    ${V}
  </header>`,m2=(M,H,C=a)=>o`<div class="empty">
    ${M}
    <h2>${H}</h2>
    <p class="secondary">${C}</p>
  </div>`,b=(M,H)=>H?o`<dt>${M}</dt>
        <dd>${H}</dd>`:a,B=(...M)=>M.filter(Boolean).join(" · "),$=M=>M.target.value;var l2=G(class extends E{constructor(){super(...arguments),this.key=a}render(M,H){return this.key=M,H}update(M,[H,C]){return H!==this.key&&(C1(M),this.key=H),C}});var $3=x`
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
`,E3=x`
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
`,D3=x`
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
`,_3=x`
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
`,c=[$3,E3,D3,_3];var s=class extends U{constructor(){super(...arguments);this.working=new Set}toast(C,V=!1){let L=document.querySelector("home-assistant")??this;N(L,"hass-notification",{message:C,...V&&{duration:1e4}})}async attempt(C,V){if(!this.working.has(C)){this.working.add(C),this.requestUpdate();try{let L=await V();typeof L=="string"&&this.toast(L)}catch(L){this.toast(this.home.explain(L),!0)}finally{this.working.delete(C),this.requestUpdate()}}}button({label:C,run:V,key:L=C,look:r="plain",...e}){let t=({detail:i})=>(i<2||e.repeats)&&this.attempt(L,V);return o`<button
      type="button"
      class="button ${r}"
      title=${r==="icon"?C:a}
      aria-label=${r==="icon"?C:a}
      aria-busy=${this.working.has(L)}
      ?disabled=${e.disabled}
      @click=${t}
    >
      ${e.icon?y(e.icon):a}${r==="icon"?a:C}
    </button>`}showing(C,V){return o`
      ${C.error?O("warning",this.home.explain(C.error)):a}
      <div class=${C.error?"stale":""} aria-busy=${!C.current}>
        ${C.data?V(C.data):a}
      </div>
    `}};s.styles=c,p([h({attribute:!1})],s.prototype,"home",2);var N3=/\\([!-/:-@[-`{-~])|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|\[([^\]]+)\]\(((?:https?:\/\/|\/(?![/\\]))[^\s)]*)\)/g;function T2(M){let H=[],C=0;for(let V of M.matchAll(N3)){let[L,r,e,t,i,A]=V;H.push(M.slice(C,V.index)),C=V.index+L.length,r?H.push(r):e?H.push(o`<code>${e}</code>`):t?H.push(o`<strong>${T2(t)}</strong>`):H.push(o`<a href=${A} target="_blank" rel="noreferrer">${i}</a>`)}return[...H,M.slice(C)]}function v1(M){return M.split(/^```.*\n([^]*?)\n```$/m).flatMap((H,C)=>C%2?o`<pre class="well">${H}</pre>`:W3(H))}function W3(M){return M.split(/\n{2,}|\n(?=- |\d+\. )/).map(H=>H.trim()).filter(Boolean).map(H=>H.startsWith("- ")?o`<p class="text item">${T2(H.slice(2))}</p>`:o`<p class="text">${T2(H)}</p>`)}var I3=["text","number","time","boolean","file","entity","select"],F2=({selector:M={}})=>I3.some(H=>H in M),V3=M=>M.description?.suggested_value??M.default,L3=({select:M,entity:H})=>(M??H)?.multiple,R2=M=>M.some(H=>H.schema?R2(H.schema):!F2(H));function $2(M,H,C,V={}){return H.map(L=>{let{name:r,schema:e}=L;if(e){let t=i=>C(`sections.${r}.${i}`);return o`<details>
        <summary>${t("name")}</summary>
        <div class="stack">${$2(M,e,t)}</div>
      </details>`}return F2(L)?o`<div>
      ${U3(M,L,C(`data.${r}`)||r)}
      ${V[r]?o`<div class="hint wrong" role="alert">${v1(V[r])}</div>`:a}
      <div class="hint secondary">${v1(C(`data_description.${r}`))}</div>
    </div>`:a})}function U3(M,H,C){let{name:V,selector:L={}}=H,r=V3(H);if(L.boolean)return H3(V,{value:"on",label:C},r===!0);if(L3(L)){let e=r??[];return o`<fieldset>
      <legend class="secondary small">${C}</legend>
      ${M3(M,L).map(t=>H3(V,t,e.includes(t.value)))}
    </fieldset>`}return o`<label class="field">
    <span>${C}${H.required?"*":""}</span>
    ${G3(M,H,`${r??""}`)}
  </label>`}var H3=(M,{value:H,label:C},V)=>o`<label class="check">
    <input type="checkbox" name=${M} value=${H} ?checked=${V} />${C}
  </label>`;function G3(M,{name:H,required:C,selector:V={}},L){let{text:r,number:e,time:t,file:i,select:A,entity:d}=V;if(r?.multiline)return o`<textarea
      name=${H}
      rows="3"
      ?required=${C}
      .value=${L}
    ></textarea>`;let n=A||d?M3(M,V):[];if(d||A&&!A.custom_value){let l=n.some(S=>S.value===L);return o`<select name=${H} ?required=${C}>
      ${C&&L?a:o`<option value=""></option>`}
      ${l||!L?a:o`<option selected>${L}</option>`}
      ${n.map(S=>o`<option value=${S.value} ?selected=${S.value===L}>
            ${S.label}
          </option>`)}
    </select>`}let m=r?.type==="password";return o`<input
      name=${H}
      type=${i?"file":e?"number":t?"time":m?"password":"text"}
      value=${i?a:L}
      ?required=${C}
      autocomplete=${m?"new-password":"off"}
      autocapitalize="off"
      step=${e?"any":a}
      min=${e?.min??a}
      max=${e?.max??a}
      accept=${i?.accept??a}
      list=${A?`${H}-choices`:a}
    /><datalist id="${H}-choices">
      ${n.map(l=>o`<option value=${l.value}>${l.label}</option>`)}
    </datalist>`}function M3(M,{select:H,entity:C}){if(H){let e=H.translation_key;return H.options.map(t=>typeof t=="string"?{value:t,label:e?M.option(e,t):t}:t)}let{states:V,entities:L}=M.hass,r=(e,t="")=>e===void 0||[e].flat().includes(t);return Object.values(V).filter(({entity_id:e,attributes:t})=>!C.exclude_entities?.includes(e)&&(C.filter??[C]).some(i=>r(i.domain,e.split(".")[0])&&r(i.device_class,t.device_class)&&r(i.integration,L[e]?.platform))).map(({entity_id:e,attributes:t})=>({value:e,label:t.friendly_name??e})).sort((e,t)=>e.label.localeCompare(t.label,M.language))}async function E2(M,H,C){let V={};for(let L of H)V[L.name]=L.schema?await E2(M,L.schema,C):await Q3(M,L,C);return V}async function Q3(M,H,C){let{name:V,selector:L={}}=H,r=C.get(V);if(!F2(H))return V3(H);if(L.boolean)return r!==null;if(L3(L))return C.getAll(V);if(r instanceof File)return z3(M,r);if(r)return L.number?Number(r):r}async function z3(M,H){let C=new FormData;C.append("file",H);let V=await M.hass.fetchWithAuth("/api/file_upload",{method:"POST",body:C});if(!V.ok)throw new Error(`${H.name}: ${V.statusText}`);return(await V.json()).file_id}var D2="config/config_entries/subentries/flow",t1=(M,H)=>N(M,"add-subentry",H),W1=(M,H)=>o`<div class="line" style="gap: var(--ha-space-2)">
    ${H.map(C=>o`<button
          class="button tonal"
          @click=${V=>t1(V.target,{type:C})}
        >
          ${y(a1)}${M.translated(`config_subentries.${C}.entry_type`)}
        </button>`)}
  </div>`,Q=class extends s{constructor(){super(...arguments);this.failure="";this.busy=!1}async open(C){this.request=C,this.step=void 0,this.dialog.showModal();let V=[this.home.entryId,C.type];await this.advance(D2,()=>({handler:V,subentry_id:C.subentry}))}async advance(C,V){let{request:L,home:r}=this;this.failure="",this.busy=!0;try{let e=await r.hass.callApi("POST",C,await V());if(L!==this.request)return this.abandon(e);this.step=e,e.type!=="form"&&!this.ending(e)&&this.dialog.close()}catch(e){let t=e.body?.errors;this.failure=t?Object.entries(t).flat().join(": "):r.explain(e)}finally{this.busy=!1}await this.updateComplete,this.dialog.querySelector("[role=alert]")?.scrollIntoView({block:"nearest"}),!(this.step?.errors&&Object.keys(this.step.errors).length)&&this.dialog.querySelector(".body [name], [type=submit]")?.focus()}submit(C){C.preventDefault();let{step:V}=this;if(this.busy)return;if(V?.type!=="form")return this.dialog.close();let L=new FormData(C.target);this.advance(`${D2}/${V.flow_id}`,()=>E2(this.home,V.data_schema??[],L))}closed(){this.step&&this.abandon(this.step),this.request=this.step=void 0}abandon({type:C,flow_id:V}){C==="form"&&this.home.hass.callApi("DELETE",`${D2}/${V}`).catch(()=>{})}word(C){let V=this.step?.description_placeholders??{};return this.home.translated(`config_subentries.${this.request?.type}.${C}`,V)}ending({type:C,reason:V,description:L}){return C==="create_entry"?this.word(`create_entry.${L??"default"}`):this.word(`abort.${V}`)||V}render(){let{step:C,request:V}=this,{t:L}=this.home,r=C?.type==="form",e=r&&this.word(`step.${C.step_id}.title`)||this.word(`initiate_flow.${V?.subentry?"reconfigure":"user"}`),t=r?C.last_step===!1?"next":"submit":"close";return o`<dialog aria-labelledby="title" @close=${this.closed}>
      <form @submit=${this.submit}>
        <header>
          ${this.button({label:L("close"),look:"icon",icon:j2,run:()=>this.dialog.close()})}
          <h2 id="title">${e}</h2>
        </header>
        <div class="body stack">
          ${this.failure?O("error",this.failure):a}
          ${C?r?this.form(C):o`<div class="prose">${v1(this.ending(C))}</div>`:a}
        </div>
        <footer>
          <button type="submit" class="button filled" aria-busy=${this.busy}>
            ${L(t)}
          </button>
        </footer>
      </form>
    </dialog>`}form({flow_id:C,step_id:V,data_schema:L=[],errors:r}){let e=A=>this.word(`step.${V}.${A}`),t=Object.fromEntries(Object.entries(r??{}).map(([A,d])=>[A,this.word(`error.${d}`)||d])),i=e("description");return o`
      ${i?o`<div class="prose">${v1(i)}</div>`:a}
      ${t.base?O("error",v1(t.base)):a}
      ${l2(`${C} ${V}`,$2(this.home,L,e,t))}
      ${R2(L)?o`<a class="small" href=${e1}>${this.home.t("flow.more")}</a>`:a}
    `}};Q.styles=[c,x`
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
    `],p([u()],Q.prototype,"request",2),p([u()],Q.prototype,"step",2),p([u()],Q.prototype,"failure",2),p([u()],Q.prototype,"busy",2),p([_1("dialog")],Q.prototype,"dialog",2),Q=p([Z("companion-flow")],Q);var r3={fetch:J2,check:i5,word:S1,review:c1,send:K,chart:q1,learn:X1,save:C5,wait:c5},I1=class extends s{constructor(){super(...arguments);this.board=new f(this,"board")}render(){let{t:C}=this.home;return this.showing(this.board,({columns:V,log:L,places:r,intervals:e})=>o`
        <div class="stack">
          ${r.map(t=>this.place(t,e))}
          <div class="kanban">${V.map(t=>this.column(t))}</div>
          <section class="card">
            ${k(a,C("board.log"),L.length?null:C("board.quiet"))}
            <ol>
              ${L.map(t=>this.entry(t))}
            </ol>
          </section>
        </div>
      `)}place({id:C,name:V,interval:L},{min:r,max:e}){let{t}=this.home,i=({target:A})=>{let d=A,n={place:C,minutes:Number(d.value)};this.attempt(`${C} ${d.value}`,()=>this.home.command("set_heat_interval",n).catch(m=>{throw d.value=`${L}`,m}))};return o`<section class="card place">
      ${k(g(R.heat),V,t("board.heat_check"))}
      <label class="field">
        <span>${t("board.interval")}</span>
        <input
          type="number"
          min=${r}
          max=${e}
          .value=${`${L}`}
          @change=${i}
        />
      </label>
      ${this.button({label:t("board.check_now"),key:C,look:"tonal",icon:l5,run:async()=>(await this.home.command("check_heat",{place:C}),t("board.checked",{name:V}))})}
    </section>`}column({stage:C,active:V,cards:L}){let{clock:r}=this.home;return o`<section class="column ${C} ${V?"busy":""}">
      <h2>
        ${y(r3[C])}<span class="grow"
          >${this.home.t(`stage.${C}`)}</span
        >
        ${V?o`<span class="chip info">${V}</span>`:a}
      </h2>
      <ul>
        ${L.map(e=>o`<li class="card ${e.done?"done":""}">
              <p class="clamp">${e.text}</p>
              <p class="secondary small note">
                ${B(e.at!==null&&r.when(e.at),this.note(e))}
              </p>
            </li>`)}
      </ul>
    </section>`}note({note:C,recipient:V,count:L,done:r}){return B(C&&this.home.named(r?"state":"doing",C),V,L!==null&&this.home.t("count",{count:L}))}entry(C){return o`<li class="entry">
      <time class="secondary small">${this.home.clock.when(C.at,!0)}</time>
      <span class="stage secondary small">
        ${y(r3[C.stage])}${this.home.t(`stage.${C.stage}`)}
      </span>
      <span class="what">${C.text}</span>
      <span class="note secondary small">${this.note(C)}</span>
    </li>`}};I1.styles=[c,x`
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
    `],I1=p([Z("companion-board")],I1);var e3=(M,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(M[L],L);return V},z=G(class extends E{constructor(M){if(super(M),M.type!==_.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],e=0;for(let t of M)L[e]=V?V(t,e):e,r[e]=C(t,e),e++;return{values:r,keys:L}}render(M,H,C){return this.dt(M,H,C).values}update(M,[H,C,V]){let L=N1(M),{values:r,keys:e}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=e,r;let t=this.ut??=[],i=[],A,d,n=0,m=L.length-1,v=0,l=r.length-1;for(;n<=m&&v<=l;)if(L[n]===null)n++;else if(L[m]===null)m--;else if(t[n]===e[v])i[v]=M1(L[n],r[v]),n++,v++;else if(t[m]===e[l])i[l]=M1(L[m],r[l]),m--,l--;else if(t[n]===e[l])i[l]=M1(L[n],r[l]),Y(M,i[l+1],L[n]),n++,l--;else if(t[m]===e[v])i[v]=M1(L[m],r[v]),Y(M,L[n],L[m]),m--,v++;else if(A===void 0&&(A=e3(e,v,l),d=e3(t,n,m)),A.has(t[n]))if(A.has(t[m])){let S=d.get(e[v]),F=S!==void 0?L[S]:null;if(F===null){let b1=Y(M,L[n]);M1(b1,r[v]),i[v]=b1}else i[v]=M1(F,r[v]),Y(M,L[n],F),L[S]=null;v++}else a2(L[m]),m--;else a2(L[n]),n++;for(;v<=l;){let S=Y(M,i[l+1]);M1(S,r[v]),i[v++]=S}for(;n<=m;){let S=L[n++];S!==null&&a2(S)}return this.ut=e,C1(M,i),T}});var q3={queued:["info",B1],sending:["info",B1],delivered:["success",D],digested:["success",D],expired:["warning",w1],unknown:["warning",e5],failed:["error",w1]};function k1(M,H){let[C,V]=q3[M]??["neutral",n5];return w(C,H,V)}var v2=(M,{outcome:H,reason:C})=>M.t(`wording.${H}`,{reason:C&&M.named(H,C)});var x2=G(class extends E{constructor(M){if(super(M),M.type!==_.PROPERTY&&M.type!==_.ATTRIBUTE&&M.type!==_.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!z5(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[H]){if(H===T||H===a)return H;let C=M.element,V=M.name;if(M.type===_.PROPERTY){if(H===C[V])return T}else if(M.type===_.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return T}else if(M.type===_.ATTRIBUTE&&C.getAttribute(V)===H+"")return T;return C1(M),H}});var i1=new Map,t3=M=>M.normalize("NFKC").trim().toLowerCase().replace(/\.md$/,""),W=class extends s{constructor(){super(...arguments);this.soul=!1;this.name=""}get key(){return`${this.character}/${this.file}`}keep(C){i1.set(this.key,{base:this.saved,...i1.get(this.key),text:C}),this.requestUpdate()}discard(){i1.delete(this.key),this.requestUpdate(),this.file||N(this,"finished")}willUpdate(){i1.get(this.key)?.text===this.saved&&i1.delete(this.key)}render(){let{t:C}=this.home,{file:V}=this,L=i1.get(this.key),r=o`<label class="field">
      <span>${C("character.file_name")}</span>
      <input @input=${t=>this.name=$(t)} />
    </label>`,e=this.button({label:C("character.delete"),look:"danger",run:()=>confirm(C("character.really_delete",{file:V}))&&this.write(V,"").then(()=>this.discard())});return o`<div class="content stack tight">
      ${L&&![L.base,L.written].includes(this.saved)?O("warning",C("character.changed")):a}
      ${V?a:r}
      <label class="field">
        <span class="unseen">${V||C("character.text")}</span>
        <textarea
          rows=${this.soul?14:6}
          .value=${x2(L?.text??this.saved)}
          @input=${t=>this.keep($(t))}
        ></textarea>
      </label>
      <div class="line">
        ${V&&!this.soul?e:a}
        <span class="grow"></span>
        ${L||!V?this.button({label:C("character.discard"),run:()=>this.discard()}):a}
        ${this.button({label:C("character.save"),look:"filled",disabled:!L||!(V||this.name.trim()&&L.text.trim()),run:()=>this.save(L.text)})}
      </div>
    </div>`}async save(C){let{t:V}=this.home,L=this.file||this.name;if(!(!this.file&&this.taken.some(e=>t3(e)===t3(L))&&!confirm(V("character.really_replace",{file:L}))))return await this.write(L,C),!this.file||!C.trim()?this.discard():i1.has(this.key)&&(i1.get(this.key).written=C),V("character.saved",{file:L})}write(C,V){return this.home.action("write_character_file",{character:this.character,file:C,text:V})}};W.styles=[c,x`
      .field > textarea {
        padding-block: var(--ha-space-1);
      }
      @media (pointer: fine) {
        .field > textarea {
          font-size: var(--ha-font-size-m);
        }
      }
    `],p([h()],W.prototype,"character",2),p([h()],W.prototype,"file",2),p([h()],W.prototype,"saved",2),p([h({attribute:!1})],W.prototype,"taken",2),p([h({type:Boolean})],W.prototype,"soul",2),p([u()],W.prototype,"name",2),W=p([Z("companion-file-editor")],W);var s2="soul.md",o1=class extends s{constructor(){super(...arguments);this.chosen="";this.adding=!1;this.studio=new f(this,"character")}render(){let{t:C}=this.home;return this.showing(this.studio,V=>{let{characters:L,lessons:r,model:e}=V,t=L.find(({id:A})=>A===this.chosen)??L[0],i=o`${C("character.no_model")}
        <a href=${e1}>${C("review.change")}</a>`;return o`<div class="stack">
        ${e?a:O("info",i)} ${this.chooser(V,t)}
        <div class="columns">
          <div class="stack">${l2(t.id,this.files(t))}</div>
          <div class="stack">
            ${this.trial(t)}
            ${this.lessons(r.filter(A=>A.character===t.id))}
          </div>
        </div>
      </div>`})}chooser({characters:C,model:V,calls_today:L,daily_calls:r},e){let{t}=this.home,i=A=>{this.chosen=A,this.tried=void 0,this.adding=!1};return o`<div class="line">
      ${C.map(({id:A,name:d})=>o`<button
            class="button ${A===e.id?"filled":"tonal"}"
            aria-pressed=${A===e.id}
            @click=${()=>i(A)}
          >
            ${d}
          </button>`)}
      ${this.button({label:t("character.add"),icon:a1,run:()=>t1(this,{type:"character"})})}
      <span class="calls secondary small">
        ${V?t("character.calls",{calls:L,budget:r}):a}
      </span>
    </div>`}files({id:C,soul:V,skills:L}){let{home:r}=this,{t:e}=r,t=(A,d)=>o`<companion-file-editor
        .home=${r}
        .character=${C}
        .file=${A}
        .saved=${d}
        .taken=${[s2,...Object.keys(L)]}
        ?soul=${A===s2}
        @finished=${()=>this.adding=!1}
      ></companion-file-editor>`,i=this.button({label:e("character.new_skill"),look:"icon",icon:a1,run:()=>this.adding=!0});return o`<section class="card">
        ${k(g(h1),s2,e("character.soul_hint"))}
        ${t(s2,V)}
      </section>
      <section class="card">
        ${k(g(m5),e("character.skills"),e("character.skills_hint"),i)}
        ${this.adding?t("",""):a}
        ${z(Object.entries(L),([A])=>A,([A,d])=>o`<details>
              <summary>${A}</summary>
              ${t(A,d)}
            </details>`)}
      </section>`}trial({id:C}){let{home:V,tried:L}=this,{t:r}=V,e=async()=>{let i=this.message||r("character.example");this.tried=await V.ask("try_line",{message:i,character:C})},t=i=>{i.preventDefault(),this.attempt("try",e)};return o`<section class="card">
      ${k(g(A5),r("character.try"),r("character.try_hint"))}
      <div class="content">
        <form class="line" @submit=${t}>
          <label class="field grow">
            <span>${r("character.message")}</span>
            <input
              placeholder=${r("character.example")}
              @input=${i=>this.message=$(i)}
            />
          </label>
          ${this.button({label:r("character.try_it"),key:"try",look:"tonal",run:e})}
        </form>
        <div role="status">
          ${L?o`<p class="bubble text">${L.text}</p>
                  <p class="secondary small">${v2(V,L)}</p>`:a}
        </div>
      </div>
    </section>`}lessons(C){let{t:V}=this.home,L=C.length?null:V("character.no_lessons");return o`<section class="card">
      ${k(g(X1),V("character.lessons"),L)}
      <ol>
        ${C.map(r=>this.lesson(r))}
      </ol>
    </section>`}lesson({id:C,file:V,at:L,line:r,edited:e,comment:t,diff:i,undone:A}){let{t:d,clock:n}=this.home,m=this.button({label:d("character.undo"),key:C,icon:h5,run:()=>this.home.action("undo_lesson",{id:C})}),v=i.split(`
`).map(l=>{if(l.startsWith("@@"))return a;let[S,F]=[l.charAt(0),l.slice(1)];return S==="+"?o`<ins class="success">${F}</ins>`:S==="-"?o`<del class="error">${F}</del>`:o`<span>${F}</span>`});return o`<li class="lesson stack tight">
      <div class="line">
        <h3>${V}</h3>
        <time class="secondary small grow">${n.when(L)}</time>
        ${e===null?w("error",d("state.rejected")):a}
        ${A?w("neutral",d("character.undone")):m}
      </div>
      <dl class="facts">
        ${b(d("character.was"),r)}${b(d("character.edited"),e)}
        ${b(d("character.comment"),t)}
      </dl>
      <code class="diff ${A?"stale":""}">${v}</code>
    </li>`}};o1.styles=[c,x`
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
    `],p([u()],o1.prototype,"chosen",2),p([u()],o1.prototype,"adding",2),p([u()],o1.prototype,"tried",2),o1=p([Z("companion-character")],o1);var K3=1e4,i3=M=>`/config/automation/edit/${encodeURIComponent(M)}`,x1=class extends s{constructor(){super(...arguments);this.unloaded=!1;this.picked={};this.progress=new f(this,"first_run")}render(){let{home:C}=this,{t:V}=C;return this.showing(this.progress,L=>{let{garbage:r,recipients:e,heat:t,blueprints:i}=L,A=i[0]?.automation?.on??!1,d=r.length>0&&e.length>0&&A;return o`<div class="stack">
        <div class="welcome">
          <h2>${V(d?"setup.ready":"setup.welcome")}</h2>
          <p class="secondary">
            ${V(d?"setup.ready_hint":"setup.welcome_hint")}
          </p>
        </div>
        ${this.step(1,r.length>0,"setup.town",r,this.town(r))}
        ${this.step(2,e.length>0,"setup.recipient",e,W1(C,L.recipient_types))}
        <section class="card">
          ${k(this.mark(3,A),V("setup.automations"),V("setup.automations_hint"))}
          ${this.unloaded?o`<div class="notice">${O("error",V("setup.unloaded"))}</div>`:a}
          <ul>
            ${i.map(n=>this.blueprint(n))}
          </ul>
        </section>
        ${this.step("+",t.length>0,"setup.heat",t,W1(C,["heat","heat_room"]))}
        <div class="line ending">
          <a class="button" href=${e1}>${V("setup.all_settings")}</a>
          <a class="button ${d?"filled":""}" href="/${P}/today"
            >${V("setup.finish")}</a
          >
        </div>
      </div>`})}mark(C,V){return V?o`${g(D,"success")}<span class="unseen"
            >${this.home.t("done")}</span
          >`:o`<span class="disc info">${C}</span>`}step(C,V,L,r,e){let{t}=this.home;return o`<section class="card">
      ${k(this.mark(C,V),t(L),V?r.join(" / "):t(`${L}_hint`))}
      <div class="content">${e}</div>
    </section>`}town(C){let{t:V}=this.home;return o`<div class="line">
      ${this.button({label:V("setup.pick_town"),look:C.length?"tonal":"filled",icon:o5,run:()=>t1(this,{type:"garbage_feed"})})}
      ${this.button({label:V("setup.type_rules"),run:()=>t1(this,{type:"garbage"})})}
    </div>`}blueprint(C){let{t:V}=this.home,{name:L,automation:r,needs_choices:e}=C,t=V(`blueprint.${L}`),i=C.phone_input!==null&&!r,A=this.button({label:V(e&&!r?"setup.choose":"setup.turn_on"),key:L,look:"tonal",disabled:i&&!this.picked[L],run:()=>r?this.home.action("turn_on",{entity_id:r.entity_id},"automation"):this.create(C,t)});return o`<li class="row">
      <div class="grow">
        <h3>${t}</h3>
        <p class="secondary small">${V(`blueprint.${L}_hint`)}</p>
        ${i?this.phonePicker(L):a}
      </div>
      ${r?.on?w("success",V("setup.on"),D):A}
      ${r?.id?o`<a
              class="button icon"
              href=${i3(r.id)}
              title=${V("setup.edit",{name:t})}
              aria-label=${V("setup.edit",{name:t})}
              >${y(S1)}</a
            >`:a}
    </li>`}phonePicker(C){let{t:V}=this.home,{phones:L}=this.progress.data;if(!L.length)return o`<p class="secondary small">${V("setup.no_phone")}</p>`;let r=e=>this.picked={...this.picked,[C]:$(e)};return o`<label class="field">
      <span>${V("setup.phone")}</span>
      <select @change=${r}>
        <option value=""></option>
        ${L.map(({id:e,name:t})=>o`<option value=${e}>${t}</option>`)}
      </select>
    </label>`}async create(C,V){let{name:L,use_blueprint:r,needs_choices:e,phone_input:t}=C,i=C.phone_in_list?[this.picked[L]]:this.picked[L],A=t&&{[t]:i},d=`${P}_${L}`;await this.home.hass.callApi("POST",`config/automation/config/${d}`,{alias:`Companion: ${V}`,use_blueprint:{...r,input:{...r.input,...A}}}),this.unloaded=!await this.loads(L),e&&!this.unloaded&&A2(i3(d))}async loads(C){let V=Date.now()+K3;for(;Date.now()<V&&this.isConnected;){let{blueprints:L}=this.progress.data;if(L.some(r=>r.name===C&&r.automation))return!0;await new Promise(r=>setTimeout(r,100))}return!this.isConnected}};x1.styles=[c,x`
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
    `],p([u()],x1.prototype,"unloaded",2),p([u()],x1.prototype,"picked",2),x1=p([Z("companion-first-run")],x1);var j3=3e3,y1=class extends s{constructor(){super(...arguments);this.details=new f(this,"notice",()=>({notice:this.notice}));this.keys=new Map}render(){let{t:C,clock:V}=this.home;return this.showing(this.details,L=>{let{text:r,untold:e,detail:t,acknowledged:i,deliveries:A,review:d}=L,n=o`<p class="secondary small">${C("history.original")}</p>
        <pre class="well" tabindex="0">${t}</pre>`;return o`<div class="stack tight">
        ${L.cut_short?o`<p class="text">${r}</p>`:a}
        ${e?O("neutral",this.home.named("untold",e)):a}
        ${e||A.length?a:O("neutral",C("history.nobody"))}
        <ul class="stack tight">
          ${A.map(m=>this.delivery(L,m))}
        </ul>
        <dl class="facts small">
          ${L.wording.map(m=>b(C("review.line",{name:m.name}),v2(this.home,m)))}
          ${b(C("tab.review"),d.outcome&&B(this.home.named("reviewed",d.outcome),d.comment))}
          ${b(C("history.posted"),V.when(L.posted,!0))}
          ${b(C("history.expires"),V.when(L.expires))}
          ${b(C("acknowledged"),i&&V.when(i))}
        </dl>
        ${t&&t!==r?n:a}
        <div class="line">
          ${this.button({label:C("acknowledge"),look:"tonal",icon:j1,disabled:i!==null,run:()=>this.home.action("acknowledge",{id:L.id})})}
          ${this.button({label:C("history.send_again"),icon:K,run:()=>this.sendAgain([])})}
        </div>
      </div>`})}delivery(C,V){let{home:L}=this,{recipient:r,recipient_id:e,state:t,text:i,explained:A,attempts:d}=V,n=C.waiting&&t==="queued",m=B(L.named("why",t)!==t&&L.named("why",t),n?L.t("reason.held"):A?.[L.language],V.forwarded&&L.named("forwarded",V.forwarded),d>1&&L.t("history.attempts",{count:d})),v=this.button({label:L.t("history.send_again_to",{name:r}),look:"icon",icon:K,run:()=>this.sendAgain([e])});return o`<li class="well">
      <div class="grow">
        <div class="line">
          <h3>${r}</h3>
          ${k1(t,L.named("state",t))}
          <time class="secondary small">
            ${V.finished&&L.clock.when(V.finished,!0)}
          </time>
        </div>
        ${i===C.text?a:o`<p class="text">${i}</p>`}
        ${m?o`<p class="secondary small">${m}</p>`:a}
      </div>
      ${e&&V.finished?v:a}
    </li>`}async sendAgain(C){let V=C.join(),L=this.keys.get(V)??`${this.notice}:${V}:${Date.now()}`;return this.keys.set(V,L),await this.home.command("send_again",{notice:this.notice,key:L,recipients:C}),setTimeout(()=>this.keys.delete(V),j3),this.home.t("history.sent_again")}};y1.styles=[c,x`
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
    `],p([h()],y1.prototype,"notice",2),y1=p([Z("companion-notice")],y1);var J3=250,V1=class extends s{constructor(){super(...arguments);this.search="";this.kind="";this.trail=[];this.page=new f(this,"history",()=>({search:this.search||void 0,kind:this.kind||void 0,before:this.trail.at(-1)}))}render(){let{home:C}=this;return o`<div class="stack">
      <div class="filters" role="search">
        <label class="field">
          <span>${C.t("history.search")}</span>
          <input type="search" maxlength="200" @input=${this.typed} />
        </label>
        <label class="field">
          <span>${C.t("history.kind")}</span>
          <select @change=${V=>this.filter(this.search,$(V))}>
            <option value="">${C.t("history.all")}</option>
            ${Object.keys(R).map(V=>o`<option value=${V}>${C.option("kind",V)}</option>`)}
          </select>
        </label>
      </div>
      <div>${this.showing(this.page,V=>this.list(V))}</div>
    </div>`}typed(C){let V=$(C).trim();clearTimeout(this.typing),this.typing=setTimeout(()=>this.filter(V,this.kind),J3)}filter(C,V){this.search=C,this.kind=V,this.turn([])}turn(C){C.length!==this.trail.length&&this.scrollIntoView({block:"start"}),this.trail=C,this.opened=void 0}list({notices:C,more:V}){let{t:L}=this.home,{trail:r,opened:e}=this;if(!C.length&&!r.length){let A=L(this.search||this.kind?"history.no_match":"history.none");return o`<div class="card">${m2(g(J1,"neutral"),A)}</div>`}let t=e&&C.every(A=>A.id!==e.id),i=()=>this.page.current&&this.turn([...r,C.at(-1).id]);return o`<section class="card">
      <ol>
        ${z(t?[...C,e]:C,A=>A.id,A=>this.row(A))}
      </ol>
      <footer>
        <span class="secondary grow"
          >${L("history.page",{page:r.length+1})}</span
        >
        ${this.button({label:L("history.newer"),look:"icon",icon:q2,disabled:!r.length,repeats:!0,run:()=>this.turn(r.slice(0,-1))})}
        ${this.button({label:L("history.older"),look:"icon",icon:K2,disabled:!V,repeats:!0,run:i})}
      </footer>
    </section>`}row(C){let{home:V}=this,L=C.id===this.opened?.id,r=B(V.clock.when(C.posted),V.option("kind",C.kind),C.level!=="info"&&V.option("level",C.level)),t=[...new Set(C.deliveries.map(({state:i})=>i))].map(i=>{let d=C.deliveries.filter(n=>n.state===i).map(n=>n.recipient).join(", ");return k1(i,`${V.named("state",i)}: ${d}`)});return o`<li>
      <button
        class="row"
        aria-expanded=${L}
        @click=${()=>this.opened=L?void 0:C}
      >
        ${g(R[C.kind],f1[C.level])}
        <span class="grow">
          <span class=${L?"text":"clamp"}>${C.text}</span>
          <span class="line">
            <span class="secondary small">${r}</span>
            ${L?a:t}
            ${t.length?a:w("neutral",V.t("history.untold"))}
            ${C.acknowledged?w("info",V.t("acknowledged"),j1):a}
          </span>
        </span>
        ${y(z2)}
      </button>
      ${L?o`<companion-notice .home=${V} .notice=${C.id}></companion-notice>`:a}
    </li>`}};V1.styles=[c,x`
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
    `],p([u()],V1.prototype,"search",2),p([u()],V1.prototype,"kind",2),p([u()],V1.prototype,"trail",2),p([u()],V1.prototype,"opened",2),V1=p([Z("companion-history")],V1);var U1=class extends s{constructor(){super(...arguments);this.test=new f(this,"notice",()=>({notice:this.notice}))}render(){let{home:C}=this,V=this.test.current&&this.test.data?.deliveries[0];if(!V)return a;let{state:L,explained:r,finished:e}=V;return o`<p class="line" role="status">
      ${k1(L,C.t("recipients.tested",{state:C.named("state",L)}))}
      <span class="secondary small">
        ${B(e&&C.clock.when(e,!0),this.test.data?.waiting&&C.t("reason.held"),r?.[C.language])}
      </span>
    </p>`}};p([h()],U1.prototype,"notice",2),U1=p([Z("companion-test-result")],U1);var X3={line:K1,bridge:x5,mailbox:h1,old_page:H5,aituber:p5,notify:G2,speaker:Z5},o3={ready:"success",quiet:"info",absent:"neutral",failing:"error"},s1=class extends s{constructor(){super(...arguments);this.tests={};this.addresses={};this.view=new f(this,"recipients")}render(){return this.showing(this.view,({recipients:C,types:V})=>o`
        <div class="stack">
          <div class="cards">
            ${z(C,L=>L.id,L=>this.recipient(L))}
          </div>
          <section class="card">
            ${k(a,this.home.t("recipients.add"))}
            <div class="content">${W1(this.home,V)}</div>
          </section>
        </div>
      `)}recipient(C){let{home:V}=this,{t:L,clock:r}=V,{id:e,name:t,type:i,condition:A,explained:d,failing_since:n,terminal:m,quota:v}=C,l=b1=>b1&&r.when(b1),S=B(d?.[V.language],n!==null&&L("since",{time:l(n)})),F=this.button({label:L("recipients.change",{name:t}),look:"icon",icon:S1,run:()=>t1(this,{type:i,subentry:e})});return o`<section class="card recipient">
      ${k(g(X3[i??""]??I2),t,i?V.translated(`config_subentries.${i}.entry_type`):L("recipients.built_in"),w(o3[A],L(`condition.${A}`)))}
      <div class="content stack tight">
        ${S?O(o3[A],S):a}
        <dl class="facts figure">
          ${b(L("recipients.queue"),L("count",{count:C.queue}))}
          ${b(L("recipients.last_success"),l(C.last_success)??"–")}
          ${b(L("recipients.last_poll"),m&&(l(m.last_poll)??L("never")))}
          ${b(L("recipients.quiet_until"),l(C.quiet_until))}
          ${v?this.quota(v):a}
        </dl>
        ${this.links(C)}
        ${this.tests[e]?o`<companion-test-result
                .home=${V}
                .notice=${this.tests[e]}
              ></companion-test-result>`:a}
      </div>
      <footer>
        ${this.button({label:L("recipients.test"),key:`test ${e}`,icon:K,run:()=>this.test(e)})}
        ${i?F:a}
      </footer>
    </section>`}quota({used:C,limit:V,remaining:L,reserve:r}){let{t:e}=this.home;if(C===null)return b(e("recipients.quota"),e("state.unknown"));if(!V||L===null)return b(e("recipients.quota"),`${C}`);let t=L<=0?"error":L<=r?"warning":"info";return b(e("recipients.quota"),o`${e("recipients.used",{used:C,limit:V})}
        <div class="meter ${t}">
          <div style="width: ${Math.min(100*C/V,100)}%"></div>
        </div>
        <p class="secondary small">
          ${e("recipients.remaining",{remaining:L,reserve:r})}
        </p>`)}links({id:C,type:V}){let{t:L}=this.home,r=e=>this.button({label:L(`recipients.${e}`),key:e+C,look:"tonal",icon:V5,run:async()=>{let t=(await this.fetchLinks(C))[e];Object.assign(document.createElement("a"),{href:t,download:""}).click()}});return V==="mailbox"?o`<p class="secondary small">${L("recipients.robrick")}</p>
        <div class="line">${r("robrick_watch")}${r("robrick_ask")}</div>`:V==="old_page"?this.address(C):a}address(C){let{t:V}=this.home,L=this.addresses[C],r=async()=>{this.addresses={...this.addresses,[C]:(await this.fetchLinks(C)).page}};if(!L){let t=V("recipients.show_address");return o`<div>
        ${this.button({label:t,key:C,look:"tonal",run:r})}
      </div>`}let e=this.button({label:V("copy"),look:"icon",icon:Y2,run:()=>navigator.clipboard.writeText(L).then(()=>V("copied"))});return o`<div class="well line">
      <a class="grow small" href=${L} target="_blank" rel="noreferrer"
        >${L}</a
      >
      ${window.isSecureContext?e:a}
    </div>`}fetchLinks(C){return this.home.command("get_links",{recipient:C})}async test(C){let{id:V}=await this.home.command("test_recipient",{recipient:C});this.tests={...this.tests,[C]:V}}};s1.styles=[c,x`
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
    `],p([u()],s1.prototype,"tests",2),p([u()],s1.prototype,"addresses",2),s1=p([Z("companion-recipients")],s1);var Y3=20,C0=5e3;function H0({plain:M,facts:H}){let C=0;return[...H.flatMap(L=>{let r=M.indexOf(L,C);if(r<0)return[];let e=M.slice(C,r);return C=r+L.length,[e,o`<mark>${L}</mark>`]}),M.slice(C)]}var L1=class extends s{constructor(){super(...arguments);this.forAll=!0;this.comment="";this.deciding=!1;this.extended=-1/0}get unsent(){return this.edit!==void 0&&!this.deciding}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),1e3)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}render(){let{home:C,review:V,edit:L}=this,{t:r}=C,e=Math.max(Math.round(H1(V.deadline)/1e3-C.clock.now),0),t=`${Math.floor(e/60)}:${`${e%60}`.padStart(2,"0")}`,i=f1[V.level];return o`<section class="card">
      <header>
        ${g(R[V.kind],i)}
        <div class="grow">
          <h2>${C.option("kind",V.kind)}</h2>
          <p class="secondary figure" role="timer">
            ${r("review.countdown",{time:t})}
          </p>
        </div>
        ${w(i,C.option("level",V.level))}
      </header>
      <div class="meter ${e<=Y3?"warning":"info"}">
        <div style="width: ${Math.min(100*e/this.seconds,100)}%"></div>
      </div>
      <div class="content sides" @focusin=${this.extend} @input=${this.extend}>
        <div class="well">
          <p class="secondary small">${r("review.facts")}</p>
          <p class="text plain">${H0(V)}</p>
        </div>
        <div class="stack tight">
          ${V.lines.map(A=>this.line(A))}
          ${L&&V.lines.length>1?this.forAllBox():a}
        </div>
        <label class="field comment">
          <span>${r("review.comment")}</span>
          <input
            maxlength="1000"
            @input=${A=>this.comment=$(A)}
          />
        </label>
      </div>
      <footer>
        ${this.button({label:r("review.reject"),key:"decide",look:"danger",run:()=>this.decide("reject")})}
        <span class="grow"></span>
        ${L?this.button({label:r("review.revert"),run:()=>this.edit=void 0}):a}
        ${this.button({label:r(L?"review.send_edit":"review.approve"),key:"decide",look:"filled",icon:L?K:D,run:()=>this.decide("approve")})}
      </footer>
    </section>`}extend(){performance.now()-this.extended<C0||(this.extended=performance.now(),this.home.command("extend_review",{notice:this.review.id}).catch(()=>this.extended=-1/0))}line(C){let{edit:V}=this,L=V!==void 0&&V.character!==C.character,r=e=>{let t=$(e);this.edit=t===C.text?void 0:{...C,text:t}};return o`<label class="field ${L?"stale":""}">
      <span>${this.home.t("review.line",{name:C.name})}</span>
      <textarea
        rows="3"
        ?readonly=${L}
        .value=${x2(V&&(!L||this.forAll)?V.text:C.text)}
        @input=${r}
      ></textarea>
    </label>`}forAllBox(){return o`<label class="line">
      <input
        type="checkbox"
        .checked=${this.forAll}
        @change=${()=>this.forAll=!this.forAll}
      />
      ${this.home.t("review.for_all")}
    </label>`}async decide(C){let V=C==="approve"?this.edit:void 0;this.deciding=!0;try{await this.home.action(C,{id:this.review.id,comment:this.comment.trim()||void 0,text:V?.text,character:this.forAll?void 0:V?.character})}catch(L){throw this.deciding=!1,L}return this.home.t(C==="approve"?"review.sent":"review.rejected")}};L1.styles=[c,x`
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
      .comment {
        grid-column: 1 / -1;
      }
    `],p([h({attribute:!1})],L1.prototype,"review",2),p([h({type:Number})],L1.prototype,"seconds",2),p([u()],L1.prototype,"edit",2),p([u()],L1.prototype,"forAll",2),L1=p([Z("companion-review-card")],L1);var V0=600,G1=class extends s{constructor(){super(...arguments);this.reviews=new f(this,"review")}update(C){let V=this.reviews.data?.oldest.map(e=>e.id),r=[...this.renderRoot.querySelectorAll("companion-review-card")].filter(e=>!V?.includes(e.review.id));r.some(e=>e.unsent)&&this.toast(this.home.t("review.overtaken"),!0),r.length&&this.animate({pointerEvents:["none","none"]},V0),super.update(C)}render(){let{home:C}=this;return this.showing(this.reviews,({scope:V,seconds:L,count:r,oldest:e})=>{if(!r){let i=o`${C.t(`review.scope_${V}`,{seconds:L})}<br />
          <a href=${e1}>${C.t("review.change")}</a>`,A=g(c1,V==="off"?"neutral":"success");return o`<div class="card">
          ${m2(A,C.t("review.none"),i)}
        </div>`}let t=r-e.length;return o`<div class="stack">
        ${z(e,i=>i.id,i=>o`<companion-review-card
              .home=${C}
              .review=${i}
              .seconds=${L}
            ></companion-review-card>`)}
        ${t?o`<p class="secondary">${C.t("more",{count:t})}</p>`:a}
      </div>`})}};G1.styles=[c,x`
      :host {
        max-width: 900px;
        margin: 0 auto;
      }
    `],G1=p([Z("companion-review")],G1);var a3="important",L0=" !"+a3,A3=G(class extends E{constructor(M){if(super(M),M.type!==_.ATTRIBUTE||M.name!=="style"||M.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(M){return Object.keys(M).reduce((H,C)=>{let V=M[C];return V==null?H:H+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${V};`},"")}update(M,[H]){let{style:C}=M.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let V of this.ft)H[V]==null&&(this.ft.delete(V),V.includes("-")?C.removeProperty(V):C[V]=null);for(let V in H){let L=H[V];if(L!=null){this.ft.add(V);let r=typeof L=="string"&&L.endsWith(L0);V.includes("-")||r?C.setProperty(V,r?L.slice(0,-11):L,r?a3:""):C[V]=L}}return T}});var M0={caution:"var(--light-blue-color)",warning:"var(--amber-color)",severe:"var(--orange-color)",danger:"var(--red-color)"},[d3,r0]=[18,36],u2=80,n3=.07,Z1=M=>M0[M]??"var(--disabled-color)";function Z2(M,H=u2){let C=Math.min(Math.max((M-d3)/(r0-d3),0),1);return[-H*Math.cos(Math.PI*C),-H*Math.sin(Math.PI*C)]}function p3(M,H,C){let V=C.map(({key:e,from:t},i)=>{let A=C[i+1]?.from??1/0,[d,n]=Z2(t,u2+22);return X`
      <path
        d="M${Z2(t+n3).join()} A${u2},${u2} 0 0 1 ${Z2(A-n3).join()}"
        fill="none" stroke=${Z1(M?e:"")} stroke-width="14"
      />
      ${i?X`<text class="bound" x=${d} y=${n+4}>${t}</text>`:a}`}),[L,r]=Z2(M?.wbgt??0);return o`<svg
    class="gauge"
    viewBox="-100 -112 200 124"
    role="img"
    aria-label="WBGT ${H}"
  >
    ${V}
    ${M?X`<circle cx=${L} cy=${r} r="9" stroke=${Z1(M.band)} />`:a}
    <text class="reading" y="-16">${H}</text>
    <text class="bound" y="2">WBGT</text>
  </svg>`}var e0=36e5,t0=86400;function i0(M,H,C){let V=H1(M[0].time),L=H1(M.at(-1).time)-V,r=[...M.map(i=>i.wbgt),...C.slice(1).map(i=>i.from),...H?[H.wbgt]:[]],[e,t]=[Math.min(...r)-1.5,Math.max(...r)+1.5];return{x:i=>100*(H1(i)-V)/L,y:i=>100*(t-i)/(t-e)}}function o0(M){let H=[],C=-1/0;for(let V of M)H1(V.time)-C>3*e0&&H.push([]),H.at(-1).push(V),C=H1(V.time);return H}var q=class extends s{constructor(){super(...arguments);this.peaks=""}render(){let{clock:C,t:V}=this.home,L=[C.dateOf(C.now),C.dateOf(C.now+t0)],r=this.hours.filter(l=>L.includes(C.dateOf(l.time)));if(r.length<2)return a;let e=i0(r,this.present,this.bands),t=r[this.picked??-1],i=t??this.present,A=l=>this.picked=Math.min(Math.max(l,0),r.length-1),d=l=>{let S=r.map(F=>Math.abs(e.x(F.time)-l));return S.indexOf(Math.min(...S))},n=l=>{let{left:S,width:F}=l.currentTarget.getBoundingClientRect();A(d(100*(l.clientX-S)/F))},m=({key:l})=>{let S={ArrowLeft:-1,ArrowRight:1}[l],F=this.picked??d(i?e.x(i.time):0);S&&A(F+S)},v=()=>this.picked=void 0;return o`
      <p class="line small">
        <span class="secondary grow">${V("heat.forecast")}</span>
        <span class="figure" aria-live="polite"
          >${t?this.inWords(t):this.peaks}</span
        >
      </p>
      <div
        class="plot"
        tabindex="0"
        role="application"
        aria-label=${V("heat.chart")}
        @pointerdown=${n}
        @pointermove=${n}
        @pointerleave=${l=>l.pointerType==="mouse"&&v()}
        @keydown=${m}
        @blur=${v}
      >
        ${this.bounds(e)}${this.curve(r,e)}${this.ticks(r,e)}
        ${i?this.marker(i,e):a}
      </div>
      <p class="secondary credit">${this.credit(r)}</p>
    `}inWords({time:C,wbgt:V,band:L}){let{clock:r}=this.home,e=this.home.translated(`entity.sensor.heat_band.state.${L}`);return B(`${r.day(C)} ${r.time(C)}`,V.toFixed(1),e)}credit(C){let V=C.some(L=>L.source.startsWith("ministry"));return o`<a href="https://open-meteo.com/" target="_blank" rel="noreferrer"
        >Weather data by Open-Meteo.com</a
      >${V?` · ${this.home.t("heat.ministry")}`:a}`}bounds({y:C}){return this.bands.slice(1).map(({from:V})=>o`<div class="bound" style="top: ${C(V)}%"><span>${V}</span></div>`)}curve(C,{x:V,y:L}){let r=this.bands.flatMap(({key:t,from:i},A)=>[i,this.bands[A+1]?.from??1/0].map(d=>{let n=Math.min(Math.max(100-L(d),0),100);return X`<stop offset="${n}%" stop-color=${Z1(t)} />`})),e=o0(C).map(t=>{let i=t.map(d=>`${V(d.time)},${L(d.wbgt)}`).join(" "),A=`${V(t.at(-1).time)},100 ${V(t[0].time)},100`;return X`<polygon points="${i} ${A}" /><polyline points=${i} />`});return o`<svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient id="bands" gradientUnits="userSpaceOnUse" x2="0" y1="100" y2="0">
        ${r}
      </linearGradient>
      ${e}
    </svg>`}ticks(C,{x:V}){let{clock:L}=this.home;return C.map(({time:r})=>{let e=L.hourOf(r);return e%6||V(r)>97?a:o`<div class="tick ${e?"":"midnight"}" style="left: ${V(r)}%">
        <span>${e||L.day(r)}</span>
      </div>`})}marker({time:C,wbgt:V,band:L},{x:r,y:e}){let t=Math.min(Math.max(r(C),0),100);return o`<div
      class="marker"
      style="left: ${t}%; top: ${e(V)}%; border-color: ${Z1(L)}"
    ></div>`}};q.styles=[c,x`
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
    `],p([h({attribute:!1})],q.prototype,"hours",2),p([h({attribute:!1})],q.prototype,"present",2),p([h({attribute:!1})],q.prototype,"bands",2),p([h()],q.prototype,"peaks",2),p([u()],q.prototype,"picked",2),q=p([Z("companion-chart")],q);var u1=class extends s{state(H,C){return this.home.translated(`entity.sensor.${H}.state.${C}`)}render(){let{home:H,bands:C}=this,{name:V,now:L,hours:r,temperature:e,humidity:t,entity_id:i}=this.watch,A=L?L.wbgt.toFixed(r?1:0):"–",d=this.button({label:H.t("heat.history"),look:"icon",icon:q1,run:()=>N(this,"hass-more-info",{entityId:i})});return o`<section class="card">
      ${k(g(r?R.heat:t5),V,L&&this.state("wbgt.state_attributes.source",L.source),i?d:a)}
      <div class="content">
        ${this.warnings()}
        <div class="present">
          ${p3(L,A,C)}
          <div class="stack tight">
            <h3 style="--band: ${Z1(L?.band??"")}">
              ${L?this.state("heat_band",L.band):H.t("heat.unknown")}
            </h3>
            <dl class="facts figure">
              ${b(H.t("heat.temperature"),e!==null&&`${e.toFixed(1)} °C`)}
              ${b(H.t("heat.humidity"),t!==null&&`${t}%`)}
            </dl>
          </div>
        </div>
        ${r?.length?o`<companion-chart
                .home=${H}
                .hours=${r}
                .present=${L}
                .peaks=${this.peaks()}
                .bands=${C}
              ></companion-chart>`:a}
      </div>
    </section>`}peaks(){let{t:H}=this.home,{today:C,tomorrow:V}=this.watch;return B(C&&H("heat.peak_today",{wbgt:C.wbgt.toFixed(1)}),V&&H("heat.peak_tomorrow",{wbgt:V.wbgt.toFixed(1)}))}warnings(){let{problem:H,danger:C,now:V,official_alert:L}=this.watch;return[[L?.today,L?.tomorrow].map((e,t)=>e&&e!=="none"?O("error",`${this.home.clock.inDays(t)}: ${this.state("official_heat_alert",e)}`):a),C&&!V?O("error",this.home.t("heat.still_danger")):a,H?O("warning",this.state("heat_data",H)):a]}};u1.styles=[c,x`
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
    `],p([h({attribute:!1})],u1.prototype,"watch",2),p([h({attribute:!1})],u1.prototype,"bands",2),u1=p([Z("companion-heat")],u1);var Q1=class extends s{constructor(){super(...arguments);this.today=new f(this,"today")}render(){return this.showing(this.today,({garbage:C,heat:V,faults:L,reminders:r})=>o`
        ${C&&V&&r?a:O("warning",this.home.translated("exceptions.feature_down.message"))}
        <div class="columns">
          <div class="stack">
            ${C&&this.garbage(C)}${this.faults(L)}${r&&this.reminders(r)}
          </div>
          <div
            class="stack ${V&&[...V.places,...V.rooms].some(e=>e.danger)?"pressing":""}"
          >
            ${V&&this.heat(V)}
          </div>
        </div>
      `)}setUp(){return o`<a class="button" href="/${P}/setup"
      >${y(a1)}${this.home.t("set_up")}</a
    >`}garbage({days:C,unknown:V,credits:L}){let{t:r}=this.home,e=g(R.garbage);if(!C.length&&!V.length)return o`<section class="card">
        ${k(e,r("garbage"),r("garbage.none"),this.setUp())}
      </section>`;let t=r("garbage.unknown",{names:V.join(" / ")});return o`<section class="card">
      ${k(e,r("garbage"),B(...L))}
      ${V.length?o`<div class="doubt">${O("warning",t)}</div>`:a}
      <ul>
        ${C.map(i=>this.collection(i))}
      </ul>
    </section>`}collection({date:C,in_days:V,done:L,categories:r}){let{t:e,clock:t}=this.home,i=V<=1,A=this.button({label:e("garbage.put_out"),key:C,look:"tonal",run:()=>this.home.action("garbage_done",{date:C})});return o`<li class="row ${i?"near":""}">
      <div class="day">
        <h3>${t.inDays(V)}</h3>
        <time class="secondary small" datetime=${C}>${t.date(C)}</time>
      </div>
      <div class="line grow">
        ${r.map(({name:d,colour:n,note:m})=>o`<span class="category" style=${A3({"--tone":n})}
                >${d}</span
              >${i&&m?o`<span class="secondary small">${m}</span>`:a}`)}
      </div>
      ${L?w("success",e("garbage.is_out"),D):i?A:a}
    </li>`}faults({count:C,newest:V}){let{t:L}=this.home,r=C?L("faults.open",{count:C}):L("faults.none");return o`<section class="card">
      ${k(g(R.alert,C?"error":"success"),L("faults"),r)}
      <ul>
        ${z(V,e=>e.topic,e=>this.fault(e))}
        ${this.more(C-V.length)}
      </ul>
    </section>`}fault({topic:C,text:V,level:L,since:r,acknowledged:e,snoozed_until:t}){let{t:i,clock:A}=this.home,d=(v,l)=>this.button({label:l,key:v+C,run:()=>this.home.action(v,{topic:C})}),n=async()=>{let{still_open:v}=await this.home.ask("close_fault",{topic:C});return v.length?i("faults.still_open"):void 0},m=t&&i("faults.snoozed",{time:A.when(t)});return o`<li class="row fault">
      <p class="text">${V}</p>
      <div class="line grow">
        ${w(f1[L],this.home.option("level",L))}
        ${e?w("success",i("acknowledged"),D):a}
        ${m?w("neutral",m,B1):a}
        <span class="secondary small">${i("since",{time:A.when(r)})}</span>
      </div>
      <div class="actions">
        ${e?a:d("acknowledge",i("acknowledge"))}
        ${e||m?a:d("snooze_fault",i("faults.snooze"))}
        ${this.button({label:i("faults.close"),key:`close${C}`,run:n})}
      </div>
    </li>`}reminders({count:C,next:V,entity_id:L}){let{t:r,clock:e}=this.home,t=o`<a
      class="button icon"
      href="/todo?entity_id=${L}"
      title=${r("reminders.list")}
      aria-label=${r("reminders.list")}
      >${y(M5)}</a
    >`;return o`<section class="card">
      ${k(g(R.reminder),r("reminders"),C?null:r("reminders.none"),L?t:a)}
      <ul>
        ${V.map(i=>o`<li class="row">
              <time class="day" datetime=${i.next}>
                <h3>${e.time(i.next)}</h3>
                <span class="secondary small">${e.day(i.next)}</span>
              </time>
              <div class="grow">
                <p class="clamp">${i.title??i.message}</p>
                <p class="secondary small">${B(...i.recipients)}</p>
              </div>
              ${i.cron?w("neutral",r("reminders.repeats"),v5):a}
            </li>`)}
        ${this.more(C-V.length)}
      </ul>
    </section>`}more(C){if(!C)return a;let V=this.home.t("more",{count:C.toLocaleString("en")});return o`<li class="row secondary">${V}</li>`}heat({places:C,rooms:V,bands:L}){let{home:r}=this;return!C.length&&!V.length?o`<section class="card">
        ${k(g(R.heat),r.t("heat"),r.t("heat.none"),this.setUp())}
      </section>`:[...C,...V].map(e=>o`<companion-heat
          .home=${r}
          .watch=${e}
          .bands=${L}
        ></companion-heat>`)}};Q1.styles=[c,x`
      .day {
        flex: none;
        min-width: 6em;
        line-height: 1.3;
      }
      .near h3 {
        color: var(--ha-color-on-primary-normal);
        font-size: var(--ha-font-size-l);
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
      .doubt {
        padding: 0 var(--ha-space-4);
      }
      .fault {
        flex-wrap: wrap;
        row-gap: var(--ha-space-1);
        padding-top: var(--ha-space-3);
      }
      .fault .text {
        width: 100%;
      }
      .fault .line {
        flex-basis: max-content;
      }
      .actions {
        display: flex;
        margin-left: auto;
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
    `],Q1=p([Z("companion-today")],Q1);var z1={today:{icon:U2,tag:r1`companion-today`},board:{icon:g5,tag:r1`companion-board`},review:{icon:c1,tag:r1`companion-review`},history:{icon:J1,tag:r1`companion-history`},recipients:{icon:_2,tag:r1`companion-recipients`},character:{icon:h1,tag:r1`companion-character`},setup:{icon:X2,tag:r1`companion-first-run`}},a0=Object.keys(z1).filter(M=>M!=="setup"),m3=M=>[M.language,M.locale.time_format,M.config.time_zone,M.themes.darkMode,M.dockedSidebar].join(),I=class extends U{constructor(){super(...arguments);this.narrow=!1;this.online=!0;this.overview=new f(this,"overview");this.looks=""}get view(){let C=this.route?.path.split("/")[1]??"";return Object.hasOwn(z1,C)?C:void 0}set hass(C){this.latest=C,this.online=C.connection.connected,this.home&&(this.home.hass=C),this.online&&this.looks!==m3(C)&&this.moveIn()}get hass(){return this.latest}async moveIn(){let C=new p2(this.hass),V=this.looks=m3(this.hass);try{await C.load()}catch{this.looks="";return}this.home&&C.clock.set(this.home.clock.now),V===this.looks&&(this.home=C)}updated(C){let{data:V,error:L}=this.overview;V&&this.home&&(this.home.entryId=V.entry_id),!this.view&&(V||L)&&A2(`/${P}/${V?.empty?"setup":"today"}`,!0);let r=C.get("route");r&&r.path!==this.route?.path&&this.main?.scrollTo(0,0)}render(){let{home:C,view:V}=this;if(!C)return a;let L=V&&z1[V].tag,r=this.hass.themes.darkMode?"dark":"light";return O1`
      <div class="frame" lang=${C.language} style="color-scheme: ${r}">
        <header>
          ${this.menuButton(C)}
          <h1>Companion</h1>
          <nav aria-label="Companion">${a0.map(e=>this.tab(C,e))}</nav>
          <a
            class="button icon"
            href="/${P}/setup"
            title=${C.t("tab.setup")}
            aria-label=${C.t("tab.setup")}
            aria-current=${V==="setup"?"page":a}
            >${y(z1.setup.icon)}</a
          >
        </header>
        <main @add-subentry=${this.openFlow}>
          <div class="page">
            ${this.online?a:O("warning",C.t("offline"))}
            <div class=${this.online?"":"stale"}>
              ${j5(L?O1`<${L} .home=${C}></${L}>`:a)}
            </div>
          </div>
        </main>
        <companion-flow .home=${C}></companion-flow>
      </div>
    `}menuButton(C){return!this.narrow&&this.hass.dockedSidebar!=="always_hidden"?a:O1`<button
      class="button icon menu"
      aria-label=${C.t("menu")}
      @click=${()=>N(this,"hass-toggle-menu")}
    >
      ${y(a5)}
    </button>`}tab(C,V){let L=this.overview.data?.badges[V];return O1`<a
      href="/${P}/${V}"
      aria-current=${V===this.view?"page":a}
    >
      ${y(z1[V].icon)}<span>${C.t(`tab.${V}`)}</span>
      ${L?O1`<span class="badge">${L>99?"99+":L}</span>`:a}
    </a>`}openFlow(C){this.flow?.open(C.detail)}};I.styles=[c,x`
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
    `],p([h({type:Boolean})],I.prototype,"narrow",2),p([h({attribute:!1})],I.prototype,"route",2),p([u()],I.prototype,"home",2),p([u()],I.prototype,"online",2),p([_1("main")],I.prototype,"main",2),p([_1("companion-flow")],I.prototype,"flow",2),I=p([Z("companion-panel")],I);export{I as Panel};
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
