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
  - id: s1-g37-27
    source: solver:IA15 against IA15, game s1-g37, turn 27
    black: [e9, e12, f8, f10, f11, g7, g8, g10, h9, i11, j9, j10, k8]
    white: [d13, f6, f7, f9, g9, h6, h8, h10, i8, i10, j8, j11, k10]
    to_move: black
    win_in: 4
    solution: [d10, c11, e10, c10, e11, e8, e13]
    difficulty: easy
    tags: [trivial]
  - id: s1-g56-125
    source: IA15 against solver:IA15, game s1-g56, turn 125
    black: [b7, b8, b11, c5, c7, c9, c12, d3, d5, d7, d10, d11, e2, e3, e4, e6, e8, e10, e13, f4, f6, f8, f10, f11, f12, g5, g7, g9, g12, g13, h3, h4, h5, h7, h9, h11, i3, i5, i8, i11, i12, i13, j4, j5, j6, j7, j10, j11, k2, k3, k4, k7, k8, k12, l3, l6, l10, l11, m7, m8, m9, n11]
    white: [a7, b13, c6, c8, c10, c11, d2, d4, d6, d8, d9, d12, e1, e5, e7, e9, e11, e12, f3, f5, f7, f9, f13, g3, g4, g6, g8, g10, g11, h2, h6, h8, h10, h12, h13, i4, i6, i7, i9, i10, i14, j2, j3, j8, j9, j12, j13, k1, k5, k6, k9, k10, k11, l2, l4, l7, l8, l9, l12, m2, m6, m10]
    to_move: black
    win_in: 4
    solution: [b9, b10, b5, b6, c4, f1, a6]
    difficulty: easy
    tags: [missed]
  - id: s1-g63-27
    source: solver:IA15 against IA15, game s1-g63, turn 27
    black: [f7, f9, f11, g7, g9, g10, h8, i6, i10, j5, j7, j8, k10]
    white: [f6, f8, f10, g8, g11, h6, h9, h10, i8, i9, j6, j9, k8]
    to_move: black
    win_in: 4
    solution: [h7, i7, d7, e7, e8, h11, c6]
    difficulty: easy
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
  - id: s1-g112-74
    source: IA15 against solver:IA15, game s1-g112, turn 74
    black: [c9, d9, d10, e6, e7, e11, e13, f5, f9, f12, g5, g7, g8, g10, g11, g12, h5, h6, h8, h10, i5, i6, i11, j4, j8, j9, j11, k4, k6, k7, k10, l4, l7, l12, m4, m5, m10]
    white: [b8, d11, d14, e5, e8, e9, e10, f6, f7, f8, f10, f11, g6, g9, g13, h7, h9, h11, i4, i7, i8, i9, i10, j5, j6, j7, j10, k3, k5, k8, k11, l5, l6, l9, l11, n4]
    to_move: white
    win_in: 4
    solution: [d8, c8, c7, b6, d6, f4, a9]
    difficulty: easy
  - id: s1-g126-62
    source: IA15 against solver:IA15, game s1-g126, turn 62
    black: [d6, d11, e5, e8, e9, f6, f7, f10, f11, g4, g5, g8, g9, h6, h7, h10, h11, i4, i5, i8, i9, j6, j7, j10, j11, k4, k5, k8, k9, l6, l10]
    white: [e6, e7, e10, e11, f5, f8, f9, f12, g6, g7, g10, g11, h4, h5, h8, h9, h12, i6, i7, i10, i11, j4, j5, j8, j9, j12, k6, k7, k10, k11]
    to_move: white
    win_in: 4
    solution: [g12, i12, g13, g14, d10, c9, h14]
    difficulty: easy
  - id: s1-g130-37
    source: IA15 against solver:IA15, game s1-g130, turn 37
    black: [e7, g8, g10, h6, h8, h10, i9, i11, j7, j12, k5, k7, k12, m8, m10, m11, n6, o7]
    white: [f6, g9, g11, i7, i8, i10, j8, j10, k8, k9, k10, k11, k13, l8, l10, m7, m9, n8]
    to_move: black
    win_in: 4
    solution: [h9, h7, h12, h11, i12, g12, l12]
    difficulty: easy
    tags: [missed]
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
  - id: s1-g164-88
    source: IA15 against solver:IA15, game s1-g164, turn 88
    black: [c7, d5, d6, e2, e4, e8, e11, f3, f5, f6, f9, f10, g4, g7, g8, g11, h2, h5, h6, h9, h10, i2, i7, i8, i11, i12, j4, j5, j6, j9, j10, j11, j12, k3, k6, k9, k13, l7, l8, l9, m5, m8, m9, o9]
    white: [d1, d7, e5, e6, e7, e9, e10, f4, f7, f8, f11, g3, g5, g6, g9, g10, h3, h7, h8, h11, h12, i3, i4, i5, i6, i9, i10, j3, j7, j8, j13, k5, k7, k8, k10, k11, k12, l6, l10, l14, m7, n8, n9]
    to_move: white
    win_in: 4
    solution: [m10, l11, n10, o10, n7, n6, n11]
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
  - id: s1-g189-57
    source: solver:IA15 against IA15, game s1-g189, turn 57
    black: [e8, e10, f3, f4, f5, f6, f8, f10, g7, g8, g9, g11, h5, h9, h11, i5, i8, i10, j6, j8, j10, k4, k6, k9, k11, l5, l7, l9]
    white: [d8, e5, e7, e9, e11, f2, f7, f9, f11, g5, g6, g10, h6, h7, h8, h10, i6, i7, i9, i11, j5, j7, j9, j11, k5, k7, k8, k10]
    to_move: black
    win_in: 4
    solution: [l6, l8, m6, n6, j3, i2, n7]
    difficulty: easy
  - id: s1-g223-62
    source: solver:IA15 against IA15, game s1-g223, turn 62
    black: [c7, c9, d5, d10, e4, e8, e10, f6, f8, f11, g5, g7, g9, g10, h7, h8, h11, h12, i5, i6, i9, i10, j3, j4, j7, j8, j11, k5, k6, k9, k10]
    white: [d8, d9, e5, e6, e7, e9, f7, f9, f10, g6, g8, g11, h5, h6, h9, h10, i4, i7, i8, i11, j5, j6, j9, j10, k7, k8, k11, l6, l9, l10]
    to_move: white
    win_in: 4
    solution: [l8, l7, m9, n10, j12, i13, n8]
    difficulty: easy
    tags: [missed]
  - id: s1-g245-59
    source: solver:IA15 against IA15, game s1-g245, turn 59
    black: [d11, e7, e8, e9, e12, f5, f6, f9, f10, g7, g8, g11, g13, h5, h6, h9, h10, h12, i7, i8, i11, i12, j5, j6, j9, j10, k7, k8, k11]
    white: [d8, e5, e6, e10, e11, f7, f8, f11, f14, g5, g6, g9, g10, h4, h7, h8, h11, i5, i6, i9, i10, i13, j7, j8, j11, k5, k6, k9, k10]
    to_move: black
    win_in: 4
    solution: [g12, f12, g14, g15, f13, c10, h15]
    difficulty: easy
  - id: s1-g274-21
    source: IA15 against solver:IA15, game s1-g274, turn 21
    black: [c8, d7, e6, f5, g6, g7, g9, h5, i5, j9]
    white: [b9, e5, e11, f6, f8, g4, g5, g8, j5, k10]
    to_move: black
    win_in: 4
    solution: [h7, i8, f7, e7, e8, d9, i4]
    difficulty: easy
    tags: [missed]
  - id: s1-g277-44
    source: solver:IA15 against IA15, game s1-g277, turn 44
    black: [c9, c11, d8, e7, e10, f6, f7, f10, f12, g4, g9, g10, h6, h7, h9, i7, i8, j5, j7, j9, j10, k7]
    white: [b10, d10, e8, e9, f8, f9, f11, g5, g6, g7, g8, g11, h8, h10, i9, i10, j8, j11, k6, k10, l7]
    to_move: white
    win_in: 4
    solution: [i11, h11, i12, i13, h13, l9, g14]
    difficulty: easy
    tags: [missed]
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
  - id: s1-g331-30
    source: solver:IA15 against IA15, game s1-g331, turn 30
    black: [e9, e11, f6, f8, f10, f11, g8, g13, h10, h11, i8, i9, i10, j6, o14]
    white: [e7, f9, g6, g7, g9, g10, g11, g12, h8, h9, i7, i11, j8, j10]
    to_move: white
    win_in: 4
    solution: [h7, f7, h6, h5, g5, f4, k9]
    difficulty: easy
    tags: [missed]
  - id: s1-g364-21
    source: IA15 against solver:IA15, game s1-g364, turn 21
    black: [e10, f8, g7, h7, h9, i6, i8, i10, j6, j8]
    white: [f9, g6, g8, g10, h8, j5, j7, j9, j11, k8]
    to_move: black
    win_in: 4
    solution: [i7, i9, i5, i4, h6, e9, j4]
    difficulty: easy
    tags: [missed]
  - id: s1-g374-29
    source: IA15 against solver:IA15, game s1-g374, turn 29
    black: [e10, f5, f8, f9, g6, g7, h5, h8, h9, i7, i8, j4, j5, k6]
    white: [e8, e9, g5, g8, g9, h6, h7, i5, i6, i9, i10, j6, j7, j8]
    to_move: black
    win_in: 4
    solution: [f7, f6, i4, j3, h3, l7, g2]
    difficulty: easy
    tags: [missed]
  - id: s1-g384-27
    source: IA15 against solver:IA15, game s1-g384, turn 27
    black: [d8, e10, f6, f7, f9, f11, g7, g9, g11, h8, h10, i10, j7]
    white: [e5, e9, e11, f8, f10, g8, g10, g12, h9, h11, i8, j10, k6]
    to_move: black
    win_in: 4
    solution: [h7, i7, e7, d7, c9, g5, b10]
    difficulty: easy
    tags: [missed]
  - id: s1-g16-87
    source: IA15 against solver:IA15, game s1-g16, turn 87
    black: [d4, d6, d9, d10, d12, e4, e6, e8, e10, e11, e12, e13, f4, f5, f6, f7, f10, f11, g4, g5, g8, g9, g10, h3, h6, h11, i6, i8, i9, i11, j5, j6, j9, j10, k7, k9, k10, l5, l8, l11, l13, m9, n11]
    white: [c4, c6, c10, c13, d5, d7, d13, e3, e5, e7, e9, e14, f3, f8, f9, g6, g7, g11, g12, h4, h5, h7, h8, h9, h10, h12, i2, i5, i7, i10, j7, j8, j11, k5, k6, k8, k11, k12, l9, m7, m10, m12, n10]
    to_move: black
    win_in: 4
    solution: [d11, d8, c11, b11, b10, f14, a9]
    difficulty: medium
  - id: s1-g35-80
    source: solver:IA15 against IA15, game s1-g35, turn 80
    black: [d7, d13, e6, e8, e10, e11, f4, f6, f8, f9, g5, g6, g7, g11, g14, h3, h5, h7, h8, h9, h10, i4, i7, i10, i11, j5, j6, j7, j8, j10, j13, k3, k6, k8, k11, l9, l10, l11, l12, m13]
    white: [c6, d6, d11, e5, e7, e9, e12, f5, f7, f10, f11, g2, g4, g8, g9, g10, h4, h6, h11, h12, h13, i5, i6, i8, i9, i12, j3, j4, j9, j11, k5, k7, k9, k10, l7, l8, l13, m10, n14]
    to_move: white
    win_in: 4
    solution: [g12, f12, j15, i14, h15, l6, h14]
    difficulty: medium
    tags: [missed]
  - id: s1-g262-69
    source: IA15 against solver:IA15, game s1-g262, turn 69
    black: [d8, e6, e8, e10, f5, f7, f10, f11, g5, g7, g9, g11, h4, h6, h8, h10, h12, i4, i6, i8, i10, i14, j5, j7, j9, j11, j13, k5, k7, k9, k11, l8, n10, n11]
    white: [d5, e5, e7, e9, e11, f6, f8, f9, g6, g8, g10, h5, h7, h9, h11, i5, i7, i9, i11, i12, i13, j6, j8, j10, j12, k4, k6, k8, k10, l9, l10, m9, m10, o12]
    to_move: black
    win_in: 4
    solution: [g12, h13, c8, d9, d7, b9, g4]
    difficulty: medium
    tags: [missed]
  - id: s1-g355-53
    source: solver:IA15 against IA15, game s1-g355, turn 53
    black: [d11, d13, e7, e8, e13, f4, f9, f10, g6, g7, g8, g9, h5, h6, h8, h11, i4, i8, i9, i10, i11, j5, j7, j11, k6, k11]
    white: [e6, e9, e10, e11, e12, f5, f6, f7, f8, f11, g5, g10, g11, h7, h9, h10, i5, i6, i7, i12, j8, j9, j10, l5, l7, l11]
    to_move: black
    win_in: 4
    solution: [h3, g2, h4, h2, g4, j4, e4]
    difficulty: medium
  - id: s1-g19-32
    source: solver:IA15 against IA15, game s1-g19, turn 32
    black: [d6, e7, e9, e10, f5, f6, f7, f8, g8, g9, g11, h7, h8, i8, j10, l6]
    white: [c5, e6, e8, e11, f4, f9, g6, g7, h9, h10, i6, i7, i9, j8, k7]
    to_move: white
    win_in: 5
    solution: [h6, g5, k9, l10, k6, j6, k8, k10, k5]
    difficulty: medium
    tags: [missed]
  - id: s1-g66-39
    source: IA15 against solver:IA15, game s1-g66, turn 39
    black: [e5, e11, f9, f12, g10, g11, h7, h10, i7, i9, i10, i11, i12, j5, j10, k5, k8, l5, m12]
    white: [e8, e10, e13, f7, f10, f11, g9, h11, i5, i8, i13, j8, j9, j11, k9, k10, k11, l11, m5]
    to_move: black
    win_in: 5
    solution: [i6, g8, k4, l3, k7, k6, j7, l7, g7]
    difficulty: medium
    tags: [missed]
  - id: s1-g81-113
    source: solver:IA15 against IA15, game s1-g81, turn 113
    black: [b12, c10, d5, d7, d9, d11, e3, e5, e7, e8, e11, e13, f4, f6, f8, f10, f12, f13, g4, g6, g8, g10, g11, h5, h7, h9, h14, i3, i5, i7, i9, i11, i12, i14, j4, j6, j8, j10, j12, j13, k4, k6, k8, k10, k13, l5, l7, l9, l11, l13, l14, m5, m7, m9, m11, n14]
    white: [b11, c11, d4, d6, d8, d10, d12, d14, e4, e6, e9, e10, e12, f3, f5, f7, f9, f11, g3, g5, g7, g9, g12, g13, h4, h6, h8, h10, h11, h12, h13, i4, i6, i8, i10, i13, j3, j5, j7, j9, j11, k5, k7, k9, k11, k12, l4, l6, l8, l10, l12, m6, m8, m10, m13, m15]
    to_move: black
    win_in: 5
    solution: [k14, j14, o14, m14, m12, n13, n11, o10, j15]
    difficulty: medium
  - id: s1-g116-39
    source: IA15 against solver:IA15, game s1-g116, turn 39
    black: [c4, e5, e7, e8, f5, f8, f9, f10, f11, g6, g8, h8, h11, i7, i9, j5, j9, j11, k6]
    white: [d5, d8, e4, e6, e9, f6, f7, f12, g5, g7, g9, g10, h7, h9, i6, i8, i10, j6, j7]
    to_move: black
    win_in: 5
    solution: [i11, g11, k11, l11, j10, l12, j12, j13, j8]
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
  - id: s1-g275-35
    source: solver:IA15 against IA15, game s1-g275, turn 35
    black: [d7, e5, f4, f11, g6, g8, h3, h5, i5, i7, i8, i11, j4, j6, k6, k8, l3]
    white: [e6, f5, f7, g4, g5, h4, h6, h7, i4, i6, i9, i10, j5, j7, k4, k5, k7]
    to_move: black
    win_in: 5
    solution: [h8, j8, g9, f10, f8, e8, h10, e7, j12]
    difficulty: medium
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
  - id: s1-g19-112
    source: solver:IA15 against IA15, game s1-g19, turn 112
    black: [b8, c6, c8, d4, d5, d6, d9, d11, e2, e3, e7, e9, e10, e12, f5, f6, f7, f8, f10, f12, g3, g8, g9, g11, h6, h7, h8, h11, h12, i4, i5, i8, i10, i12, j6, j7, j10, j11, j13, k4, k5, k8, k9, k11, k15, l6, l7, l10, l12, l14, m8, m9, m10, m15, n8, n13]
    white: [c5, c9, d3, d7, d8, d10, d12, e4, e5, e6, e8, e11, f3, f4, f9, f11, f13, g4, g5, g6, g7, g10, g12, h4, h5, h9, h10, i6, i7, i9, i11, i13, j4, j5, j8, j9, j12, k3, k6, k7, k10, k12, k13, k14, l4, l5, l8, l9, l11, m7, m11, m12, m13, m14, o7]
    to_move: white
    win_in: 6
    solution: [m5, n6, j2, i1, j3, j1, i3, k1, l3, m3, h3]
    difficulty: medium
    tags: [missed]
  - id: s1-g95-26
    source: solver:IA15 against IA15, game s1-g95, turn 26
    black: [f11, h4, h5, h7, h10, i8, j5, j8, k5, k6, k10, m9, m10]
    white: [g10, h8, h9, i5, i6, j6, j7, j9, k7, k8, l8, l9]
    to_move: white
    win_in: 6
    solution: [i9, k9, g9, f9, i7, f10, l7, m7, l6, l10, l5]
    difficulty: medium
    tags: [missed]
  - id: s1-g287-30
    source: solver:IA15 against IA15, game s1-g287, turn 30
    black: [e5, e11, f6, f10, g6, g11, g12, h5, h9, i8, i11, j5, j8, j9, j10]
    white: [f5, f7, f11, g5, g10, h7, h10, h11, i5, i9, i10, j7, j11, k10]
    to_move: white
    win_in: 6
    solution: [g7, i7, d7, e7, f9, e8, i12, j13, h13, l9, g14]
    difficulty: medium
    tags: [missed]
  - id: s1-g380-24
    source: IA15 against solver:IA15, game s1-g380, turn 24
    black: [e5, f7, h8, h10, i5, i8, i11, j9, j10, j11, j12, k7]
    white: [f6, g7, g8, g11, h9, i9, i10, j6, j8, j13, k10]
    to_move: white
    win_in: 6
    solution: [g9, g10, g6, g5, f9, e9, i6, h6, h7, j5, e10]
    difficulty: medium
  - id: s1-g83-51
    source: solver:IA15 against IA15, game s1-g83, turn 51
    black: [f6, f7, f10, f11, g5, g8, g9, h6, h7, h10, i4, i5, i8, i9, j6, j7, j10, j11, j12, k7, k10, l8, m11, n9, o7]
    white: [e7, f5, f8, f9, g6, g7, h4, h5, h8, h9, i3, i6, i7, i10, j5, j8, j9, j13, k6, k9, k11, l9, l10, m9, n8]
    to_move: black
    win_in: 8
    solution: [i11, k13, g11, h11, f12, e13, g12, g10, i12, h12, h13, g14, e10, d9, i14]
    difficulty: hard
    tags: [counter-threat]
  - id: s1-g230-75
    source: IA15 against solver:IA15, game s1-g230, turn 75
    black: [c6, d8, d9, e5, e7, e9, e12, f7, f9, g5, g9, g10, g11, g12, h5, h6, h7, h8, h10, i4, i8, i11, i13, j6, j9, j11, k4, k6, k7, k8, k9, k12, l5, l11, m10, m13, n8]
    white: [c9, d6, e6, e8, e10, e11, f5, f6, f8, f10, f11, g6, g7, g8, g13, h4, h9, h11, h12, i5, i6, i7, i9, i10, j5, j7, j8, j10, j12, j13, k5, k10, k11, l8, l10, l12, m9]
    to_move: black
    win_in: 10
    solution: [o8, n9, m6, n7, l6, n6, l7, n5, l4, l3, m4, j4, n4, o4, m5, o3, m3, m7, m2]
    difficulty: expert
    tags: [missed]
