//! A playbook against the solver, along every way through it.

use std::ops::ControlFlow;

use sixfold::game::{Position, Turn};
use sixfold::puzzle::Step;
use sixfold::render::Exhibit;
use sixfold::search::{Budget, Goal, Limits, Options, Question, Solver};

use super::*;

/// Checks that a step has every key, and answers each with a longest defence. Gives the turns that it played.
fn walk(steps: &[Step], step: usize, question: Question, left: u32, solver: &mut Solver) -> usize {
    let budget = Budget::unlimited();
    assert_eq!(solver.length(question, Goal::Shortest, &budget), Ok(Some(left)));
    let mut keys = Vec::new();
    let found = solver.keys(question.within(left), &budget, |key| {
        keys.push(key);
        ControlFlow::Continue(())
    });
    let ways = &steps[step].ways;
    assert!(found.is_ok() && steps[step].complete);
    assert!(
        keys.iter().all(|key| ways.iter().any(|way| way.key == *key))
            && ways.iter().all(|way| keys.contains(&way.key))
    );

    let mut played = 0;
    for way in ways {
        // Of the spare stones that play alike, the first and the last stand for the rest.
        let mut spares = vec![way.spares.first(), way.spares.last()];
        spares.dedup();
        for spare in spares {
            let mut position: Position = question.position.clone();
            position.play(&way.key.iter().chain(spare).copied().collect::<Turn>()).unwrap();
            played += 1;
            match &way.then {
                None => assert_eq!((position.winner(), left), (Some(question.attacker), 1)),
                Some((reply, next)) => {
                    position.play(reply).unwrap();
                    played +=
                        walk(steps, *next, Question { position: &position, ..question }, left - 1, solver);
                }
            }
        }
    }
    played
}

#[test]
fn every_way_wins_in_time_and_none_is_missing() {
    let others = "---\n{game: connect4, moves: 4455}\n---\n{game: renju, white: h8 i8 g9 g10, black: h9 i10, to_move: white}";
    let mut solver = Solver::new(Options::default());
    let mut played = 0;
    for puzzle in games([include_str!("../../puzzles/faults.yaml"), others].concat(), ReadOptions::default())
    {
        let exhibit = Exhibit::new(puzzle, true, &mut solver, &Budget::unlimited());
        let (Some(solution), Some(book)) = (exhibit.solved(), &exhibit.playbook) else { continue };
        let question = Question::new(&exhibit.puzzle.position, solution.attack);
        played += walk(&book.0, 0, question, solution.turns.unwrap(), &mut solver);
        for line in &solution.lines {
            let mut position = exhibit.puzzle.position.clone();
            line.iter().for_each(|turn| position.play(turn).unwrap());
            assert_eq!(position.winner(), Some(question.attacker));
        }
    }
    assert!(played > 100, "{played}");
}

#[test]
fn a_limit_leaves_a_book_that_says_so_and_still_leads_to_a_win() {
    let puzzle = games(include_str!("../../puzzles/starter.yaml"), ReadOptions::default()).pop().unwrap();
    let mut solver = Solver::new(Options::default());
    let solution = sixfold::puzzle::variations(&puzzle, &mut solver, &Budget::unlimited()).unwrap().unwrap();
    let budget = Budget::new(Limits { nodes: Some(1), ..Limits::default() });
    solver.clear();
    let steps = sixfold::puzzle::playbook(&puzzle, &solution, &mut solver, &budget).0;
    let next = |&step: &usize| steps[step].ways[0].then.as_ref().map(|then| then.1);
    assert!(!steps[0].complete);
    assert_eq!(Some(std::iter::successors(Some(0), next).count() as u32), solution.turns);
}
