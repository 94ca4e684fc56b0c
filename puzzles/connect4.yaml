# Mined by `sixfold mine`, easiest first. The commands: README.md in this folder.
game: connect4
attack: any
puzzles:
  - id: s1-g37-23
    source: solver:IA15 against IA15, game s1-g37, turn 23
    black: [c1, c2, c3, d1, d3, d5, e1, e3, f2, f4, g3]
    white: [b1, c4, d2, d4, e2, e4, f1, f3, g1, g2, g4]
    to_move: black
    win_in: 3
    solution: [e5, d6, f5, c5, g5]
    difficulty: easy
  - id: s1-g15-23
    source: solver:IA15 against IA15, game s1-g15, turn 23
    black: [a1, a2, a4, b1, b4, c1, c3, d2, d3, d5, g1]
    white: [a3, a5, b2, b3, c2, c4, d1, d4, e1, e2, f1]
    to_move: black
    win_in: 3
    solution: [e3, a6, f2, f3, f4]
    difficulty: easy
    tags: [quiet-key, trivial]
  - id: s1-g23-11
    source: solver:IA15 against IA15, game s1-g23, turn 11
    black: [b1, d2, d4, f1, g1]
    white: [c1, d1, d3, d5, e1]
    to_move: black
    win_in: 3
    solution: [f2, a1, c2, e2, e3]
    difficulty: easy
    tags: [quiet-key, missed]
  - id: s1-g29-20
    source: solver:IA15 against IA15, game s1-g29, turn 20
    black: [a2, b2, b3, c1, c2, c5, d1, d3, e1, g2]
    white: [a1, b1, b4, c3, c4, d2, d4, f1, g1]
    to_move: white
    win_in: 3
    solution: [f2, b5, e2, e3, e4]
    difficulty: easy
    tags: [quiet-key, missed]
  - id: s1-g38-12
    source: IA15 against solver:IA15, game s1-g38, turn 12
    black: [b1, b2, c1, c4, d2, e1]
    white: [a1, c2, c3, d1, d3]
    to_move: white
    win_in: 3
    solution: [b3, b4, a2, a3, a4]
    difficulty: easy
    tags: [quiet-key]
  - id: s1-g91-17
    source: solver:IA15 against IA15, game s1-g91, turn 17
    black: [a1, e1, e2, e3, f1, f3, g1, g4]
    white: [b1, c1, d1, d2, e4, f2, g2, g3]
    to_move: black
    win_in: 3
    solution: [d3, a2, c2, c3, c4]
    difficulty: easy
    tags: [quiet-key]
  - id: s1-g46-19
    source: IA15 against solver:IA15, game s1-g46, turn 19
    black: [c1, d1, d2, d3, e1, e3, e4, f2, f6]
    white: [b1, c2, d4, e2, f1, f3, f4, f5, g1]
    to_move: black
    win_in: 3
    solution: [c3, a1, b2, b3, b4]
    difficulty: easy
    tags: [quiet-key]
  - id: s1-g53-11
    source: solver:IA15 against IA15, game s1-g53, turn 11
    black: [c1, d2, e1, e2, e3]
    white: [a1, c2, d1, e4, f1]
    to_move: black
    win_in: 4
    solution: [d3, a2, d4, d5, f2, g1, g2]
    difficulty: medium
    tags: [quiet-key, missed]
  - id: s1-g60-38
    source: IA15 against solver:IA15, game s1-g60, turn 38
    black: [a1, a4, b1, b3, c1, c3, c5, d2, d4, d6, e1, e2, e4, e6, f1, f3, f5, g2, g5]
    white: [a2, a3, b2, b4, c2, c4, d1, d3, d5, e3, e5, f2, f4, f6, g1, g3, g4, g6]
    to_move: white
    win_in: 3
    solution: [b5, b6, c6, a5, a6]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn, trivial]
  - id: s1-g8-14
    source: IA15 against solver:IA15, game s1-g8, turn 14
    black: [b4, c1, d2, e1, e2, f1, g1]
    white: [b1, b2, b3, c2, d1, e3]
    to_move: white
    win_in: 6
    solution: [c3, d3, c4, c5, d4, a1, d5, a2, e4, e5, e6]
    difficulty: medium
    tags: [under-threat, counter-threat, trivial]
  - id: s1-g18-16
    source: IA15 against solver:IA15, game s1-g18, turn 16
    black: [c1, d1, d5, e2, f1, f2, f3, g2]
    white: [d2, d3, d4, e1, e3, f4, g1]
    to_move: white
    win_in: 5
    solution: [e4, a1, b1, c2, c3, c4, b2, b3, b4]
    difficulty: medium
    tags: [under-threat, counter-threat, quiet-key]
  - id: s1-g45-17
    source: solver:IA15 against IA15, game s1-g45, turn 17
    black: [a3, a4, b1, b2, b4, b5, c2, c4]
    white: [a1, a2, a5, b3, c1, c3, c5, c6]
    to_move: black
    win_in: 4
    solution: [a6, b6, d1, e1, e2, d2, d3]
    difficulty: medium
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g9-12
    source: solver:IA15 against IA15, game s1-g9, turn 12
    black: [b1, c1, d1, e2, f2, g1]
    white: [a1, c2, d2, e1, f1]
    to_move: white
    win_in: 5
    solution: [b2, a2, c3, c4, e3, a3, f3, d3, d4]
    difficulty: medium
    tags: [quiet-turn]
  - id: s1-g17-24
    source: solver:IA15 against IA15, game s1-g17, turn 24
    black: [a1, b1, c1, d2, d6, e1, e3, e5, f3, g1, g2, g4]
    white: [b2, d1, d3, d4, d5, e2, e4, f1, f2, f4, g3]
    to_move: white
    win_in: 5
    solution: [c2, f5, b3, b4, c3, c4, a2, a3, a4]
    difficulty: medium
    tags: [counter-threat, quiet-turn, trivial]
  - id: s1-g19-13
    source: solver:IA15 against IA15, game s1-g19, turn 13
    black: [a1, a3, d1, e2, e4, f1]
    white: [a2, a4, d2, e1, e3, e5]
    to_move: black
    win_in: 5
    solution: [b1, c1, d3, c2, b2, a5, b3, c3, b4]
    difficulty: medium
    tags: [counter-threat, quiet-turn, missed]
  - id: s1-g76-29
    source: IA15 against solver:IA15, game s1-g76, turn 29
    black: [b1, b3, c1, c2, c3, c5, d1, d2, d4, e2, e3, e5, f3, g2]
    white: [a1, b2, c4, c6, d3, d5, e1, e4, f1, f2, f4, f5, f6, g1]
    to_move: black
    win_in: 4
    solution: [b4, d6, e6, a2, a3, a4, a5]
    difficulty: medium
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g49-32
    source: solver:IA15 against IA15, game s1-g49, turn 32
    black: [a2, a4, a5, a6, b2, b3, c1, c2, c3, d3, d4, d6, f1, f2, f4, g3]
    white: [a1, a3, b1, b4, b5, b6, c4, c5, c6, d1, d2, d5, f3, g1, g2]
    to_move: white
    win_in: 4
    solution: [g4, f5, f6, g5, g6, e1, e2]
    difficulty: hard
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g73-11
    source: solver:IA15 against IA15, game s1-g73, turn 11
    black: [b1, c1, d1, d2, d3]
    white: [a1, d4, e1, f1, f2]
    to_move: black
    win_in: 5
    solution: [c2, f3, f4, b2, c3, c4, e2, e3, e4]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g85-27
    source: solver:IA15 against IA15, game s1-g85, turn 27
    black: [b1, d2, d3, d5, e1, e4, e6, f1, f4, g1, g4, g5, g6]
    white: [b2, d1, d4, d6, e2, e3, e5, f2, f3, f5, f6, g2, g3]
    to_move: black
    win_in: 5
    solution: [a1, a2, b3, a3, c1, c2, c3, b4, c4]
    difficulty: hard
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g66-7
    source: IA15 against solver:IA15, game s1-g66, turn 7
    black: [e1, e2, g1]
    white: [a1, b1, c1]
    to_move: black
    win_in: 7
    solution: [d1, f1, e3, e4, f2, c2, g2, d2, d3, d4, f3, c3, g3]
    difficulty: hard
    tags: [under-threat, counter-threat, quiet-turn]
  - id: s1-g85-8
    source: solver:IA15 against IA15, game s1-g85, turn 8
    black: [b1, e1, f1, g1]
    white: [d1, e2, g2]
    to_move: white
    win_in: 7
    solution: [d2, f2, d3, d4, e3, f3, f4, c1, c2, b2, e4, e5, f5]
    difficulty: hard
    tags: [counter-threat, quiet-turn]
  - id: s1-g3-15
    source: solver:IA15 against IA15, game s1-g3, turn 15
    black: [b2, b3, b4, c1, c3, c4, f3]
    white: [a1, b1, b5, c2, c5, f1, f2]
    to_move: black
    win_in: 6
    solution: [d1, e1, d2, d3, d4, b6, d5, a2, a3, a4, a5]
    difficulty: expert
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g51-15
    source: solver:IA15 against IA15, game s1-g51, turn 15
    black: [c1, d1, d2, d4, e4, f1, f2]
    white: [b1, c2, d3, e1, e2, e3, f3]
    to_move: black
    win_in: 7
    solution: [c3, b2, c4, f4, c5, c6, d5, f5, f6, e5, e6, b3, b4]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s1-g13-12
    source: solver:IA15 against IA15, game s1-g13, turn 12
    black: [b2, e3, e5, g1, g2, g3]
    white: [b1, e1, e2, e4, g4]
    to_move: white
    win_in: 6
    solution: [d1, c1, c2, b3, f1, b4, b5, a1, d2, d3, f2]
    difficulty: expert
    tags: [counter-threat, quiet-turn, missed]
  - id: s1-g54-26
    source: IA15 against solver:IA15, game s1-g54, turn 26
    black: [a1, b1, c1, c2, c4, d3, d4, d5, e3, f1, f2, f4, g2]
    white: [a2, c3, d1, d2, d6, e1, e2, e4, e5, e6, f3, g1]
    to_move: white
    win_in: 6
    solution: [c5, c6, b2, f5, f6, a3, a4, a5, a6, g3, g4]
    difficulty: expert
    tags: [under-threat, quiet-key, quiet-turn]
  - id: s1-g28-21
    source: IA15 against solver:IA15, game s1-g28, turn 21
    black: [a1, a2, a3, b1, c4, d1, d2, e2, f2, f3]
    white: [a4, c1, c2, c3, d3, e1, e3, f1, g1, g2]
    to_move: black
    win_in: 7
    solution: [f4, f5, e4, d4, e5, e6, d5, d6, a5, a6, f6, g3, g4]
    difficulty: expert
    tags: [counter-threat, quiet-turn]
  - id: s1-g75-30
    source: solver:IA15 against IA15, game s1-g75, turn 30
    black: [a3, b1, b2, b4, b5, c1, c5, d1, d3, d5, e2, e3, e4, f2, g1]
    white: [a1, a2, a4, a5, b3, c2, c3, c4, d2, d4, d6, e1, e5, f1]
    to_move: white
    win_in: 7
    solution: [f3, c6, f4, e6, a6, b6, g2, g3, g4, g5, g6, f5, f6]
    difficulty: expert
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g81-23
    source: solver:IA15 against IA15, game s1-g81, turn 23
    black: [a3, b1, b2, b3, c2, c4, d2, d3, d4, e1, e3]
    white: [a1, a2, a4, a5, b4, c1, c3, d1, d5, e2, e4]
    to_move: black
    win_in: 7
    solution: [c5, a6, d6, c6, e5, e6, g1, g2, g3, g4, f1, f2, f3]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g97-27
    source: solver:IA15 against IA15, game s1-g97, turn 27
    black: [b1, d3, d5, d6, e1, e2, e3, e5, f2, f6, g3, g4, g6]
    white: [b2, d1, d2, d4, e4, e6, f1, f3, f4, f5, g1, g2, g5]
    to_move: black
    win_in: 7
    solution: [b3, a1, a2, b4, b5, c1, a3, a4, a5, a6, b6, c2, c3]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g42-17
    source: IA15 against solver:IA15, game s1-g42, turn 17
    black: [a1, c2, c3, c4, d1, d2, d4, e1]
    white: [a2, c1, c5, d3, e2, e3, f1, g1]
    to_move: black
    win_in: 8
    solution: [d5, e4, e5, e6, d6, c6, f2, g2, g3, a3, a4, a5, b1, b2, b3]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g75-23
    source: solver:IA15 against IA15, game s1-g75, turn 23
    black: [a3, b1, b2, b4, c1, c5, d1, d3, e2, e3, g1]
    white: [a1, a2, a4, b3, c2, c3, c4, d2, d4, e1, f1]
    to_move: black
    win_in: 9
    solution: [d5, d6, b5, a5, c6, g2, g3, g4, g5, g6, a6, b6, e4, e5, e6, f2, f3]
    difficulty: expert
    tags: [under-threat, quiet-turn]
  - id: s1-g79-22
    source: solver:IA15 against IA15, game s1-g79, turn 22
    black: [c1, c2, c4, d4, d6, e1, e2, e4, f1, f3, g1]
    white: [a1, c3, c5, d1, d2, d3, d5, e3, e5, f2]
    to_move: white
    win_in: 8
    solution: [f4, f5, b1, c6, a2, e6, f6, a3, a4, a5, a6, g2, g3, b2, b3]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-turn]
  - id: s1-g89-21
    source: solver:IA15 against IA15, game s1-g89, turn 21
    black: [c2, c4, d1, d2, d4, d5, e1, e3, f2, f3]
    white: [c1, c3, c5, d3, d6, e2, e4, f1, f4, g1]
    to_move: black
    win_in: 8
    solution: [e5, f5, e6, c6, b1, f6, g2, g3, g4, g5, g6, a1, a2, b2, b3]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g89-28
    source: solver:IA15 against IA15, game s1-g89, turn 28
    black: [b2, c2, c4, c6, d1, d2, d4, d5, e1, e3, e5, e6, f2, f3]
    white: [b1, c1, c3, c5, d3, d6, e2, e4, f1, f4, f5, f6, g1]
    to_move: white
    win_in: 8
    solution: [b3, b4, b5, b6, g2, g3, g4, a1, a2, a3, a4, a5, a6, g5, g6]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn, trivial]
  - id: s1-g35-19
    source: solver:IA15 against IA15, game s1-g35, turn 19
    black: [a1, c3, c5, d1, d2, d3, d5, e3, f1]
    white: [c1, c2, c4, d4, e1, e2, e4, e5, g1]
    to_move: black
    win_in: 8
    solution: [d6, c6, b1, e6, g2, g3, g4, g5, g6, a2, a3, a4, b2, b3, b4]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g61-14
    source: solver:IA15 against IA15, game s1-g61, turn 14
    black: [c1, d2, e1, e2, e3, g1, g2]
    white: [d1, d3, e4, f1, f2, g3]
    to_move: white
    win_in: 9
    solution: [c2, b1, d4, b2, d5, d6, b3, b4, c3, c4, g4, b5, a1, b6, a2, a3, a4]
    difficulty: expert
    tags: [counter-threat, quiet-turn]
  - id: s1-g9-23
    source: solver:IA15 against IA15, game s1-g9, turn 23
    black: [b1, b2, b4, c1, c5, d1, d3, e2, f2, f3, g1]
    white: [a1, a2, b3, c2, c3, c4, d2, e1, e3, f1, f4]
    to_move: black
    win_in: 8
    solution: [e4, a3, a4, e5, g2, c6, a5, e6, b5, a6, b6, f5, f6, g3, g4]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g33-24
    source: solver:IA15 against IA15, game s1-g33, turn 24
    black: [a1, a2, a5, a6, b1, b3, b4, c3, c5, e2, f1, f3]
    white: [a3, a4, b2, b5, c1, c2, c4, c6, e1, f2, f4]
    to_move: white
    win_in: 8
    solution: [e3, b6, e4, e5, f5, e6, g1, f6, g2, g3, g4, g5, g6, d1, d2]
    difficulty: expert
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g40-20
    source: IA15 against solver:IA15, game s1-g40, turn 20
    black: [c1, c3, d1, d2, d3, e2, e3, e4, f2, g1]
    white: [b1, c2, d4, e1, e5, f1, f3, f4, g2]
    to_move: white
    win_in: 10
    solution: [f5, f6, d5, e6, g3, d6, c4, c5, c6, b2, b3, b4, b5, b6, g4, g5, g6, a1, a2]
    difficulty: expert
    tags: [counter-threat, quiet-turn]
  - id: s1-g15-16
    source: solver:IA15 against IA15, game s1-g15, turn 16
    black: [a1, a2, b1, b4, c1, c3, d2, g1]
    white: [b2, b3, c2, c4, d1, e1, f1]
    to_move: white
    win_in: 10
    solution: [e2, d3, e3, e4, c5, d4, d5, b5, e5, e6, f2, f3, d6, b6, c6, g2, f4, g3, f5]
    difficulty: expert
    tags: [counter-threat, quiet-turn, missed]
  - id: s1-g71-17
    source: solver:IA15 against IA15, game s1-g71, turn 17
    black: [b1, b2, c3, d1, d3, d4, e3, g1]
    white: [a1, b3, c1, c2, d2, d5, e1, e2]
    to_move: black
    win_in: 9
    solution: [c4, b4, c5, c6, d6, g2, g3, g4, a2, g5, g6, a3, a4, a5, a6, b5, b6]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g45-26
    source: solver:IA15 against IA15, game s1-g45, turn 26
    black: [a3, a4, b1, b2, b4, b5, b6, c2, c4, d1, d3, e1, f1]
    white: [a1, a2, a5, a6, b3, c1, c3, c5, c6, d2, d4, e2]
    to_move: white
    win_in: 9
    solution: [g1, e3, e4, d5, f2, g2, e5, g3, f3, g4, g5, f4, d6, e6, g6, f5, f6]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s1-g62-19
    source: IA15 against solver:IA15, game s1-g62, turn 19
    black: [c1, d1, d2, e2, e3, e4, f1, f3, g2]
    white: [a1, e1, e5, f2, f4, g1, g3, g4, g5]
    to_move: black
    win_in: 9
    solution: [g6, d3, c2, f5, c3, c4, c5, c6, a2, e6, a3, a4, a5, a6, f6, d4, d5]
    difficulty: expert
    tags: [under-threat, quiet-key, quiet-turn]
  - id: s1-g65-20
    source: solver:IA15 against IA15, game s1-g65, turn 20
    black: [c1, d2, d3, d6, e1, e2, e4, f2, f4, f6]
    white: [d1, d4, d5, e3, e5, e6, f1, f3, f5]
    to_move: white
    win_in: 9
    solution: [c2, c3, a1, a2, a3, a4, a5, a6, b1, g1, g2, g3, c4, c5, c6, b2, b3]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s1-g54-23
    source: IA15 against solver:IA15, game s1-g54, turn 23
    black: [a1, b1, c1, c2, d3, d4, d5, e3, f1, f2, g2]
    white: [a2, c3, d1, d2, d6, e1, e2, e4, e5, f3, g1]
    to_move: black
    win_in: 9
    solution: [f4, e6, b2, a3, a4, a5, a6, f5, f6, g3, g4, g5, g6, b3, b4, c4, c5]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g13-22
    source: solver:IA15 against IA15, game s1-g13, turn 22
    black: [b2, b4, c1, d1, d3, d5, e3, e5, g1, g2, g3]
    white: [b1, b3, b5, d2, d4, d6, e1, e2, e4, g4]
    to_move: white
    win_in: 9
    solution: [c2, b6, e6, c3, c4, c5, c6, g5, g6, a1, a2, a3, a4, a5, a6, f1, f2]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g16-24
    source: IA15 against solver:IA15, game s1-g16, turn 24
    black: [a2, b1, b3, d2, d4, d6, e1, e2, e4, f2, f3, f6]
    white: [a1, b2, b4, d1, d3, d5, e3, e5, f1, f4, f5]
    to_move: white
    win_in: 10
    solution: [b5, e6, a3, b6, a4, c1, c2, c3, c4, c5, c6, g1, g2, g3, g4, g5, g6, a5, a6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g22-20
    source: IA15 against solver:IA15, game s1-g22, turn 20
    black: [a2, b1, b3, c1, c3, d1, d3, e2, f1, f2]
    white: [a1, a3, b2, c2, c4, d2, e1, e3, g1]
    to_move: white
    win_in: 10
    solution: [d4, b4, e4, d5, e5, e6, c5, d6, a4, c6, a5, a6, g2, g3, g4, g5, g6, f3, f4]
    difficulty: expert
    tags: [quiet-key, quiet-turn]
  - id: s1-g90-19
    source: IA15 against solver:IA15, game s1-g90, turn 19
    black: [c1, d1, d2, e2, e3, e4, f1, f3, g2]
    white: [b1, e1, e5, f2, f4, g1, g3, g4, g5]
    to_move: black
    win_in: 10
    solution: [g6, d3, c2, b2, c3, c4, b3, b4, e6, b5, b6, c5, c6, a1, a2, f5, f6, d4, d5]
    difficulty: expert
    tags: [under-threat, quiet-key, quiet-turn]
  - id: s1-g23-24
    source: solver:IA15 against IA15, game s1-g23, turn 24
    black: [b1, b2, b3, c2, c4, d2, d4, e4, e5, e6, f1, g1]
    white: [b4, c1, c3, c5, d1, d3, d5, d6, e1, e2, e3]
    to_move: white
    win_in: 10
    solution: [c6, b5, b6, g2, g3, g4, g5, g6, f2, f3, f4, f5, f6, a1, a2, a3, a4, a5, a6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g43-22
    source: solver:IA15 against IA15, game s1-g43, turn 22
    black: [a3, a4, b1, b4, c2, c4, d1, f1, f2, f3, f5]
    white: [a1, a2, a5, b2, b3, b5, c1, c3, c5, f4]
    to_move: white
    win_in: 10
    solution: [d2, g1, e1, b6, f6, c6, a6, g2, g3, g4, e2, e3, e4, e5, e6, g5, g6, d3, d4]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g49-21
    source: solver:IA15 against IA15, game s1-g49, turn 21
    black: [a2, b2, b3, c1, c2, c3, d3, d4, f1, g3]
    white: [a1, a3, b1, b4, c4, d1, d2, d5, g1, g2]
    to_move: black
    win_in: 10
    solution: [f2, c5, d6, g4, f3, f4, f5, g5, a4, b5, a5, c6, e1, a6, f6, b6, g6, e2, e3]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g80-18
    source: IA15 against solver:IA15, game s1-g80, turn 18
    black: [a1, b1, b2, b4, c3, c4, d3, e1, e2]
    white: [b3, c1, c2, d1, d2, d4, e3, f1]
    to_move: white
    win_in: 10
    solution: [b5, c5, c6, d5, f2, g1, d6, b6, a2, e4, g2, e5, e6, g3, g4, g5, g6, f3, f4]
    difficulty: expert
    tags: [under-threat, counter-threat, quiet-key, quiet-turn]
  - id: s1-g7-16
    source: solver:IA15 against IA15, game s1-g7, turn 16
    black: [d1, d2, e2, e5, f1, f2, f3, g3]
    white: [e1, e3, e4, f4, g1, g2, g4]
    to_move: white
    win_in: 10
    solution: [f5, e6, b1, b2, a1, b3, b4, b5, b6, f6, a2, a3, a4, a5, a6, c1, c2, d3, d4]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g48-22
    source: IA15 against solver:IA15, game s1-g48, turn 22
    black: [c1, d3, d4, e2, e5, f1, f2, g1, g2, g3, g5]
    white: [b1, d1, d2, d5, e1, e3, e4, f3, f4, g4]
    to_move: white
    win_in: 10
    solution: [b2, c2, b3, b4, e6, d6, b5, b6, a1, a2, a3, a4, a5, a6, g6, f5, f6, c3, c4]
    difficulty: expert
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g76-24
    source: IA15 against solver:IA15, game s1-g76, turn 24
    black: [b1, c1, c2, c3, c5, d1, d2, d4, e2, e3, f3, g2]
    white: [a1, b2, c4, d3, e1, e4, f1, f2, f4, f5, g1]
    to_move: white
    win_in: 10
    solution: [d5, e5, f6, b3, b4, d6, a2, c6, e6, b5, b6, a3, a4, a5, a6, g3, g4, g5, g6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g78-24
    source: IA15 against solver:IA15, game s1-g78, turn 24
    black: [a2, b1, b3, c1, c3, c5, d1, d3, d4, e2, e4, g1]
    white: [a1, a3, b2, c2, c4, d2, d5, e1, e3, e5, f1]
    to_move: white
    win_in: 10
    solution: [d6, c6, e6, a4, a5, a6, b4, b5, b6, f2, f3, f4, g2, g3, g4, f5, f6, g5, g6]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
  - id: s1-g94-23
    source: IA15 against solver:IA15, game s1-g94, turn 23
    black: [a1, a3, b2, b4, c2, c4, c5, d1, d3, d5, g1]
    white: [a2, b1, b3, b5, c1, c3, d2, d4, d6, e1, e2]
    to_move: black
    win_in: 10
    solution: [g2, g3, g4, c6, b6, g5, g6, a4, a5, a6, e3, e4, e5, e6, f1, f2, f3, f4, f5]
    difficulty: expert
    tags: [quiet-key, quiet-turn, missed]
  - id: s1-g100-20
    source: IA15 against solver:IA15, game s1-g100, turn 20
    black: [a1, a3, b2, b4, b5, c1, c2, c4, e1, f3]
    white: [a2, a4, b1, b3, b6, c3, c5, f1, f2]
    to_move: white
    win_in: 10
    solution: [e2, e3, e4, f4, c6, a5, a6, e5, e6, f5, f6, g1, g2, g3, g4, g5, g6, d1, d2]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn]
  - id: s1-g30-17
    source: IA15 against solver:IA15, game s1-g30, turn 17
    black: [a1, b1, c2, c4, d1, e2, f1, f3]
    white: [a2, b2, c1, c3, c5, e1, f2, f4]
    to_move: black
    win_in: 10
    solution: [e3, e4, c6, e5, e6, f5, f6, b3, b4, a3, b5, a4, a5, a6, b6, g1, g2, d2, d3]
    difficulty: expert
    tags: [counter-threat, quiet-key, quiet-turn, missed]
