//! The hunt for deep wins, by proof numbers.
//!
//! The attacker tries only promising turns and the defender has every turn, so a win found here is a theorem and a
//! failure means nothing.

use super::Stopped;
use super::cover::Step;
use super::descent::Child;
use super::memory::{Topic, Won};
use super::numbers::Numbers;
use super::scope::{LONGEST, Scope, Turns, one_less};
use super::state::{Flow, List, Map, Search, new_map};
use super::tuning::{ONE_STONE, TWO_STONES, Tuning};
use crate::board::{Board, Side, Stones, scatter};

const ATTACKER: Side = Side::Attacker;
const DEFENDER: Side = Side::Defender;

/// About how many whole defences a defence with a stone left out stands for.
const PARTIAL_WEIGHT: u32 = 16;
/// The proof number of a defence that no quick win answers.
const OPEN_DEFENCE: u32 = 2;
/// How many such defences are followed at once.
const FOLLOWED_DEFENCES: usize = 2;

/// The turns that a hunt considers.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub scope: Scope,
    /// Each step up from 0 admits more of the attacker's turns, and looks longer for quick wins.
    pub width: usize,
}

impl Hunt {
    /// The key of a position's numbers, with `turns` left.
    pub fn key(self, to_move: Side, turns: Turns, hash: u128) -> u128 {
        Topic::Numbers(to_move).key(self.scope, hash)
            ^ scatter(1 << 62 | (self.width as u64) << 8 | u64::from(turns))
    }
}

/// What a look through the defences found.
enum Survey {
    Settled(Numbers),
    /// The strongest defences that are still open, and a guess at the proof number of the rest.
    Open(Vec<Child>, u32),
}

impl<B: Board> Search<'_, B> {
    /// Hunts until it proves a win in `turns`, or runs out of turns to try.
    pub fn hunt(&mut self, to_move: Side, hunt: Hunt, turns: Turns) -> Flow<Option<Turns>> {
        let numbers = match to_move {
            ATTACKER => self.hunt_attack(hunt, turns, Numbers::UNLIMITED),
            DEFENDER => self.hunt_defences(hunt, turns, Numbers::UNLIMITED),
        };
        Ok(numbers?.win())
    }

    /// With the attacker to move, searches until the numbers reach a limit.
    pub fn hunt_attack(&mut self, hunt: Hunt, turns: Turns, limit: Numbers) -> Flow<Numbers> {
        self.tick()?;
        let (key, since) = (self.key(Topic::Bounds(ATTACKER), hunt.scope), self.nodes);
        if let Some(won) = self.known_win(hunt.scope, turns) {
            return Ok(Numbers::proven(won.turns));
        }
        if turns <= 2 || self.bounds(key).none_within >= turns {
            return Ok(Numbers::ABANDONED);
        }
        let (rest, (mut children, unlisted)) = (one_less(turns), self.shortlist(hunt, turns, limit.proof)?);
        self.refresh(hunt, ATTACKER, rest, &mut children);
        let numbers = self.descend(hunt, ATTACKER, rest, &mut children, limit)?;
        let Some((stones, length)) = children.iter().find_map(|c| Some((c.stones, c.numbers.win()?))) else {
            return Ok(unlisted.map_or(numbers, |cost| numbers.or_unlisted(cost)));
        };
        if length >= LONGEST {
            return Err(Stopped);
        }
        let won = Won { turns: length + 1, stones };
        self.note_killer(won.stones);
        self.hints.note_win(won.stones);
        self.learn_attack(key, since, turns, Some(won));
        Ok(Numbers::proven(won.turns))
    }

    /// After a turn of the attacker, who has `turns` more, searches until the numbers reach a limit.
    pub fn hunt_turn(&mut self, hunt: Hunt, turns: Turns, limit: Numbers) -> Flow<Numbers> {
        let threats = self.board.threats(ATTACKER);
        if threats < hunt.scope.threats(self.board.stones_per_turn()) {
            return Ok(Numbers::ABANDONED);
        }
        // A quiet turn is worth following only if it threatens a quick win, which `vct` demands anyway.
        if threats == 0
            && self.after(DEFENDER, Stones::NONE, |search| search.quick_win(hunt, turns, true))?.is_none()
        {
            return Ok(Numbers::ABANDONED);
        }
        self.hunt_defences(hunt, turns, limit)
    }

    fn hunt_defences(&mut self, hunt: Hunt, turns: Turns, limit: Numbers) -> Flow<Numbers> {
        self.tick()?;
        if self.board.can_complete(DEFENDER) || self.board.is_full() || turns == 0 {
            return Ok(Numbers::ABANDONED);
        }
        self.with_defences(|search, blocks| {
            // Proving some defences lost brings others into view, so go round until none is left. Those proven are
            // kept here, because a small table might lose them as fast as they are found.
            let mut proven = new_map();
            loop {
                let (mut open, unseen) = match search.survey(hunt, turns, blocks.clone(), &proven)? {
                    Survey::Settled(numbers) => return Ok(numbers),
                    Survey::Open(open, unseen) => (open, unseen),
                };
                let numbers = search.descend(hunt, DEFENDER, turns, &mut open, limit.less_proof(unseen))?;
                if numbers.win().is_none() {
                    return Ok(numbers.more_proof(unseen));
                }
                proven.extend(open.iter().map(|child| (child.stones, child.numbers)));
            }
        })
    }

    /// Goes through the defences, strongest first, until a few are found that no quick win answers.
    fn survey(
        &mut self,
        hunt: Hunt,
        turns: Turns,
        blocks: List,
        proven: &Map<Stones, Numbers>,
    ) -> Flow<Survey> {
        let p = self.board.stones_per_turn();
        let wanted = FOLLOWED_DEFENCES + self.team.map_or(0, |team| team.size - 1);
        let (mut open, mut longest, mut seen, mut unseen) = (Vec::new(), 1, 0, 0);
        let abandoned = self.cover(blocks, turns, &mut self.board.zone(0), &mut |search, reply, zone| {
            let weight = if reply.len() < p { PARTIAL_WEIGHT } else { 1 };
            if open.len() >= wanted {
                unseen += weight;
                return Ok(Step::Skip);
            }
            seen += 1;
            let numbers = match proven.get(&reply) {
                Some(&numbers) => numbers,
                None => search.first_look(hunt, turns, reply)?,
            };
            let Some(mut won) = numbers.win() else {
                open.push(Child { stones: reply, numbers, weight, cost: 0 });
                return Ok(if numbers == Numbers::ABANDONED { Step::Holds } else { Step::Skip });
            };
            if zone.depth() > 0 {
                won = search.after(DEFENDER, reply, |search| search.mark(hunt.scope, won, zone))?;
            }
            longest = longest.max(won);
            Ok(Step::Fails)
        })?;
        // The rest are taken to be open about as often as those that were seen.
        let unseen = unseen * open.len() as u32 * self.tuning().unseen_defence / seen.max(1);
        Ok(match abandoned {
            Some(_) => Survey::Settled(Numbers::ABANDONED),
            None if open.is_empty() => Survey::Settled(Numbers::proven(longest)),
            None => Survey::Open(open, unseen.min(1000)),
        })
    }

    /// The numbers of a defence: from the table, or else from a look for a quick win.
    fn first_look(&mut self, hunt: Hunt, turns: Turns, reply: Stones) -> Flow<Numbers> {
        let (key, since) = (hunt.key(ATTACKER, turns, self.board.hash_after(DEFENDER, reply)), self.nodes);
        if let Some(payload) = self.table.get(key) {
            return Ok(Numbers::unpack(payload));
        }
        let is_partial = reply.len() < self.board.stones_per_turn();
        let won = self.after(DEFENDER, reply, |search| search.quick_win(hunt, turns, is_partial))?;
        let numbers = won.map_or(Numbers::open(OPEN_DEFENCE, 1), Numbers::proven);
        self.store(key, since, |_| numbers.pack());
        Ok(numbers)
    }

    /// The length of a win by a chain of threats, if a short look finds one.
    ///
    /// A win against a defence with stones left out `wants_short`, because a short win has a small zone.
    fn quick_win(&mut self, hunt: Hunt, turns: Turns, wants_short: bool) -> Flow<Option<Turns>> {
        if !hunt.scope.is_wide() {
            return Ok(self.immediate_win(turns).map(|won| won.turns));
        }
        if let Some(won) = self.known_win(Scope::Chain, turns) {
            return Ok(Some(won.turns));
        }
        let Tuning { quick_nodes, quick_lengths, .. } = *self.tuning();
        let lengths = &quick_lengths[if wants_short { 0 } else { quick_lengths.len() - 1 }..];
        let found = self.limited(quick_nodes << (2 * hunt.width), |search| {
            let mut look = |length: Turns| match hunt.width > 0 && search.board.stones_per_turn() == 1 {
                true => search.attack(Scope::Vcf, length.min(turns)),
                false => search.chain(length.min(turns)),
            };
            lengths.iter().find_map(|&length| look(length).transpose()).transpose()
        })?;
        Ok(found.flatten().map(|won| won.turns))
    }

    pub fn tuning(&self) -> &'static Tuning {
        if self.board.stones_per_turn() == 1 { &ONE_STONE } else { &TWO_STONES }
    }
}
