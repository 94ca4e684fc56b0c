# Mined by `sixfold mine`, easiest first. The commands: README.md in this folder.
game: renju
attack: vcf
puzzles:
  - id: s1-g14-33
    source: IA15 against solver:IA15, game s1-g14, turn 33
    black: [e8, e9, f7, f9, f10, f11, g9, h6, h7, h8, h10, i7, i8, i10, j9, l10]
    white: [d9, e10, e11, f8, f12, g6, g7, g8, g10, h5, h9, i9, j6, j7, j10, k10]
    to_move: black
    win_in: 4
    solution: [j8, k9, k8, l8, h11, g12, l7]
    difficulty: easy
    tags: [missed]
  - id: s1-g19-22
    source: solver:IA15 against IA15, game s1-g19, turn 22
    black: [e7, e9, e10, f5, f7, g8, g9, h7, h8, i8, j10]
    white: [e6, e8, e11, f9, g6, g7, h9, i6, i7, i9]
    to_move: white
    win_in: 4
    solution: [f6, h6, c6, d6, d7, g10, b5]
    difficulty: easy
    tags: [missed]
  - id: s1-g37-27
    source: solver:IA15 against IA15, game s1-g37, turn 27
    black: [e9, e12, f8, f10, f11, g7, g8, g10, h9, i11, j9, j10, k8]
    white: [d13, f6, f7, f9, g9, h6, h8, h10, i8, i10, j8, j11, k10]
    to_move: black
    win_in: 4
    solution: [d10, c11, e10, c10, e11, e8, e13]
    difficulty: easy
    tags: [trivial]
  - id: s1-g59-96
    source: solver:IA15 against IA15, game s1-g59, turn 96
    black: [b8, c7, c12, d6, d7, d9, d10, e5, e7, e8, e9, e11, e12, f3, f7, f12, g3, g4, g5, g6, g8, g10, g11, g12, g13, h3, h7, h8, h10, h13, i4, i5, i7, i9, i11, j4, j7, j9, j11, j12, k5, k8, k10, l3, l6, l10, m7, m8]
    white: [a9, b7, c9, c10, d8, d11, d12, e3, e6, e10, e13, f4, f5, f6, f8, f9, f10, f11, g2, g7, g9, g14, h4, h5, h6, h9, h11, h12, h14, i3, i6, i8, i10, i12, j5, j6, j8, j10, k4, k6, k7, k9, k11, k13, l7, l9, n8]
    to_move: white
    win_in: 4
    solution: [c11, b10, f14, g15, e14, d14, i14]
    difficulty: easy
    tags: [missed]
  - id: s1-g66-40
    source: IA15 against solver:IA15, game s1-g66, turn 40
    black: [e5, e11, f9, f12, g10, g11, h7, h10, i7, i9, i10, i11, i12, j5, j10, k5, k8, k12, l5, m12]
    white: [e8, e10, e13, f7, f10, f11, g9, h11, i5, i8, i13, j8, j9, j11, k9, k10, k11, l11, m5]
    to_move: white
    win_in: 4
    solution: [m11, n11, l10, n12, j12, m9, h14]
    difficulty: easy
    tags: [trivial]
  - id: s1-g75-32
    source: solver:IA15 against IA15, game s1-g75, turn 32
    black: [e6, e8, e10, f7, f8, g7, h7, h9, i4, i5, i6, i7, j3, j8, k5, k6]
    white: [e7, e9, f6, f9, g6, g8, h6, h8, i3, i8, i10, j4, j5, j6, j7]
    to_move: white
    win_in: 4
    solution: [g5, h4, c9, d8, d9, b9, g9]
    difficulty: easy
    tags: [missed]
  - id: s1-g102-62
    source: IA15 against solver:IA15, game s1-g102, turn 62
    black: [c4, d7, e7, e8, e11, f3, f5, f6, f9, f10, g4, g5, g6, g7, g10, g11, h4, h8, h9, h10, i2, i6, i7, i10, i11, j5, j9, k6, k7, k11, l8]
    white: [c6, d5, d8, e5, e6, e9, e10, f7, f8, f11, g3, g8, g9, h3, h5, h6, h7, h11, i3, i4, i5, i8, i9, j6, j7, j8, j10, j11, k5, k8]
    to_move: white
    win_in: 4
    solution: [k3, j3, j4, l2, h2, l6, g1]
    difficulty: easy
  - id: s1-g122-62
    source: IA15 against solver:IA15, game s1-g122, turn 62
    black: [c9, e5, e6, e9, e10, e11, e13, f3, f5, f7, f8, f9, f14, g6, g9, g10, h4, h6, h8, h9, i5, i7, i10, i11, j5, j8, j9, k6, k8, k11, m7]
    white: [d5, d8, d9, e7, e8, e12, f6, f10, f11, f12, f13, g4, g5, g7, g8, g11, h5, h7, h10, h11, i6, i8, i9, j6, j7, j10, j11, k7, k9, l7]
    to_move: white
    win_in: 4
    solution: [d7, d6, d11, d10, c10, g14, b9]
    difficulty: easy
  - id: s1-g128-29
    source: IA15 against solver:IA15, game s1-g128, turn 29
    black: [c9, e6, e8, e10, e11, f6, f8, f10, g5, g7, h5, h9, i10, k8]
    white: [d9, d12, e5, e7, e9, f7, f9, g6, g8, g9, h6, h8, i5, j9]
    to_move: black
    win_in: 4
    solution: [g10, h10, d10, c10, b8, f12, a7]
    difficulty: easy
    tags: [missed]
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
  - id: s1-g142-25
    source: IA15 against solver:IA15, game s1-g142, turn 25
    black: [d6, e11, f7, f8, g5, g8, h5, h7, i6, k3, k5, k7]
    white: [e6, e8, f5, f6, f9, g6, g7, h6, i5, j4, j5, j9]
    to_move: black
    win_in: 4
    solution: [k6, k4, k8, k9, j7, g4, l9]
    difficulty: easy
    tags: [missed]
  - id: s1-g144-60
    source: IA15 against solver:IA15, game s1-g144, turn 60
    black: [d7, e5, e6, e8, e10, f6, f8, f10, f11, g6, g7, g9, h5, h7, h9, h10, h11, i7, i9, i12, j6, j7, j10, j11, k6, k8, k10, l6, l9, l10]
    white: [d6, e7, e9, e11, f5, f7, f9, g5, g8, g10, g11, h6, h8, h12, h13, i6, i8, i10, i11, j5, j8, j9, k5, k7, k9, k11, m6, m8, m10]
    to_move: white
    win_in: 4
    solution: [m7, m9, m5, m4, l5, n5, i5]
    difficulty: easy
  - id: s1-g152-53
    source: IA15 against solver:IA15, game s1-g152, turn 53
    black: [d8, d10, d12, e6, e7, e9, f9, f11, g6, g7, g11, h5, h9, h11, i7, i8, i10, i11, j6, j8, j10, k4, k6, k11, l9, l11]
    white: [e5, e8, e10, e11, f7, f8, f10, g5, g8, g9, g10, h6, h7, h8, h10, i5, i6, i9, j5, j7, j9, j11, k7, k8, k9, k10]
    to_move: black
    win_in: 4
    solution: [d9, d11, c9, b9, b10, f6, a11]
    difficulty: easy
    tags: [missed]
  - id: s1-g166-40
    source: IA15 against solver:IA15, game s1-g166, turn 40
    black: [e4, e6, e10, f6, f7, g5, g7, g10, h8, h10, h11, h12, i9, i12, j8, j9, j11, k7, l8, l10]
    white: [e5, e7, f5, g6, g8, g11, h5, h7, h9, h13, i5, i8, i10, i11, j7, j10, k9, k10, l6]
    to_move: white
    win_in: 4
    solution: [l5, k6, j5, k5, i6, k4, f9]
    difficulty: easy
  - id: s1-g177-72
    source: solver:IA15 against IA15, game s1-g177, turn 72
    black: [c9, d6, d9, e5, e8, e10, e12, f3, f7, f8, f10, g4, g5, g7, g9, g11, g13, h6, h7, h10, h11, i4, i5, i8, i9, j6, j7, j10, j11, k4, k5, k8, k9, l6, l7, l11]
    white: [c10, d8, d10, e6, e7, e9, e11, f4, f5, f6, f9, f11, f12, g6, g8, g10, g12, h5, h8, h9, i6, i7, i10, i11, j4, j5, j8, j9, j12, k6, k7, k10, k11, l8, l9]
    to_move: white
    win_in: 4
    solution: [i12, h12, i13, i14, h14, l10, g15]
    difficulty: easy
    tags: [missed]
  - id: s1-g185-31
    source: solver:IA15 against IA15, game s1-g185, turn 31
    black: [e10, f5, f7, f9, f11, g9, h8, h10, i7, i8, i10, j6, j9, k7, k9]
    white: [e9, f6, f8, f10, g5, g8, g10, h9, i6, i9, i11, j8, j10, k5, k10]
    to_move: black
    win_in: 4
    solution: [h7, g6, l7, j7, k8, h11, m6]
    difficulty: easy
  - id: s1-g191-87
    source: solver:IA15 against IA15, game s1-g191, turn 87
    black: [c3, d3, d5, d6, d9, d10, e6, e7, e8, e11, e12, f4, f9, f10, g3, g4, g7, g8, g11, g12, h5, h6, h9, h10, i3, i4, i7, i8, i11, i12, j5, j6, j9, j10, k4, k7, k8, k11, k12, l5, l6, l9, l10]
    white: [c6, d4, d7, d8, d11, d12, e4, e5, e9, e10, f5, f6, f7, f8, f11, f12, g5, g6, g9, g10, h4, h7, h8, h11, h12, i5, i6, i9, i10, j4, j7, j8, j11, j12, k5, k6, k9, k10, l4, l7, l8, l11, l12]
    to_move: black
    win_in: 4
    solution: [f3, e3, j3, h3, i2, m6, h1]
    difficulty: easy
  - id: s1-g242-28
    source: IA15 against solver:IA15, game s1-g242, turn 28
    black: [d6, e5, e7, f8, g6, g9, g11, h6, h8, i5, i10, j6, j8, k9]
    white: [c5, e6, e9, f6, f10, g5, g7, g8, g10, h10, i6, i7, k6]
    to_move: white
    win_in: 4
    solution: [e10, d10, h7, f9, j7, k7, f7]
    difficulty: easy
  - id: s1-g250-22
    source: IA15 against solver:IA15, game s1-g250, turn 22
    black: [f10, g8, h8, h9, h11, i8, i11, j6, j8, j11, k9]
    white: [f8, g9, h7, i6, i7, i9, i10, j9, j10, k8]
    to_move: white
    win_in: 4
    solution: [l7, m6, j7, k7, h5, l9, g4]
    difficulty: easy
  - id: s1-g262-65
    source: IA15 against solver:IA15, game s1-g262, turn 65
    black: [d8, e6, e8, e10, f5, f7, f10, f11, g5, g7, g9, g11, h4, h6, h8, h10, h12, i4, i6, i8, i10, i14, j5, j7, j9, j11, j13, k5, k7, k9, k11, l8]
    white: [d5, e5, e7, e9, e11, f6, f8, f9, g6, g8, g10, h5, h7, h9, h11, i5, i7, i9, i11, i12, i13, j6, j8, j10, j12, k4, k6, k8, k10, k12, l9, o10]
    to_move: black
    win_in: 4
    solution: [g12, h13, c8, d9, d7, b9, g4]
    difficulty: easy
    tags: [missed]
  - id: s1-g276-21
    source: IA15 against solver:IA15, game s1-g276, turn 21
    black: [e7, f5, f7, f9, g6, g8, g11, h11, i7, j6]
    white: [e6, e8, e10, g5, g7, g9, g10, h5, h7, h8]
    to_move: black
    win_in: 4
    solution: [f8, f6, f11, f10, e11, i11, d11]
    difficulty: easy
    tags: [missed]
  - id: s1-g283-57
    source: solver:IA15 against IA15, game s1-g283, turn 57
    black: [d7, e7, e8, f5, f6, f7, f9, f10, g7, g10, h4, h5, h9, i6, i7, i9, i10, i11, j3, j8, j10, k5, k6, k8, k10, l2, l10, m9]
    white: [c6, c7, e10, f8, f11, g5, g6, g8, g9, h6, h7, h8, h10, h11, i5, i8, i12, j4, j5, j6, j7, j9, k3, k7, k9, k11, l8, m10]
    to_move: black
    win_in: 4
    solution: [f3, f4, g4, e2, e6, h3, c8]
    difficulty: easy
  - id: s1-g296-60
    source: IA15 against solver:IA15, game s1-g296, turn 60
    black: [c7, d5, d6, e4, e5, f3, f5, f7, f10, g2, g5, g8, g9, h4, h6, h7, h8, h10, h11, i5, i8, i9, j7, j8, j11, k5, k6, k9, k10, m6]
    white: [b8, c5, c6, e6, e10, f4, f6, f8, f9, g4, g6, g7, g10, g11, h1, h5, h9, i6, i7, i10, i11, j6, j9, j10, k7, k8, k11, l5, l7]
    to_move: white
    win_in: 4
    solution: [e8, d7, e7, e9, c8, d4, d8]
    difficulty: easy
  - id: s1-g299-21
    source: solver:IA15 against IA15, game s1-g299, turn 21
    black: [e9, f6, f7, g8, g11, h6, h7, h9, i8, i9]
    white: [e6, e11, f5, f8, g6, g7, h8, h10, i6, i10]
    to_move: black
    win_in: 4
    solution: [g9, f9, g10, g12, f11, j7, e12]
    difficulty: easy
  - id: s1-g304-67
    source: IA15 against solver:IA15, game s1-g304, turn 67
    black: [c7, d8, e6, e8, e11, f4, f5, f6, f8, f9, f12, g4, g7, g10, g11, h5, h7, h8, h9, i6, i9, i10, i11, i12, j6, j8, j9, j12, k6, k9, k10, l7, n11]
    white: [c8, d6, d7, e4, e5, e7, e9, f3, f7, f10, f11, g5, g6, g8, g9, h3, h6, h10, h11, i7, i8, i13, j5, j7, j10, j11, k7, k8, k11, k12, l6, l9, m10]
    to_move: black
    win_in: 4
    solution: [g12, h12, g13, g14, d10, h14, c9]
    difficulty: easy
    tags: [missed]
  - id: s1-g342-110
    source: IA15 against solver:IA15, game s1-g342, turn 110
    black: [a9, b4, b10, c10, c11, c12, d5, d7, d9, d12, d13, e5, e6, e8, e11, f4, f6, f8, f10, f12, g4, g6, g7, g10, g12, h5, h7, h9, h11, h12, h15, i5, i7, i9, i11, i13, j4, j6, j8, j10, j11, k4, k6, k8, k10, k11, k12, l5, l7, l9, l12, m5, m7, m9, m11]
    white: [b11, c5, c6, c9, c13, d4, d6, d8, d10, d11, e4, e7, e9, e10, e12, e13, f5, f7, f9, f11, f13, f15, g5, g8, g9, g11, g13, g14, h4, h6, h8, h10, h13, i4, i6, i8, i10, i12, j5, j7, j9, j12, k5, k7, k9, k13, l4, l6, l8, l10, l11, m6, m8, m13]
    to_move: white
    win_in: 4
    solution: [c7, c8, b6, a5, e3, f2, a7]
    difficulty: easy
  - id: s1-g368-34
    source: IA15 against solver:IA15, game s1-g368, turn 34
    black: [f7, g9, h6, h9, h10, i6, i8, j5, j6, j8, j10, j11, k7, k8, l8, l9, m9]
    white: [g6, g7, g10, h5, h7, h8, i5, i7, i9, i10, j7, k5, k6, k10, m8, n10]
    to_move: white
    win_in: 4
    solution: [e5, f6, g5, f5, g4, g3, g8]
    difficulty: easy
  - id: s1-g379-91
    source: solver:IA15 against IA15, game s1-g379, turn 91
    black: [a7, b3, b8, b9, b13, c6, c7, c9, c11, d7, d8, d9, d10, e5, e7, e8, e9, f6, f8, f10, f12, g6, g8, g13, h5, h7, h9, h11, h13, i5, i7, i9, i11, j6, j8, j11, k4, k6, k8, k10, k11, k12, l5, l8, l9]
    white: [a9, b4, b5, b6, b7, b10, b12, c8, c12, d6, d11, e6, e10, e11, f5, f7, f9, f11, g5, g7, g9, g10, g11, g12, h4, h6, h8, h10, h12, i6, i8, i10, i12, j5, j7, j9, j10, j12, k5, k7, k9, k13, l10, l11, m8]
    to_move: black
    win_in: 4
    solution: [l6, l7, m6, n6, j3, n7, i2]
    difficulty: easy
  - id: s1-g397-93
    source: solver:IA15 against IA15, game s1-g397, turn 93
    black: [d3, d5, d6, d10, d11, e4, e6, e7, e8, e11, e12, f3, f6, f7, f9, f10, f11, g2, g4, g7, g8, g11, g12, h3, h5, h6, h10, i4, i7, i8, i11, i12, j5, j6, j9, j10, j13, k4, k7, k8, k11, k12, l5, l6, l9, l10]
    white: [c4, c6, c11, d4, d7, d8, d9, d12, e2, e5, e9, e10, f1, f4, f5, f8, f12, g5, g6, g9, g10, h1, h4, h7, h8, h9, h11, h12, i5, i6, i9, i10, j4, j7, j8, j11, j12, k5, k6, k9, k10, l4, l7, l8, l11, l12]
    to_move: black
    win_in: 4
    solution: [g3, e3, j3, i3, m6, n7, i2]
    difficulty: easy
  - id: s1-g35-80
    source: solver:IA15 against IA15, game s1-g35, turn 80
    black: [d7, d13, e6, e8, e10, e11, f4, f6, f8, f9, g5, g6, g7, g11, g14, h3, h5, h7, h8, h9, h10, i4, i7, i10, i11, j5, j6, j7, j8, j10, j13, k3, k6, k8, k11, l9, l10, l11, l12, m13]
    white: [c6, d6, d11, e5, e7, e9, e12, f5, f7, f10, f11, g2, g4, g8, g9, g10, h4, h6, h11, h12, h13, i5, i6, i8, i9, i12, j3, j4, j9, j11, k5, k7, k9, k10, l7, l8, l13, m10, n14]
    to_move: white
    win_in: 4
    solution: [g12, f12, j15, i14, h15, l6, h14]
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
  - id: s1-g313-21
    source: solver:IA15 against IA15, game s1-g313, turn 21
    black: [c9, d8, e7, e8, e9, f6, f8, f10, h9, j10]
    white: [b10, c7, e6, e10, g5, g8, g11, j5, k7, k10]
    to_move: black
    win_in: 4
    solution: [f9, f7, g9, i9, d6, h10, c5]
    difficulty: medium
  - id: s1-g359-27
    source: solver:IA15 against IA15, game s1-g359, turn 27
    black: [f10, g6, h8, h10, i6, i7, i8, i10, j7, j9, k6, k7, l5]
    white: [f5, g8, g10, h7, h9, h11, i5, i9, j6, j8, k5, k10, m4]
    to_move: black
    win_in: 4
    solution: [l7, m7, k8, m6, h5, l9, g4]
    difficulty: medium
  - id: s1-g66-39
    source: IA15 against solver:IA15, game s1-g66, turn 39
    black: [e5, e11, f9, f12, g10, g11, h7, h10, i7, i9, i10, i11, i12, j5, j10, k5, k8, l5, m12]
    white: [e8, e10, e13, f7, f10, f11, g9, h11, i5, i8, i13, j8, j9, j11, k9, k10, k11, l11, m5]
    to_move: black
    win_in: 5
    solution: [i6, g8, k4, l3, k7, k6, j7, l7, g7]
    difficulty: medium
    tags: [missed]
  - id: s1-g107-40
    source: solver:IA15 against IA15, game s1-g107, turn 40
    black: [d10, e9, f7, f8, f9, f10, g6, g7, g10, g12, h8, h10, h11, i7, i8, i9, i10, i12, j9, j11]
    white: [c11, e8, e10, f6, f11, f13, g8, g9, h6, h7, h9, i6, i11, j8, j10, j13, k5, k8, k11]
    to_move: white
    win_in: 5
    solution: [k4, j5, k7, k6, k9, k10, g13, h13, h12]
    difficulty: medium
    tags: [missed]
  - id: s1-g130-83
    source: IA15 against solver:IA15, game s1-g130, turn 83
    black: [d6, d7, d8, d10, e5, e7, e9, e11, f4, f7, f9, f11, g5, g6, g8, g10, g12, h4, h6, h8, h10, h12, i2, i6, i9, i11, j5, j7, j9, j11, j12, k5, k7, k12, l6, l9, m8, m10, m11, n6, o7]
    white: [c7, d5, d9, e3, e6, e8, e10, f5, f6, f8, f10, g4, g7, g9, g11, h3, h5, h7, h9, h11, i5, i7, i8, i10, i12, j6, j8, j10, k6, k8, k9, k10, k11, k13, l5, l7, l8, l10, m7, m9, n8]
    to_move: black
    win_in: 5
    solution: [h2, g3, i3, j4, j2, k1, g2, k2, f2]
    difficulty: medium
    tags: [missed]
  - id: s1-g162-29
    source: IA15 against solver:IA15, game s1-g162, turn 29
    black: [e6, e8, f7, f10, g8, g9, h6, h9, h11, i7, i8, j10, k9, l8]
    white: [d5, e7, f8, f9, g5, g7, g10, h7, h8, i10, i11, j6, j8, m7]
    to_move: black
    win_in: 5
    solution: [i9, j9, i6, i5, g6, f6, d9, h5, c10]
    difficulty: medium
    tags: [missed]
  - id: s1-g175-25
    source: solver:IA15 against IA15, game s1-g175, turn 25
    black: [f8, f9, h8, h9, i6, i10, i11, j6, j7, j8, j9, k7]
    white: [f7, g9, h6, h7, h10, i7, j5, j10, j11, k6, k8, k9]
    to_move: black
    win_in: 5
    solution: [i8, g8, g10, f11, i12, i9, h11, j13, e8]
    difficulty: medium
  - id: s1-g199-29
    source: solver:IA15 against IA15, game s1-g199, turn 29
    black: [e8, e11, e14, f10, g5, g8, g13, h9, i8, i12, j6, j9, j11, k9]
    white: [e6, f9, f11, f13, g7, g9, g10, g11, g12, h11, i9, i10, i11, j7]
    to_move: black
    win_in: 5
    solution: [h8, f8, j8, k8, h6, i7, h7, h10, h5]
    difficulty: medium
  - id: s1-g224-58
    source: IA15 against solver:IA15, game s1-g224, turn 58
    black: [e8, e10, f7, f10, g5, g7, g9, g11, h6, h7, h9, h11, i6, i10, j5, j6, j7, j8, j10, k5, k7, k10, k11, l6, l7, l8, l9, m5, m9]
    white: [e7, e9, e11, f8, f9, g6, g8, g10, h5, h8, h10, i5, i7, i8, i9, i11, j4, j9, j11, k4, k6, k8, k9, l5, l10, m7, n4, n10]
    to_move: white
    win_in: 5
    solution: [l4, m4, i4, h4, j3, k2, i2, m6, h1]
    difficulty: medium
  - id: s1-g263-58
    source: solver:IA15 against IA15, game s1-g263, turn 58
    black: [d8, e6, e7, e11, f6, f8, f9, f10, f11, g5, g6, g10, g11, h3, h7, h8, h9, i5, i6, i9, i10, i11, j7, j8, j10, k5, k6, k9, k10]
    white: [c9, d6, d11, e5, e8, e9, e10, e12, f5, f7, f12, g7, g8, g9, h4, h5, h6, h10, h11, i7, i8, i12, j6, j9, j11, k7, k8, l5]
    to_move: white
    win_in: 5
    solution: [h12, g12, h13, h14, g14, f15, f13, c10, h15]
    difficulty: medium
    tags: [missed]
  - id: s1-g320-21
    source: IA15 against solver:IA15, game s1-g320, turn 21
    black: [f5, f9, g8, h6, i5, i7, j5, j7, j9, k10]
    white: [e6, g5, g7, h5, h7, i6, i8, k5, k7, l11]
    to_move: black
    win_in: 5
    solution: [j8, j6, j10, j11, l10, k9, i10, h10, m10]
    difficulty: medium
    tags: [missed]
  - id: s1-g392-19
    source: IA15 against solver:IA15, game s1-g392, turn 19
    black: [f6, f11, g6, h7, i5, i8, j5, j6, j9]
    white: [e6, f5, g7, g11, h6, i6, i7, k7, k10]
    to_move: black
    win_in: 5
    solution: [j7, j8, h9, g10, l5, k6, k5, m5, h5]
    difficulty: medium
    tags: [missed]
  - id: s1-g320-27
    source: IA15 against solver:IA15, game s1-g320, turn 27
    black: [f5, f7, f9, g8, h6, i5, i7, i9, j5, j7, j9, k6, k10]
    white: [e6, e10, g5, g7, h5, h7, i6, i8, j6, j8, k5, k7, l11]
    to_move: black
    win_in: 5
    solution: [h9, g9, l9, k9, j11, i10, i12, m8, h13]
    difficulty: medium
    tags: [missed]
  - id: s1-g43-23
    source: solver:IA15 against IA15, game s1-g43, turn 23
    black: [c3, e6, e7, e9, f8, f11, g6, h8, j6, j7, j8]
    white: [d4, e5, e8, e10, f6, f7, g5, g7, i7, j5, j9]
    to_move: black
    win_in: 6
    solution: [i8, g8, h9, g10, k6, l5, h6, i6, h7, h10, h5]
    difficulty: medium
  - id: s1-g136-90
    source: IA15 against solver:IA15, game s1-g136, turn 90
    black: [b5, b7, c6, c8, d4, d5, d6, d8, d9, d12, e4, e7, e10, e11, f4, f5, f8, f9, f12, g6, g7, g10, g11, h4, h5, h8, h9, h12, i6, i7, i10, i11, j4, j5, j8, j9, j12, k6, k7, k10, k11, l4, l8, l9, l12]
    white: [a6, a8, c4, c5, d3, d7, d10, d11, e5, e6, e8, e9, e12, f3, f6, f7, f10, f11, g4, g5, g8, g9, g12, h6, h7, h10, h11, i4, i5, i8, i9, i12, j6, j7, j10, j11, k4, k5, k8, k9, k12, l7, l10, l11]
    to_move: white
    win_in: 6
    solution: [c10, b9, g14, f13, h13, f15, i14, j15, j13, m10, h15]
    difficulty: medium
  - id: s1-g380-24
    source: IA15 against solver:IA15, game s1-g380, turn 24
    black: [e5, f7, h8, h10, i5, i8, i11, j9, j10, j11, j12, k7]
    white: [f6, g7, g8, g11, h9, i9, i10, j6, j8, j13, k10]
    to_move: white
    win_in: 6
    solution: [g9, g10, g6, g5, i6, h6, f9, e9, h7, j5, e10]
    difficulty: medium
  - id: s1-g32-32
    source: IA15 against solver:IA15, game s1-g32, turn 32
    black: [d5, e4, e7, e8, e9, f5, f6, f9, f10, g7, g8, g10, h5, h9, h10, k10]
    white: [e5, e6, e10, f7, f8, g5, g6, g9, g11, h7, h8, i10, j7, k5, k9]
    to_move: white
    win_in: 7
    solution: [i7, j6, k7, l7, k8, k6, j8, h6, i8, l8, i9, i6, i11]
    difficulty: hard
  - id: s1-g279-77
    source: solver:IA15 against IA15, game s1-g279, turn 77
    black: [d6, d7, d9, d11, e5, e7, e9, e14, f5, f7, f8, f10, g4, g6, g8, g10, g11, h6, h9, h12, h13, i4, i5, i7, i8, i11, j7, j9, j10, k4, k7, k11, k12, l6, l9, l10, n8, n9]
    white: [c5, c7, d8, d10, e6, e8, e10, f4, f6, f9, f11, f13, g5, g7, g9, g12, g13, h5, h7, h8, h10, h11, i6, i9, i10, i13, j5, j6, j8, j11, k6, k8, k9, k10, l7, l8, m8, m9]
    to_move: black
    win_in: 8
    solution: [j4, h4, k5, m7, i3, h2, k3, l2, i2, i1, h3, j1, j3, l3, g3]
    difficulty: hard
