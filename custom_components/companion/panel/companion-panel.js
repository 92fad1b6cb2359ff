var c0=Object.defineProperty;var u0=Object.getOwnPropertyDescriptor;var p=(M,L,C,H)=>{for(var V=H>1?void 0:H?u0(L,C):L,e=M.length-1,r;e>=0;e--)(r=M[e])&&(V=(H?r(L,C,V):r(V))||V);return H&&V&&c0(L,C,V),V};var s5="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z";var n2="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z";var Q1="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var v5="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var x5="M7.5,5.6L5,7L6.4,4.5L5,2L7.5,3.4L10,2L8.6,4.5L10,7L7.5,5.6M19.5,15.4L22,14L20.6,16.5L22,19L19.5,17.6L17,19L18.4,16.5L17,14L19.5,15.4M22,2L20.6,4.5L22,7L19.5,5.6L17,7L18.4,4.5L17,2L19.5,3.4L22,2M13.34,12.78L15.78,10.34L13.66,8.22L11.22,10.66L13.34,12.78M14.37,7.29L16.71,9.63C17.1,10 17.1,10.65 16.71,11.04L5.04,22.71C4.65,23.1 4,23.1 3.63,22.71L1.29,20.37C0.9,20 0.9,19.35 1.29,18.96L12.96,7.29C13.35,6.9 14,6.9 14.37,7.29Z";var c5="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z";var u5="M21,4H3A2,2 0 0,0 1,6V19A2,2 0 0,0 3,21H21A2,2 0 0,0 23,19V6A2,2 0 0,0 21,4M3,19V6H11V19H3M21,19H13V6H21V19M14,9.5H20V11H14V9.5M14,12H20V13.5H14V12M14,14.5H20V16H14V14.5Z";var d2="M12 12H17V17H12V12M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M19 5V7H5V5H19M5 19V9H19V19H5Z";var Z5="M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.89 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19M7 11H12V16H7";var S5="M11,17V7H4V17H11M11,3A2,2 0 0,1 13,5V19A2,2 0 0,1 11,21H4C2.89,21 2,20.1 2,19V5A2,2 0 0,1 4,3H11M16.5,3H21.5A1.5,1.5 0 0,1 23,4.5V7.5A1.5,1.5 0 0,1 21.5,9H18L15,12V9L15,4.5A1.5,1.5 0 0,1 16.5,3Z";var p2="M16,11.78L20.24,4.45L21.97,5.45L16.74,14.5L10.23,10.75L5.46,19H22V21H2V3H4V17.54L9.5,8L16,11.78Z";var m2="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z";var D="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",l2="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var h5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var g5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z";var f5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var O5="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var z1="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var w5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var k5="M6.5 20Q4.22 20 2.61 18.43 1 16.85 1 14.58 1 12.63 2.17 11.1 3.35 9.57 5.25 9.15 5.68 7.35 7.38 5.73 9.07 4.1 11 4.1 11.83 4.1 12.41 4.69 13 5.28 13 6.1V12.15L14.6 10.6L16 12L12 16L8 12L9.4 10.6L11 12.15V6.1Q9.1 6.45 8.05 7.94 7 9.43 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18H18.5Q19.55 18 20.27 17.27 21 16.55 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 9.8 16.45 8.76 15.9 7.73 15 7V4.68Q16.85 5.55 17.93 7.26 19 9 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 17.38 21.69 18.69 20.38 20 18.5 20M12 11.05Z";var y5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z";var b5="M4,2A2,2 0 0,0 2,4V16A2,2 0 0,0 4,18H8V21A1,1 0 0,0 9,22H9.5V22C9.75,22 10,21.9 10.2,21.71L13.9,18H20A2,2 0 0,0 22,16V4C22,2.89 21.1,2 20,2H4M4,4H20V16H13.08L10,19.08V16H4V4M12.19,5.5C11.3,5.5 10.59,5.68 10.05,6.04C9.5,6.4 9.22,7 9.27,7.69C0.21,7.69 6.57,7.69 11.24,7.69C11.24,7.41 11.34,7.2 11.5,7.06C11.7,6.92 11.92,6.85 12.19,6.85C12.5,6.85 12.77,6.93 12.95,7.11C13.13,7.28 13.22,7.5 13.22,7.8C13.22,8.08 13.14,8.33 13,8.54C12.83,8.76 12.62,8.94 12.36,9.08C11.84,9.4 11.5,9.68 11.29,9.92C11.1,10.16 11,10.5 11,11H13C13,10.72 13.05,10.5 13.14,10.32C13.23,10.15 13.4,10 13.66,9.85C14.12,9.64 14.5,9.36 14.79,9C15.08,8.63 15.23,8.24 15.23,7.8C15.23,7.1 14.96,6.54 14.42,6.12C13.88,5.71 13.13,5.5 12.19,5.5M11,12V14H13V12H11Z";var P5="M9 22C8.4 22 8 21.6 8 21V18H4C2.9 18 2 17.1 2 16V4C2 2.9 2.9 2 4 2H20C21.1 2 22 2.9 22 4V16C22 17.1 21.1 18 20 18H13.9L10.2 21.7C10 21.9 9.8 22 9.5 22H9M10 16V19.1L13.1 16H20V4H4V16H10M16.3 6L14.9 9H17V13H13V8.8L14.3 6H16.3M10.3 6L8.9 9H11V13H7V8.8L8.3 6H10.3Z";var B5="M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z";var T5="M17 3H5C3.89 3 3 3.9 3 5V19C3 20.1 3.89 21 5 21H19C20.1 21 21 20.1 21 19V7L17 3M19 19H5V5H16.17L19 7.83V19M12 12C10.34 12 9 13.34 9 15S10.34 18 12 18 15 16.66 15 15 13.66 12 12 12M6 6H15V10H6V6Z";var R5="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z";var s1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var $5="M6,2C4.89,2 4,2.89 4,4V12C4,13.11 4.89,14 6,14H18C19.11,14 20,13.11 20,12V4C20,2.89 19.11,2 18,2H6M6,4H18V12H6V4M4,15C2.89,15 2,15.89 2,17V20C2,21.11 2.89,22 4,22H20C21.11,22 22,21.11 22,20V17C22,15.89 21.11,15 20,15H4M8,17H20V20H8V17M9,17.75V19.25H13V17.75H9M15,17.75V19.25H19V17.75H15Z";var F5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z";var E5="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z";var _5="M3,5H9V11H3V5M5,7V9H7V7H5M11,7H21V9H11V7M11,15H21V17H11V15M5,20L1.5,16.5L2.91,15.09L5,17.17L9.59,12.59L11,14L5,20Z";var D5="M7.03 4.95L3.5 8.5C.17 11.81 .17 17.19 3.5 20.5S12.19 23.83 15.5 20.5L21.5 14.5C22.5 13.53 22.5 11.94 21.5 10.96C21.4 10.84 21.27 10.73 21.13 10.64L21.5 10.25C22.5 9.28 22.5 7.69 21.5 6.71C21.36 6.55 21.17 6.41 21 6.3C21.38 5.38 21.21 4.28 20.46 3.53C19.59 2.66 18.24 2.57 17.26 3.25C17.16 3.1 17.05 2.96 16.92 2.83C15.95 1.86 14.36 1.86 13.38 2.83L10.87 5.34C10.78 5.2 10.67 5.07 10.55 4.95C9.58 4 8 4 7.03 4.95M8.44 6.37C8.64 6.17 8.95 6.17 9.15 6.37S9.35 6.88 9.15 7.08L5.97 10.26C7.14 11.43 7.14 13.33 5.97 14.5L7.38 15.91C8.83 14.46 9.2 12.34 8.5 10.55L14.8 4.25C15 4.05 15.31 4.05 15.5 4.25S15.71 4.76 15.5 4.96L10.91 9.56L12.32 10.97L18.33 4.96C18.53 4.76 18.84 4.76 19.04 4.96C19.24 5.16 19.24 5.47 19.04 5.67L13.03 11.68L14.44 13.09L19.39 8.14C19.59 7.94 19.9 7.94 20.1 8.14C20.3 8.34 20.3 8.65 20.1 8.85L14.44 14.5L15.85 15.92L19.39 12.38C19.59 12.18 19.9 12.18 20.1 12.38C20.3 12.58 20.3 12.89 20.1 13.09L14.1 19.1C11.56 21.64 7.45 21.64 4.91 19.1S2.37 12.45 4.91 9.91L8.44 6.37M23 17C23 20.31 20.31 23 17 23V21.5C19.5 21.5 21.5 19.5 21.5 17H23M1 7C1 3.69 3.69 1 7 1V2.5C4.5 2.5 2.5 4.5 2.5 7H1Z";var N5="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z";var W5="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var s2="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3";var I5="M19 8C20.11 8 21 8.9 21 10V16.76C21.61 17.31 22 18.11 22 19C22 20.66 20.66 22 19 22C17.34 22 16 20.66 16 19C16 18.11 16.39 17.31 17 16.76V10C17 8.9 17.9 8 19 8M19 9C18.45 9 18 9.45 18 10V11H20V10C20 9.45 19.55 9 19 9M12 5.69L7 10.19V18H14.1L14 19L14.1 20H5V12H2L12 3L16.4 6.96C15.89 7.4 15.5 7.97 15.25 8.61L12 5.69Z";var X2="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var U5="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var G5="M12,6.5A2.5,2.5 0 0,1 14.5,9A2.5,2.5 0 0,1 12,11.5A2.5,2.5 0 0,1 9.5,9A2.5,2.5 0 0,1 12,6.5M12,2A7,7 0 0,1 19,9C19,14.25 12,22 12,22C12,22 5,14.25 5,9A7,7 0 0,1 12,2M12,4A5,5 0 0,0 7,9C7,10 7,12 12,18.71C17,12 17,10 17,9A5,5 0 0,0 12,4Z";var Q5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var F1="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M10.47 14L7 10.5L8.4 9.09L10.47 11.17L15.6 6L17 7.41L10.47 14Z";var z5="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16M17 11H15V9H17M13 11H11V9H13M9 11H7V9H9";var q5="M20,2A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H6L2,22V4C2,2.89 2.9,2 4,2H20M4,4V17.17L5.17,16H20V4H4M6,7H18V9H6V7M6,11H15V13H6V11Z";var K5="M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M7,13H17V11H7";var j5="M21 2C22.05 2 22.92 2.81 23 3.85L23 4V16C23 17.05 22.18 17.92 21.15 18L21 18H14V20H16V22H8V20H10V18H3C1.95 18 1.08 17.18 1 16.15L1 16V4C1 2.94 1.81 2.08 2.85 2L3 2H21M21 4H3V16H21V4M12 11C14.21 11 16 11.9 16 13V14H8V13C8 11.9 9.79 11 12 11M12 6C13.11 6 14 6.9 14 8S13.11 10 12 10 10 9.11 10 8 10.9 6 12 6Z";var J5="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z";var q1="M14,19H18V5H14M6,19H10V5H6V19Z";var Q="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var v2="M8,5.14V19.14L19,12.14L8,5.14Z";var N="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var Y5="M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z";var X5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var E1="M10.5 15.5C10.5 15.87 10.4 16.2 10.22 16.5C9.88 15.91 9.24 15.5 8.5 15.5S7.12 15.91 6.78 16.5C6.61 16.2 6.5 15.87 6.5 15.5C6.5 14.4 7.4 13.5 8.5 13.5S10.5 14.4 10.5 15.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16M15.5 13.5C14.4 13.5 13.5 14.4 13.5 15.5C13.5 15.87 13.61 16.2 13.78 16.5C14.12 15.91 14.76 15.5 15.5 15.5S16.88 15.91 17.22 16.5C17.4 16.2 17.5 15.87 17.5 15.5C17.5 14.4 16.61 13.5 15.5 13.5Z";var C3="M17.5 15.5C17.5 16.61 16.61 17.5 15.5 17.5S13.5 16.61 13.5 15.5 14.4 13.5 15.5 13.5 17.5 14.4 17.5 15.5M8.5 13.5C7.4 13.5 6.5 14.4 6.5 15.5S7.4 17.5 8.5 17.5 10.5 16.61 10.5 15.5 9.61 13.5 8.5 13.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16Z";var x2="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var H3="M9 14H14V15.7C13.9 15.8 13.9 15.9 13.8 16H9V14M9 12H14V10H9V12M9 8H14V6H9V8M7 5C7 4.4 7.4 4 8 4H16V13.8C16.6 13.4 17.3 13.2 18 13.1V5C18 4.4 18.4 4 19 4S20 4.4 20 5V6H22V5C22 3.3 20.7 2 19 2H8C6.3 2 5 3.3 5 5V16H7V5M13 19V18.4 18H2V19C2 20.7 3.3 22 5 22H13.8C13.3 21.1 13 20.1 13 19M17 16V22L22 19L17 16Z";var J="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var V3="M13,19H14A1,1 0 0,1 15,20H22V22H15A1,1 0 0,1 14,23H10A1,1 0 0,1 9,22H2V20H9A1,1 0 0,1 10,19H11V17H4A1,1 0 0,1 3,16V12A1,1 0 0,1 4,11H20A1,1 0 0,1 21,12V16A1,1 0 0,1 20,17H13V19M4,3H20A1,1 0 0,1 21,4V8A1,1 0 0,1 20,9H4A1,1 0 0,1 3,8V4A1,1 0 0,1 4,3M9,7H10V5H9V7M9,15H10V13H9V15M5,5V7H7V5H5M5,13V15H7V13H5Z";var L3="M6,18L14.5,12L6,6M8,9.86L11.03,12L8,14.14M16,6H18V18H16";var e3="M12,12A3,3 0 0,0 9,15A3,3 0 0,0 12,18A3,3 0 0,0 15,15A3,3 0 0,0 12,12M12,20A5,5 0 0,1 7,15A5,5 0 0,1 12,10A5,5 0 0,1 17,15A5,5 0 0,1 12,20M12,4A2,2 0 0,1 14,6A2,2 0 0,1 12,8C10.89,8 10,7.1 10,6C10,4.89 10.89,4 12,4M17,2H7C5.89,2 5,2.89 5,4V20A2,2 0 0,0 7,22H17A2,2 0 0,0 19,20V4C19,2.89 18.1,2 17,2Z";var M3="M10 2L7.6 5.4C8.4 5.2 9.2 5 10 5S11.6 5.2 12.4 5.4L10 2M21 13.8V7C21 5.9 20.1 5 19 5S17 5.9 17 7V13.8C16.4 14.4 16 15.2 16 16C16 17.7 17.3 19 19 19S22 17.7 22 16C22 15.1 21.6 14.3 21 13.8M20 8H18V7C18 6.4 18.4 6 19 6S20 6.4 20 7V8M5.5 6.7L1.3 7L3.1 10.8C3.2 10 3.5 9.2 3.9 8.5C4.4 7.8 4.9 7.2 5.5 6.7M10 7C7.2 7 5 9.2 5 12S7.2 17 10 17 15 14.8 15 12 12.8 7 10 7M10 15C8.3 15 7 13.7 7 12S8.3 9 10 9 13 10.3 13 12 11.7 15 10 15M3.2 13.2L1.4 17L5.5 17.4C5 16.9 4.4 16.2 4 15.5C3.5 14.8 3.3 14 3.2 13.2M7.6 18.6L10 22L12.4 18.6C11.6 18.8 10.8 19 10 19C9.1 19 8.3 18.8 7.6 18.6Z";var r3="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z";var t3="M9,3V4H4V6H5V19A2,2 0 0,0 7,21H17A2,2 0 0,0 19,19V6H20V4H15V3H9M7,6H17V19H7V6M9,8V17H11V8H9M13,8V17H15V8H13Z";var i3="M3,17V19H9V17H3M3,5V7H13V5H3M13,21V19H21V17H13V15H11V21H13M7,9V11H3V13H7V15H9V9H7M21,13V11H11V13H21M15,9H17V7H21V5H17V3H15V9Z";var c2="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var o3="M4 5V18H21V5H4M14 7V16H11V7H14M6 7H9V16H6V7M19 16H16V7H19V16Z";var a3="M12,4L9.91,6.09L12,8.18M4.27,3L3,4.27L7.73,9H3V15H7L12,20V13.27L16.25,17.53C15.58,18.04 14.83,18.46 14,18.7V20.77C15.38,20.45 16.63,19.82 17.68,18.96L19.73,21L21,19.73L12,10.73M19,12C19,12.94 18.8,13.82 18.46,14.64L19.97,16.15C20.62,14.91 21,13.5 21,12C21,7.72 18,4.14 14,3.23V5.29C16.89,6.15 19,8.83 19,12M16.5,12C16.5,10.23 15.5,8.71 14,7.97V10.18L16.45,12.63C16.5,12.43 16.5,12.21 16.5,12Z";var A3="M4.5,13.59C5,13.87 5.14,14.5 4.87,14.96C4.59,15.44 4,15.6 3.5,15.33V15.33C2,14.47 1,12.85 1,11A5,5 0 0,1 6,6C7,3.65 9.3,2 12,2C15.43,2 18.24,4.66 18.5,8.03L19,8A4,4 0 0,1 23,12A4,4 0 0,1 19,16A1,1 0 0,1 18,15A1,1 0 0,1 19,14A2,2 0 0,0 21,12A2,2 0 0,0 19,10H17V9A5,5 0 0,0 12,4C9.5,4 7.45,5.82 7.06,8.19C6.73,8.07 6.37,8 6,8A3,3 0 0,0 3,11C3,12.11 3.6,13.08 4.5,13.6V13.59M9.5,11H12.5L10.5,15H12.5L8.75,22L9.5,17H7L9.5,11M17.5,18.67C17.5,19.96 16.5,21 15.25,21C14,21 13,19.96 13,18.67C13,17.12 15.25,14.5 15.25,14.5C15.25,14.5 17.5,17.12 17.5,18.67Z";var u2=globalThis,Z2=u2.ShadowRoot&&(u2.ShadyCSS===void 0||u2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,C5=Symbol(),n3=new WeakMap,K1=class{constructor(L,C,H){if(this._$cssResult$=!0,H!==C5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=L,this.t=C}get styleSheet(){let L=this.o,C=this.t;if(Z2&&L===void 0){let H=C!==void 0&&C.length===1;H&&(L=n3.get(C)),L===void 0&&((this.o=L=new CSSStyleSheet).replaceSync(this.cssText),H&&n3.set(C,L))}return L}toString(){return this.cssText}},d3=M=>new K1(typeof M=="string"?M:M+"",void 0,C5),v=(M,...L)=>{let C=M.length===1?M[0]:L.reduce((H,V,e)=>H+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(V)+M[e+1],M[0]);return new K1(C,M,C5)},p3=(M,L)=>{if(Z2)M.adoptedStyleSheets=L.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of L){let H=document.createElement("style"),V=u2.litNonce;V!==void 0&&H.setAttribute("nonce",V),H.textContent=C.cssText,M.appendChild(H)}},H5=Z2?M=>M:M=>M instanceof CSSStyleSheet?(L=>{let C="";for(let H of L.cssRules)C+=H.cssText;return d3(C)})(M):M;var{is:Z0,defineProperty:S0,getOwnPropertyDescriptor:h0,getOwnPropertyNames:g0,getOwnPropertySymbols:f0,getPrototypeOf:O0}=Object,S2=globalThis,m3=S2.trustedTypes,w0=m3?m3.emptyScript:"",k0=S2.reactiveElementPolyfillSupport,j1=(M,L)=>M,J1={toAttribute(M,L){switch(L){case Boolean:M=M?w0:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,L){let C=M;switch(L){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},h2=(M,L)=>!Z0(M,L),l3={attribute:!0,type:String,converter:J1,reflect:!1,useDefault:!1,hasChanged:h2};Symbol.metadata??=Symbol("metadata"),S2.litPropertyMetadata??=new WeakMap;var t1=class extends HTMLElement{static addInitializer(L){this._$Ei(),(this.l??=[]).push(L)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(L,C=l3){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(L)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(L,C),!C.noAccessor){let H=Symbol(),V=this.getPropertyDescriptor(L,H,C);V!==void 0&&S0(this.prototype,L,V)}}static getPropertyDescriptor(L,C,H){let{get:V,set:e}=h0(this.prototype,L)??{get(){return this[C]},set(r){this[C]=r}};return{get:V,set(r){let t=V?.call(this);e?.call(this,r),this.requestUpdate(L,t,H)},configurable:!0,enumerable:!0}}static getPropertyOptions(L){return this.elementProperties.get(L)??l3}static _$Ei(){if(this.hasOwnProperty(j1("elementProperties")))return;let L=O0(this);L.finalize(),L.l!==void 0&&(this.l=[...L.l]),this.elementProperties=new Map(L.elementProperties)}static finalize(){if(this.hasOwnProperty(j1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(j1("properties"))){let C=this.properties,H=[...g0(C),...f0(C)];for(let V of H)this.createProperty(V,C[V])}let L=this[Symbol.metadata];if(L!==null){let C=litPropertyMetadata.get(L);if(C!==void 0)for(let[H,V]of C)this.elementProperties.set(H,V)}this._$Eh=new Map;for(let[C,H]of this.elementProperties){let V=this._$Eu(C,H);V!==void 0&&this._$Eh.set(V,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(L){let C=[];if(Array.isArray(L)){let H=new Set(L.flat(1/0).reverse());for(let V of H)C.unshift(H5(V))}else L!==void 0&&C.push(H5(L));return C}static _$Eu(L,C){let H=C.attribute;return H===!1?void 0:typeof H=="string"?H:typeof L=="string"?L.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(L=>this.enableUpdating=L),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(L=>L(this))}addController(L){(this._$EO??=new Set).add(L),this.renderRoot!==void 0&&this.isConnected&&L.hostConnected?.()}removeController(L){this._$EO?.delete(L)}_$E_(){let L=new Map,C=this.constructor.elementProperties;for(let H of C.keys())this.hasOwnProperty(H)&&(L.set(H,this[H]),delete this[H]);L.size>0&&(this._$Ep=L)}createRenderRoot(){let L=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return p3(L,this.constructor.elementStyles),L}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(L=>L.hostConnected?.())}enableUpdating(L){}disconnectedCallback(){this._$EO?.forEach(L=>L.hostDisconnected?.())}attributeChangedCallback(L,C,H){this._$AK(L,H)}_$ET(L,C){let H=this.constructor.elementProperties.get(L),V=this.constructor._$Eu(L,H);if(V!==void 0&&H.reflect===!0){let e=(H.converter?.toAttribute!==void 0?H.converter:J1).toAttribute(C,H.type);this._$Em=L,e==null?this.removeAttribute(V):this.setAttribute(V,e),this._$Em=null}}_$AK(L,C){let H=this.constructor,V=H._$Eh.get(L);if(V!==void 0&&this._$Em!==V){let e=H.getPropertyOptions(V),r=typeof e.converter=="function"?{fromAttribute:e.converter}:e.converter?.fromAttribute!==void 0?e.converter:J1;this._$Em=V;let t=r.fromAttribute(C,e.type);this[V]=t??this._$Ej?.get(V)??t,this._$Em=null}}requestUpdate(L,C,H,V=!1,e){if(L!==void 0){let r=this.constructor;if(V===!1&&(e=this[L]),H??=r.getPropertyOptions(L),!((H.hasChanged??h2)(e,C)||H.useDefault&&H.reflect&&e===this._$Ej?.get(L)&&!this.hasAttribute(r._$Eu(L,H))))return;this.C(L,C,H)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(L,C,{useDefault:H,reflect:V,wrapped:e},r){H&&!(this._$Ej??=new Map).has(L)&&(this._$Ej.set(L,r??C??this[L]),e!==!0||r!==void 0)||(this._$AL.has(L)||(this.hasUpdated||H||(C=void 0),this._$AL.set(L,C)),V===!0&&this._$Em!==L&&(this._$Eq??=new Set).add(L))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let L=this.scheduleUpdate();return L!=null&&await L,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[V,e]of this._$Ep)this[V]=e;this._$Ep=void 0}let H=this.constructor.elementProperties;if(H.size>0)for(let[V,e]of H){let{wrapped:r}=e,t=this[V];r!==!0||this._$AL.has(V)||t===void 0||this.C(V,void 0,e,t)}}let L=!1,C=this._$AL;try{L=this.shouldUpdate(C),L?(this.willUpdate(C),this._$EO?.forEach(H=>H.hostUpdate?.()),this.update(C)):this._$EM()}catch(H){throw L=!1,this._$EM(),H}L&&this._$AE(C)}willUpdate(L){}_$AE(L){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(L)),this.updated(L)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(L){return!0}update(L){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(L){}firstUpdated(L){}};t1.elementStyles=[],t1.shadowRootOptions={mode:"open"},t1[j1("elementProperties")]=new Map,t1[j1("finalized")]=new Map,k0?.({ReactiveElement:t1}),(S2.reactiveElementVersions??=[]).push("2.1.2");var L5=globalThis,s3=M=>M,g2=L5.trustedTypes,v3=g2?g2.createPolicy("lit-html",{createHTML:M=>M}):void 0,e5="$lit$",i1=`lit$${Math.random().toFixed(9).slice(2)}$`,M5="?"+i1,y0=`<${M5}>`,f1=document,X1=()=>f1.createComment(""),C2=M=>M===null||typeof M!="object"&&typeof M!="function",r5=Array.isArray,h3=M=>r5(M)||typeof M?.[Symbol.iterator]=="function",V5=`[ 	
\f\r]`,Y1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,x3=/-->/g,c3=/>/g,h1=RegExp(`>|${V5}(?:([^\\s"'>=/]+)(${V5}*=${V5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),u3=/'/g,Z3=/"/g,g3=/^(?:script|style|textarea|title)$/i,t5=M=>(L,...C)=>({_$litType$:M,strings:L,values:C}),A=t5(1),o1=t5(2),f3=t5(3),W=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),S3=new WeakMap,g1=f1.createTreeWalker(f1,129);function O3(M,L){if(!r5(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return v3!==void 0?v3.createHTML(L):L}var w3=(M,L)=>{let C=M.length-1,H=[],V,e=L===2?"<svg>":L===3?"<math>":"",r=Y1;for(let t=0;t<C;t++){let i=M[t],o,n,d=-1,m=0;for(;m<i.length&&(r.lastIndex=m,n=r.exec(i),n!==null);)m=r.lastIndex,r===Y1?n[1]==="!--"?r=x3:n[1]!==void 0?r=c3:n[2]!==void 0?(g3.test(n[2])&&(V=RegExp("</"+n[2],"g")),r=h1):n[3]!==void 0&&(r=h1):r===h1?n[0]===">"?(r=V??Y1,d=-1):n[1]===void 0?d=-2:(d=r.lastIndex-n[2].length,o=n[1],r=n[3]===void 0?h1:n[3]==='"'?Z3:u3):r===Z3||r===u3?r=h1:r===x3||r===c3?r=Y1:(r=h1,V=void 0);let l=r===h1&&M[t+1].startsWith("/>")?" ":"";e+=r===Y1?i+y0:d>=0?(H.push(o),i.slice(0,d)+e5+i.slice(d)+i1+l):i+i1+(d===-2?t:l)}return[O3(M,e+(M[C]||"<?>")+(L===2?"</svg>":L===3?"</math>":"")),H]},H2=class M{constructor({strings:L,_$litType$:C},H){let V;this.parts=[];let e=0,r=0,t=L.length-1,i=this.parts,[o,n]=w3(L,C);if(this.el=M.createElement(o,H),g1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(V=g1.nextNode())!==null&&i.length<t;){if(V.nodeType===1){if(V.hasAttributes())for(let d of V.getAttributeNames())if(d.endsWith(e5)){let m=n[r++],l=V.getAttribute(d).split(i1),s=/([.?@])?(.*)/.exec(m);i.push({type:1,index:e,name:s[2],strings:l,ctor:s[1]==="."?O2:s[1]==="?"?w2:s[1]==="@"?k2:w1}),V.removeAttribute(d)}else d.startsWith(i1)&&(i.push({type:6,index:e}),V.removeAttribute(d));if(g3.test(V.tagName)){let d=V.textContent.split(i1),m=d.length-1;if(m>0){V.textContent=g2?g2.emptyScript:"";for(let l=0;l<m;l++)V.append(d[l],X1()),g1.nextNode(),i.push({type:2,index:++e});V.append(d[m],X1())}}}else if(V.nodeType===8)if(V.data===M5)i.push({type:2,index:e});else{let d=-1;for(;(d=V.data.indexOf(i1,d+1))!==-1;)i.push({type:7,index:e}),d+=i1.length-1}e++}}static createElement(L,C){let H=f1.createElement("template");return H.innerHTML=L,H}};function O1(M,L,C=M,H){if(L===W)return L;let V=H!==void 0?C._$Co?.[H]:C._$Cl,e=C2(L)?void 0:L._$litDirective$;return V?.constructor!==e&&(V?._$AO?.(!1),e===void 0?V=void 0:(V=new e(M),V._$AT(M,C,H)),H!==void 0?(C._$Co??=[])[H]=V:C._$Cl=V),V!==void 0&&(L=O1(M,V._$AS(M,L.values),V,H)),L}var f2=class{constructor(L,C){this._$AV=[],this._$AN=void 0,this._$AD=L,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(L){let{el:{content:C},parts:H}=this._$AD,V=(L?.creationScope??f1).importNode(C,!0);g1.currentNode=V;let e=g1.nextNode(),r=0,t=0,i=H[0];for(;i!==void 0;){if(r===i.index){let o;i.type===2?o=new _1(e,e.nextSibling,this,L):i.type===1?o=new i.ctor(e,i.name,i.strings,this,L):i.type===6&&(o=new y2(e,this,L)),this._$AV.push(o),i=H[++t]}r!==i?.index&&(e=g1.nextNode(),r++)}return g1.currentNode=f1,V}p(L){let C=0;for(let H of this._$AV)H!==void 0&&(H.strings!==void 0?(H._$AI(L,H,C),C+=H.strings.length-2):H._$AI(L[C])),C++}},_1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(L,C,H,V){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=L,this._$AB=C,this._$AM=H,this.options=V,this._$Cv=V?.isConnected??!0}get parentNode(){let L=this._$AA.parentNode,C=this._$AM;return C!==void 0&&L?.nodeType===11&&(L=C.parentNode),L}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(L,C=this){L=O1(this,L,C),C2(L)?L===a||L==null||L===""?(this._$AH!==a&&this._$AR(),this._$AH=a):L!==this._$AH&&L!==W&&this._(L):L._$litType$!==void 0?this.$(L):L.nodeType!==void 0?this.T(L):h3(L)?this.k(L):this._(L)}O(L){return this._$AA.parentNode.insertBefore(L,this._$AB)}T(L){this._$AH!==L&&(this._$AR(),this._$AH=this.O(L))}_(L){this._$AH!==a&&C2(this._$AH)?this._$AA.nextSibling.data=L:this.T(f1.createTextNode(L)),this._$AH=L}$(L){let{values:C,_$litType$:H}=L,V=typeof H=="number"?this._$AC(L):(H.el===void 0&&(H.el=H2.createElement(O3(H.h,H.h[0]),this.options)),H);if(this._$AH?._$AD===V)this._$AH.p(C);else{let e=new f2(V,this),r=e.u(this.options);e.p(C),this.T(r),this._$AH=e}}_$AC(L){let C=S3.get(L.strings);return C===void 0&&S3.set(L.strings,C=new H2(L)),C}k(L){r5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,H,V=0;for(let e of L)V===C.length?C.push(H=new M(this.O(X1()),this.O(X1()),this,this.options)):H=C[V],H._$AI(e),V++;V<C.length&&(this._$AR(H&&H._$AB.nextSibling,V),C.length=V)}_$AR(L=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);L!==this._$AB;){let H=s3(L).nextSibling;s3(L).remove(),L=H}}setConnected(L){this._$AM===void 0&&(this._$Cv=L,this._$AP?.(L))}},w1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(L,C,H,V,e){this.type=1,this._$AH=a,this._$AN=void 0,this.element=L,this.name=C,this._$AM=V,this.options=e,H.length>2||H[0]!==""||H[1]!==""?(this._$AH=Array(H.length-1).fill(new String),this.strings=H):this._$AH=a}_$AI(L,C=this,H,V){let e=this.strings,r=!1;if(e===void 0)L=O1(this,L,C,0),r=!C2(L)||L!==this._$AH&&L!==W,r&&(this._$AH=L);else{let t=L,i,o;for(L=e[0],i=0;i<e.length-1;i++)o=O1(this,t[H+i],C,i),o===W&&(o=this._$AH[i]),r||=!C2(o)||o!==this._$AH[i],o===a?L=a:L!==a&&(L+=(o??"")+e[i+1]),this._$AH[i]=o}r&&!V&&this.j(L)}j(L){L===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,L??"")}},O2=class extends w1{constructor(){super(...arguments),this.type=3}j(L){this.element[this.name]=L===a?void 0:L}},w2=class extends w1{constructor(){super(...arguments),this.type=4}j(L){this.element.toggleAttribute(this.name,!!L&&L!==a)}},k2=class extends w1{constructor(L,C,H,V,e){super(L,C,H,V,e),this.type=5}_$AI(L,C=this){if((L=O1(this,L,C,0)??a)===W)return;let H=this._$AH,V=L===a&&H!==a||L.capture!==H.capture||L.once!==H.once||L.passive!==H.passive,e=L!==a&&(H===a||V);V&&this.element.removeEventListener(this.name,this,H),e&&this.element.addEventListener(this.name,this,L),this._$AH=L}handleEvent(L){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,L):this._$AH.handleEvent(L)}},y2=class{constructor(L,C,H){this.element=L,this.type=6,this._$AN=void 0,this._$AM=C,this.options=H}get _$AU(){return this._$AM._$AU}_$AI(L){O1(this,L)}},k3={M:e5,P:i1,A:M5,C:1,L:w3,R:f2,D:h3,V:O1,I:_1,H:w1,N:w2,U:k2,B:O2,F:y2},b0=L5.litHtmlPolyfillSupport;b0?.(H2,_1),(L5.litHtmlVersions??=[]).push("3.3.3");var b2=(M,L,C)=>{let H=C?.renderBefore??L,V=H._$litPart$;if(V===void 0){let e=C?.renderBefore??null;H._$litPart$=V=new _1(L.insertBefore(X1(),e),e,void 0,C??{})}return V._$AI(M),V};var i5=globalThis,X=class extends t1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let L=super.createRenderRoot();return this.renderOptions.renderBefore??=L.firstChild,L}update(L){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(L),this._$Do=b2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return W}};X._$litElement$=!0,X.finalized=!0,i5.litElementHydrateSupport?.({LitElement:X});var P0=i5.litElementPolyfillSupport;P0?.({LitElement:X});(i5.litElementVersions??=[]).push("4.2.2");var x=M=>(L,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,L)}):customElements.define(M,L)};var B0={attribute:!0,type:String,converter:J1,reflect:!1,hasChanged:h2},T0=(M=B0,L,C)=>{let{kind:H,metadata:V}=C,e=globalThis.litPropertyMetadata.get(V);if(e===void 0&&globalThis.litPropertyMetadata.set(V,e=new Map),H==="setter"&&((M=Object.create(M)).wrapped=!0),e.set(C.name,M),H==="accessor"){let{name:r}=C;return{set(t){let i=L.get.call(this);L.set.call(this,t),this.requestUpdate(r,i,M,!0,t)},init(t){return t!==void 0&&this.C(r,void 0,M,t),t}}}if(H==="setter"){let{name:r}=C;return function(t){let i=this[r];L.call(this,t),this.requestUpdate(r,i,M,!0,t)}}throw Error("Unsupported decorator location: "+H)};function S(M){return(L,C)=>typeof C=="object"?T0(M,L,C):((H,V,e)=>{let r=V.hasOwnProperty(e);return V.constructor.createProperty(e,H),r?Object.getOwnPropertyDescriptor(V,e):void 0})(M,L,C)}function c(M){return S({...M,state:!0,attribute:!1})}var k1=(M,L,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof L!="object"&&Object.defineProperty(M,L,C),C);function D1(M,L){return(C,H,V)=>{let e=r=>r.renderRoot?.querySelector(M)??null;if(L){let{get:r,set:t}=typeof H=="object"?C:V??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return k1(C,H,{get(){let i=r.call(this);return i===void 0&&(i=e(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return k1(C,H,{get(){return e(this)}})}}var Y={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},C1=M=>(...L)=>({_$litDirective$:M,values:L}),z=class{constructor(L){}get _$AU(){return this._$AM._$AU}_$AT(L,C,H){this._$Ct=L,this._$AM=C,this._$Ci=H}_$AS(L,C){return this.update(L,C)}update(L,C){return this.render(...C)}};var{I:R0}=k3,y3=M=>M;var o5=(M,L)=>L===void 0?M?._$litType$!==void 0:M?._$litType$===L,P3=M=>M?._$litType$?.h!=null;var B3=M=>M.strings===void 0,b3=()=>document.createComment(""),a1=(M,L,C)=>{let H=M._$AA.parentNode,V=L===void 0?M._$AB:L._$AA;if(C===void 0){let e=H.insertBefore(b3(),V),r=H.insertBefore(b3(),V);C=new R0(e,r,M,M.options)}else{let e=C._$AB.nextSibling,r=C._$AM,t=r!==M;if(t){let i;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(i=M._$AU)!==r._$AU&&C._$AP(i)}if(e!==V||t){let i=C._$AA;for(;i!==e;){let o=y3(i).nextSibling;y3(H).insertBefore(i,V),i=o}}}return C},v1=(M,L,C=M)=>(M._$AI(L,C),M),$0={},A1=(M,L=$0)=>M._$AH=L,V2=M=>M._$AH,P2=M=>{M._$AR(),M._$AA.remove()},T3=M=>{M._$AR()};var R3=M=>P3(M)?M._$litType$.h:M.strings,$3=C1(class extends z{constructor(M){super(M),this.et=new WeakMap}render(M){return[M]}update(M,[L]){let C=o5(this.it)?R3(this.it):null,H=o5(L)?R3(L):null;if(C!==null&&(H===null||C!==H)){let V=V2(M).pop(),e=this.et.get(C);if(e===void 0){let r=document.createDocumentFragment();e=b2(a,r),e.setConnected(!1),this.et.set(C,e)}A1(e,[V]),a1(e,void 0,V)}if(H!==null){if(C===null||C!==H){let V=this.et.get(H);if(V!==void 0){let e=V2(V).pop();T3(M),a1(M,void 0,e),A1(M,[e])}}this.it=L}else this.it=void 0;return this.render(L)}});var E3=Symbol.for(""),F0=M=>{if(M?.r===E3)return M?._$litStatic$};var H1=(M,...L)=>({_$litStatic$:L.reduce((C,H,V)=>C+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(H)+M[V+1],M[0]),r:E3}),F3=new Map,a5=M=>(L,...C)=>{let H=C.length,V,e,r=[],t=[],i,o=0,n=!1;for(;o<H;){for(i=L[o];o<H&&(e=C[o],(V=F0(e))!==void 0);)i+=V+L[++o],n=!0;o!==H&&t.push(e),r.push(i),o++}if(o===H&&r.push(L[H]),n){let d=r.join("$$lit$$");(L=F3.get(d))===void 0&&(r.raw=r,F3.set(d,L=r)),C=t}return M(L,...C)},y1=a5(A),O4=a5(o1),w4=a5(f3);function I(M,L,C){M.dispatchEvent(new CustomEvent(L,{detail:C,bubbles:!0,composed:!0}))}function B2(M,L=!1){history[L?"replaceState":"pushState"](null,"",M),I(window,"location-changed",{replace:L})}var n1=M=>typeof M=="number"?M*1e3:Date.parse(M),T2=class{constructor(L,C){this.hass=L;this.language=C;this.skew=0;this.formats=new Map;this.relative=new Intl.RelativeTimeFormat(C,{numeric:"auto"})}set(L){this.skew=L*1e3-Date.now()}get now(){return(Date.now()+this.skew)/1e3}time(L,C=!1){let H=this.hass.locale.time_format,V=H==="12"?"h12":H==="24"?"h23":void 0,e=C?"2-digit":void 0;return this.format(L,{hour:"numeric",minute:"2-digit",second:e,hourCycle:V})}dateOf(L){return this.format(L,{dateStyle:"short"},"sv")}hourOf(L){return Number(this.format(L,{hour:"numeric",hourCycle:"h23"},"en"))}date(L){let C=L.slice(0,4)===this.dateOf(this.now).slice(0,4);return this.format(L,{year:C?void 0:"numeric",month:"short",day:"numeric",weekday:"short",timeZone:"UTC"})}inDays(L){let C=this.words(L,"day");return C.charAt(0).toUpperCase()+C.slice(1)}day(L){let C=this.dateOf(L),H=(Date.parse(C)-Date.parse(this.dateOf(this.now)))/864e5;return Math.abs(H)<=1?this.inDays(H):this.date(C)}when(L,C=!1){let H=this.time(L,C);return this.dateOf(L)===this.dateOf(this.now)?H:`${this.day(L)} ${H}`}words(L,C){let H=this.relative.format(L,C);return this.language==="ja"?H.replace(" ",""):H}format(L,C,H=this.language){let V=JSON.stringify([H,C]),e=this.formats.get(V);if(!e){let r=this.hass.config.time_zone;e=new Intl.DateTimeFormat(H,{timeZone:r,...C}),this.formats.set(V,e)}return e.format(n1(L))}};var F="companion",x1=`/config/integrations/integration/${F}`,E0=["config_subentries","entity","exceptions","options","selector"],A5=M=>[M.language,M.locale.time_format,M.config.time_zone,M.themes.darkMode,M.dockedSidebar].join(),_3=(M,L)=>M.replace(/\{(\w+)\}/g,(C,H)=>`${L[H]??C}`),R2=class{constructor(L,C){this.hass=L;this.words=C;this.entryId="";this.translations={};this.t=(L,C={})=>_3(this.words[this.language][L]??this.words.en[L]??L,C);this.language=L.language.startsWith("ja")?"ja":"en",this.clock=new T2(L,this.language)}async load(L=E0){let C=await Promise.all(L.map(H=>this.hass.callWS({type:"frontend/get_translations",language:this.language,category:H,integration:[F]})));this.translations=Object.assign({},...C.map(H=>H.resources))}named(L,C){let H=`${L}.${C}`;return H in this.words.en?this.t(H):C}translated(L,C={}){return _3(this.translations[`component.${F}.${L}`]??"",C)}option(L,C){return this.translated(`selector.${L}.options.${C}`)||C}explain(L){if(!this.hass.connection.connected)return this.t("offline");let C=L,H=`exceptions.${C.translation_key}.message`,V=C.translation_placeholders??{},e=V[`reason_${this.language}`]??V.reason;return this.translated(H,{...V,reason:e})||C.body?.message||C.message||this.t("failed")}command(L,C={}){return this.hass.callWS({type:`${F}/${L}`,...C})}async ask(L,C){let H={domain:F,service:L,service_data:C,return_response:!0};return(await this.hass.callWS({type:"call_service",...H})).response}action(L,C,H=F){return this.hass.callWS({type:"call_service",domain:H,service:L,service_data:C})}};var _0=2e3,b=class{constructor(L,C,H=()=>({})){this.host=L;this.view=C;this.fields=H;this.current=!1;this.subscribe=async()=>{this.end();let L=this.attempt={};try{let C=await this.connection.subscribeMessage(H=>L===this.attempt&&this.take(H),{type:`${F}/view/${this.view}`,...this.fields()},{resubscribe:!1});L.end=()=>{C().catch(()=>{})},L!==this.attempt&&L.end()}catch{if(L!==this.attempt||!this.connection?.connected)return;this.retry=setTimeout(this.subscribe,_0),this.error={translation_key:"panel_not_running"},this.host.requestUpdate()}};this.forget=()=>{this.attempt=void 0};L.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let L=JSON.stringify(this.fields());!this.host.home||!this.host.isConnected||L===this.asked||(this.asked=L,this.current=!1,this.connection||(this.connection=this.host.home.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.connection.addEventListener("disconnected",this.forget)),this.subscribe())}hostDisconnected(){this.end(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.forget),this.connection=this.asked=void 0}end(){clearTimeout(this.retry),this.attempt?.end?.(),this.attempt=void 0}take(L){this.host.home?.clock.set(L.now),this.data=L.data??this.data,this.error=L.error,this.current=!0,this.host.requestUpdate()}};var E={garbage:t3,heat:M3,alert:V3,reminder:n2,greeting:D5,idle:m2,report:E5,message:q5,weather:A3,care:N5},c1={info:"info",alert:"warning",urgent:"error"},D0={neutral:X2,info:X2,success:h5,warning:v5,error:Q1},B=M=>A`<svg class="icon-svg" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${M} />
  </svg>`,g=(M,L="info")=>A`<span class="disc ${L}">${B(M)}</span>`,O=(M,L,C)=>A`<span class="chip ${M}"
    >${C?B(C):a}<span>${L}</span></span
  >`,k=(M,L)=>A`<div class="alert ${M}" role=${M==="error"?"alert":"status"}>
    ${B(D0[M])}
    <div class="grow">${L}</div>
  </div>`,h=(M,L,C,H=a)=>A`<header>
    ${M}
    <div class="grow">
      <h2>${L}</h2>
      ${C?A`<p class="secondary small">${C}</p>`:a}
    </div>
    ${H}
  </header>`,$2=(M,L,C=a)=>A`<div class="empty">
    ${M}
    <h2>${L}</h2>
    <p class="secondary">${C}</p>
  </div>`,T=(M,L)=>L?A`<dt>${M}</dt>
        <dd>${L}</dd>`:a,y=(...M)=>M.filter(Boolean).join(" · "),$=M=>M.target.value;var b1=C1(class extends z{constructor(){super(...arguments),this.key=a}render(M,L){return this.key=M,L}update(M,[L,C]){return L!==this.key&&(A1(M),this.key=L),C}});var N0=v`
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
`,W0=v`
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
`,I0=v`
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
`,U0=v`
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
`,f=[N0,W0,I0,U0];var Z=class extends X{constructor(){super(...arguments);this.working=new Set}static{this.styles=f}toast(C,H=!1){let V=document.querySelector("home-assistant")??this;I(V,"hass-notification",{message:C,...H&&{duration:1e4}})}async attempt(C,H){if(!this.working.has(C)){this.working.add(C),this.requestUpdate();try{let V=await H();typeof V=="string"&&this.toast(V)}catch(V){this.toast(this.home.explain(V),!0)}finally{this.working.delete(C),this.requestUpdate()}}}button({label:C,run:H,key:V=C,look:e="plain",...r}){let t=({detail:i})=>(i<2||r.repeats)&&this.attempt(V,H);return A`<button
      type="button"
      class="button ${e}"
      title=${e==="icon"?C:a}
      aria-label=${e==="icon"?C:a}
      aria-busy=${this.working.has(V)}
      ?disabled=${r.disabled}
      @click=${t}
    >
      ${r.icon?B(r.icon):a}${e==="icon"?a:C}
    </button>`}showing(C,H){return A`
      ${C.error?k("warning",this.home.explain(C.error)):a}
      <div class=${C.error?"stale":""} aria-busy=${!C.current}>
        ${C.data?H(C.data):a}
      </div>
    `}};p([S({attribute:!1})],Z.prototype,"home",2);var G0=3e4;async function Q0(){if(!window.loadCardHelpers){let C=document.createElement("partial-panel-resolver"),H={component_name:"lovelace",url_path:"cards"};await C._getRoutes([H]).routes.cards.load()}(await window.loadCardHelpers()).createCardElement({type:"markdown",content:"-"}),await(await customElements.whenDefined("hui-markdown-card")).getConfigElement()}async function D3(){let M=()=>["ha-form","ha-markdown"].every(L=>customElements.get(L));return M()?!0:(await Promise.race([Q0().catch(console.error),new Promise(L=>setTimeout(L,G0))]),M())}var F2=M=>M?A`<ha-markdown breaks .content=${M}></ha-markdown>`:a,N3=M=>(M??"")==="",n5=M=>Object.fromEntries(M.map(({name:L,schema:C,description:H,required:V,selector:e,...r})=>[L,C?n5(C):H?.suggested_value??r.default??(V&&e?.boolean?!1:void 0)])),d5=(M,L)=>Object.fromEntries(M.filter(({name:C})=>!N3(L[C])).map(({name:C,schema:H})=>[C,H?d5(H,L[C]):L[C]])),W3=(M,L)=>M.filter(({name:C,required:H,schema:V})=>{let e=[L[C]].flat();return H&&!V&&e.every(N3)}).map(({name:C})=>C);var z0=600,q0=3e3,q=class extends Z{constructor(){super(...arguments);this.answers={};this.missing=[];this.failure="";this.busy=!1;this.fields=[];this.leave=()=>{history.state?.companionDialog||this.close()}}async show(C){this.opening={},this.dialog.showModal(),history.pushState({companionDialog:!0},""),window.addEventListener("popstate",this.leave),window.addEventListener("location-changed",this.leave),await this.work(async H=>{this.loaded=await D3(),this.loaded&&H()&&await C?.(H)})}close(){this.opening&&(window.removeEventListener("popstate",this.leave),window.removeEventListener("location-changed",this.leave),this.opening=void 0,this.dialog.close(),this.closed(),history.state?.companionDialog&&history.back())}disconnectedCallback(){super.disconnectedCallback(),this.close()}async work(C,H=0){let{opening:V}=this,e=()=>V===this.opening,r=new Promise(t=>setTimeout(t,H));[this.failure,this.missing,this.busy]=["",[],!0];try{await C(e)}catch(t){if(!e())return;let i=t.body?.errors;this.failure=i?Object.entries(i).flat().join(": "):this.home.explain(t)}e()&&(this.reveal(),await r,e()&&(this.busy=!1))}async reveal(){await this.updateComplete,await new Promise(requestAnimationFrame);let C=this.dialog.querySelector("ha-form"),H=this.dialog.querySelector("[role=alert]")??C?.shadowRoot?.querySelector("ha-alert");if(H)return H.scrollIntoView({block:"center"});let V=this.dialog.querySelector(".body"),e=()=>V.getBoundingClientRect().bottom+1;if(V.scrollTo(0,0),matchMedia("(pointer: coarse)").matches)return;let r=Date.now()+q0;for(;C?.isConnected&&Date.now()<r;){if(C.matches(":focus-within"))return;let t=C.shadowRoot?.querySelector("ha-selector");if(t&&t.getBoundingClientRect().bottom>e())return;t?.focus({preventScroll:!0}),await new Promise(requestAnimationFrame)}}send(){if(!this.busy){if(!this.loaded)return this.close();this.missing=W3(this.fields,this.answers),this.missing.length?this.reveal():this.work(C=>this.submit(C),z0)}}keydown(C){let H=C.composedPath(),V=H[0]?.localName==="input",e=H.some(t=>t.localName==="ha-selector-text"),r=C.isComposing||C.keyCode===229;C.key==="Enter"&&V&&e&&!r&&this.send()}form({fields:C,label:H,helper:V,option:e,errors:r}){let t=this.missing.map(i=>[i,this.home.t("form.required")]);return this.fields=C,A`<ha-form
      .hass=${this.home.hass}
      .schema=${C}
      .data=${this.answers}
      .error=${{...r,...Object.fromEntries(t)}}
      .computeLabel=${({name:i,schema:o},n,d)=>o?H("",i):H(i,d?.path?.[0])}
      .computeHelper=${({name:i,schema:o},n)=>o?V("",i):V(i,n?.path?.[0])}
      .localizeValue=${e}
      @value-changed=${i=>this.answers=i.detail.value}
      @keydown=${this.keydown}
    ></ha-form>`}render(){let{t:C}=this.home;this.fields=[];let H=this.opening&&this.frame(),V=A`<a href=${x1}>${C("form.elsewhere")}</a>`;return A`<dialog
      aria-labelledby="title"
      @close=${()=>this.dialog.open||this.close()}
    >
      <header>
        ${this.button({label:C("close"),look:"icon",icon:w5,run:()=>this.close()})}
        <h2 id="title">${H?.title}</h2>
      </header>
      <div class="body stack">
        ${this.failure?k("error",this.failure):a}
        ${this.loaded?H?.body:a}
        ${this.loaded===!1?k("warning",V):a}
      </div>
      <footer>
        <span ?inert=${this.busy}>${H?.aside}</span>
        <button
          type="submit"
          class="button filled"
          aria-busy=${this.busy}
          aria-disabled=${this.busy}
          @click=${({detail:e})=>e<2&&this.send()}
        >
          ${H?.submit}
        </button>
      </footer>
    </dialog>`}static{this.styles=[f,v`
      dialog {
        flex-direction: column;
        width: 580px;
        max-width: 100%;
        max-height: calc(100dvh - 64px);
        padding: 0;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, var(--ha-border-radius-3xl));
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        color: inherit;
      }
      dialog[open] {
        display: flex;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 35%);
      }
      header,
      footer {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: var(--ha-space-3);
      }
      footer {
        justify-content: space-between;
      }
      h2 {
        font-size: var(--ha-font-size-xl);
        line-height: 1.3;
      }
      .body {
        padding: var(--ha-space-1) var(--ha-space-6);
        overflow-y: auto;
        overflow-wrap: anywhere;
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
    `]}};p([c()],q.prototype,"answers",2),p([c()],q.prototype,"missing",2),p([c()],q.prototype,"failure",2),p([c()],q.prototype,"busy",2),p([c()],q.prototype,"loaded",2),p([D1("dialog")],q.prototype,"dialog",2);var P1="options",U=(M,L)=>I(M,"add-subentry",L),u1=(M,L)=>A`<div class="line" style="gap: var(--ha-space-2)">
    ${L.map(C=>A`<button
          class="button tonal"
          @click=${H=>U(H.target,{type:C})}
        >
          ${B(N)}${M.translated(`config_subentries.${C}.entry_type`)}
        </button>`)}
  </div>`;async function _2(M,L,C){if(confirm(M.t("really_delete",{name:C})))return await M.hass.callWS({type:"config_entries/subentries/delete",entry_id:M.entryId,subentry_id:L}),M.t("deleted",{name:C})}var I3=({type:M})=>`config/config_entries/${M===P1?P1:"subentries"}/flow`,E2=M=>M.data_schema??[],U3=M=>Object.keys(M.errors??{}).length>0,N1=class extends q{constructor(){super(...arguments);this.trail=[]}async open(C){this.request=C,await this.show(async H=>{await this.begin([],H),C.withDefaults&&H()&&await this.submit(H)})}async begin(C,H){let{type:V,subentry:e}=this.request,{entryId:r}=this.home,t=V===P1?{handler:r}:{handler:[r,V],subentry_id:e};this.closed(),await this.advance("",t,H);for(let i of C){let{step:o}=this;if(!o||U3(o)||E2(o).some(n=>n.selector?.file)||(this.answers=i,i!==C.at(-1)&&await this.submit(H),!H()))break}}async submit(C){let{step:H,answers:V}=this;if(H?.type!=="form")return this.close();let e=d5(E2(H),V);await this.advance(`/${H.flow_id}`,e,C),C()&&this.step?.step_id!==H.step_id&&this.trail.push(V),this.requestUpdate()}async advance(C,H,V){let e=I3(this.request),r=await this.home.hass.callApi("POST",e+C,H);if(!V())return this.abandon(e,r);let t=E2(r);(!(U3(r)&&r.step_id===this.step?.step_id)||t.some(o=>o.selector?.file))&&(this.answers=n5(t)),this.step=r,!(r.type==="form"||this.ending(r))&&(this.toast(this.home.t("saved")),this.close())}closed(){this.step&&this.abandon(I3(this.request),this.step),[this.step,this.trail]=[void 0,[]]}abandon(C,{type:H,flow_id:V}){H==="form"&&this.home.hass.callApi("DELETE",`${C}/${V}`).catch(()=>{})}word(C){let{type:H}=this.request;return this.home.translated(`${H===P1?P1:`config_subentries.${H}`}.${C}`,this.step?.description_placeholders??{})}ending({type:C,reason:H,description:V,description_placeholders:e}){return C==="create_entry"?this.word(`create_entry.${V??"default"}`):H==="reconfigure_successful"&&!e?"":this.word(`abort.${H}`)||H}frame(){let{step:C,request:H,trail:V}=this,{t:e}=this.home,r=this.word(`initiate_flow.${H.subentry?"reconfigure":"user"}`);if(C?.type!=="form")return{title:r,body:C&&F2(this.ending(C)),submit:e("close")};let t=this.button({label:e("back"),run:()=>this.work(i=>this.begin(V,i))});return{title:this.word(`step.${C.step_id}.title`)||r,body:b1(`${C.flow_id} ${C.step_id}`,this.body(C)),submit:this.word(`step.${C.step_id}.submit`)||e(C.last_step===!1?"next":"submit"),aside:V.length?t:a}}body(C){let H=(r,t)=>this.word(`step.${C.step_id}.${r?`sections.${r}.`:""}${t}`),{base:V,...e}=Object.fromEntries(Object.entries(C.errors??{}).map(([r,t])=>[r,this.word(`error.${t}`)||t]));return A`${F2(H(void 0,"description"))}
    ${V?k("error",V):a}
    ${this.form({fields:E2(C),errors:e,label:(r,t)=>H(t,r?`data.${r}`:"name")||r,helper:(r,t)=>{let i=H(t,r?`data_description.${r}`:"description");return i&&F2(i)},option:r=>this.home.translated(`selector.${r}`)})}`}};p([c()],N1.prototype,"request",2),p([c()],N1.prototype,"step",2),N1=p([x("companion-flow")],N1);var G3={offline:"The connection to Home Assistant is lost. Reconnecting…",failed:"That did not work.",done:"Done",more:"{count} more",since:"Since {time}",acknowledge:"Acknowledge",acknowledged:"Acknowledged",garbage:"Garbage days","garbage.none":"No collections are set up yet","garbage.unknown":"Some dates are not known: {names}","garbage.put_out":"It's out","garbage.is_out":"Put out",faults:"Faults","faults.none":"Nothing is down","faults.open":"{count} open","faults.snooze":"Snooze 1 h","faults.snoozed":"Snoozed until {time}","faults.still_open":"The sensor still reports it, so it stays open, acknowledged.","faults.close":"Close",reminders:"Reminders","reminders.none":"Nothing is coming up","reminders.list":"Add or change reminders",warnings:"Weather warnings","warnings.none":"No warning or advisory for {names}","warnings.unknown":"Not known just now for {names}. Check the agency's website.",heat:"Heat","heat.unknown":"No reading","heat.still_danger":"The danger warning stands until there is a new reading.","heat.peak_today":"Peak today {wbgt}","card.description":"Today and tomorrow for the whole family: garbage, warnings, events and reminders.","card.nothing":"Nothing for today or tomorrow","card.as_of":"Shown as of {time}","card.unread":"Could not be read: {names}","card.paused":"Paused: {names}",paused:"Paused","garbage.paused":"Reminders paused","card.less":"Show fewer","card.ministry":"Ministry of the Environment","card.undo":"Undo","card.hush":"Hush 1 h","card.hushed":"Speakers are hushed until {time}, except for emergencies and reminders","card.some_hushed":"Some speakers are hushed until {time}","card.unhush":"End",hush:"Hush",events:"Events","events.all_day":"All day","garbage.turn":"{name}'s turn","care.pause":"Pause","garbage.night":"At night","garbage.deadline":"By {time}","garbage.next":"Next collection",questions:"Waiting for an answer","questions.unanswered":"No answer","questions.unasked":"Did not reach them","reminders.paused":"Paused","reminders.orphaned":"Its recipient was deleted","reminders.held":"{names} is paused, and will not get it","reminders.no_time":"Needs a time","reminders.resume":"Resume","warnings.last_read":"{name}: last read {time}","heat.and_cold":"Heat and cold","heat.as_of":"As of {time}","heat.peak":"{day} peaks at: {band}","heat.forecast_only":"No new data. This is an earlier forecast for {time}.",care:"Care","care.watching":"Watching","care.out":"Out","care.away":"Away","care.paused":"Paused","care.asking":"Asking if all is well","care.told":"No answer","care.blind":"The sensors are silent","care.dead":"Sensors silent: {count}","care.last_sign":"Last sign of life: {time}","heat.cold":"Cold"};var Q3={add:"Add",save:"Save",saved:"Saved",back:"Back",change:"Change {name}",delete:"Delete {name}",really_delete:"Delete “{name}”? This cannot be undone.",deleted:"Deleted “{name}”",pause:"Pause {name}",resume:"Resume {name}","paused.garbage":"Its days are shown, and nobody is reminded.","paused.person":"They have no turns, and their notices wait. Dangers and care still get through.","paused.care":"Nobody is asked or told after a silence. Calls for help, heat and cold are still told.","paused.place":"No danger there is told. It resumes after a week.","paused.listener":"It records to the History, and tells only what is urgent.","paused.recipient":"Its notices wait. Dangers and care still get through.","paused.with":"Its notices wait, because {name} is paused.","condition.paused":"Paused","doing.paused":"Paused","untold.paused":"Its listener was paused, so it was only recorded.","offer.warnings":"Weather warnings for this home","offer.warnings_hint":"From the Japan Meteorological Agency. The area is found from the home's position.","form.required":"This is needed.","form.elsewhere":"The form could not be loaded. Reload, or use Companion's integration page.","tab.reminders":"Reminders","tab.settings":"Settings","settings.hint":"Language, calendars, the model and review","settings.options":"Options","settings.add":"Add something else","settings.troubled":"Needs attention: see Repairs","condition.limited":"Limited","recipients.repair":"Open Repairs","recipients.no_kinds":"No kind is ticked, so it gets only what is addressed to it.","recipients.test_counted":"Send a test (uses quota)","reminder.add":"Add a reminder","reminder.change":"Change the reminder","reminder.none":"There are none yet","reminder.saved":"Saved. Next: {time}","reminder.next":"Next: {time}","reminder.paused":"Paused","reminder.no_time":"Waiting for a time","reminder.failed":"The last run failed","reminder.removed":"(removed)","reminder.asks":"Waits {minutes} min for an answer","reminder.tells":"Then tells {names}","reminder.skip":"Skip the next {name}","field.title":"Title","field.message":"What to say","field.repeat":"Repeat","field.at":"Date and time","field.times":"Time","field.weekdays":"Days of the week","field.weeks":"Which in the month","field.month_days":"Days of the month","field.month":"Month","field.cron":"Cron expression","field.cron_hint":"Minute, hour, day, month, weekday. */30 9-17 * * * is every half hour from 9:00 to 17:30.","field.recipients":"Who hears it","field.recipients_hint":"With nobody ticked, everyone does.","field.asks":"Wait for an answer","field.asks_hint":"As for medicine. With no answer, it asks once more.","field.confirm":"Minutes to wait","field.tell":"Who is told if no answer comes","field.tell_hint":"After the second wait.","field.more":"More","field.days":"Only on","field.every":"Once in","field.start":"First day","field.until":"Last day","field.level":"Level","field.agent":"Conversation agent","field.agent_hint":"If one is chosen, it gets the message, and its answer is said.","repeat.once":"Once","repeat.daily":"Daily","repeat.weekly":"Weekly","repeat.monthly":"Monthly, by date","repeat.nth":"Monthly, by weekday","repeat.yearly":"Yearly","repeat.cron":"Other (cron)","repeat.last_day":"Last day","week.1":"First","week.2":"Second","week.3":"Third","week.4":"Fourth","week.5":"Fifth","week.L":"Last","every.days":"days","every.weeks":"weeks","every.months":"months"};var z3={...Q3,...G3,menu:"Sidebar",close:"Close",next:"Next",submit:"Submit",copy:"Copy",copied:"Copied",never:"Not yet",set_up:"Set up",count:"{count} waiting","tab.today":"Today","tab.board":"Board","tab.review":"Review","tab.history":"History","tab.recipients":"Recipients","tab.character":"Character","tab.setup":"Set up","heat.none":"No place or room is watched yet","heat.temperature":"Temperature","heat.humidity":"Humidity","heat.peak_tomorrow":"tomorrow {wbgt}","heat.history":"Show the history","heat.forecast":"WBGT forecast","heat.chart":"WBGT today and tomorrow. The arrow keys read off each hour.","heat.ministry":"Japan's Ministry of the Environment","board.log":"Log","board.quiet":"Nothing has happened yet","board.heat_check":"Heat check","board.interval":"Every (minutes)","board.check_now":"Check now","board.checked":"Checked {name}","stage.fetch":"Fetch","stage.check":"Check","stage.word":"Word","stage.review":"Review","stage.send":"Send","stage.chart":"Chart","stage.learn":"Learn","stage.save":"Save","stage.wait":"Wait","doing.sending":"Sending","doing.held":"Held","doing.failing":"Retrying","doing.quiet":"Quiet hours","doing.absent":"Away","doing.heat_check":"Next heat check","doing.reminder":"Next reminder","history.search":"Search","history.kind":"Kind","history.all":"All","history.none":"Nothing has been said yet","history.no_match":"No notice matches","history.page":"Page {page}","history.newer":"Newer","history.older":"Older","history.untold":"Only recorded","history.nobody":"No recipient takes this kind at this level.","history.posted":"Recorded","history.expires":"Fresh until","history.original":"Original","history.attempts":"{count} attempts","history.send_again":"Send again","history.send_again_to":"Send again to {name}","history.sent_again":"Queued as a new notice","state.queued":"Waiting","state.sending":"Sending","state.delivered":"Delivered","state.digested":"In a digest","state.merged":"Merged","state.folded":"Folded","state.superseded":"Replaced","state.withdrawn":"Withdrawn","state.rejected":"Rejected","state.expired":"Expired","state.failed":"Failed","state.unknown":"Unknown","why.digested":"Told together with other alerts","why.merged":"Told in one line with its recovery","why.folded":"A repeat of what this recipient already has","why.superseded":"A later notice took its place","why.withdrawn":"No longer true when its turn came","why.rejected":"A person said no in review","why.expired":"It went stale before it could be delivered","why.unknown":"It may have arrived, so it was not repeated","reason.held":"Being worded or reviewed","untold.away":"Those whom it was for were away.","untold.closed":"The fault was closed, and nobody was told.","untold.missed":"Its time passed while Home Assistant was down.","untold.unknown":"It fell due after the restored backup was made.","untold.failed":"The job failed.","recipients.add":"Add a recipient","recipients.built_in":"Built-in notifications","recipients.change":"Change {name}","recipients.queue":"Queue","recipients.last_success":"Last delivery","recipients.last_poll":"Last poll","recipients.quiet_until":"Quiet until","recipients.quota":"This month","recipients.used":"{used} of {limit}","recipients.remaining":"{remaining} left; the last {reserve} are for urgent notices","recipients.test":"Send a test","recipients.tested":"Test: {state}","recipients.robrick":"Robrick programs for a RoBoHoN","recipients.robrick_watch":"Keeps watch","recipients.robrick_ask":"When asked","recipients.show_address":"Show the page's address","condition.ready":"OK","condition.quiet":"Quiet","condition.absent":"Away","condition.failing":"Failing","setup.welcome":"Welcome to Companion","setup.people":"Who lives here","setup.people_hint":"Each can then have messages, reminders and turns of their own.","setup.style":"Choose a character","setup.style_hint":"The facts are the same in each.","setup.home":"Calendars, weather and rooms (optional)","setup.home_hint":"Companion tells of events, and warns of heat and cold. The whole family hears a calendar that is added here.","setup.test":"Hear tomorrow's briefing","setup.test_hint":"It is sent now, even in quiet hours.","setup.send_to":"Send to {name}","setup.open_meteo":"For the forecast, the home's position is sent to Open-Meteo.","setup.add":"Add","setup.card":"For the family: edit a dashboard, add a card, and pick Companion.","offer.person":"A person in Home Assistant","offer.phone":"Phone","offer.speaker":"Speaker","offer.calendar":"Calendar","offer.weather":"Weather","offer.room":"Room","setup.welcome_hint":"In about five minutes, your family will have heard from Companion.","setup.ready":"Companion is ready","setup.ready_hint":"Add more here at any time.","setup.town":"Pick your town","setup.town_hint":"Import its garbage calendar, or type the days as the town prints them.","setup.pick_town":"Pick a town","setup.type_rules":"Type the days","setup.recipient":"Add a recipient","setup.recipient_hint":"Until you do, notices appear in Home Assistant's notifications.","setup.automations":"Turn on reminders","setup.automations_hint":"Each is an ordinary automation, which you can edit later.","setup.turn_on":"Turn on","setup.choose":"Choose…","setup.on":"On","setup.edit":"Edit “{name}”","setup.unloaded":"The automation was saved, but Home Assistant did not load it. Check that configuration.yaml has the line “automation: !include automations.yaml”.","setup.all_settings":"All settings","setup.finish":"Go to Today","blueprint.garbage_reminder":"Garbage reminder","blueprint.garbage_reminder_hint":"On the evening before and the morning of a collection","blueprint.cool_room":"Cool a hot room","blueprint.cool_room_hint":"Starts an air conditioner when a room gets hot","setup.phone":"Phone","setup.no_phone":"Needs a phone with the Home Assistant app.","blueprint.review_on_phone":"Review on a phone","blueprint.review_on_phone_hint":"While review is on, asks on an administrator's phone","blueprint.school_warning":"Warnings that close school","blueprint.school_warning_hint":"Says at 6:30 on working days whether one is in force","blueprint.evening_briefing":"Evening briefing","blueprint.evening_briefing_hint":"Tells of tomorrow, in one message with its garbage","blueprint.ring_phone":"Ring a phone when it is urgent","blueprint.ring_phone_hint":"Sounds even in silent mode","blueprint.morning_greeting":"Morning greeting","blueprint.morning_greeting_hint":"Today's weather, heat, garbage and reminders. Sends the home's position to Open-Meteo for the forecast.","blueprint.idle_chat":"Idle chat","blueprint.idle_chat_hint":"A word after a long silence, when someone is there","review.none":"Nothing waits for review","review.scope_off":"Review is off, so notices go out at once.","review.scope_alerts":"Alerts and urgent notices wait here for up to {seconds} seconds.","review.scope_all":"Every notice waits here for up to {seconds} seconds.","review.change":"Change it in Companion's options","review.countdown":"Goes out by itself in {time}","review.facts":"The facts","review.line":"{name}'s line","review.for_all":"Give an edit to every character. Each says what its box shows.","review.comment":"Why, for it to learn from (optional)","review.approve":"Approve","review.send_edit":"Send the edit","review.revert":"Revert","review.reject":"Reject","review.sent":"Approved","review.rejected":"Rejected. Nobody gets it.","review.overtaken":"That review ended before your edit was sent. The history shows what went out.","reviewed.approved":"Approved","reviewed.edited":"Edited by a person","reviewed.rejected":"Rejected","reviewed.unanswered":"Nobody answered","character.add":"Add a character","character.calls":"Model calls today: {calls} of {budget}","character.no_model":"No model is chosen, so soul.md and the skills are not used. The phrasebook works without one.","character.soul_hint":"Name, first person, tone, and what never to say","character.skills":"Skills","character.skills_hint":"Notes on wording, by you or from lessons","character.new_skill":"New skill","character.file_name":"File name","character.text":"Text","character.save":"Save","character.saved":"Saved {file}","character.discard":"Discard changes","character.delete":"Delete","character.really_delete":"Delete {file}?","character.really_replace":"There is a {file} already. Replace it?","character.changed":"This file has changed since you began. Saving replaces that change.","character.try":"Try a line","character.try_hint":"With the files as saved. Nothing is sent.","character.message":"Message","character.example":"The washing will be done in 10 minutes.","character.try_it":"Try it","character.lessons":"Lessons","character.no_lessons":"It learns when you edit or reject a line in Review","character.was":"It wrote","character.edited":"You sent","character.comment":"Why","character.undo":"Undo","character.undone":"Undone","review.draft":"This is the model's draft. If nobody answers, this goes instead: {text}","proposal.line":"A new line for {name}","proposal.line_hint":"Proposed by the model. It is not used until you approve it.","proposal.line_approve":"Add to the phrasebook","proposal.line_approved":"Added to the phrasebook","proposal.script":"Run “{name}”?","proposal.script_hint":"Proposed by the model. It runs once, and only if you approve.","proposal.script_approve":"Run it","proposal.script_approved":"Started. Whoever asked will hear the result.","proposal.dropped":"Rejected","proposal.request":"Asked","proposal.reason":"Found","proposal.entity":"Script","phrase.title":"Phrasebook","phrase.hint":"Said before and after a notice. It needs no model.","phrase.empty":"No lines yet. Add one, or choose a character in its settings.","phrase.add":"New line","phrase.edit":"Edit “{text}”","phrase.remove":"Remove “{text}”","phrase.undo":"Undo the change to “{text}”","phrase.propose":"Have lines proposed","phrase.proposed":"New lines waiting in Review: {count}","phrase.none_proposed":"The model wrote no new line that could be used","phrase.occasion":"{place}: {when}","phrase.ordinary":"Everyday notices","phrase.text":"Line","phrase.place":"Place","phrase.emotion":"Face","phrase.motion":"Gesture","phrase.when":"When to say it. With nothing ticked it is for everyday notices, and not for reminders, medicine or danger.","tag.opening":"Opening","tag.closing":"Closing","tag.info":"Everyday","tag.serious":"Serious","tag.urgent":"Urgent","tag.down":"A fault begins","tag.up":"A fault ends","tag.morning":"Morning","tag.daytime":"Daytime","tag.evening":"Evening","tag.night":"Night","tag.spring":"Spring","tag.summer":"Summer","tag.autumn":"Autumn","tag.winter":"Winter","tag.neutral":"Neutral","tag.happy":"Happy","tag.excited":"Excited","tag.relaxed":"Relaxed","tag.surprised":"Surprised","tag.worried":"Worried","tag.sad":"Sad","tag.angry":"Angry","tag.wave":"Wave","tag.bow":"Bow","tag.nod":"Nod","tag.cheer":"Cheer","tag.clap":"Clap","tag.think":"Think","tag.shrug":"Shrug","tag.raise_hand":"Raise a hand","tag.fan":"Fan itself","tag.shiver":"Shiver","tag.droop":"Droop","character.really_reset":"Put soul.md back to how it began? What you wrote will be lost.","character.from_rules":"Draft it from speech rules","character.rules":"Paste the rules here","character.draft":"Write a draft","character.drafted":"Here is a draft. Read it, then save.","character.really_redraft":"Replace your unsaved text with a draft?","wording.used":"Worded by the model","wording.drafted":"The model wrote a draft for Review","wording.phrasebook":"Said without the model","wording.refused":"The guard refused the model's line ({reason}), so the phrasebook's stood","wording.failed":"Not reworded ({reason})","refused.empty":"it was empty","refused.too_long":"too long","refused.missing_slot":"it left out a fact","refused.unknown_slot":"it made up a fact","refused.slot_order":"it reordered the facts","refused.number":"it added a number","refused.date":"it added a date","refused.link":"it added a link","refused.symbol":"it added symbols","refused.reversal":"it could reverse the meaning","refused.statement":"it added a claim of its own","refused.advice":"it added advice of its own","refused.introduction":"it introduced itself","failed.no_model":"no model is chosen","failed.budget":"today's calls are used up","failed.timeout":"the model took too long","failed.key_rejected":"the API key was rejected","failed.tool_rounds":"too many tool rounds","failed.refusal":"the model declined","failed.unavailable":"the model is unavailable","forwarded.fallback":"In place of a recipient that could not be reached","forwarded.unanswered":"Passed on because nobody acknowledged it"};var q3={offline:"Home Assistant との接続が切れています。再接続しています…",failed:"うまくいきませんでした。",done:"完了",more:"ほか{count}件",since:"{time} から",acknowledge:"了解",acknowledged:"確認済み",garbage:"ゴミの日","garbage.none":"まだ登録されていません","garbage.unknown":"日程がわからない日があります: {names}","garbage.put_out":"出した","garbage.is_out":"出しました",faults:"障害","faults.none":"止まっているものはありません","faults.open":"{count}件が続いています","faults.snooze":"1時間後に","faults.snoozed":"{time} まで保留","faults.still_open":"センサーがまだ検知しているため、確認済みにして残しました。","faults.close":"解決済みにする",reminders:"リマインダー","reminders.none":"予定はありません","reminders.list":"リマインダーを追加・変更",warnings:"気象警報","warnings.none":"{names}に警報・注意報は出ていません","warnings.unknown":"{names}は今、確認できません。気象庁のホームページをご覧ください。",heat:"暑さ","heat.unknown":"データなし","heat.still_danger":"新しいデータが届くまで、危険の警告は続いています。","heat.peak_today":"今日の最高 {wbgt}","card.description":"家族みんなの今日と明日。ゴミの日、警報、予定、リマインダーを表示します。","card.nothing":"今日と明日は何もありません","card.as_of":"{time} 時点の表示です","card.unread":"読み込めませんでした: {names}","card.paused":"一時停止中: {names}",paused:"一時停止中","garbage.paused":"お知らせ停止中","card.less":"閉じる","card.ministry":"環境省","card.undo":"元に戻す","card.hush":"1時間静かに","card.hushed":"{time} まで静かにしています（緊急のお知らせとリマインダーは話します）","card.some_hushed":"一部のスピーカーは {time} まで静かにしています","card.unhush":"解除",hush:"静かにする",events:"予定","events.all_day":"終日","garbage.turn":"{name}の番","care.pause":"一時停止","garbage.night":"夜に出す","garbage.deadline":"{time} まで","garbage.next":"次の収集",questions:"返事待ち","questions.unanswered":"返事がありません","questions.unasked":"届きませんでした","reminders.paused":"一時停止中","reminders.orphaned":"届け先が削除されています","reminders.held":"{names}は一時停止中のため、届きません","reminders.no_time":"時刻が未定","reminders.resume":"再開","warnings.last_read":"{name}の最後の確認: {time}","heat.and_cold":"暑さ・寒さ","heat.as_of":"{time} 時点","heat.peak":"{day}の最高: {band}","heat.forecast_only":"新しいデータがないため、以前の予報（{time} の値）です。",care:"見守り","care.watching":"見守り中","care.out":"外出中","care.away":"留守","care.paused":"一時停止中","care.asking":"声をかけています","care.told":"返事がありません","care.blind":"センサーが応答しません","care.dead":"応答のないセンサー {count}台","care.last_sign":"最後の動き: {time}","heat.cold":"寒い"};var K3={add:"追加",save:"保存",saved:"保存しました",back:"戻る",change:"{name} を変更",delete:"{name} を削除",really_delete:"「{name}」を削除しますか？元には戻せません。",deleted:"「{name}」を削除しました",pause:"{name} を一時停止",resume:"{name} を再開","paused.garbage":"収集日は表示しますが、お知らせはしません。","paused.person":"当番から外し、本人あてのお知らせは保留します。危険と見守りの連絡は届きます。","paused.care":"動きがなくても声をかけません。助けを呼ぶ声と、暑さ・寒さは知らせます。","paused.place":"危険になってもお知らせしません。停止から1週間で再開します。","paused.listener":"履歴に記録し、緊急のものだけ知らせます。","paused.recipient":"お知らせは保留します。危険と見守りの連絡は届きます。","paused.with":"{name}が一時停止中のため、お知らせを保留しています。","condition.paused":"一時停止中","doing.paused":"一時停止中","untold.paused":"一時停止中なので、記録だけしました。","offer.warnings":"この家の地域の気象警報","offer.warnings_hint":"気象庁の警報を知らせます。地域は家の位置から探します。","form.required":"この項目は必須です。","form.elsewhere":"フォームを読み込めませんでした。再読み込みするか、Companion の統合ページをお使いください。","tab.reminders":"リマインダー","tab.settings":"設定","settings.hint":"言語、カレンダー、モデル、送信前の確認など","settings.options":"オプション","settings.add":"ほかに追加できるもの","settings.troubled":"問題があります:「修理」を開く","condition.limited":"制限中","recipients.repair":"「修理」を開く","recipients.no_kinds":"届ける種類が選ばれていないため、名指しのお知らせだけが届きます。","recipients.test_counted":"テスト送信（通数を使います）","reminder.add":"リマインダーを追加","reminder.change":"リマインダーを変更","reminder.none":"まだありません","reminder.saved":"保存しました。次は {time} です。","reminder.next":"次は {time}","reminder.paused":"一時停止中","reminder.no_time":"日時が未設定","reminder.failed":"前回は失敗しました","reminder.removed":"（削除済み）","reminder.asks":"返事を{minutes}分待つ","reminder.tells":"なければ {names} に連絡","reminder.skip":"{name} の次の1回を休む","field.title":"タイトル","field.message":"知らせる内容","field.repeat":"くり返し","field.at":"日時","field.times":"時刻","field.weekdays":"曜日","field.weeks":"第何週","field.month_days":"日にち","field.month":"月","field.cron":"cron 式","field.cron_hint":"分 時 日 月 曜日の順です。*/30 9-17 * * * は 9:00〜17:30 の30分ごとです。","field.recipients":"だれに","field.recipients_hint":"選ばなければ全員に知らせます。","field.asks":"返事を待つ","field.asks_hint":"薬などに。返事がなければ、もう一度たずねます。","field.confirm":"待つ時間（分）","field.tell":"返事がないときに連絡する人","field.tell_hint":"2回たずねても返事がないときに連絡します。","field.more":"くわしい設定","field.days":"知らせる日","field.every":"間隔","field.start":"開始日","field.until":"終了日","field.level":"重要度","field.agent":"会話エージェント","field.agent_hint":"選ぶと、内容をエージェントに渡し、その答えを知らせます。","repeat.once":"1回だけ","repeat.daily":"毎日","repeat.weekly":"毎週","repeat.monthly":"毎月（日にち）","repeat.nth":"毎月（第○曜日）","repeat.yearly":"毎年","repeat.cron":"その他（cron）","repeat.last_day":"月末","week.1":"第1","week.2":"第2","week.3":"第3","week.4":"第4","week.5":"第5","week.L":"最終","every.days":"日ごと","every.weeks":"週ごと","every.months":"か月ごと"};var j3={...K3,...q3,menu:"サイドバー",close:"閉じる",next:"次へ",submit:"送信",copy:"コピー",copied:"コピーしました",never:"まだありません",set_up:"設定する",count:"{count}件","tab.today":"今日","tab.board":"ボード","tab.review":"確認","tab.history":"履歴","tab.recipients":"届け先","tab.character":"キャラ","tab.setup":"セットアップ","heat.none":"見守る場所や部屋がまだありません","heat.temperature":"気温","heat.humidity":"湿度","heat.peak_tomorrow":"明日 {wbgt}","heat.history":"これまでの推移","heat.forecast":"暑さ指数の予報","heat.chart":"今日と明日の暑さ指数。矢印キーで1時間ごとの値を読めます。","heat.ministry":"環境省熱中症予防情報サイト","board.log":"ログ","board.quiet":"まだ何もしていません","board.heat_check":"暑さのチェック","board.interval":"間隔（分）","board.check_now":"今すぐチェック","board.checked":"{name} をチェックしました","stage.fetch":"取得","stage.check":"判定","stage.word":"文章づくり","stage.review":"確認","stage.send":"送信","stage.chart":"グラフ","stage.learn":"学習","stage.save":"記録","stage.wait":"待機","doing.sending":"送信中","doing.held":"保留中","doing.failing":"再試行中","doing.quiet":"お休み中","doing.absent":"不在","doing.heat_check":"次の暑さチェック","doing.reminder":"次のリマインダー","history.search":"検索","history.kind":"種類","history.all":"すべて","history.none":"お知らせはまだありません","history.no_match":"あてはまるお知らせはありません","history.page":"{page}ページ目","history.newer":"新しいお知らせ","history.older":"古いお知らせ","history.untold":"記録のみ","history.nobody":"この種類とレベルを受け取る届け先がありません。","history.posted":"記録","history.expires":"期限","history.original":"元の文","history.attempts":"{count}回試行","history.send_again":"もう一度送る","history.send_again_to":"{name} にもう一度送る","history.sent_again":"新しいお知らせとして受け付けました","state.queued":"送信待ち","state.sending":"送信中","state.delivered":"届きました","state.digested":"まとめて送信","state.merged":"復旧と統合","state.folded":"重複のため省略","state.superseded":"更新済み","state.withdrawn":"取り下げ","state.rejected":"却下","state.expired":"期限切れ","state.failed":"失敗","state.unknown":"不明","why.digested":"ほかのアラートとまとめて伝えました","why.merged":"復旧のお知らせと一緒に伝えます","why.folded":"すでに伝えた内容のくり返しです","why.superseded":"新しいお知らせに置き換わりました","why.withdrawn":"送る前に必要がなくなりました","why.rejected":"送る前の確認で却下されました","why.expired":"届けられないまま期限を過ぎました","why.unknown":"届いた可能性があるため、再送していません","reason.held":"文章づくりか確認を待っています","untold.away":"留守の間なので、お知らせを休みました。","untold.closed":"障害を解決済みにしました。誰にも伝えていません。","untold.missed":"Home Assistant の停止中に時刻を過ぎました。","untold.unknown":"復元したバックアップより後の予定でした。","untold.failed":"ジョブが失敗しました。","recipients.add":"届け先を追加","recipients.built_in":"内蔵の通知","recipients.change":"{name} の設定を変更","recipients.queue":"送信待ち","recipients.last_success":"最後に届いた","recipients.last_poll":"最後の受信確認","recipients.quiet_until":"再開","recipients.quota":"今月の送信数","recipients.used":"{used} / {limit}通","recipients.remaining":"残り{remaining}通（最後の{reserve}通は緊急用）","recipients.test":"テスト送信","recipients.tested":"テスト: {state}","recipients.robrick":"ロボホン用のロブリックのプログラム","recipients.robrick_watch":"見張り版","recipients.robrick_ask":"呼びかけ版","recipients.show_address":"ページのアドレスを表示","condition.ready":"正常","condition.quiet":"お休み中","condition.absent":"不在","condition.failing":"エラー","setup.welcome":"Companion へようこそ","setup.people":"家族を登録する","setup.people_hint":"一人ひとりに伝言やリマインダー、当番を届けられます。","setup.style":"話し方を選ぶ","setup.style_hint":"どれを選んでも、伝える内容は同じです。","setup.home":"カレンダー・天気・部屋（任意）","setup.home_hint":"予定を伝え、暑さや寒さを見守ります。ここで追加したカレンダーは家族全員に伝えます。","setup.test":"明日のお知らせを聞いてみる","setup.test_hint":"お休み時間でも、今すぐ届きます。","setup.send_to":"{name}に送る","setup.open_meteo":"予報のため、家の位置を Open-Meteo に送ります。","setup.add":"追加","setup.card":"家族用の画面は、ダッシュボードの編集でカード「Companion」を追加すると使えます。","offer.person":"Home Assistant の「人」","offer.phone":"スマートフォン","offer.speaker":"スピーカー","offer.calendar":"カレンダー","offer.weather":"天気","offer.room":"部屋","setup.welcome_hint":"5分ほどで、Companion の最初のお知らせが家族に届きます。","setup.ready":"準備ができました","setup.ready_hint":"ここからいつでも追加できます。","setup.town":"お住まいの地域を選ぶ","setup.town_hint":"自治体のゴミカレンダーを取り込むか、収集日をそのまま入力します。","setup.pick_town":"地域を選ぶ","setup.type_rules":"収集日を入力する","setup.recipient":"届け先を追加する","setup.recipient_hint":"追加するまでは、Home Assistant の通知に届きます。","setup.automations":"お知らせをオンにする","setup.automations_hint":"ふつうのオートメーションとして作られ、あとから編集できます。","setup.turn_on":"オンにする","setup.choose":"機器を選ぶ","setup.on":"オン","setup.edit":"「{name}」を編集","setup.unloaded":"オートメーションは保存されましたが、読み込まれませんでした。configuration.yaml に「automation: !include automations.yaml」の行があるか確認してください。","setup.all_settings":"すべての設定","setup.finish":"「今日」を見る","blueprint.garbage_reminder":"ゴミの日のお知らせ","blueprint.garbage_reminder_hint":"収集の前の晩と当日の朝に知らせます","blueprint.cool_room":"暑くなったらエアコンをつける","blueprint.cool_room_hint":"部屋が暑くなったら冷房をつけます","setup.phone":"スマートフォン","setup.no_phone":"Home Assistant アプリを入れたスマートフォンが必要です。","blueprint.review_on_phone":"スマホで確認","blueprint.review_on_phone_hint":"「送る前の確認」がオンのとき、管理者のスマホに出します","blueprint.school_warning":"休校の目安になる警報","blueprint.school_warning_hint":"平日の朝6時半に、出ているかどうかを伝えます","blueprint.evening_briefing":"夜のお知らせ","blueprint.evening_briefing_hint":"明日の予定を、ゴミの日とまとめて伝えます","blueprint.ring_phone":"緊急のときスマホを鳴らす","blueprint.ring_phone_hint":"マナーモードでも鳴らします","blueprint.morning_greeting":"朝のあいさつ","blueprint.morning_greeting_hint":"今日の天気、暑さ、ゴミ、リマインダーを伝えます。予報のため、家の位置を Open-Meteo に送ります。","blueprint.idle_chat":"雑談","blueprint.idle_chat_hint":"しばらく会話がないとき、だれかがいれば話しかけます","review.none":"確認待ちのお知らせはありません","review.scope_off":"「送る前の確認」はオフです。お知らせはすぐに送られます。","review.scope_alerts":"注意と緊急のお知らせは、ここで最長{seconds}秒待ってから送られます。","review.scope_all":"すべてのお知らせは、ここで最長{seconds}秒待ってから送られます。","review.change":"Companion の設定で変更する","review.countdown":"あと {time} で自動的に送ります","review.facts":"元の内容","review.line":"{name}のセリフ","review.for_all":"直したセリフを全員で使う（各欄に出ているとおりに送ります）","review.comment":"直した理由・却下の理由（任意。学習に使います）","review.approve":"承認して送る","review.send_edit":"直して送る","review.revert":"元に戻す","review.reject":"却下","review.sent":"承認しました","review.rejected":"却下しました。誰にも送りません。","review.overtaken":"編集を送る前に確認が終わりました。送られた内容は履歴で確認できます。","reviewed.approved":"承認","reviewed.edited":"直して送信","reviewed.rejected":"却下","reviewed.unanswered":"応答なし","character.add":"キャラクターを追加","character.calls":"今日のモデル呼び出し: {calls} / {budget}回","character.no_model":"モデルが未設定のため、soul.md とスキルは使われません。セリフ集はモデルなしで使えます。","character.soul_hint":"名前、一人称、口調、言ってはいけないこと","character.skills":"スキル","character.skills_hint":"言い方のメモ。学習でも増えます","character.new_skill":"スキルを追加","character.file_name":"ファイル名","character.text":"内容","character.save":"保存","character.saved":"{file} を保存しました","character.discard":"変更を取り消す","character.delete":"削除","character.really_delete":"{file} を削除しますか？","character.really_replace":"{file} はすでにあります。置き換えますか？","character.changed":"編集を始めたあとに、このファイルが変更されました。保存するとその変更は上書きされます。","character.try":"セリフを試す","character.try_hint":"保存した内容で試します。誰にも送りません。","character.message":"伝えたいこと","character.example":"洗濯があと10分で終わります。","character.try_it":"試す","character.lessons":"学習したこと","character.no_lessons":"「確認」でセリフを直したり却下したりすると学習します","character.was":"元のセリフ","character.edited":"直したセリフ","character.comment":"理由","character.undo":"取り消す","character.undone":"取り消し済み","review.draft":"モデルの下書きです。応答がないときは、代わりに次を送ります：{text}","proposal.line":"{name}の新しいセリフ","proposal.line_hint":"モデルの提案です。承認するまで使いません。","proposal.line_approve":"セリフ集に入れる","proposal.line_approved":"セリフ集に入れました","proposal.script":"「{name}」を実行しますか？","proposal.script_hint":"モデルの提案です。承認したときだけ、1回実行します。","proposal.script_approve":"実行する","proposal.script_approved":"実行を始めました。結果は頼んだ人に届きます。","proposal.dropped":"却下しました","proposal.request":"頼まれたこと","proposal.reason":"見つかったこと","proposal.entity":"スクリプト","phrase.title":"セリフ集","phrase.hint":"お知らせの前後に添える言葉です。モデルはいりません。","phrase.empty":"セリフはまだありません。追加するか、設定で話し方を選んでください。","phrase.add":"セリフを追加","phrase.edit":"「{text}」を直す","phrase.remove":"「{text}」を外す","phrase.undo":"「{text}」の変更を元に戻す","phrase.propose":"セリフを考えてもらう","phrase.proposed":"「確認」に{count}件のセリフが届きました","phrase.none_proposed":"使える新しいセリフはありませんでした","phrase.occasion":"{place}：{when}","phrase.ordinary":"ふだんのお知らせ","phrase.text":"セリフ","phrase.place":"位置","phrase.emotion":"表情","phrase.motion":"動き","phrase.when":"使う場面。何も選ばないと、ふだんのお知らせに使い、リマインダー、薬、危険のお知らせには使いません。","tag.opening":"前置き","tag.closing":"結び","tag.info":"ふだん","tag.serious":"深刻なとき","tag.urgent":"緊急","tag.down":"障害の発生","tag.up":"障害の復旧","tag.morning":"朝","tag.daytime":"昼","tag.evening":"夕方から夜","tag.night":"深夜","tag.spring":"春","tag.summer":"夏","tag.autumn":"秋","tag.winter":"冬","tag.neutral":"ふつう","tag.happy":"うれしい","tag.excited":"わくわく","tag.relaxed":"おだやか","tag.surprised":"びっくり","tag.worried":"心配","tag.sad":"悲しい","tag.angry":"怒り","tag.wave":"手を振る","tag.bow":"おじぎ","tag.nod":"うなずく","tag.cheer":"ばんざい","tag.clap":"拍手","tag.think":"考える","tag.shrug":"肩をすくめる","tag.raise_hand":"手を挙げる","tag.fan":"あおぐ","tag.shiver":"ふるえる","tag.droop":"うなだれる","character.really_reset":"soul.md を最初の内容に戻しますか？書いた内容は消えます。","character.from_rules":"話し方のルールから下書きを作る","character.rules":"ルールを貼り付けてください","character.draft":"下書きを作る","character.drafted":"下書きができました。読んでから保存してください。","character.really_redraft":"保存していない内容を、下書きで置き換えますか？","wording.used":"モデルが言い換えました","wording.drafted":"モデルが確認用の下書きを書きました","wording.phrasebook":"モデルを使わないセリフです","wording.refused":"モデルの文はガードが止めたため（{reason}）、セリフ集の文を使いました","wording.failed":"言い換えていません（{reason}）","refused.empty":"空でした","refused.too_long":"長すぎます","refused.missing_slot":"事実が抜けています","refused.unknown_slot":"存在しない項目があります","refused.slot_order":"事実の順番が違います","refused.number":"数字を足しています","refused.date":"日付や曜日を足しています","refused.link":"リンクを足しています","refused.symbol":"記号を足しています","refused.reversal":"意味が逆になるおそれがあります","refused.statement":"元にない内容を足しています","refused.advice":"元にない助言を足しています","refused.introduction":"自己紹介をしています","failed.no_model":"モデルが未設定です","failed.budget":"今日の上限に達しました","failed.timeout":"時間切れです","failed.key_rejected":"API キーが拒否されました","failed.tool_rounds":"ツールの呼び出しが多すぎます","failed.refusal":"モデルに断られました","failed.unavailable":"モデルを利用できません","forwarded.fallback":"届かなかった届け先の代わりに送りました","forwarded.unanswered":"誰も応答しなかったため転送しました"};var K0=["once","daily","weekly","monthly","nth","yearly","cron"],p5={daily:"days",weekly:"weeks",monthly:"months",nth:"months"},j0=["every_day","weekdays","weekends","working_days","rest_days"],J0=["SUN","MON","TUE","WED","THU","FRI","SAT"],N2="L",L2=M=>Array.from({length:M},(L,C)=>`${C+1}`),D2=M=>[...new Set(M)];function Y0(M){let[L="",C="",H=""]=M.split(" "),V=H.replace(/[A-Z]{3}/g,o=>`${J0.indexOf(o)}`),e=(o,n)=>new RegExp(`^${o}(,${o})*$`).test(n);if(M==="* * *")return{repeat:"daily"};if(V==="*"&&e("([1-9]\\d?|L)",L)){let o=L.split(",");return C==="*"?{repeat:"monthly",month_days:o}:/^[1-9]\d?$/.test(C)?{repeat:"yearly",month:C,month_days:o}:void 0}if(L!=="*"||C!=="*")return;let r=D2(V.split(","));if(e("[0-7](-[0-7])?",V)){let o=r.flatMap(n=>["0",...L2(7)].filter(d=>d>=n[0]&&d<=n.at(-1)));return{repeat:"weekly",weekdays:D2(o.map(n=>`${+n%7}`))}}let t=D2(r.map(o=>o[0])),i=D2(r.map(o=>o.at(-1)));return e("[0-6](#[1-5]|L)",V)&&r.length===t.length*i.length?{repeat:"nth",weekdays:t,weeks:i}:void 0}function J3(M){let L={times:["08:00"],days:"every_day",every:1};if(!M?.cron)return{...L,repeat:"once",at:M?.at?.slice(0,16)};let C=M.times&&M.dates?Y0(M.dates):void 0,H=C&&(M.every===1||p5[C.repeat]===M.unit);return{...L,...H?{...C,times:M.times,every:M.every}:{repeat:"cron"},cron:M.cron,days:M.days,start:M.start??void 0,until:M.until?.slice(0,10)}}function X0({repeat:M,weekdays:L=[],weeks:C=[],month_days:H,month:V}){if(M==="daily")return"* * *";if(M==="weekly")return`* * ${[...L].sort()}`;if(M!=="nth")return`${H} ${M==="yearly"?V:"*"} *`;let e=r=>r===N2?N2:`#${r}`;return`* * ${L.flatMap(r=>C.map(t=>r+e(t)))}`}function Y3(M){let{repeat:L,at:C,times:H=[],days:V,every:e=1,start:r="",until:t=""}=M;if(L==="once")return{at:C};if(L==="cron")return{cron:M.cron,days:V,start:r,until:t};let i=H.filter(Boolean).map(n=>{let[d,m]=n.split(":").map(Number);return`${m} ${d} ${X0(M)}`}),o=p5[L];return{cron:i,days:V,start:r,until:t,every:o?e:1,unit:o}}function X3(M,L){let{t:C,language:H}=M,V=(w,_,M1={})=>({name:w,required:!0,selector:{select:{options:_.map(([r1,G1])=>({value:r1,label:G1})),mode:"dropdown",...M1}}}),e=(w,_,M1=!0)=>({name:w,required:M1,selector:{text:_}}),r=(w,_,M1)=>new Date(2023,_,M1).toLocaleDateString(H,w),t={multiple:!0,mode:"list"},i=V("weekdays",L2(7).map(w=>[`${+w%7}`,r({weekday:"long"},0,+w+1)]),t),o=V("weeks",[...L2(5),N2].map(w=>[w,M.named("week",w)]),t),n=V("month_days",[...L2(31).map(w=>[w,r({day:"numeric"},0,+w)]),[N2,C("repeat.last_day")]],{multiple:!0}),d=V("month",L2(12).map(w=>[w,r({month:"long"},+w-1,1)])),m=e("times",{type:"time",multiple:!0}),l={once:[e("at",{type:"datetime-local"})],daily:[m],weekly:[i,m],monthly:[n,m],nth:[o,i,m],yearly:[d,n,m],cron:[e("cron",{})]}[L],s=V("repeat",K0.map(w=>[w,C(`repeat.${w}`)]));if(L==="once")return[[s,...l],[]];let u=p5[L],G=u&&{name:"every",selector:{number:{...{min:1,max:366,mode:"box"},unit_of_measurement:M.named("every",u)}}};return[[s,...l],[V("days",j0.map(w=>[w,M.option("reminder_days",w)])),...G?[G]:[],e("start",{type:"date"},!1),e("until",{type:"date"},!1)]]}var C7=15,C0=M=>({...J3(M),message:M?.message,title:M?.title??void 0,recipients:M?.recipients??[],asks:!!M?.confirm,confirm:M?.confirm?M.confirm/60:C7,tell:M?.tell??[],level:M?.level??"info",agent:M?.agent??void 0}),H0=M=>({...Y3(M),message:M.message,title:M.title??"",recipients:M.recipients??[],confirm:M.asks?Math.round(Number(M.confirm)*60):0,tell:M.asks&&M.tell||[],level:M.level,agent:M.agent??""}),W2=class extends q{async open(L){this.request=L,this.answers=C0(L.reminder),await this.show()}closed(){this.answers={}}async submit(L){let{home:C}=this,{reminder:H}=this.request,V=H?H0(C0(H)):{},e=Object.entries(H0(this.answers)).filter(([t,i])=>JSON.stringify(i)!==JSON.stringify(V[t])),{next:r}=await C.ask(H?"update_reminder":"set_reminder",{id:H?.id,...Object.fromEntries(e)});this.toast(r?C.t("reminder.saved",{time:C.clock.when(r)}):C.t("saved")),L()&&this.close()}frame(){let{t:L}=this.home,C=["recipients","asks","tell","cron","agent"];return{title:L(this.request.reminder?"reminder.change":"reminder.add"),submit:L("save"),body:this.form({fields:this.schema(),label:(H,V)=>L(`field.${H||V}`),helper:H=>C.includes(H)?L(`field.${H}_hint`):"",option:()=>""})}}schema(){let{home:L,answers:C}=this,{names:H,reminder:V}=this.request,[e,r]=X3(L,C.repeat),t=m=>{let s=[...new Set([...Object.keys(H),...C[m]])].map(u=>({value:u,label:H[u]??L.t("reminder.removed")}));return{name:m,selector:{select:{options:s,multiple:!0,mode:"list"}}}},o=[{name:"confirm",required:!0,selector:{number:{min:1,max:10080,mode:"box"}}},t("tell")],n=Object.keys(c1).map(m=>({value:m,label:L.option("level",m)})),d=[...r,{name:"level",required:!0,selector:{select:{options:n}}},{name:"agent",selector:{conversation_agent:{}}}];return[...V?.title?[{name:"title",selector:{text:{}}}]:[],{name:"message",required:!0,selector:{text:{multiline:!0}}},...e,t("recipients"),{name:"asks",selector:{boolean:{}}},...C.asks?o:[],{name:"more",type:"expandable",flatten:!0,schema:d}]}};W2=p([x("companion-reminder-form")],W2);var V0={fetch:k5,check:U5,word:Q,review:F1,send:J,chart:p2,learn:x2,save:T5,wait:r3},e2=class extends Z{constructor(){super(...arguments);this.board=new b(this,"board")}render(){let{t:C}=this.home;return this.showing(this.board,({columns:H,log:V,places:e,intervals:r})=>A`
        <div class="stack">
          ${e.map(t=>this.place(t,r))}
          <div class="kanban">${H.map(t=>this.column(t))}</div>
          <section class="card">
            ${h(a,C("board.log"),V.length?null:C("board.quiet"))}
            <ol>
              ${V.map(t=>this.entry(t))}
            </ol>
          </section>
        </div>
      `)}place({id:C,name:H,interval:V},{min:e,max:r}){let{t}=this.home,i=({target:o})=>{let n=o,d={place:C,minutes:Number(n.value)};this.attempt(`${C} ${n.value}`,()=>this.home.command("set_heat_interval",d).catch(m=>{throw n.value=`${V}`,m}))};return A`<section class="card place">
      ${h(g(E.heat),H,t("board.heat_check"))}
      <label class="field">
        <span>${t("board.interval")}</span>
        <input
          type="number"
          min=${e}
          max=${r}
          .value=${`${V}`}
          @change=${i}
        />
      </label>
      ${this.button({label:t("board.check_now"),key:C,look:"tonal",icon:Y5,run:async()=>(await this.home.command("check_heat",{place:C}),t("board.checked",{name:H}))})}
    </section>`}column({stage:C,active:H,cards:V}){let{clock:e}=this.home;return A`<section class="column ${C} ${H?"busy":""}">
      <h2>
        ${B(V0[C])}<span class="grow"
          >${this.home.t(`stage.${C}`)}</span
        >
        ${H?A`<span class="chip info">${H}</span>`:a}
      </h2>
      <ul>
        ${V.map(r=>A`<li class="card ${r.done?"done":""} ${r.note}">
              <p class="clamp">${r.text}</p>
              <p class="secondary small note">
                ${y(r.at!==null&&e.when(r.at),this.note(r))}
              </p>
            </li>`)}
      </ul>
    </section>`}note({note:C,recipient:H,count:V,done:e,explained:r}){return y(C&&this.home.named(e?"state":"doing",C),r&&this.home.named("failed",r[this.home.language]),H,V!==null&&this.home.t("count",{count:V}))}entry(C){return A`<li class="entry ${C.note}">
      <time class="secondary small">${this.home.clock.when(C.at,!0)}</time>
      <span class="stage secondary small">
        ${B(V0[C.stage])}${this.home.t(`stage.${C.stage}`)}
      </span>
      <span class="what">${C.text}</span>
      <span class="note secondary small">${this.note(C)}</span>
    </li>`}};e2.styles=[f,v`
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
      .column .card.failed {
        border-color: var(--error-color);
      }
      .failed .note {
        color: var(--error-color);
        white-space: normal;
      }
      .entry.failed .note {
        grid-column: 1 / -1;
        text-align: start;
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
    `],e2=p([x("companion-board")],e2);var L0=(M,L,C)=>{let H=new Map;for(let V=L;V<=C;V++)H.set(M[V],V);return H},R=C1(class extends z{constructor(M){if(super(M),M.type!==Y.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,L,C){let H;C===void 0?C=L:L!==void 0&&(H=L);let V=[],e=[],r=0;for(let t of M)V[r]=H?H(t,r):r,e[r]=C(t,r),r++;return{values:e,keys:V}}render(M,L,C){return this.dt(M,L,C).values}update(M,[L,C,H]){let V=V2(M),{values:e,keys:r}=this.dt(L,C,H);if(!Array.isArray(V))return this.ut=r,e;let t=this.ut??=[],i=[],o,n,d=0,m=V.length-1,l=0,s=e.length-1;for(;d<=m&&l<=s;)if(V[d]===null)d++;else if(V[m]===null)m--;else if(t[d]===r[l])i[l]=v1(V[d],e[l]),d++,l++;else if(t[m]===r[s])i[s]=v1(V[m],e[s]),m--,s--;else if(t[d]===r[s])i[s]=v1(V[d],e[s]),a1(M,i[s+1],V[d]),d++,s--;else if(t[m]===r[l])i[l]=v1(V[m],e[l]),a1(M,V[d],V[m]),m--,l++;else if(o===void 0&&(o=L0(r,l,s),n=L0(t,d,m)),o.has(t[d]))if(o.has(t[m])){let u=n.get(r[l]),P=u!==void 0?V[u]:null;if(P===null){let G=a1(M,V[d]);v1(G,e[l]),i[l]=G}else i[l]=v1(P,e[l]),a1(M,V[d],P),V[u]=null;l++}else P2(V[m]),m--;else P2(V[d]),d++;for(;l<=s;){let u=a1(M,i[s+1]);v1(u,e[l]),i[l++]=u}for(;d<=m;){let u=V[d++];u!==null&&P2(u)}return this.ut=r,A1(M,i),W}});var H7={queued:["info",z1],sending:["info",z1],delivered:["success",D],digested:["success",D],expired:["warning",Q1],unknown:["warning",W5],failed:["error",Q1]};function W1(M,L){let[C,H]=H7[M]??["neutral",K5];return O(C,L,H)}var I2=(M,{outcome:L,reason:C})=>M.t(`wording.${L}`,{reason:C&&M.named(L,C)});var U2=C1(class extends z{constructor(M){if(super(M),M.type!==Y.PROPERTY&&M.type!==Y.ATTRIBUTE&&M.type!==Y.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!B3(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[L]){if(L===W||L===a)return L;let C=M.element,H=M.name;if(M.type===Y.PROPERTY){if(L===C[H])return W}else if(M.type===Y.BOOLEAN_ATTRIBUTE){if(!!L===C.hasAttribute(H))return W}else if(M.type===Y.ATTRIBUTE&&C.getAttribute(H)===L+"")return W;return A1(M),L}});var M0="companion-drafts",d1=new Map(JSON.parse(localStorage.getItem(M0)??"[]"));function G2(M,L){L?d1.set(M,L):d1.delete(M),localStorage.setItem(M0,JSON.stringify([...d1]))}var e0=M=>M.normalize("NFKC").trim().toLowerCase().replace(/\.md$/,""),K=class extends Z{constructor(){super(...arguments);this.soul=!1;this.model=!1;this.name="";this.rules=""}get key(){return`${this.character}/${this.file}`}keep(C){G2(this.key,{base:this.saved,...d1.get(this.key),text:C}),this.requestUpdate()}discard(){G2(this.key),this.requestUpdate(),this.file||I(this,"finished")}willUpdate(){d1.get(this.key)?.text===this.saved&&G2(this.key)}render(){let{t:C}=this.home,{file:H}=this,V=d1.get(this.key),e=A`<label class="field">
      <span>${C("character.file_name")}</span>
      <input @input=${t=>this.name=$(t)} />
    </label>`,r=this.button({label:C("character.delete"),look:"danger",run:()=>confirm(C("character.really_delete",{file:H}))&&this.write(H,"").then(()=>this.discard())});return A`<div class="content stack tight">
      ${V&&![V.base,V.written].includes(this.saved)?k("warning",C("character.changed")):a}
      ${H?a:e}
      <label class="field">
        <span class="unseen">${H||C("character.text")}</span>
        <textarea
          rows=${this.soul?14:6}
          .value=${U2(V?.text??this.saved)}
          @input=${t=>this.keep($(t))}
        ></textarea>
      </label>
      <div class="line">
        ${H&&!this.soul?r:a}
        <span class="grow"></span>
        ${V||!H?this.button({label:C("character.discard"),run:()=>this.discard()}):a}
        ${this.button({label:C("character.save"),look:"filled",disabled:!V||!(H||this.name.trim()&&V.text.trim()),run:()=>this.save(V.text)})}
      </div>
      ${this.soul&&this.model?this.fromRules():a}
    </div>`}fromRules(){let{home:C,character:H}=this,{t:V}=C,e=async()=>{if(d1.has(this.key)&&!confirm(V("character.really_redraft")))return;let r={character:H,rules:this.rules};return this.keep((await C.command("draft_soul",r)).text),V("character.drafted")};return A`<details>
      <summary>${V("character.from_rules")}</summary>
      <div class="stack tight">
        <label class="field">
          <span>${V("character.rules")}</span>
          <textarea
            rows="6"
            maxlength="50000"
            @input=${r=>this.rules=$(r)}
          ></textarea>
        </label>
        <div class="line">
          ${this.button({label:V("character.draft"),look:"tonal",run:e})}
        </div>
      </div>
    </details>`}async save(C){let{t:H}=this.home,V=this.file||this.name;if(!this.file&&this.taken.some(t=>e0(t)===e0(V))&&!confirm(H("character.really_replace",{file:V})))return;let r=this.soul?"character.really_reset":"character.really_delete";if(!(!C.trim()&&!confirm(H(r,{file:V}))))return await this.write(V,C),!this.file||!C.trim()?this.discard():d1.has(this.key)&&G2(this.key,{...d1.get(this.key),written:C}),H("character.saved",{file:V})}write(C,H){return this.home.action("write_character_file",{character:this.character,file:C,text:H})}};K.styles=[f,v`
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
    `],p([S()],K.prototype,"character",2),p([S()],K.prototype,"file",2),p([S()],K.prototype,"saved",2),p([S({attribute:!1})],K.prototype,"taken",2),p([S({type:Boolean})],K.prototype,"soul",2),p([S({type:Boolean})],K.prototype,"model",2),p([c()],K.prototype,"name",2),K=p([x("companion-file-editor")],K);var V7={place:"opening",when:"",text:"",emotion:null,motion:null},m5=M=>M.split(" ").filter(Boolean);function r0(M,L){let C=M.named("tag",L);return C===L?M.option("kind",L):C}function l5(M,{place:L,when:C}){let H=m5(C).map(V=>r0(M,V));return M.t("phrase.occasion",{place:M.named("tag",L),when:H.join(" · ")||M.t("phrase.ordinary")})}var V1=class extends Z{constructor(){super(...arguments);this.model=!1}run(C,H={}){return this.home.command(C,{character:this.character,...H})}render(){let{t:C}=this.home,H=new Map;for(let r of this.phrases){let t=l5(this.home,r);H.set(t,[...H.get(t)??[],r])}let V=this.button({label:C("phrase.add"),look:"icon",icon:N,run:()=>this.editing={...V7}}),e=this.button({label:C("phrase.propose"),look:"tonal",icon:R5,run:async()=>{let{count:r}=await this.run("propose_lines");return C(r?"phrase.proposed":"phrase.none_proposed",{count:r})}});return A`<section class="card">
      ${h(g(u5),C("phrase.title"),C(H.size?"phrase.hint":"phrase.empty"),V)}
      ${this.editing&&!this.editing.id?this.form(this.editing):a}
      ${R(H,([r])=>r,([r,t])=>A`<details>
            <summary>${r}</summary>
            ${t.map(i=>this.row(i))}
          </details>`)}
      ${this.model?A`<footer>${e}</footer>`:a}
    </section>`}row(C){let{id:H,text:V,removed:e,own:r}=C;if(this.editing&&this.editing.id===H)return this.form(this.editing);let t=(i,o,n)=>this.button({label:this.home.t(`phrase.${i}`,{text:V}),look:"icon",icon:o,run:n});return A`<div class="line phrase">
      ${e?A`<del class="grow secondary">${V}</del>`:A`<span class="grow">${V}</span>`}
      ${r?t("undo",c2,()=>this.run("undo_line",{line:H})):a}
      ${e?a:t("edit",Q,()=>this.editing={...C})}
      ${e?a:t("remove",s1,()=>this.run("remove_line",{line:H}))}
    </div>`}form(C){let{home:H,choices:V}=this,{t:e}=H,r=(o,n)=>A`<label class="field grow">
        <span>${e(`phrase.${o}`)}</span>
        <select @change=${d=>C[o]=$(d)}>
          ${n.map(d=>A`<option value=${d} ?selected=${d===(C[o]??"")}>
                ${d?H.named("tag",d):"—"}
              </option>`)}
        </select>
      </label>`,t=o=>{let n=new Set(m5(C.when));n.delete(o)||n.add(o),C.when=[...n].join(" ")},i=async()=>{let{id:o,place:n,when:d,text:m,emotion:l,motion:s}=C,u={emotion:l||void 0,motion:s||void 0};await this.run("write_line",{line:o,place:n,when:d,text:m,...u}),this.editing=void 0};return b1(C,A`<div class="content stack tight">
        <label class="field">
          <span>${e("phrase.text")}</span>
          <input
            maxlength="100"
            .value=${C.text}
            @input=${o=>C.text=$(o)}
          />
        </label>
        <div class="line">
          ${r("place",["opening","closing"])}
          ${r("emotion",["",...V.emotions])}
          ${r("motion",["",...V.motions])}
        </div>
        <p class="secondary small">${e("phrase.when")}</p>
        <div class="line">
          ${V.tags.map(o=>A`<label class="line tag">
                <input
                  type="checkbox"
                  .checked=${m5(C.when).includes(o)}
                  @change=${()=>t(o)}
                />${r0(H,o)}
              </label>`)}
        </div>
        <div class="line">
          <span class="grow"></span>
          ${this.button({label:e("character.discard"),run:()=>this.editing=void 0})}
          ${this.button({label:e("character.save"),look:"filled",run:i})}
        </div>
      </div>`)}};V1.styles=[f,v`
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
    `],p([S()],V1.prototype,"character",2),p([S({attribute:!1})],V1.prototype,"phrases",2),p([S({attribute:!1})],V1.prototype,"choices",2),p([S({type:Boolean})],V1.prototype,"model",2),p([c()],V1.prototype,"editing",2),V1=p([x("companion-phrasebook")],V1);var Q2="soul.md",Z1=class extends Z{constructor(){super(...arguments);this.chosen="";this.adding=!1;this.studio=new b(this,"character")}render(){let{t:C}=this.home;return this.showing(this.studio,H=>{let{characters:V,lessons:e,model:r}=H,t=V.find(({id:o})=>o===this.chosen)??V[0],i=A`${C("character.no_model")}
        <a href=${x1}>${C("review.change")}</a>`;return A`<div class="stack">
        ${r?a:k("info",i)} ${this.chooser(H,t)}
        <div class="columns">
          <div class="stack">${b1(t.id,this.files(t,r))}</div>
          <div class="stack">
            ${this.trial(t)}
            ${b1(t.id,A`<companion-phrasebook
                .home=${this.home}
                .character=${t.id}
                .phrases=${t.phrasebook}
                .choices=${H.choices}
                ?model=${r}
              ></companion-phrasebook>`)}
            ${this.lessons(e.filter(o=>o.character===t.id))}
          </div>
        </div>
      </div>`})}chooser({characters:C,model:H,calls_today:V,daily_calls:e},r){let{t}=this.home,i=o=>{this.chosen=o,this.tried=void 0,this.adding=!1};return A`<div class="line">
      ${C.map(({id:o,name:n})=>A`<button
            class="button ${o===r.id?"filled":"tonal"}"
            aria-pressed=${o===r.id}
            @click=${()=>i(o)}
          >
            ${n}
          </button>`)}
      ${this.button({label:t("character.add"),icon:N,run:()=>U(this,{type:"character"})})}
      <span class="calls secondary small">
        ${H?t("character.calls",{calls:V,budget:e}):a}
      </span>
    </div>`}files({id:C,soul:H,skills:V},e){let{home:r}=this,{t}=r,i=(n,d)=>A`<companion-file-editor
        .home=${r}
        .character=${C}
        .file=${n}
        .saved=${d}
        .taken=${[Q2,...Object.keys(V)]}
        ?model=${e}
        ?soul=${n===Q2}
        @finished=${()=>this.adding=!1}
      ></companion-file-editor>`,o=this.button({label:t("character.new_skill"),look:"icon",icon:N,run:()=>this.adding=!0});return A`<section class="card">
        ${h(g(E1),Q2,t("character.soul_hint"))}
        ${i(Q2,H)}
      </section>
      <section class="card">
        ${h(g(J5),t("character.skills"),t("character.skills_hint"),o)}
        ${this.adding?i("",""):a}
        ${R(Object.entries(V),([n])=>n,([n,d])=>A`<details>
              <summary>${n}</summary>
              ${i(n,d)}
            </details>`)}
      </section>`}trial({id:C}){let{home:H,tried:V}=this,{t:e}=H,r=async()=>{let i=this.message||e("character.example");this.tried=await H.ask("try_line",{message:i,character:C})},t=i=>{i.preventDefault(),this.attempt("try",r)};return A`<section class="card">
      ${h(g(z5),e("character.try"),e("character.try_hint"))}
      <div class="content">
        <form class="line" @submit=${t}>
          <label class="field grow">
            <span>${e("character.message")}</span>
            <input
              placeholder=${e("character.example")}
              @input=${i=>this.message=$(i)}
            />
          </label>
          ${this.button({label:e("character.try_it"),key:"try",look:"tonal",run:r})}
        </form>
        <div role="status">
          ${V?A`<p class="bubble text">${V.text}</p>
                  <p class="secondary small">${I2(H,V)}</p>`:a}
        </div>
      </div>
    </section>`}lessons(C){let{t:H}=this.home,V=C.length?null:H("character.no_lessons");return A`<section class="card">
      ${h(g(x2),H("character.lessons"),V)}
      <ol>
        ${C.map(e=>this.lesson(e))}
      </ol>
    </section>`}lesson({id:C,file:H,at:V,line:e,edited:r,comment:t,diff:i,undone:o}){let{t:n,clock:d}=this.home,m=this.button({label:n("character.undo"),key:C,icon:c2,run:()=>this.home.action("undo_lesson",{id:C})}),l=i.split(`
`).map(s=>{if(s.startsWith("@@"))return a;let[u,P]=[s.charAt(0),s.slice(1)];return u==="+"?A`<ins class="success">${P}</ins>`:u==="-"?A`<del class="error">${P}</del>`:A`<span>${P}</span>`});return A`<li class="lesson stack tight">
      <div class="line">
        <h3>${H}</h3>
        <time class="secondary small grow">${d.when(V)}</time>
        ${r===null?O("error",n("state.rejected")):a}
        ${o?O("neutral",n("character.undone")):m}
      </div>
      <dl class="facts">
        ${T(n("character.was"),e)}${T(n("character.edited"),r)}
        ${T(n("character.comment"),t)}
      </dl>
      <code class="diff ${o?"stale":""}">${l}</code>
    </li>`}};Z1.styles=[f,v`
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
    `],p([c()],Z1.prototype,"chosen",2),p([c()],Z1.prototype,"adding",2),p([c()],Z1.prototype,"tried",2),Z1=p([x("companion-character")],Z1);var M2=class extends Z{constructor(){super(...arguments);this.test=new b(this,"notice",()=>({notice:this.notice}))}render(){let{home:C}=this,H=this.test.current&&this.test.data?.deliveries[0];if(!H)return a;let{state:V,explained:e,finished:r}=H;return A`<p class="line" role="status">
      ${W1(V,C.t("recipients.tested",{state:C.named("state",V)}))}
      <span class="secondary small">
        ${y(r&&C.clock.when(r,!0),this.test.data?.waiting&&C.t("reason.held"),e?.[C.language])}
      </span>
    </p>`}};p([S()],M2.prototype,"notice",2),M2=p([x("companion-test-result")],M2);var L7=1e4,t0=M=>`/config/automation/edit/${encodeURIComponent(M)}`,S1=class extends Z{constructor(){super(...arguments);this.unloaded=!1;this.picked={};this.progress=new b(this,"first_run")}render(){let{home:C}=this,{t:H}=C;return this.showing(this.progress,V=>{let{garbage:e,recipients:r,heat:t,blueprints:i}=V,o=i[0]?.automation?.on??!1,n=[...V.calendars,...V.weather?[V.weather]:[],...t],d=e.length>0&&r.length>0&&o;return A`<div class="stack">
        <div class="welcome">
          <h2>${H(d?"setup.ready":"setup.welcome")}</h2>
          <p class="secondary">
            ${H(d?"setup.ready_hint":"setup.welcome_hint")}
          </p>
        </div>
        ${V.paused.length?k("warning",H("card.paused",{names:V.paused.join(" / ")})):a}
        ${this.step(1,"town",[...e,...V.warnings],[this.town(e),this.warnings(V.warnings)],e.length>0)}
        ${this.step(2,"people",V.people,[this.offers("person"),u1(C,["person"])])}
        ${this.step(3,"recipient",r,[this.offers("phone","speaker"),u1(C,V.recipient_types)])}
        ${this.step(4,"style",[],this.styles(V),!1)}
        ${this.step(5,"home",n,[this.offers("calendar","weather","room"),u1(C,["heat","heat_room"])])}
        ${this.step(6,"test",[],this.test(V),!1)}
        <section class="card">
          ${h(this.mark(7,o),H("setup.automations"),H("setup.automations_hint"))}
          ${this.unloaded?A`<div class="notice">${k("error",H("setup.unloaded"))}</div>`:a}
          <ul>
            ${i.filter(({name:m})=>m!=="school_warning"||V.warnings.length).map(m=>this.blueprint(m))}
          </ul>
        </section>
        <p class="secondary">${H("setup.card")}</p>
        <div class="line ending">
          <a class="button" href=${x1}>${H("setup.all_settings")}</a>
          <a class="button ${d?"filled":""}" href="/${F}/today"
            >${H("setup.finish")}</a
          >
        </div>
      </div>`})}mark(C,H){return H?A`${g(D,"success")}<span class="unseen"
            >${this.home.t("done")}</span
          >`:A`<span class="disc info">${C}</span>`}step(C,H,V,e,r=V.length>0){let{t}=this.home,i=r?V.join(" / "):t(`setup.${H}_hint`);return A`<section class="card">
      ${h(this.mark(C,r),t(`setup.${H}`),i)}
      <div class="content stack tight">${e}</div>
    </section>`}offers(...C){let{t:H}=this.home,V=this.progress.data.offers.filter(({kind:e})=>C.includes(e));return V.length?A`<ul>
      ${R(V,({id:e})=>e,({kind:e,id:r,name:t,detail:i})=>A`<li class="line offer">
            <div class="grow">
              <h3>${t}</h3>
              <p class="secondary small">${y(H(`offer.${e}`),i)}</p>
            </div>
            ${this.button({label:H("setup.add"),key:r,look:"filled",icon:N,run:()=>this.take(r)})}
          </li>`)}
    </ul>`:a}async take(C){let{home:H}=this,{refused:V}=await H.command("take_offer",{offer:C});if(!V)return;let e=`config_subentries.${V.type}.error.${V.errors[0]}`;throw new Error(H.translated(e,V.placeholders??{}))}styles({style:C,styles:H}){let{home:V}=this;return H.map(e=>A`<button
          class="button choice ${e===C?"tonal":""}"
          aria-pressed=${e===C}
          @click=${()=>this.attempt(e,()=>V.command("choose_style",{style:e}))}
        >
          ${B(e===C?D:"")}${V.option("style",e)}
        </button>`)}test({listeners:C,weather:H}){let{home:V,tested:e}=this,r=async t=>{this.tested=await V.command("test_briefing",{recipient:t})};return A`<div class="line">
        ${C.map(({id:t,name:i})=>this.button({label:V.t("setup.send_to",{name:i}),key:t,look:"filled",icon:J,run:()=>r(t)}))}
      </div>
      ${H?a:A`<p class="secondary small">${V.t("setup.open_meteo")}</p>`}
      ${e?A`<p class="well text">${e.text}</p>
              <companion-test-result
                .home=${V}
                .notice=${e.id}
              ></companion-test-result>`:a}`}town(C){let{t:H}=this.home;return A`<div class="line">
      ${this.button({label:H("setup.pick_town"),look:C.length?"tonal":"filled",icon:G5,run:()=>U(this,{type:"garbage_feed"})})}
      ${this.button({label:H("setup.type_rules"),run:()=>U(this,{type:"garbage"})})}
    </div>`}warnings(C){let{t:H}=this.home;return C.length?a:A`<div class="line offer">
      <div class="grow">
        <h3>${H("offer.warnings")}</h3>
        <p class="secondary small">${H("offer.warnings_hint")}</p>
      </div>
      ${this.button({label:H("setup.add"),key:"warnings",look:"filled",icon:N,run:()=>U(this,{type:"weather_warnings",withDefaults:!0})})}
    </div>`}blueprint(C){let{t:H}=this.home,{name:V,automation:e,needs_choices:r}=C,t=H(`blueprint.${V}`),i=C.phone_input!==null&&!e,o=this.button({label:H(r&&!e?"setup.choose":"setup.turn_on"),key:V,look:"tonal",disabled:i&&!this.picked[V],run:async()=>{let n=[...C.switched_off];e&&n.push(e.entity_id);for(let d of n)await this.home.action("turn_on",{entity_id:d},d.split(".")[0]);e||await this.create(C,t)}});return A`<li class="row">
      <div class="grow">
        <h3>${t}</h3>
        <p class="secondary small">${H(`blueprint.${V}_hint`)}</p>
        ${i?this.phonePicker(V):a}
      </div>
      ${e?.on?O("success",H("setup.on"),D):o}
      ${e?.id?A`<a
              class="button icon"
              href=${t0(e.id)}
              title=${H("setup.edit",{name:t})}
              aria-label=${H("setup.edit",{name:t})}
              >${B(Q)}</a
            >`:a}
    </li>`}phonePicker(C){let{t:H}=this.home,{phones:V}=this.progress.data;if(!V.length)return A`<p class="secondary small">${H("setup.no_phone")}</p>`;let e=r=>this.picked={...this.picked,[C]:$(r)};return A`<label class="field">
      <span>${H("setup.phone")}</span>
      <select @change=${e}>
        <option value=""></option>
        ${V.map(({id:r,name:t})=>A`<option value=${r}>${t}</option>`)}
      </select>
    </label>`}async create(C,H){let{name:V,use_blueprint:e,needs_choices:r,phone_input:t}=C,i=C.phone_in_list?[this.picked[V]]:this.picked[V],o=t&&{[t]:i},n=`${F}_${V}`;await this.home.hass.callApi("POST",`config/automation/config/${n}`,{alias:`Companion: ${H}`,use_blueprint:{...e,input:{...e.input,...o}}}),this.unloaded=!await this.loads(V),r&&!this.unloaded&&B2(t0(n))}async loads(C){let H=Date.now()+L7;for(;Date.now()<H&&this.isConnected;){let{blueprints:V}=this.progress.data;if(V.some(e=>e.name===C&&e.automation))return!0;await new Promise(e=>setTimeout(e,100))}return!this.isConnected}};S1.styles=[f,v`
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
      .offer {
        padding-bottom: var(--ha-space-2);
      }
      .button.choice {
        justify-content: start;
        padding: var(--ha-space-2) var(--ha-space-3);
        text-align: start;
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
    `],p([c()],S1.prototype,"unloaded",2),p([c()],S1.prototype,"picked",2),p([c()],S1.prototype,"tested",2),S1=p([x("companion-first-run")],S1);var e7=3e3,I1=class extends Z{constructor(){super(...arguments);this.details=new b(this,"notice",()=>({notice:this.notice}));this.keys=new Map}render(){let{t:C,clock:H}=this.home;return this.showing(this.details,V=>{let{text:e,untold:r,detail:t,acknowledged:i,deliveries:o,review:n}=V,d=A`<p class="secondary small">${C("history.original")}</p>
        <pre class="well" tabindex="0">${t}</pre>`;return A`<div class="stack tight">
        ${V.cut_short?A`<p class="text">${e}</p>`:a}
        ${r?k("neutral",this.home.named("untold",r)):a}
        ${r||o.length?a:k("neutral",C("history.nobody"))}
        <ul class="stack tight">
          ${o.map(m=>this.delivery(V,m))}
        </ul>
        <dl class="facts small">
          ${V.wording.map(m=>T(C("review.line",{name:m.name}),I2(this.home,m)))}
          ${T(C("tab.review"),n.outcome&&y(this.home.named("reviewed",n.outcome),n.comment))}
          ${T(C("history.posted"),H.when(V.posted,!0))}
          ${T(C("history.expires"),H.when(V.expires))}
          ${T(C("acknowledged"),i&&H.when(i))}
        </dl>
        ${t&&t!==e?d:a}
        <div class="line">
          ${this.button({label:C("acknowledge"),look:"tonal",icon:l2,disabled:i!==null,run:()=>this.home.action("acknowledge",{id:V.id})})}
          ${this.button({label:C("history.send_again"),icon:J,run:()=>this.sendAgain([])})}
        </div>
      </div>`})}delivery(C,H){let{home:V}=this,{recipient:e,recipient_id:r,state:t,text:i,explained:o,attempts:n}=H,d=C.waiting&&t==="queued",m=y(V.named("why",t)!==t&&V.named("why",t),d?V.t("reason.held"):o?.[V.language],H.forwarded&&V.named("forwarded",H.forwarded),n>1&&V.t("history.attempts",{count:n})),l=this.button({label:V.t("history.send_again_to",{name:e}),look:"icon",icon:J,run:()=>this.sendAgain([r])});return A`<li class="well">
      <div class="grow">
        <div class="line">
          <h3>${e}</h3>
          ${W1(t,V.named("state",t))}
          <time class="secondary small">
            ${H.finished&&V.clock.when(H.finished,!0)}
          </time>
        </div>
        ${i===C.text?a:A`<p class="text">${i}</p>`}
        ${m?A`<p class="secondary small">${m}</p>`:a}
      </div>
      ${r&&H.finished?l:a}
    </li>`}async sendAgain(C){let H=C.join(),V=this.keys.get(H)??`${this.notice}:${H}:${Date.now()}`;return this.keys.set(H,V),await this.home.command("send_again",{notice:this.notice,key:V,recipients:C}),setTimeout(()=>this.keys.delete(H),e7),this.home.t("history.sent_again")}};I1.styles=[f,v`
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
    `],p([S()],I1.prototype,"notice",2),I1=p([x("companion-notice")],I1);var M7=250,p1=class extends Z{constructor(){super(...arguments);this.search="";this.kind="";this.trail=[];this.page=new b(this,"history",()=>({search:this.search||void 0,kind:this.kind||void 0,before:this.trail.at(-1)}))}render(){let{home:C}=this;return A`<div class="stack">
      <div class="filters" role="search">
        <label class="field">
          <span>${C.t("history.search")}</span>
          <input type="search" maxlength="200" @input=${this.typed} />
        </label>
        <label class="field">
          <span>${C.t("history.kind")}</span>
          <select @change=${H=>this.filter(this.search,$(H))}>
            <option value="">${C.t("history.all")}</option>
            ${Object.keys(E).map(H=>A`<option value=${H}>${C.option("kind",H)}</option>`)}
          </select>
        </label>
      </div>
      <div>${this.showing(this.page,H=>this.list(H))}</div>
    </div>`}typed(C){let H=$(C).trim();clearTimeout(this.typing),this.typing=setTimeout(()=>this.filter(H,this.kind),M7)}filter(C,H){this.search=C,this.kind=H,this.turn([])}turn(C){C.length!==this.trail.length&&this.scrollIntoView({block:"start"}),this.trail=C,this.opened=void 0}list({notices:C,more:H}){let{t:V}=this.home,{trail:e,opened:r}=this;if(!C.length&&!e.length){let o=V(this.search||this.kind?"history.no_match":"history.none");return A`<div class="card">${$2(g(s2,"neutral"),o)}</div>`}let t=r&&C.every(o=>o.id!==r.id),i=()=>this.page.current&&this.turn([...e,C.at(-1).id]);return A`<section class="card">
      <ol>
        ${R(t?[...C,r]:C,o=>o.id,o=>this.row(o))}
      </ol>
      <footer>
        <span class="secondary grow"
          >${V("history.page",{page:e.length+1})}</span
        >
        ${this.button({label:V("history.newer"),look:"icon",icon:f5,disabled:!e.length,repeats:!0,run:()=>this.turn(e.slice(0,-1))})}
        ${this.button({label:V("history.older"),look:"icon",icon:O5,disabled:!H,repeats:!0,run:i})}
      </footer>
    </section>`}row(C){let{home:H}=this,V=C.id===this.opened?.id,e=y(H.clock.when(C.posted),H.option("kind",C.kind),C.level!=="info"&&H.option("level",C.level)),t=[...new Set(C.deliveries.map(({state:i})=>i))].map(i=>{let n=C.deliveries.filter(d=>d.state===i).map(d=>d.recipient).join(", ");return W1(i,`${H.named("state",i)}: ${n}`)});return A`<li>
      <button
        class="row"
        aria-expanded=${V}
        @click=${()=>this.opened=V?void 0:C}
      >
        ${g(E[C.kind],c1[C.level])}
        <span class="grow">
          <span class=${V?"text":"clamp"}>${C.text}</span>
          <span class="line">
            <span class="secondary small">${e}</span>
            ${V?a:t}
            ${t.length?a:O("neutral",H.t("history.untold"))}
            ${C.acknowledged?O("info",H.t("acknowledged"),l2):a}
          </span>
        </span>
        ${B(g5)}
      </button>
      ${V?A`<companion-notice .home=${H} .notice=${C.id}></companion-notice>`:a}
    </li>`}};p1.styles=[f,v`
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
    `],p([c()],p1.prototype,"search",2),p([c()],p1.prototype,"kind",2),p([c()],p1.prototype,"trail",2),p([c()],p1.prototype,"opened",2),p1=p([x("companion-history")],p1);var r2=class extends Z{constructor(){super(...arguments);this.page=new b(this,"page_address",()=>({recipient:this.recipient}))}render(){let{t:C}=this.home;return this.showing(this.page,({address:H})=>{let V=this.button({label:C("copy"),look:"icon",icon:B5,run:()=>navigator.clipboard.writeText(H).then(()=>C("copied"))});return A`<div class="well line">
        <a class="grow small" href=${H} target="_blank" rel="noreferrer"
          >${H}</a
        >
        ${window.isSecureContext?V:a}
      </div>`})}};p([S()],r2.prototype,"recipient",2),r2=p([x("companion-page-address")],r2);var r7={garbage:"paused.garbage",person:"paused.person",care:"paused.care",heat:"paused.place",heat_room:"paused.place",weather_warnings:"paused.place",webhook:"paused.listener",talk:"paused.listener",entities:"paused.listener",heartbeat:"paused.listener"},z2=({t:M},L)=>M(r7[L]??"paused.recipient"),q2=(M,L,{id:C,name:H,paused:V})=>({label:M.t(V?"resume":"pause",{name:H}),key:`pause ${C}`,look:"icon",icon:V?v2:q1,run:()=>L==="care"?M.command("pause_care",{watch:C,paused:!V}):M.command("pause",{subentry:C,paused:!V})});var t7={line:m2,bridge:C3,mailbox:E1,old_page:$5,aituber:j5,notify:S5,speaker:e3},i0={ready:"success",quiet:"info",paused:"warning",absent:"neutral",limited:"warning",failing:"error"},B1=class extends Z{constructor(){super(...arguments);this.tests={};this.revealed=[];this.view=new b(this,"recipients")}render(){return this.showing(this.view,({recipients:C,types:H})=>A`
        <div class="stack">
          <div class="cards">
            ${R(C,V=>V.id,V=>this.recipient(V))}
          </div>
          <section class="card">
            ${h(a,this.home.t("recipients.add"))}
            <div class="content">${u1(this.home,H)}</div>
          </section>
        </div>
      `)}recipient(C){let{home:H}=this,{t:V,clock:e}=H,{id:r,name:t,type:i,condition:o,explained:n,failing_since:d,terminal:m,quota:l}=C,s=_=>_&&e.when(_),u=y(n?.[H.language],d!==null&&V("since",{time:s(d)})),P=this.button({label:V("recipients.change",{name:t}),look:"icon",icon:Q,run:()=>U(this,{type:i,subentry:r})}),G=this.button({label:V("delete",{name:t}),look:"icon",icon:s1,run:()=>_2(H,r,t)}),w=C.troubled?A` <a href="/config/repairs">${V("recipients.repair")}</a>`:a;return A`<section class="card recipient">
      ${h(g(t7[i??""]??c5),t,i?H.translated(`config_subentries.${i}.entry_type`):V("recipients.built_in"),O(i0[o],V(`condition.${o}`)))}
      <div class="content stack tight">
        ${u?k(i0[o],[u,w]):w}
        ${C.paused?k("warning",z2(H,i)):a}
        ${C.paused_with?k("warning",V("paused.with",{name:C.paused_with})):a}
        ${C.no_kinds?k("neutral",V("recipients.no_kinds")):a}
        <dl class="facts figure">
          ${T(V("recipients.queue"),V("count",{count:C.queue}))}
          ${T(V("recipients.last_success"),s(C.last_success)??"–")}
          ${T(V("recipients.last_poll"),m&&(s(m.last_poll)??V("never")))}
          ${T(V("recipients.quiet_until"),s(C.quiet_until))}
          ${l?this.quota(l):a}
        </dl>
        ${this.links(C)}
        ${this.tests[r]?A`<companion-test-result
                .home=${H}
                .notice=${this.tests[r]}
              ></companion-test-result>`:a}
      </div>
      <footer>
        ${this.button({label:V(l?"recipients.test_counted":"recipients.test"),key:`test ${r}`,icon:J,run:()=>this.test(r)})}
        ${i?A`<span class="tools">${this.button(q2(H,i,C))}${P}${G}</span>`:a}
      </footer>
    </section>`}quota({used:C,limit:H,remaining:V,reserve:e}){let{t:r}=this.home;if(C===null)return T(r("recipients.quota"),r("state.unknown"));if(!H||V===null)return T(r("recipients.quota"),`${C}`);let t=V<=0?"error":V<=e?"warning":"info";return T(r("recipients.quota"),A`${r("recipients.used",{used:C,limit:H})}
        <div class="meter ${t}">
          <div style="width: ${Math.min(100*C/H,100)}%"></div>
        </div>
        <p class="secondary small">
          ${r("recipients.remaining",{remaining:V,reserve:e})}
        </p>`)}links({id:C,type:H}){let{t:V}=this.home,e=r=>this.button({label:V(`recipients.${r}`),key:r+C,look:"tonal",icon:F5,run:async()=>{let t=(await this.fetchLinks(C))[r];Object.assign(document.createElement("a"),{href:t,download:""}).click()}});return H==="mailbox"?A`<p class="secondary small">${V("recipients.robrick")}</p>
        <div class="line">${e("robrick_watch")}${e("robrick_ask")}</div>`:H==="old_page"?this.address(C):a}address(C){if(this.revealed.includes(C))return A`<companion-page-address
        .home=${this.home}
        .recipient=${C}
      ></companion-page-address>`;let H=this.home.t("recipients.show_address"),V=()=>{this.revealed=[...this.revealed,C]};return A`<div>${this.button({label:H,look:"tonal",run:V})}</div>`}fetchLinks(C){return this.home.command("get_links",{recipient:C})}async test(C){let{id:H}=await this.home.command("test_recipient",{recipient:C});this.tests={...this.tests,[C]:H}}};B1.styles=[f,v`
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
      .tools {
        display: flex;
        margin-left: auto;
      }
      footer {
        flex-wrap: wrap;
      }
    `],p([c()],B1.prototype,"tests",2),p([c()],B1.prototype,"revealed",2),B1=p([x("companion-recipients")],B1);var K2=({t:M},{held_for:L})=>L.length?k("warning",M("reminders.held",{names:L.join(" / ")})):a;var o0=50,i7=40,U1=class extends Z{constructor(){super(...arguments);this.limit=o0;this.view=new b(this,"reminders",()=>({limit:this.limit}))}render(){let{t:C}=this.home;return this.showing(this.view,({reminders:H,count:V,names:e})=>{let r=this.button({label:C("add"),look:"filled",icon:N,run:()=>I(this,"edit-reminder",{names:e})}),t=V-H.length,i=this.button({label:C("more",{count:t}),run:()=>{this.limit+=o0}});return A`<section class="card">
        ${h(g(E.reminder),C("tab.reminders"),V?null:C("reminder.none"),r)}
        <ul>
          ${R(H,o=>o.id,o=>this.reminder(o,e))}
        </ul>
        ${t>0?A`<footer>${i}</footer>`:a}
      </section>`})}reminder(C,H){let{t:V,clock:e,language:r}=this.home,{id:t,title:i,message:o,status:n,next:d,at:m,cron:l,confirm:s}=C,u=(i??o).slice(0,i7),P=n==="paused",G=r1=>r1.map(G1=>H[G1]??V("reminder.removed")).join(" / "),w=(r1,G1)=>this.button({label:V(r1==="skip"?"reminder.skip":r1,{name:u}),key:`${r1} ${t}`,look:"icon",icon:G1,run:()=>(r1!=="delete"||confirm(V("really_delete",{name:u})))&&this.home.action(`${r1}_reminder`,{id:t})}),_=y(C.in_words?.[r],C.time_zone,l?d&&V("reminder.next",{time:e.when(d)}):m&&e.when(m)),M1=y(G(C.recipients),s!==null&&V("reminder.asks",{minutes:Math.ceil(s/60)}),C.tell.length>0&&V("reminder.tells",{names:G(C.tell)}),C.agent);return A`<li class="row">
      <div class="grow">
        ${i?A`<h3>${i}</h3>`:a}
        <p class="clamp">${o}</p>
        <p class="line secondary small">
          ${P?O("neutral",V("reminder.paused"),q1):a}
          ${l||m?a:O("warning",V("reminder.no_time"))}
          ${C.failures?O("error",V("reminder.failed")):a} ${_}
        </p>
        <p class="secondary small">${M1}</p>
        ${P?a:K2(this.home,C)}
      </div>
      <div class="actions">
        ${P&&(l||m)||C.breaks.length?w("resume",v2):a}
        ${l&&!P?w("skip",L3):a}
        ${P?a:w("pause",q1)}
        ${this.button({label:V("change",{name:u}),look:"icon",icon:Q,run:()=>I(this,"edit-reminder",{reminder:C,names:H})})}
        ${w("delete",s1)}
      </div>
    </li>`}};U1.styles=[f,v`
      :host {
        max-width: 840px;
        margin: 0 auto;
      }
      .row {
        flex-wrap: wrap;
        justify-content: end;
        row-gap: 0;
      }
      .row > .grow {
        flex-basis: 16em;
      }
      .actions {
        display: flex;
      }
    `],p([c()],U1.prototype,"limit",2),U1=p([x("companion-reminders")],U1);var t2=class extends Z{render(){let{proposal:L}=this,{t:C}=this.home,H=async V=>{let e=V?this.text:void 0;return await this.home.command("decide_proposal",{proposal:L.id,approve:V,text:e}),C(V?`proposal.${L.type}_approved`:"proposal.dropped")};return A`<section class="card">
      ${L.type==="line"?this.line(L):this.script(L)}
      <footer>
        ${this.button({label:C("review.reject"),key:"decide",look:"danger",run:()=>H(!1)})}
        <span class="grow"></span>
        ${this.button({label:C(`proposal.${L.type}_approve`),key:"decide",look:"filled",icon:D,run:()=>H(!0)})}
      </footer>
    </section>`}line(L){let{home:C}=this,H=C.t("proposal.line",{name:this.proposal.name});return A`${h(g(P5),H,C.t("proposal.line_hint"))}
      <div class="content">
        <label class="field">
          <span>${l5(C,L)}</span>
          <input
            maxlength="100"
            .value=${L.text}
            @input=${V=>this.text=$(V)}
          />
        </label>
      </div>`}script({script:L,reason:C,request:H,at:V}){let{t:e,clock:r}=this.home,t=e("proposal.script",{name:this.proposal.name});return A`${h(g(H3,"warning"),t,e("proposal.script_hint"))}
      <dl class="content facts text">
        ${T(e("proposal.request"),`${H} (${r.when(V)})`)}
        ${T(e("proposal.reason"),C)} ${T(e("proposal.entity"),L)}
      </dl>`}};p([S({attribute:!1})],t2.prototype,"proposal",2),t2=p([x("companion-proposal-card")],t2);var o7=20,a7=5e3;function A7({plain:M,facts:L}){let C=0;return[...L.flatMap(V=>{let e=M.indexOf(V,C);if(e<0)return[];let r=M.slice(C,e);return C=e+V.length,[r,A`<mark>${V}</mark>`]}),M.slice(C)]}var m1=class extends Z{constructor(){super(...arguments);this.edits={};this.latest="";this.forAll=!0;this.comment="";this.deciding=!1;this.extended=-1/0}textOf(C){return this.edits[this.forAll?this.latest:C.character]??C.text}get edited(){return this.review.lines.some(C=>this.textOf(C)!==C.text)}get unsent(){return this.edited&&!this.deciding}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),1e3)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}render(){let{home:C,review:H,edited:V}=this,{t:e}=C,r=Math.max(Math.round(n1(H.deadline)/1e3-C.clock.now),0),t=`${Math.floor(r/60)}:${`${r%60}`.padStart(2,"0")}`,i=c1[H.level];return A`<section class="card">
      <header>
        ${g(E[H.kind],i)}
        <div class="grow">
          <h2>${C.option("kind",H.kind)}</h2>
          <p class="secondary figure" role="timer">
            ${e("review.countdown",{time:t})}
          </p>
        </div>
        ${O(i,C.option("level",H.level))}
      </header>
      <div class="meter ${r<=o7?"warning":"info"}">
        <div style="width: ${Math.min(100*r/this.seconds,100)}%"></div>
      </div>
      <div class="content sides" @focusin=${this.extend} @input=${this.extend}>
        <div class="well">
          <p class="secondary small">${e("review.facts")}</p>
          <p class="text plain">${A7(H)}</p>
        </div>
        <div class="stack tight">
          ${H.lines.map(o=>this.line(o))}
          ${H.lines.length>1?this.forAllBox():a}
        </div>
        <label class="field comment">
          <span>${e("review.comment")}</span>
          <input
            maxlength="1000"
            @input=${o=>this.comment=$(o)}
          />
        </label>
      </div>
      <footer>
        ${this.button({label:e("review.reject"),key:"decide",look:"danger",run:()=>this.decide("reject")})}
        <span class="grow"></span>
        ${V?this.button({label:e("review.revert"),run:()=>this.edits={}}):a}
        ${this.button({label:e(V?"review.send_edit":"review.approve"),key:"decide",look:"filled",icon:V?J:D,run:()=>this.decide("approve")})}
      </footer>
    </section>`}extend(){performance.now()-this.extended<a7||(this.extended=performance.now(),this.home.command("extend_review",{notice:this.review.id}).catch(()=>this.extended=-1/0))}line(C){let{t:H}=this.home,V=e=>{let r={...this.forAll?{}:this.edits,[C.character]:$(e)};r[C.character]===C.text&&delete r[C.character],this.latest=C.character,this.edits=r};return A`<label class="field">
        <span>${H("review.line",{name:C.name})}</span>
        <textarea
          rows="3"
          .value=${U2(this.textOf(C))}
          @input=${V}
        ></textarea>
      </label>
      ${C.unanswered===C.text?a:A`<p class="secondary small">
              ${H("review.draft",{text:C.unanswered})}
            </p>`}`}forAllBox(){return A`<label class="line">
      <input
        type="checkbox"
        .checked=${this.forAll}
        @change=${()=>this.forAll=!this.forAll}
      />
      ${this.home.t("review.for_all")}
    </label>`}async decide(C){let H=this.review.lines.map(V=>[V.character,this.textOf(V)]);this.deciding=!0;try{await this.home.action(C,{id:this.review.id,comment:this.comment.trim()||void 0,lines:C==="approve"&&this.edited?Object.fromEntries(H):void 0})}catch(V){throw this.deciding=!1,V}return this.home.t(C==="approve"?"review.sent":"review.rejected")}};m1.styles=[f,v`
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
    `],p([S({attribute:!1})],m1.prototype,"review",2),p([S({type:Number})],m1.prototype,"seconds",2),p([c()],m1.prototype,"edits",2),p([c()],m1.prototype,"forAll",2),m1=p([x("companion-review-card")],m1);var n7=600,i2=class extends Z{constructor(){super(...arguments);this.reviews=new b(this,"review")}update(C){let H=this.reviews.data?.oldest.map(i=>i.id),V=this.renderRoot.querySelectorAll("companion-review-card"),e=[...V].filter(i=>!H?.includes(i.review.id));e.some(i=>i.unsent)&&this.toast(this.home.t("review.overtaken"),!0);let r=this.renderRoot.querySelectorAll("companion-proposal-card").length,t=r>0&&(H?.length!==V.length||this.reviews.data?.proposals.length!==r);(e.length||t)&&this.animate({pointerEvents:["none","none"]},n7),super.update(C)}render(){let{home:C}=this;return this.showing(this.reviews,({scope:H,seconds:V,count:e,oldest:r,proposals:t})=>{if(!e&&!t.length){let o=A`${C.t(`review.scope_${H}`,{seconds:V})}<br />
            <a href=${x1}>${C.t("review.change")}</a>`,n=g(F1,H==="off"?"neutral":"success");return A`<div class="card">
            ${$2(n,C.t("review.none"),o)}
          </div>`}let i=e-r.length;return A`<div class="stack">
          ${R(r,o=>o.id,o=>A`<companion-review-card
                .home=${C}
                .review=${o}
                .seconds=${V}
              ></companion-review-card>`)}
          ${i?A`<p class="secondary">${C.t("more",{count:i})}</p>`:a}
          ${R(t,o=>o.id,o=>A`<companion-proposal-card
                .home=${C}
                .proposal=${o}
              ></companion-proposal-card>`)}
        </div>`})}};i2.styles=[f,v`
      :host {
        max-width: 900px;
        margin: 0 auto;
      }
    `],i2=p([x("companion-review")],i2);var o2=class extends Z{constructor(){super(...arguments);this.view=new b(this,"settings")}render(){let{home:C}=this,H=this.button({label:C.t("settings.options"),look:"tonal",icon:i3,run:()=>U(this,{type:P1})});return this.showing(this.view,({groups:V})=>{let e=V.filter(r=>!r.items.length).map(r=>r.type);return A`<div class="stack">
        <section class="card">
          ${h(a,C.t("tab.settings"),C.t("settings.hint"),H)}
        </section>
        <div class="groups">
          ${V.map(r=>r.items.length?this.group(r):a)}
        </div>
        <section class="card" ?hidden=${!e.length}>
          ${h(a,C.t("settings.add"))}
          <div class="content">${u1(C,e)}</div>
        </section>
      </div>`})}group({type:C,items:H}){let V=r=>this.home.translated(`config_subentries.${C}.${r}`),e=this.button({label:V("initiate_flow.user"),look:"icon",icon:N,run:()=>U(this,{type:C})});return A`<section class="card">
      ${h(a,V("entry_type"),null,e)}
      <ul>
        ${R(H,r=>r.id,r=>this.item(C,r))}
      </ul>
    </section>`}item(C,H){let{id:V,name:e,paused:r,troubled:t}=H,{t:i,language:o}=this.home,n=typeof H.detail=="string"?H.detail:H.detail?.[o],d=A`<a class="chip warning" href="/config/repairs"
      >${i("settings.troubled")}</a
    >`;return A`<li class="row">
      <div class="grow">
        <p class="line">${e}${r?O("warning",i("paused")):a}</p>
        ${n?A`<p class="secondary small clamp">${n}</p>`:a}
        ${r?A`<p class="small">${z2(this.home,C)}</p>`:a}
        ${t?d:a}
      </div>
      ${r===null?a:this.button(q2(this.home,C,H))}
      ${this.button({label:i("change",{name:e}),look:"icon",icon:Q,run:()=>U(this,{type:C,subentry:V})})}
      ${this.button({label:i("delete",{name:e}),key:V,look:"icon",icon:s1,run:()=>_2(this.home,V,e)})}
    </li>`}};o2.styles=[f,v`
      .groups {
        columns: 360px;
        column-gap: var(--ha-space-4);
        margin-bottom: calc(-1 * var(--ha-space-4));
      }
      .groups > .card {
        margin-bottom: var(--ha-space-4);
        display: inline-block;
        width: 100%;
        vertical-align: top;
      }
      .row {
        gap: 0;
      }
    `],o2=p([x("companion-settings")],o2);var d7={caution:"var(--light-blue-color)",warning:"var(--amber-color)",severe:"var(--orange-color)",danger:"var(--red-color)"},[a0,p7]=[18,36],J2=80,A0=.07,T1=M=>d7[M]??"var(--disabled-color)";function j2(M,L=J2){let C=Math.min(Math.max((M-a0)/(p7-a0),0),1);return[-L*Math.cos(Math.PI*C),-L*Math.sin(Math.PI*C)]}function n0(M,L,C){let H=C.map(({key:r,from:t},i)=>{let o=C[i+1]?.from??1/0,[n,d]=j2(t,J2+22);return o1`
      <path
        d="M${j2(t+A0).join()} A${J2},${J2} 0 0 1 ${j2(o-A0).join()}"
        fill="none" stroke=${T1(M?r:"")} stroke-width="14"
      />
      ${i?o1`<text class="bound" x=${n} y=${d+4}>${t}</text>`:a}`}),[V,e]=j2(M?.wbgt??0);return A`<svg
    class="gauge"
    viewBox="-100 -112 200 124"
    role="img"
    aria-label="WBGT ${L}"
  >
    ${H}
    ${M?o1`<circle cx=${V} cy=${e} r="9" stroke=${T1(M.band)} />`:a}
    <text class="reading" y="-16">${L}</text>
    <text class="bound" y="2">WBGT</text>
  </svg>`}var m7=36e5,l7=86400;function s7(M,L,C){let H=n1(M[0].time),V=n1(M.at(-1).time)-H,e=[...M.map(i=>i.wbgt),...C.slice(1).map(i=>i.from),...L?[L.wbgt]:[]],[r,t]=[Math.min(...e)-1.5,Math.max(...e)+1.5];return{x:i=>100*(n1(i)-H)/V,y:i=>100*(t-i)/(t-r)}}function v7(M){let L=[],C=-1/0;for(let H of M)n1(H.time)-C>3*m7&&L.push([]),L.at(-1).push(H),C=n1(H.time);return L}var L1=class extends Z{constructor(){super(...arguments);this.peaks=""}render(){let{clock:C,t:H}=this.home,V=[C.dateOf(C.now),C.dateOf(C.now+l7)],e=this.hours.filter(s=>V.includes(C.dateOf(s.time)));if(e.length<2)return a;let r=s7(e,this.present,this.bands),t=e[this.picked??-1],i=t??this.present,o=s=>this.picked=Math.min(Math.max(s,0),e.length-1),n=s=>{let u=e.map(P=>Math.abs(r.x(P.time)-s));return u.indexOf(Math.min(...u))},d=s=>{let{left:u,width:P}=s.currentTarget.getBoundingClientRect();o(n(100*(s.clientX-u)/P))},m=({key:s})=>{let u={ArrowLeft:-1,ArrowRight:1}[s],P=this.picked??n(i?r.x(i.time):0);u&&o(P+u)},l=()=>this.picked=void 0;return A`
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
        @pointerdown=${d}
        @pointermove=${d}
        @pointerleave=${s=>s.pointerType==="mouse"&&l()}
        @keydown=${m}
        @blur=${l}
      >
        ${this.bounds(r)}${this.curve(e,r)}${this.ticks(e,r)}
        ${i?this.marker(i,r):a}
      </div>
      <p class="secondary credit">${this.credit(e)}</p>
    `}inWords({time:C,wbgt:H,band:V}){let{clock:e}=this.home,r=this.home.translated(`entity.sensor.heat_band.state.${V}`);return y(`${e.day(C)} ${e.time(C)}`,H.toFixed(1),r)}credit(C){let H=C.some(V=>V.source.startsWith("ministry"));return A`<a href="https://open-meteo.com/" target="_blank" rel="noreferrer"
        >Weather data by Open-Meteo.com</a
      >${H?` · ${this.home.t("heat.ministry")}`:a}`}bounds({y:C}){return this.bands.slice(1).map(({from:H})=>A`<div class="bound" style="top: ${C(H)}%"><span>${H}</span></div>`)}curve(C,{x:H,y:V}){let e=this.bands.flatMap(({key:t,from:i},o)=>[i,this.bands[o+1]?.from??1/0].map(n=>{let d=Math.min(Math.max(100-V(n),0),100);return o1`<stop offset="${d}%" stop-color=${T1(t)} />`})),r=v7(C).map(t=>{let i=t.map(n=>`${H(n.time)},${V(n.wbgt)}`).join(" "),o=`${H(t.at(-1).time)},100 ${H(t[0].time)},100`;return o1`<polygon points="${i} ${o}" /><polyline points=${i} />`});return A`<svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient id="bands" gradientUnits="userSpaceOnUse" x2="0" y1="100" y2="0">
        ${e}
      </linearGradient>
      ${r}
    </svg>`}ticks(C,{x:H}){let{clock:V}=this.home;return C.map(({time:e})=>{let r=V.hourOf(e);return r%6||H(e)>97?a:A`<div
        class="tick ${r?"":"midnight"} ${r%12?"minor":""}"
        style="left: ${H(e)}%"
      >
        <span>${r||V.day(e)}</span>
      </div>`})}marker({time:C,wbgt:H,band:V},{x:e,y:r}){let t=Math.min(Math.max(e(C),0),100);return A`<div
      class="marker"
      style="left: ${t}%; top: ${r(H)}%; border-color: ${T1(V)}"
    ></div>`}};L1.styles=[f,v`
      .plot {
        position: relative;
        height: 140px;
        margin: var(--ha-space-1) 0 var(--ha-space-6) var(--ha-space-5);
        border-bottom: 1px solid var(--divider-color);
        color: var(--secondary-text-color);
        font-size: var(--ha-font-size-s);
        touch-action: pan-y;
        container: plot / inline-size;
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
      @container plot (max-width: 420px) {
        .minor {
          display: none;
        }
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
    `],p([S({attribute:!1})],L1.prototype,"hours",2),p([S({attribute:!1})],L1.prototype,"present",2),p([S({attribute:!1})],L1.prototype,"bands",2),p([S()],L1.prototype,"peaks",2),p([c()],L1.prototype,"picked",2),L1=p([x("companion-chart")],L1);var Y2=(M,L,C)=>M.translated(`entity.sensor.${L}.state.${C}`);function d0({t:M,clock:L},{data_at:C,problem:H}){return C&&(H||L.now-C>1800)?M("heat.as_of",{time:L.when(C)}):null}function p0(M,L){let{t:C,clock:H}=M,{problem:V,danger:e,now:r,official_alert:t}=L,i=[];return[t?.today,t?.tomorrow].forEach((o,n)=>{if(!o||o==="none")return;let d=Y2(M,"official_heat_alert",o);i.push(["error",`${H.inDays(n)}: ${d}`])}),e&&!r&&i.push(["error",C("heat.still_danger")]),V&&i.push(["warning",Y2(M,"heat_data",V)]),r&&L.forecast_only&&i.push(["warning",C("heat.forecast_only",{time:H.when(r.time)})]),i}var R1=class extends Z{state(L,C){return Y2(this.home,L,C)}render(){let{home:L,bands:C}=this,{name:H,now:V,hours:e,temperature:r,humidity:t,entity_id:i}=this.watch,o=V?V.wbgt.toFixed(e?1:0):"–",n=this.button({label:L.t("heat.history"),look:"icon",icon:p2,run:()=>I(this,"hass-more-info",{entityId:i})});return A`<section class="card">
      ${h(g(e?E.heat:I5),H,y(V&&this.state("wbgt.state_attributes.source",V.source),d0(L,this.watch)),i?n:a)}
      <div class="content">
        ${p0(L,this.watch).map(([d,m])=>k(d,m))}
        ${this.watch.cold&&!e?k("info",L.t("heat.cold")):a}
        <div class="present">
          ${n0(V,o,C)}
          <div class="stack tight">
            <h3 style="--band: ${T1(V?.band??"")}">
              ${V?this.state("heat_band",V.band):L.t("heat.unknown")}
            </h3>
            <dl class="facts figure">
              ${T(L.t("heat.temperature"),r!==null&&`${r.toFixed(1)} °C`)}
              ${T(L.t("heat.humidity"),t!==null&&`${t}%`)}
            </dl>
          </div>
        </div>
        ${e?.length?A`<companion-chart
                .home=${L}
                .hours=${e}
                .present=${V}
                .peaks=${this.peaks()}
                .bands=${C}
              ></companion-chart>`:a}
      </div>
    </section>`}peaks(){let{t:L}=this.home,{today:C,tomorrow:H}=this.watch;return y(C&&L("heat.peak_today",{wbgt:C.wbgt.toFixed(1)}),H&&L("heat.peak_tomorrow",{wbgt:H.wbgt.toFixed(1)}))}};R1.styles=[f,v`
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
    `],p([S({attribute:!1})],R1.prototype,"watch",2),p([S({attribute:!1})],R1.prototype,"bands",2),R1=p([x("companion-heat")],R1);var m0="important",x7=" !"+m0,l0=C1(class extends z{constructor(M){if(super(M),M.type!==Y.ATTRIBUTE||M.name!=="style"||M.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(M){return Object.keys(M).reduce((L,C)=>{let H=M[C];return H==null?L:L+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${H};`},"")}update(M,[L]){let{style:C}=M.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(L)),this.render(L);for(let H of this.ft)L[H]==null&&(this.ft.delete(H),H.includes("-")?C.removeProperty(H):C[H]=null);for(let H in L){let V=L[H];if(V!=null){this.ft.add(H);let e=typeof V=="string"&&V.endsWith(x7);H.includes("-")||e?C.setProperty(H,e?V.slice(0,-11):V,e?m0:""):C[H]=V}}return W}});var s0=864e5,v0=5,c7=6e4,u7=2e4,Z7={advisory:"info",warning:"warning",danger:"error",emergency:"error"},S7={watching:"success",out:"neutral",away:"neutral",paused:"neutral",asking:"warning",told:"error",blind:"error"},e1=M=>M?A`<p class="secondary small">${M}</p>`:a,$1=class extends Z{constructor(){super(...arguments);this.events=new b(this,"events",()=>({language:this.home?.language}));this.opened=[];this.completed=[]}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),u7)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}dateIn(C){let{clock:H}=this.home,V=Date.parse(H.dateOf(H.now))+C*s0;return new Date(V).toISOString().slice(0,10)}daysUntil(C){return(Date.parse(C)-Date.parse(this.dateIn(0)))/s0}act(C,H,V,e=!1){if(!this.today.data?.may_act)return a;let r=!!this.today.error||!this.home.hass.connection.connected;return this.button({label:C,key:H,run:V,disabled:r,look:e?"tonal":"plain"})}call(C,H,V,e=!1){let r=()=>this.home.action(H,V);return this.act(C,H+JSON.stringify(V),r,e)}doubts(C){let{t:H}=this.home,V=this.events.data?.items.filter(o=>o.missing)??[],e=this.events.error&&!this.today.error||V.some(o=>!o.text),r=[...Object.entries(C).flatMap(([o,n])=>n===null?H(o):[]),...C.heat?.failed??[],...e?[H("events")]:[]],t=C.garbage?.unknown??[];return[...new Set([!!C.paused?.length&&H("card.paused",{names:C.paused.join(" / ")}),r.length>0&&H("card.unread",{names:r.join(" / ")}),t.length>0&&H("garbage.unknown",{names:t.join(" / ")}),...V.map(o=>o.text)])].filter(Boolean).map(o=>k("warning",o))}hushButton({hush:C}){return!C||C.hushed===C.speakers?a:this.call(this.home.t("card.hush"),"hush",{})}hushed({hush:C}){let{t:H,clock:V}=this.home;if(!C?.until||C.until<=V.now)return a;let e=C.hushed<C.speakers?"card.some_hushed":"card.hushed";return A`<div class="alert neutral" role="status">
      ${B(a3)}
      <p class="grow">${H(e,{time:V.when(C.until)})}</p>
      ${this.call(H("card.unhush"),"hush",{duration:0})}
    </div>`}warningRows({warnings:C,unknown:H,last_read:V}){let{t:e,clock:r}=this.home,t=H.map(o=>{let n=V[o],d=n&&e("warnings.last_read",{name:o,time:r.when(n)});return A`<li class="row note">
        ${k("warning",[e("warnings.unknown",{names:o}),e1(d||null)])}
      </li>`});return[...C.map(({place:o,name:n,river:d,grade:m,since:l})=>A`<li class="row">
          <div class="line grow warned">
            ${O(Z7[m],n)}
            ${e1(y(o,d,e("since",{time:r.when(l)})))}
          </div>
        </li>`),...t]}collectionRows({date:C,categories:H},V=a){let e=new Map;for(let r of H){let t=JSON.stringify([r.turn,r.out,r.by,r.deadline,r.night,r.paused]);e.set(t,[...e.get(t)??[],r])}return[...e.values()].map(r=>this.share(C,r,V))}share(C,H,V){let{t:e,clock:r}=this.home,{turn:t,out:i,at:o,by:n,deadline:d,night:m,paused:l}=H[0],s=this.daysUntil(C)<=1,u=async()=>{for(let{name:_}of H)await this.home.action("garbage_done",{date:C,name:_,undo:i})},P=e(i?"card.undo":"garbage.put_out"),G=s?H.map(_=>_.note):[],w=y(e("garbage.is_out"),n,o!==null&&r.when(o));return A`<li class="row">
      ${V}
      <div class="grow">
        <div class="line">
          ${H.map(({name:_,colour:M1})=>A`<span class="category" style=${l0({"--tone":M1})}
                >${_}</span
              >`)}
          ${i?O("success",w,D):a}
          ${l&&!i?O("warning",e("garbage.paused")):a}
        </div>
        ${i?a:e1(y(t&&e("garbage.turn",{name:t}),m&&e("garbage.night"),d&&e("garbage.deadline",{time:d}),...G))}
      </div>
      ${s||i?this.act(P,C+H[0].name,u,!i):a}
    </li>`}eventRows(C){let{t:H,clock:V}=this.home,e=(this.events.data?.items??[]).filter(r=>r.date===C&&!r.missing);return this.folded(C,e,(r,t)=>t,({text:r,time:t})=>A`<li class="row">
          <span class="secondary">${B(d2)}</span>
          <h3 class="figure">${t?V.time(t):H("events.all_day")}</h3>
          <p class="grow">${r}</p>
        </li>`)}questionRows(C){let H=V=>this.question(V);return C.length?[R(C,V=>V.id,H)]:[]}question({id:C,name:H,due:V,outcome:e,closed:r,by:t,urgent:i,...o}){let{t:n,clock:d}=this.home,m=e==="answered",l=n(i?"acknowledge":"done");return A`<li class="row">
      <div class="grow">
        <p class="text">${H}</p>
        <div class="line">
          ${e1(y(d.when(V),...o.for))}
          ${m?O("success",y(n("done"),t,d.when(r)),D):e?O("error",n(`questions.${e}`)):a}
        </div>
      </div>
      ${m?this.call(n("card.undo"),"undo_done",{id:C}):this.call(l,"acknowledge",{id:C,done:!i},!0)}
    </li>`}careRows(C,H=!1){let{t:V,clock:e}=this.home;return C.map(r=>{let{id:t,person:i,state:o,last_sign:n,paused_since:d,dead_sensors:m}=r,l=n&&V("care.last_sign",{time:e.when(n)}),s=o!=="paused",u=()=>this.home.command("pause_care",{watch:t,paused:s}),P=m.length;return A`<li class="row">
        <div class="grow">
          <div class="line">
            <h3>${i}</h3>
            ${O(S7[o],V(`care.${o}`))}
            ${P&&o!=="blind"?O("warning",V("care.dead",{count:P})):a}
          </div>
          ${e1(l)}
        </div>
        ${H&&(s||d)?this.act(V(s?"care.pause":"reminders.resume"),t,u):a}
      </li>`})}faultRows({count:C,newest:H},V=!1){let e=r=>this.fault(r,V);return this.folded("faults",H,r=>r.topic,e,C)}fault(C,H){let{topic:V,text:e,level:r,since:t,acknowledged:i,snoozed_until:o}=C,{t:n,clock:d}=this.home,m=async()=>{let{still_open:s}=await this.home.ask("close_fault",{topic:V});return s.length?n("faults.still_open"):void 0},l=o&&n("faults.snoozed",{time:d.when(o)});return A`<li class="row fault">
      <p class="text">${e}</p>
      <div class="line grow">
        ${O(c1[r],this.home.option("level",r))}
        ${i?O("success",n("acknowledged"),D):a}
        ${l?O("neutral",l,z1):a}
        ${e1(n("since",{time:d.when(t)}))}
      </div>
      <div class="actions">
        ${i?a:this.call(n("acknowledge"),"acknowledge",{topic:V})}
        ${i||l||!H?a:this.call(n("faults.snooze"),"snooze_fault",{topic:V})}
        ${H?this.act(n("faults.close"),`close${V}`,m):a}
      </div>
    </li>`}reminderRows({count:C,rows:H,entity_id:V}){let e=new Set(H.map(i=>i.id)),r=this.completed.filter(i=>!e.has(i.id)),t=[...r,...H].sort((i,o)=>(i.next??1e12)-(o.next??1e12));return this.folded("reminders",t,i=>i.id,i=>this.reminder(i,!e.has(i.id)),C+r.length,V&&`/todo?entity_id=${V}`)}reminder(C,H){let{t:V,clock:e}=this.home,{id:r,name:t,next:i,repeats:o,needs_time:n}=C,d=!i&&V(n?"reminders.no_time":"reminders.paused");return A`<li class="row">
      ${i?A`<div class="day figure">
              <h3>${e.time(i)}</h3>
              ${e1(e.day(i))}
            </div>`:a}
      <div class="grow">
        <p class="text">${t}</p>
        <div class="line">
          ${H?O("success",V("done"),D):d?O("warning",d):a}
          ${o?O("neutral",o[this.home.language],X5):a}
          ${C.orphaned?O("error",V("reminders.orphaned")):a}
          ${e1(y(...C.for))}
        </div>
        ${i&&!H?K2(this.home,C):a}
      </div>
      ${H?this.call(V("card.undo"),"complete_reminder",{id:r,undo:!0}):this.reminderButton(C)}
    </li>`}reminderButton(C){let{t:H}=this.home,{id:V,next:e,repeats:r,needs_time:t,agent:i}=C;return i||r&&e?a:!e&&!t?this.call(H("reminders.resume"),"resume_reminder",{id:V}):this.act(H("done"),V,async()=>{let o={...C};this.completed=[...this.completed.filter(d=>d.id!==V),o];let n=()=>this.completed=this.completed.filter(d=>d!==o);setTimeout(n,c7),await this.home.action("complete_reminder",{id:V}).catch(d=>{throw n(),d})})}folded(C,H,V,e,r=H.length,t){if(!H.length)return[];if(r<=v0+1)return[R(H,V,e)];let{t:i}=this.home,o=this.opened.includes(C),n=o?H:H.slice(0,v0),d=i("more",{count:(r-n.length).toLocaleString("en")}),m=()=>{let s=this.opened.filter(u=>u!==C);this.opened=o?s:[...s,C]},l=t?A`<a class="button" href=${t}>${d}</a>`:d;return[R(n,V,e),A`<li class="row more">
        ${o&&r>n.length?l:a}
        <button class="button" aria-expanded=${o} @click=${m}>
          ${o?i("card.less"):d}
        </button>
      </li>`]}static{this.styles=[f,v`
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
    `]}};p([c()],$1.prototype,"opened",2),p([c()],$1.prototype,"completed",2);var l1=(M,L=[])=>A`<section class="card">
    ${M}
    <ul>
      ${L}
    </ul>
  </section>`,a2=class extends $1{constructor(){super(...arguments);this.today=new b(this,"today")}render(){return this.showing(this.today,C=>{let{garbage:H,heat:V,faults:e,reminders:r,warnings:t,questions:i}=C,o=V?[...V.places,...V.rooms]:[];return A`
        ${this.doubts(C)}${this.hushed(C)}
        <div class="columns">
          <div class="stack">
            ${t&&this.warnings(t)}${i&&this.questions(i)}
            ${C.care?.length?l1(h(g(E.care),this.home.t("care")),this.careRows(C.care,!0)):a}
            ${H&&this.garbage(H)}${this.agenda(0)}${this.agenda(1)}
            ${e&&this.faults(e)}${r&&this.reminders(r)}
            <div>${this.hushButton(C)}</div>
          </div>
          <div class="stack ${o.some(n=>n.danger)?"pressing":""}">
            ${V&&this.heat(V)}
          </div>
        </div>
      `})}setUp(){return A`<a class="button" href="/${F}/setup"
      >${B(N)}${this.home.t("set_up")}</a
    >`}warnings(C){let{warnings:H,places:V,unknown:e,attribution:r}=C;if(!V.length)return a;let{t}=this.home,i=V.filter(n=>!e.includes(n)&&!H.some(d=>d.place===n)),o=t("warnings.none",{names:i.join(" / ")});return l1(h(g(E.weather),t("warnings"),r),[this.warningRows(C),i.length?A`<li class="row secondary">${o}</li>`:a])}questions(C){if(!C.length)return a;let H=h(g(b5),this.home.t("questions"));return l1(H,this.questionRows(C))}garbage({days:C,unknown:H,credits:V}){let{t:e,clock:r}=this.home,t=g(E.garbage);if(!C.length&&!H.length)return l1(h(t,e("garbage"),e("garbage.none"),this.setUp()));let i=C.map(o=>{let n=this.daysUntil(o.date),d=A`<div class="day ${n<=1?"near":""}">
        <h3>${r.inDays(n)}</h3>
        ${e1(r.date(o.date))}
      </div>`;return n<0?a:this.collectionRows(o,d)});return l1(h(t,e("garbage"),y(...V)),i)}agenda(C){let{t:H,clock:V}=this.home,e=this.eventRows(this.dateIn(C)),r=h(g(d2),H("events"),V.inDays(C));return e.length?l1(r,e):a}faults(C){let{t:H}=this.home,{count:V}=C,e=V?H("faults.open",{count:V}):H("faults.none"),r=g(E.alert,V?"error":"success");return l1(h(r,H("faults"),e),this.faultRows(C,!0))}reminders(C){let{t:H}=this.home,V=A`<a
      class="button icon"
      href="/${F}/reminders"
      title=${H("reminders.list")}
      aria-label=${H("reminders.list")}
      >${B(_5)}</a
    >`,e=C.count?null:H("reminders.none"),r=h(g(E.reminder),H("reminders"),e,V);return l1(r,this.reminderRows(C))}heat({places:C,rooms:H,bands:V,failed:e,paused:r}){let{home:t}=this;if(!C.length&&!H.length&&!e.length&&!r.length){let i=g(E.heat);return l1(h(i,t.t("heat"),t.t("heat.none"),this.setUp()))}return[...C,...H].map(i=>A`<companion-heat
          .home=${t}
          .watch=${i}
          .bands=${V}
        ></companion-heat>`)}};a2.styles=[...$1.styles,v`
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
    `],a2=p([x("companion-today")],a2);var A2={today:{icon:Z5,tag:H1`companion-today`},reminders:{icon:n2,tag:H1`companion-reminders`},board:{icon:o3,tag:H1`companion-board`},review:{icon:F1,tag:H1`companion-review`},history:{icon:s2,tag:H1`companion-history`},recipients:{icon:s5,tag:H1`companion-recipients`},character:{icon:E1,tag:H1`companion-character`},setup:{icon:x5,tag:H1`companion-first-run`},settings:{icon:y5,tag:H1`companion-settings`}},x0=["setup","settings"],h7=Object.keys(A2).filter(M=>!x0.includes(M)),j=class extends X{constructor(){super(...arguments);this.narrow=!1;this.online=!0;this.overview=new b(this,"overview");this.looks=""}get view(){let C=this.route?.path.split("/")[1]??"";return Object.hasOwn(A2,C)?C:void 0}set hass(C){this.latest=C,this.online=C.connection.connected,this.home&&(this.home.hass=C),this.online&&this.looks!==A5(C)&&this.moveIn()}get hass(){return this.latest}async moveIn(){let C=new R2(this.hass,{en:z3,ja:j3}),H=this.looks=A5(this.hass);try{await C.load()}catch{this.looks="";return}this.home&&C.clock.set(this.home.clock.now),H===this.looks&&(this.home=C)}updated(C){let{data:H,error:V}=this.overview;H&&this.home&&(this.home.entryId=H.entry_id),!this.view&&(H||V)&&B2(`/${F}/${H?.empty?"setup":"today"}`,!0);let e=C.get("route");e&&e.path!==this.route?.path&&this.main?.scrollTo(0,0)}render(){let{home:C,view:H}=this;if(!C)return a;let V=H&&A2[H].tag,e=this.hass.themes.darkMode?"dark":"light";return y1`
      <div class="frame" lang=${C.language} style="color-scheme: ${e}">
        <header>
          ${this.menuButton(C)}
          <h1>Companion</h1>
          <nav aria-label="Companion">${h7.map(r=>this.tab(C,r))}</nav>
          ${x0.map(r=>this.cornerLink(C,r))}
        </header>
        <main @add-subentry=${this.openFlow} @edit-reminder=${this.openReminder}>
          <div class="page">
            ${this.online?a:k("warning",C.t("offline"))}
            <div class=${this.online?"":"stale"}>
              ${$3(V?y1`<${V} .home=${C}></${V}>`:a)}
            </div>
          </div>
        </main>
        <companion-flow .home=${C}></companion-flow>
        <companion-reminder-form .home=${C}></companion-reminder-form>
      </div>
    `}menuButton(C){return!this.narrow&&this.hass.dockedSidebar!=="always_hidden"?a:y1`<button
      class="button icon menu"
      aria-label=${C.t("menu")}
      @click=${()=>I(this,"hass-toggle-menu")}
    >
      ${B(Q5)}
    </button>`}tab(C,H){let V=this.overview.data?.badges[H];return y1`<a
      href="/${F}/${H}"
      aria-current=${H===this.view?"page":a}
    >
      ${B(A2[H].icon)}<span>${C.t(`tab.${H}`)}</span>
      ${V?y1`<span class="badge">${V>99?"99+":V}</span>`:a}
    </a>`}cornerLink(C,H){return y1`<a
      class="button icon"
      href="/${F}/${H}"
      title=${C.t(`tab.${H}`)}
      aria-label=${C.t(`tab.${H}`)}
      aria-current=${H===this.view?"page":a}
      >${B(A2[H].icon)}</a
    >`}openReminder(C){this.reminderForm?.open(C.detail)}openFlow(C){this.flow?.open(C.detail)}};j.styles=[f,v`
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
      @container panel (960px < width < 1200px) {
        nav .icon-svg {
          display: none;
        }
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
          flex: auto;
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
    `],p([S({type:Boolean})],j.prototype,"narrow",2),p([S({attribute:!1})],j.prototype,"route",2),p([c()],j.prototype,"home",2),p([c()],j.prototype,"online",2),p([D1("main")],j.prototype,"main",2),p([D1("companion-flow")],j.prototype,"flow",2),p([D1("companion-reminder-form")],j.prototype,"reminderForm",2),j=p([x("companion-panel")],j);export{j as Panel};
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
