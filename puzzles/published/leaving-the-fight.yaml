# To prove it: sixfold solve puzzles/published/leaving-the-fight.yaml --first
id: leaving-the-fight
title: White loses by leaving the fight
source: Wu and Huang, "A New Family of k-in-a-Row Games" (2005)
comment: White has answered the first stone in two far corners, and Black has a forced win.
game: connect6
black: [j10]
white: [a1, s19]
to_move: black
attack: any
