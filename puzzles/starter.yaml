game: connect6
attack: vcf
puzzles:
  - moves: j10
