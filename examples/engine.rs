//! A small Connect6 engine that leans on the solver, and plays against the same rules without it.
//!
//! `cargo run --release --example engine`

use std::time::Duration;

use fastrand::Rng;
use sixfold::engine::{Follower, loses, safe_turns};
use sixfold::game::{Attack, Color, Game, Position, Turn};
use sixfold::players::Priorities;
use sixfold::search::{Budget, Limits, Options, Solver, Verdict};

const GAMES: usize = 20;

/// The solver lives as long as the engine, so that each turn's search starts from the last one's table.
struct Engine {
    solver: Solver,
    follower: Follower,
}

impl Engine {
    /// `idea` stands for the turn that your own search would play.
    fn turn(&mut self, position: &Position, idea: Turn) -> (Turn, String) {
        let limits = Limits { time: Some(Duration::from_millis(200)), nodes: Some(20_000), cancel: None };
        let budget = || Budget::new(limits.clone());

        // 1. Play a proven win.
        if let Some(won) = self.follower.winning_turn(&mut self.solver, position, Attack::Vcst, &budget()) {
            return (won.turn, won.turns.map_or("wins".to_owned(), |turns| format!("wins in {turns}")));
        }
        // 2. Play the idea, unless it is proven to lose.
        let Ok(Verdict::Win(_)) = loses(&mut self.solver, position, &idea, Attack::Vcf, None, &budget())
        else {
            return (idea, String::new());
        };
        // 3. Play a turn that does not lose. If one stone is enough, the other may go anywhere.
        let safe = safe_turns(&mut self.solver, position, Attack::Vcf, None, 1, &budget());
        let Some(stones) = safe.turns.first() else { return (idea, "loses".to_owned()) };
        let spare = idea.iter().filter(|point| !stones.contains(point));
        let turn = stones.iter().chain(spare).take(position.stones_due()).copied().collect();
        (turn, format!("instead of {idea}, which loses"))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine { solver: Solver::new(Options::default()), follower: Follower::default() };
    let (rules, mut rng) = (Priorities::default(), Rng::with_seed(1));
    let mut wins = 0;
    for (game, ours) in (1..=GAMES).zip(Color::ALL.into_iter().cycle()) {
        println!("Game {game}, as {ours}");
        let mut position = Position::new(Game::CONNECT6);
        while !position.is_over() {
            let idea = rules.turn(&position, &mut rng);
            let (turn, remark) =
                if position.to_move() == ours { engine.turn(&position, idea) } else { (idea, String::new()) };
            if !remark.is_empty() {
                println!("  {turn:8} {remark}");
            }
            position.play(&turn)?;
        }
        wins += usize::from(position.winner() == Some(ours));
    }
    println!("The engine won {wins} of {GAMES}");
    Ok(())
}
