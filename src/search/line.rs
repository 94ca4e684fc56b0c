//! The main line of a win: whole turns of both sides, against the longest defence.

use std::cmp::Reverse;

use super::Stopped;
use super::cover::Step;
use super::scope::{Scope, Turns};
use super::state::{Flow, Search};
use crate::board::{Board, Side, Stones};

const ATTACKER: Side = Side::Attacker;
const DEFENDER: Side = Side::Defender;

/// A turn in a known win.
struct Fork {
    stones: Stones,
    /// The table's bound on the attacker's turns after it.
    stored: Turns,
    /// For a defence that stands for others, the length of the win whose zone says which.
    zoned: Option<Turns>,
}

impl Fork {
    fn bound(&self) -> Turns {
        self.zoned.unwrap_or(self.stored)
    }
}

impl<B: Board> Search<'_, B> {
    /// The line of a win whose shortest length is exactly `turns`.
    pub fn exact_line(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Vec<Stones>> {
        let (stones, rest) = match to_move {
            ATTACKER if turns == 1 => return Ok(vec![self.recall(scope, 1)?.stones]),
            ATTACKER => {
                let core = self.recall(scope, turns)?.stones;
                (self.pad(ATTACKER, core, |_| true).ok_or(Stopped)?, turns - 1)
            }
            // The longest defence is the one that refutes a shorter win.
            DEFENDER => (self.refutation(scope, turns - 1)?.ok_or(Stopped)?, turns),
        };
        let mut line = self.after(to_move, stones, |search| search.exact_line(!to_move, scope, rest))?;
        line.insert(0, stones);
        Ok(line)
    }

    /// The longest branch of the known win in at most `turns`; `None` if a crowded board leaves no room to make
    /// whole turns of it, or the table has lost a part of the win that it is needed to measure.
    pub fn found_line(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Vec<Stones>>> {
        // The zones must be those of the wins that the table holds now.
        self.zones.clear();
        let Some(mut line) = self.longest_branch(to_move, scope, turns)? else { return Ok(None) };
        line.reverse();
        let side = |index: usize| if index.is_multiple_of(2) { to_move } else { !to_move };
        let last = line.len() - 1;
        // With the rest of the line on the board, a free stone that touches nothing is easy to find.
        (0..last).for_each(|index| self.board.play(side(index), line[index]));
        let mut added = Vec::new();
        let mut is_whole = true;
        for index in 0..last {
            while is_whole && line[index].len() < self.board.stones_per_turn() {
                let lines: Vec<Stones> = self.board.completions(side(index)).collect();
                let is_idle =
                    |stone: Stones| !line[last].holds(stone) && !lines.iter().any(|line| line.holds(stone));
                match self.idlest(side(index), is_idle) {
                    _ if self.board.game().allows_pass() => break,
                    Some(stone) => {
                        self.board.play(side(index), stone);
                        added.push((side(index), stone));
                        line[index] = stone.iter().fold(line[index], Stones::with);
                    }
                    None => is_whole = false,
                }
            }
        }
        let mut bare = line.clone();
        for &(side, stone) in added.iter().rev() {
            self.board.undo(side, stone);
            bare.iter_mut()
                .for_each(|turn| *turn = turn.iter().filter(|&point| !stone.contains(point)).collect());
        }
        (0..last).rev().for_each(|index| self.board.undo(side(index), bare[index]));
        Ok(is_whole.then_some(line))
    }

    /// The branch, last turn first, with its free stones left out. No other branch of the win is longer.
    fn longest_branch(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Vec<Stones>>> {
        let forks = match to_move {
            ATTACKER => match self.recall(scope, turns)? {
                won if won.turns == 1 => return Ok(Some(vec![won.stones])),
                won => vec![Fork { stones: won.stones, stored: won.turns - 1, zoned: None }],
            },
            DEFENDER => self.defences_by_length(scope, turns)?,
        };
        // A stored length is only an upper bound, so go on while another defence could still be longer.
        let mut longest: Vec<Stones> = Vec::new();
        for fork in &forks {
            if usize::from(fork.bound()) > longest.len() / 2 {
                let branch = self.after(to_move, fork.stones, |search| {
                    search.longest_branch(!to_move, scope, fork.stored)
                })?;
                let Some(mut branch) = branch else { return Ok(None) };
                branch.push(fork.stones);
                longest = if branch.len() > longest.len() { branch } else { longest };
            }
        }
        // A zone speaks only for the win that it came from, even if a shorter one has turned up since.
        let is_longest =
            forks.iter().filter_map(|fork| fork.zoned).all(|turns| usize::from(turns) <= longest.len() / 2);
        Ok(is_longest.then_some(longest))
    }

    /// The defences that the known win answers, longest first.
    fn defences_by_length(&mut self, scope: Scope, turns: Turns) -> Flow<Vec<Fork>> {
        let mut forks = Vec::new();
        self.with_defences(|search, blocks| {
            search.cover(blocks, turns, &mut search.board.zone(0), &mut |search, stones, zone| {
                search.after(DEFENDER, stones, |search| {
                    let stored = search.recall(scope, turns)?.turns;
                    let zoned = (zone.depth() > 0).then(|| search.mark(scope, stored, zone)).transpose()?;
                    forks.push(Fork { stones, stored, zoned });
                    Ok(Step::Fails)
                })
            })
        })?;
        if forks.is_empty() {
            forks.push(Fork { stones: self.stiffen(Stones::NONE), stored: 1, zoned: None });
        }
        forks.sort_by_key(|fork| Reverse((fork.bound(), fork.stones.len())));
        Ok(forks)
    }

    /// Makes a whole turn of a defence, as a player would: against the threats first.
    pub fn stiffen(&mut self, reply: Stones) -> Stones {
        if reply.len() == self.board.stones_per_turn() {
            return reply;
        }
        let best = self.after(DEFENDER, reply, |search| {
            let board = &search.board;
            let needs: Vec<Stones> = board.completions(ATTACKER).collect();
            let worth = |point| {
                (
                    needs.iter().filter(|need| need.contains(point)).count(),
                    board.score_of(DEFENDER, Stones::one(point)),
                )
            };
            let is_legal = |&point: &_| board.is_legal(DEFENDER, point);
            let blocking =
                needs.iter().flat_map(|need| need.iter()).filter(is_legal).max_by_key(|&point| worth(point));
            blocking.or_else(|| board.open_points().iter().filter(is_legal).max_by_key(|&point| worth(point)))
        });
        best.map_or(reply, |point| self.stiffen(reply.with(point)))
    }

    /// Makes a whole turn of some stones with the `allowed` point that matters least.
    fn pad(&mut self, side: Side, stones: Stones, allowed: impl Fn(Stones) -> bool) -> Option<Stones> {
        if stones.len() == self.board.stones_per_turn() {
            return Some(stones);
        }
        let stone = self.after(side, stones, |search| search.idlest(side, allowed))?;
        Some(stone.iter().fold(stones, Stones::with))
    }

    /// The `allowed` stone that matters least.
    fn idlest(&self, side: Side, allowed: impl Fn(Stones) -> bool) -> Option<Stones> {
        let open = self.board.open_points();
        let stones = open
            .iter()
            .filter(|&point| self.board.is_legal(side, point))
            .map(Stones::one)
            .filter(|&s| allowed(s));
        let mut idlest = None::<(i32, Stones)>;
        for stone in stones {
            let score = self.board.score_of(DEFENDER, stone);
            idlest = idlest.filter(|best| best.0 <= score).or(Some((score, stone)));
            if score == 0 {
                break;
            }
        }
        idlest.map(|(_, stone)| stone)
    }
}
