# To prove it: sixfold solve puzzles/published/connect-6-2-3.yaml --first
id: connect-6-2-3
title: Black wins Connect(6,2,3)
source: Wu and Huang, "A New Family of k-in-a-Row Games" (2005)
comment: If Black may open with three stones, these win against every reply.
game: connect6
black: [j10, k10, j11]
white: []
to_move: white
attacker: black
attack: any
