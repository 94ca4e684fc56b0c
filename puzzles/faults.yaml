# Each puzzle is named for what `sixfold validate` finds in it. Credit and licence: README.md in this folder.
game: connect6
attack: vcf
puzzles:
  - id: sound
    comment: Nothing is wrong with this one.
    source: connect6_cleaned.csv, game 209, turn 9
    black: [i10, i12, j10, j11, j12, k10, k12]
    white: [g9, h9, i9, i11, j9, j13, k11, l13]
    to_move: black
    win_in: 3
    solution: [f9 l9, g14 m8, f12 h10, g10 g12, l10 m10]
  - id: no-win
    comment: The win takes one turn more than stated.
    source: connect6_cleaned.csv, game 23, turn 13
    black: [h9, i10, i11, i12, i13, j10, j11, k10, k12, l9, l10]
    white: [g8, h10, h13, i9, i14, j9, k9, k11, l11, l13, m8, m10]
    to_move: black
    win_in: 2
  - id: short
    comment: The win takes one turn less than stated.
    source: connect6_cleaned.csv, game 27, turn 13
    black: [i11, j7, j10, j12, j13, k8, k12, l9, l11, m9, m10]
    white: [g9, i6, i10, i12, i14, j9, k9, k11, l14, m11, n9, n11]
    to_move: black
    win_in: 4
  - id: wrong-solution
    comment: The stated key is only a try.
    source: connect6_cleaned.csv, game 28, turn 16
    black: [g8, h7, i7, i9, j6, j10, k6, k8, l7, m9, m11, n6, n8, o10, o12]
    white: [h8, i6, i8, j7, j8, j9, k7, k9, l6, l8, l10, m10, n9, n12]
    to_move: white
    win_in: 3
    solution: [l11 o8]
  - id: cooked
    comment: There is a second key.
    source: connect6_cleaned.csv, game 89, turn 16
    black: [c10, d13, f10, f12, f15, g12, h9, h11, h15, i11, i13, j8, j10, j12, k10, e10, e16]
    white: [d11, e12, e13, f13, g10, g11, g13, g14, h10, h12, i9, i10, i12, j11, e14, e15]
    to_move: white
  - id: no-defence
    comment: The side to move is already lost.
    source: connect6_cleaned.csv, game 283, turn 11
    black: [d8, f7, h10, i8, i9, j8, j10, k11, k12, k7, k9]
    white: [e8, f8, g8, g9, g11, h8, h9, i7, i10, j11]
    to_move: white
    attacker: black
  - id: duplicate
    comment: The first puzzle, mirrored and with the colours swapped.
    source: connect6_cleaned.csv, game 209, turn 9
    black: [m9, l9, k9, k11, j9, j13, i11, h13]
    white: [k10, k12, j10, j11, j12, i10, i12]
    to_move: white
  - id: shifted
    comment: A warning. The first puzzle, one column to the right.
    source: connect6_cleaned.csv, game 209, turn 9
    black: [j10, j12, k10, k11, k12, l10, l12]
    white: [h9, i9, j9, j11, k9, k13, l11, m13]
    to_move: black
  - id: dual
    comment: A warning, or a fault with --unique line.
    source: connect6_cleaned.csv, game 135, turn 13
    black: [j10, k9, k10, l10, m10, m11, m12, m13, n12, o11, p10]
    white: [i10, j8, j9, j12, k11, l8, l14, m9, m14, n10, o13, q9]
    to_move: black
    solution: [o12 p12, k12 q12, p9 p11, p7 p13, n11 o10, l13 q11, q8 r7]
  - id: spare-stone
    comment: A warning. One stone wins, wherever the other goes.
    source: connect6_cleaned.csv, game 46, turn 8
    black: [h8, i5, i9, j8, j10, k11, m9, k4, k9, g6, m6, l4, l10]
    white: [g7, j6, k7, k8, l8, l12, k5, k6, i6, l6, l7, l9]
    to_move: white
  - id: weak-defence
    comment: A warning. Another reply holds out longer.
    source: connect6_cleaned.csv, game 265, turn 8
    black: [f16, g11, i12, j10, j16, k11, k15]
    white: [g12, g15, h14, i13, j12, j15]
    to_move: white
    solution: [h13 i14, f11 l17]
