/* Bad arguments give errors, and a switch stops a search from another thread. */

#undef NDEBUG
#include <assert.h>
#include <pthread.h>
#include <string.h>

#include "sixfold.h"

#define SAYS(text) (strstr(sixfold_last_error(), text) != NULL)

static void *cancel_it(void *cancel) {
    sixfold_cancel(cancel);
    return NULL;
}

int main(void) {
    assert(!sixfold_position_new("chess", 0, 0) && SAYS("not a game"));
    assert(!sixfold_position_new(NULL, 0, 0) && SAYS("game is null"));
    assert(!sixfold_position_new("gomoku", 60, 60) && SAYS("59"));
    assert(!sixfold_solver_new(0, 0, ".") && SAYS("unable to open"));

    SixfoldSolver *solver = sixfold_solver_new(0, 0, NULL);
    SixfoldPosition *position = sixfold_position_new("connect6", 0, 0);
    assert(!sixfold_position_play(position, (SixfoldTurn){1, {{200, 0}}}) && SAYS("off the board"));
    assert(!sixfold_position_play(position, (SixfoldTurn){9, {{0, 0}}}) && SAYS("two stones"));
    assert(sixfold_position_play(position, (SixfoldTurn){1, {{9, 9}}}));
    assert(!sixfold_position_play(position, (SixfoldTurn){2, {{9, 9}, {1, 1}}}) && SAYS("j10"));
    uint8_t cells[361] = {7};
    assert(!sixfold_position_set(position, cells, 360, SIXFOLD_BLACK) && SAYS("19x19"));
    assert(!sixfold_position_set(position, cells, 361, SIXFOLD_BLACK) && SAYS("7 is not"));

    SixfoldQuery query = {.attack = 4};
    assert(sixfold_solve(solver, position, &query, NULL) == SIXFOLD_VERDICT_ERROR && SAYS("attack"));
    query = (SixfoldQuery){.seconds = -1};
    assert(sixfold_solve(solver, position, &query, NULL) == SIXFOLD_VERDICT_ERROR && SAYS("seconds"));
    query.seconds = 0;
    assert(sixfold_solve(NULL, position, &query, NULL) == SIXFOLD_VERDICT_ERROR && SAYS("solver is null"));
    assert(sixfold_safe_turns(solver, position, &query, NULL, 3, NULL) == -1 && SAYS("turns is null"));
    assert(sixfold_solve(solver, position, &query, NULL) == SIXFOLD_VERDICT_NO_WIN);

    /* Without the switch, this would be the search that solves Connect6. */
    SixfoldCancel *cancel = sixfold_cancel_new();
    query = (SixfoldQuery){.attack = SIXFOLD_ANY, .cancel = cancel};
    pthread_t thread;
    assert(pthread_create(&thread, NULL, cancel_it, cancel) == 0);
    assert(sixfold_solve(solver, position, &query, NULL) == SIXFOLD_VERDICT_UNKNOWN);
    pthread_join(thread, NULL);

    sixfold_cancel_free(cancel);
    sixfold_position_free(position);
    sixfold_solver_free(solver);
    return 0;
}
