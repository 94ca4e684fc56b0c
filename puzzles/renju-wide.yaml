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
  - id: s2-g31-33
    source: solver:IA15 against IA15, game s2-g31, turn 33
    black: [e11, f7, f8, f9, g6, g7, g10, h8, h9, i10, i11, j5, j8, j9, k9, l12]
    white: [e8, f6, f10, f11, g5, g8, g9, h5, h11, i8, i9, j10, j11, k8, k11, l9]
    to_move: black
    win_in: 4
    solution: [j7, j6, i7, h7, l10, m11, h6]
    difficulty: easy
  - id: s2-g44-39
    source: IA15 against solver:IA15, game s2-g44, turn 39
    black: [e9, f5, f8, f9, f11, g5, g7, g10, h6, h8, h9, i6, i7, i8, i10, j5, j8, j12, k8]
    white: [d10, e12, f4, f10, g6, g8, g9, h7, h10, i5, i9, i11, j6, j7, j9, k5, k9, k10, l8]
    to_move: black
    win_in: 4
    solution: [f6, f7, e5, d4, d5, c5, h5]
    difficulty: easy
    tags: [missed]
  - id: s2-g58-42
    source: IA15 against solver:IA15, game s2-g58, turn 42
    black: [e5, e7, e9, f5, f7, f10, g6, g8, g10, h6, h8, h9, h13, i5, i7, i10, j5, j7, j9, k6, l9]
    white: [e6, e8, e11, f6, f8, g5, g7, g9, g11, h5, h7, i6, i8, i9, i12, j6, j11, k5, k7, k10]
    to_move: white
    win_in: 4
    solution: [h10, j8, i11, j12, h11, f11, k11]
    difficulty: easy
    tags: [trivial]
  - id: s2-g59-51
    source: solver:IA15 against IA15, game s2-g59, turn 51
    black: [c7, d7, d8, d11, e5, e7, e9, f6, f7, f8, f10, g5, g8, g10, h5, h7, h9, h11, i5, i7, i9, i11, j6, j8, k8]
    white: [b6, b7, c9, e6, e8, e10, e11, f5, f9, f11, g6, g7, g9, g11, h4, h6, h8, h10, i6, i8, i10, j5, j9, k7, k9]
    to_move: black
    win_in: 4
    solution: [d9, d10, d6, d5, b8, f4, a9]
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
  - id: s2-g74-24
    source: IA15 against solver:IA15, game s2-g74, turn 24
    black: [d8, e10, f7, f9, g6, g10, h7, h8, i9, i10, k8, k10]
    white: [e5, e8, f8, g7, g8, g9, h9, i8, j9, j10, k9]
    to_move: white
    win_in: 4
    solution: [h10, i11, e7, d6, e6, e4, e9]
    difficulty: medium
    tags: [quiet-key, missed]
  - id: s2-g86-18
    source: IA15 against solver:IA15, game s2-g86, turn 18
    black: [e9, f7, g7, g9, h6, h10, j8, k5, k11]
    white: [f8, f9, g11, h8, i7, i9, j6, j10]
    to_move: white
    win_in: 4
    solution: [i8, i6, i11, i10, e8, g10, g8]
    difficulty: medium
    tags: [quiet-key, missed]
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
  - id: s2-g39-20
    source: solver:IA15 against IA15, game s2-g39, turn 20
    black: [g8, i9, j9, j10, k4, k5, k6, k7, k10, l8]
    white: [f6, f11, h8, i8, i10, j8, k3, k8, k9]
    to_move: white
    win_in: 4
    solution: [h9, g10, h6, i7, h7, h5, h10]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g41-26
    source: solver:IA15 against IA15, game s2-g41, turn 26
    black: [e6, e8, f8, f10, g6, g7, g9, h7, h8, h11, i10, j10, k5]
    white: [e7, e11, f5, f7, f9, g8, g10, h10, i7, i9, i11, j6]
    to_move: white
    win_in: 4
    solution: [j8, k7, g5, f6, f4, d6, h6]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g49-54
    source: solver:IA15 against IA15, game s2-g49, turn 54
    black: [c8, e9, f6, f7, f9, f10, f11, g7, g9, g10, h5, h8, h10, h11, i6, i7, i8, i10, i12, j5, j8, j9, k6, k7, k9, k11, l10]
    white: [d8, d9, e7, e8, e10, e11, f8, f12, g8, g11, g12, h6, h7, h9, i4, i5, i9, i11, j6, j7, j10, j13, k5, k8, k10, m11]
    to_move: white
    win_in: 4
    solution: [d10, e5, d4, g13, d7, d6, d11]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g63-16
    source: solver:IA15 against IA15, game s2-g63, turn 16
    black: [f7, f8, f10, g7, h8, h9, i11, j8]
    white: [e7, f9, g9, h6, h7, i7, j9]
    to_move: white
    win_in: 4
    solution: [i8, g6, i6, g8, i5, i4, i9]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g76-34
    source: IA15 against solver:IA15, game s2-g76, turn 34
    black: [f8, f9, f10, g7, g10, g11, h5, h9, i5, i6, i7, i8, i10, i11, j10, k8, k11]
    white: [e9, e10, f11, g8, g9, h6, h7, h8, h10, h11, i4, i9, j7, j11, k9, k10]
    to_move: white
    win_in: 4
    solution: [h13, f7, f6, i12, g12, i14, d9]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g78-52
    source: IA15 against solver:IA15, game s2-g78, turn 52
    black: [f7, g4, g6, g9, g10, h6, h7, h8, i5, i8, i9, i10, i11, j7, j8, j13, k5, k6, k8, k10, l5, l7, l9, m8, n6, n10]
    white: [f10, g7, g8, g11, h5, h9, h10, i6, i7, i12, j5, j6, j9, j10, j11, j12, k7, k9, l8, m4, m7, m9, m10, n7, n9]
    to_move: white
    win_in: 4
    solution: [h12, f5, e4, k12, e9, i13, d8]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g82-24
    source: IA15 against solver:IA15, game s2-g82, turn 24
    black: [d10, g10, h5, h7, h8, h10, h11, i9, k9, k10, m6, m8]
    white: [e7, e10, f10, h9, i8, i10, j8, j9, k8, l7, l8]
    to_move: white
    win_in: 4
    solution: [j11, h4, h6, j10, g8, f7, k12]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g88-20
    source: IA15 against solver:IA15, game s2-g88, turn 20
    black: [e10, f6, g9, g11, h8, h10, i7, j6, k9, k11]
    white: [e6, f8, f10, g10, h7, i9, i11, j10, k5]
    to_move: white
    win_in: 4
    solution: [i12, i10, f9, h11, f11, f12, f7]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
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
  - id: s2-g50-52
    source: IA15 against solver:IA15, game s2-g50, turn 52
    black: [c10, d7, e5, e6, e9, f3, f8, f9, g6, g9, g10, h6, h7, h8, h12, i5, i9, i10, j6, j11, k5, k7, k8, k10, l5, m11]
    white: [d9, e7, e8, e10, f6, f7, f10, g4, g7, g8, h5, h9, h10, h11, i6, i7, i8, j5, j7, j8, j9, j10, k6, k9, l10]
    to_move: white
    win_in: 5
    solution: [h4, l8, m9, g5, i4, h3, f4, e4, j4]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s2-g56-26
    source: IA15 against solver:IA15, game s2-g56, turn 26
    black: [g10, h4, h9, h10, i6, i8, i11, j7, j9, j10, k7, k8, k11]
    white: [f11, g9, h7, i5, i9, i10, j6, j8, j11, k6, k9, k10]
    to_move: white
    win_in: 5
    solution: [l9, h5, g4, m8, i7, h8, h6, l10, g5]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g67-44
    source: solver:IA15 against IA15, game s2-g67, turn 44
    black: [e6, e7, e8, f5, f9, f10, g4, g7, g8, g11, h3, h6, h9, h10, i7, i8, i11, j6, j9, j10, k7, k11]
    white: [d7, e5, e9, f7, f8, g9, g10, h7, h8, h11, i2, i6, i9, i10, j7, j8, j11, k6, k9, k10, l12]
    to_move: white
    win_in: 5
    solution: [l9, g6, g5, d6, f6, i12, k8, m10, h5]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g71-44
    source: solver:IA15 against IA15, game s2-g71, turn 44
    black: [e5, e7, f4, f9, f10, g6, g7, g8, h6, h7, h9, h10, i5, i7, i9, j4, j7, j9, j10, k5, k6, k8]
    white: [e6, e10, f5, f6, f7, f8, f11, g5, g9, g10, h5, h8, h11, i6, i8, i10, j5, j6, j8, k3, k7]
    to_move: white
    win_in: 5
    solution: [c8, l9, k9, n11, m10, d9, d7, g4, b9]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g77-22
    source: solver:IA15 against IA15, game s2-g77, turn 22
    black: [c11, f7, f10, g5, g8, h6, h9, i7, i8, j9, k10]
    white: [d10, e6, e9, f4, f8, g7, h7, i10, j7, j8]
    to_move: white
    win_in: 5
    solution: [e7, m12, l11, e8, d6, c5, h10, i9, g9]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g88-102
    source: IA15 against solver:IA15, game s2-g88, turn 102
    black: [b8, b9, b14, c6, c11, d5, d8, d9, d13, e5, e7, e10, e12, f4, f6, f7, f9, f11, f12, f13, g4, g6, g8, g9, g11, h5, h6, h8, h10, h12, i4, i7, i8, i10, i12, j5, j6, j9, j11, k3, k4, k7, k9, k11, l5, l6, l8, l9, l10, l12, m6]
    white: [c8, c9, c13, c14, d4, d6, d7, d10, d11, d12, e4, e6, e8, e9, e11, e13, f3, f5, f8, f10, g5, g7, g10, g12, h4, h7, h9, h11, i5, i6, i9, i11, i13, j3, j4, j7, j8, j10, j12, k5, k6, k8, k10, k12, l4, l7, l11, m9, m11, n7]
    to_move: white
    win_in: 5
    solution: [m10, f15, f14, g14, h13, j13, m8, m12, m7]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g67-67
    source: solver:IA15 against IA15, game s2-g67, turn 67
    black: [e6, e7, e8, e11, e12, f5, f6, f9, f10, g4, g7, g8, g11, g12, h3, h5, h6, h9, h10, i3, i7, i8, i11, j5, j6, j9, j10, k4, k7, k8, k11, l9, l10]
    white: [d6, d7, e5, e9, e10, f4, f7, f8, f11, f12, g5, g6, g9, g10, h4, h7, h8, h11, h12, i2, i4, i5, i6, i9, i10, j7, j8, j11, k5, k6, k9, k10, l12]
    to_move: black
    win_in: 6
    solution: [g3, b8, c7, j3, l8, l7, m9, n10, j12, i13, n8]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s2-g40-14
    source: IA15 against solver:IA15, game s2-g40, turn 14
    black: [e8, g7, i8, j10, k6, k8, k10]
    white: [f8, g8, h8, i10, j8, j9]
    to_move: white
    win_in: 6
    solution: [h9, k9, k7, k12, k11, f7, h10, i9, h7, h11, h6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
