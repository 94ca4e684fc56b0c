# Mined by `sixfold mine`, easiest first. Credit and licence: README.md in this folder.
game: connect6
attack: any
difficulty: medium
puzzles:
  - id: 7902-22
    source: connect6_cleaned.csv, game 7902, turn 22
    black: [h6, h9, h10, i7, i10, j7, j8, j9, j10, j11, k7, k8, k9, k10, k12, l6, l7, l9, l11, m8, m9]
    white: [g5, g10, h7, h11, i6, i8, i9, i12, j6, j12, k6, k11, l8, l10, m5, m6, m10, m12, n7, n9]
    to_move: white
    win_in: 3
    solution: [g8 l13, f9 k14, k4 l5, j5 o8, i2 j3]
    tags: [under-threat, quiet-key]
  - id: 223-18
    source: connect6_cleaned.csv, game 223, turn 18
    black: [g8, g9, h7, h8, i7, i8, i9, i10, j8, j9, j10, k7, k8, k10, k11, l6, l7]
    white: [f8, f10, g6, g7, h9, h10, h11, i6, i11, j6, j12, k9, l8, l12, m6, m12]
    to_move: white
    win_in: 4
    solution: [m5 m7, h6 m10, h12 l10, h13 i12, k12 m4, m8 n12, m2 m3]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 1614-28
    source: connect6_cleaned.csv, game 1614, turn 28
    black: [d10, e10, e11, e12, e13, f9, f11, f12, g10, g11, g13, h9, h10, h11, h12, i8, i11, i12, i13, j10, j12, j14, k7, k13, l12, m11, m14]
    white: [c9, d11, d14, e8, e9, e14, f10, f14, g9, g12, h8, h13, i10, i15, j8, j11, j13, k9, k10, k11, k12, k15, l10, l13, l14, n10]
    to_move: white
    win_in: 4
    solution: [d13 j7, m10 m13, c14 m12, a14 g14, d12 i7, d15 j6, g5 h6]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 1872-16
    source: connect6_cleaned.csv, game 1872, turn 16
    black: [e11, e13, e14, g10, g15, h12, i11, j10, j12, j14, j15, k7, k8, k9, k10]
    white: [e12, f12, f14, g11, g12, g13, g14, h10, h14, i9, i14, k6, k11, l8]
    to_move: white
    win_in: 4
    solution: [f13 j13, f15 h15, b12 i15, c12 j16, f11 h13, f9 i13, d9 e10]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 3766-15
    source: connect6_cleaned.csv, game 3766, turn 15
    black: [g15, h10, h13, i12, j10, j14, j16, k11, k16, l11, l13, m12, m15]
    white: [h14, h15, i11, i13, i14, j12, j13, k12, k13, k14, k15, l12, l14, l15]
    to_move: black
    win_in: 4
    solution: [g16 k10, g14 m16, i10 n17, f10 l10, f16 j9, h16 n13, h7 i8]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 4887-42
    source: connect6_cleaned.csv, game 4887, turn 42
    black: [d10, f6, f7, h7, i5, i7, i13, j7, j8, j10, j11, k2, k3, k4, k6, k9, k11, k12, k13, k14, l4, l6, l7, l10, l11, m2, m4, m5, m6, m8, m9, m10, n3, n5, n9, o4, o5, o6, o7, p5, q6]
    white: [e9, f8, g6, g7, h5, h6, i4, i6, i9, i10, i11, j1, j3, j6, j12, j13, k5, k7, k8, k10, k15, l5, l8, l9, l12, m1, m7, m11, n4, n6, n7, n8, o3, o9, o10, p3, p6, p7, p9, q5]
    to_move: white
    win_in: 4
    solution: [l1 r7, j2 n2, k1 l2, h1 n1, p8 p10, n10 p11, q11 r12]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 5244-20
    source: connect6_cleaned.csv, game 5244, turn 20
    black: [f12, g13, h11, h13, h14, h17, i11, i12, i15, j10, j12, j13, j14, k9, k10, k13, l9, l12, m12]
    white: [f13, g10, h10, h12, h16, i14, i16, j9, j11, j15, k11, k14, l8, l10, l13, l14, m11, n12]
    to_move: white
    win_in: 4
    solution: [d10 j16, i8 i10, i9 o11, k15 l11, c10 g16, f16 k16, e10 f10]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 6985-24
    source: connect6_cleaned.csv, game 6985, turn 24
    black: [h6, i5, i7, j4, j9, j10, k3, k4, k5, k6, k8, k9, k10, l5, l6, l7, m6, m7, m8, m9, n6, n7, n9]
    white: [f8, i3, i6, i8, i10, i11, j5, j8, k2, k7, k11, l2, l4, l8, l9, l10, m5, m11, n5, n8, o6, o10]
    to_move: white
    win_in: 4
    solution: [i2 o8, o7 p7, j2 q7, g2 m2, j11 l11, h11 n11, l12 l13]
    tags: [under-threat, counter-threat, quiet-key]
  - id: 7483-23
    source: connect6_cleaned.csv, game 7483, turn 23
    black: [d11, e10, f9, f12, g9, g12, g16, h8, h13, i8, i13, j10, j11, k7, k9, k10, k14, l9, l11, l12, l14]
    white: [e9, e12, f10, f11, g10, g11, h9, h10, h11, h12, h15, i9, i10, i11, i12, i14, j8, j12, j13, k12, k13, l10]
    to_move: black
    win_in: 4
    solution: [d8 d13, g8 h7, c12 g13, a14 e13, d10 e11, d12 h14, b8 c9]
    tags: [under-threat, quiet-key]
