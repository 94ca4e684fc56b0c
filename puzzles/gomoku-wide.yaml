# Mined by `sixfold mine`, easiest first. The commands: README.md in this folder.
game: gomoku
attack: vct
puzzles:
  - id: s2-g17-77
    source: solver:IA15 against IA15, game s2-g17, turn 77
    black: [c3, c12, d4, d5, d6, d7, d10, e5, e8, e12, f3, f6, f10, f11, g5, g6, g9, g11, h6, h7, h8, h10, i2, i4, i5, i8, i10, j7, j9, j11, j12, j13, k5, k7, k9, k11, l6, l10]
    white: [b2, d3, d8, d11, e6, e7, e9, e10, e11, f4, f5, f7, f8, f9, g4, g7, g8, g10, g13, h3, h5, h9, h11, h12, i3, i6, i7, i9, i11, i12, j5, j6, j8, j10, k6, k8, k10, k12]
    to_move: black
    win_in: 4
    solution: [f14, m9, f12, f13, d12, b12, g12]
    difficulty: medium
    tags: [under-threat, quiet-key]
  - id: s2-g58-41
    source: IA15 against solver:IA15, game s2-g58, turn 41
    black: [e5, e7, e9, f5, f7, f10, g6, g8, h6, h8, h9, h13, i5, i7, i10, j5, j7, j9, k6, l9]
    white: [e6, e8, e11, f6, f8, g5, g7, g9, g11, h5, h7, i6, i8, i9, i12, j6, j11, k5, k7, k10]
    to_move: black
    win_in: 4
    solution: [h10, g10, h11, h12, g12, k8, f13]
    difficulty: medium
    tags: [quiet-key, missed]
  - id: s2-g74-24
    source: IA15 against solver:IA15, game s2-g74, turn 24
    black: [d8, e10, f7, f9, g6, g10, h7, h8, i9, i10, k8, k10]
    white: [e5, e8, f8, g7, g8, g9, h9, i8, j9, j10, k9]
    to_move: white
    win_in: 4
    solution: [h10, i11, e7, d6, e6, e4, e9]
    difficulty: medium
    tags: [quiet-key, missed]
  - id: s2-g87-79
    source: solver:IA15 against IA15, game s2-g87, turn 79
    black: [c5, c7, c9, d7, d9, d10, e6, e9, e11, f4, f5, f7, f9, f12, f13, f14, g5, g7, g8, g10, g11, h6, h8, h10, h15, i6, i8, i12, i14, j5, j7, j9, j11, k5, k7, k9, k11, l6, l10]
    white: [b8, b9, d5, d6, d8, e3, e5, e7, e8, e10, e13, f6, f8, f10, f11, f15, g4, g6, g9, g12, g13, h5, h7, h9, h11, h12, h13, h14, i5, i7, i9, i10, i11, j6, j8, j10, k6, k8, k10]
    to_move: black
    win_in: 4
    solution: [c8, c6, n8, m9, m7, j4, o9]
    difficulty: medium
    tags: [under-threat, quiet-turn]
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
  - id: s2-g25-22
    source: solver:IA15 against IA15, game s2-g25, turn 22
    black: [e6, g5, g9, g11, h7, h8, h9, i9, j8, j9, k6]
    white: [e9, f9, f10, g10, h6, h10, i7, i8, j7, k10]
    to_move: white
    win_in: 5
    solution: [k9, i10, d10, e10, f8, g7, f7, f6, f11]
    difficulty: medium
    tags: [under-threat, quiet-key]
  - id: s2-g26-9
    source: IA15 against solver:IA15, game s2-g26, turn 9
    black: [f8, i5, i8, k6]
    white: [g8, j5, j7, k5]
    to_move: black
    win_in: 4
    solution: [i6, i7, h6, j6, g7, j4, e9]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g26-13
    source: IA15 against solver:IA15, game s2-g26, turn 13
    black: [f8, h7, i5, i8, j6, k6]
    white: [g6, g8, i6, j5, j7, k5]
    to_move: black
    win_in: 4
    solution: [h4, k7, h6, g7, h5, h8, h3]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g34-51
    source: IA15 against solver:IA15, game s2-g34, turn 51
    black: [e5, e7, f5, f8, g6, g8, g10, g11, h4, h6, h9, i7, i8, i11, i12, j5, j9, j10, k5, k6, k8, k11, l5, l6, m9]
    white: [e8, f6, f7, f11, g5, g7, g9, h5, h7, h8, h10, h11, i5, i6, i9, i10, j6, j7, j8, j11, k7, k9, k10, l8, m5]
    to_move: black
    win_in: 4
    solution: [n8, g4, f3, m7, l10, j12, o7]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g35-27
    source: solver:IA15 against IA15, game s2-g35, turn 27
    black: [c8, d5, e6, e9, f6, f7, f9, g5, h6, h8, i11, k7, k10]
    white: [c4, d7, d8, e7, e8, f5, f8, g6, g7, g8, k6, k8, k9]
    to_move: black
    win_in: 4
    solution: [g9, h9, i7, j6, f4, e3, j8]
    difficulty: medium
    tags: [quiet-key, quiet-turn]
  - id: s2-g36-43
    source: IA15 against solver:IA15, game s2-g36, turn 43
    black: [d9, e5, e7, e8, f7, f8, f9, f10, g8, g11, h9, h11, i7, i10, i11, j7, j8, j9, j10, k7, l7]
    white: [d8, e6, e9, e10, f6, f11, g7, g9, g10, g12, h7, h8, h10, h13, i8, i9, j6, j11, k8, k11, m7]
    to_move: black
    win_in: 5
    solution: [i14, g6, i13, i12, h12, j14, g13, k9, f14]
    difficulty: medium
    tags: [under-threat, quiet-key]
  - id: s2-g37-11
    source: solver:IA15 against IA15, game s2-g37, turn 11
    black: [h11, j8, k5, k8, k9]
    white: [f11, i9, j9, k7, k10]
    to_move: black
    win_in: 4
    solution: [i7, l10, h8, i8, j6, g9, l4]
    difficulty: medium
    tags: [quiet-key, quiet-turn]
  - id: s2-g38-15
    source: IA15 against solver:IA15, game s2-g38, turn 15
    black: [f6, g6, h6, h7, i6, i7, i9]
    white: [e6, g11, i8, j6, j7, j9, k5]
    to_move: black
    win_in: 4
    solution: [j8, g5, h8, g7, h5, h9, h4]
    difficulty: medium
    tags: [quiet-key, quiet-turn]
  - id: s2-g41-21
    source: solver:IA15 against IA15, game s2-g41, turn 21
    black: [e8, f8, f10, g6, g7, g9, h7, h11, j10, k5]
    white: [e7, e11, f5, f7, f9, g8, g10, h10, i11, j6]
    to_move: black
    win_in: 4
    solution: [h6, e9, h8, i9, h5, h4, h9]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g42-41
    source: IA15 against solver:IA15, game s2-g42, turn 41
    black: [e7, f5, f6, g6, g7, g8, g10, h8, i5, i7, i9, j5, j7, j9, k5, k6, k8, l5, l6, m4]
    white: [e5, e6, f7, f8, g5, g9, h5, h6, h7, h9, i6, i8, i10, j6, j8, j10, k7, k9, m5, n3]
    to_move: black
    win_in: 4
    solution: [l7, h3, h4, l8, m8, n9, i4]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g44-27
    source: IA15 against solver:IA15, game s2-g44, turn 27
    black: [e9, f5, f8, f9, g7, g10, h6, h8, i6, i7, i10, j5, j12]
    white: [d10, f10, g6, g8, g9, h7, h10, i5, i8, i11, j6, k5, k10]
    to_move: black
    win_in: 4
    solution: [j9, f6, h11, e8, g12, k8, f13]
    difficulty: medium
    tags: [under-threat, quiet-key, quiet-turn]
  - id: s2-g45-55
    source: solver:IA15 against IA15, game s2-g45, turn 55
    black: [c9, e5, e6, e10, f5, f8, f10, f11, g7, g9, g11, h4, h5, h7, h11, i8, i10, i12, i13, j6, j8, j10, j11, j14, k9, k13, n8]
    white: [d8, e7, e11, f6, f7, f9, g5, g6, g8, g10, h6, h8, h9, h10, h12, i6, i7, i9, i11, j9, j12, j13, k10, k11, l10, l12, m9]
    to_move: black
    win_in: 4
    solution: [c8, f4, e3, d7, d9, b7, g12]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g49-54
    source: solver:IA15 against IA15, game s2-g49, turn 54
    black: [c8, e9, f6, f7, f9, f10, f11, g7, g9, g10, h5, h8, h10, h11, i6, i7, i8, i10, i12, j5, j8, j9, k6, k7, k9, k11, l10]
    white: [d8, d9, e7, e8, e10, e11, f8, f12, g8, g11, g12, h6, h7, h9, i4, i5, i9, i11, j6, j7, j10, j13, k5, k8, k10, m11]
    to_move: white
    win_in: 4
    solution: [d10, e5, d4, g13, d7, d6, d11]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g51-21
    source: solver:IA15 against IA15, game s2-g51, turn 21
    black: [f11, h8, i8, i10, j7, j10, k7, k9, l7, l8]
    white: [f7, g8, h9, i7, i9, i11, j6, k6, k8, m7]
    to_move: black
    win_in: 4
    solution: [l10, e6, d5, k10, l9, l6, l11]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g52-41
    source: IA15 against solver:IA15, game s2-g52, turn 41
    black: [f7, f8, f11, g5, g9, h7, h8, i5, i6, i8, i10, j5, j8, k4, k5, k7, k9, l6, m4, m5]
    white: [e7, f6, f10, g6, g7, g8, g10, h5, h6, h9, i7, i9, j6, j7, j9, k6, k8, l3, l5, n4]
    to_move: black
    win_in: 4
    solution: [m7, e6, d6, j4, m6, m8, m3]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g56-17
    source: IA15 against solver:IA15, game s2-g56, turn 17
    black: [h4, h10, i11, j7, j9, j10, k7, k11]
    white: [g9, h7, i5, i9, j6, j8, j11, k9]
    to_move: black
    win_in: 4
    solution: [i10, k10, l7, k8, m7, n7, i7]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g62-31
    source: IA15 against solver:IA15, game s2-g62, turn 31
    black: [e6, e8, f3, f5, f7, g5, g7, g9, h6, h8, i6, i10, j5, k11, m10]
    white: [d7, e5, e7, f6, f8, g4, g6, g8, h5, h7, i5, i9, j10, k10, l10]
    to_move: black
    win_in: 4
    solution: [i7, j9, i8, j6, f4, j8, e3]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g63-14
    source: solver:IA15 against IA15, game s2-g63, turn 14
    black: [f7, f8, f10, g7, h8, h9, i11]
    white: [e7, f9, g9, h7, i7, j9]
    to_move: white
    win_in: 4
    solution: [i8, k10, i6, g8, i5, i9, i4]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s2-g67-114
    source: solver:IA15 against IA15, game s2-g67, turn 114
    black: [a5, b8, c6, c8, c11, d4, d9, d10, e3, e4, e6, e7, e8, e11, e12, f5, f6, f9, f10, f13, g3, g4, g7, g8, g11, g12, h3, h5, h6, h9, h10, h13, i3, i7, i8, i11, i12, j3, j4, j5, j6, j9, j10, j13, k4, k7, k8, k11, k12, l4, l5, l7, l9, l10, m6, m7, m10]
    white: [b6, c7, c9, c10, d5, d6, d7, d8, d11, d12, e5, e9, e10, e13, f3, f4, f7, f8, f11, f12, g5, g6, g9, g10, h4, h7, h8, h11, h12, i2, i4, i5, i6, i9, i10, i13, j2, j7, j8, j11, j12, k3, k5, k6, k9, k10, l6, l8, l11, l12, m4, m5, m8, m9, n5, n7]
    to_move: white
    win_in: 4
    solution: [k2, n11, o12, l2, l3, o6, j1]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g70-35
    source: IA15 against solver:IA15, game s2-g70, turn 35
    black: [e8, e9, f10, g10, h7, h9, h11, i6, i8, i9, i11, j6, j8, j10, k7, k10, m6]
    white: [e10, f9, f11, g8, g9, h6, h10, i7, i10, j7, j9, k5, k6, k8, k9, l6, l7]
    to_move: black
    win_in: 4
    solution: [k11, d11, c12, j11, h8, g7, l12]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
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
  - id: s2-g85-25
    source: solver:IA15 against IA15, game s2-g85, turn 25
    black: [e6, f8, g6, h5, h8, h9, i5, i7, i11, j5, j6, k6]
    white: [f6, f7, f11, g5, g8, g9, h6, h7, h10, i6, k5, k7]
    to_move: black
    win_in: 4
    solution: [j7, e10, f9, j8, i8, l5, g10]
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
  - id: s2-g89-27
    source: solver:IA15 against IA15, game s2-g89, turn 27
    black: [c9, d10, e8, e9, e11, f7, f12, g9, h10, h11, i8, i10, k7]
    white: [b8, e6, e10, f8, f9, f10, f11, g6, g10, g11, g13, i9, i11]
    to_move: black
    win_in: 4
    solution: [g12, j9, h12, h9, e12, d12, i12]
    difficulty: medium
    tags: [quiet-key, quiet-turn]
  - id: s2-g37-114
    source: solver:IA15 against IA15, game s2-g37, turn 114
    black: [a8, c7, c8, d6, d7, d9, d10, d11, e4, e5, e8, e10, e12, f3, f6, f7, f10, f12, f13, g4, g7, g9, g11, h5, h6, h7, h9, h11, h13, h14, i4, i8, i10, i11, i12, j4, j6, j8, j13, k5, k6, k8, k9, k12, l3, l5, l8, l9, l11, l12, m5, m6, m7, m9, n4, n10, o11]
    white: [b7, b8, c6, c10, d4, d5, d8, d12, e2, e6, e7, e9, e11, e13, f4, f5, f8, f9, f11, g6, g8, g10, g12, g13, h4, h8, h10, h12, i5, i6, i7, i9, i13, i14, j5, j7, j9, j10, j11, j12, k4, k7, k10, k11, k14, l4, l6, l7, l10, m4, m8, m10, n5, n6, n9, o10]
    to_move: white
    win_in: 4
    solution: [b10, h15, g14, b9, c11, f14, a9]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g60-17
    source: IA15 against solver:IA15, game s2-g60, turn 17
    black: [f7, g5, g11, i6, i8, j7, k6, k8]
    white: [e6, g10, h5, h8, h9, k5, k7, l9]
    to_move: black
    win_in: 4
    solution: [h6, j6, i7, i5, f4, j8, e3]
    difficulty: medium
    tags: [quiet-key, quiet-turn]
  - id: s2-g5-13
    source: solver:IA15 against IA15, game s2-g5, turn 13
    black: [g7, h6, j4, j5, j6, j7]
    white: [f5, i5, i7, j3, j8, k11]
    to_move: black
    win_in: 5
    solution: [i6, k6, g6, f6, g4, h5, g5, g8, g3]
    difficulty: hard
    tags: [quiet-key, quiet-turn]
  - id: s2-g8-15
    source: IA15 against solver:IA15, game s2-g8, turn 15
    black: [e7, e8, e9, e10, f7, g9, h8]
    white: [e6, e11, f8, g5, g6, g8, i9]
    to_move: black
    win_in: 5
    solution: [g7, h7, d7, c7, f9, d9, c6, g10, b5]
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
  - id: s2-g1-62
    source: solver:IA15 against IA15, game s2-g1, turn 62
    black: [b4, c10, d8, d11, e6, e8, e9, f5, f6, f9, f11, g6, g7, g8, g9, g11, h5, h6, h8, h10, i4, i8, i10, j3, j5, j6, j9, k7, k9, k11, l9]
    white: [c5, d6, d9, d10, e4, e5, e7, e10, e11, f7, f8, f10, g5, g10, h7, h9, h11, i5, i6, i7, i9, i11, j4, j7, j8, j10, k2, k6, k8, k10]
    to_move: white
    win_in: 5
    solution: [b8, m9, n9, n10, l8, c7, c9, f12, a7]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g1-102
    source: solver:IA15 against IA15, game s2-g1, turn 102
    black: [b4, b7, b8, b14, c7, c10, c12, d5, d8, d11, e6, e8, e9, e13, f4, f5, f6, f9, f11, g2, g6, g7, g8, g9, g11, g13, h5, h6, h8, h10, h12, i2, i4, i8, i10, i12, j3, j5, j6, j9, j11, k4, k7, k9, k11, l5, l6, l7, l9, l10, m8]
    white: [b6, c5, c8, c9, c13, d6, d7, d9, d10, d12, e4, e5, e7, e10, e11, e12, f3, f7, f8, f10, f12, g4, g5, g10, g12, h1, h3, h7, h9, h11, i5, i6, i7, i9, i11, j4, j7, j8, j10, j12, k2, k5, k6, k8, k10, k12, l8, l11, m6, m9]
    to_move: white
    win_in: 5
    solution: [e3, l3, l4, m2, n1, g3, d4, f2, a7]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g2-64
    source: IA15 against solver:IA15, game s2-g2, turn 64
    black: [d5, d11, e4, e6, e8, e10, f6, f8, f10, g5, g7, g9, g11, h5, h7, h9, h11, i6, i8, i12, j4, j6, j8, j10, j11, j12, k5, k7, k8, k9, l9, l11]
    white: [d6, d10, e5, e7, e9, e11, f5, f7, f9, f11, g6, g8, g10, h4, h6, h8, h10, h12, i5, i7, i9, i10, i11, j5, j7, j9, k6, k10, k11, l8, l10]
    to_move: white
    win_in: 5
    solution: [b8, j13, j14, k14, l15, c9, c7, f4, a9]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g8-36
    source: IA15 against solver:IA15, game s2-g8, turn 36
    black: [d6, d7, e7, e8, e9, e10, f5, f6, f7, f11, g7, g9, h6, h8, i6, i8, j7, k5]
    white: [c7, e5, e6, e11, f4, f8, f9, f10, g5, g6, g8, h7, i5, i7, i9, j6, j8]
    to_move: white
    win_in: 5
    solution: [k7, h9, g10, k6, l5, h10, h4, g3, l8]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g44-38
    source: IA15 against solver:IA15, game s2-g44, turn 38
    black: [e6, e9, e10, e11, f5, f8, f9, g5, g7, g10, h6, h8, i6, i7, i10, j5, j8, j9, j12]
    white: [d10, e8, f4, f6, f10, g6, g8, g9, h7, h10, i5, i8, i9, i11, j6, k5, k9, k10]
    to_move: white
    win_in: 5
    solution: [k7, j10, j11, e13, e12, k8, h4, l8, g3]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g56-26
    source: IA15 against solver:IA15, game s2-g56, turn 26
    black: [g10, h4, h9, h10, i6, i8, i11, j7, j9, j10, k7, k8, k11]
    white: [f11, g9, h7, i5, i9, i10, j6, j8, j11, k6, k9, k10]
    to_move: white
    win_in: 5
    solution: [l9, h5, g4, m8, i7, h8, h6, l10, g5]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g67-33
    source: solver:IA15 against IA15, game s2-g67, turn 33
    black: [e6, e7, e8, f5, f9, g4, g11, h3, h9, h10, i7, i8, i11, j10, k7, k11]
    white: [d7, e5, e9, f7, g9, g10, h8, h11, i2, i9, i10, j8, j11, k6, k9, l12]
    to_move: black
    win_in: 5
    solution: [g6, h7, g5, g7, f6, h6, d8, h4, c9]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s2-g71-37
    source: solver:IA15 against IA15, game s2-g71, turn 37
    black: [e5, e7, f4, f9, f10, g6, g7, g8, h6, h7, h10, i5, i7, j4, j7, j10, k5, k6]
    white: [e10, f5, f6, f7, f8, f11, g5, g9, g10, h5, h8, i6, i8, i10, j5, j6, k3, k7]
    to_move: black
    win_in: 5
    solution: [h2, e12, h9, d13, c14, i3, g3, d6, i1]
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
  - id: s2-g81-35
    source: solver:IA15 against IA15, game s2-g81, turn 35
    black: [e5, g5, g9, h6, h7, h10, i5, i8, i10, j5, j7, j8, j11, k5, k10, k11, m6]
    white: [e7, f5, f10, h5, h8, h9, i6, i7, i9, j6, j9, j10, k6, k8, k9, l5, l6]
    to_move: black
    win_in: 5
    solution: [l9, g7, f6, m8, i11, j12, h11, l11, g11]
    difficulty: hard
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s2-g75-21
    source: solver:IA15 against IA15, game s2-g75, turn 21
    black: [d8, e6, e10, e11, f7, f11, g10, h11, i9, i10]
    white: [d11, e9, f9, f10, g8, g9, g11, h9, i11, j9]
    to_move: black
    win_in: 6
    solution: [d9, h12, i13, g12, e8, g6, c8, b7, b8, f8, a8]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s2-g40-14
    source: IA15 against solver:IA15, game s2-g40, turn 14
    black: [e8, g7, i8, j10, k6, k8, k10]
    white: [f8, g8, h8, i10, j8, j9]
    to_move: white
    win_in: 6
    solution: [h9, k9, k7, k12, k11, f7, h10, i9, h7, h11, h6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
