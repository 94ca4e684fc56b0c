# Mined by `sixfold mine`, easiest first. Credit and licence: README.md in this folder.
game: connect6
attack: vcf
puzzles:
  - id: 311-22
    source: connect6_cleaned.csv, game 311, turn 22
    black: [e9, f8, g7, g10, g11, h5, h6, h7, h8, h11, h12, i9, i11, i12, i13, j8, j10, j11, j14, k10, l9]
    white: [d10, f6, f9, f10, f11, g8, g13, h10, h13, i5, i8, i14, j7, j12, k9, k11, k15, l10, m8, m11]
    to_move: white
    win_in: 3
    solution: [g12 h4, d9 j15, e11 f12, f13 h14, b8 c9]
    difficulty: easy
    tags: [under-threat, missed]
  - id: 434-18
    source: connect6_cleaned.csv, game 434, turn 18
    black: [g11, h10, i9, i11, i12, i13, j8, j10, k6, k12, k15, l7, l11, l12, l14, m15, n13]
    white: [f12, g10, h8, h11, i10, i14, j7, j11, j12, j14, k7, k9, k13, l10, m12, m13]
    to_move: white
    win_in: 3
    solution: [f13 g12, d15 j9, h13 j15, f11 j16, k16 l17]
    difficulty: easy
    tags: [missed]
  - id: 515-9
    source: connect6_cleaned.csv, game 515, turn 9
    black: [g10, g12, h13, h14, j10, j11, j12]
    white: [f11, g11, h12, i11, i12, j13, k11, k13]
    to_move: black
    win_in: 3
    solution: [h10 i10, e10 k10, h11 j9, e14 k8, j7 j8]
    difficulty: easy
    tags: [missed]
  - id: 845-14
    source: connect6_cleaned.csv, game 845, turn 14
    black: [f8, f11, g9, g10, g11, g12, h10, h11, i9, i10, i11, j8, j10]
    white: [e7, f10, f12, g8, g13, h8, i8, j9, k7, k9, k10, k13]
    to_move: white
    win_in: 3
    solution: [e11 k11, k6 k12, d10 f5, h7 h14, b8 c9]
    difficulty: easy
    tags: [under-threat]
  - id: 907-51
    source: connect6_cleaned.csv, game 907, turn 51
    black: [d4, e4, e7, f5, g3, g8, g10, h5, h6, h11, i7, i9, i10, i11, j2, j4, j5, j6, j10, j12, k4, k6, k10, k12, l3, l4, l5, l7, l8, l9, l12, m2, m7, m8, m9, n4, n6, n7, n9, n11, n12, o8, p6, p11, q5, q7, q8, q10, r12]
    white: [e5, f4, f6, g4, g5, g6, g7, h4, h7, h8, h9, h10, i3, i4, i8, i12, j1, j7, j8, j9, j11, k8, k9, k11, k13, l6, l10, l11, m3, m4, m5, m6, m11, m12, n1, n5, n8, n10, o5, o6, o9, o10, o12, p5, p7, p8, p9, p10, q6, q11]
    to_move: black
    win_in: 3
    solution: [k2 l2, h2 n2, k3 k5, k1 m1, k7]
    difficulty: easy
    tags: [missed]
  - id: 86-25
    source: connect6_cleaned.csv, game 86, turn 25
    black: [i8, i10, j10, k7, k12, l8, l9, l11, m9, n8, n9, n10, n11, o9, o10, p8, p9, p10, p11, q7, q8, q11, q12]
    white: [i7, i11, j6, j9, j11, k9, k10, l7, l12, m7, m8, m10, m11, m12, n7, n12, o11, p7, p12, q9, r6, r7, r12, r13]
    to_move: black
    win_in: 3
    solution: [l10 o7, j12 p6, o8 q10, o6 r10, r8 s8]
    difficulty: easy
    tags: [under-threat, missed]
  - id: 161-21
    source: connect6_cleaned.csv, game 161, turn 21
    black: [h12, h13, h14, h16, i11, j8, j10, k10, k12, l8, l11, m9, n10, n13, n18, o8, o11, o12, o13]
    white: [h11, h17, i13, j12, j13, j14, j15, k7, k9, k11, k13, k15, l10, l12, l13, l16, m11, n12, o10, p12]
    to_move: black
    win_in: 3
    solution: [j16 m12, i8 o14, g13 i15, f12 f14, k17 l18]
    difficulty: easy
    tags: [under-threat]
  - id: 274-20
    source: connect6_cleaned.csv, game 274, turn 20
    black: [g11, h11, h12, i7, i14, j9, j10, j12, k8, k13, l6, l9, l12, m8, m9, m10, m11, n7, n9]
    white: [h10, i9, i13, i15, j7, j8, j11, j14, k7, k9, k10, k11, k12, l7, l10, m7, m12, n10]
    to_move: white
    win_in: 3
    solution: [h9 i10, f7 l13, g10 i8, f11 i11, k6 l5]
    difficulty: easy
    tags: [missed]
  - id: 337-22
    source: connect6_cleaned.csv, game 337, turn 22
    black: [h9, h11, h14, i12, j10, j15, k10, k12, k13, l8, l10, l11, m10, m11, m14, m15, n9, n15, o15, o16, p13]
    white: [g10, h13, i10, i13, i14, i15, j9, j14, k9, k11, l9, l12, l13, m8, m13, n10, n13, n14, o8, o13]
    to_move: white
    win_in: 3
    solution: [k15 l16, g11 m17, i17 l14, j16 l15, i16 i18]
    difficulty: easy
    tags: [under-threat]
  - id: 392-20
    source: connect6_cleaned.csv, game 392, turn 20
    black: [f10, f12, f16, i9, i14, j7, j8, j9, j10, k10, k11, k12, k15, l7, l8, l9, m8, n7, n9]
    white: [g11, g12, g15, h12, h14, i8, i10, i11, i12, i13, j6, j12, j14, k7, k9, l11, m10, o6]
    to_move: white
    win_in: 3
    solution: [h10 k13, f8 l14, g13 h13, h11 j13, g10 g14]
    difficulty: easy
    tags: [under-threat]
  - id: 557-19
    source: connect6_cleaned.csv, game 557, turn 19
    black: [j7, j10, k8, k9, l6, l7, l9, l11, m7, m8, m9, m10, n7, n9, o6, o7, o10]
    white: [i6, i10, j6, j9, j11, k6, k7, k10, k12, l8, m6, m11, n11, o8, o9, p5, p7, p11]
    to_move: black
    win_in: 3
    solution: [l10 n8, j12 p6, l12 n10, l13 p10, n5 n6]
    difficulty: easy
  - id: 610-17
    source: connect6_cleaned.csv, game 610, turn 17
    black: [e9, g8, h8, i5, i7, i8, i9, j6, j8, j10, k7, k9, l4, l10, n13]
    white: [f8, g7, g9, h6, i3, i6, j4, j9, k5, k10, l8, l11, m7, m8, m11, m12]
    to_move: black
    win_in: 3
    solution: [l6 m9, g11 m5, j12 k11, i13 m13, n8 o7]
    difficulty: easy
    tags: [under-threat]
  - id: 687-26
    source: connect6_cleaned.csv, game 687, turn 26
    black: [e7, e8, e9, e11, f9, f10, f11, f12, f15, g9, h8, h9, h10, h11, h12, i9, j8, j10, k7, k10, k11, k13, l10, m12, m14]
    white: [d9, d12, f7, f13, g7, g11, g14, h7, h13, i7, i8, i10, i12, j9, j11, j12, k8, k9, k12, l6, l11, l12, l13, m10]
    to_move: white
    win_in: 3
    solution: [e10 n9, i14 o8, j7 l9, i6 n11, m9 o9]
    difficulty: easy
    tags: [under-threat]
  - id: 737-25
    source: connect6_cleaned.csv, game 737, turn 25
    black: [d10, e7, e9, f8, g7, h7, i7, i8, i10, j9, j10, j13, k7, k11, l9, m8, m12, n8, n10, n12, o8, p10, q9]
    white: [c11, f7, g6, g9, h6, h9, h11, i9, j7, j8, j14, k9, k10, k12, l10, m7, m9, m10, m11, m13, n9, o9, p8, p9]
    to_move: black
    win_in: 3
    solution: [e8 e10, e5 e11, f9 g8, d8 d11, i6 j5]
    difficulty: easy
  - id: 788-36
    source: connect6_cleaned.csv, game 788, turn 36
    black: [g9, h3, h8, h16, i9, i13, j4, j5, j6, j10, k2, k8, k10, k11, k12, l5, l6, l7, l8, l10, l14, m3, m4, m5, m6, m9, n4, n7, n10, o3, o8, p4, p6, p11, r9]
    white: [f10, g7, h10, i3, i5, i11, i15, j3, j8, j12, j14, k3, k4, k5, k6, k9, k13, l3, l9, l12, m2, m7, m10, n5, n6, n8, o6, o11, p2, p7, p8, p9, p10, q8]
    to_move: white
    win_in: 3
    solution: [n11 o10, l13 r7, o9 o12, o14 q14, q11 r12]
    difficulty: easy
  - id: 828-18
    source: connect6_cleaned.csv, game 828, turn 18
    black: [f10, g9, g11, h9, h10, h11, h12, i9, i11, i13, j7, j8, j9, j10, j12, k9, k14]
    white: [e9, f8, f9, f12, g13, h8, h13, i10, j11, k7, k11, k12, k13, k15, l8, l9]
    to_move: white
    win_in: 3
    solution: [i5 j6, g3 m9, d10 e11, g7 h14, b8 c9]
    difficulty: easy
    tags: [under-threat]
  - id: 848-15
    source: connect6_cleaned.csv, game 848, turn 15
    black: [e6, f8, g10, h10, i9, j9, j10, j11, j12, k8, k10, l11, m12]
    white: [f7, f10, g8, g9, g11, h8, h9, i8, i10, i11, i12, j8, j13, n13]
    to_move: black
    win_in: 3
    solution: [k9 k11, k6 k12, l10 m9, i13 l9, n8 o7]
    difficulty: easy
  - id: 874-18
    source: connect6_cleaned.csv, game 874, turn 18
    black: [h9, i7, i8, i9, i13, j7, j9, j10, j11, j12, k11, l11, l12, l13, m11, n10, o9]
    white: [h8, h14, i6, i10, i11, j8, j13, k9, k10, k12, k13, l10, l14, m13, n11, p8]
    to_move: white
    win_in: 3
    solution: [j16 k15, h18 n12, i15 k17, g13 k14, l18 m19]
    difficulty: easy
  - id: 911-16
    source: connect6_cleaned.csv, game 911, turn 16
    black: [h5, i9, i11, i13, j8, j10, k10, k14, l7, l13, m10, m11, n9, o7, o8]
    white: [i6, j7, j9, j11, k8, k9, k11, k13, l8, l9, l10, m8, m9, n8]
    to_move: white
    win_in: 3
    solution: [j6 k7, h4 n10, h6 k6, k5 l6, f6 g6]
    difficulty: easy
    tags: [missed]
  - id: 916-13
    source: connect6_cleaned.csv, game 916, turn 13
    black: [e7, f7, f11, g7, g8, g10, h7, h9, i8, i10, j10]
    white: [d7, e6, e12, f9, g9, h10, i9, j7, j9, j11, k9, k10]
    to_move: black
    win_in: 3
    solution: [f8 h8, d8 j8, e9 h6, d10 j4, h4 h5]
    difficulty: easy
    tags: [missed]
  - id: 943-19
    source: connect6_cleaned.csv, game 943, turn 19
    black: [f13, g8, h7, h13, i8, i11, i14, j10, k8, k14, l9, l10, l13, m8, m11, m12, n9]
    white: [g10, g12, h8, h9, h10, h11, i10, i12, j9, j11, j13, k10, k11, k12, k13, l11, m10, n11]
    to_move: black
    win_in: 3
    solution: [e10 f9, c12 i6, j8 k9, i7 l8, n12 o13]
    difficulty: easy
    tags: [under-threat]
  - id: 90-30
    source: connect6_cleaned.csv, game 90, turn 30
    black: [d11, d12, d13, e10, e11, e12, e13, f13, g7, g8, g13, g14, h9, h10, h12, i10, i11, i12, j6, j8, j9, j10, j12, k10, k13, l11, m8, m13, o13]
    white: [c10, e8, e14, f7, f12, f14, g9, g10, g11, g12, h7, h8, h11, h15, i9, i13, j7, j11, k9, l10, l12, l13, l14, m9, m10, m11, m12, n12]
    to_move: white
    win_in: 4
    solution: [c13 d9, a12 g6, n11 o12, k8 p12, l9 p9, n9 o10, p13 q14]
    difficulty: easy
    tags: [under-threat]
  - id: 95-10
    source: connect6_cleaned.csv, game 95, turn 10
    black: [j10, j12, j14, k9, k10, k11, l11, o9, o12]
    white: [k12, k13, l10, l12, m11, m12, n10, n12]
    to_move: white
    win_in: 3
    solution: [m10 m13, m8 m14, o11 p10, l14 q10, q9 r8]
    difficulty: easy
  - id: 189-13
    source: connect6_cleaned.csv, game 189, turn 13
    black: [h10, h11, i10, j10, k9, l9, l10, m9, m11, n9, n12]
    white: [g12, h12, i9, i11, j8, j11, k10, k11, l11, m7, o9, o13]
    to_move: black
    win_in: 4
    solution: [n10 n11, n7 n13, m10 o12, j7 p13, l12 m12, m13 p12, j12 k12]
    difficulty: easy
    tags: [missed]
  - id: 192-14
    source: connect6_cleaned.csv, game 192, turn 14
    black: [f8, f10, g8, h7, h11, i10, i13, j10, j11, k5, k12, k13, n8]
    white: [g9, h8, h9, h10, i7, i11, j6, j12, k11, l10, l13, m9]
    to_move: white
    win_in: 3
    solution: [j8 k9, g5 m11, g11 i9, j9 k7, e13 f12]
    difficulty: easy
  - id: 256-12
    source: connect6_cleaned.csv, game 256, turn 12
    black: [f8, g6, h6, h11, i9, j10, k8, k9, k11, l11, m11]
    white: [g8, h7, h8, h9, h10, i8, j8, j9, k10, l8]
    to_move: white
    win_in: 4
    solution: [i10 j11, e6 k12, i6 j5, e10 k4, g10 j7, j6 k6, e12 f11]
    difficulty: easy
    tags: [under-threat]
  - id: 264-15
    source: connect6_cleaned.csv, game 264, turn 15
    black: [e10, f11, g12, h9, h13, i8, j10, j11, j12, j13, k9, m8, o7]
    white: [d9, h11, i12, i14, j7, j8, j14, k8, k11, l8, l9, l10, m9, n8]
    to_move: black
    win_in: 3
    solution: [g10 i10, d13 f10, g7 g8, f7 g9, k12 l13]
    difficulty: easy
  - id: 287-14
    source: connect6_cleaned.csv, game 287, turn 14
    black: [h9, h11, i9, i14, j10, j12, k9, k14, l9, l12, m10, m11, m14]
    white: [i10, i11, i12, i13, j11, k10, k11, k12, k13, l10, l11, l13]
    to_move: white
    win_in: 3
    solution: [j9 m12, h7 n13, h13 j13, g13 g14, m13]
    difficulty: easy
    tags: [under-threat, missed]
  - id: 298-12
    source: connect6_cleaned.csv, game 298, turn 12
    black: [h10, h15, i11, i14, j10, j11, j12, j13, k12, k13, l13]
    white: [g9, g14, g16, h13, i12, j9, j14, k10, l11, m14]
    to_move: white
    win_in: 3
    solution: [m12 m15, h7 n13, d17 m13, f15 m11, m16 m17]
    difficulty: easy
    tags: [under-threat, counter-threat, missed]
  - id: 330-31
    source: connect6_cleaned.csv, game 330, turn 31
    black: [d8, d9, d10, d11, e8, f7, g11, h3, h9, i3, i4, i8, i10, i11, j3, j5, j6, j7, j10, j12, k3, k6, k9, l6, m6, m7, n8, o9, p8]
    white: [c10, d7, d13, e10, f9, f11, g2, g3, g6, g8, g10, h6, h10, h12, i9, j4, j9, j15, k5, k8, k11, l3, l5, l7, l10, l13, m5, n6, p10, q8]
    to_move: black
    win_in: 3
    solution: [m11 n10, k13 q7, i5 m9, i6 l8, m8 m10]
    difficulty: easy
  - id: 348-10
    source: connect6_cleaned.csv, game 348, turn 10
    black: [i8, i10, j8, j10, k9, l9, m10, n13, n15]
    white: [j9, j11, k10, k12, l11, l13, m12, m14]
    to_move: white
    win_in: 3
    solution: [k14 n11, i16 o10, g11 k11, i11 m11, k13 k15]
    difficulty: easy
  - id: 403-23
    source: connect6_cleaned.csv, game 403, turn 23
    black: [e12, f11, f13, g11, g13, h8, h9, h10, i13, j10, k12, l11, l13, m11, m12, m14, m15, n8, n13, n15, o14]
    white: [d11, d13, f10, f12, g12, h7, h13, i8, i11, j11, j12, k10, k11, k13, l10, l14, l15, m9, m10, m16, o16, q16]
    to_move: black
    win_in: 3
    solution: [n11 o10, j15 p9, l12 n12, n14 o12, n9 n10]
    difficulty: easy
  - id: 476-18
    source: connect6_cleaned.csv, game 476, turn 18
    black: [e6, e11, f10, g10, h6, h10, i9, j8, j10, j11, k5, k7, k11, k13, l8, l12, m9]
    white: [d11, f7, f11, g8, g9, g11, h8, h9, i7, i10, i11, j6, j9, l6, m11, m13]
    to_move: white
    win_in: 3
    solution: [e10 f9, b13 h7, c8 d9, c9 g12, a6 b7]
    difficulty: easy
  - id: 505-16
    source: connect6_cleaned.csv, game 505, turn 16
    black: [f9, f11, g9, g10, h7, h8, h9, h10, i8, i9, j8, j10, k7, k8, k11]
    white: [e12, g7, g8, g11, h6, h11, i7, i10, j7, j9, k10, l6, l8, l12]
    to_move: white
    win_in: 4
    solution: [e9 f8, c11 i5, f10 h12, c7 i13, f12 g12, e14 i12, c12 d12]
    difficulty: easy
    tags: [under-threat]
  - id: 547-9
    source: connect6_cleaned.csv, game 547, turn 9
    black: [g12, h10, h11, h12, i12, j10, j12]
    white: [f10, f11, f12, g10, g11, h9, i10, k12]
    to_move: black
    win_in: 3
    solution: [j11 j13, j8 j14, g14 h13, f15 h15, k10 l9]
    difficulty: easy
  - id: 582-15
    source: connect6_cleaned.csv, game 582, turn 15
    black: [f13, i9, i11, j10, k6, k7, k8, k10, l9, l11, m9, m11, o10]
    white: [g7, g12, h11, i10, j7, j9, k5, k9, k11, l7, m8, m10, n9, p11]
    to_move: black
    win_in: 3
    solution: [l8 n10, i5 o11, k13 l12, l13 o9, i15 j14]
    difficulty: easy
  - id: 619-18
    source: connect6_cleaned.csv, game 619, turn 18
    black: [h14, i8, i9, i11, i12, j6, j7, j8, j10, j11, k6, k7, k8, k9, k14, l8, m9]
    white: [h8, h12, i5, i10, i13, j9, j12, j14, k10, k11, k12, k13, l10, m7, m8, n10]
    to_move: white
    win_in: 3
    solution: [g11 k5, e9 k15, o9 p10, l6 l12, m10 o10]
    difficulty: easy
    tags: [under-threat, missed]
  - id: 694-11
    source: connect6_cleaned.csv, game 694, turn 11
    black: [h7, i7, i8, j7, j9, j10, k7, k10, l9]
    white: [g6, g7, g9, i9, j8, k8, k9, l10, l11, m7]
    to_move: black
    win_in: 3
    solution: [g10 h9, e12 k6, h8 h10, h6 h11, f10 i10]
    difficulty: easy
    tags: [missed]
  - id: 733-20
    source: connect6_cleaned.csv, game 733, turn 20
    black: [g12, h15, i12, i13, j10, j11, j12, j14, k7, k9, k13, k14, l6, l10, l11, m8, o6, q7, r12]
    white: [h12, h13, i11, i14, j9, j13, k11, k12, l8, l13, m11, n8, n10, o8, o9, p8, p10, q11]
    to_move: white
    win_in: 3
    solution: [p9 p11, p6 p12, n9 n11, n7 n12, o11 r11]
    difficulty: easy
  - id: 758-11
    source: connect6_cleaned.csv, game 758, turn 11
    black: [h6, h12, i7, i8, i9, i11, j8, j10, k9]
    white: [g5, g13, h9, h11, i10, j11, j12, k10, l8, l10]
    to_move: black
    win_in: 3
    solution: [g7 h8, e5 k11, e9 f8, g8 i5, c11 d10]
    difficulty: easy
  - id: 810-12
    source: connect6_cleaned.csv, game 810, turn 12
    black: [f10, f13, g13, h10, h14, j10, j11, j12, j13, k8, k15]
    white: [g11, g12, h11, h12, h13, i10, i13, j9, j14, k11]
    to_move: white
    win_in: 3
    solution: [f11 i14, d9 j15, i11 i12, i9 i15, d11 e11]
    difficulty: easy
  - id: 853-25
    source: connect6_cleaned.csv, game 853, turn 25
    black: [e14, g9, g13, h12, h17, i11, i12, j10, j12, j13, j16, j18, k12, k13, k14, k15, l9, l10, l14, m7, m12, n10, n11]
    white: [f9, f10, f14, g12, h10, h14, i13, i17, j11, j14, k6, k9, k11, k17, l7, l11, l12, l13, l15, m10, m11, m15, n8, o11]
    to_move: black
    win_in: 4
    solution: [f15 g16, c12 i18, h15 j15, f17 g15, h16 i16, f16 k16, f19 g18]
    difficulty: easy
    tags: [missed]
  - id: 884-9
    source: connect6_cleaned.csv, game 884, turn 9
    black: [i8, i11, j8, j10, k8, k9, l8]
    white: [h8, h12, j11, k11, l10, l11, m7, m8]
    to_move: black
    win_in: 4
    solution: [i9 i10, i6 i12, j9 l9, g9 m9, h11 j5, g12 m6, j6 j7]
    difficulty: easy
  - id: 920-13
    source: connect6_cleaned.csv, game 920, turn 13
    black: [h8, h10, h12, i7, i11, i12, j8, j10, k9, l10, l11]
    white: [g9, g13, h6, h11, i8, j11, k10, k11, l8, l9, l12, m11]
    to_move: black
    win_in: 3
    solution: [g11 i9, e13 k7, f10 i13, i14 j14, d8 e9]
    difficulty: easy
  - id: 927-19
    source: connect6_cleaned.csv, game 927, turn 19
    black: [h8, i11, j7, j10, j11, k7, k8, k9, l5, l6, l7, l8, m3, m5, m9, n4, n10]
    white: [h12, i4, i7, i10, j4, j5, j6, j8, j9, k5, k6, k11, l4, l9, m7, m8, o3, o11]
    to_move: black
    win_in: 4
    solution: [o5 p6, k1 q7, m6 n5, o4 p5, n3 n6, n7 o6, n1 n2]
    difficulty: easy
  - id: 963-10
    source: connect6_cleaned.csv, game 963, turn 10
    black: [e11, f8, f12, i10, i12, j8, j10, j11, k13]
    white: [f11, g9, g11, h10, h11, i9, i11, j12]
    to_move: white
    win_in: 3
    solution: [h9 h12, h7 h13, e9 f10, f9 i13, c7 d8]
    difficulty: easy
  - id: 984-25
    source: connect6_cleaned.csv, game 984, turn 25
    black: [f10, g8, g13, h6, h10, i8, i9, i10, i11, i17, j6, j9, j10, j11, j12, k11, k12, k13, k14, l10, l13, l16, o11]
    white: [g9, g10, g11, g12, h8, h9, h11, h12, i7, i13, i15, j8, j14, j15, j16, k9, k10, k15, l11, l12, l14, m13, m14, n12]
    to_move: black
    win_in: 3
    solution: [g6 i6, e6 k6, f9 h7, e10 f5, j5 k4]
    difficulty: easy
    tags: [missed]
  - id: 107-10
    source: connect6_cleaned.csv, game 107, turn 10
    black: [h11, i8, i9, i10, j10, j12, k10, m11, o7]
    white: [i11, j11, k9, k11, l10, l11, m9, n8]
    to_move: white
    win_in: 4
    solution: [l8 l9, l6 l12, m8 o8, j8 p8, m10 n9, k12 o9, p7 q6]
    difficulty: easy
  - id: 118-16
    source: connect6_cleaned.csv, game 118, turn 16
    black: [d12, e8, e13, f11, g9, g11, h11, h13, i11, j9, j10, j11, j12, k9, l8]
    white: [e9, e10, e11, e12, f12, g12, h10, h12, i9, i13, j8, j13, k11, m7]
    to_move: white
    win_in: 4
    solution: [c9 d10, a7 g13, c11 f8, a13 g7, c8 c10, c12 g10, c6 c7]
    difficulty: easy
  - id: 144-9
    source: connect6_cleaned.csv, game 144, turn 9
    black: [i10, j8, j10, k10, l11, m9, o13]
    white: [h10, j11, k9, k11, l10, l12, m11, n12]
    to_move: black
    win_in: 4
    solution: [i8 j9, g6 m12, h8 k8, f8 l8, h11 j5, j7 l7, f13 g12]
    difficulty: easy
    tags: [missed]
  - id: 154-10
    source: connect6_cleaned.csv, game 154, turn 10
    black: [g12, g13, h9, h12, i11, i12, j10, k10, m14]
    white: [f14, i10, i13, j11, k9, k11, k12, l13]
    to_move: white
    win_in: 4
    solution: [j12 l10, g15 m9, l11 l12, l8 l14, j8 m11, n12 o11, h6 i7]
    difficulty: easy
    tags: [missed]
  - id: 170-9
    source: connect6_cleaned.csv, game 170, turn 9
    black: [i12, i13, j10, j12, k11, l10, m11]
    white: [h14, i14, j11, k10, l11, l12, m9, m12]
    to_move: black
    win_in: 4
    solution: [j8 k9, h6 n12, i11 l8, g13 m7, i8 k8, i9 m8, g8 h8]
    difficulty: easy
    tags: [missed]
  - id: 195-11
    source: connect6_cleaned.csv, game 195, turn 11
    black: [g10, h11, i12, j10, j11, j12, j13, m10, o9]
    white: [f9, j9, j14, k14, o8, o10, o11, o12, p10, p11]
    to_move: black
    win_in: 3
    solution: [h13 k10, f15 l9, h10 h12, h9 i10, h14 h15]
    difficulty: easy
  - id: 199-22
    source: connect6_cleaned.csv, game 199, turn 22
    black: [f9, g5, g11, h7, h9, h12, h13, i6, i10, i11, j5, j10, k6, k11, k14, l10, m7, m8, m9, n8, n11]
    white: [g7, g8, g9, g10, h11, i9, i12, j6, j7, j9, j11, j12, j13, k8, k9, k10, l7, l9, m10, o7]
    to_move: white
    win_in: 3
    solution: [k12 l11, h15 n9, m12 n13, n12 o14, i8]
    difficulty: easy
  - id: 225-10
    source: connect6_cleaned.csv, game 225, turn 10
    black: [i7, i9, i11, j10, j12, k10, l11, n12, o7]
    white: [j8, j9, k9, k11, l10, m9, m11, n8]
    to_move: white
    win_in: 4
    solution: [m8 m10, m6 m12, k8 l9, l8 n9, j4 j7, i6 o12, j5 j6]
    difficulty: easy
  - id: 242-12
    source: connect6_cleaned.csv, game 242, turn 12
    black: [e13, g8, g12, g13, h10, h12, i11, i12, j9, j10, m14]
    white: [f12, f14, g11, h9, h11, i10, j11, k9, k12, l13]
    to_move: white
    win_in: 4
    solution: [f11 f13, f9 f15, e12 g10, c14 i8, c10 d11, c11 g14, a8 b9]
    difficulty: easy
    tags: [missed]
  - id: 254-25
    source: connect6_cleaned.csv, game 254, turn 25
    black: [e8, e11, e12, f10, f13, g9, g14, h8, h12, h15, i9, i15, j7, j10, j11, j12, j13, k8, k9, k10, k11, l8, m7]
    white: [d11, d12, f9, f11, g7, g10, g11, g12, g13, h11, i7, i10, i11, i12, i13, i14, i16, j8, j9, j14, k7, k12, l12, n6]
    to_move: black
    win_in: 3
    solution: [l9 m10, h5 n11, m8 m9, m11 n7, m5 m6]
    difficulty: easy
  - id: 261-15
    source: connect6_cleaned.csv, game 261, turn 15
    black: [i5, i9, i12, j7, j10, k8, k9, l10, l11, m6, m11, n7, n10]
    white: [j6, j8, j9, j11, k7, k10, l8, l9, m7, m8, m9, m10, n11, o8]
    to_move: black
    win_in: 3
    solution: [k11 l12, g7 m13, k13 l13, l14 o9, i15 j14]
    difficulty: easy
  - id: 274-28
    source: connect6_cleaned.csv, game 274, turn 28
    black: [g11, h9, h11, h12, h13, h15, i7, i14, i16, j9, j10, j12, k8, k13, l6, l9, l12, l15, l16, m8, m9, m10, m11, m14, n7, n9, n11]
    white: [g15, h10, i9, i10, i13, i15, j7, j8, j11, j14, j15, j16, k7, k9, k10, k11, k12, k14, k15, l7, l10, l13, m7, m12, n10, o12]
    to_move: white
    win_in: 4
    solution: [h14 k17, f12 l18, i17 l14, g19 m13, h17 j17, g17 j18, l17 m17]
    difficulty: easy
    tags: [under-threat]
  - id: 288-16
    source: connect6_cleaned.csv, game 288, turn 16
    black: [f9, f12, g14, h9, h15, i9, j10, j15, k11, k12, k13, l9, l11, l12, l15]
    white: [g12, h8, h11, h12, h13, h14, i12, j11, j12, j13, j14, k10, k14, m13]
    to_move: white
    win_in: 3
    solution: [i13 k15, f10 l16, j16 l14, m14 n12, h18 i17]
    difficulty: easy
    tags: [counter-threat, missed]
  - id: 304-10
    source: connect6_cleaned.csv, game 304, turn 10
    black: [g11, h11, i5, i10, i11, j7, j10, l6, l7]
    white: [g12, h10, i9, j6, j8, j11, k7, l8]
    to_move: white
    win_in: 4
    solution: [k8 m8, h8 n8, k9 k10, k5 k11, g9 l9, i12 j9, n7 o6]
    difficulty: easy
    tags: [missed]
  - id: 328-9
    source: connect6_cleaned.csv, game 328, turn 9
    black: [g10, h7, h8, h9, h10, i10, j10]
    white: [f10, h6, h11, i8, i9, i11, j9, k10]
    to_move: black
    win_in: 4
    solution: [f7 g8, d5 j11, e7 g7, c7 i7, c5 g9, g5 g11, d6 f8]
    difficulty: easy
  - id: 358-18
    source: connect6_cleaned.csv, game 358, turn 18
    black: [c10, c12, e9, f8, f12, g10, g11, h7, h9, i9, i14, j10, j11, j13, k8, k13, l10]
    white: [d11, e10, e11, e12, f9, f10, g8, h10, i10, i11, i12, i13, j8, j14, k11, l9]
    to_move: white
    win_in: 4
    solution: [c13 d12, a15 g9, d10 d13, d8 d14, e13 f13, e14 g13, a13 b13]
    difficulty: easy
  - id: 396-10
    source: connect6_cleaned.csv, game 396, turn 10
    black: [g9, i7, i12, i13, j10, k10, l10, l11, l14]
    white: [h10, i8, i9, i10, i11, j12, k11, k13]
    to_move: white
    win_in: 4
    solution: [g11 j8, e13 k7, g8 h8, e8 k8, h9 h11, h7 j11, h12 h13]
    difficulty: easy
  - id: 408-17
    source: connect6_cleaned.csv, game 408, turn 17
    black: [f10, f11, g9, g11, h11, i10, i12, j10, j12, j13, k9, k11, k14, l6, l11]
    white: [e11, f12, g10, h9, h10, h12, i9, i13, j8, j9, j11, k7, k10, l9, l15, n12]
    to_move: black
    win_in: 4
    solution: [i14 k12, g16 m10, j15 k16, g12 k13, h14 j14, g14 j16, l14 m14]
    difficulty: easy
    tags: [missed]
  - id: 423-16
    source: connect6_cleaned.csv, game 423, turn 16
    black: [c10, c12, d13, e11, f7, f13, g9, g11, h13, i10, j7, j10, j11, j12, j13]
    white: [d10, e10, e12, f8, f9, f10, f11, f12, g10, h9, i11, j8, j14, k11]
    to_move: white
    win_in: 4
    solution: [d7 e8, b5 h11, d11 g8, h7 h8, d8 d9, c8 d6, d12]
    difficulty: easy
  - id: 428-18
    source: connect6_cleaned.csv, game 428, turn 18
    black: [g12, i11, j10, k7, k8, k9, l10, m11, m12, m13, n11, n14, o7, o9, o11, p11, p15]
    white: [h12, i9, j8, j12, k10, l8, l11, m8, m15, n8, n10, n12, o10, o12, o15, q11]
    to_move: white
    win_in: 4
    solution: [l9 n7, i12 o6, k6 n9, j5 n5, m10 o8, p7 q8, j13 k12]
    difficulty: easy
  - id: 455-8
    source: connect6_cleaned.csv, game 455, turn 8
    black: [g6, h10, h11, i9, j10, l9, l11]
    white: [h7, h8, i8, i10, j9, k9]
    to_move: white
    win_in: 4
    solution: [g8 j8, e8 k8, f7 h9, d5 j11, h6 i7, h5 l10, f4 g5]
    difficulty: easy
  - id: 461-9
    source: connect6_cleaned.csv, game 461, turn 9
    black: [i7, i10, j8, j10, k9, k10, l10]
    white: [h6, h10, i9, j9, k8, m6, m10, m11]
    to_move: black
    win_in: 4
    solution: [l8 m7, h12 n6, l7 l9, l5 l11, m8 n7, j11 k7, o6 p5]
    difficulty: easy
    tags: [missed]
  - id: 465-18
    source: connect6_cleaned.csv, game 465, turn 18
    black: [g11, i10, j7, j9, j10, j12, k7, k10, k11, l8, l9, l10, l11, m9, m12, n7, n10]
    white: [h10, h11, h14, i8, i9, j6, j8, j11, k9, k12, l6, l12, m10, n8, n13, o11]
    to_move: white
    win_in: 3
    solution: [h6 h9, h7 h12, i6 i7, i5 k6, f4 g5]
    difficulty: easy
  - id: 495-10
    source: connect6_cleaned.csv, game 495, turn 10
    black: [g11, h9, i11, j10, j12, j14, k9, k13, l14]
    white: [h10, h12, i9, j11, k10, k11, l8, m15]
    to_move: white
    win_in: 4
    solution: [l9 m8, h13 n7, j8 k8, h8 n8, l6 l7, k7 l10, l4 l5]
    difficulty: easy
  - id: 523-11
    source: connect6_cleaned.csv, game 523, turn 11
    black: [g6, h7, i8, j7, j8, j9, j10, k8, l8]
    white: [f5, g8, h9, j6, j11, k9, k10, k11, l10, m8]
    to_move: black
    win_in: 3
    solution: [i10 l7, g12 m6, i7 i9, i6 k7, i11 i12]
    difficulty: easy
  - id: 544-11
    source: connect6_cleaned.csv, game 544, turn 11
    black: [g11, g13, h10, h14, i11, i12, j10, k9, l10]
    white: [f12, h12, i7, i9, i13, j12, k10, k11, l8, l9]
    to_move: black
    win_in: 4
    solution: [g10 g12, g8 g14, f9 h11, d7 j13, f13 i10, e10 j9, d15 e14]
    difficulty: easy
    tags: [missed]
  - id: 565-24
    source: connect6_cleaned.csv, game 565, turn 24
    black: [e12, f11, g9, g10, g11, g12, h6, h9, h13, i7, i11, i14, j8, j9, j10, j12, k9, l9, l12, m10, m11, m14, n12]
    white: [d13, e10, g5, g8, g13, h10, h12, i8, i9, i10, i12, j7, j11, j15, k12, l10, l11, l13, l14, m13, n9, n11]
    to_move: white
    win_in: 3
    solution: [k13 n13, i13 o13, k14 k15, k16 m12, k10 k11]
    difficulty: easy
    tags: [missed]
  - id: 580-15
    source: connect6_cleaned.csv, game 580, turn 15
    black: [d12, e11, f9, f10, f12, g8, h10, h12, i11, j9, j10, k9, m8]
    white: [c13, e9, e12, f8, g10, g13, h8, h11, i9, j8, j12, k8, l8, l11]
    to_move: black
    win_in: 4
    solution: [d11 e10, b13 h7, f11 g11, b11 f13, d13 d14, d10 e13, d15 d16]
    difficulty: easy
    tags: [counter-threat, missed]
  - id: 581-28
    source: connect6_cleaned.csv, game 581, turn 28
    black: [c12, e13, f13, g12, g13, g14, g15, h12, h17, i10, i11, i13, i18, j10, j11, j13, j14, j17, k10, k12, l9, l10, l14, l15, l17, m8, n13]
    white: [d13, e14, f12, f14, f15, g8, g11, g16, h10, h13, i12, i14, i16, i17, j9, j15, j16, k11, k15, l8, l13, m10, m15, n7, n12, o9]
    to_move: white
    win_in: 3
    solution: [m12 m14, k14 m11, h16 m13, f16 m16, k16 l16]
    difficulty: easy
    tags: [under-threat]
  - id: 600-13
    source: connect6_cleaned.csv, game 600, turn 13
    black: [j10, k8, k9, k12, l9, l11, m10, m11, n9, n11, o11]
    white: [j7, j9, j11, j13, k7, k10, l8, m8, n12, o8, o12, p11]
    to_move: black
    win_in: 4
    solution: [m9 m13, m12 o9, k11 l12, h8 n14, j12 l10, l14 n8, h14 i13]
    difficulty: easy
    tags: [missed]
  - id: 612-9
    source: connect6_cleaned.csv, game 612, turn 9
    black: [g10, h10, i10, j8, j9, j10, j11]
    white: [f10, h9, i8, i9, j7, j12, k9, k10]
    to_move: black
    win_in: 4
    solution: [g12 h11, e14 k8, g9 g11, g7 g13, d6 i11, f11 k11, e7 f8]
    difficulty: easy
    tags: [missed]
  - id: 641-41
    source: connect6_cleaned.csv, game 641, turn 41
    black: [d10, e8, f5, f8, g7, g9, g11, g12, h3, h4, h6, h7, h9, h14, i3, i4, i8, i12, j4, j10, j12, k5, k6, k9, k13, l6, l7, l11, l13, m5, m10, n6, n12, o8, p5, p6, p8, q9, q11]
    white: [c11, d8, e4, e10, f9, g2, g4, g5, g10, g14, h2, h5, h10, h11, h12, i5, i10, i13, j6, j8, j9, k8, k12, l4, l5, l10, l12, l14, m7, m8, m11, n8, n11, o6, o9, p4, p10, q5, q6, r10]
    to_move: black
    win_in: 3
    solution: [f3 g3, d3 j3, e7 f7, f6 i7, c7 d7]
    difficulty: easy
  - id: 670-58
    source: connect6_cleaned.csv, game 670, turn 58
    black: [b9, c4, c6, c7, d4, e3, e9, f4, f8, g3, g4, g5, g6, g9, h5, h6, h7, h8, h10, i6, i8, i10, i11, i12, i13, j5, j10, j13, j14, j15, j16, k4, k7, k8, k9, k14, l4, l6, l10, l15, m5, m8, m9, m13, n8, n12, n13, o7, o9, o11, o14, p8, p9, p13, p16, q6, q13]
    white: [b4, c5, c8, d2, d7, e6, e7, e8, f3, f5, f6, f7, f9, g2, g7, g8, g10, g11, h4, h9, h12, i7, i9, i14, j6, j8, j9, j12, j17, k5, k10, k11, k15, k16, l3, l7, l9, l13, m3, m6, m7, m11, m12, m16, n7, n10, n11, o6, o8, o12, o13, o15, o16, p6, p10, q9]
    to_move: white
    win_in: 4
    solution: [k3 n3, i3 o3, n4 o5, k1 q7, m4 n5, n6 p7, j1 k2]
    difficulty: easy
    tags: [under-threat, counter-threat]
  - id: 697-27
    source: connect6_cleaned.csv, game 697, turn 27
    black: [h14, i3, i9, j4, j10, j11, k6, k7, k8, k10, l4, l10, l12, m8, n5, n7, n8, n9, o6, o8, o11, p7, q6, q8, r5]
    white: [h4, h8, h10, i10, j6, j7, j12, k3, k9, k11, l3, l6, l7, l8, l9, l11, m3, m4, m6, m10, n6, n10, o10, p8, s4, s10]
    to_move: black
    win_in: 3
    solution: [o5 p5, q4 q5, n3 o4, m2 o7, r7 s8]
    difficulty: easy
  - id: 730-10
    source: connect6_cleaned.csv, game 730, turn 10
    black: [f11, g9, h8, i9, i10, j9, j10, l11, l14]
    white: [h10, h11, i11, j11, j12, k9, k11, k13]
    to_move: white
    win_in: 3
    solution: [h14 i13, f16 l10, h13 j13, h12 l13, f13 g13]
    difficulty: easy
  - id: 753-12
    source: connect6_cleaned.csv, game 753, turn 12
    black: [g6, g10, g14, h11, j10, k9, k13, l5, l7, l9, l11]
    white: [h7, h9, h13, i8, i12, j7, j9, j11, k6, k10]
    to_move: white
    win_in: 4
    solution: [g8 i10, e6 k12, f9 i9, e9 i11, a1 i6, i7 j5, d11 e10]
    difficulty: easy
  - id: 797-18
    source: connect6_cleaned.csv, game 797, turn 18
    black: [g11, h6, h9, i8, j7, j10, j11, j12, j13, k8, l7, l12, m5, m6, m9, m11, m12]
    white: [h10, i7, i9, j8, j9, j14, k6, k7, k9, k11, l5, l6, l9, l10, l13, m7]
    to_move: white
    win_in: 4
    solution: [j4 k5, h2 n8, j6 l4, g9 m3, i4 k4, h4 m4, k2 k3]
    difficulty: easy
  - id: 808-7
    source: connect6_cleaned.csv, game 808, turn 7
    black: [i11, j10, k8, k9, l9]
    white: [i10, j9, l8, l10, m10, n8]
    to_move: black
    win_in: 4
    solution: [k10 k11, k6 k12, h11 j11, f11 l11, f14 i12, h12 h13, m8 n7]
    difficulty: easy
    tags: [missed]
  - id: 817-11
    source: connect6_cleaned.csv, game 817, turn 11
    black: [g10, h11, i10, i12, j7, j9, j10, j13, k8]
    white: [f9, g12, h12, i9, j11, k10, k11, k14, l7, l9]
    to_move: black
    win_in: 3
    solution: [h9 i8, e12 k6, h8 j8, j5 l8, f8 g8]
    difficulty: easy
  - id: 828-13
    source: connect6_cleaned.csv, game 828, turn 13
    black: [g9, h9, h10, h11, h12, i9, i11, j9, j10, j12, k9]
    white: [f8, f9, g13, h8, h13, i10, j11, k11, k12, k13, l8, l9]
    to_move: black
    win_in: 4
    solution: [j8 k7, f12 l6, h6 i7, f4 l10, j7 l7, h7 j5, m7 n7]
    difficulty: easy
    tags: [counter-threat]
  - id: 835-21
    source: connect6_cleaned.csv, game 835, turn 21
    black: [g12, h10, i7, i9, i12, i15, j10, j11, k6, k8, k10, l9, l11, m6, m12, n8, n10, n12, q12]
    white: [h8, h11, h13, i10, j8, j9, j14, k9, k13, l7, l10, l12, m8, m9, m10, m11, n9, n11, o10, o12]
    to_move: black
    win_in: 4
    solution: [f12 h12, d12 j12, g13 h14, d10 j16, g10 g11, d14 g9, g14 g15]
    difficulty: easy
    tags: [missed]
  - id: 857-11
    source: connect6_cleaned.csv, game 857, turn 11
    black: [h10, h11, i11, j10, j11, j12, j13, k11, k13]
    white: [g9, g11, i10, j9, j14, k8, k9, l14, m9, m11]
    to_move: black
    win_in: 3
    solution: [h13 i13, f13 l13, h8 i9, h12 l12, f6 g7]
    difficulty: easy
  - id: 878-31
    source: connect6_cleaned.csv, game 878, turn 31
    black: [d9, d12, e11, e14, f9, f12, g7, g13, h8, h9, h10, h12, h16, i10, i11, i14, i15, j8, j10, j12, j15, j17, k10, k16, l9, l13, l15, m14, m15]
    white: [c11, d10, e13, f10, f11, f14, g8, g9, g11, g12, g15, h7, h11, h14, i9, i13, i16, i18, j9, j11, j14, k8, k9, k13, k14, k15, l10, l17, n13, n15]
    to_move: black
    win_in: 4
    solution: [m12 m13, m10 m16, l12 l16, i12 l11, k17 n14, o13 o15, i19 j18]
    difficulty: easy
  - id: 891-14
    source: connect6_cleaned.csv, game 891, turn 14
    black: [g8, i7, i10, j7, j9, j10, j11, k10, l6, l7, l13, m8, o12]
    white: [i8, i9, j8, k8, k9, l8, l9, l10, l11, l12, m10, n11]
    to_move: white
    win_in: 4
    solution: [k12 n9, j13 o8, j12 n12, i12 m11, k11 m9, n8 o9, h14 i13]
    difficulty: easy
    tags: [under-threat, counter-threat]
  - id: 903-8
    source: connect6_cleaned.csv, game 903, turn 8
    black: [i7, j10, j11, j12, m9, m10, n12]
    white: [j8, j9, k9, k11, l10, m11]
    to_move: white
    win_in: 4
    solution: [k8 k10, k6 k12, h8 i8, f8 l8, l11 n11, m12 o11, g6 h7]
    difficulty: easy
  - id: 912-8
    source: connect6_cleaned.csv, game 912, turn 8
    black: [h8, i9, j9, j10, k9, k11, l10]
    white: [g7, j12, j16, k10, l11, l12]
    to_move: white
    win_in: 4
    solution: [i12 k12, g12 m12, j11 l9, g14 m8, i14 j13, g16 m10, j14 j15]
    difficulty: easy
    tags: [missed]
  - id: 930-9
    source: connect6_cleaned.csv, game 930, turn 9
    black: [i8, i11, j9, j10, k9, l8, l11]
    white: [h12, i9, i10, i12, j11, k10, k11, m7]
    to_move: black
    win_in: 4
    solution: [l9 l10, l6 l12, j8 k8, g8 m8, i6 j7, j6 m10, g4 h5]
    difficulty: easy
  - id: 943-7
    source: connect6_cleaned.csv, game 943, turn 7
    black: [i8, j10, k8, l9, l10]
    white: [i10, j9, k10, k12, l11, m10]
    to_move: black
    win_in: 4
    solution: [j8 l8, g8 m8, i7 k9, g5 m11, i11 l5, l6 m7, g13 h12]
    difficulty: easy
    tags: [missed]
  - id: 961-16
    source: connect6_cleaned.csv, game 961, turn 16
    black: [h9, i10, i11, i12, i13, j8, j9, j10, j11, j12, k10, k12, l9, l10, n13]
    white: [g8, g10, h13, i8, i14, j7, j13, k9, k13, l11, l13, m8, m10, m13]
    to_move: white
    win_in: 3
    solution: [g12 j15, e10 k16, k14 m12, m9 n11, h17 i16]
    difficulty: easy
    tags: [missed]
  - id: 966-12
    source: connect6_cleaned.csv, game 966, turn 12
    black: [g11, g13, g15, h11, h13, i11, j10, k9, k12, l10, l18]
    white: [g14, h10, h12, h14, i13, i15, j12, j16, k11, k17]
    to_move: white
    win_in: 4
    solution: [i14 j14, e14 k14, i16 j11, i17 j13, k16 l16, h16 m16, k15 m17]
    difficulty: easy
  - id: 994-17
    source: connect6_cleaned.csv, game 994, turn 17
    black: [h7, h13, i9, i11, j8, j10, j14, k7, k9, k11, k13, l10, l11, l12, m11]
    white: [h8, h10, h12, i6, i7, i8, i15, j9, j11, k10, l6, l8, l13, m13, n10, n12]
    to_move: black
    win_in: 4
    solution: [i13 j12, g15 m9, j13 j15, f13 j16, g12 i14, f11 k16, i10 i12]
    difficulty: easy
  - id: 93-17
    source: connect6_cleaned.csv, game 93, turn 17
    black: [f10, f16, h11, h13, h16, i12, j10, j15, j16, k11, k12, l14, l16, m11, m13]
    white: [e15, f15, g15, h12, h15, i11, i13, i15, j11, j13, j14, k13, k15, l11, l12, l13]
    to_move: black
    win_in: 5
    solution: [d15 i16, g16 k16, m10 m12, m8 m14, k10 l10, h10 n10, j8 k9, k8 n12, h6 i7]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 121-24
    source: connect6_cleaned.csv, game 121, turn 24
    black: [f8, f11, g7, g10, h9, h11, h12, i5, i7, i8, i14, j10, k9, k11, k13, l8, l9, l11, m4, m5, m6, m7, m14]
    white: [e12, g9, h8, h10, i10, i11, i12, i13, j7, j9, j11, k5, k8, k10, k12, l7, l13, m3, m9, m12, m13, n6]
    to_move: white
    win_in: 3
    solution: [n11 o10, j15 p9, m8 n9, k6 q12, m10 m11]
    difficulty: medium
    tags: [missed]
  - id: 136-15
    source: connect6_cleaned.csv, game 136, turn 15
    black: [f13, g8, g10, h10, i9, i14, j9, j10, k11, k13, l8, l12, l15]
    white: [g11, h8, h11, i8, i10, i11, i12, i13, j8, j13, k8, k14, l13, m13]
    to_move: black
    win_in: 4
    solution: [m11 n10, i15 o9, m9 o11, j6 p12, l9 l11, k9 n11, l7 l10]
    difficulty: medium
  - id: 189-16
    source: connect6_cleaned.csv, game 189, turn 16
    black: [h10, h11, i10, j10, k7, k9, k12, l9, l10, m9, m11, n8, n9, n10, n12]
    white: [g12, h12, i9, i11, j8, j11, k10, k11, l7, l11, m7, n7, o9, o13]
    to_move: white
    win_in: 5
    solution: [m12 n13, j9 o14, l13 m13, j13 p13, n11 o10, j15 p9, o7 o8, o6 o11, p7 q7]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 206-8
    source: connect6_cleaned.csv, game 206, turn 8
    black: [h10, h11, h14, j10, l10, l11, m15]
    white: [i11, i13, j12, k11, k13, l14]
    to_move: white
    win_in: 4
    solution: [i10 i12, i8 i14, h12 k12, f12 l12, j14 k15, g11 k14, l16 m17]
    difficulty: medium
  - id: 248-13
    source: connect6_cleaned.csv, game 248, turn 13
    black: [i12, j10, k9, l8, l10, l11, m7, n6, n7, n8, n9]
    white: [i11, j9, j11, k10, k11, l7, l9, m8, m11, n5, n10, o5]
    to_move: black
    win_in: 4
    solution: [k5 l6, i3 o9, k6 m6, i6 o6, k4 l5, k7 o8, i2 j3]
    difficulty: medium
    tags: [missed]
  - id: 265-8
    source: connect6_cleaned.csv, game 265, turn 8
    black: [f16, g11, i12, j10, j16, k11, k15]
    white: [g12, g15, h14, i13, j12, j15]
    to_move: white
    win_in: 5
    solution: [h13 i14, f11 k16, f14 g14, e14 k14, g13 k13, g16 j13, e13 h16, f13 i17, c11 d12]
    difficulty: medium
    tags: [counter-threat]
  - id: 300-10
    source: connect6_cleaned.csv, game 300, turn 10
    black: [e10, f13, h12, i13, j10, j11, j15, k11, k14]
    white: [f11, g11, g12, h11, h13, i14, j13, k10]
    to_move: white
    win_in: 4
    solution: [g9 g10, g7 g13, e12 h9, c14 i8, e9 f9, i9 i12, c9 d9]
    difficulty: medium
    tags: [missed]
  - id: 339-29
    source: connect6_cleaned.csv, game 339, turn 29
    black: [d13, e9, e11, g10, g15, h8, h10, h16, i8, i10, i13, i14, j10, j11, j15, k9, k13, l7, l8, l15, m7, m8, m9, m13, n13, n14, o10]
    white: [e13, f10, f13, g8, g9, g11, g13, h9, h12, h13, h14, h15, i7, i11, j9, j14, k8, k10, k11, k14, l10, l13, l14, m10, m14, n6, n9, n15]
    to_move: black
    win_in: 4
    solution: [n10 o11, j6 p12, o8 o9, o6 o12, l6 n8, p8 p10, j4 k5]
    difficulty: medium
  - id: 376-12
    source: connect6_cleaned.csv, game 376, turn 12
    black: [g9, i12, j10, j11, k10, l7, l8, l9, l10, l14, m10]
    white: [h10, h13, i11, j12, k9, k13, l12, m8, n10, n11]
    to_move: white
    win_in: 5
    solution: [l6 m11, j14 o9, n12 n13, n8 n14, o11 p11, k11 q11, m14 o12, l15 m12, q10 r9]
    difficulty: medium
    tags: [under-threat]
  - id: 405-21
    source: connect6_cleaned.csv, game 405, turn 21
    black: [h14, j10, j16, k13, l9, l11, l14, l15, m12, m14, n8, n10, n12, n13, n14, n16, o13, p13, q13]
    white: [i15, j11, j12, j14, k10, k11, k15, k16, l10, l12, l13, m9, m10, m13, m15, n11, n15, o12, o14, r13]
    to_move: black
    win_in: 5
    solution: [o15 p14, m17 r12, q15 r16, m11 s17, p15 p16, p11 p17, q14 q16, o16 q17, q11 q12]
    difficulty: medium
  - id: 462-8
    source: connect6_cleaned.csv, game 462, turn 8
    black: [h12, i11, i13, j10, k9, k13, l10]
    white: [g13, j8, k10, k11, l8, l9]
    to_move: white
    win_in: 4
    solution: [k8 m8, h8 n8, m10 n11, i6 o12, j11 l11, i12 m11, n7 o6]
    difficulty: medium
  - id: 467-9
    source: connect6_cleaned.csv, game 467, turn 9
    black: [i9, j9, j10, j11, k10, l9, l10]
    white: [h8, i7, i8, i10, j8, k8, k9, l11]
    to_move: black
    win_in: 5
    solution: [g8 m8, i12 n7, j12 m10, j13 n10, m7 m9, m5 m11, k11 l12, i13 n8, m13 n14]
    difficulty: medium
    tags: [under-threat]
  - id: 487-12
    source: connect6_cleaned.csv, game 487, turn 12
    black: [i4, i10, j8, j10, j12, k9, k10, l9, n5, n8, n9]
    white: [j5, j9, k6, k8, k11, l7, l8, l10, m6, m8]
    to_move: white
    win_in: 4
    solution: [m7 m9, m4 m10, j6 l6, h6 n6, k7 n7, i5 j7, o7 p7]
    difficulty: medium
    tags: [counter-threat]
  - id: 503-21
    source: connect6_cleaned.csv, game 503, turn 21
    black: [g6, h5, h6, h7, h8, h11, h13, j9, j10, j12, k7, k12, l9, l12, l13, m9, m11, n8, o14]
    white: [h4, h9, h12, i7, i8, i12, j8, j11, k8, k9, k10, k11, k13, l8, l10, l11, m8, m12, n13, o9]
    to_move: black
    win_in: 4
    solution: [f6 i6, d6 j6, f9 g8, d11 j5, g5 g7, e5 g4, g9 g10]
    difficulty: medium
  - id: 547-8
    source: connect6_cleaned.csv, game 547, turn 8
    black: [g12, h10, h11, h12, i12, j10, j12]
    white: [f10, f11, g10, g11, h9, i10]
    to_move: white
    win_in: 5
    solution: [e12 k12, d13 i8, f7 g8, d5 j11, f9 g9, f8 g6, b6 e9, d9 j9, c7 d8]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 549-15
    source: connect6_cleaned.csv, game 549, turn 15
    black: [g13, h11, i9, j10, j12, k10, k12, l11, l13, m9, m10, n9, o9]
    white: [h9, h13, i10, i12, i14, j9, j11, j13, k11, k14, l10, m12, o8, p9]
    to_move: black
    win_in: 5
    solution: [h12 i11, f14 k9, h10 k13, f8 l14, f12 g11, d14 j8, d10 e11, f11 h14, b8 c9]
    difficulty: medium
    tags: [missed]
  - id: 568-20
    source: connect6_cleaned.csv, game 568, turn 20
    black: [g12, h5, h9, i8, i12, j10, k9, k11, l7, m8, m10, m12, n9, n10, o8, o10, o12, p7, p10]
    white: [h11, i6, i9, i10, j7, j9, j11, k6, k8, k10, l8, l9, l11, n11, n13, p11, q6, q10]
    to_move: white
    win_in: 3
    solution: [j6 l6, g6 m6, j8 k7, j5 m5, g11 h10]
    difficulty: medium
    tags: [missed]
  - id: 581-18
    source: connect6_cleaned.csv, game 581, turn 18
    black: [g12, g13, h12, i10, i11, i13, j10, j11, j13, j14, k10, k12, l9, l10, l15, l17, m8]
    white: [f14, g8, g11, h10, h13, i12, i14, j9, j15, k11, k15, l8, l13, m10, n7, o9]
    to_move: white
    win_in: 4
    solution: [e13 f12, c15 i9, f13 f15, f10 f16, d12 g15, h16 i15, b10 c11]
    difficulty: medium
    tags: [missed]
  - id: 591-13
    source: connect6_cleaned.csv, game 591, turn 13
    black: [g8, h7, h8, h10, h14, i8, j8, j9, j10, k10, m9]
    white: [f8, g6, g11, h12, i13, j6, j12, k9, k11, l8, l10, l11]
    to_move: black
    win_in: 3
    solution: [h6 h9, h5 h11, i10 j11, f7 f10, k12 l13]
    difficulty: medium
    tags: [counter-threat]
  - id: 611-13
    source: connect6_cleaned.csv, game 611, turn 13
    black: [h10, h11, i8, i12, j10, j11, j13, k7, k9, k14, l9]
    white: [f9, g9, h12, i10, i11, j9, j12, k10, k11, l8, l15, m9]
    to_move: black
    win_in: 5
    solution: [i9 j8, g11 l6, i7 l10, g5 m11, h7 j7, f7 l7, g10 h9, h8 k6, e12 f11]
    difficulty: medium
    tags: [missed]
  - id: 625-44
    source: connect6_cleaned.csv, game 625, turn 44
    black: [c3, c9, d5, d10, d12, e10, e14, f4, f7, f11, f13, g6, g11, g15, h4, h8, h12, h14, i5, i11, j7, j9, j10, j16, k10, l10, l12, l13, m6, m14, n4, n9, n15, n16, o5, o6, o7, o11, o12, o17, p7, p13, p15]
    white: [c10, d4, d9, e5, e9, e11, e12, f6, f12, f14, f16, g8, g12, g13, h3, h6, h16, i4, i8, i10, j6, j12, k9, k11, l9, l11, l14, m16, n5, n6, n11, n13, o4, o10, o13, o15, o16, p6, p8, p9, p10, p12]
    to_move: white
    win_in: 4
    solution: [n14 q11, l16 r10, n8 o9, l6 r12, o8 q8, m8 r7, r8 s8]
    difficulty: medium
  - id: 708-11
    source: connect6_cleaned.csv, game 708, turn 11
    black: [g11, h10, i8, i9, j6, j8, j9, j10, l7]
    white: [f12, g10, g12, h8, i7, j5, j11, j12, k7, k9]
    to_move: black
    win_in: 4
    solution: [k8 m6, h11 n5, k6 l6, h6 n6, l5 l8, l9 m8, l3 l4]
    difficulty: medium
  - id: 721-9
    source: connect6_cleaned.csv, game 721, turn 9
    black: [i9, i12, j10, k8, k11, l11, l12]
    white: [h8, i8, i10, j9, j11, k10, l9, m13]
    to_move: black
    win_in: 5
    solution: [j12 k12, h12 m12, i14 j13, g16 m10, k14 l15, g10 m16, i13 l10, l14 m9, g15 h14]
    difficulty: medium
  - id: 729-8
    source: connect6_cleaned.csv, game 729, turn 8
    black: [i9, j6, j10, k7, k9, l8, m7]
    white: [h8, h12, i8, j8, j9, n6]
    to_move: white
    win_in: 4
    solution: [g6 h7, e4 k10, e8 h9, f8 h10, f7 h5, h4 i4, c10 d9]
    difficulty: medium
    tags: [missed]
  - id: 741-40
    source: connect6_cleaned.csv, game 741, turn 40
    black: [b6, c5, c8, d4, d5, d6, d7, d9, e3, e5, e6, e7, e9, f5, f10, f11, g2, g7, g9, g14, h5, h7, h12, i9, i12, i13, i16, j6, j10, j11, k9, l5, l8, l10, l12, l14, m7, n5, n11]
    white: [b4, b5, b9, c10, d3, d8, e4, e8, e10, e11, f2, f6, f7, f9, g3, g4, g5, g6, g10, h6, h9, h10, h11, i11, j7, j8, j12, j14, k6, k11, k13, l9, l15, m9, n6, n7, n8, n9]
    to_move: white
    win_in: 5
    solution: [l7 m8, j5 o10, o6 q9, o9 p5, m6 p6, l6 q6, o7 p8, m5 q5, r10 s11]
    difficulty: medium
    tags: [missed]
  - id: 815-18
    source: connect6_cleaned.csv, game 815, turn 18
    black: [e7, e10, g7, g13, h9, h12, i8, i9, i11, j5, j8, j9, j10, k10, l9, l10, m10]
    white: [f8, f9, f14, g8, g9, h7, h10, i6, i10, j7, j11, k8, k9, l11, m8, o10]
    to_move: white
    win_in: 4
    solution: [f6 f7, f4 f10, g6 h6, d6 j6, e8 h5, d9 j3, f3 g4]
    difficulty: medium
    tags: [missed]
  - id: 827-24
    source: connect6_cleaned.csv, game 827, turn 24
    black: [c11, e10, e12, f10, f12, g10, g13, h9, h11, h13, h14, i10, i12, i17, j10, j11, j12, j13, j16, j17, k7, k10, k15]
    white: [d11, e11, f9, f11, f13, g11, g14, h10, h12, h15, i9, i11, i13, i14, i15, i16, j8, j14, k11, k12, k14, l9]
    to_move: white
    win_in: 4
    solution: [j15 l13, g18 m12, e15 l14, f15 m14, k13 l12, l10 m11, g17 h16]
    difficulty: medium
    tags: [missed]
  - id: 877-8
    source: connect6_cleaned.csv, game 877, turn 8
    black: [i7, j10, k6, k7, k10, l9, m11]
    white: [i9, j8, k9, l7, l10, m8]
    to_move: white
    win_in: 5
    solution: [k8 l8, i8 n8, m6 n5, i10 o4, m5 m7, m3 m9, l5 o5, k5 n6, p5 q5]
    difficulty: medium
  - id: 940-21
    source: connect6_cleaned.csv, game 940, turn 21
    black: [f10, g11, h10, h12, h13, h14, i8, i11, i12, j10, j13, k9, k12, l7, l11, m5, m9, n7, n8]
    white: [e9, g13, h9, h15, i9, i13, i14, j7, j8, j9, j11, j12, k7, k10, k11, l6, l8, l9, m8, n9]
    to_move: black
    win_in: 5
    solution: [f9 g10, e10 h11, f8 f11, f6 f12, g8 g9, d6 g7, e11 h8, e8 i7, c13 d12]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 948-21
    source: connect6_cleaned.csv, game 948, turn 21
    black: [e10, g11, h9, h11, i7, i8, i10, i16, j8, j10, k9, k11, l9, l10, m10, n11, n12, n13, n14]
    white: [f10, g10, h6, h10, i9, i11, i15, j7, j9, j11, j15, k10, k14, l11, l13, m11, m12, n9, n15, o12]
    to_move: black
    win_in: 4
    solution: [m9 n8, i13 o7, l6 l8, k8 l5, k5 m7, n6 o9, i3 j4]
    difficulty: medium
  - id: 972-13
    source: connect6_cleaned.csv, game 972, turn 13
    black: [g11, g12, h11, h14, i10, i11, j10, k9, k10, m9, m12]
    white: [f11, h10, h12, i12, i13, j9, j12, k11, k12, k15, l10, l12]
    to_move: black
    win_in: 3
    solution: [g13 g14, g9 g15, e14 f14, f13 i14, c14 d14]
    difficulty: medium
    tags: [missed]
  - id: 980-10
    source: connect6_cleaned.csv, game 980, turn 10
    black: [e7, e9, h11, i10, j9, j10, j12, k10, k13]
    white: [f8, f9, g9, h9, h10, i9, i11, j11]
    to_move: white
    win_in: 4
    solution: [f12 g11, d14 j8, g10 g12, g7 g13, e12 f11, f10 i8, c14 d13]
    difficulty: medium
    tags: [missed]
  - id: 98-7
    source: connect6_cleaned.csv, game 98, turn 7
    black: [i9, j8, j10, j12, k8]
    white: [h10, j11, k7, k9, k11, l10]
    to_move: black
    win_in: 5
    solution: [h8 i8, g8 l8, i7 i10, i5 i11, g9 j6, e11 k5, h11 j9, j7 l7, f13 g12]
    difficulty: medium
  - id: 106-13
    source: connect6_cleaned.csv, game 106, turn 13
    black: [i6, i11, j6, j10, k5, k6, k7, k9, l8, l10, m9]
    white: [h6, h12, i5, i7, i9, i10, j8, k8, k11, l9, m7, n10]
    to_move: black
    win_in: 4
    solution: [k4 l6, k2 m6, j5 l3, g8 m2, i4 l7, l4 m8, g2 h3]
    difficulty: medium
    tags: [missed]
  - id: 128-13
    source: connect6_cleaned.csv, game 128, turn 13
    black: [g12, i10, j10, j11, k10, k13, l9, l10, l11, l12, m8]
    white: [h10, i11, i12, j12, k11, k12, l8, l14, m10, m11, m12, n7]
    to_move: black
    win_in: 5
    solution: [h11 j9, f13 k8, i8 j7, g6 j6, g10 h9, e12 k6, g9 g11, g8 i9, g13 g14]
    difficulty: medium
  - id: 133-12
    source: connect6_cleaned.csv, game 133, turn 12
    black: [g9, g11, h10, i8, i10, i12, j10, k11, l8, l13, m9]
    white: [g10, h11, i9, i11, j9, k9, l9, l10, l11, l12]
    to_move: white
    win_in: 5
    solution: [m11 n12, j8 o13, m12 o12, j12 p12, k13 n10, i15 o9, n11 n13, n8 n14, k10 o14]
    difficulty: medium
  - id: 136-9
    source: connect6_cleaned.csv, game 136, turn 9
    black: [g10, h10, i9, i14, j10, k11, l12]
    white: [h8, h11, i10, i11, i12, i13, j13, m13]
    to_move: black
    win_in: 5
    solution: [g11 j8, f12 k7, g9 g12, g7 g13, h9 j9, e9 k9, e12 j7, f11 j6, j11 j12]
    difficulty: medium
    tags: [missed]
  - id: 150-7
    source: connect6_cleaned.csv, game 150, turn 7
    black: [j10, k11, l9, l10, l11]
    white: [g9, h9, i9, j9, j11, k10]
    to_move: black
    win_in: 5
    solution: [f9 l8, l7 l12, m9 n8, i13 o7, n10 o11, j6 p12, n9 n11, n6 n12, m11 p11]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 160-11
    source: connect6_cleaned.csv, game 160, turn 11
    black: [g9, g11, h10, j10, k9, l7, l8, m9, n8]
    white: [f8, h6, h11, h12, i9, k8, k10, l6, m7, m8]
    to_move: black
    win_in: 4
    solution: [k11 l10, i13 o7, m11 n12, i7 o13, l11 n11, l12 o11, i11 j11]
    difficulty: medium
    tags: [missed]
  - id: 177-6
    source: connect6_cleaned.csv, game 177, turn 6
    black: [i12, j10, j12, k10, k11]
    white: [h10, i9, i11, i13]
    to_move: white
    win_in: 5
    solution: [f12 g11, e13 j8, f10 h12, d8 j14, f9 f11, f7 f13, h9 h11, e11 h13, h7 h8]
    difficulty: medium
  - id: 189-34
    source: connect6_cleaned.csv, game 189, turn 34
    black: [e12, e13, e15, f11, g9, g10, g16, h10, h11, i10, i12, i13, i14, i16, j10, j13, k7, k9, k12, k13, k15, l9, l10, l12, m9, m11, m12, n8, n9, n10, n12, o7, o11]
    white: [d13, e11, f9, f10, f14, g12, g13, g14, g15, h12, h15, i9, i11, i15, j6, j8, j11, j12, j14, k10, k11, k14, l7, l11, m7, m13, n7, n11, o9, o13, p6, p12]
    to_move: white
    win_in: 4
    solution: [h14 k17, d10 j16, h16 h17, h13 h18, i17 j17, g17 l17, j18 k19]
    difficulty: medium
    tags: [missed]
  - id: 203-7
    source: connect6_cleaned.csv, game 203, turn 7
    black: [h11, i10, j10, j11, j12]
    white: [i11, i12, j9, j13, k11, k12]
    to_move: black
    win_in: 5
    solution: [g10 h10, f10 k10, h8 h9, h6 h12, f11 i8, d13 j7, f8 g8, e8 j8, e6 f7]
    difficulty: medium
    tags: [missed]
  - id: 220-22
    source: connect6_cleaned.csv, game 220, turn 22
    black: [f11, g7, g11, h6, h8, h10, i5, i9, i10, j8, j9, j10, j12, k5, k10, k12, l5, l11, m12, n10, o7]
    white: [f6, f12, g10, h9, i8, i11, j6, j7, j11, k6, k7, k8, k9, k11, l8, l10, l12, m9, n8, n13]
    to_move: white
    win_in: 5
    solution: [h5 i6, g4 m10, m6 m8, l6 o8, l7 n9, i4 o10, i7 m7, m5 n7, h7]
    difficulty: medium
    tags: [counter-threat]
  - id: 243-17
    source: connect6_cleaned.csv, game 243, turn 17
    black: [f9, f11, g8, g9, h7, i6, i12, j10, j11, k6, k11, l9, l12, m12, m13]
    white: [e10, g10, g11, h9, h10, i8, i9, i10, i11, j5, j7, j9, k9, k10, l11, n14]
    to_move: black
    win_in: 5
    solution: [f10 f12, f8 f13, j12 k12, h12 n12, m11 m14, m9 m15, j14 k13, j13 n10, h16 i15]
    difficulty: medium
    tags: [under-threat]
  - id: 247-7
    source: connect6_cleaned.csv, game 247, turn 7
    black: [j10, j11, k11, k12, m12]
    white: [i11, j12, k9, k10, l11, l12]
    to_move: black
    win_in: 5
    solution: [l13 m14, i10 n15, j15 k14, h17 n11, m11 m13, m9 m15, j13 k13, k15 n13, h13 i13]
    difficulty: medium
    tags: [missed]
  - id: 261-10
    source: connect6_cleaned.csv, game 261, turn 10
    black: [i5, i9, j7, j10, k8, k9, l10, l11, n10]
    white: [j6, j8, j9, k7, k10, l8, l9, m9]
    to_move: white
    win_in: 5
    solution: [m8 n7, j11 o6, m6 m7, m4 m10, l5 l7, l4 o7, n8 o8, k4 q10, p8 q8]
    difficulty: medium
    tags: [missed]
  - id: 280-16
    source: connect6_cleaned.csv, game 280, turn 16
    black: [g8, g14, h7, h11, i9, i14, j10, k8, k9, l8, l9, l13, m11, m12, n9]
    white: [h9, h13, i8, i10, i11, i12, j9, j11, j13, k10, k11, k12, l11, m10]
    to_move: white
    win_in: 4
    solution: [i13 k13, f13 k14, h10 j12, f8 l14, f12 h14, h12 l10, f16 g15]
    difficulty: medium
    tags: [counter-threat]
  - id: 297-13
    source: connect6_cleaned.csv, game 297, turn 13
    black: [i7, i11, i13, j9, j10, j11, k7, k13, l12, m11, n8]
    white: [i8, i10, j8, j12, k8, k9, k10, k11, l8, l10, l11, m9]
    to_move: black
    win_in: 5
    solution: [h8 j14, i15 n10, g11 h12, e9 k15, h7 h11, e11 h9, e15 j7, g13 l7, f7 g7]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 307-10
    source: connect6_cleaned.csv, game 307, turn 10
    black: [f8, f10, i8, j7, j8, j9, j10, k5, k13]
    white: [g9, h8, h10, i7, i9, i11, j6, j12]
    to_move: white
    win_in: 5
    solution: [h9 h11, h7 h12, f11 g11, d11 j11, g10 g12, g7 g13, d9 e10, f9 h13, b7 c8]
    difficulty: medium
  - id: 325-10
    source: connect6_cleaned.csv, game 325, turn 10
    black: [h10, j10, j12, k5, k8, k11, l10, m9, n4]
    white: [i9, i13, j8, k7, l6, l8, m7, n8]
    to_move: white
    win_in: 5
    solution: [l7 n7, j7 o7, n9 n10, n5 n11, k6 m8, i4 o10, k10 l9, i12 o6, l4 l5]
    difficulty: medium
  - id: 336-16
    source: connect6_cleaned.csv, game 336, turn 16
    black: [f7, f9, g8, h6, h7, h8, h9, i6, i7, i8, j8, j9, j10, k10, k11]
    white: [e10, f8, g6, h5, h11, i9, i10, i11, j5, j7, j11, k8, k9, l11]
    to_move: white
    win_in: 4
    solution: [g11 i13, e11 i12, f10 h12, d8 j14, g9 h10, e7 g10, j12 k13]
    difficulty: medium
    tags: [missed]
  - id: 350-8
    source: connect6_cleaned.csv, game 350, turn 8
    black: [h10, h11, i10, j10, j11, l9, m9]
    white: [i11, j12, k11, l10, l11, m11]
    to_move: white
    win_in: 4
    solution: [k9 n12, i7 o13, k10 k12, k7 k13, j9 m12, l12 n13, h7 i8]
    difficulty: medium
  - id: 368-15
    source: connect6_cleaned.csv, game 368, turn 15
    black: [g9, g11, i12, j10, j15, k9, k15, l10, l11, l14, l15, m8, m14]
    white: [g10, h10, i11, i15, j8, j11, j12, j16, k10, k11, k12, k14, l9, l13]
    to_move: black
    win_in: 5
    solution: [j17 k16, i18 n13, i14 l17, g12 m18, j14 l16, h12 l18, k17 m17, n17 n18, h17 i17]
    difficulty: medium
  - id: 372-7
    source: connect6_cleaned.csv, game 372, turn 7
    black: [i9, i10, i11, j10, k11]
    white: [h8, i7, i12, k9, k10, l12]
    to_move: black
    win_in: 5
    solution: [h11 j11, g11 l11, j9 j12, j7 j13, g8 h9, e6 k12, g9 h10, f8 l14, e9 f9]
    difficulty: medium
  - id: 394-22
    source: connect6_cleaned.csv, game 394, turn 22
    black: [g8, g10, g11, g12, g13, h13, h14, i7, i12, j10, j15, k7, k13, l5, l7, l9, l11, m8, m14, n10, n12]
    white: [e8, g9, g14, h9, i8, i10, i14, j7, j12, k6, k8, k9, k10, k14, l6, l10, l12, m10, n13, o10]
    to_move: white
    win_in: 4
    solution: [g6 j9, f5 f9, i6 j6, h6 m6, f7 h5, d9 i4, f3 g4]
    difficulty: medium
    tags: [missed]
  - id: 397-12
    source: connect6_cleaned.csv, game 397, turn 12
    black: [h7, h8, i6, j7, j10, k7, k8, k9, k10, l7, l9]
    white: [h5, i7, i11, j9, k6, k12, l8, l10, m10, n7]
    to_move: white
    win_in: 5
    solution: [l11 n9, j13 o8, n8 n10, n5 n11, k11 m9, i13 o7, m8 m11, j11 m7, m12 m13]
    difficulty: medium
    tags: [missed]
  - id: 435-6
    source: connect6_cleaned.csv, game 435, turn 6
    black: [h10, i13, j10, k13, m9]
    white: [i11, j12, k11, l10]
    to_move: white
    win_in: 5
    solution: [j11 l11, h11 m11, l12 l13, l8 l14, i12 k12, g12 m12, i7 i10, h9 m14, i8 i9]
    difficulty: medium
  - id: 440-7
    source: connect6_cleaned.csv, game 440, turn 7
    black: [j8, j9, j10, j11, k10]
    white: [h7, h10, j7, j13, k12, l11]
    to_move: black
    win_in: 5
    solution: [l9 m8, i12 n7, k9 m9, h9 n9, m7 m10, m5 m11, h8 l8, k8 n6, h12 i11]
    difficulty: medium
    tags: [counter-threat]
  - id: 445-9
    source: connect6_cleaned.csv, game 445, turn 9
    black: [h11, i12, j10, j11, k9, k14, l11]
    white: [i10, i13, j9, j13, k10, k11, k12, k13]
    to_move: black
    win_in: 5
    solution: [h12 i11, g13 l8, h13 h14, h9 h15, g14 i14, e16 j14, f11 g12, g11 j15, d9 e10]
    difficulty: medium
    tags: [counter-threat]
  - id: 469-18
    source: connect6_cleaned.csv, game 469, turn 18
    black: [e11, g9, g14, i7, i9, i11, i12, i13, j8, j10, j11, j14, j16, k7, k9, k12, l10]
    white: [f12, g5, g10, g11, g12, g13, h14, i10, i15, j12, k10, k11, k13, l8, l13, m11]
    to_move: white
    win_in: 5
    solution: [h11 j9, f13 l7, h7 i8, f5 l11, h9 j7, e12 k6, d10 h10, f10 h8, h12 h13]
    difficulty: medium
    tags: [missed]
  - id: 491-7
    source: connect6_cleaned.csv, game 491, turn 7
    black: [h12, i11, j10, j11, j13]
    white: [g13, i12, j9, j14, k9, k12]
    to_move: black
    win_in: 5
    solution: [k11 l11, h11 m11, l12 m13, h8 n14, k13 l13, h13 n13, g9 l14, j12 l10, l15 l16]
    difficulty: medium
    tags: [missed]
  - id: 498-13
    source: connect6_cleaned.csv, game 498, turn 13
    black: [i8, i9, i11, i12, j10, k8, k12, l11, m9, n7, o10]
    white: [i10, i13, j9, j11, k9, k10, k11, l9, l10, m8, m10, n10]
    to_move: black
    win_in: 5
    solution: [h12 j12, g12 l12, g9 h10, e7 k13, h9 h11, h7 h13, f9 g10, d7 j13, d9 e9]
    difficulty: medium
    tags: [missed]
  - id: 500-6
    source: connect6_cleaned.csv, game 500, turn 6
    black: [f6, g7, h8, i9, j10]
    white: [j9, k9, k10, k11]
    to_move: white
    win_in: 5
    solution: [e5 k12, k8 k13, l11 m12, h7 n13, m10 n9, i14 o8, m9 m11, m8 m13, l9 o9]
    difficulty: medium
    tags: [under-threat]
  - id: 519-10
    source: connect6_cleaned.csv, game 519, turn 10
    black: [g9, i7, i13, j10, k10, l10, l14, m10, m11]
    white: [h10, i9, i10, i11, j12, k11, k13, n10]
    to_move: white
    win_in: 5
    solution: [g11 j8, f12 k7, h11 j11, f11 l11, h8 h9, h6 h12, e8 g8, i8 k12, e6 f7]
    difficulty: medium
  - id: 539-6
    source: connect6_cleaned.csv, game 539, turn 6
    black: [g11, j8, j9, j10, k13]
    white: [h10, i9, i11, j12]
    to_move: white
    win_in: 5
    solution: [i10 i12, i8 i13, h12 k12, f12 l12, h9 h11, h7 h13, j11 k11, l11 l13, f7 g8]
    difficulty: medium
    tags: [missed]
  - id: 542-10
    source: connect6_cleaned.csv, game 542, turn 10
    black: [i6, i10, j10, j11, k9, l11, l12, l13, n11]
    white: [j7, j9, k8, k10, k11, l7, l9, m10]
    to_move: white
    win_in: 5
    solution: [k7 m7, i7 n7, m8 m9, m5 m11, j8 l8, h8 n8, a1 j6, i5 n10, j4 j5]
    difficulty: medium
    tags: [missed]
  - id: 543-7
    source: connect6_cleaned.csv, game 543, turn 7
    black: [h8, h10, h11, i9, j10]
    white: [g11, h9, h12, i11, j12, k11]
    to_move: black
    win_in: 5
    solution: [i10 k10, g10 l10, j9 k8, f13 l7, i8 j8, f8 l8, h7 i5, i7 l11, f5 g6]
    difficulty: medium
    tags: [missed]
  - id: 566-17
    source: connect6_cleaned.csv, game 566, turn 17
    black: [f9, f14, g12, g13, h8, h12, i9, i11, j10, j11, k10, k11, k14, l7, m8]
    white: [e15, g7, g10, h9, h11, i8, i10, i12, j8, j9, j13, k8, k9, l8, l9, l12]
    to_move: black
    win_in: 4
    solution: [k15 l11, k12 m11, i13 j14, f10 l16, h14 j12, i14 l10, f16 g15]
    difficulty: medium
    tags: [missed]
  - id: 570-12
    source: connect6_cleaned.csv, game 570, turn 12
    black: [h8, j7, j10, k9, k11, l7, l11, m8, m11, o10, o12]
    white: [j8, j9, k6, k8, k10, l8, l9, m10, n9, n11]
    to_move: white
    win_in: 5
    solution: [n8 n10, n7 n12, k7 m9, i5 o11, k5 o9, k3 p9, i9 l6, m5 m7, g11 h10]
    difficulty: medium
    tags: [missed]
  - id: 590-7
    source: connect6_cleaned.csv, game 590, turn 7
    black: [j9, j10, k9, l9, l11]
    white: [h10, i11, j11, k10, k11, m9]
    to_move: black
    win_in: 5
    solution: [l8 l10, l7 l12, j8 m11, h6 n12, i8 k8, g8 m8, i6 j7, j5 m10, g4 h5]
    difficulty: medium
  - id: 618-11
    source: connect6_cleaned.csv, game 618, turn 11
    black: [g9, h8, i7, i9, j9, j10, k10, k11, n12]
    white: [f10, g7, h9, i11, j8, k9, k13, l10, l12, m11]
    to_move: black
    win_in: 5
    solution: [h7 i8, g6 l11, i5 i6, i4 i10, g8 j5, e10 k4, h5 k5, g5 j6, l5 m5]
    difficulty: medium
    tags: [missed]
  - id: 634-15
    source: connect6_cleaned.csv, game 634, turn 15
    black: [f12, h10, h15, i11, i13, i14, i15, i16, j10, j13, k9, k12, l8]
    white: [f10, g13, g15, g16, h12, i9, i12, i18, j8, j12, k11, l10, m7, m10]
    to_move: black
    win_in: 5
    solution: [g14 j17, f13 k18, h14 j14, e14 k14, g17 h16, e19 k13, h17 i17, h18 k17, e17 f17]
    difficulty: medium
  - id: 664-17
    source: connect6_cleaned.csv, game 664, turn 17
    black: [f10, h9, h13, h14, i11, j10, j12, j13, k8, k9, k15, l10, m14, n7, n11]
    white: [g11, g14, h12, i10, i12, i13, j8, j11, k11, k12, l9, l13, m7, m12, n13, o14]
    to_move: black
    win_in: 5
    solution: [k13 l14, h10 m15, j14 j15, i14 j16, h16 i15, f18 l12, g15 h15, f15 h17, l15]
    difficulty: medium
  - id: 675-13
    source: connect6_cleaned.csv, game 675, turn 13
    black: [f8, i12, i13, j10, j11, k10, k14, l9, l11, l14, m11]
    white: [g11, h10, h11, h13, i11, j12, j13, j14, k11, k13, l13, m8]
    to_move: black
    win_in: 5
    solution: [m12 n13, j9 o14, m13 m14, m9 m15, o12 p11, k16 q10, m10 n11, o11 p13, j7 k8]
    difficulty: medium
  - id: 687-21
    source: connect6_cleaned.csv, game 687, turn 21
    black: [e9, f9, f15, g9, h8, h9, h10, h11, h12, i9, j8, j10, k7, k10, k11, k13, l10, m12, m14]
    white: [d9, g7, g11, g14, h7, h13, i8, i10, i12, j9, j11, j12, k8, k9, k12, l6, l11, l12, l13, m10]
    to_move: black
    win_in: 5
    solution: [e11 f10, d12 i7, f8 f11, f6 f12, e7 e10, d6 e8, e12 g10, d10 d13, e13 e14]
    difficulty: medium
  - id: 703-29
    source: connect6_cleaned.csv, game 703, turn 29
    black: [h10, i8, i12, i14, i15, j6, j9, j10, j11, k4, k10, k13, l4, l6, l10, m4, m8, m10, n5, n11, n15, o6, o12, o13, o14, p12, p15]
    white: [g10, h8, h13, h16, i10, i11, j8, j13, k5, k6, k7, k12, l3, l5, l9, l11, l17, m6, m12, m15, n8, n10, n13, o4, o11, o16, p7, q14]
    to_move: black
    win_in: 3
    solution: [p13 p14, p10 p16, n12 q12, m11 r11, r12 s12]
    difficulty: medium
  - id: 741-6
    source: connect6_cleaned.csv, game 741, turn 6
    black: [g9, i9, j10, k9, l8]
    white: [h10, i11, j8, k11]
    to_move: white
    win_in: 5
    solution: [h11 j11, g11 l11, h8 h9, h6 h12, g8 i10, e6 k12, j9 k8, g12 i8, l7 m6]
    difficulty: medium
    tags: [missed]
  - id: 754-7
    source: connect6_cleaned.csv, game 754, turn 7
    black: [i11, j10, k11, l12, m11]
    white: [h11, i9, j12, k10, n10, n11]
    to_move: black
    win_in: 5
    solution: [k9 l8, h12 m7, l10 n12, i7 o13, l11 m13, l9 n14, k15 l14, l15 o11, i17 j16]
    difficulty: medium
  - id: 789-31
    source: connect6_cleaned.csv, game 789, turn 31
    black: [f11, g10, g11, h7, h9, h11, i6, i7, i8, i12, j6, j8, j9, j10, j13, k5, k11, k13, l10, l11, l13, m8, m13, n12, o12, p8, p9, p12, q10]
    white: [e12, f9, g6, h8, i4, i10, i13, j7, j11, j12, k6, k7, k8, k9, k12, k14, l9, l12, m9, m10, m11, m12, n9, n10, n13, o8, o10, o11, p10, q12]
    to_move: black
    win_in: 4
    solution: [g12 g13, g8 g14, h12 i11, d11 e15, e10 h13, h14 i14, c8 d9]
    difficulty: medium
    tags: [missed]
  - id: 792-21
    source: connect6_cleaned.csv, game 792, turn 21
    black: [g11, h10, h13, i8, i12, i15, j10, j15, j16, k9, k12, k15, l9, l10, l11, l14, l15, m13, n8]
    white: [h11, h15, i9, i11, i14, i17, j8, j11, j12, j13, k8, k10, k11, k14, l6, l7, l8, l13, m15, n12]
    to_move: black
    win_in: 5
    solution: [g13 h14, f12 k17, g10 g12, g8 g14, f11 h9, d13 j7, e10 f10, c10 i10, c8 d9]
    difficulty: medium
    tags: [missed]
  - id: 800-43
    source: connect6_cleaned.csv, game 800, turn 43
    black: [g11, g12, h12, i5, i9, i15, i17, j5, j10, j12, j14, j18, k6, k9, k15, k16, l7, l11, l15, m10, m11, m12, m13, m14, n7, n8, n10, n11, n12, n13, n16, o9, o11, o13, o16, p8, p14, p15, p18, q12, q17]
    white: [f10, g8, g13, h10, h11, i6, i10, i11, i12, j6, j9, j15, j16, j17, k7, k11, k12, k13, k14, k17, l8, l10, l14, l16, m8, m9, m15, n9, n14, o7, o12, o14, p7, p10, p11, p12, p16, q7, q13, q14, q15, q16]
    to_move: black
    win_in: 5
    solution: [k5 l5, h5 m5, m6 o8, j3 p9, l6 n6, j4 o6, m4 n3, j7 n5, o2 p1]
    difficulty: medium
    tags: [missed]
  - id: 815-14
    source: connect6_cleaned.csv, game 815, turn 14
    black: [e7, h9, h12, i8, i9, i11, j8, j9, j10, k10, l9, l10, m10]
    white: [f8, g9, h7, h10, i10, j7, j11, k8, k9, l11, m8, o10]
    to_move: white
    win_in: 5
    solution: [l7 n9, k6 p11, k7 n7, g7 m7, n8 n10, n5 n11, l8 m9, o8 o11, i5 j6]
    difficulty: medium
    tags: [missed]
  - id: 818-8
    source: connect6_cleaned.csv, game 818, turn 8
    black: [h9, h11, j7, j8, j9, j10, m11]
    white: [i10, i11, j6, j11, k11, l11]
    to_move: white
    win_in: 5
    solution: [i12 i13, i9 i14, j12 l10, g15 m9, l9 l12, l7 l13, g14 k12, h12 h13, m12 n12]
    difficulty: medium
    tags: [counter-threat]
  - id: 830-6
    source: connect6_cleaned.csv, game 830, turn 6
    black: [i7, i11, j10, j12, m11]
    white: [j8, k9, k11, l10]
    to_move: white
    win_in: 5
    solution: [k8 k10, k7 k12, i8 l8, g8 m8, l9 l11, l6 l12, g9 j9, i9 m12, g6 h7]
    difficulty: medium
  - id: 831-10
    source: connect6_cleaned.csv, game 831, turn 10
    black: [f13, g11, h9, h12, i12, j10, k8, k9, m11]
    white: [g12, h11, i10, i11, j9, j11, k10, k12]
    to_move: white
    win_in: 5
    solution: [l11 m12, i8 n13, i14 j13, g16 m10, h13 j15, e10 k16, k14 l13, m14 n11, h17 i16]
    difficulty: medium
    tags: [missed]
  - id: 840-12
    source: connect6_cleaned.csv, game 840, turn 12
    black: [h10, i12, i13, i15, j10, j11, j15, k9, k14, l8, m10]
    white: [i9, i11, i14, j12, j13, j14, k10, k11, k13, l13]
    to_move: white
    win_in: 4
    solution: [l14 n13, m13 m15, l11 m12, i8 o14, l12 n12, l15 o12, l9 l10]
    difficulty: medium
  - id: 843-9
    source: connect6_cleaned.csv, game 843, turn 9
    black: [h11, i9, i10, j10, k10, k12, l10]
    white: [h8, h9, h10, j12, k8, k9, l11, m10]
    to_move: black
    win_in: 5
    solution: [i11 i12, i8 i13, j13 k14, f9 l15, j11 k11, f11 k13, h13 l12, l9 n14, f15 g14]
    difficulty: medium
    tags: [missed]
  - id: 870-11
    source: connect6_cleaned.csv, game 870, turn 11
    black: [g7, g8, h7, h8, h9, i7, i11, j10, k10]
    white: [f6, f7, g9, h6, h11, i8, i10, j11, k9, k11]
    to_move: black
    win_in: 5
    solution: [i6 j5, f9 k4, j6 j7, j8 k7, g4 h5, e2 k8, g5 k5, g6 i5, l4 m3]
    difficulty: medium
    tags: [counter-threat, missed]
  - id: 880-11
    source: connect6_cleaned.csv, game 880, turn 11
    black: [h11, j10, k7, k11, l8, l10, m6, m9, n8]
    white: [i8, i10, j6, j8, j9, j12, k8, k9, l7, o7]
    to_move: black
    win_in: 4
    solution: [m10 n10, k10 o11, m8 o8, m7 p8, l12 m13, i9 m12, n14 o15]
    difficulty: medium
  - id: 908-21
    source: connect6_cleaned.csv, game 908, turn 21
    black: [g8, g9, g10, g11, h9, i10, i12, j10, j13, k7, k9, k10, k11, l8, l14, m9, m11, n10, n12]
    white: [g7, g12, h10, i9, i11, j6, j8, j11, j12, k8, k12, k13, k14, l10, l11, l12, l13, m10, m12, o11]
    to_move: black
    win_in: 3
    solution: [i8 j7, e12 k6, l7 m7, n6 n7, h7 i7]
    difficulty: medium
  - id: 914-17
    source: connect6_cleaned.csv, game 914, turn 17
    black: [d9, e9, f9, g8, g9, h6, h8, i7, i8, i9, j8, j10, j11, k8, k9]
    white: [c9, f8, f10, g5, g7, h7, h9, h11, i10, i11, j6, j9, k10, k11, l8, l10]
    to_move: black
    win_in: 5
    solution: [k7 l6, h10 m5, i6 k5, i4 k4, j4 m7, h2 n8, h5 j7, l7 l9, f3 g4]
    difficulty: medium
  - id: 924-9
    source: connect6_cleaned.csv, game 924, turn 9
    black: [i8, j8, j10, j11, k8, k9, l8]
    white: [h8, i11, j9, k10, k11, l11, m7, m8]
    to_move: black
    win_in: 5
    solution: [h6 i7, g5 l10, i5 i6, i3 i9, j6 k6, f6 l6, a1 k7, h4 k5, m9 n10]
    difficulty: medium
    tags: [missed]
  - id: 936-10
    source: connect6_cleaned.csv, game 936, turn 10
    black: [g12, h12, i11, j8, j10, j12, k9, k11, l7]
    white: [f14, h8, h11, i8, i10, j9, k8, l8]
    to_move: white
    win_in: 5
    solution: [g6 h7, f5 k10, h6 h9, h4 h10, i6 j6, e6 k6, g9 i7, f10 i9, k5 l4]
    difficulty: medium
    tags: [missed]
  - id: 943-8
    source: connect6_cleaned.csv, game 943, turn 8
    black: [i8, j10, k8, l9, l10, m12, n9]
    white: [i10, j9, k10, k12, l11, m10]
    to_move: white
    win_in: 5
    solution: [j11 l13, h9 m14, k11 m11, h11 n11, k13 k14, k9 k15, i13 j13, h13 i14, m13 n13]
    difficulty: medium
    tags: [missed]
  - id: 954-10
    source: connect6_cleaned.csv, game 954, turn 10
    black: [h14, i10, j10, j11, k10, k12, l11, m9, m11]
    white: [i11, i12, i13, j12, k9, k11, l10, m12]
    to_move: white
    win_in: 5
    solution: [h10 k13, g9 l14, j13 l13, g13 m13, j15 k14, h17 n11, h11 i14, g10 i15, l15 m16]
    difficulty: medium
    tags: [missed]
  - id: 959-20
    source: connect6_cleaned.csv, game 959, turn 20
    black: [i14, j10, j13, k10, k11, k12, k13, l9, l11, l13, m8, m11, m13, n7, n8, n12, o9, p10, q8]
    white: [h15, i13, j11, k9, k14, l10, l12, l14, m10, m12, n9, n10, n11, o6, o10, o11, o13, p9]
    to_move: white
    win_in: 4
    solution: [n14 o14, m14 o12, p12 q11, l16 r10, m9 p11, l8 r14, r11 s11]
    difficulty: medium
    tags: [missed]
  - id: 976-12
    source: connect6_cleaned.csv, game 976, turn 12
    black: [e7, h9, i9, j7, j9, j10, k10, k11, l11, l12, m12]
    white: [f7, g7, g8, h7, i7, i10, j11, k9, m13, n13]
    to_move: white
    win_in: 4
    solution: [g5 g6, g3 g9, f9 i6, d11 j5, h6 j6, f6 j8, k6 l6]
    difficulty: medium
    tags: [counter-threat]
  - id: 84-16
    source: connect6_cleaned.csv, game 84, turn 16
    black: [f11, f15, g8, h10, i8, i13, j10, j12, j13, k8, k9, k10, k11, l10, m14]
    white: [g11, g14, g15, h11, h13, i9, i10, i11, i12, j11, k7, k12, l13, m9]
    to_move: white
    win_in: 4
    solution: [e14 g12, f13 g13, f14 h14, c14 i14, e13 h16, d12 h15, i17 j18]
    difficulty: medium
  - id: 104-27
    source: connect6_cleaned.csv, game 104, turn 27
    black: [g9, g10, g11, g12, g15, h13, i12, j6, j9, j10, j11, j14, k8, k10, k15, l10, l11, l14, m11, n10, n11, n12, o13, o15, p9]
    white: [g6, g8, g14, h10, h11, h14, i6, i11, i13, j7, j12, k9, k11, k12, k13, k14, l9, l12, m10, m12, m13, n9, n14, o9, o11, p14]
    to_move: black
    win_in: 5
    solution: [e10 f11, d9 j15, d13 e12, b15 h9, e11 e13, e8 e14, c11 d12, f12 f14, b11 d11]
    difficulty: medium
  - id: 124-11
    source: connect6_cleaned.csv, game 124, turn 11
    black: [g8, h11, i12, j10, k8, k14, l9, l13, n11]
    white: [h9, i10, i11, j11, j13, k9, k10, k11, k12, m12]
    to_move: black
    win_in: 5
    solution: [i6 j7, h5 m10, f9 h7, d11 j5, g7 i7, e7 k7, g9 g10, e8 g6, g11 g12]
    difficulty: medium
    tags: [missed]
  - id: 184-6
    source: connect6_cleaned.csv, game 184, turn 6
    black: [i11, j10, k9, k10, k11]
    white: [h10, h12, i9, i10]
    to_move: white
    win_in: 5
    solution: [h9 h11, h8 h13, f12 g11, d14 j8, e12 g12, c12 i12, e9 j9, g9 k8, e14 f13]
    difficulty: medium
  - id: 200-15
    source: connect6_cleaned.csv, game 200, turn 15
    black: [h8, i9, j10, k8, k11, l10, l13, m8, m12, n9, n10, o11, o12]
    white: [g7, h6, k6, k9, k10, l9, l11, l12, m9, m10, m11, n8, n11, p11]
    to_move: black
    win_in: 5
    solution: [i8 j8, g8 l8, i7 i10, i5 i11, j7 j9, j5 j11, h7 l7, h11 k7, m6 n5]
    difficulty: medium
  - id: 227-38
    source: connect6_cleaned.csv, game 227, turn 38
    black: [e10, e13, e14, e16, f7, f8, g5, g12, h8, h11, i6, i8, i9, i10, i11, j3, j7, j9, j10, k6, k10, k11, k12, k13, l10, l11, m5, m7, m11, n6, n11, o4, o8, p4, p12, q5, q7]
    white: [f9, f13, g7, g8, g10, g13, h6, h7, h12, h13, i7, i12, j8, j11, j12, k4, k8, k9, k14, l5, l12, m6, m8, m9, m10, m12, n4, n5, n7, n8, n12, o5, o7, o11, o12, p6]
    to_move: white
    win_in: 4
    solution: [l14 m13, j16 p10, j14 m14, h14 n14, g11 i13, f10 l16, g6 g9]
    difficulty: medium
    tags: [missed]
  - id: 245-16
    source: connect6_cleaned.csv, game 245, turn 16
    black: [h8, h9, h10, h11, i6, i7, i8, i9, j8, j9, j10, j11, k7, k8, k11]
    white: [g7, g8, g11, h7, h12, i11, j7, j12, k9, k10, l6, l8, l11, l12]
    to_move: white
    win_in: 6
    solution: [g12 i5, g9 i12, e9 f10, d8 i13, j4 l9, f8 l10, i3 k5, g1 m7, j5 l5, l7 m5, g5 h5]
    difficulty: medium
    tags: [under-threat, counter-threat, missed]
  - id: 288-19
    source: connect6_cleaned.csv, game 288, turn 19
    black: [f9, f12, f13, g14, h9, h15, i9, j10, j15, k8, k11, k12, k13, l9, l11, l12, l15]
    white: [g12, h8, h11, h12, h13, h14, i10, i12, i13, j9, j11, j12, j13, j14, k10, k14, k15, m13]
    to_move: black
    win_in: 6
    solution: [f10 l16, f11 l14, i16 m14, e12 j17, m10 n11, i6 o12, m11 n9, o8 o11, n10 n12, n8 o9, n13 n14]
    difficulty: medium
    tags: [under-threat, counter-threat]
  - id: 295-16
    source: connect6_cleaned.csv, game 295, turn 16
    black: [g9, g14, h10, h12, h16, i11, i12, i13, i14, j8, j10, j12, k12, n10, o13]
    white: [f8, g10, g12, g13, i9, i15, j11, j14, k9, k13, l10, l12, m11, n12]
    to_move: white
    win_in: 5
    solution: [l9 l11, l8 l13, j9 m9, h9 n9, m8 m10, m6 m12, k8 n11, o11 o12, i6 j7]
    difficulty: medium
    tags: [missed]
  - id: 384-37
    source: connect6_cleaned.csv, game 384, turn 37
    black: [e9, f9, g10, h4, h10, i3, i4, i5, i6, i10, j7, j9, j10, j11, k5, k8, k13, l4, l9, l10, l12, m6, m7, m12, n6, n7, n8, n9, o6, o7, o11, p6, p7, q5, r10]
    white: [e8, f10, h5, h6, h7, h9, i2, i8, i9, i11, j2, j5, j6, j12, k6, k9, k10, k11, l5, l6, l7, l8, l11, m8, m9, m10, m11, m13, n5, n10, o10, p8, p10, q6, r4, r7]
    to_move: black
    win_in: 4
    solution: [o4 o5, o3 o9, n4 q7, l2 r8, m2 m4, k4 p4, m3 m5]
    difficulty: medium
    tags: [counter-threat, missed]
  - id: 404-28
    source: connect6_cleaned.csv, game 404, turn 28
    black: [e9, e12, f6, f10, g5, g7, g9, g14, g15, h8, h11, h12, h13, h14, i6, i10, j7, j10, j12, k7, k10, l9, l10, l11, l12, m6, o5]
    white: [d9, e5, e11, f8, g6, g10, g11, g12, g13, h6, h9, h15, i7, j6, j9, j11, j14, j15, k9, k11, l6, l8, l14, m7, m10, n6]
    to_move: white
    win_in: 5
    solution: [k5 n8, j4 o9, l4 l5, l3 m3, n5 n7, n3 n9, k3 m5, j5 o7, i1 j2]
    difficulty: medium
  - id: 469-21
    source: connect6_cleaned.csv, game 469, turn 21
    black: [d14, e11, g9, g14, h8, i7, i9, i11, i12, i13, j8, j10, j11, j14, j16, k7, k9, k12, l10]
    white: [e13, f10, f12, f13, g5, g10, g11, g12, g13, h10, h14, i10, i15, j12, k10, k11, k13, l8, l13, m11]
    to_move: black
    win_in: 5
    solution: [d10 j9, h9 j7, g7 k5, e5 j6, e9 f8, b12 h6, k8 l9, i8 k6, m9 n9]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 494-20
    source: connect6_cleaned.csv, game 494, turn 20
    black: [g8, h8, i7, i9, j7, j8, j9, j10, k7, k9, k11, k12, k13, l6, l7, l9, l10, m6, m10]
    white: [g7, h6, h9, h10, i8, i10, i11, j6, j11, k8, k10, l8, l12, m5, m7, m8, m9, m11]
    to_move: white
    win_in: 5
    solution: [e9 f8, d10 i5, f9 g9, c9 e7, f10 f11, f6 f12, d8 g11, e11 h12, b6 c7]
    difficulty: medium
  - id: 532-13
    source: connect6_cleaned.csv, game 532, turn 13
    black: [e11, f13, g9, g10, h12, h13, i9, j10, j11, k8, l14]
    white: [f11, g11, g12, h10, h11, h14, i10, i11, j9, j12, k11, k13]
    to_move: black
    win_in: 5
    solution: [g14 i12, f15 k10, d11 e12, b9 h15, e9 e10, e7 e13, c12 f9, g8 h9, a14 b13]
    difficulty: medium
  - id: 556-20
    source: connect6_cleaned.csv, game 556, turn 20
    black: [g6, h8, i10, j10, k9, k11, l7, l9, l11, l13, m8, m9, m10, n9, n10, o8, o9, p8, q8]
    white: [h7, i8, i9, j8, j9, j11, k7, k8, k10, k12, l8, l10, m7, m12, n11, o10, p7, p9]
    to_move: white
    win_in: 5
    solution: [l6 n8, h10 m5, j4 j5, i3 j6, i6 k4, f9 l3, h4 i4, i7 l4, f4 g4]
    difficulty: medium
    tags: [under-threat]
  - id: 567-14
    source: connect6_cleaned.csv, game 567, turn 14
    black: [h8, i9, j8, j10, j11, k7, k8, k10, l6, l7, l9, m8, n9]
    white: [g7, h10, i8, i10, i12, j7, j9, k9, k11, l10, m5, n7]
    to_move: white
    win_in: 5
    solution: [k6 l5, h9 m4, i13 j12, h14 n8, m6 o8, j3 p9, g9 i11, e7 k13, i14 i15]
    difficulty: medium
    tags: [counter-threat, missed]
  - id: 580-29
    source: connect6_cleaned.csv, game 580, turn 29
    black: [c10, c14, d10, d12, e11, f9, f10, f12, f13, g7, g8, h10, h12, i6, i8, i11, i13, j6, j9, j10, k9, l7, l12, m8, n8, o11, o12]
    white: [c13, d11, d13, e9, e10, e12, f8, f11, g10, g13, h6, h8, h11, i9, j5, j8, j12, k7, k8, k11, l8, l9, l10, l11, m9, m10, n10, n11]
    to_move: black
    win_in: 4
    solution: [o9 o10, o7 o13, k6 l6, m6 n9, g11 m7, k5 p10, j14 k15]
    difficulty: medium
    tags: [missed]
  - id: 602-9
    source: connect6_cleaned.csv, game 602, turn 9
    black: [g11, j10, k8, k9, k10, l6, l10]
    white: [h10, i9, i12, j8, k7, k12, l8, l12]
    to_move: black
    win_in: 6
    solution: [m10 n10, i10 o10, l9 n11, j7 o12, n9 n12, n7 n13, m9 o9, j9 p9, m8 m11, m7 m12, o13 p14]
    difficulty: medium
    tags: [missed]
  - id: 606-7
    source: connect6_cleaned.csv, game 606, turn 7
    black: [i10, j8, j9, j10, j11]
    white: [h10, i9, i11, j7, j12, k9]
    to_move: black
    win_in: 5
    solution: [k8 l7, h11 m6, l8 m8, h8 n8, l9 l10, l5 l11, a1 k10, h13 n7, m10 n10]
    difficulty: medium
  - id: 617-11
    source: connect6_cleaned.csv, game 617, turn 11
    black: [h9, i12, j8, j10, k9, k13, l10, l11, n15]
    white: [g11, h12, i9, i11, j11, k10, k11, k12, l13, m14]
    to_move: black
    win_in: 5
    solution: [f11 m11, i7 n12, g10 i8, d13 j7, k8 l8, g8 m8, j14 l12, l9 n10, h16 i15]
    difficulty: medium
    tags: [under-threat]
  - id: 647-15
    source: connect6_cleaned.csv, game 647, turn 15
    black: [j10, j12, k8, k13, l9, l11, l13, m11, n11, o11, o12, o13, p13]
    white: [i11, j7, j13, k10, k11, k12, l8, l14, m10, m12, m13, n10, o10, p11]
    to_move: black
    win_in: 6
    solution: [l10 n12, k9 p14, o14 q14, o16 r15, n15 q12, l17 r11, n13 q13, n14 r13, p12 q11, q10 r12, q15 q16]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 679-9
    source: connect6_cleaned.csv, game 679, turn 9
    black: [j10, k9, k12, l11, l13, l14, m12]
    white: [i11, j11, j15, k13, l10, l15, m13, n13]
    to_move: black
    win_in: 5
    solution: [m10 n9, j13 o8, l9 m9, i9 o9, k8 n11, i6 o12, k11 m11, k7 p11, m7 m8]
    difficulty: medium
  - id: 711-15
    source: connect6_cleaned.csv, game 711, turn 15
    black: [g9, h11, i8, j10, k7, l6, l8, m7, m9, n5, n6, n8, o9]
    white: [g10, h10, i7, i9, i11, j9, k5, k8, l7, m6, n4, n10, o5, p10]
    to_move: black
    win_in: 5
    solution: [o7 p6, l10 q5, p8 q9, l4 r10, p7 p9, n9 p4, o6 q8, m4 o8, r9 s10]
    difficulty: medium
  - id: 757-8
    source: connect6_cleaned.csv, game 757, turn 8
    black: [g11, h10, h12, i9, i13, j8, j10]
    white: [f12, i11, j11, k7, k11, l10]
    to_move: white
    win_in: 6
    solution: [l11 m11, h11 n11, l9 l12, l8 l13, j14 k13, h16 n10, k10 k12, k8 k14, i12 j12, m8 m12, g14 h13]
    difficulty: medium
  - id: 782-11
    source: connect6_cleaned.csv, game 782, turn 11
    black: [e6, f8, g7, g11, h4, h9, i7, j10, k7]
    white: [e7, f6, g5, g8, g9, h6, h8, h10, i9, j6]
    to_move: black
    win_in: 5
    solution: [j7 m7, h7 l7, i8 k6, f11 l5, k8 k9, k4 k10, j8 l8, i11 n8, n6 o5]
    difficulty: medium
    tags: [missed]
  - id: 792-22
    source: connect6_cleaned.csv, game 792, turn 22
    black: [g11, h10, h13, i8, i12, i15, j10, j15, j16, k9, k12, k15, l5, l9, l10, l11, l14, l15, m6, m13, n8]
    white: [h11, h15, i9, i11, i14, i17, j8, j11, j12, j13, k8, k10, k11, k14, l6, l7, l8, l13, m15, n12]
    to_move: white
    win_in: 4
    solution: [j9 k7, g12 m5, i7 j7, g7 m7, i5 j6, j5 m9, g3 h4]
    difficulty: medium
    tags: [missed]
  - id: 833-14
    source: connect6_cleaned.csv, game 833, turn 14
    black: [g6, h13, i11, j7, j8, j10, k9, k11, l10, l12, m8, m11, m12]
    white: [h7, i7, i8, i9, j9, j11, k7, k10, l9, m10, m13, n12]
    to_move: white
    win_in: 5
    solution: [i5 i6, i4 i10, j6 l8, g3 m9, f9 g8, d11 j5, g9 h8, f10 h9, k5 l4]
    difficulty: medium
    tags: [missed]
  - id: 838-14
    source: connect6_cleaned.csv, game 838, turn 14
    black: [i10, i11, j8, j10, k9, k12, k13, l10, l11, l13, m9, n5, n11]
    white: [h12, i9, j12, j13, k11, l8, l12, m11, n7, n8, n9, n10]
    to_move: white
    win_in: 5
    solution: [o8 p8, m8 o9, p9 q10, l5 r11, p7 p10, p5 p11, m10 q8, q6 r10, r8 s8]
    difficulty: medium
  - id: 863-6
    source: connect6_cleaned.csv, game 863, turn 6
    black: [j9, j10, l9, l11, m9]
    white: [i9, k9, k11, l10]
    to_move: white
    win_in: 5
    solution: [i7 j8, h6 m11, h10 k7, f12 l6, i6 i8, i4 i10, h8 k8, k10 l8, f8 g8]
    difficulty: medium
  - id: 889-8
    source: connect6_cleaned.csv, game 889, turn 8
    black: [h6, h10, i10, j9, j10, k10, m11]
    white: [f10, i7, i9, j8, k9, l10]
    to_move: white
    win_in: 6
    solution: [g9 h8, e11 j6, g8 i8, f8 k8, g6 g7, g4 g10, f7 h7, d7 j7, h5 i4, e8 i6, j3 k2]
    difficulty: medium
  - id: 922-12
    source: connect6_cleaned.csv, game 922, turn 12
    black: [h9, h12, i10, i11, j8, j10, j11, k9, k10, l9, m11]
    white: [g13, h10, i8, j9, k8, k11, k12, l8, l10, m10]
    to_move: white
    win_in: 5
    solution: [m9 n8, j12 o7, k7 n10, i5 o11, m7 m8, m5 o8, o9 p10, l6 o10, q11 r12]
    difficulty: medium
    tags: [missed]
  - id: 924-12
    source: connect6_cleaned.csv, game 924, turn 12
    black: [i8, j8, j10, j11, k6, k7, k8, k9, l8, m5, m9]
    white: [h8, i11, j6, j9, k10, k11, l11, m7, m8, o11]
    to_move: white
    win_in: 6
    solution: [i7 k5, g9 l4, n11 n13, m12 p11, n12 n14, n9 n15, l14 m13, j16 p10, l12 l13, l9 l15, o15 p16]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 944-7
    source: connect6_cleaned.csv, game 944, turn 7
    black: [g11, h10, i9, i11, j10]
    white: [f12, g9, g10, h9, h11, i8]
    to_move: black
    win_in: 5
    solution: [h12 k9, g13 l8, i13 j14, e9 k15, i10 k10, i12 l10, k7 k8, k6 k11, j8 l6]
    difficulty: medium
    tags: [missed]
  - id: 961-7
    source: connect6_cleaned.csv, game 961, turn 7
    black: [j8, j9, j10, j11, k10]
    white: [i8, j7, j13, k9, l11, m13]
    to_move: black
    win_in: 5
    solution: [h10 i10, g10 l10, h9 k12, f7 l13, g12 h11, e14 k8, f12 h12, h13 i12, h7 h8]
    difficulty: medium
  - id: 90-14
    source: connect6_cleaned.csv, game 90, turn 14
    black: [g8, g13, h9, h10, h12, i10, i11, i12, j9, j10, j12, k10, l11]
    white: [f7, f14, g9, g10, g11, g12, h11, i9, i13, j11, k9, l10]
    to_move: white
    win_in: 6
    solution: [i7 j8, h6 m11, f10 h8, e11 j6, f9 f11, f6 f12, d9 e10, b7 h13, c10 e8, d10 g6, c6 d7]
    difficulty: medium
    tags: [missed]
  - id: 94-6
    source: connect6_cleaned.csv, game 94, turn 6
    black: [h11, i11, i13, j10, j12]
    white: [i12, i14, j13, k13]
    to_move: white
    win_in: 6
    solution: [k12 l11, h15 m10, k10 k11, k9 k14, h13 j11, f15 l9, i10 l13, g8 m14, m12 n13, j9 o14, m13 o13]
    difficulty: medium
  - id: 118-6
    source: connect6_cleaned.csv, game 118, turn 6
    black: [g9, g11, i11, j10, k9]
    white: [h12, i9, i13, k11]
    to_move: white
    win_in: 6
    solution: [h14 j12, g15 l10, h11 h13, h10 h15, g12 i12, e12 k12, g10 j13, e8 k14, e14 f13, g13 i10, c16 d15]
    difficulty: medium
    tags: [missed]
  - id: 141-5
    source: connect6_cleaned.csv, game 141, turn 5
    black: [j10, j13, k11]
    white: [h11, i12, j12, k12]
    to_move: black
    win_in: 6
    solution: [l12 m13, i9 n14, k13 l13, i13 n13, m11 n10, i15 o9, l10 l11, l8 l14, m10 m12, k10 m14, m8 m9]
    difficulty: medium
  - id: 162-24
    source: connect6_cleaned.csv, game 162, turn 24
    black: [g12, h9, h10, h11, h12, i7, i12, j10, j11, j12, j13, k6, k10, k13, k14, k15, l6, l10, m6, m8, m14, n9, n11]
    white: [f12, g9, g10, g13, h8, h13, i10, i11, j9, j14, k8, k9, k11, k12, l7, l9, l15, m10, m11, m12, n10, o10]
    to_move: white
    win_in: 5
    solution: [d10 e11, c9 h14, e10 f10, b10 c13, e12 e13, e8 e14, f11 f13, f8 f14, d13 i13]
    difficulty: medium
  - id: 172-10
    source: connect6_cleaned.csv, game 172, turn 10
    black: [g9, i9, j9, j10, j11, j12, k9, k13, l11]
    white: [h9, i10, j8, j13, k10, k11, l8, l9]
    to_move: white
    win_in: 5
    solution: [i8 k8, h8 m8, i6 j7, g4 m10, h6 k6, f11 l5, j3 j6, g6 j5, l6 m6]
    difficulty: medium
    tags: [free-stone, missed]
  - id: 175-5
    source: connect6_cleaned.csv, game 175, turn 5
    black: [i8, j9, j10]
    white: [i9, k10, k11, l11]
    to_move: black
    win_in: 6
    solution: [j7 j8, j6 j11, h8 k8, g8 l8, g10 h9, e12 k6, h10 h11, h6 h12, a1 i10, g12 l7, e10 f10]
    difficulty: medium
    tags: [missed]
  - id: 212-6
    source: connect6_cleaned.csv, game 212, turn 6
    black: [h11, i9, i12, j10, l11]
    white: [i10, i11, j11, k11]
    to_move: white
    win_in: 6
    solution: [k12 l13, h9 m14, k13 k14, k10 k15, h10 j12, f8 l14, i13 j13, g13 m13, i16 j15, j16 m12, g18 h17]
    difficulty: medium
  - id: 214-10
    source: connect6_cleaned.csv, game 214, turn 10
    black: [h7, i9, j10, j12, k11, k14, l10, l15, n13]
    white: [i8, i11, i13, j9, k10, l11, l12, m11]
    to_move: white
    win_in: 6
    solution: [j14 k13, i15 n10, h13 j13, g13 l13, i12 j11, f15 l9, g11 h12, e9 k15, h10 h11, e11 h14, h8 h9]
    difficulty: medium
  - id: 245-7
    source: connect6_cleaned.csv, game 245, turn 7
    black: [j8, j9, j10, j11, k11]
    white: [i11, j7, j12, k9, k10, l11]
    to_move: black
    win_in: 6
    solution: [h8 i9, g7 l12, i8 k8, g8 l8, h10 k7, f12 l6, h9 h11, h6 h12, e10 i10, g12 l7, f10 g10]
    difficulty: medium
  - id: 271-8
    source: connect6_cleaned.csv, game 271, turn 8
    black: [h12, i11, i12, j10, j11, k10, k11]
    white: [h11, h13, i10, j12, k12, l12]
    to_move: white
    win_in: 6
    solution: [f13 g12, e14 j9, f11 i14, e10 j15, g13 i13, d13 j13, g11 g14, g9 g15, d11 e12, e11 h15, b9 c10]
    difficulty: medium
  - id: 286-6
    source: connect6_cleaned.csv, game 286, turn 6
    black: [h9, i8, i9, j8, j10]
    white: [h8, i10, j9, j11]
    to_move: white
    win_in: 6
    solution: [g12 h11, f13 k8, g11 i11, f11 k11, g9 g10, g7 g13, f8 h10, d6 j12, e11 f10, e10 i7, c13 d12]
    difficulty: medium
    tags: [missed]
  - id: 303-8
    source: connect6_cleaned.csv, game 303, turn 8
    black: [i12, i13, j10, j11, j12, k10, l10]
    white: [h13, i10, i11, j9, j13, k11]
    to_move: white
    win_in: 6
    solution: [g12 h11, f13 k8, f11 i14, e10 j15, g16 h15, e18 k12, g11 g14, d11 g13, f14 h14, e14 h12, j14 k14]
    difficulty: medium
    tags: [missed]
  - id: 320-21
    source: connect6_cleaned.csv, game 320, turn 21
    black: [i7, i9, i13, i14, j10, j13, k8, k11, k12, k13, k14, l8, l9, l11, l13, m7, m11, m12, n11]
    white: [h10, h13, h15, i8, j7, j8, j11, j12, j15, k7, k9, k15, l7, l12, l15, m9, m10, n13, o10, o11]
    to_move: black
    win_in: 6
    solution: [i12 i15, i11 i16, h14 j14, g14 m14, f18 h8, f6 g17, f10 g9, d12 j6, e9 f9, g10 h9, g11 h12]
    difficulty: medium
    tags: [under-threat]
  - id: 363-27
    source: connect6_cleaned.csv, game 363, turn 27
    black: [d4, d6, e6, e7, f5, f8, f9, g3, g9, h9, i7, i13, j2, j6, j10, j11, k7, k8, k12, l11, l13, m14, n9, n11, n13]
    white: [c5, d7, d9, e5, f6, g5, g6, g7, g8, h4, h8, i3, i8, i10, i11, j7, j8, j9, j13, k10, l9, m10, m11, m12, n12, n15]
    to_move: black
    win_in: 6
    solution: [l15 o12, k16 p11, l14 l16, l12 l17, n14 o14, j14 p14, o11 o13, o9 o15, k13 m15, p12 p13, j18 k17]
    difficulty: medium
    tags: [counter-threat]
  - id: 371-33
    source: connect6_cleaned.csv, game 371, turn 33
    black: [d8, d9, e8, e12, e14, f7, f8, f9, f10, f17, g5, g6, g7, g8, g14, g15, h7, h11, h12, h13, h14, i6, i8, i12, j10, j11, j12, k7, k12, l9, n13]
    white: [c8, c10, d13, d14, e10, e17, f6, f11, f15, g4, g10, g12, g16, h5, h8, h9, h15, i9, i10, i11, i14, j4, j5, j7, j9, j13, k8, k9, k10, k11, l11, m12]
    to_move: black
    win_in: 6
    solution: [c7 j6, d7 e9, f5 h6, e4 l6, e3 f4, c1 i7, d6 e5, a9 g3, c5 e7, d5 g9, a3 b4]
    difficulty: medium
    tags: [under-threat, missed]
  - id: 392-9
    source: connect6_cleaned.csv, game 392, turn 9
    black: [j7, j8, j9, j10, k10, l8, l9]
    white: [i8, i10, j6, j12, k7, k9, l11, m10]
    to_move: black
    win_in: 6
    solution: [m8 n7, j11 o6, n8 o8, k8 p8, n6 n9, n4 n10, l5 m6, j3 p9, k6 l7, l6 o10, i4 j5]
    difficulty: medium
  - id: 412-14
    source: connect6_cleaned.csv, game 412, turn 14
    black: [h10, j10, j11, k11, k12, k13, l9, l11, l14, m9, m12, n8, p10]
    white: [h9, i11, j12, k10, k14, l7, l12, l13, m10, n9, n10, n11]
    to_move: white
    win_in: 6
    solution: [k6 m8, j5 o10, i8 j7, g10 l5, i7 k7, g7 m7, k5 k8, k3 k9, h8 j6, g9 l8, l4 m3]
    difficulty: medium
    tags: [missed]
  - id: 420-39
    source: connect6_cleaned.csv, game 420, turn 39
    black: [b11, c7, d10, d12, e8, e13, f9, f12, g8, g9, g12, h9, h11, h12, i7, i11, j6, j10, j12, k7, k13, k17, l9, l11, l14, m6, m8, m9, m11, m13, n9, n15, o5, o13, o16, p11, p12]
    white: [c11, d7, d11, e9, e10, e11, e12, f7, f11, f14, g11, h8, h10, i9, i12, i13, j7, j8, j9, k6, k9, k10, k11, l7, l8, l10, l12, l16, m7, m10, m14, m15, n12, n13, n14, o10, o12, p13]
    to_move: black
    win_in: 6
    solution: [p9 p10, o9 p7, n7 o8, l5 q10, n11 o6, o11 p5, n6 n8, n4 n10, o7 p6, o4 q6, q5 r4]
    difficulty: medium
    tags: [under-threat]
  - id: 434-9
    source: connect6_cleaned.csv, game 434, turn 9
    black: [g11, h10, i9, i11, i12, i13, j10]
    white: [f12, g10, h8, h11, i10, j11, j12, k9]
    to_move: black
    win_in: 5
    solution: [h12 j14, f10 k15, g13 i15, e15 i14, k13 l12, g17 m11, j13 m13, f13 l13, k11 n14]
    difficulty: medium
    tags: [missed]
  - id: 463-6
    source: connect6_cleaned.csv, game 463, turn 6
    black: [i11, j10, j12, k9, m9]
    white: [j9, k11, l8, l10]
    to_move: white
    win_in: 6
    solution: [l7 l9, l6 l11, i10 k8, h11 m6, j8 m8, h8 n8, j5 k6, h3 n9, i6 j7, j6 m10, g4 h5]
    difficulty: medium
    tags: [missed]
  - id: 473-13
    source: connect6_cleaned.csv, game 473, turn 13
    black: [h9, i7, i13, j8, j10, j11, k7, k13, l10, l11, m9]
    white: [i8, i9, i10, i11, j7, j9, j13, k9, k10, k11, k12, l9]
    to_move: black
    win_in: 6
    solution: [l8 n10, j6 o11, l12 m11, j14 o9, m8 m10, m6 m12, n9 o8, k8 p7, l7 o10, k6 q10, p11 q12]
    difficulty: medium
    tags: [counter-threat, missed]
  - id: 485-8
    source: connect6_cleaned.csv, game 485, turn 8
    black: [g9, i10, j10, j12, k10, l8, l12]
    white: [h10, i11, j9, l9, l10, l11]
    to_move: white
    win_in: 6
    solution: [k9 m9, i9 n9, j8 m11, i7 n12, k11 n11, j11 o11, m10 m12, m7 m13, k8 n8, j7 o7, o12 p13]
    difficulty: medium
  - id: 493-5
    source: connect6_cleaned.csv, game 493, turn 5
    black: [j10, k11, l11]
    white: [j9, j11, k10, k12]
    to_move: black
    win_in: 6
    solution: [l12 m13, i9 n14, l13 l14, l10 l15, k13 n13, i13 o13, j14 m11, h16 n10, n12 o11, n11 p10, j16 k15]
    difficulty: medium
    tags: [missed]
  - id: 501-7
    source: connect6_cleaned.csv, game 501, turn 7
    black: [h9, i9, j8, j10, j12]
    white: [g9, h10, h12, i11, j9, k7]
    to_move: black
    win_in: 6
    solution: [k11 l12, h8 m13, l10 m9, i13 n8, k9 m11, h6 n12, l9 l11, l7 l13, n10 o9, k13 n9, p8 q7]
    difficulty: medium
  - id: 520-11
    source: connect6_cleaned.csv, game 520, turn 11
    black: [g11, h10, h12, i11, j8, j10, k9, l10, l11]
    white: [g13, h6, h11, h14, i9, i14, j12, k10, l8, m11]
    to_move: black
    win_in: 6
    solution: [e9 f10, d8 i13, e10 g10, d10 i10, e11 e12, e7 e13, d12 g9, b14 h8, f12 g12, c12 g8, i12]
    difficulty: medium
    tags: [missed]
  - id: 527-6
    source: connect6_cleaned.csv, game 527, turn 6
    black: [h10, j10, j11, k9, k13]
    white: [i11, j12, k10, k11]
    to_move: white
    win_in: 6
    solution: [h14 i13, g15 l10, i12 i14, i10 i15, h12 k12, f12 l12, h15 j13, f17 l11, g10 h11, h16 k14, e8 f9]
    difficulty: medium
  - id: 539-14
    source: connect6_cleaned.csv, game 539, turn 14
    black: [e5, f7, f8, f10, g11, h9, i5, i10, j8, j9, j10, k5, k13]
    white: [f6, g7, g9, h8, h10, i6, i7, i8, i9, i11, j6, j12]
    to_move: white
    win_in: 5
    solution: [g6 h6, e6 k6, g5 g8, g4 g10, f9 h7, d11 j5, e7 h4, d8 h5, i3 j2]
    difficulty: medium
    tags: [counter-threat]
  - id: 545-8
    source: connect6_cleaned.csv, game 545, turn 8
    black: [h8, h9, i8, i9, j10, k9, l11]
    white: [i11, j9, j11, k10, k11, l8]
    to_move: white
    win_in: 6
    solution: [l9 m8, i12 n7, n8 o8, k8 p8, l10 m9, i13 o7, m6 m7, m4 m10, k5 l6, l5 o9, i3 j4]
    difficulty: medium
  - id: 550-6
    source: connect6_cleaned.csv, game 550, turn 6
    black: [j10, k9, k11, l10, l11]
    white: [j9, j11, k10, l12]
    to_move: white
    win_in: 6
    solution: [h13 i12, g14 l9, j12 k12, h12 m12, h9 i10, f7 l13, i9 i11, i7 i13, g9 h10, e7 k13, e9 f9]
    difficulty: medium
    tags: [missed]
  - id: 555-11
    source: connect6_cleaned.csv, game 555, turn 11
    black: [g8, i12, j9, j10, j12, k11, l10, l12, l13]
    white: [h9, i8, i9, i10, j11, k10, k12, l9, l11, m9]
    to_move: black
    win_in: 5
    solution: [i13 m13, g15 n14, j13 k13, h13 n13, h10 i11, f8 l14, i15 j14, i16 m11, g17 h16]
    difficulty: medium
    tags: [missed]
  - id: 558-8
    source: connect6_cleaned.csv, game 558, turn 8
    black: [j8, j10, k8, k9, l9, m9, n10]
    white: [j9, k7, k10, l8, l10, m10]
    to_move: white
    win_in: 6
    solution: [h7 i8, g6 l11, i7 j7, g7 l7, i6 i9, i4 i10, f9 g8, d11 j5, g10 h9, g9 k6, e12 f11]
    difficulty: medium
    tags: [missed]
  - id: 563-12
    source: connect6_cleaned.csv, game 563, turn 12
    black: [g10, h9, h12, i8, i11, j9, j10, j12, k11, l9, m14]
    white: [g12, h11, i9, i10, i12, j7, j11, k10, k12, l13]
    to_move: white
    win_in: 5
    solution: [f13 h13, d15 g14, f11 i14, d9 j15, h15 j13, f17 l11, i13 i15, g13 k13, i16 i17]
    difficulty: medium
    tags: [missed]
  - id: 574-10
    source: connect6_cleaned.csv, game 574, turn 10
    black: [h6, h10, i10, j10, k10, k11, k12, k13, m11]
    white: [g10, i7, i9, j8, j11, k9, k14, l10]
    to_move: white
    win_in: 6
    solution: [h9 j9, g9 l9, i8 j7, f11 k6, h7 k7, f7 l7, e4 i5, f5 i4, h4 j6, j5 l8, f2 g3]
    difficulty: medium
  - id: 578-10
    source: connect6_cleaned.csv, game 578, turn 10
    black: [f7, i7, i8, i9, i11, j9, j10, k8, k12]
    white: [g8, h8, h9, i10, j8, j11, k9, k11]
    to_move: white
    win_in: 6
    solution: [h6 h7, h5 h10, f9 i6, e10 j5, f6 g6, d6 j6, g7 g9, g4 g10, e9 f8, d10 i5, c9 d9]
    difficulty: medium
    tags: [missed]
  - id: 583-9
    source: connect6_cleaned.csv, game 583, turn 9
    black: [j8, j9, j10, j11, k11, l9, m11]
    white: [i8, j7, j12, k8, k9, k10, l10, l11]
    to_move: black
    win_in: 6
    solution: [l12 m13, i9 n14, m12 m14, m10 m15, k12 l13, h9 n15, j13 k13, h13 n13, j15 k14, k15 n11, h17 i16]
    difficulty: medium
    tags: [missed]
  - id: 602-5
    source: connect6_cleaned.csv, game 602, turn 5
    black: [j10, k9, l10]
    white: [i9, j8, l8, l12]
    to_move: black
    win_in: 6
    solution: [k10 m10, i10 n10, k8 k11, k7 k12, l9 n11, i6 o12, j11 m8, h13 n7, m9 m11, l11 m12, m6 m7]
    difficulty: medium
    tags: [missed]
  - id: 620-7
    source: connect6_cleaned.csv, game 620, turn 7
    black: [j10, j12, k9, l11, m9]
    white: [j9, k10, k11, k12, l9, l10]
    to_move: black
    win_in: 6
    solution: [l8 m7, i11 n6, m8 m10, m6 m11, k8 n8, i8 o8, k5 l6, i3 o9, j6 k7, k6 n10, h4 i5]
    difficulty: medium
  - id: 660-35
    source: connect6_cleaned.csv, game 660, turn 35
    black: [f8, f9, g9, h9, h10, i4, i8, i10, j4, j10, j11, j12, j13, k4, k6, k7, k8, k14, l7, l10, l15, m3, m9, m10, m12, m16, n5, n7, n11, n13, n15, o11, p3]
    white: [e9, f7, g4, g6, g8, g10, h7, h11, i9, i11, j6, j9, j15, k5, k9, k10, k11, k12, k15, l4, l5, l9, l11, l13, m7, m8, m14, n9, n12, n17, o4, o7, o12, p12]
    to_move: black
    win_in: 5
    solution: [n3 o3, l3 q3, n4 n6, n2 n8, l6 p6, m5 m6, c5 o5, e7 q7, k1 l2]
    difficulty: medium
  - id: 685-15
    source: connect6_cleaned.csv, game 685, turn 15
    black: [h11, i10, i15, j10, j12, j13, k10, k13, l11, l15, m14, n13, n16]
    white: [h10, i11, i12, i13, j9, j11, k11, k12, k16, l10, l12, l13, m15, n15]
    to_move: black
    win_in: 5
    solution: [o12 o14, p11 p15, o13 o15, o10 o16, n14 p14, k14 q14, m13 q13, m17 r13, r12 s11]
    difficulty: medium
  - id: 699-16
    source: connect6_cleaned.csv, game 699, turn 16
    black: [i9, j10, j14, k11, k13, l12, m11, m13, n9, n12, o11, o13, p10, p11, p14]
    white: [h8, i11, i15, j12, k9, k15, l14, m12, n10, n11, n13, n14, q9, q15]
    to_move: white
    win_in: 5
    solution: [j15 l15, h15 m15, l13 l17, k14 l16, i14 k16, g12 m18, i13 i18, i16 m14, i10 i12]
    difficulty: medium
  - id: 707-14
    source: connect6_cleaned.csv, game 707, turn 14
    black: [g7, h10, h13, i7, i9, j10, j15, k8, k11, k12, l11, l14, m11]
    white: [h8, i10, j7, j8, j11, j12, j13, j14, k9, k13, k14, l12]
    to_move: white
    win_in: 6
    solution: [i12 l15, h11 m16, i13 i15, h16 i14, h12 k15, f10 l16, k16 n13, k17 l13, e12 m14, g12 o12, i18 j17]
    difficulty: medium
    tags: [missed]
  - id: 755-12
    source: connect6_cleaned.csv, game 755, turn 12
    black: [g10, g11, g12, h9, j10, j12, k11, l10, l12, m9, m13]
    white: [h10, i9, i13, j11, k9, k13, m12, n8, n10, n14]
    to_move: white
    win_in: 6
    solution: [n9 n11, n7 n12, k14 l13, j15 o10, l14 m14, i14 o14, i10 i12, i8 k12, g14 h13, f15 g13, k10 l9]
    difficulty: medium
  - id: 774-21
    source: connect6_cleaned.csv, game 774, turn 21
    black: [e9, h8, h14, i6, i9, i11, j7, j10, j13, k5, k8, k9, k15, l8, l9, l10, m5, m12, n11]
    white: [f10, g7, g9, g11, h5, h10, h12, h13, j8, j14, k6, k10, k11, k14, l6, l11, m7, m9, m10, n12]
    to_move: black
    win_in: 5
    solution: [l5 n5, j5 o5, l7 m6, i10 o4, n7 o8, j3 p9, n6 n8, n9 p8, n3 n4]
    difficulty: medium
    tags: [missed]
  - id: 786-15
    source: connect6_cleaned.csv, game 786, turn 15
    black: [h13, h17, i9, j10, j14, k11, k15, l9, l12, m11, m12, m15, n13]
    white: [h8, i16, j12, j13, j15, k9, k13, k14, l10, l11, l13, l14, m13, n11]
    to_move: black
    win_in: 6
    solution: [l16 m17, i13 n18, k17 n14, j18 o13, l17 n17, i17 o17, n15 p15, l15 n12, m16 o14, p13 q16, j19 k18]
    difficulty: medium
    tags: [missed]
  - id: 798-13
    source: connect6_cleaned.csv, game 798, turn 13
    black: [h10, i7, i10, j7, j9, j10, k7, k8, k10, l7, n12]
    white: [g10, h7, h9, h11, i8, j8, k6, k9, l10, m6, m7, m11]
    to_move: black
    win_in: 6
    solution: [l9 m10, i6 n11, i12 j11, h13 m8, j12 l12, j13 k12, i11 k13, f8 l14, i9 k11, h8 i13, m13 n14]
    difficulty: medium
  - id: 832-36
    source: connect6_cleaned.csv, game 832, turn 36
    black: [e8, e10, e15, f6, f15, g5, g7, g9, g11, g14, g15, g16, h8, h11, h16, i8, i13, i15, i16, i17, j10, j11, j12, k6, k7, k8, k16, l10, l12, l15, m7, m9, m10, m14, o14]
    white: [d4, d9, e9, e14, f8, f10, f14, f16, g10, g13, g17, h4, h10, h14, h15, i7, i9, i10, i11, i12, i14, j8, j9, j13, k9, k11, k14, l7, l8, l11, l16, m8, m12, n13]
    to_move: white
    win_in: 5
    solution: [k13 l13, k10 o13, n11 o10, j15 p9, c9 p11, m11 n9, f9 f12, e11 f11, a9 b9]
    difficulty: medium
    tags: [counter-threat, free-stone, missed]
  - id: 852-31
    source: connect6_cleaned.csv, game 852, turn 31
    black: [f7, f8, g5, g11, h6, h9, h10, h11, h12, i4, i7, i12, j5, j10, j12, j13, j15, k8, k12, l2, l7, m4, m6, m11, m12, n4, n9, o7, p5]
    white: [e7, f5, f11, g6, g8, g9, g10, g12, h8, h13, i6, i9, i10, j7, j8, j14, k6, k9, l3, l4, l5, l6, l11, l12, m5, m13, n5, n11, o9, p7]
    to_move: black
    win_in: 5
    solution: [e9 g7, d10 i5, i13 k14, d8 l15, k13 k15, k10 k16, i11 i16, l13 l14, i14 i15]
    difficulty: medium
    tags: [missed]
  - id: 860-24
    source: connect6_cleaned.csv, game 860, turn 24
    black: [h9, i7, i8, j6, j10, k4, k6, k7, k8, l4, l5, l9, l12, m4, m5, m7, m14, n4, n13, o6, o13, p3, q17]
    white: [h8, i6, i9, j4, j5, j7, j8, j9, k5, k9, k10, l7, m6, m12, m13, m15, n5, n6, n14, o4, o15, p16]
    to_move: white
    win_in: 6
    solution: [n15 p15, l15 q15, p14 p17, p13 p18, n16 q13, l18 r12, o16 q16, l16 r16, n17 q14, l19 r13, n18 n19]
    difficulty: medium
  - id: 881-13
    source: connect6_cleaned.csv, game 881, turn 13
    black: [i7, j10, j13, k12, k14, l9, l11, l13, m9, m10, n12]
    white: [i14, j8, j11, k9, k11, l10, m11, m12, m13, n9, n10, n11]
    to_move: black
    win_in: 6
    solution: [l15 m16, i12 n17, l14 l16, l12 l17, j16 k16, h16 n16, j17 m14, h19 n13, j14 j15, j18 n14, j12]
    difficulty: medium
  - id: 900-9
    source: connect6_cleaned.csv, game 900, turn 9
    black: [i7, j8, j10, k9, l8, l10, m7]
    white: [h6, i10, i11, j12, k11, l12, m11, n6]
    to_move: black
    win_in: 6
    solution: [k8 m8, i8 n8, m5 m6, m4 m9, k7 l6, i9 n4, i12 l7, j7 l9, j5 k6, k5 n9, h3 i4]
    difficulty: medium
    tags: [counter-threat]
  - id: 915-14
    source: connect6_cleaned.csv, game 915, turn 14
    black: [c11, d10, e12, f12, g12, h11, h13, i11, i13, j10, j11, k10, k12]
    white: [d11, d12, e11, f11, g11, g13, h12, i10, i12, j9, j12, k11]
    to_move: white
    win_in: 6
    solution: [f10 g9, c13 h8, e9 f9, c7 h9, c9 f6, b9 f7, d8 e7, a11 g5, c12 e10, e6 g8, a14 b13]
    difficulty: medium
    tags: [missed]
  - id: 928-18
    source: connect6_cleaned.csv, game 928, turn 18
    black: [e10, g8, g9, h11, i7, i13, j6, j7, j8, j10, j13, k8, k10, k11, k13, l9, l13]
    white: [f10, g10, h7, h9, h10, h13, i8, i9, i10, i12, j9, j11, k9, k12, l10, m13]
    to_move: white
    win_in: 4
    solution: [f11 g14, d13 e16, f9 f12, f7 f13, g11 g12, g13 h12, d14 e13]
    difficulty: medium
    tags: [missed]
  - id: 932-27
    source: connect6_cleaned.csv, game 932, turn 27
    black: [f10, f12, g13, h11, h14, i10, i16, j8, j10, j12, j16, k8, k9, k10, k12, k16, l10, l11, l12, l13, l16, m9, m14, o11, p13]
    white: [e11, g11, g15, h10, h12, h16, i8, i9, i11, i13, i15, j9, j11, j14, k11, k15, l9, l14, m10, m11, m12, m13, m16, n11, n12, o12]
    to_move: black
    win_in: 4
    solution: [f11 f13, f8 f14, g12 i14, d15 h13, g14 h15, e12 g16, j17 k18]
    difficulty: medium
    tags: [missed]
  - id: 939-5
    source: connect6_cleaned.csv, game 939, turn 5
    black: [h10, i11, j10]
    white: [g9, g13, h9, h11]
    to_move: black
    win_in: 6
    solution: [i10 k10, g10 l10, i8 i9, i7 i12, h8 k11, f6 l12, j8 k8, f8 l8, a1 k7, g11 k9, l6 m5]
    difficulty: medium
    tags: [missed]
  - id: 962-8
    source: connect6_cleaned.csv, game 962, turn 8
    black: [i8, j9, j10, k10, k11, l10, m9]
    white: [h7, i9, i10, j11, k9, l11]
    to_move: white
    win_in: 6
    solution: [g8 h9, f7 k12, h8 h10, h6 h11, e10 f9, c12 i6, g9 g10, d9 d10, d4 g7, g6 g11, e5 f6]
    difficulty: medium
    tags: [missed]
  - id: 998-6
    source: connect6_cleaned.csv, game 998, turn 6
    black: [i9, j10, k13, l10, m9]
    white: [j8, j12, k7, k9]
    to_move: white
    win_in: 6
    solution: [k8 k10, k6 k11, h8 i8, g8 l8, h7 j9, f5 l11, h5 h6, h3 h9, i7 j7, f7 l7, f4 g5]
    difficulty: medium
  - id: 182-9
    source: connect6_cleaned.csv, game 182, turn 9
    black: [j10, j11, j12, j13, k12, l13, m14]
    white: [i10, i11, j9, j14, k10, k11, l12, n15]
    to_move: black
    win_in: 6
    solution: [k13 m13, i13 n13, m12 m15, m10 m16, j15 k14, h17 n11, k15 l14, k16 n16, j16 n14, n12 o14, h18 i17]
    difficulty: hard
    tags: [counter-threat, missed]
  - id: 251-8
    source: connect6_cleaned.csv, game 251, turn 8
    black: [h13, j10, k11, l12, m8, m13, n14]
    white: [i9, i10, i12, j11, k10, l9]
    to_move: white
    win_in: 7
    solution: [i11 o15, i7 i13, j9 k9, g9 m9, h11 k8, g12 l7, g10 j13, e8 k14, f11 k6, e11 k5, g8 h9, i8 k12, e6 f7]
    difficulty: hard
    tags: [under-threat]
  - id: 278-11
    source: connect6_cleaned.csv, game 278, turn 11
    black: [h7, i5, i6, i8, j6, j9, j10, k7, k9]
    white: [h4, h6, h8, i7, i11, j8, k8, k10, l8, n6]
    to_move: black
    win_in: 6
    solution: [f9 g8, e10 j5, h9 i9, g9 l9, f11 g10, d13 j7, f7 i10, d5 j11, f5 f8, f4 f10, e4 g6]
    difficulty: hard
    tags: [missed]
  - id: 315-15
    source: connect6_cleaned.csv, game 315, turn 15
    black: [d10, e9, f10, g7, h6, h10, i8, j7, j10, k5, k12, l9, l10]
    white: [d8, f7, f8, g9, h8, i5, i7, i10, j6, j12, k6, k9, l7, l11]
    to_move: black
    win_in: 6
    solution: [k8 m10, i6 n11, e10 k10, c10 o10, j11 m8, h13 n7, m7 m9, m5 m11, l6 n8, i3 o9, j8 l8]
    difficulty: hard
  - id: 365-8
    source: connect6_cleaned.csv, game 365, turn 8
    black: [i10, j10, j11, k10, k11, k12, l10]
    white: [h9, h10, j12, k9, l12, m10]
    to_move: white
    win_in: 6
    solution: [i11 k13, g9 l14, m11 n10, j14 o9, m8 m9, m6 m12, k7 l8, i5 o11, i9 j8, j9 l6, f12 g11]
    difficulty: hard
  - id: 394-30
    source: connect6_cleaned.csv, game 394, turn 30
    black: [e9, f8, f13, g8, g10, g11, g12, g13, g16, h6, h12, h13, h14, i7, i9, i12, i13, j10, j15, k7, k13, l5, l7, l9, l11, m8, m14, n10, n12]
    white: [d9, e8, e13, f9, f10, f12, g9, g14, h9, h15, i6, i8, i10, i14, j7, j12, j13, k6, k8, k9, k10, k14, l6, l10, l12, m10, n13, o10]
    to_move: white
    win_in: 5
    solution: [h5 j6, f3 n6, j4 j5, j2 j8, i3 k5, g1 m7, f5 g6, f7 g5, h7 j9]
    difficulty: hard
    tags: [missed]
  - id: 420-27
    source: connect6_cleaned.csv, game 420, turn 27
    black: [d10, f9, f12, g8, g9, g12, h12, i7, i11, j6, j10, j12, k7, k13, l9, l11, l14, m6, m8, m9, m11, m13, n9, n15, o13]
    white: [e10, e11, f11, g11, h8, h10, i9, i12, i13, j7, j8, j9, k6, k9, k10, k11, l7, l8, l10, l12, m7, m10, m15, n12, n13, n14]
    to_move: black
    win_in: 5
    solution: [d12 f14, e12 e15, c11 e13, a9 g15, e9 f8, a13 g7, d9 d11, c9 d13, d7 d8]
    difficulty: hard
    tags: [counter-threat, missed]
  - id: 441-6
    source: connect6_cleaned.csv, game 441, turn 6
    black: [j10, k10, k11, l9, m8]
    white: [j12, k9, l10, l12]
    to_move: white
    win_in: 6
    solution: [m11 n12, j8 o13, k13 n10, j14 o9, l14 m15, h10 n16, m13 o11, j16 p10, k12 m12, i12 m14, o12]
    difficulty: hard
  - id: 491-8
    source: connect6_cleaned.csv, game 491, turn 8
    black: [h11, h12, h13, i11, j10, j11, j13]
    white: [g13, i12, j9, j14, k9, k12]
    to_move: white
    win_in: 6
    solution: [k10 k11, k8 k13, l11 m12, i8 n13, l12 n12, j12 o12, l10 m11, i7 o13, l13 n11, l9 l14, o11 p11]
    difficulty: hard
    tags: [counter-threat, missed]
  - id: 561-12
    source: connect6_cleaned.csv, game 561, turn 12
    black: [g12, h8, h12, i9, i12, j10, j11, k10, k11, k12, l7]
    white: [g7, h11, h13, i10, i11, j7, j9, k8, l9, l12]
    to_move: white
    win_in: 6
    solution: [j12 m10, i6 n11, k13 l14, h10 m15, j14 m11, h16 n10, l13 m13, i13 l10, k14 m14, m9 n14, h14 i14]
    difficulty: hard
    tags: [under-threat, missed]
  - id: 644-20
    source: connect6_cleaned.csv, game 644, turn 20
    black: [e8, g3, g9, g12, h6, h10, i7, i10, i11, i12, i13, j10, k9, k10, l7, l13, m9, n10, o7]
    white: [f8, f9, g10, h4, h12, i5, i6, i9, i14, j6, j9, j11, j12, k7, k11, l8, l10, l11]
    to_move: white
    win_in: 6
    solution: [f6 f7, f5 f10, g5 i3, e7 j2, i4 m11, i1 n11, g4 j4, e4 k4, h5 j7, j5 k8, e2 f3]
    difficulty: hard
  - id: 661-16
    source: connect6_cleaned.csv, game 661, turn 16
    black: [g8, h7, i6, i9, i10, j7, j10, j12, k8, k9, k10, k11, l9, m9, n9]
    white: [f8, h5, h8, h10, i11, j8, j9, k6, k12, l10, l12, m8, m10, o9]
    to_move: white
    win_in: 7
    solution: [m11 n10, k13 p8, g9 o10, e7 p10, o11 o12, o8 o13, m12 m14, m13 n12, l13 n11, j15 p9, h15 l11, j13 p11, l14 l15]
    difficulty: hard
  - id: 747-22
    source: connect6_cleaned.csv, game 747, turn 22
    black: [d14, f11, f13, f15, g9, g12, h11, i10, j10, j14, k7, k12, k14, l9, l10, l15, m7, m12, n10, n11, n13]
    white: [e14, f12, g14, h10, h13, i12, i13, j11, k8, k9, k15, l11, l12, l13, m9, m10, m11, m14, n8, n14]
    to_move: white
    win_in: 6
    solution: [m13 o15, j13 p16, l14 n12, j16 o11, o13 p14, o14 q15, m15 p12, k17 q11, m17 n16, m16 q13, k19 l18]
    difficulty: hard
    tags: [missed]
  - id: 837-12
    source: connect6_cleaned.csv, game 837, turn 12
    black: [i7, j8, j9, j10, k9, k11, k12, l10, m8, m9, n10]
    white: [h6, j11, k10, k13, l8, l9, l11, l12, m11, m12]
    to_move: white
    win_in: 5
    solution: [h13 n13, g14 o14, j13 l13, g13 m13, j12 j14, h16 j15, i11 l14, h10 l15, m15 n16]
    difficulty: hard
    tags: [missed]
  - id: 910-16
    source: connect6_cleaned.csv, game 910, turn 16
    black: [i11, j8, j10, k7, k9, l7, l8, l10, l11, m11, n7, n11, o11, p14, q11]
    white: [h12, i7, j9, k8, k10, k11, l9, m7, m8, m9, n12, o13, p11, p12]
    to_move: white
    win_in: 5
    solution: [o12 q12, m12 r12, m14 n13, k16 q10, l13 m13, j13 p13, j11 k12, i10 i12, n15 o16]
    difficulty: hard
  - id: 928-12
    source: connect6_cleaned.csv, game 928, turn 12
    black: [g8, g9, h11, i7, j7, j8, j10, k10, k11, l9, l13]
    white: [g10, h9, h10, i8, i9, i10, j9, j11, k9, k12]
    to_move: white
    win_in: 5
    solution: [e10 f11, e12 f10, g12 h13, c8 i14, g14 i12, e16 i11, f12 g11, g13 h12, d14 e13]
    difficulty: hard
    tags: [missed]
  - id: 104-19
    source: connect6_cleaned.csv, game 104, turn 19
    black: [g9, h13, i12, j9, j10, j11, k10, k15, l10, l11, l14, m11, n10, n11, n12, o13, o15]
    white: [g14, h10, i11, j12, k9, k11, k12, k13, k14, l9, l12, m10, m12, m13, n9, n14, o11, p14]
    to_move: black
    win_in: 6
    solution: [i8 j7, h7 j6, g10 h9, f11 k6, g7 g8, g5 g11, f9 h11, e8 e9, g12 i10, e6 k8, e14 f13]
    difficulty: hard
    tags: [missed]
  - id: 111-7
    source: connect6_cleaned.csv, game 111, turn 7
    black: [i11, j10, j12, k12, m11]
    white: [i12, k9, k11, k13, l9, l10]
    to_move: black
    win_in: 7
    solution: [j9 j11, j8 j13, l13 m14, i10 n15, m12 m13, m10 m15, k14 n11, i16 o10, j14 l14, h14 n14, k15 n12, o11 o12, i17 j16]
    difficulty: hard
    tags: [missed]
  - id: 135-7
    source: connect6_cleaned.csv, game 135, turn 7
    black: [j10, k9, k10, l10, m10]
    white: [i10, j9, j12, k11, l8, n10]
    to_move: black
    win_in: 7
    solution: [m11 n12, j8 o13, m12 m13, m9 m14, o12 p12, l12 q12, n11 p13, k8 q14, p10 p11, p8 p14, a1 o11, l14 q11, q9 r8]
    difficulty: hard
  - id: 182-14
    source: connect6_cleaned.csv, game 182, turn 14
    black: [h12, h13, i13, i14, j10, j11, j12, j13, k12, k13, l11, l13, m14]
    white: [g13, h15, i10, i11, j9, j14, k10, k11, l12, m10, m13, n15]
    to_move: white
    win_in: 7
    solution: [g12 h11, f13 k8, g10 g11, g9 g15, f11 n14, e11 o15, h9 i8, d13 j7, h7 h10, f5 h6, f12 i9, i7 j8, d14 e13]
    difficulty: hard
    tags: [missed]
  - id: 215-10
    source: connect6_cleaned.csv, game 215, turn 10
    black: [d10, g7, j4, j7, j8, j9, j10, j11, p10]
    white: [d4, f8, g10, h8, i7, j6, m10, p16]
    to_move: white
    win_in: 7
    solution: [g9 j12, e11 k5, h10 i11, e7 k13, h9 h11, h7 h12, f9 i12, d7 j13, f6 f7, f4 f10, i9 i10, i8 i13, d9 e9]
    difficulty: hard
    tags: [under-threat, counter-threat]
  - id: 244-22
    source: connect6_cleaned.csv, game 244, turn 22
    black: [f8, g9, h6, h7, h9, i9, j10, k8, k11, l8, l11, l12, l14, m11, m12, n11, o10, p8, p13, q9, q13]
    white: [f9, g8, h8, i5, i7, i8, i11, j8, k9, l10, m9, m10, m13, n10, n12, o11, p9, p10, p11, p12]
    to_move: white
    win_in: 6
    solution: [i6 o9, i3 n9, m7 n8, l6 q11, m6 o7, m5 p6, l7 n7, j7 p7, o4 o8, o6 q10, k4 l5]
    difficulty: hard
  - id: 259-5
    source: connect6_cleaned.csv, game 259, turn 5
    black: [j10, k9, l10]
    white: [j8, k10, k11, m11]
    to_move: black
    win_in: 7
    solution: [i11 l8, h12 m7, l9 l11, l7 l12, m9 n9, j9 o9, m10 o8, j13 p7, k8 n11, i6 o12, n8 n10, n7 n12, m8 p8]
    difficulty: hard
  - id: 293-10
    source: connect6_cleaned.csv, game 293, turn 10
    black: [i9, i10, i13, j10, j12, k8, k10, k11, m11]
    white: [h8, i8, i11, j8, j11, k9, l10, l12]
    to_move: white
    win_in: 6
    solution: [g8 h6, f8 i7, h7 h9, h5 h11, i6 j5, e10 k4, j6 k6, f6 l6, a1 j7, g10 j4, l5 m4]
    difficulty: hard
    tags: [missed]
  - id: 380-9
    source: connect6_cleaned.csv, game 380, turn 9
    black: [g9, i12, j10, j11, k10, l10, l14]
    white: [h10, h13, i10, i11, j12, k11, k13, l12]
    to_move: black
    win_in: 6
    solution: [l9 m10, m8 n10, j7 k8, i6 n11, j9 k9, h9 j6, i8 l11, g6 m12, k12 n9, j13 m9, o8 p7]
    difficulty: hard
  - id: 437-8
    source: connect6_cleaned.csv, game 437, turn 8
    black: [h10, i10, j10, k11, k12, l11, m10]
    white: [g10, h9, i9, i11, j12, k9]
    to_move: white
    win_in: 7
    solution: [j9 l10, g9 l9, i8 j7, f11 k6, i7 j8, h6 m11, h7 k7, f7 l7, i6 l6, i4 m5, g8 j5, f9 j6, k4 l3]
    difficulty: hard
    tags: [under-threat]
  - id: 457-5
    source: connect6_cleaned.csv, game 457, turn 5
    black: [j9, j10, k9]
    white: [i8, i9, i11, k11]
    to_move: black
    win_in: 7
    solution: [j8 j11, j7 j12, i7 l10, h6 m11, i10 k10, h10 m10, l9 m8, h13 n7, l7 l8, l5 l11, a1 k8, m6 o8, g12 h11]
    difficulty: hard
    tags: [missed]
  - id: 492-7
    source: connect6_cleaned.csv, game 492, turn 7
    black: [g12, h9, i12, j10, k11]
    white: [h10, h11, i10, i11, j11, j12]
    to_move: black
    win_in: 7
    solution: [h8 i9, g7 l12, f9 g9, e9 j9, e11 f10, d12 i7, f11 f12, f7 f13, d10 g13, b8 h14, e12 g10, g11 i8, c14 d13]
    difficulty: hard
  - id: 506-6
    source: connect6_cleaned.csv, game 506, turn 6
    black: [j8, j10, k9, k10, l10]
    white: [i9, j9, k8, l8]
    to_move: white
    win_in: 7
    solution: [i10 l7, h11 m6, i7 i8, i6 i11, j7 k7, h7 m7, k6 l5, g10 m4, k5 l4, k3 l6, g3 j6, i5 m3, g9 h8]
    difficulty: hard
  - id: 548-23
    source: connect6_cleaned.csv, game 548, turn 23
    black: [e9, f9, g10, h10, i10, i11, i12, j5, j10, j12, j13, j14, k8, k11, l5, l6, l11, m9, n7, n10, o10]
    white: [f10, g9, g11, h11, h12, i5, i8, i13, j7, j9, j11, k6, k10, k13, l7, l8, l9, l10, l12, m8, m10, n9]
    to_move: black
    win_in: 7
    solution: [m6 o8, k4 p9, o7 o9, o6 o11, m7 n8, k5 p10, j15 q7, j16 p7, p8 q8, r6 r8, q5 q6, q3 q9, p6 r4]
    difficulty: hard
    tags: [missed]
  - id: 602-6
    source: connect6_cleaned.csv, game 602, turn 6
    black: [j10, k8, k9, k10, l10]
    white: [i9, j8, l8, l12]
    to_move: white
    win_in: 7
    solution: [h10 k7, g11 l6, m9 n10, j6 o11, k13 m11, j14 o9, i11 j12, f8 l14, i10 i12, i7 i13, m10 m12, k12 m13, m7 m8]
    difficulty: hard
  - id: 617-14
    source: connect6_cleaned.csv, game 617, turn 14
    black: [h9, h11, i8, i12, j8, j10, k9, k13, l10, l11, m11, n15, o12]
    white: [g11, h12, i7, i9, i11, j11, k10, k11, k12, l13, m14, n12]
    to_move: white
    win_in: 7
    solution: [i13 j14, f10 k15, k14 l14, i14 n14, i16 j15, h17 m12, j16 j17, j12 j18, k16 l16, g16 m16, l15 l17, i18 l18, l12]
    difficulty: hard
    tags: [missed]
  - id: 654-8
    source: connect6_cleaned.csv, game 654, turn 8
    black: [g11, h6, h9, i12, j10, k7, k13]
    white: [h10, i7, i9, i11, j8, j12]
    to_move: white
    win_in: 6
    solution: [i6 i8, i5 i10, g8 h8, f8 k8, h7 j5, e10 k4, j6 k5, f10 l4, g6 j9, j4 k10, e4 f5]
    difficulty: hard
  - id: 659-16
    source: connect6_cleaned.csv, game 659, turn 16
    black: [h11, i10, i11, j8, j9, j10, j11, j14, k10, k12, k15, l9, l15, n10, n13]
    white: [f11, h10, i9, i12, j7, j12, k8, k9, k13, l11, l13, l14, m10, m14]
    to_move: white
    win_in: 7
    solution: [m13 m15, m12 n16, h13 m17, i13 m18, e10 g12, d9 i14, f12 g11, d14 e12, f10 f13, f8 f14, g9 g10, g8 g13, c10 d10]
    difficulty: hard
    tags: [missed]
  - id: 672-13
    source: connect6_cleaned.csv, game 672, turn 13
    black: [e6, f8, g4, g10, h9, j6, j10, k7, k12, l9, m11]
    white: [f6, f10, g9, g11, h8, h10, i5, j7, j11, k9, l12, m10]
    to_move: black
    win_in: 7
    solution: [d7 f5, c8 h3, e8 f9, b5 h11, e5 e7, e4 e9, c7 f7, a7 g7, c5 d5, g5 g8, d4 d6, d3 d8, a3 b4]
    difficulty: hard
    tags: [missed]
  - id: 717-7
    source: connect6_cleaned.csv, game 717, turn 7
    black: [i9, j10, k9, l8, m7]
    white: [i10, i11, j8, j9, j11, n6]
    to_move: black
    win_in: 7
    solution: [k11 l12, h8 m13, k10 k12, k8 k13, j12 m12, i12 n12, l10 m9, i13 n8, i14 m10, m8 n10, l9 l11, j13 l13, l7]
    difficulty: hard
    tags: [counter-threat]
  - id: 744-20
    source: connect6_cleaned.csv, game 744, turn 20
    black: [b10, b12, c5, c9, d8, e11, e13, f9, f14, g7, g10, g12, g15, h9, i11, i13, j8, j10, j12]
    white: [c8, c10, c11, d6, d10, e7, e9, e10, f8, f10, f11, f12, f13, g11, h10, h12, i9, j11]
    to_move: white
    win_in: 6
    solution: [b7 e6, a6 e8, d7 f5, b9 g4, f6 g6, b6 h6, d3 e4, b1 h7, d2 f7, d5 f4, a7 c7]
    difficulty: hard
    tags: [missed]
  - id: 746-14
    source: connect6_cleaned.csv, game 746, turn 14
    black: [g7, h8, h10, i9, i11, i12, i13, j8, j10, k7, k10, l8, m9]
    white: [g10, g11, h11, i10, j6, j11, j12, k8, k9, k11, l6, l10]
    to_move: white
    win_in: 7
    solution: [e5 j9, g12 m6, g8 h9, f7 k12, i8 j7, f11 k6, h5 i6, f3 l9, h7 j5, e10 k4, f5 g5, g6 i5, c5 d5]
    difficulty: hard
    tags: [under-threat, missed]
  - id: 804-18
    source: connect6_cleaned.csv, game 804, turn 18
    black: [e11, f10, g9, g11, h8, h9, h11, i5, i11, i12, j8, j10, j12, k9, m11, n7, n10]
    white: [d12, f9, f11, g10, h10, h12, i13, j6, j11, k7, k10, k11, l8, l9, m8, m9]
    to_move: white
    win_in: 6
    solution: [l7 l10, l6 l12, n9 o10, k6 p11, o7 o9, n8 p9, l11 o8, o5 o11, m5 m10, k12 m7, p7 q6]
    difficulty: hard
    tags: [free-stone]
  - id: 835-11
    source: connect6_cleaned.csv, game 835, turn 11
    black: [i7, i9, i12, j10, j11, k8, k10, l9, n12]
    white: [h8, h11, h13, i10, j8, j9, k9, l10, m8, m11]
    to_move: black
    win_in: 7
    solution: [i6 j7, h5 m10, g7 h7, f7 k7, f9 g8, e10 j5, g6 g9, g4 g10, f6 h6, d6 j6, e9 f8, d10 i5, d9 h9]
    difficulty: hard
    tags: [missed]
  - id: 865-6
    source: connect6_cleaned.csv, game 865, turn 6
    black: [j9, j10, k8, k9, l10]
    white: [i9, j8, k10, l7]
    to_move: white
    win_in: 7
    solution: [k7 l6, h10 m5, m7 n7, j7 o7, l9 m8, j11 o6, n8 o9, j4 p10, n6 n9, n4 n10, i6 k6, j6 o10, i4 j5]
    difficulty: hard
  - id: 895-9
    source: connect6_cleaned.csv, game 895, turn 9
    black: [h7, h12, i9, i11, j9, j10, k9]
    white: [g13, h9, h10, h11, i8, i10, j11, l8]
    to_move: black
    win_in: 7
    solution: [g7 h8, f6 k11, f7 i7, e7 j7, h6 j8, g5 l10, f10 g9, d12 j6, e9 f8, c11 i5, g6 g11, d8 g10, i13 j14]
    difficulty: hard
  - id: 909-16
    source: connect6_cleaned.csv, game 909, turn 16
    black: [d14, i16, j10, k8, l7, l11, m8, m9, n7, n11, o8, o9, o10, o11, o12]
    white: [k11, l8, l9, l10, m6, m7, m10, n8, n9, n10, o7, o13, p9, p11]
    to_move: white
    win_in: 7
    solution: [p8 p10, p6 p12, m5 n6, l4 q9, m4 o5, m2 p4, l5 n5, j5 p5, o6 p7, k2 q8, j7 k6, l6 n3, h9 i8]
    difficulty: hard
    tags: [missed]
  - id: 936-7
    source: connect6_cleaned.csv, game 936, turn 7
    black: [g12, i11, j10, k11, l7]
    white: [h8, h11, i8, i10, j9, k8]
    to_move: black
    win_in: 7
    solution: [k9 l8, h12 n6, l9 l10, l6 l11, m9 n8, j12 o7, k7 n10, i5 o11, n7 n9, n11 o9, i7 j8, j7 m11, g5 h6]
    difficulty: hard
    tags: [missed]
  - id: 947-8
    source: connect6_cleaned.csv, game 947, turn 8
    black: [h7, i12, j10, k8, k11, l9, m12]
    white: [i8, i10, j9, j11, k10, l11]
    to_move: white
    win_in: 7
    solution: [g8 h9, f7 k12, g10 j7, f11 k6, g7 g9, g6 g11, e9 f9, c9 i9, d10 f8, b12 h6, e7 h10, d6 j12, e10 f10]
    difficulty: hard
    tags: [missed]
  - id: 987-22
    source: connect6_cleaned.csv, game 987, turn 22
    black: [c12, e8, f10, f12, g9, g12, h8, h13, i6, i8, i13, j10, j11, j13, k8, k9, k13, l11, l12, n8, n9]
    white: [d11, e10, f9, f13, g8, g10, h9, h10, h11, h12, i9, i10, i12, j9, j12, k11, k12, l10, l13, m9]
    to_move: white
    win_in: 7
    solution: [e12 g14, c10 h15, e11 f11, c14 g11, e13 e14, e9 e15, c11 f7, a11 d5, d12 f14, a9 g15, d13 d14, d9 d15, h14 i14]
    difficulty: hard
  - id: 131-31
    source: connect6_cleaned.csv, game 131, turn 31
    black: [d11, e13, f6, f7, f10, f12, f14, g6, g9, g10, g11, g12, g15, h6, h8, h13, i6, i9, i14, j6, j10, j14, k12, k13, k17, l10, l11, l13, l15]
    white: [d12, e5, e6, e10, e11, e14, f9, g8, g14, h7, h9, h10, h11, h14, i10, i11, i12, i13, i15, i17, j11, j12, j13, j15, j16, k5, k6, k11, k14, l12]
    to_move: black
    win_in: 6
    solution: [e8 h5, d9 i4, f3 g4, e2 j7, f4 f13, f5 f11, c13 f16, d13 f15, d14 e15, c15 g17, a11 b12]
    difficulty: hard
    tags: [missed]
  - id: 309-17
    source: connect6_cleaned.csv, game 309, turn 17
    black: [e7, f9, g11, h7, h9, h11, i7, i12, j8, j10, j12, k10, l8, l9, m11]
    white: [f7, f8, f10, g9, g10, h10, i8, i9, i11, j9, j11, k8, k9, k11, l11, m10]
    to_move: black
    win_in: 7
    solution: [k12 l12, h12 m12, n10 o9, k13 p8, k7 m9, j6 o11, l7 n9, j7 p9, n7 n8, n5 n11, m7 p10, l6 o7, q11 r12]
    difficulty: hard
    tags: [missed]
  - id: 439-14
    source: connect6_cleaned.csv, game 439, turn 14
    black: [i11, i12, i13, i14, j7, j8, j9, j10, k10, l11, l12, m11, n8]
    white: [h7, h15, i9, i15, j12, k7, k9, k11, k13, l10, m9, n13]
    to_move: white
    win_in: 8
    solution: [j6 l8, i5 o11, j15 k15, g15 l15, k14 k16, k12 k18, h17 i16, g18 l13, j16 l16, g16 m16, h14 h16, h12 h18, j13 j14, g17 j17, j11]
    difficulty: hard
    tags: [under-threat, counter-threat]
  - id: 550-10
    source: connect6_cleaned.csv, game 550, turn 10
    black: [i11, j8, j10, k9, k11, l10, l11, m11, n11]
    white: [i7, j9, j11, k10, l8, l12, m9, n12]
    to_move: white
    win_in: 8
    solution: [n10 o11, k7 p12, i12 l9, h13 m8, p10 q9, m13 r8, k12 o9, j12 p9, o8 o10, o6 o12, n8 q11, l6 r12, q8 q10, q7 r10, q12 q13]
    difficulty: hard
    tags: [under-threat]
  - id: 616-10
    source: connect6_cleaned.csv, game 616, turn 10
    black: [h10, i7, i8, i9, i10, i12, j10, j12, k8]
    white: [g10, h9, h11, i6, i11, j8, k10, k11]
    to_move: white
    win_in: 7
    solution: [f11 g11, d11 j11, g12 g13, g9 g14, h13 i14, e10 j15, i13 j13, e13 k13, f10 h12, d8 j14, g16 h15, h16 k12, e18 f17]
    difficulty: hard
    tags: [counter-threat, missed]
  - id: 824-13
    source: connect6_cleaned.csv, game 824, turn 13
    black: [g9, g11, g12, h11, i10, j8, j9, j10, k9, l10, m11]
    white: [f13, g13, h6, h10, h12, i9, i11, j11, k8, k11, l11, n12]
    to_move: black
    win_in: 6
    solution: [g10 j7, g7 j6, h9 i8, f11 k6, e8 f9, c6 i12, e6 g8, d5 f8, e7 e9, e4 e10, c9 d9]
    difficulty: hard
    tags: [missed]
  - id: 910-21
    source: connect6_cleaned.csv, game 910, turn 21
    black: [i11, j8, j10, k7, k9, k13, l7, l8, l10, l11, l12, m11, m14, n7, n11, o11, p14, q11, r12]
    white: [h12, i7, j9, j14, k8, k10, k11, l9, l13, m7, m8, m9, m13, n10, n12, o12, o13, p11, p12, q12]
    to_move: black
    win_in: 7
    solution: [h10 j12, g9 l14, l5 l6, i9 l4, k4 m6, j3 o8, j6 k6, h6 n6, i5 k5, g3 k2, g2 j5, h5 m5, h3 i4]
    difficulty: hard
    tags: [missed]
  - id: 108-7
    source: connect6_cleaned.csv, game 108, turn 7
    black: [h11, i12, j10, k10, l11]
    white: [i10, i11, j9, j13, k11, l13]
    to_move: black
    win_in: 8
    solution: [h13 j11, g14 l9, h10 h12, h9 h14, f12 g12, e12 j12, g11 i9, e13 j8, f11 i14, d9 j15, f9 f10, f7 f13, c11 e9, d11 i13, c7 d8]
    difficulty: hard
  - id: 272-5
    source: connect6_cleaned.csv, game 272, turn 5
    black: [g9, h10, j10]
    white: [f8, f9, h8, i7]
    to_move: black
    win_in: 8
    solution: [g10 i10, f10 k10, g8 g11, g7 g12, f7 h9, e6 j11, f12 i9, e13 j8, f11 i8, d13 j7, d11 i11, e11 i12, h12 k9, g13 l9, l8 m7]
    difficulty: hard
  - id: 340-20
    source: connect6_cleaned.csv, game 340, turn 20
    black: [f9, g7, h10, i8, i10, j8, j9, j10, j12, k8, k10, l7, l11, m8, n9, n10, n12, o10, p6]
    white: [f8, g10, h7, h11, i9, j7, j11, k6, k9, k11, l8, l10, m6, m9, m10, m12, n8, q12]
    to_move: white
    win_in: 7
    solution: [j6 l6, i6 n6, k5 m7, j4 o9, l4 m3, i7 n2, l5 m4, m5 n3, j3 k4, h1 n7, k7 n4, i5 k3, o4 p4]
    difficulty: hard
    tags: [counter-threat]
  - id: 465-5
    source: connect6_cleaned.csv, game 465, turn 5
    black: [j10, k10, k11]
    white: [i9, j11, k9, k12]
    to_move: black
    win_in: 8
    solution: [l10 m10, i10 n10, m9 n8, i13 o7, m7 m8, m6 m11, l8 o8, k8 p8, l6 o9, j4 p10, l7 l9, l5 l11, k6 n9, o10 p9, i4 j5]
    difficulty: hard
    tags: [missed]
  - id: 534-9
    source: connect6_cleaned.csv, game 534, turn 9
    black: [h10, h12, i11, j10, j11, j12, k9]
    white: [g13, i10, i12, j9, j13, k11, k13, l8]
    to_move: black
    win_in: 8
    solution: [h11 h13, h8 h14, f8 g11, f11 g9, e9 f10, d8 i13, c11 d10, b12 g7, e13 f12, c15 i9, e10 e12, c10 e11, d12 f14, g12 g15, a9 b10]
    difficulty: hard
    tags: [missed]
  - id: 601-7
    source: connect6_cleaned.csv, game 601, turn 7
    black: [h12, i11, i13, j10, j14]
    white: [g10, g11, g13, h10, j12, j13]
    to_move: black
    win_in: 7
    solution: [i12 i14, i10 i15, g14 h14, f14 k14, h13 j11, f15 k10, h15 k15, h16 l16, e12 f13, c10 i16, f11 g12, e10 k16, d12 f12]
    difficulty: hard
  - id: 656-10
    source: connect6_cleaned.csv, game 656, turn 10
    black: [g9, h12, i9, i10, j8, j10, j14, k11, l14]
    white: [h8, h10, i12, j11, j12, k9, k13, l12]
    to_move: white
    win_in: 8
    solution: [g14 h13, f15 k10, i13 j13, g13 l13, g10 h11, f9 k14, h9 k12, h6 m12, e12 f11, c14 i8, i11 i14, e11 i15, f17 g12, h15 j15, d9 e10]
    difficulty: hard
  - id: 773-22
    source: connect6_cleaned.csv, game 773, turn 22
    black: [f12, h5, h8, i2, i6, i11, i13, j4, j7, j8, j9, j10, k6, k9, l4, l7, l8, m5, m8, n9, o8]
    white: [g11, h10, h12, i7, i8, i9, j5, j6, j12, k4, k5, k7, l5, l9, m6, m7, n5, n7, n8, o10]
    to_move: white
    win_in: 7
    solution: [o9 p10, l6 q11, m10 n10, l10 q10, m11 p8, l12 q7, p7 p9, p5 p11, o6 q8, l3 r9, k8 n11, m12 o12, r7 s6]
    difficulty: hard
  - id: 831-17
    source: connect6_cleaned.csv, game 831, turn 17
    black: [f13, g11, h9, h12, i12, j10, j16, k8, k9, k15, l10, l14, m11, m13, n12]
    white: [g12, h11, i7, i10, i11, i17, j9, j11, j12, j13, k10, k12, k13, l11, o11, o13]
    to_move: black
    win_in: 7
    solution: [e9 f10, d8 i13, f11 f12, f8 f14, h10 i9, e13 j8, g9 h8, d9 k11, g7 g10, e5 g6, e12 h7, h5 i8, c14 d13]
    difficulty: hard
    tags: [counter-threat, missed]
  - id: 968-12
    source: connect6_cleaned.csv, game 968, turn 12
    black: [i8, j7, j9, j10, j11, k10, k12, l10, n8, n9, o12]
    white: [i10, j8, j12, k8, k9, l9, l11, m8, m10, n11]
    to_move: white
    win_in: 8
    solution: [m9 m11, m7 m12, o11 p11, k11 q11, n10 p12, k7 q13, k13 l12, j14 o9, p10 p13, p8 p14, i11 l14, g9 m15, l13 m13, n12 n13, l15 l16]
    difficulty: hard
    tags: [counter-threat]
  - id: 988-23
    source: connect6_cleaned.csv, game 988, turn 23
    black: [g10, h16, i10, i15, j10, j11, j13, j14, k8, k12, k13, l10, l11, l13, m9, m13, n8, n12, o7, p10, p11]
    white: [g17, h9, h10, h11, i13, j9, j12, k11, k14, l8, l14, m10, m11, m14, n9, n10, n11, n13, o9, o10, p6, p9]
    to_move: black
    win_in: 7
    solution: [h15 q9, g16 o11, f15 g15, e15 j15, f14 i17, e13 j18, f12 f13, f10 f16, g13 h14, d10 j16, e14 g14, d14 g12, i14]
    difficulty: hard
  - id: 998-12
    source: connect6_cleaned.csv, game 998, turn 12
    black: [g8, g10, i9, j10, k5, k10, k13, l10, m4, m8, m9]
    white: [h8, h9, i8, j7, j8, j12, k6, k7, k8, k9]
    to_move: white
    win_in: 8
    solution: [h7 h10, h6 h11, l9 m10, i6 n11, l7 n7, i7 o7, m6 n5, j9 o4, n6 n8, n3 n9, l5 l6, l4 o6, k4 m5, o3 o8, i2 j3]
    difficulty: hard
    tags: [under-threat]
  - id: 353-10
    source: connect6_cleaned.csv, game 353, turn 10
    black: [g9, g11, i11, j10, j11, j12, j13, k11, l11]
    white: [f10, g8, h10, h11, h12, i9, j8, j14]
    to_move: white
    win_in: 8
    solution: [h9 m11, h8 h13, k9 l10, i7 n12, j9 k7, l6 m9, i10 k8, g12 l7, f7 k5, d5 k6, f8 f9, f5 f11, d11 e10, g10 h7, b13 c12]
    difficulty: expert
    tags: [under-threat]
  - id: 438-5
    source: connect6_cleaned.csv, game 438, turn 5
    black: [i9, j10, k11]
    white: [j9, k9, l9, m9]
    to_move: black
    win_in: 8
    solution: [l12 o9, h8 n14, m11 n10, k13 p8, l11 n11, j11 o11, n8 n9, n7 n12, m10 o8, j13 p7, m7 p10, k5 q11, l10 l13, k10 o10, l14 l15]
    difficulty: expert
    tags: [under-threat, missed]
  - id: 675-10
    source: connect6_cleaned.csv, game 675, turn 10
    black: [f8, i12, i13, j10, k10, k14, l11, l14, m11]
    white: [h10, i11, j12, j13, j14, k11, k13, l13]
    to_move: white
    win_in: 7
    solution: [h11 j11, g11 j15, h8 h9, h7 h12, i10 k12, g8 m14, g12 j9, e14 k8, g9 i9, e9 k9, f10 i7, e11 k5, i6 i8]
    difficulty: expert
    tags: [counter-threat, missed]
  - id: 748-16
    source: connect6_cleaned.csv, game 748, turn 16
    black: [i11, j10, k5, k7, k12, l7, l9, l10, m4, m9, m11, n10, n11, o8, q11]
    white: [i9, i10, j12, k9, l6, l11, m5, m6, m7, m8, m12, n8, o9, o10]
    to_move: white
    win_in: 8
    solution: [n13 o14, k10 p15, k6 n6, j6 o6, l8 o12, o5 o11, m14 p11, l15 q10, p12 q12, n9 n12, n14 p14, k14 q14, n15 p13, m16 p10, r11 s10]
    difficulty: expert
    tags: [counter-threat]
  - id: 843-10
    source: connect6_cleaned.csv, game 843, turn 10
    black: [h7, h11, i8, i9, i10, j10, k10, k12, l10]
    white: [h8, h9, h10, j12, k8, k9, l11, m10]
    to_move: white
    win_in: 8
    solution: [g9 i11, f8 k13, l9 n11, i6 o12, f10 i7, e11 j6, k11 m11, j11 o11, m8 m9, m6 m12, n9 o8, o9 p7, n8 n10, l8 n12, n6 n7]
    difficulty: expert
    tags: [counter-threat]
  - id: 890-14
    source: connect6_cleaned.csv, game 890, turn 14
    black: [g8, g9, h10, h11, i11, j10, k7, k8, k10, k11, l9, l10, m10]
    white: [h9, i9, i10, j8, j9, j11, j12, k9, l8, m8, m9, n10]
    to_move: white
    win_in: 8
    solution: [k12 o11, l13 p12, i12 l12, h12 n12, m11 o9, k13 p8, o10 o12, o8 o13, n9 p11, k6 q12, n11 q11, l11 r11, n8 p10, m7 n7, r12 s13]
    difficulty: expert
    tags: [missed]
  - id: 416-22
    source: connect6_cleaned.csv, game 416, turn 22
    black: [f13, g13, g15, h12, h13, i12, j9, j10, j11, j12, j14, k12, l12, l13, l15, m13, m14, n13, o10, o15, p13]
    white: [e13, g12, g14, h15, i10, i11, i13, i15, j8, j13, k10, k11, l14, m12, n12, n15, o11, o12, o13, o14]
    to_move: white
    win_in: 8
    solution: [k7 k9, k8 l10, h10 i9, g11 l6, i7 p12, i6 q12, h6 l8, f4 n10, h7 j7, f7 l7, h4 h8, h3 h9, g9 j6, f10 i5, k5 l4]
    difficulty: expert
    tags: [missed]
  - id: 796-17
    source: connect6_cleaned.csv, game 796, turn 17
    black: [e8, e11, e13, f9, g7, g9, g10, h6, h11, i10, j6, j8, j10, k10, l9]
    white: [d7, f8, f12, g8, g11, h7, h8, h9, h10, i9, i12, j7, j9, j11, k9, l10]
    to_move: black
    win_in: 8
    solution: [d9 e9, b9 e10, f7 g6, c10 i4, f13 i6, f6 k6, g13 h13, d13 i13, e14 e15, d15 e12, f14 h12, c17 i11, g14 h14, h16 i14, c14 d14]
    difficulty: expert
    tags: [free-stone, missed]
