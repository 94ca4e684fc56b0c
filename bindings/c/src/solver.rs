//! The solver and its questions.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::path::Path;

use sixfold::book::{Book, Booked};
use sixfold::engine::{self, Follower};
use sixfold::oracle::Oracle;
use sixfold::search::{Budget, Goal, Options, Question, Solver, Verdict};

use crate::guard::{Result, given, guard, text};
use crate::{SixfoldAnswer, SixfoldPosition, SixfoldQuery, SixfoldTurn, SixfoldVerdict};

/// Keeps what it learns from one call to the next. One thread at a time may use it.
pub struct SixfoldSolver {
    solver: Solver,
    book: Option<Book>,
    follower: Follower,
}

/// A solver; null on failure. 0 stands for 256 MB, and for one thread. `book` is a proof book's file, or null.
///
/// # Safety
/// `book` is null or a C string in UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sixfold_solver_new(
    memory_bytes: usize,
    threads: usize,
    book: *const c_char,
) -> Option<Box<SixfoldSolver>> {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        let book = unsafe { text(book) }?.map(|path| Book::open(Path::new(path))).transpose()?;
        let memory = if memory_bytes == 0 { Options::default().memory } else { memory_bytes };
        let solver = Solver::new(Options { memory, threads: threads.max(1) });
        Ok(Box::new(SixfoldSolver { solver, book, follower: Follower::default() }))
    })
}

/// Frees a solver. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_solver_free(solver: Option<Box<SixfoldSolver>>) {
    guard(|| Ok(solver.map(drop)));
}

/// Does the side to move win? `answer` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_solve(
    solver: Option<&mut SixfoldSolver>,
    position: Option<&SixfoldPosition>,
    query: Option<&SixfoldQuery>,
    answer: Option<&mut MaybeUninit<SixfoldAnswer>>,
) -> SixfoldVerdict {
    let goal = if query.is_some_and(|query| query.shortest) { Goal::Shortest } else { Goal::First };
    let asked = ask(solver, position, query, |oracle, _, question, budget| {
        details(oracle.solve(question, goal, budget), budget)
    });
    deliver(asked, answer)
}

/// Does the opponent win after this turn of the side to move? `SIXFOLD_VERDICT_WIN` is a proven "do not play
/// that", and `answer`, which may be null, has the opponent's reply.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_loses(
    solver: Option<&mut SixfoldSolver>,
    position: Option<&SixfoldPosition>,
    turn: SixfoldTurn,
    query: Option<&SixfoldQuery>,
    answer: Option<&mut MaybeUninit<SixfoldAnswer>>,
) -> SixfoldVerdict {
    let asked =
        ask(solver, position, query, |oracle, _, Question { position, attack, within, .. }, budget| {
            details(engine::loses(oracle, position, &turn.read()?, attack, within, budget)?, budget)
        });
    deliver(asked, answer)
}

/// Call this on each of your turns. It looks for a win by attacks up to the query's, of any length, and then keeps
/// to its proof with no more search for as long as the game goes on from there.
///
/// Without a win the verdict is `SIXFOLD_VERDICT_UNKNOWN`. If a limit stopped the writing of the proof, the turn
/// still wins but `turns` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_winning_turn(
    solver: Option<&mut SixfoldSolver>,
    position: Option<&SixfoldPosition>,
    query: Option<&SixfoldQuery>,
    answer: Option<&mut MaybeUninit<SixfoldAnswer>>,
) -> SixfoldVerdict {
    let asked = ask(solver, position, query, |oracle, follower, question, budget| {
        let Some(won) = follower.winning_turn(oracle, question.position, question.attack, budget) else {
            return details(Verdict::Unknown, budget);
        };
        let (turn, turns) = (SixfoldTurn::new(&won.turn)?, won.turns.unwrap_or(0));
        Ok((SixfoldVerdict::Win, SixfoldAnswer { turn, shortest: false, turns, nodes: budget.nodes() }))
    });
    deliver(asked, answer)
}

/// Writes up to `capacity` turns that leave the opponent no win, and gives their number; -1 on failure.
///
/// A stone that is safe wherever the other goes is given alone. `complete`, which may be null, says whether
/// every turn that holds none of them is proven to lose.
///
/// # Safety
/// `turns` has room for `capacity` turns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sixfold_safe_turns(
    solver: Option<&mut SixfoldSolver>,
    position: Option<&SixfoldPosition>,
    query: Option<&SixfoldQuery>,
    turns: *mut SixfoldTurn,
    capacity: usize,
    complete: Option<&mut MaybeUninit<bool>>,
) -> isize {
    let asked =
        ask(solver, position, query, |oracle, _, Question { position, attack, within, .. }, budget| {
            given((capacity == 0 || !turns.is_null()).then_some(()), "turns")?;
            let safe = engine::safe_turns(oracle, position, attack, within, capacity, budget);
            for (index, turn) in safe.turns.iter().enumerate() {
                // SAFETY: there are at most `capacity` turns, and the caller vouches for that room.
                unsafe { turns.add(index).write(SixfoldTurn::new(turn)?) };
            }
            Ok((safe.turns.len() as isize, safe.complete))
        });
    let (count, is_complete) = asked.unwrap_or((-1, false));
    if let Some(complete) = complete {
        complete.write(is_complete);
    }
    count
}

/// Checks the arguments that every question has, and runs it under guard.
fn ask<T>(
    solver: Option<&mut SixfoldSolver>,
    position: Option<&SixfoldPosition>,
    query: Option<&SixfoldQuery>,
    run: impl FnOnce(&mut dyn Oracle, &mut Follower, Question, &Budget) -> Result<T>,
) -> Option<T> {
    guard(|| {
        let SixfoldSolver { solver, book, follower } = given(solver, "solver")?;
        let (position, (attack, within, budget)) =
            (&given(position, "position")?.0, given(query, "query")?.start()?);
        if position.is_over() {
            return Err("the game is over".into());
        }
        let question = Question { within, ..Question::new(position, attack) };
        let value = run(&mut Booked::new(solver, book.as_ref()), follower, question, &budget)?;
        book.iter().try_for_each(Book::status)?;
        Ok(value)
    })
}

fn details(verdict: Verdict, budget: &Budget) -> Result<(SixfoldVerdict, SixfoldAnswer)> {
    let none = SixfoldAnswer { nodes: budget.nodes(), ..SixfoldAnswer::default() };
    Ok(match verdict {
        Verdict::Win(win) => {
            let turn = SixfoldTurn::new(&win.line[0])?;
            (SixfoldVerdict::Win, SixfoldAnswer { turn, shortest: win.shortest, turns: win.turns, ..none })
        }
        Verdict::NoWin => (SixfoldVerdict::NoWin, none),
        Verdict::Unknown => (SixfoldVerdict::Unknown, none),
    })
}

fn deliver(
    asked: Option<(SixfoldVerdict, SixfoldAnswer)>,
    answer: Option<&mut MaybeUninit<SixfoldAnswer>>,
) -> SixfoldVerdict {
    let (verdict, details) = asked.unwrap_or((SixfoldVerdict::Error, SixfoldAnswer::default()));
    if let Some(answer) = answer {
        answer.write(details);
    }
    verdict
}
