# Mined by `sixfold mine`, easiest first. The commands: README.md in this folder.
game: gomoku
attack: vcf
puzzles:
  - id: s1-g2-18
    source: IA15 against solver:IA15, game s1-g2, turn 18
    black: [e7, f6, f9, h5, h9, h10, i7, j9, j10]
    white: [d8, f7, f8, g5, g9, h8, i5, i9]
    to_move: white
    win_in: 4
    solution: [g8, e8, g7, g6, h6, e9, j4]
    difficulty: easy
  - id: s1-g10-14
    source: IA15 against solver:IA15, game s1-g10, turn 14
    black: [e11, g6, h4, i5, j6, j9, j11]
    white: [e8, g3, h8, i8, k7, k10]
    to_move: white
    win_in: 4
    solution: [g8, f8, k8, j8, k9, k6, k11]
    difficulty: easy
  - id: s1-g37-27
    source: solver:IA15 against IA15, game s1-g37, turn 27
    black: [e9, e12, f8, f10, f11, g7, g8, g10, h9, i11, j9, j10, k8]
    white: [d13, f6, f7, f9, g9, h6, h8, h10, i8, i10, j8, j11, k10]
    to_move: black
    win_in: 4
    solution: [d10, c11, e10, c10, e11, e8, e13]
    difficulty: easy
    tags: [trivial]
  - id: s1-g59-119
    source: solver:IA15 against IA15, game s1-g59, turn 119
    black: [a5, a9, b11, b13, c6, c8, c13, d4, d6, d7, d9, d10, e5, e7, e8, e9, e11, e12, f3, f7, f12, f14, g3, g4, g5, g6, g8, g10, g11, g12, g13, g15, h3, h7, h8, h10, h13, i4, i5, i7, i9, i11, j4, j7, j9, j11, k5, k8, k10, k12, l3, l5, l6, l8, l10, l12, m7, m8, m11]
    white: [a11, b5, b10, c5, c7, c9, c10, c11, c12, d5, d8, d11, d12, e3, e6, e10, e13, f4, f5, f6, f8, f9, f10, f11, f13, g2, g7, g9, g14, h4, h5, h6, h9, h11, h12, h14, i3, i6, i8, i10, i12, i13, j5, j6, j8, j10, j12, k3, k4, k6, k7, k9, k11, l4, l7, l9, l11, m6, n8]
    to_move: black
    win_in: 4
    solution: [m10, m9, n10, o10, k13, o9, j14]
    difficulty: easy
  - id: s1-g102-62
    source: IA15 against solver:IA15, game s1-g102, turn 62
    black: [c4, d7, e7, e8, e11, f3, f5, f6, f9, f10, g4, g5, g6, g7, g10, g11, h4, h8, h9, h10, i2, i6, i7, i10, i11, j5, j9, k6, k7, k11, l8]
    white: [c6, d5, d8, e5, e6, e9, e10, f7, f8, f11, g3, g8, g9, h3, h5, h6, h7, h11, i3, i4, i5, i8, i9, j6, j7, j8, j10, j11, k5, k8]
    to_move: white
    win_in: 4
    solution: [k3, j3, j4, l2, h2, l6, g1]
    difficulty: easy
  - id: s1-g112-74
    source: IA15 against solver:IA15, game s1-g112, turn 74
    black: [c9, d9, d10, e6, e7, e11, e13, f5, f9, f12, g5, g7, g8, g10, g11, g12, h5, h6, h8, h10, i5, i6, i11, j4, j8, j9, j11, k4, k6, k7, k10, l4, l7, l12, m4, m5, m10]
    white: [b8, d11, d14, e5, e8, e9, e10, f6, f7, f8, f10, f11, g6, g9, g13, h7, h9, h11, i4, i7, i8, i9, i10, j5, j6, j7, j10, k3, k5, k8, k11, l5, l6, l9, l11, n4]
    to_move: white
    win_in: 4
    solution: [d8, c8, c7, b6, d6, f4, a9]
    difficulty: easy
  - id: s1-g122-62
    source: IA15 against solver:IA15, game s1-g122, turn 62
    black: [c9, e5, e6, e9, e10, e11, e13, f3, f5, f7, f8, f9, f14, g6, g9, g10, h4, h6, h8, h9, i5, i7, i10, i11, j5, j8, j9, k6, k8, k11, m7]
    white: [d5, d8, d9, e7, e8, e12, f6, f10, f11, f12, f13, g4, g5, g7, g8, g11, h5, h7, h10, h11, i6, i8, i9, j6, j7, j10, j11, k7, k9, l7]
    to_move: white
    win_in: 4
    solution: [d7, d6, d11, d10, c10, g14, b9]
    difficulty: easy
  - id: s1-g133-95
    source: solver:IA15 against IA15, game s1-g133, turn 95
    black: [b8, c5, c9, d5, d7, d10, d11, e5, e6, e8, e9, e11, f4, f9, f11, g2, g4, g6, g7, g11, h4, h6, h7, h10, i5, i8, i9, i10, i12, j6, j7, j10, j11, k4, k5, k8, k9, k11, l6, l7, l9, l11, l12, m7, m12, o10, o11]
    white: [a7, b5, c6, c11, d6, d8, d9, e4, e7, e10, f5, f6, f7, f8, f10, f12, g3, g5, g8, g9, g10, h3, h5, h8, h9, h11, i4, i6, i7, i11, j4, j5, j8, j9, k6, k7, k10, l8, l10, m6, m8, m9, m10, m11, m13, n8, n10]
    to_move: black
    win_in: 4
    solution: [k12, j12, o12, n12, o9, o8, o13]
    difficulty: easy
  - id: s1-g138-52
    source: IA15 against solver:IA15, game s1-g138, turn 52
    black: [c6, e5, e8, e11, f7, f8, f10, f11, g8, g13, h6, h7, h9, i5, i9, i10, i11, j6, j8, j12, j13, k5, k6, k8, k10, m7]
    white: [d6, d8, e6, f6, f9, g6, g7, g9, g10, g11, g12, h5, h8, h10, h11, i6, i7, i8, i12, j7, j9, j10, j11, k7, l7]
    to_move: white
    win_in: 4
    solution: [g4, f3, g5, g3, e7, h4, c9]
    difficulty: easy
    tags: [trivial]
  - id: s1-g144-60
    source: IA15 against solver:IA15, game s1-g144, turn 60
    black: [d7, e5, e6, e8, e10, f6, f8, f10, f11, g6, g7, g9, h5, h7, h9, h10, h11, i7, i9, i12, j6, j7, j10, j11, k6, k8, k10, l6, l9, l10]
    white: [d6, e7, e9, e11, f5, f7, f9, g5, g8, g10, g11, h6, h8, h12, h13, i6, i8, i10, i11, j5, j8, j9, k5, k7, k9, k11, m6, m8, m10]
    to_move: white
    win_in: 4
    solution: [m7, m9, m5, m4, l5, n5, i5]
    difficulty: easy
  - id: s1-g149-19
    source: solver:IA15 against IA15, game s1-g149, turn 19
    black: [f7, g7, g8, g11, h5, h10, i8, j5, j8]
    white: [e9, f8, h6, h7, h8, h9, i5, i9, k8]
    to_move: black
    win_in: 4
    solution: [g9, g10, g6, g5, e8, i4, d9]
    difficulty: easy
  - id: s1-g173-39
    source: solver:IA15 against IA15, game s1-g173, turn 39
    black: [e6, f9, f10, f13, g6, g9, g11, h5, h9, i7, i8, i9, j5, j6, j10, j11, k7, k8, k10]
    white: [e9, e11, f6, g8, g10, g12, h7, h8, h10, h11, i6, i10, i11, j7, j8, j9, k6, k9, k11]
    to_move: black
    win_in: 4
    solution: [f11, f12, f7, f8, e8, i4, d9]
    difficulty: easy
  - id: s1-g178-32
    source: IA15 against solver:IA15, game s1-g178, turn 32
    black: [e9, f7, g8, g10, h6, h7, h8, h11, i5, i6, j4, j5, j11, k5, l4, l5]
    white: [e8, f8, f9, g6, g7, h5, h9, i7, i10, i11, j6, k3, k4, k6, m5]
    to_move: white
    win_in: 4
    solution: [i9, i8, g9, j9, h10, j12, e7]
    difficulty: easy
  - id: s1-g191-87
    source: solver:IA15 against IA15, game s1-g191, turn 87
    black: [c3, d3, d5, d6, d9, d10, e6, e7, e8, e11, e12, f4, f9, f10, g3, g4, g7, g8, g11, g12, h5, h6, h9, h10, i3, i4, i7, i8, i11, i12, j5, j6, j9, j10, k4, k7, k8, k11, k12, l5, l6, l9, l10]
    white: [c6, d4, d7, d8, d11, d12, e4, e5, e9, e10, f5, f6, f7, f8, f11, f12, g5, g6, g9, g10, h4, h7, h8, h11, h12, i5, i6, i9, i10, j4, j7, j8, j11, j12, k5, k6, k9, k10, l4, l7, l8, l11, l12]
    to_move: black
    win_in: 4
    solution: [f3, e3, j3, h3, i2, m6, h1]
    difficulty: easy
  - id: s1-g226-32
    source: IA15 against solver:IA15, game s1-g226, turn 32
    black: [e10, f9, f10, g6, g7, g10, h6, h8, h10, i6, i9, j7, j8, j9, k7, k10]
    white: [d10, e6, f6, g9, g11, h7, h9, h11, i5, i7, i8, i10, j6, j10, l6]
    to_move: white
    win_in: 4
    solution: [g8, f7, j11, k12, i11, f11, k11]
    difficulty: easy
  - id: s1-g230-56
    source: IA15 against solver:IA15, game s1-g230, turn 56
    black: [c6, d8, d9, e7, e9, e12, f7, f9, g5, g9, g10, g11, g12, h6, h7, h8, i6, i8, i11, j6, j9, j10, j11, k6, k7, k8, k9, k12]
    white: [c9, d6, e6, e8, e10, e11, f6, f8, f10, f11, g6, g7, g8, g13, h5, h9, h11, i7, i9, i10, j7, j8, j12, k5, k10, k11, l6]
    to_move: white
    win_in: 4
    solution: [f12, d10, h14, i15, i13, l10, g15]
    difficulty: easy
  - id: s1-g245-59
    source: solver:IA15 against IA15, game s1-g245, turn 59
    black: [d11, e7, e8, e9, e12, f5, f6, f9, f10, g7, g8, g11, g13, h5, h6, h9, h10, h12, i7, i8, i11, i12, j5, j6, j9, j10, k7, k8, k11]
    white: [d8, e5, e6, e10, e11, f7, f8, f11, f14, g5, g6, g9, g10, h4, h7, h8, h11, i5, i6, i9, i10, i13, j7, j8, j11, k5, k6, k9, k10]
    to_move: black
    win_in: 4
    solution: [g12, f12, g14, g15, f13, c10, h15]
    difficulty: easy
  - id: s1-g250-22
    source: IA15 against solver:IA15, game s1-g250, turn 22
    black: [f10, g8, h8, h9, h11, i8, i11, j6, j8, j11, k9]
    white: [f8, g9, h7, i6, i7, i9, i10, j9, j10, k8]
    to_move: white
    win_in: 4
    solution: [l7, m6, j7, k7, h5, l9, g4]
    difficulty: easy
  - id: s1-g272-112
    source: IA15 against solver:IA15, game s1-g272, turn 112
    black: [b3, c9, c10, d4, d6, d7, d8, d9, d12, e3, e4, e9, e11, f5, f8, f9, f11, f12, g3, g4, g6, g8, g10, g11, g13, h3, h6, h11, h15, i3, i5, i7, i8, i9, i12, i13, j2, j3, j4, j5, j7, j10, j11, k4, k6, k8, k9, k12, k13, l6, l8, l10, l11, m3, m8, n7]
    white: [b9, c4, c7, c8, d3, d5, d10, d11, e5, e6, e7, e8, e10, e12, f3, f4, f6, f7, f10, g5, g7, g9, g12, h4, h5, h7, h8, h9, h10, h12, h13, h14, i2, i4, i6, i10, i11, j1, j6, j8, j9, j12, j13, k3, k5, k7, k10, k11, l4, l5, l7, l9, l12, m7, m10]
    to_move: white
    win_in: 4
    solution: [c5, c6, b5, a5, e2, f1, a6]
    difficulty: easy
  - id: s1-g289-33
    source: solver:IA15 against IA15, game s1-g289, turn 33
    black: [d8, e8, f5, f8, f10, g7, g8, h5, h9, i8, i11, j6, j9, j10, k7, k9]
    white: [c8, e11, f7, g5, g6, g9, h7, h8, i5, i9, i10, j7, j8, k8, k10, l8]
    to_move: black
    win_in: 4
    solution: [h12, g13, e9, g11, d10, c11, h6]
    difficulty: easy
  - id: s1-g297-29
    source: solver:IA15 against IA15, game s1-g297, turn 29
    black: [f9, g6, g7, g8, h5, h6, i7, i11, j5, j9, k6, k7, l8, m10]
    white: [e7, e10, f6, g9, h7, h8, i6, i8, j6, j7, j8, k5, k8, l9]
    to_move: black
    win_in: 4
    solution: [g5, g4, i5, f5, f8, e9, j4]
    difficulty: easy
    tags: [trivial]
  - id: s1-g301-21
    source: solver:IA15 against IA15, game s1-g301, turn 21
    black: [e6, e8, e10, f8, f10, g7, g9, h7, i8, i10]
    white: [e7, e9, e11, f6, f7, f9, g8, h6, h8, h9]
    to_move: black
    win_in: 4
    solution: [h10, g10, i11, j12, i9, i7, i12]
    difficulty: easy
  - id: s1-g310-64
    source: IA15 against solver:IA15, game s1-g310, turn 64
    black: [d5, d7, d10, e4, e7, e9, e12, f6, f7, f9, g3, g8, g11, g12, h5, h6, h8, h10, h11, i2, i4, i7, i8, i12, j5, j7, j10, j11, k7, k8, k9, l6]
    white: [c7, d9, e5, e6, e8, e10, f5, f8, f10, f11, g4, g5, g6, g7, g9, g10, h3, h4, h7, h9, i5, i6, i9, i10, i11, j6, j8, j9, k6, k10, l7]
    to_move: white
    win_in: 4
    solution: [c8, b7, b8, d8, d6, f4, a9]
    difficulty: easy
  - id: s1-g342-110
    source: IA15 against solver:IA15, game s1-g342, turn 110
    black: [a9, b4, b10, c10, c11, c12, d5, d7, d9, d12, d13, e5, e6, e8, e11, f4, f6, f8, f10, f12, g4, g6, g7, g10, g12, h5, h7, h9, h11, h12, h15, i5, i7, i9, i11, i13, j4, j6, j8, j10, j11, k4, k6, k8, k10, k11, k12, l5, l7, l9, l12, m5, m7, m9, m11]
    white: [b11, c5, c6, c9, c13, d4, d6, d8, d10, d11, e4, e7, e9, e10, e12, e13, f5, f7, f9, f11, f13, f15, g5, g8, g9, g11, g13, g14, h4, h6, h8, h10, h13, i4, i6, i8, i10, i12, j5, j7, j9, j12, k5, k7, k9, k13, l4, l6, l8, l10, l11, m6, m8, m13]
    to_move: white
    win_in: 4
    solution: [c7, c8, b6, a5, e3, f2, a7]
    difficulty: easy
  - id: s1-g384-27
    source: IA15 against solver:IA15, game s1-g384, turn 27
    black: [d8, e10, f6, f7, f9, f11, g7, g9, g11, h8, h10, i10, j7]
    white: [e5, e9, e11, f8, f10, g8, g10, g12, h9, h11, i8, j10, k6]
    to_move: black
    win_in: 4
    solution: [h7, i7, e7, d7, c9, g5, b10]
    difficulty: easy
    tags: [missed]
  - id: s1-g384-72
    source: IA15 against solver:IA15, game s1-g384, turn 72
    black: [c6, d6, d8, d10, e6, e8, e10, e12, f5, f6, f7, f9, f11, f12, g5, g7, g9, g11, h6, h8, h10, h12, i6, i9, i10, j5, j6, j7, j9, j11, k5, k8, k9, l6, l8, l10]
    white: [b6, d7, d9, d11, e5, e7, e9, e11, e13, f4, f8, f10, g4, g6, g8, g10, g12, h5, h7, h9, h11, i5, i7, i8, i11, j4, j8, j10, k4, k6, k7, k10, l5, l7, l9]
    to_move: white
    win_in: 4
    solution: [i4, h4, j3, k2, i2, m6, h1]
    difficulty: easy
  - id: s1-g59-96
    source: solver:IA15 against IA15, game s1-g59, turn 96
    black: [b13, c8, c13, d6, d7, d9, d10, e5, e7, e8, e9, e11, f3, f7, f12, g3, g4, g5, g6, g8, g10, g11, g12, g13, h3, h7, h8, h10, h13, i4, i5, i7, i9, i11, j4, j7, j9, j11, k5, k8, k10, k12, l3, l6, l8, l10, m7, m8]
    white: [c7, c9, c10, c11, c12, d8, d11, e3, e6, e10, e13, f4, f5, f6, f8, f9, f10, f11, g2, g7, g9, g14, h4, h5, h6, h9, h11, h12, h14, i3, i6, i8, i10, i12, j5, j6, j8, j10, j12, k4, k6, k7, k9, k11, l7, l9, n8]
    to_move: white
    win_in: 4
    solution: [g15, i13, f14, d12, e14, i14, d14]
    difficulty: medium
    tags: [missed]
  - id: s1-g109-68
    source: solver:IA15 against IA15, game s1-g109, turn 68
    black: [c5, d5, d7, e5, e6, f6, f7, f10, f11, g5, g6, g8, g9, g12, h5, h6, h10, h11, h12, i4, i7, i8, i10, i12, j8, j9, j12, k5, k6, k11, l3, l8, m10, n7]
    white: [c4, d6, e7, e8, e11, f4, f5, f8, f9, f12, f13, g7, g10, h7, h8, h9, h13, i6, i9, i11, j3, j5, j7, j10, j11, k4, k7, k8, k9, k10, k12, l9, m8]
    to_move: white
    win_in: 4
    solution: [e9, e10, d10, c11, c9, g13, b8]
    difficulty: medium
    tags: [missed]
  - id: s1-g228-77
    source: IA15 against solver:IA15, game s1-g228, turn 77
    black: [d5, e6, e7, e10, e11, f3, f4, f8, f9, f12, g4, g5, g6, g7, g10, g11, h5, h8, h9, i5, i6, i10, i11, i12, j3, j8, j9, j12, k4, k5, k6, k9, k11, l7, l8, n7, n10, n11]
    white: [d11, e2, e4, e5, e8, e9, f5, f6, f7, f10, f11, g3, g8, g9, h4, h6, h7, h10, h11, i4, i7, i8, i9, i13, j4, j5, j6, j7, j10, j11, k3, k7, k8, k10, l9, l10, m8, m10]
    to_move: black
    win_in: 4
    solution: [g12, h12, g13, g14, d10, h14, c9]
    difficulty: medium
    tags: [missed]
  - id: s1-g288-21
    source: IA15 against solver:IA15, game s1-g288, turn 21
    black: [e11, f10, g5, g9, g11, h9, i5, i10, j10, k9]
    white: [e5, f11, g8, g10, h5, h8, h10, i7, i11, k10]
    to_move: black
    win_in: 4
    solution: [i9, j9, e9, f9, d8, h12, c7]
    difficulty: medium
  - id: s1-g359-27
    source: solver:IA15 against IA15, game s1-g359, turn 27
    black: [f10, g6, h8, h10, i6, i7, i8, i10, j7, j9, k6, k7, l5]
    white: [f5, g8, g10, h7, h9, h11, i5, i9, j6, j8, k5, k10, m4]
    to_move: black
    win_in: 4
    solution: [l7, m7, k8, m6, h5, l9, g4]
    difficulty: medium
  - id: s1-g71-63
    source: solver:IA15 against IA15, game s1-g71, turn 63
    black: [e6, e7, e12, f5, f6, f8, f9, f10, g6, g7, g8, g11, g12, h2, h7, h9, h10, i4, i5, i6, i7, i12, j6, j9, j10, k6, k9, k11, l8, m5, m7]
    white: [d6, e4, e5, e8, e9, e10, e11, f7, f11, g5, g9, g10, h6, h8, h11, i3, i8, i9, i10, i11, j4, j5, j7, j8, j11, k5, k7, k8, k10, l6, n6]
    to_move: black
    win_in: 5
    solution: [h12, f12, j12, k12, i13, j14, h14, l10, g15]
    difficulty: medium
  - id: s1-g81-113
    source: solver:IA15 against IA15, game s1-g81, turn 113
    black: [b12, c10, d5, d7, d9, d11, e3, e5, e7, e8, e11, e13, f4, f6, f8, f10, f12, f13, g4, g6, g8, g10, g11, h5, h7, h9, h14, i3, i5, i7, i9, i11, i12, i14, j4, j6, j8, j10, j12, j13, k4, k6, k8, k10, k13, l5, l7, l9, l11, l13, l14, m5, m7, m9, m11, n14]
    white: [b11, c11, d4, d6, d8, d10, d12, d14, e4, e6, e9, e10, e12, f3, f5, f7, f9, f11, g3, g5, g7, g9, g12, g13, h4, h6, h8, h10, h11, h12, h13, i4, i6, i8, i10, i13, j3, j5, j7, j9, j11, k5, k7, k9, k11, k12, l4, l6, l8, l10, l12, m6, m8, m10, m13, m15]
    to_move: black
    win_in: 5
    solution: [k14, j14, o14, m14, m12, n13, n11, o10, j15]
    difficulty: medium
  - id: s1-g162-29
    source: IA15 against solver:IA15, game s1-g162, turn 29
    black: [e6, e8, f7, f10, g8, g9, h6, h9, h11, i7, i8, j10, k9, l8]
    white: [d5, e7, f8, f9, g5, g7, g10, h7, h8, i10, i11, j6, j8, m7]
    to_move: black
    win_in: 5
    solution: [i9, j9, i6, i5, g6, f6, d9, h5, c10]
    difficulty: medium
    tags: [missed]
  - id: s1-g165-25
    source: solver:IA15 against IA15, game s1-g165, turn 25
    black: [g11, h9, i9, i10, j6, j10, j11, k6, k10, l9, l10, m8]
    white: [f11, g8, h8, h10, i6, i12, j9, k9, k11, l6, m10, n7]
    to_move: black
    win_in: 5
    solution: [l13, k12, l11, l12, l7, l8, j5, i4, n9]
    difficulty: medium
  - id: s1-g199-29
    source: solver:IA15 against IA15, game s1-g199, turn 29
    black: [e8, e11, e14, f10, g5, g8, g13, h9, i8, i12, j6, j9, j11, k9]
    white: [e6, f9, f11, f13, g7, g9, g10, g11, g12, h11, i9, i10, i11, j7]
    to_move: black
    win_in: 5
    solution: [h8, f8, j8, k8, h6, i7, h7, h10, h5]
    difficulty: medium
  - id: s1-g220-18
    source: IA15 against solver:IA15, game s1-g220, turn 18
    black: [e6, e11, g6, g10, h7, h8, i10, j5, k8]
    white: [f5, f9, g8, h6, h9, i6, i8, j9]
    to_move: white
    win_in: 5
    solution: [i9, g9, i7, i5, k9, l9, j8, g5, l10]
    difficulty: medium
  - id: s1-g224-58
    source: IA15 against solver:IA15, game s1-g224, turn 58
    black: [e8, e10, f7, f10, g5, g7, g9, g11, h6, h7, h9, h11, i6, i10, j5, j6, j7, j8, j10, k5, k7, k10, k11, l6, l7, l8, l9, m5, m9]
    white: [e7, e9, e11, f8, f9, g6, g8, g10, h5, h8, h10, i5, i7, i8, i9, i11, j4, j9, j11, k4, k6, k8, k9, l5, l10, m7, n4, n10]
    to_move: white
    win_in: 5
    solution: [l4, m4, i4, h4, j3, k2, i2, m6, h1]
    difficulty: medium
  - id: s1-g286-120
    source: IA15 against solver:IA15, game s1-g286, turn 120
    black: [a7, b9, c6, c7, c11, d4, d6, d8, d9, d13, e3, e5, e7, e10, e11, e12, f5, f7, f9, f10, f13, g3, g4, g6, g7, g8, g11, g12, h1, h3, h5, h6, h9, h10, h13, i3, i7, i8, i11, i12, j4, j5, j6, j9, j10, j13, k3, k4, k7, k8, k11, k12, l1, l5, l6, l9, l10, m7, m8, m11]
    white: [b8, c5, c8, c9, d5, d7, d10, d11, d12, e4, e6, e8, e9, e13, f3, f4, f6, f8, f11, f12, g2, g5, g9, g10, g13, h4, h7, h8, h11, h12, i2, i4, i5, i6, i9, i10, i13, i14, j3, j7, j8, j11, j12, k2, k5, k6, k9, k10, k13, l3, l4, l7, l8, l11, l12, m5, m6, m9, m10]
    to_move: white
    win_in: 5
    solution: [j2, h2, m2, l2, m4, m3, n5, j1, o6]
    difficulty: medium
  - id: s1-g298-56
    source: IA15 against solver:IA15, game s1-g298, turn 56
    black: [d6, e7, e8, e13, f5, f7, f9, f10, f11, f12, g7, g8, g9, h6, h8, h10, h11, i7, i8, i12, j5, j7, j9, j11, k5, k9, l6, l8]
    white: [d7, e6, e9, e10, e11, e12, f6, f8, f13, g5, g6, g10, g11, h7, h9, i5, i6, i9, i10, i11, j6, j8, k4, k6, k7, k8, k10]
    to_move: white
    win_in: 5
    solution: [h4, g3, i3, j2, i4, i2, j4, g4, l4]
    difficulty: medium
    tags: [trivial]
  - id: s1-g366-112
    source: IA15 against solver:IA15, game s1-g366, turn 112
    black: [c5, c7, c9, c11, d5, d7, d9, d12, e4, e6, e8, e10, e12, f3, f4, f6, f8, f9, f10, f12, g1, g5, g7, g9, g11, h1, h4, h5, h7, h9, h12, i1, i6, i8, i10, i11, i12, j1, j4, j5, j6, j8, j10, j13, k3, k4, k7, k11, l5, l7, l9, l11, l12, m6, m7, m10]
    white: [c6, c12, d4, d6, d8, d10, d11, e5, e7, e9, e11, e13, f1, f5, f7, f11, g2, g3, g4, g6, g8, g10, g12, g13, h3, h6, h8, h10, h11, i2, i3, i4, i5, i7, i9, i13, j3, j7, j9, j11, j12, k1, k5, k6, k8, k9, k10, k12, l3, l4, l6, l8, l10, m13, n7]
    to_move: white
    win_in: 5
    solution: [f13, h13, d13, c13, e14, d15, b11, a10, f15]
    difficulty: medium
  - id: s1-g381-99
    source: solver:IA15 against IA15, game s1-g381, turn 99
    black: [a4, a7, a8, c9, d4, d6, d11, e5, e6, e9, e10, f3, f5, f7, f8, f9, f11, f12, g4, g9, g13, h3, h4, h6, h7, h8, h11, h12, i5, i8, i9, i10, i12, j3, j5, j7, j10, j11, k4, k5, k7, k9, k13, l7, l8, l10, l11, m6, m12]
    white: [b5, b7, c6, c7, c12, d5, d7, d8, d9, d10, e4, e7, e8, e11, f4, f6, f10, f13, g5, g6, g7, g8, g10, g11, g12, h5, h9, h10, i2, i4, i6, i7, i11, j4, j6, j8, j9, j12, k3, k6, k8, k10, k11, k12, l5, l6, l9, l12, m7]
    to_move: black
    win_in: 5
    solution: [g3, i3, e3, d3, f2, e1, c5, b6, g1]
    difficulty: medium
  - id: s1-g95-26
    source: solver:IA15 against IA15, game s1-g95, turn 26
    black: [f11, h4, h5, h7, h10, i8, j5, j8, k5, k6, k10, m9, m10]
    white: [g10, h8, h9, i5, i6, j6, j7, j9, k7, k8, l8, l9]
    to_move: white
    win_in: 6
    solution: [i9, k9, g9, f9, i7, f10, l7, m7, l6, l10, l5]
    difficulty: medium
    tags: [missed]
  - id: s1-g128-53
    source: IA15 against solver:IA15, game s1-g128, turn 53
    black: [c9, e6, e8, e10, e11, f6, f8, f10, g5, g7, g11, g13, h5, h7, h9, h11, i6, i7, i10, j8, j11, k6, k8, k10, k12, l8]
    white: [d9, d12, e5, e7, e9, f5, f7, f9, f11, g6, g8, g9, g10, h6, h8, h12, i5, i8, i11, j5, j7, j9, j10, k9, l13, m8]
    to_move: black
    win_in: 6
    solution: [d10, f12, b8, a7, c8, d8, c10, b10, c7, c6, c11]
    difficulty: medium
    tags: [missed]
  - id: s1-g136-90
    source: IA15 against solver:IA15, game s1-g136, turn 90
    black: [b5, b7, c6, c8, d4, d5, d6, d8, d9, d12, e4, e7, e10, e11, f4, f5, f8, f9, f12, g6, g7, g10, g11, h4, h5, h8, h9, h12, i6, i7, i10, i11, j4, j5, j8, j9, j12, k6, k7, k10, k11, l4, l8, l9, l12]
    white: [a6, a8, c4, c5, d3, d7, d10, d11, e5, e6, e8, e9, e12, f3, f6, f7, f10, f11, g4, g5, g8, g9, g12, h6, h7, h10, h11, i4, i5, i8, i9, i12, j6, j7, j10, j11, k4, k5, k8, k9, k12, l7, l10, l11]
    to_move: white
    win_in: 6
    solution: [c10, b9, g14, f13, h13, f15, i14, j15, j13, m10, h15]
    difficulty: medium
  - id: s1-g56-28
    source: IA15 against solver:IA15, game s1-g56, turn 28
    black: [e6, e8, e10, g5, g9, h5, h7, h9, h11, i5, i8, j5, j7, k8]
    white: [f5, f7, f9, g6, g8, g10, h10, i6, i7, j8, k5, k6, k11]
    to_move: white
    win_in: 6
    solution: [j6, h6, h8, l4, l6, m6, i9, k7, j10, g7, l12]
    difficulty: hard
    tags: [counter-threat]
  - id: s1-g346-54
    source: IA15 against solver:IA15, game s1-g346, turn 54
    black: [c7, c10, e3, e6, e7, e8, e9, f5, f6, f9, f11, g6, g7, g9, g11, h2, h4, h8, h9, h10, i6, i10, j7, j8, j9, j10, k7]
    white: [d6, d9, d10, e5, e10, f4, f7, f8, f10, g3, g5, g8, g10, h5, h6, h7, h11, i7, i8, i9, i11, j6, j11, k6, k8, k10]
    to_move: white
    win_in: 6
    solution: [k11, l11, k12, k9, k14, k13, i12, j13, h13, l9, g14]
    difficulty: hard
  - id: s1-g66-41
    source: IA15 against solver:IA15, game s1-g66, turn 41
    black: [e5, e11, f9, f12, g10, g11, h7, h8, h10, i7, i9, i10, i11, i12, j5, j10, k5, k8, l5, m12]
    white: [e8, e10, e13, f7, f10, f11, g7, g8, g9, h11, i5, i8, i13, j8, j9, j11, k9, k10, l11, m5]
    to_move: black
    win_in: 7
    solution: [l12, k11, j12, k12, k13, l14, g12, h12, g13, g14, d10, c9, h14]
    difficulty: hard
    tags: [counter-threat]
  - id: s1-g72-96
    source: IA15 against solver:IA15, game s1-g72, turn 96
    black: [d4, d6, d8, d10, d12, e5, e7, e9, e11, f5, f7, f9, f11, g4, g6, g7, g8, g10, g12, h4, h6, h8, h10, h12, i5, i7, i9, i13, j4, j5, j7, j9, j11, j12, k5, k6, k8, k9, k13, l4, l8, l9, l10, l11, m6, m10, m13, n4]
    white: [c9, d5, d7, d9, d11, e4, e6, e8, e10, e12, f4, f6, f8, f10, f12, g3, g5, g9, g11, h5, h7, h9, h11, h13, i4, i6, i8, i10, i11, i12, j3, j6, j8, j10, k3, k4, k7, k10, k11, k12, l5, l6, l7, l12, m5, m9, n11]
    to_move: white
    win_in: 7
    solution: [h1, i2, f3, g2, b7, c6, c8, a6, b9, a10, c10, f13, a8]
    difficulty: hard
  - id: s1-g83-51
    source: solver:IA15 against IA15, game s1-g83, turn 51
    black: [f6, f7, f10, f11, g5, g8, g9, h6, h7, h10, i4, i5, i8, i9, j6, j7, j10, j11, j12, k7, k10, l8, m11, n9, o7]
    white: [e7, f5, f8, f9, g6, g7, h4, h5, h8, h9, i3, i6, i7, i10, j5, j8, j9, j13, k6, k9, k11, l9, l10, m9, n8]
    to_move: black
    win_in: 8
    solution: [i11, k13, g11, h11, f12, e13, g12, g10, i12, h12, h13, g14, e10, d9, i14]
    difficulty: hard
    tags: [counter-threat]
