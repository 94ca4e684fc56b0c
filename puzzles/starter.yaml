# Mined by `sixfold mine`, easiest first. Credit and licence: README.md in this folder.
game: connect6
attack: vcf
puzzles:
  - id: 67-20
    source: connect6_cleaned.csv, game 67, turn 20
    black: [g8, h10, i5, j4, j9, j10, j12, k6, k8, k9, l7, l9, l11, l13, m5, m7, n10, n11, o7]
    white: [h9, i9, i10, j5, j6, j7, j8, j11, k7, k10, k11, k12, l6, l8, l10, m6, m9, n8]
    to_move: white
    win_in: 3
    solution: [i8 i11, i6 i12, f11 k13, h11 k14, e12 g10]
    difficulty: easy
  - id: 8-15
    source: connect6_cleaned.csv, game 8, turn 15
    black: [d7, d11, e8, e10, f9, g8, g9, g10, g11, i10, j10, k10, m11]
    white: [c6, c12, e7, f10, g7, g12, h7, h11, i9, j9, j11, k11, l8, l10]
    to_move: black
    win_in: 4
    solution: [d8 f8, b8 h8, d9 h9, c9 d10, c10 f7, d5 g6, a12 b11]
    difficulty: easy
  - id: 80-21
    source: connect6_cleaned.csv, game 80, turn 21
    black: [g7, g9, h8, h11, i9, j10, j16, k10, k12, l10, l14, m10, m11, m13, n12, o10, o11, o12, o13]
    white: [f6, f10, g8, h10, i11, j11, j12, j13, j14, k9, k11, k13, k15, l11, m12, n10, o9, o14, p10, p14]
    to_move: black
    win_in: 4
    solution: [n11 p13, k8 q14, n13 n14, n15 q13, m14 p11, l15 q11, q10 r9]
    difficulty: easy
  - id: 77-9
    source: connect6_cleaned.csv, game 77, turn 9
    black: [i12, j10, j11, k8, k10, l9, l11]
    white: [h13, i10, j9, j13, k12, l8, m8, m12]
    to_move: black
    win_in: 4
    solution: [m10 n11, i6 o12, l10 l12, l13 n10, i9 k11, m11 m13, g7 h8]
    difficulty: medium
  - id: 18-7
    source: connect6_cleaned.csv, game 18, turn 7
    black: [j9, j10, k7, k8, k9]
    white: [i9, j8, k6, k11, l8, l10]
    to_move: black
    win_in: 5
    solution: [l7 m6, i10 n5, m7 n7, i7 o7, m8 m9, m4 m10, k10 l9, i12 o6, n9 o9]
    difficulty: medium
  - id: 67-12
    source: connect6_cleaned.csv, game 67, turn 12
    black: [i5, j9, j10, j12, k8, k9, l9, l11, n10, n11, o7]
    white: [j6, j8, j11, k7, k10, k11, l8, l10, m9, n8]
    to_move: white
    win_in: 5
    solution: [i9 l6, h10 m5, k5 m7, i3 o9, i7 l4, g9 m3, j7 l7, h7 l5, n7]
    difficulty: medium
    tags: [missed]
  - id: 9-13
    source: connect6_cleaned.csv, game 9, turn 13
    black: [g12, h9, h12, i8, i11, j10, j12, j13, k8, l12, m9]
    white: [g13, h11, i9, i10, i12, j7, j8, j9, j14, k9, k13, m10]
    to_move: black
    win_in: 6
    solution: [k11 l10, i13 n8, l11 l13, l9 l14, n11 n14, j11 m13, n12 n13, n9 n15, k14 m12, j15 o12, o10 p9]
    difficulty: medium
  - id: 37-11
    source: connect6_cleaned.csv, game 37, turn 11
    black: [h11, i10, j9, j10, k8, k11, l8, l10, m9]
    white: [g12, h8, j6, j12, k9, l9, m6, m10, m11, n8]
    to_move: black
    win_in: 6
    solution: [g10 h10, f10 k10, f9 i12, e8 j13, i9 i11, i7 i13, d6 g9, e7 e9, f12 g11, j8 j11, d14 e13]
    difficulty: medium
    tags: [counter-threat, missed]
  - id: 79-6
    source: connect6_cleaned.csv, game 79, turn 6
    black: [f12, h10, i11, i13, j10]
    white: [h12, i12, j12, k11]
    to_move: white
    win_in: 6
    solution: [k12 l12, g12 m12, k10 k13, k9 k14, j11 l9, g14 m8, j14 m11, h16 n10, l10 l11, l13 n11, l7 l8]
    difficulty: medium
  - id: 59-15
    source: connect6_cleaned.csv, game 59, turn 15
    black: [d17, f11, f14, h10, h15, i11, i12, i13, j10, j16, k13, k14, k16]
    white: [e16, f15, g12, g14, h13, h14, i10, i14, j12, j13, j14, j15, k11, k17]
    to_move: black
    win_in: 5
    solution: [h16 i16, g16 l16, e13 g15, c11 i17, f12 g11, c15 i9, f10 h12, f9 g13, d8 e9]
    difficulty: medium
    tags: [missed]
  - id: 78-9
    source: connect6_cleaned.csv, game 78, turn 9
    black: [h6, h7, h8, h9, i8, j10, k7]
    white: [h5, h10, i7, i11, j8, k9, k10, k11]
    to_move: black
    win_in: 6
    solution: [j7 k6, g10 l5, i6 j6, g6 l6, j5 k4, f9 l3, j4 k3, j2 k5, f2 i5, h4 l2, f8 g7]
    difficulty: medium
  - id: 15-14
    source: connect6_cleaned.csv, game 15, turn 14
    black: [f11, h14, i10, i13, j10, j11, j16, k8, k13, k16, l11, l12, m9]
    white: [g12, h13, i11, i14, j12, j13, j14, j15, k10, k11, k12, l10]
    to_move: white
    win_in: 6
    solution: [h15 i12, f12 g16, k14 l15, h11 m16, f15 i15, e15 k15, h17 i16, f19 l13, f13 g14, e12 e16, j17 k18]
    difficulty: hard
    tags: [missed]
