//! What each side has on the board, for people to read.

use super::{AnyRules, Board, FiveInARow, LineBoard, Side, Stones, lines::Rules};
use crate::game::renju::Ban;
use crate::game::{Color, Point, Position, Turn};

/// Both sides' threats and formations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// What Black has.
    pub black: SideAnalysis,
    /// What White has.
    pub white: SideAnalysis,
    /// The points that Renju forbids to Black, with the reason for each.
    pub forbidden: Vec<(Point, Ban)>,
}

/// One side's threats and formations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideAnalysis {
    /// How many stones the opponent needs to stop every line that this side could complete next turn.
    pub threats: usize,
    /// The points that would complete each of those lines. A stone on any one of them blocks that line.
    pub completions: Vec<Turn>,
    /// Every way to stop them all with `threats` stones; none if that takes more than a turn.
    pub blocks: Vec<Turn>,
    /// The lines that are one or two stones short of a threat, strongest first.
    pub formations: Vec<Formation>,
}

/// Stones on one line that can become a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formation {
    /// The stones that take part.
    pub stones: Vec<Point>,
    /// Its name as a number: 3 for a three, 2 for a two.
    pub rank: usize,
    /// Whether the stones that make it a threat can make two threats of it.
    pub live: bool,
}

/// Lists both sides' threats and formations.
pub fn analyze(position: &Position) -> Analysis {
    let [black, white] = Color::ALL.map(|color| analyze_side(position, color));
    let bans = position.empties().filter_map(|point| Some((point, position.ban(point, Color::Black)?)));
    Analysis { black, white, forbidden: bans.collect() }
}

/// How many stones the opponent needs to stop every line that `color` could complete on its next turn.
pub fn threats(position: &Position, color: Color) -> usize {
    hitting_number(&read(position, color).0)
}

fn analyze_side(position: &Position, color: Color) -> SideAnalysis {
    let (completions, formations) = read(position, color);
    let threats = hitting_number(&completions);
    let mut blocks = Vec::new();
    if (1..=position.game().stones_per_turn()).contains(&threats) {
        let points = completions.iter().flat_map(|need| need.iter());
        let turns = points.clone().flat_map(|a| points.clone().map(move |b| Turn::from_iter([a, b])));
        let turns = turns.chain(points.clone().map(|point| Turn::from_iter([point])));
        let stops_all =
            |turn: &Turn| completions.iter().all(|need| turn.iter().any(|&point| need.contains(point)));
        let is_legal = |turn: &Turn| turn.iter().all(|&point| position.ban(point, !color).is_none());
        blocks.extend(turns.filter(|turn| turn.len() == threats && stops_all(turn) && is_legal(turn)));
        blocks.sort();
        blocks.dedup();
    }
    SideAnalysis {
        threats,
        completions: completions.into_iter().map(Turn::from).collect(),
        blocks,
        formations,
    }
}

/// A side's distinct completions, and its formations.
fn read(position: &Position, color: Color) -> (Vec<Stones>, Vec<Formation>) {
    fn on<R: Rules>(position: &Position, color: Color) -> (Vec<Stones>, Vec<Formation>) {
        let board = LineBoard::<R>::new(position, color);
        (board.completions(Side::Attacker).collect(), board.formations())
    }
    let is_exact = position.game().needs_exact_line(color);
    let (mut completions, formations) =
        if is_exact { on::<FiveInARow> } else { on::<AnyRules> }(position, color);
    completions.retain(|need| need.iter().all(|point| position.check_stone(point, color).is_ok()));
    completions.sort();
    completions.dedup();
    (completions, formations)
}

/// The fewest points that hit every one of `needs`: a least vertex cover, as none has more than two points.
fn hitting_number(needs: &[Stones]) -> usize {
    let Some(&first) = needs.first() else { return 0 };
    // Needs that share no point, even through others, are counted apart, which keeps a crowded board cheap.
    let (mut linked, mut rest) = (vec![first], needs[1..].to_vec());
    let mut next = 0;
    while let Some(&need) = linked.get(next) {
        linked.extend(rest.extract_if(.., |other| need.iter().any(|point| other.contains(point))));
        next += 1;
    }
    let degree = |point| linked.iter().filter(|need| need.contains(point)).count();
    let after = |point| {
        let missed: Vec<Stones> = linked.iter().copied().filter(|need| !need.contains(point)).collect();
        1 + hitting_number(&missed)
    };
    // If a need has one point, or a point that hits nothing else, there is no choice to make.
    let forced = linked.iter().find(|need| need.len() == 1 || need.iter().any(|point| degree(point) == 1));
    let own = match forced {
        Some(need) => need.iter().max_by_key(|&point| degree(point)).map(after),
        None => first.iter().map(after).min(),
    };
    own.unwrap_or(0) + hitting_number(&rest)
}
