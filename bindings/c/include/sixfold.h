/* sixfold's C interface. Generated: change ../src, then run `SIXFOLD_WRITE_HEADER=1 cargo test -p sixfold-c`. */

#ifndef SIXFOLD_H
#define SIXFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A point with no stone.
#define SIXFOLD_EMPTY 0

// The side that moves first, or its stone.
#define SIXFOLD_BLACK 1

// The other side, or its stone.
#define SIXFOLD_WHITE 2

// Every attacker turn leaves threats that take the defender's whole turn.
#define SIXFOLD_VCF 0

// Every attacker turn leaves a threat.
#define SIXFOLD_VCST 1

// Every attacker turn leaves a threat, or a `SIXFOLD_VCF` win if the defender passed.
#define SIXFOLD_VCT 2

// The attacker may play anything.
#define SIXFOLD_ANY 3

// What was proven.
typedef enum SixfoldVerdict {
  // The call failed; see `sixfold_last_error`.
  SIXFOLD_VERDICT_ERROR = -1,
  // Nothing is proven.
  SIXFOLD_VERDICT_UNKNOWN = 0,
  // The attacker wins.
  SIXFOLD_VERDICT_WIN = 1,
  // The attacker has no win within the attack and the length.
  SIXFOLD_VERDICT_NO_WIN = 2,
} SixfoldVerdict;

// A switch that stops searches from another thread.
typedef struct SixfoldCancel SixfoldCancel;

// Stones on a board, and the side to move.
typedef struct SixfoldPosition SixfoldPosition;

// Keeps what it learns from one call to the next. One thread at a time may use it.
typedef struct SixfoldSolver SixfoldSolver;

// A point of the board.
typedef struct SixfoldPoint {
  // The column, from 0 at the left.
  uint8_t x;
  // The row, from 0 at the bottom.
  uint8_t y;
} SixfoldPoint;

// The stones that one side places at once.
typedef struct SixfoldTurn {
  // How many there are; 0 is a pass.
  uint8_t count;
  // The stones.
  struct SixfoldPoint stones[2];
} SixfoldTurn;

// What kind of win to look for, and when to give up. All zeros is any `SIXFOLD_VCF` win, with no limit.
typedef struct SixfoldQuery {
  // From `SIXFOLD_VCF` to `SIXFOLD_ANY`.
  uint8_t attack;
  // Whether `sixfold_solve` goes on to the shortest win.
  bool shortest;
  // The most turns that the attacker may take, the completing turn included; 0 for any number.
  uint32_t win_in;
  // The most positions to visit; 0 for no limit.
  uint64_t nodes;
  // The most time to take; 0 for no limit.
  double seconds;
  // A switch, or null.
  const struct SixfoldCancel *cancel;
} SixfoldQuery;

// The details of a verdict. Without a win, all but `nodes` are zero.
typedef struct SixfoldAnswer {
  // The attacker's first turn, whole and legal.
  struct SixfoldTurn turn;
  // Whether the attack is proven to have no shorter win.
  bool shortest;
  // The most turns that the win takes, the completing turn included.
  uint32_t turns;
  // The positions visited.
  uint64_t nodes;
} SixfoldAnswer;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last call that failed on this thread did. The text lasts until the next one fails.
const char *sixfold_last_error(void);

// The empty board of a game, such as "connect6", "renju" or "connect(6,5,4,1,1)"; null on failure.
// A `width` and a `height` of 0 give the game's usual board.
//
// # Safety
// `game` is a C string.
struct SixfoldPosition *sixfold_position_new(const char *game, size_t width, size_t height);

// Frees a position. Null is allowed.
void sixfold_position_free(struct SixfoldPosition *position);

// Plays a turn for the side to move. An illegal one changes nothing, and gives false.
bool sixfold_position_play(struct SixfoldPosition *position, struct SixfoldTurn turn);

// Replaces every stone: `cells[y * width + x]` is `SIXFOLD_EMPTY`, `SIXFOLD_BLACK` or `SIXFOLD_WHITE`.
// On failure, as when a line is complete already, it changes nothing and gives false.
//
// # Safety
// `cells` points to `count` bytes.
bool sixfold_position_set(struct SixfoldPosition *position,
                          const uint8_t *cells,
                          size_t count,
                          uint8_t to_move);

// The side that has completed a line, or else `SIXFOLD_EMPTY`.
uint8_t sixfold_position_winner(const struct SixfoldPosition *position);

// A switch that has not been thrown.
struct SixfoldCancel *sixfold_cancel_new(void);

// Stops every search that has this switch, now or later. Any thread may call it.
void sixfold_cancel(const struct SixfoldCancel *cancel);

// Frees a switch that no call is using. Null is allowed.
void sixfold_cancel_free(struct SixfoldCancel *cancel);

// A solver; null on failure. 0 stands for 256 MB, and for one thread. `book` is a proof book's file, or null.
//
// # Safety
// `book` is null or a C string in UTF-8.
struct SixfoldSolver *sixfold_solver_new(size_t memory_bytes,
                                         size_t threads,
                                         const char *book);

// Frees a solver. Null is allowed.
void sixfold_solver_free(struct SixfoldSolver *solver);

// Does the side to move win? `answer` may be null.
enum SixfoldVerdict sixfold_solve(struct SixfoldSolver *solver,
                                  const struct SixfoldPosition *position,
                                  const struct SixfoldQuery *query,
                                  struct SixfoldAnswer *answer);

// Does the opponent win after this turn of the side to move? `SIXFOLD_VERDICT_WIN` is a proven "do not play
// that", and `answer`, which may be null, has the opponent's reply.
enum SixfoldVerdict sixfold_loses(struct SixfoldSolver *solver,
                                  const struct SixfoldPosition *position,
                                  struct SixfoldTurn turn,
                                  const struct SixfoldQuery *query,
                                  struct SixfoldAnswer *answer);

// Call this on each of your turns. It looks for a win by attacks up to the query's, of any length, and then keeps
// to its proof with no more search for as long as the game goes on from there.
//
// Without a win the verdict is `SIXFOLD_VERDICT_UNKNOWN`. If a limit stopped the writing of the proof, the turn
// still wins but `turns` is 0.
enum SixfoldVerdict sixfold_winning_turn(struct SixfoldSolver *solver,
                                         const struct SixfoldPosition *position,
                                         const struct SixfoldQuery *query,
                                         struct SixfoldAnswer *answer);

// Writes up to `capacity` turns that leave the opponent no win, and gives their number; -1 on failure.
//
// A stone that is safe wherever the other goes is given alone. `complete`, which may be null, says whether
// every turn that holds none of them is proven to lose.
//
// # Safety
// `turns` has room for `capacity` turns.
ptrdiff_t sixfold_safe_turns(struct SixfoldSolver *solver,
                             const struct SixfoldPosition *position,
                             const struct SixfoldQuery *query,
                             struct SixfoldTurn *turns,
                             size_t capacity,
                             bool *complete);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SIXFOLD_H */
