/* Asks what White must not play in a Connect6 position, and then plays out the win that follows. */

#include <stdio.h>
#include <stdlib.h>

#include "sixfold.h"

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s (%s)\n", what, sixfold_last_error());
        exit(1);
    }
}

static void play(SixfoldPosition *position, const char *side, SixfoldTurn turn) {
    printf("%s", side);
    for (int i = 0; i < turn.count; i++) printf(" %c%d", 'a' + turn.stones[i].x, turn.stones[i].y + 1);
    printf("\n");
    require(sixfold_position_play(position, turn), "a legal turn");
}

int main(void) {
    SixfoldSolver *solver = sixfold_solver_new(64 << 20, 1, NULL);
    SixfoldPosition *position = sixfold_position_new("connect6", 0, 0);
    require(solver && position, "a solver and a position");

    /* Black has two live threes, and White is to move. */
    uint8_t cells[19][19] = {{SIXFOLD_EMPTY}};
    cells[9][9] = cells[9][10] = cells[9][11] = cells[2][3] = cells[3][3] = cells[4][3] = SIXFOLD_BLACK;
    cells[0][0] = cells[0][18] = cells[18][0] = cells[18][18] = SIXFOLD_WHITE;
    require(sixfold_position_set(position, &cells[0][0], sizeof cells, SIXFOLD_WHITE), "a position");

    SixfoldQuery query = {.attack = SIXFOLD_VCF, .nodes = 1000000};
    SixfoldAnswer answer;
    SixfoldTurn safe[4], idle = {2, {{0, 9}, {18, 9}}};
    require(sixfold_safe_turns(solver, position, &query, safe, 4, NULL) > 0, "a safe turn");
    require(sixfold_loses(solver, position, idle, &query, &answer) == SIXFOLD_VERDICT_WIN, "a losing turn");
    play(position, "white", idle);

    query.shortest = true;
    require(sixfold_solve(solver, position, &query, &answer) == SIXFOLD_VERDICT_WIN, "a win");
    require(answer.turns == 2 && answer.shortest, "a win in 2");

    for (uint8_t x = 2; sixfold_position_winner(position) != SIXFOLD_BLACK; x += 3) {
        if (x > 2) play(position, "white", (SixfoldTurn){2, {{x, 0}, {x, 18}}});
        require(sixfold_winning_turn(solver, position, &query, &answer) == SIXFOLD_VERDICT_WIN, "the proof");
        play(position, "black", answer.turn);
    }

    sixfold_position_free(position);
    sixfold_solver_free(solver);
    return 0;
}
