# Mined by `sixfold mine`, easiest first. The commands: README.md in this folder.
game: renju
attack: vct
puzzles:
  - id: s2-g1-60
    source: solver:IA15 against IA15, game s2-g1, turn 60
    black: [c5, c10, d11, e6, e8, e9, f5, f6, f9, f11, g6, g7, g8, g9, g11, h5, h6, h8, h10, i4, i8, i10, j3, j5, j6, j9, k7, k9, k11, l9]
    white: [d6, d9, d10, e4, e5, e7, e10, e11, f7, f8, f10, g5, g10, h7, h9, h11, i5, i6, i7, i9, i11, j4, j7, j8, j10, k2, k6, k8, k10]
    to_move: white
    win_in: 4
    solution: [d7, d8, c7, b7, b8, f4, a9]
    difficulty: easy
  - id: s2-g24-33
    source: IA15 against solver:IA15, game s2-g24, turn 33
    black: [e5, e6, e8, f5, f8, f9, g6, g7, h8, h9, i5, i10, j7, k7, l6, l7]
    white: [e7, e9, f6, f7, g8, g9, g10, h6, i6, i7, i8, i9, j6, k6, k8, m7]
    to_move: black
    win_in: 4
    solution: [g5, h5, g4, g3, d7, c8, h3]
    difficulty: easy
  - id: s2-g17-77
    source: solver:IA15 against IA15, game s2-g17, turn 77
    black: [c3, c12, d4, d5, d6, d7, d10, e5, e8, e12, f3, f6, f10, f11, g5, g6, g9, g11, h6, h7, h8, h10, i2, i4, i5, i8, i10, j7, j9, j11, j12, j13, k5, k7, k9, k11, l6, l10]
    white: [b2, d3, d8, d11, e6, e7, e9, e10, e11, f4, f5, f7, f8, f9, g4, g7, g8, g10, g13, h3, h5, h9, h11, h12, i3, i6, i7, i9, i11, i12, j5, j6, j8, j10, k6, k8, k10, k12]
    to_move: black
    win_in: 4
    solution: [f14, m9, f12, f13, d12, b12, g12]
    difficulty: medium
    tags: [under-threat, quiet-key]
  - id: s2-g5-24
    source: solver:IA15 against IA15, game s2-g5, turn 24
    black: [f4, f7, g6, g7, g9, h6, i6, j4, j5, j6, j7, k9]
    white: [e7, f5, f6, f8, h7, i5, i7, j3, j8, k6, k11]
    to_move: white
    win_in: 4
    solution: [g5, g8, g10, h4, e5, g4, h5]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s2-g7-26
    source: solver:IA15 against IA15, game s2-g7, turn 26
    black: [e7, e10, f6, f7, f8, g6, g9, h7, h10, i8, i9, j6, j11]
    white: [d6, e6, e8, f5, f9, g7, g8, h8, i7, i11, j9, k11]
    to_move: white
    win_in: 4
    solution: [d7, h6, i6, g10, c8, g4, b9]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g16-28
    source: IA15 against solver:IA15, game s2-g16, turn 28
    black: [e8, e9, f11, g8, g9, h7, h8, i5, i9, i10, j5, j7, j8, m3]
    white: [f9, g7, g10, h9, i6, i7, i8, i11, j6, j9, k5, k8, l4]
    to_move: white
    win_in: 4
    solution: [k6, f8, d8, k7, h6, l6, g6]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g19-22
    source: solver:IA15 against IA15, game s2-g19, turn 22
    black: [e8, e10, f7, f9, g7, g9, h6, h8, i5, i10, l8]
    white: [e9, f8, f10, g5, g8, g10, h9, i7, j6, k7]
    to_move: white
    win_in: 4
    solution: [j7, j4, k3, i8, l7, m7, h7]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g25-20
    source: solver:IA15 against IA15, game s2-g25, turn 20
    black: [e6, g5, g9, g11, h7, h8, h9, j8, j9, k6]
    white: [e9, f9, f10, g10, h6, i7, i8, j7, k10]
    to_move: white
    win_in: 4
    solution: [i10, h10, h11, i12, i6, i5, i9]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s2-g8-15
    source: IA15 against solver:IA15, game s2-g8, turn 15
    black: [e7, e8, e9, e10, f7, g9, h8]
    white: [e6, e11, f8, g5, g6, g8, i9]
    to_move: black
    win_in: 5
    solution: [g7, h7, f9, d9, d7, c7, c6, g10, b5]
    difficulty: hard
    tags: [quiet-key, quiet-turn]
  - id: s2-g13-41
    source: solver:IA15 against IA15, game s2-g13, turn 41
    black: [d12, e10, f9, f11, g5, g8, g10, h6, h7, h10, i7, i9, i11, j5, j8, j9, j10, k6, k7, k12]
    white: [d11, e8, e11, f4, f10, g9, g11, h8, h9, h11, i6, i8, i10, j6, j7, j11, k8, k9, k11, l6]
    to_move: black
    win_in: 5
    solution: [h5, m10, l9, i5, h3, h4, i4, l7, g2]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s2-g2-64
    source: IA15 against solver:IA15, game s2-g2, turn 64
    black: [d5, d11, e4, e6, e8, e10, f6, f8, f10, g5, g7, g9, g11, h5, h7, h9, h11, i6, i8, i12, j4, j6, j8, j10, j11, j12, k5, k7, k8, k9, l9, l11]
    white: [d6, d10, e5, e7, e9, e11, f5, f7, f9, f11, g6, g8, g10, h4, h6, h8, h10, h12, i5, i7, i9, i10, i11, j5, j7, j9, k6, k10, k11, l8, l10]
    to_move: white
    win_in: 5
    solution: [b8, j13, j14, k14, l15, c9, c7, f4, a9]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g3-18
    source: solver:IA15 against IA15, game s2-g3, turn 18
    black: [g8, g9, h7, h8, i6, i8, j8, k7, k11]
    white: [e8, f8, f10, h9, i7, j7, j9, k8]
    to_move: white
    win_in: 5
    solution: [f9, j5, k4, f7, h11, g10, i10, g12, l7]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn]
