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
  - id: 1213-15
    source: connect6_cleaned.csv, game 1213, turn 15
    black: [f7, f8, g8, g11, h7, h8, h9, h11, i9, i10, i11, j8, j10]
    white: [e6, f11, g7, h6, h10, h12, i6, i7, i8, i13, j9, j11, k7, k11]
    to_move: black
    win_in: 4
    solution: [e8 f9, d8 i4, g10 i3, c6 i12, c10 d9, g6 g9, a12 b11]
    difficulty: medium
    tags: [counter-threat, single-threat, missed]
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
  - id: 1442-21
    source: connect6_cleaned.csv, game 1442, turn 21
    black: [f8, f9, g7, g10, g11, h5, h6, h7, h8, i4, i5, i10, j5, j10, j12, k6, l7, l9, l11]
    white: [e9, f10, g5, g9, h3, h4, h10, h11, i6, i8, i9, i11, i12, j4, j7, j9, k10, l8, l12, m8]
    to_move: black
    win_in: 4
    solution: [e8 f7, g6 n8, d7 j8, b5 e7, g8 h9, d8 j11, d5 e6]
    difficulty: medium
    tags: [counter-threat, single-threat]
  - id: 1089-12
    source: connect6_cleaned.csv, game 1089, turn 12
    black: [g11, h9, h11, i10, i11, i12, j10, j11, k10, l10, l11]
    white: [e11, h10, h12, i9, j9, j12, k11, k12, l9, m10]
    to_move: white
    win_in: 4
    solution: [m12 o12, i13 n12, i14 n11, j7 p13, m9 m11, m13 n9, m7 m8]
    difficulty: medium
    tags: [counter-threat, single-threat]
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
  - id: 1224-9
    source: connect6_cleaned.csv, game 1224, turn 9
    black: [g11, h8, h11, h12, i9, i11, j10]
    white: [f10, g9, g13, j8, j11, j12, k9, k11]
    to_move: black
    win_in: 3
    solution: [h9 i8, h7 h13, f11 g10, e12 k6, d11 e11]
    difficulty: medium
    tags: [single-threat]
  - id: 1386-14
    source: connect6_cleaned.csv, game 1386, turn 14
    black: [i11, j4, j8, j10, j12, k6, k7, k8, k9, l8, m8, p6, p10]
    white: [h10, h12, i8, i13, j9, k5, k11, l6, l10, m7, m9, n8]
    to_move: white
    win_in: 4
    solution: [h7 k10, f5 l11, h11 k13, h8 h13, j14 k15, g11 k14, l16 m17]
    difficulty: medium
    tags: [single-threat]
