/* The C side of run.py: reads games from standard input, and prints the microseconds that each one's query takes. */

#include <stdio.h>
#include <time.h>

#include "sixfold.h"

enum { REPEATS = 5 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
}

int main(void) {
    SixfoldSolver *solver = sixfold_solver_new(0, 1, NULL);
    SixfoldPosition *position = sixfold_position_new("connect6", 0, 0);
    SixfoldQuery query = {.nodes = 1000};
    SixfoldAnswer answer;
    char moves[2048], column;
    while (fgets(moves, sizeof moves, stdin)) {
        uint8_t cells[19][19] = {{SIXFOLD_EMPTY}};
        int count = 0, row, used;
        for (char *rest = moves; sscanf(rest, " %c%d%n", &column, &row, &used) == 2; rest += used)
            cells[row - 1][column - 'a'] = SIXFOLD_BLACK + ++count / 2 % 2;
        if (!sixfold_position_set(position, &cells[0][0], sizeof cells, SIXFOLD_BLACK + (count + 1) / 2 % 2)) return 1;
        double start = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            start = now();
            if (sixfold_solve(solver, position, &query, &answer) == SIXFOLD_VERDICT_ERROR) return 1;
        }
        printf("%f\n", now() - start);
    }
    return 0;
}
