# Mined by `sixfold mine`, easiest first. Credit and licence: README.md in this folder.
game: connect6
attack: vcst
puzzles:
  - id: 1362-23
    source: connect6_cleaned.csv, game 1362, turn 23
    black: [g15, h10, h11, h14, i9, i13, i16, j10, j12, j17, k10, k12, k13, l10, l11, l14, m10, n8, n9, n11, o9]
    white: [f16, h12, h15, i10, i11, i15, j8, j11, j13, j14, j15, j16, k9, k11, k14, k15, l12, l13, m11, m12, n10, o8]
    to_move: black
    win_in: 3
    solution: [l9 m15, n16 o12, l6 m7, l7 p10, j4 k5]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 1500-35
    source: connect6_cleaned.csv, game 1500, turn 35
    black: [g6, g11, h7, i8, i9, i12, j3, j5, j6, j10, k3, k4, k6, k8, k9, l3, l9, l10, m6, m8, m11, n5, n7, n8, n13, o3, o4, o11, p3, p8, p11, p12, q14]
    white: [f6, g8, h8, h12, i3, i4, i6, i7, i13, j7, j9, j11, k7, k10, l5, l6, l7, l8, l11, m3, m4, m5, m7, m9, n4, n10, n12, o6, o10, o12, p9, p13, q2, q11]
    to_move: black
    win_in: 3
    solution: [f5 i5, d3 j4, k5 o8, g5 k1, q8 r8]
    difficulty: easy
    tags: [under-threat, counter-threat, single-threat]
  - id: 1928-24
    source: connect6_cleaned.csv, game 1928, turn 24
    black: [e9, e10, f9, f10, g8, g9, g11, h7, h9, h11, h12, i10, i11, i12, i13, j10, j13, j15, k7, k13, l8, l13, l14]
    white: [d8, d11, f7, f11, g10, g12, g13, h8, h13, i6, i8, i14, j12, j14, k8, k9, k10, k12, k14, l11, m9, m13]
    to_move: white
    win_in: 3
    solution: [d9 j9, d10 m12, j7 l9, h5 n9, m10 n11]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 2509-22
    source: connect6_cleaned.csv, game 2509, turn 22
    black: [h11, i10, j9, j10, j11, j12, j14, k8, k10, k12, k13, k14, l10, l11, l12, l13, m11, m12, n11, p10, p11]
    white: [g12, h9, h10, i8, i11, i12, i15, j8, j13, j15, k11, l7, l9, l14, m10, m14, n10, n12, n13, o10]
    to_move: white
    win_in: 3
    solution: [k15 o11, j16 l15, h13 i14, f11 i13, k16 l17]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 2837-24
    source: connect6_cleaned.csv, game 2837, turn 24
    black: [c9, c11, e9, f8, f13, g10, h7, h8, h9, h10, h14, i9, i10, i11, i13, j8, j10, j12, j13, k7, k11, k13, l13]
    white: [c10, d10, e11, f9, f10, f11, f12, g7, g9, g11, g13, g15, h6, h11, i8, i12, j11, k9, l6, l10, l12, l14]
    to_move: white
    win_in: 3
    solution: [g12 m13, d12 g14, d9 e10, c8 h13, a10 b10]
    difficulty: easy
    tags: [under-threat, single-threat, missed]
  - id: 2868-48
    source: connect6_cleaned.csv, game 2868, turn 48
    black: [f13, g8, g14, h9, h10, h11, h12, h14, h15, i8, i12, i15, i16, j7, j10, j15, j16, k6, k8, k12, k14, k15, k16, k17, l6, l10, l13, l14, l16, m8, m13, m14, m15, n9, n14, n15, o7, o8, o9, o10, o14, o16, p13, q12, q13, q14, q15]
    white: [e12, f15, g10, g11, g12, g13, g16, h7, h13, h17, i9, i10, i13, i14, i17, j8, j11, j13, j14, j17, j18, k7, k9, k10, k13, k18, l5, l7, l9, l12, l15, l18, m6, m12, m16, n8, n12, n13, o6, o12, p7, p11, p12, p14, p17, s10]
    to_move: white
    win_in: 3
    solution: [q10 q16, i18 r9, d13 f11, c14 e14, d9 e10]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 3074-28
    source: connect6_cleaned.csv, game 3074, turn 28
    black: [j10, j11, k8, k10, l6, l8, l10, l13, m5, m9, m12, n5, n10, o5, o9, o10, o11, o12, p5, p6, p7, p8, p10, q7, q10, r8, r10]
    white: [i9, i10, j8, j12, k5, k7, k9, k11, l9, l11, m8, m10, m11, n4, n8, n11, o8, o13, p4, p9, p12, q5, q9, q11, r6, s9]
    to_move: white
    win_in: 3
    solution: [h10 s10, f12 i11, s7 s8, s6 s11, n2 o3]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 1816-19
    source: connect6_cleaned.csv, game 1816, turn 19
    black: [d8, d10, f7, g9, g10, g12, g14, h10, h15, i11, i13, j10, j12, k9, k14, l9, l13]
    white: [e9, f8, f10, f11, f12, g11, h9, h11, h12, h13, h14, i9, i10, i12, j11, j13, k10, k13]
    to_move: black
    win_in: 3
    solution: [d11 f13, c10 i16, d9 l8, d7 d13, m7 n6]
    difficulty: easy
    tags: [under-threat, single-threat]
  - id: 1070-22
    source: connect6_cleaned.csv, game 1070, turn 22
    black: [g7, g13, h8, h10, h11, h12, h13, i8, i9, i10, i11, i13, j8, j10, k7, k13, l6, l8, l9, l10, l12]
    white: [f6, f8, f13, f14, g9, g10, g11, h9, i7, i12, j11, j12, j13, k8, k9, k11, l7, m5, m9, m10]
    to_move: white
    win_in: 4
    solution: [h15 l11, k12 m11, f11 f12, f9 f15, e12 g14, c14 d11, i16 j17]
    difficulty: medium
    tags: [under-threat, single-threat, missed]
  - id: 1154-30
    source: connect6_cleaned.csv, game 1154, turn 30
    black: [g9, h7, h11, h15, i5, i8, i10, i13, j8, j10, j11, j12, k8, k9, k10, k11, k12, k15, l4, l6, l11, m7, m9, m11, m12, m16, n11, o13, p10]
    white: [h8, h9, h10, h14, h16, i7, i9, i11, i12, j6, j9, j13, k5, k7, k14, l5, l7, l8, l9, l10, l13, l14, l15, m8, m13, n12, n13, o11]
    to_move: white
    win_in: 4
    solution: [j14 k13, g14 m14, j5 k6, h3 n9, l12 m5, i15 n5, l16 l17]
    difficulty: medium
    tags: [under-threat, single-threat, missed]
  - id: 1195-19
    source: connect6_cleaned.csv, game 1195, turn 19
    black: [g8, g9, g11, g12, h7, h12, i6, i12, i13, j10, j11, k9, l7, l8, l10, l11, l14]
    white: [g10, h8, h9, h10, h11, i8, i9, i10, i11, j7, j8, j9, j12, k8, k10, k11, k13, l9]
    to_move: black
    win_in: 4
    solution: [e12 k6, f12 j5, j6 l6, g6 m6, f10 l3, e9 j14, l4 l5]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 1211-12
    source: connect6_cleaned.csv, game 1211, turn 12
    black: [g8, j8, j10, j12, k8, k10, k12, l7, m14, n7, o12]
    white: [h8, i10, j7, j11, k9, k11, l8, l10, m12, o7]
    to_move: white
    win_in: 3
    solution: [l11 m9, m11 n8, j9 l9, h9 n9, l12 l13]
    difficulty: medium
    tags: [single-threat]
  - id: 1429-17
    source: connect6_cleaned.csv, game 1429, turn 17
    black: [g11, i5, i8, i10, j10, j11, j12, j14, k10, k11, l9, l10, m5, o11, p8]
    white: [h8, h10, i9, i12, j8, j13, k7, k9, l8, l12, m7, m8, m9, m11, n10, o9]
    to_move: black
    win_in: 4
    solution: [i13 m10, h14 k8, h12 n8, e9 k15, j9 l11, h7 h11, m12 n13]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 1503-20
    source: connect6_cleaned.csv, game 1503, turn 20
    black: [e11, g12, h7, h10, h11, i8, i9, i10, j6, j9, j10, j12, k7, k9, k10, k11, l6, l12, m10]
    white: [f10, f13, g6, g9, g11, h8, i7, i11, i12, j8, j11, k8, k12, l7, l9, l10, l11, m13]
    to_move: white
    win_in: 3
    solution: [i13 i14, h12 i15, h13 j13, h15 k13, e13 g13]
    difficulty: medium
    tags: [single-threat]
  - id: 1556-30
    source: connect6_cleaned.csv, game 1556, turn 30
    black: [d12, e9, f10, g11, g13, h11, h12, h14, i11, j9, j10, k10, k12, l12, m9, m11, n6, n7, n10, n12, o7, o11, p7, p8, p9, p10, p12, q7, q9]
    white: [d8, e11, f12, f14, g12, h10, h16, i10, i13, j11, j12, k9, k11, k13, l8, l10, l11, m5, m10, m13, n11, o9, o12, p6, p11, q13, r8, r10]
    to_move: white
    win_in: 4
    solution: [l7 r7, l9 n9, n5 r9, r5 r11, l13 n13, o13 q10, j13]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 1564-42
    source: connect6_cleaned.csv, game 1564, turn 42
    black: [b7, d7, e6, e11, f5, f7, f8, f9, f10, g10, g12, h9, h10, h11, h15, i6, i7, i9, i13, i14, j8, j9, j10, j12, j14, k10, k11, k12, k15, l9, l11, l13, l15, l16, m9, m11, m13, m14, m15, n12, n15]
    white: [c8, d5, d6, d9, e7, e8, e9, e10, f4, f6, f11, g4, g9, g11, g16, h8, h13, h14, h16, i8, i10, i12, i15, j7, j11, j13, k7, k9, k13, k14, l8, l10, l12, l14, m10, m12, n11, n13, o15, o16]
    to_move: white
    win_in: 4
    solution: [e16 m17, f15 f16, d4 e4, b4 h4, c7 e5, c3 g3, a9 b8]
    difficulty: medium
    tags: [under-threat, single-threat, missed]
  - id: 1680-15
    source: connect6_cleaned.csv, game 1680, turn 15
    black: [h11, i9, i11, i12, i13, j10, j12, k10, k11, k13, l10, l12, m10]
    white: [g11, h8, h10, h12, h14, i8, i14, j9, j14, k14, m9, m12, m13, n10]
    to_move: black
    win_in: 4
    solution: [g14 l14, l11 m15, j11 k8, h13 k9, j7 l9, n7 n11, h5 i6]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 1681-16
    source: connect6_cleaned.csv, game 1681, turn 16
    black: [c6, c10, e10, e11, f11, g7, g8, g12, h5, h9, h11, h12, h13, j6, j10]
    white: [d7, d9, e8, f7, f9, f10, g6, g9, g10, g11, h8, i7, i14, j7]
    to_move: white
    win_in: 4
    solution: [f8 h10, f5 h15, e7 h14, c5 i11, c7 e9, c9 d8, a7 b7]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 1695-21
    source: connect6_cleaned.csv, game 1695, turn 21
    black: [e13, f10, h9, h13, i12, i16, j8, j10, j11, j12, k8, k12, k15, l9, l10, l11, l12, m13, n11]
    white: [f12, g11, h10, h12, h14, i9, i13, i14, j9, j13, j14, j15, k9, k10, k11, k13, k14, l7, l13, m12]
    to_move: black
    win_in: 4
    solution: [g14 l14, e16 j16, j17 m10, i6 o12, f7 h15, f13 g8, k18 l19]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 1765-18
    source: connect6_cleaned.csv, game 1765, turn 18
    black: [f9, g11, h10, h12, h13, i9, i10, j7, j8, j10, k11, k13, k14, l8, l12, m10, m14]
    white: [f12, g10, h8, h11, i8, i12, j6, j11, j12, j14, k7, k9, k12, m9, m11, m13]
    to_move: white
    win_in: 4
    solution: [j13 k10, j16 k5, j9 l9, m8 n9, g16 l11, h7 i14, m12 n13]
    difficulty: medium
    tags: [under-threat, single-threat, missed]
  - id: 1788-38
    source: connect6_cleaned.csv, game 1788, turn 38
    black: [d7, d8, d9, d10, e7, f9, f11, g6, g9, g12, h8, h13, i4, i8, i9, j4, j5, j8, j10, k9, k12, k13, k14, l6, l11, l12, m6, m7, m8, m9, m12, n6, n11, o8, o10, p7, q7]
    white: [c8, c9, d11, e9, f6, f7, f8, f10, g7, g13, h4, h6, h10, h11, i6, i12, i14, j3, j9, k5, k11, k15, l7, l8, l10, l13, m5, m10, n7, n9, n10, n12, o6, o7, q8, q9]
    to_move: white
    win_in: 4
    solution: [d5 f5, f3 i13, c5 e5, a5 g5, c4 e6, c6 g8, a2 b3]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 1927-11
    source: connect6_cleaned.csv, game 1927, turn 11
    black: [h9, h11, h12, i8, i11, i12, j10, k12, n13]
    white: [g10, i10, j9, j11, k10, l11, m9, m10, m11, m12]
    to_move: black
    win_in: 4
    solution: [m7 m13, k9 k11, h10 n11, h7 h13, g9 j12, g12 k13, e7 f8]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 1963-14
    source: connect6_cleaned.csv, game 1963, turn 14
    black: [g10, h17, j10, j12, k13, k15, l11, l14, l15, l16, m12, m15, p15]
    white: [h11, i11, i12, i16, j13, j15, k10, k11, k14, l13, m13, n16]
    to_move: white
    win_in: 4
    solution: [j11 n15, g11 i13, h12 h13, f15 l9, h9 k12, h10 i10, m14 o16]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2017-14
    source: connect6_cleaned.csv, game 2017, turn 14
    black: [g8, g11, h7, h8, h9, h10, i8, i9, i10, i11, j8, j10, k11]
    white: [f8, f12, g7, i7, i12, j11, k7, k9, l8, l10, l12, m12]
    to_move: white
    win_in: 4
    solution: [h6 h12, g10 j12, e9 f10, c11 i5, k10 l9, l11 m8, g14 h13]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2077-11
    source: connect6_cleaned.csv, game 2077, turn 11
    black: [f10, g11, h12, i11, i13, j10, k9, l7, m8]
    white: [e9, g13, i15, j9, k8, k11, k15, l8, o10, o11]
    to_move: black
    win_in: 4
    solution: [h10 i10, g10 i9, h9 h11, h7 h13, g8 j11, e11 k12, e6 f7]
    difficulty: medium
    tags: [single-threat]
  - id: 2120-19
    source: connect6_cleaned.csv, game 2120, turn 19
    black: [h9, i6, i7, i8, i9, j4, j6, j10, k5, k7, k8, l4, l6, m4, m7, n4, o4]
    white: [h6, h8, i3, i5, i10, j5, j7, j8, j9, k4, k6, k9, k10, l5, l8, m3, n8, p4]
    to_move: black
    win_in: 3
    solution: [m5 o7, n6 o3, l7 m6, n5 n7, m8 m9]
    difficulty: medium
    tags: [single-threat]
  - id: 2259-21
    source: connect6_cleaned.csv, game 2259, turn 21
    black: [h12, i13, i17, j8, j9, j10, j11, j17, k13, k14, l13, l17, m11, m12, m16, n14, n18, o11, o15]
    white: [h17, i10, i12, j6, j12, j14, j16, k6, k7, k8, k9, k15, l10, l12, l14, l16, m17, n12, o14, p14]
    to_move: black
    win_in: 4
    solution: [k5 k11, l8 l11, j13 l7, g13 m13, n11 p11, o10 q11, i16 j15]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2351-16
    source: connect6_cleaned.csv, game 2351, turn 16
    black: [h11, i11, j10, j12, k8, k9, k12, k13, l9, l14, m10, n10, n11, n12, n13]
    white: [h10, h12, j7, j8, j11, k7, k11, l8, l10, l11, l12, m9, m15, o12]
    to_move: white
    win_in: 4
    solution: [n8 n14, i9 o7, l16 o13, j18 p12, o14 o15, m13 o11, o16 o17]
    difficulty: medium
    tags: [under-threat, single-threat, missed]
  - id: 2431-59
    source: connect6_cleaned.csv, game 2431, turn 59
    black: [b10, b12, b13, c9, c10, d13, e12, e15, e17, f4, f6, f11, f15, g7, g8, g9, g11, g12, g14, h5, h8, h9, h11, h16, i4, i5, i10, i12, i13, i14, i15, j6, j9, j10, k2, k3, k4, k5, k7, k13, k17, l4, l9, l10, m5, m7, m11, n3, n8, n13, o8, o10, o13, p6, p7, q4, r5]
    white: [c11, c12, d7, d10, d11, e5, e8, e9, e10, e11, e13, f8, f9, f12, f13, f14, f17, g5, g10, g13, g15, g16, g17, h4, h10, h12, h13, h17, i6, i7, i8, i11, i17, j3, j8, j11, j13, k6, k9, k11, l3, l5, l6, l7, l8, l11, l12, m4, m8, m10, n5, n6, n7, n9, o5, o6, p5, q5]
    to_move: black
    win_in: 4
    solution: [c6 e6, d8 f7, d6 d12, a6 g6, b11 l13, b8 b14, m13 p13]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2560-29
    source: connect6_cleaned.csv, game 2560, turn 29
    black: [d12, e8, e11, f10, f11, f12, f13, g5, g8, g9, g11, g13, h10, h12, h14, i9, i14, i17, j10, j13, k8, k10, l10, l11, l13, m10, m12]
    white: [c13, d10, e13, f9, f14, g10, g12, g15, h6, h9, h11, h16, i7, i10, i11, i12, i13, i15, j8, j9, j11, j12, k9, k11, k12, k13, l12, n10]
    to_move: black
    win_in: 4
    solution: [d8 j14, e9 f8, e5 g7, f6 g4, j15 k14, l14 n11, h17 i16]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2638-22
    source: connect6_cleaned.csv, game 2638, turn 22
    black: [c10, d17, e11, e13, f7, f11, g4, g12, h7, h11, h15, i8, i10, i11, i12, j8, j9, j10, k10, k13, l9]
    white: [d11, e12, e16, f12, f13, f15, g6, g10, g13, g14, h5, h13, i6, i9, i13, j7, j11, k8, l10, l11]
    to_move: white
    win_in: 3
    solution: [f16 g15, f14 h14, d16 g16, g17 h16, b16 c16]
    difficulty: medium
    tags: [single-threat]
  - id: 2702-10
    source: connect6_cleaned.csv, game 2702, turn 10
    black: [h9, i12, i13, j10, k13, l11, l12, n9, o7]
    white: [j9, k9, k10, k11, l9, l10, m9, n8]
    to_move: white
    win_in: 3
    solution: [k8 l8, k6 k12, i7 j8, m8 m11, g5 h6]
    difficulty: medium
    tags: [single-threat]
  - id: 2870-60
    source: connect6_cleaned.csv, game 2870, turn 60
    black: [d10, e7, f5, f9, f10, f13, f18, g4, g6, g11, h6, h8, h9, h12, h13, h14, i5, i11, j5, j10, j13, k4, k5, k7, k8, k9, k13, k14, l2, l5, l6, l10, l12, l17, m2, m7, m9, m12, m15, n10, n11, n12, n13, n15, n17, o4, o6, o7, o8, o10, o14, o15, p5, p11, p12, q6, q7, q10, q16]
    white: [e9, f6, f7, f8, f12, g7, g9, g10, g13, g17, h5, h11, h16, i6, i8, i10, i12, i15, j4, j7, j8, j9, j14, k6, k10, k11, k12, k15, l4, l8, l13, l14, l15, l16, m3, m4, m5, m6, m13, n4, n9, n14, o5, o9, o12, o13, o16, p6, p7, p9, p10, p13, p15, q4, q12, q13, q14, q15]
    to_move: white
    win_in: 4
    solution: [i17 n3, j16 q9, i13 q8, i14 m17, f14 g15, e13 j15, j18 k19]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 2927-23
    source: connect6_cleaned.csv, game 2927, turn 23
    black: [d10, e9, f11, f12, g12, h9, i7, i12, j10, j12, j14, k8, k13, k14, l6, l11, l14, m9, m14, m15, n12]
    white: [e10, e11, f8, f10, g10, g11, h10, h11, h12, h14, i10, j8, j11, k7, k9, k10, k11, k12, l10, l13, n14, n16]
    to_move: black
    win_in: 4
    solution: [h13 j15, i14 m13, f13 j13, g13 j16, k15 l15, i15 o15, m16 n17]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 2987-17
    source: connect6_cleaned.csv, game 2987, turn 17
    black: [e13, f11, f12, f13, g10, g11, g12, h9, h10, h11, i7, i8, i10, i11, j10]
    white: [d14, e10, e11, e12, e14, f9, g8, g9, h12, i9, j8, j11, k6, k8, k9, k10]
    to_move: black
    win_in: 4
    solution: [h7 k7, e7 h8, e8 j7, f7 l7, d13 g13, c13 h13, g14 g15]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 3021-15
    source: connect6_cleaned.csv, game 3021, turn 15
    black: [i8, i9, i10, i12, j7, j8, j10, k6, k11, m6, m11, n7, n9]
    white: [i11, j9, j11, k7, k8, k9, k10, l8, l9, m7, m8, m9, m10, n10]
    to_move: black
    win_in: 4
    solution: [i5 o11, i6 o8, h8 n8, f6 l12, e8 h9, g10 l5, f8 g8]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 3058-15
    source: connect6_cleaned.csv, game 3058, turn 15
    black: [g6, h8, h9, h11, i6, i12, j10, k6, k12, m6, m8, m9, m12]
    white: [h7, h10, i8, i9, i10, i11, j8, j9, k7, k8, k9, k10, k11, l8]
    to_move: black
    win_in: 4
    solution: [f12 l6, j5 j6, j4 j12, g12 l12, h2 m7, k5 m10, m4 m5]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat, missed]
  - id: 3111-20
    source: connect6_cleaned.csv, game 3111, turn 20
    black: [h8, i11, j9, j10, j11, j12, k10, k13, l7, l9, l10, l11, l14, m8, m12, n9, o9, o10, p9]
    white: [h10, i8, i10, i12, j8, j13, k6, k8, k9, k11, l8, l12, l13, m10, m15, n7, n13, p11]
    to_move: white
    win_in: 4
    solution: [k7 m9, i9 k4, g10 h11, e8 k14, d10 j6, i5 o11, e10 f10]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 3117-17
    source: connect6_cleaned.csv, game 3117, turn 17
    black: [f14, g13, g14, g15, g16, h13, h14, i11, i15, j9, j10, j16, k11, k12, l9]
    white: [f12, f13, g12, g17, h12, h15, i7, i10, i12, i14, j11, k9, k10, k13, k17, l12]
    to_move: black
    win_in: 4
    solution: [e12 e14, c14 e13, e16 f16, h16 i13, d13 f15, d17 h17, b11 c12]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 3118-15
    source: connect6_cleaned.csv, game 3118, turn 15
    black: [i12, i13, i16, j10, j11, j15, k12, l13, l14, l15, m12, m13, m14]
    white: [g11, h9, i11, j12, j13, j14, j16, k10, k11, k14, k16, l16, m16, n15]
    to_move: black
    win_in: 4
    solution: [m15 n16, i15 m10, l12 o12, l10 n12, k13 n13, o13 q10, o17 p18]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 3119-20
    source: connect6_cleaned.csv, game 3119, turn 20
    black: [f17, g17, h15, h16, h17, i12, i14, i15, i16, i17, j8, j10, j11, j12, k13, l10, m11, m13, n12]
    white: [f13, f15, f16, h14, i7, i10, i11, i13, i18, j9, j13, j14, k11, k15, l9, l12, n10, o13]
    to_move: white
    win_in: 4
    solution: [e17 j17, f14 g15, e13 j18, g13 j15, i9 k9, i8 m9, g9 h9]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 3162-23
    source: connect6_cleaned.csv, game 3162, turn 23
    black: [c12, d13, e10, f13, g11, g15, h10, h11, h15, i12, i17, j7, j10, j14, j15, k7, k10, l13, m9, m11, m15]
    white: [d12, e12, f9, f10, f11, f12, g10, g12, h9, h13, h16, i11, i13, i14, i15, i16, j12, j13, k11, k13, l10, l14]
    to_move: black
    win_in: 4
    solution: [f7 i7, g7 m7, j6 l8, h4 n10, j3 j8, j5 l6, j9 j11]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 1050-9
    source: connect6_cleaned.csv, game 1050, turn 9
    black: [g7, g11, h8, h10, i9, j8, j10]
    white: [f6, f12, h9, i10, i11, j9, k7, k11]
    to_move: black
    win_in: 4
    solution: [g8 g9, g6 g12, f10 i7, d12 j6, i4 i8, i6 k8, e8 f8]
    difficulty: medium
    tags: [single-threat]
  - id: 1184-10
    source: connect6_cleaned.csv, game 1184, turn 10
    black: [i7, i11, i13, j8, j10, k10, l9, n8, o13]
    white: [j9, j12, k9, k11, l10, m9, m11, n12]
    to_move: white
    win_in: 4
    solution: [l12 m12, i12 o12, n10 o9, j14 p8, m10 o10, m8 m13, p10 q10]
    difficulty: medium
    tags: [single-threat]
  - id: 1229-24
    source: connect6_cleaned.csv, game 1229, turn 24
    black: [d8, e8, f8, g8, g9, h11, i8, j10, k5, k9, l9, m5, m6, m8, m9, m10, m11, n9, n13, o8, p7, p10, r6]
    white: [c8, f9, h8, h9, i9, i10, j9, k8, k10, l6, l8, l11, m7, m12, n7, n8, n10, o7, o9, p8, q6, q7]
    to_move: white
    win_in: 3
    solution: [n6 o5, n4 p4, q8 q9, q5 q11, r10 s11]
    difficulty: medium
    tags: [single-threat]
  - id: 1301-13
    source: connect6_cleaned.csv, game 1301, turn 13
    black: [h7, i10, j7, j10, j11, k7, k12, l8, l9, l12, m12]
    white: [f7, i8, i12, j9, k8, k10, k11, l11, m7, m9, m14, n12]
    to_move: black
    win_in: 3
    solution: [g8 g10, e10 h9, g7 g9, g6 g11, i7 l7]
    difficulty: medium
    tags: [single-threat]
  - id: 1632-36
    source: connect6_cleaned.csv, game 1632, turn 36
    black: [e10, e12, f5, f7, f12, g8, g9, g10, g12, g16, h8, h11, h13, h17, i10, i11, i15, j10, j11, j17, k10, k15, l7, l9, l11, m7, m8, m12, m14, n13, n17, o8, o11, o12, p10]
    white: [d12, e14, f11, f13, g6, g7, g13, g17, h7, h9, h10, h15, i7, i8, i12, i16, j9, j13, j15, k11, k12, k14, k16, l8, l13, m9, m10, m13, m16, m17, n7, o10, o14, p11]
    to_move: white
    win_in: 3
    solution: [l16 l17, h16 n16, l12 n15, l14 p13, j19 k18]
    difficulty: medium
    tags: [single-threat]
  - id: 1844-9
    source: connect6_cleaned.csv, game 1844, turn 9
    black: [h8, h10, i9, j8, j10, k7, k11]
    white: [f6, g11, h9, h12, i8, j9, l6, l12]
    to_move: black
    win_in: 4
    solution: [k10 l10, i10 k9, j12 m9, h14 n8, l8 n10, j6 m10, o11 p12]
    difficulty: medium
    tags: [single-threat]
  - id: 2224-11
    source: connect6_cleaned.csv, game 2224, turn 11
    black: [j10, k9, l9, l11, m10, n9, n11, o8, o12]
    white: [i11, j9, j11, k8, k10, k12, l8, m9, p7, p13]
    to_move: black
    win_in: 4
    solution: [o10 o11, o9 p11, n10 n12, n7 n13, l10 m11, o13 p10, i7 j8]
    difficulty: medium
    tags: [single-threat]
  - id: 2350-9
    source: connect6_cleaned.csv, game 2350, turn 9
    black: [h10, i9, i12, j8, j10, k7, k12]
    white: [g11, i8, k8, k9, k10, k11, l6, l12]
    to_move: black
    win_in: 4
    solution: [g10 i10, e10 j11, h11 j13, e8 k14, h15 i14, i11 l11, f17 g16]
    difficulty: medium
    tags: [single-threat]
  - id: 2401-12
    source: connect6_cleaned.csv, game 2401, turn 12
    black: [h9, i9, i12, j8, j10, k11, l12, m14, n11, n12, o13]
    white: [h8, h10, j11, k9, l10, l13, m11, m12, m13, n13]
    to_move: white
    win_in: 3
    solution: [l11 m10, k10 m8, j13 k12, i13 n9, h15 i14]
    difficulty: medium
    tags: [single-threat, missed]
  - id: 2468-11
    source: connect6_cleaned.csv, game 2468, turn 11
    black: [h10, j8, j10, j11, k9, k10, l8, l10, o11]
    white: [i10, i11, j9, k11, l11, m7, m8, m10, m11, n11]
    to_move: black
    win_in: 4
    solution: [k7 m9, i9 n10, j6 k5, h4 k6, h8 i7, g9 h6, l4 m3]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 2477-10
    source: connect6_cleaned.csv, game 2477, turn 10
    black: [g8, h9, i7, j10, k11, k13, l12, m13, n12]
    white: [h8, i9, j8, j11, k9, l10, m11, n14]
    to_move: white
    win_in: 4
    solution: [k7 l6, g11 m5, l8 l9, l5 l11, k10 m8, i12 k8, n7 o6]
    difficulty: medium
    tags: [single-threat]
  - id: 2595-9
    source: connect6_cleaned.csv, game 2595, turn 9
    black: [g9, h10, h12, i11, j10, j12, k9]
    white: [f8, g13, i12, j11, k11, k13, l8, l10]
    to_move: black
    win_in: 4
    solution: [h9 i9, f9 l9, f12 g11, d14 j8, d11 h11, h8 h13, e11 f11]
    difficulty: medium
    tags: [single-threat]
  - id: 2789-8
    source: connect6_cleaned.csv, game 2789, turn 8
    black: [h10, h12, i13, j10, k13, m9, m11]
    white: [i11, j12, k9, k11, l10, l12]
    to_move: white
    win_in: 4
    solution: [l11 l13, l8 l14, k12 m12, i12 o12, i10 j11, h9 h11, m14 n15]
    difficulty: medium
    tags: [single-threat, missed]
  - id: 2878-10
    source: connect6_cleaned.csv, game 2878, turn 10
    black: [h9, h10, i12, j8, j10, j11, k12, l10, l11]
    white: [i9, i11, j12, j13, k9, k10, k11, l9]
    to_move: white
    win_in: 3
    solution: [i10 k8, j9 k6, i6 j7, i7 m10, g4 h5]
    difficulty: medium
    tags: [counter-threat, single-threat]
  - id: 2989-11
    source: connect6_cleaned.csv, game 2989, turn 11
    black: [h13, i9, j10, k11, l11, l12, m8, m10, n9]
    white: [h8, i12, j9, j11, j13, k10, l9, m9, m13, o8]
    to_move: black
    win_in: 4
    solution: [o10 p11, k6 q12, l10 n11, m11 n10, l13 m12, k14 l15, p9 q8]
    difficulty: medium
    tags: [single-threat]
  - id: 2991-40
    source: connect6_cleaned.csv, game 2991, turn 40
    black: [e5, e6, e11, f3, f8, g3, g7, g12, h6, i4, i6, i8, i12, j5, j10, j11, j13, k8, k11, k13, l4, l8, l9, l10, l14, l15, m7, m11, m12, m13, m14, n12, n13, o10, o11, o12, o13, p9, p13]
    white: [d12, e3, e9, f5, f7, f13, g6, g9, g10, h4, h8, i5, i11, j7, j12, j16, k5, k6, k9, k10, k12, k14, k16, l6, l12, l13, m5, m9, m15, n8, n11, o8, o14, p10, p11, p12, p14, q13]
    to_move: white
    win_in: 3
    solution: [j6 n4, f10 k7, n6 n7, m6 n5, n9 n10]
    difficulty: medium
    tags: [single-threat, missed]
  - id: 3099-16
    source: connect6_cleaned.csv, game 3099, turn 16
    black: [d10, f9, f10, g9, g11, h9, i6, i10, j8, j9, j10, k10, k11, l11, n11]
    white: [e9, f8, g10, h11, i8, i9, j7, j11, k8, k9, l9, l10, m10, m12]
    to_move: white
    win_in: 4
    solution: [m9 m11, m7 m13, l12 o9, n9 n10, k12 n12, i12 o12, o13 p14]
    difficulty: medium
    tags: [single-threat]
  - id: 1138-12
    source: connect6_cleaned.csv, game 1138, turn 12
    black: [i6, i8, i13, j8, j9, j10, j11, k7, k12, l11, n8]
    white: [j7, j12, k8, k9, k10, k11, l8, l9, l10, m9]
    to_move: white
    win_in: 3
    solution: [m8 n9, m10 o9, k6 l7, j5 l6, o10 p11]
    difficulty: medium
    tags: [single-threat]
  - id: 1163-32
    source: connect6_cleaned.csv, game 1163, turn 32
    black: [f8, g6, g8, g10, h4, h5, h7, h8, h11, i4, i9, j4, j6, j8, j10, k3, k4, k5, k6, k8, k9, k10, k12, k13, l7, l10, l12, m6, m11, n10, o6]
    white: [e8, g4, g7, h6, h9, i5, i6, i7, i8, i10, j3, j5, j7, j9, j14, k2, k7, k11, l3, l4, l6, l8, m4, m8, m9, m10, n5, n8, n12, o9]
    to_move: white
    win_in: 3
    solution: [p9 p10, m7 q9, p7 p8, o8 p6, p11 p12]
    difficulty: medium
    tags: [single-threat]
  - id: 1288-10
    source: connect6_cleaned.csv, game 1288, turn 10
    black: [f11, g9, h8, j10, k9, l10, l11, l13, l14]
    white: [g11, h10, h11, i11, i13, j12, k11, k13]
    to_move: white
    win_in: 4
    solution: [h14 l12, g15 h12, i12 n12, i10 k12, i15 j14, i14 m11, g17 h16]
    difficulty: medium
    tags: [under-threat, single-threat]
  - id: 1604-32
    source: connect6_cleaned.csv, game 1604, turn 32
    black: [g13, h4, h9, h11, h12, i6, i11, j6, j8, j9, j10, k3, k5, k6, k7, k8, k12, l6, l7, l8, l9, m7, n4, n6, n7, n8, n11, o5, o10, p6, q7]
    white: [f14, g6, g11, h8, h13, i5, i8, i9, i10, j4, j5, j7, j12, k4, k9, k10, l5, l11, m3, m6, m8, m9, m10, n5, n10, o3, o7, o9, p4, r8]
    to_move: white
    win_in: 3
    solution: [g7 g8, f8 g9, e5 g5, f5 f6, g3 g4]
    difficulty: medium
    tags: [single-threat, missed]
  - id: 2460-9
    source: connect6_cleaned.csv, game 2460, turn 9
    black: [j10, k11, l6, l12, m10, m13, n12]
    white: [i9, k8, l7, l8, l9, l10, m11, n14]
    to_move: black
    win_in: 4
    solution: [j12 k12, i12 o12, j11 j13, j8 j14, g11 l11, i11 n9, h15 i14]
    difficulty: medium
    tags: [single-threat]
  - id: 2482-11
    source: connect6_cleaned.csv, game 2482, turn 11
    black: [h9, h10, i10, i12, j10, j11, j12, k12, l12]
    white: [g8, h11, h12, i9, i11, j8, l9, l10, l13, m12]
    to_move: black
    win_in: 3
    solution: [k10 k13, f10 k11, i15 j14, j13 m11, g17 h16]
    difficulty: medium
    tags: [single-threat]
  - id: 2570-16
    source: connect6_cleaned.csv, game 2570, turn 16
    black: [g11, h9, j9, j10, j11, j12, k8, k10, k13, l10, l11, m12, n11, o12, o14]
    white: [h10, h11, i8, j8, j14, k9, k11, l9, l12, l13, m10, m14, n13, n14]
    to_move: white
    win_in: 3
    solution: [k15 l14, i14 m13, l16 m17, l15 n18, h12 i13]
    difficulty: medium
    tags: [single-threat]
  - id: 2707-9
    source: connect6_cleaned.csv, game 2707, turn 9
    black: [h10, h12, i11, j10, j12, k9, k13]
    white: [g9, g13, i9, i12, k10, k11, l8, l14]
    to_move: black
    win_in: 4
    solution: [j11 j14, j9 j15, h9 h11, h7 h13, g11 i13, f10 f11, k15 l16]
    difficulty: medium
    tags: [single-threat]
  - id: 2977-11
    source: connect6_cleaned.csv, game 2977, turn 11
    black: [h9, h10, i9, i12, j8, j9, j10, k11, l12]
    white: [e11, f8, f10, g9, h8, h11, i10, i11, k8, m13]
    to_move: black
    win_in: 4
    solution: [d12 j6, g11 j7, f11 j12, j11 k12, l10 m9, i13 l9, n8 o7]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 3057-17
    source: connect6_cleaned.csv, game 3057, turn 17
    black: [h12, i10, i11, i13, j10, j14, k9, k10, k11, k13, k15, l10, l12, m11, n12]
    white: [g11, g13, h8, h10, i15, j8, j11, j12, j13, j15, k12, l8, l16, m13, n10, o13]
    to_move: black
    win_in: 3
    solution: [i9 j9, i8 i14, h11 k8, g12 k7, l7 m6]
    difficulty: medium
    tags: [counter-threat, single-threat]
  - id: 3079-9
    source: connect6_cleaned.csv, game 3079, turn 9
    black: [g11, h10, i9, j8, j9, j10, j11]
    white: [f12, h9, i10, j7, j12, k7, k10, l9]
    to_move: black
    win_in: 4
    solution: [i11 k11, f11 l11, k9 l8, g13 m7, g8 h8, g7 i8, l12 m13]
    difficulty: medium
    tags: [single-threat]
  - id: 3135-11
    source: connect6_cleaned.csv, game 3135, turn 11
    black: [i12, j10, j11, j12, k12, l15, m15, n15, o14]
    white: [h12, i10, i11, j13, k10, k11, m14, m16, n14, o15]
    to_move: black
    win_in: 3
    solution: [k13 l12, l14 m12, i15 j14, k15 m11, g17 h16]
    difficulty: medium
    tags: [single-threat]
  - id: 1224-9
    source: connect6_cleaned.csv, game 1224, turn 9
    black: [g11, h8, h11, h12, i9, i11, j10]
    white: [f10, g9, g13, j8, j11, j12, k9, k11]
    to_move: black
    win_in: 3
    solution: [h9 i8, h7 h13, f11 g10, e12 k6, d11 e11]
    difficulty: medium
    tags: [single-threat]
  - id: 1672-21
    source: connect6_cleaned.csv, game 1672, turn 21
    black: [e8, f10, g9, h8, h9, h11, i7, i8, i9, i12, j10, j13, k9, k13, l12, m11, m12, m14, o8]
    white: [e11, f9, g8, g10, h10, i10, i11, j6, j8, j9, j11, j14, k10, k11, k12, l11, l13, m10, m13, n9]
    to_move: black
    win_in: 3
    solution: [g7 h6, e5 h7, f8 i5, i6 j4, d10 e9]
    difficulty: medium
    tags: [single-threat]
  - id: 2538-23
    source: connect6_cleaned.csv, game 2538, turn 23
    black: [d10, d11, e10, e11, f8, f9, f12, g8, g13, h11, i8, i14, j6, j8, j10, k11, l9, l10, l12, l14, m14]
    white: [c9, c12, f10, g9, g10, g11, g12, h7, h8, h9, h10, h12, h14, i7, i9, i10, i11, i12, j11, j12, k9, l13]
    to_move: black
    win_in: 4
    solution: [h5 j14, e9 k14, d8 j7, d9 j5, k8 l8, i6 l7, m8 n8]
    difficulty: medium
    tags: [under-threat, counter-threat, single-threat]
  - id: 3001-28
    source: connect6_cleaned.csv, game 3001, turn 28
    black: [c3, c9, d5, d7, d12, e10, e12, f4, f8, g6, g8, g11, h4, h8, h11, h13, i8, i14, j5, j10, j12, k3, k7, k9, k13, l9, m11]
    white: [d4, d8, d9, d10, d11, e5, e7, e11, f6, f10, f11, f12, g5, g7, h6, h9, i5, i7, i11, i12, i13, j4, j8, j11, k10, k11]
    to_move: white
    win_in: 3
    solution: [e8 f9, e9 f13, b11 f7, c10 h7, a11 c11]
    difficulty: hard
    tags: [single-threat]
