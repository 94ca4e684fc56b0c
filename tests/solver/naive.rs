//! Minimax over every legal turn, straight from the definitions. It shares only the rules with the solver.

use std::collections::HashMap;

use sixfold::game::{Attack, Color, DIRECTIONS, Game, Point, Position, Turn};
use sixfold::search::Question;

/// Every whole, legal turn of the side to move.
pub fn turns(position: &Position) -> Vec<Turn> {
    let legal = |&point: &Point| position.check_stone(point, position.to_move()).is_ok();
    let points: Vec<Point> = position.empties().filter(legal).collect();
    let mut turns: Vec<Turn> = match position.stones_due() {
        1 => points.iter().map(|&a| [a].into_iter().collect()).collect(),
        2 => {
            let pairs = (0..points.len()).flat_map(|j| (0..j).map(move |i| [i, j]));
            pairs.map(|pair| pair.into_iter().map(|i| points[i]).collect()).collect()
        }
        due => panic!("a turn of {due} stones"),
    };
    turns.extend(position.game().allows_pass().then(Turn::pass));
    turns
}

/// Every `k` points in a line.
pub fn windows(game: Game) -> Vec<Vec<Point>> {
    let size = game.size();
    let steps = 0..game.line_length() as i32;
    let window =
        |first, direction| -> Option<_> { steps.clone().map(|n| size.step(first, direction, n)).collect() };
    size.points().flat_map(|first| DIRECTIONS.map(|direction| window(first, direction))).flatten().collect()
}

/// Each set of points with which this side could complete a line in a turn.
pub fn completions(windows: &[Vec<Point>], position: &Position, color: Color) -> Vec<Turn> {
    let p = position.game().stones_per_turn();
    let lacks = |lacking, &point: &Point| match position.at(point) {
        None => (lacking < p).then_some(lacking + 1),
        Some(stone) => (stone == color).then_some(lacking),
    };
    let near = windows.iter().filter(|window| window.iter().try_fold(0, lacks).is_some());
    let gaps =
        near.map(|window| window.iter().copied().filter(|&point| position.at(point).is_none()).collect());
    let wins = |point| position.completes_line(point, color) && position.check_stone(point, color).is_ok();
    gaps.filter(|gap: &Turn| gap.len() == 2 || gap.first().is_some_and(|&point| wins(point))).collect()
}

fn play(position: &Position, turn: &Turn) -> Position {
    let mut next = position.clone();
    next.play_unchecked(turn);
    next
}

/// The answers for one game and one attacker.
pub struct Naive {
    attacker: Color,
    windows: Vec<Vec<Point>>,
    /// With the attacker to move: no win within the first number of turns, and a win within the second.
    known: HashMap<(Position, Attack), (u32, u32), ahash::RandomState>,
}

impl Naive {
    pub fn new(question: Question) -> Self {
        let known = HashMap::with_hasher(ahash::RandomState::with_seeds(1, 2, 3, 4));
        Self { attacker: question.attacker, windows: windows(question.position.game()), known }
    }

    /// The length of the shortest win.
    pub fn shortest(&mut self, question: Question) -> Option<u32> {
        let Question { position, attack, within, .. } = question;
        let most = within.unwrap_or(u32::MAX);
        self.wins(position, attack, most).then(|| (1..).find(|&n| self.wins(position, attack, n)))?
    }

    /// Whether the attacker completes a line within this many turns, whoever is to move.
    pub fn wins(&mut self, position: &Position, attack: Attack, within: u32) -> bool {
        if position.is_over() || within == 0 {
            return position.winner() == Some(self.attacker);
        }
        let can_complete = !completions(&self.windows, position, position.to_move()).is_empty();
        if position.to_move() != self.attacker {
            // The one shortcut: a reply that leaves a line to complete is not played out.
            let threats = completions(&self.windows, position, self.attacker);
            let blocks = |reply: &Turn| threats.iter().all(|threat| threat.iter().any(|p| reply.contains(p)));
            let loses = |reply| self.wins(&play(position, &reply), attack, within);
            return !can_complete && turns(position).into_iter().filter(blocks).all(loses);
        }
        if can_complete || within == 1 {
            return can_complete;
        }
        let within = within.min(position.empties().count() as u32);
        let key = (position.clone(), attack);
        let (none, won) = self.known.get(&key).copied().unwrap_or((0, u32::MAX));
        if within <= none || within >= won {
            return within >= won;
        }
        let wins = turns(position).iter().any(|turn| self.turn_wins(position, turn, attack, within));
        self.known.insert(key, if wins { (none, within) } else { (within, won) });
        wins
    }

    /// Whether a whole turn of the attacker completes a line, or keeps to the attack and wins in the turns left.
    pub fn turn_wins(&mut self, position: &Position, turn: &Turn, attack: Attack, within: u32) -> bool {
        let next = play(position, turn);
        // The cheaper test comes first: for `vct` that is the win.
        let wins = |naive: &mut Self| {
            (attack == Attack::Vct || naive.keeps_to(&next, attack))
                && naive.wins(&next, attack, within - 1)
                && naive.keeps_to(&next, attack)
        };
        !turn.is_empty() && (next.winner().is_some() || wins(self))
    }

    /// Whether the attacker has left what the attack asks for.
    pub fn keeps_to(&mut self, position: &Position, attack: Attack) -> bool {
        let threats = || completions(&self.windows, position, self.attacker);
        match attack {
            Attack::Vcf if position.game().stones_per_turn() == 2 => {
                let threats = threats();
                let stops_all = |point| threats.iter().all(|threat| threat.contains(point));
                threats.first().is_some_and(|first| !first.iter().any(stops_all))
            }
            Attack::Vcf | Attack::Vcst => !threats().is_empty(),
            Attack::Vct => {
                let passed = position.clone().with_to_move(self.attacker);
                !threats().is_empty() || self.wins(&passed, Attack::Vcf, u32::MAX)
            }
            Attack::Any => true,
        }
    }

    /// The minimal winning turns of the attacker, or saving turns of the defender, in order.
    pub fn keys(&mut self, question: Question) -> Vec<Turn> {
        let Question { position, attacker, attack, within } = question;
        let within = within.unwrap_or(u32::MAX);
        let (good, bad): (Vec<Turn>, Vec<Turn>) = turns(position).into_iter().partition(|turn| {
            if position.to_move() == attacker {
                self.turn_wins(position, turn, attack, within)
            } else {
                !self.wins(&play(position, turn), attack, within)
            }
        });
        let is_enough = |point: &Point| !bad.iter().any(|turn| turn.contains(point));
        let mut keys = Vec::new();
        for turn in good {
            keys.extend(turn.iter().filter(|point| is_enough(point)).map(|&point| Turn::from(vec![point])));
            keys.extend((!turn.iter().any(is_enough)).then_some(turn));
        }
        keys.sort();
        keys.dedup();
        keys
    }
}
