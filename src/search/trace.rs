//! Walks over a win that has been found, to work out its relevance zone or to write it down.

use super::Stopped;
use super::cover::Step;
use super::memory::{Topic, Won};
use super::scope::{Scope, Turns, UNBOUNDED};
use super::state::{Flow, Map, Search, new_map};
use crate::board::{Board, Side, Stones, Zone};

use crate::proof::Node;

/// A walk of fewer nodes than this is cheaper to repeat than to remember.
const WORTH_REMEMBERING: u64 = 16;

/// The zones that a thread remembers, at about a kilobyte each.
const MOST_ZONES: usize = 4096;

/// A win that has been walked.
#[derive(Clone, Copy)]
pub(super) struct Traced {
    /// The length of its longest branch.
    pub turns: Turns,
    /// Where it was written down.
    node: u32,
}

/// Collects a proof's nodes, each distinct one once.
pub(super) struct ProofWriter {
    nodes: Map<Node, u32>,
    positions: Map<u128, Traced>,
}

impl ProofWriter {
    pub fn new() -> Self {
        Self { nodes: new_map(), positions: new_map() }
    }

    fn add(&mut self, mut node: Node) -> u32 {
        node.replies.sort_unstable();
        let next = self.nodes.len() as u32;
        *self.nodes.entry(node).or_insert(next)
    }

    /// The nodes, children before their parents.
    pub fn finish(self) -> Vec<Node> {
        let mut nodes: Vec<_> = self.nodes.into_iter().collect();
        nodes.sort_unstable_by_key(|&(_, index)| index);
        nodes.into_iter().map(|(node, _)| node).collect()
    }
}

/// What a walk fills in.
struct Outputs<'o> {
    zone: &'o mut Zone,
    writer: Option<&'o mut ProofWriter>,
}

impl<B: Board> Search<'_, B> {
    /// The start of a win that is known to exist, searching again if the table has lost it.
    pub fn recall(&mut self, scope: Scope, turns: Turns) -> Flow<Won> {
        if let Some(won) = self.known_win(scope, turns) {
            return Ok(won);
        }
        let turns = self.find(Side::Attacker, scope, turns)?.ok_or(Stopped)?.at_most;
        // The search has just stored its result, but another thread may have written over it.
        match self.known_win(scope, turns) {
            Some(won) => Ok(won),
            None => self.attack(scope, turns)?.ok_or(Stopped),
        }
    }

    /// Fills an empty zone from the win in `turns` that the attacker, to move, is known to have. Returns its length.
    #[inline]
    pub fn mark(&mut self, scope: Scope, turns: Turns, zone: &mut Zone) -> Flow<Turns> {
        if zone.depth() == 0 {
            return Ok(turns);
        }
        let (key, since) = ((self.key(Topic::Bounds(Side::Attacker), scope), zone.depth()), self.nodes);
        if let Some((length, known)) = self.zones.get(&key).filter(|known| known.0 <= turns) {
            zone.clone_from(known);
            return Ok(*length);
        }
        let length = self.trace_attack(scope, turns, None, Outputs { zone, writer: None })?.turns;
        if self.nodes - since >= WORTH_REMEMBERING {
            if self.zones.len() >= MOST_ZONES.min(self.table.bytes() >> 15) {
                self.zones.clear();
            }
            self.zones.insert(key, (length, zone.clone()));
        }
        Ok(length)
    }

    /// Writes down the win in `turns` that the attacker is known to have. Returns its length.
    pub fn write(
        &mut self,
        to_move: Side,
        scope: Scope,
        turns: Turns,
        writer: &mut ProofWriter,
    ) -> Flow<Turns> {
        let outputs = Outputs { zone: &mut self.board.zone(0), writer: Some(writer) };
        let traced = match to_move {
            Side::Attacker => self.trace_attack(scope, turns, None, outputs),
            Side::Defender => self.trace_defences(scope, turns, Stones::NONE, outputs),
        };
        Ok(traced?.turns)
    }

    /// `fresh` is the defender's last turn, if the zone already has the windows that do not hold it.
    fn trace_attack(
        &mut self,
        scope: Scope,
        turns: Turns,
        fresh: Option<Stones>,
        mut out: Outputs,
    ) -> Flow<Traced> {
        self.tick()?;
        let (key, since) = (self.key(Topic::Bounds(Side::Attacker), scope), self.nodes);
        let remembered = out.writer.as_ref().and_then(|writer| writer.positions.get(&key));
        if let Some(&traced) = remembered.filter(|traced| out.zone.depth() == 0 && traced.turns <= turns) {
            return Ok(traced);
        }
        let won = self.recall(scope, turns)?;
        if out.zone.depth() > 0 {
            self.board.mark_turn(won.stones, out.zone);
        }
        if won.turns == 1 {
            let node = out
                .writer
                .map_or(0, |writer| writer.add(Node { play: won.stones.into(), ..Node::default() }));
            return Ok(Traced { turns: 1, node });
        }
        let rest = self.after(Side::Attacker, won.stones, |search| {
            if out.zone.depth() > 0 {
                search.board.mark_threats(fresh, out.zone);
            }
            search.trace_defences(scope, won.turns - 1, won.stones, out.reborrow())
        })?;
        let traced = Traced { turns: rest.turns + 1, ..rest };
        if let Some(writer) = out.writer.filter(|_| self.nodes - since >= WORTH_REMEMBERING) {
            writer.positions.insert(key, traced);
        }
        Ok(traced)
    }

    /// Answers every defence against `play`, which is on the board.
    fn trace_defences(&mut self, scope: Scope, turns: Turns, play: Stones, mut out: Outputs) -> Flow<Traced> {
        let p = self.board.stones_per_turn();
        let (mut node, mut longest) = (Node::default(), 1);
        let make = |board: &mut B, list: &mut Vec<_>| board.defences(list);
        let threats = self.with_list(make, |search, blocks, threats| {
            search.cover(blocks, turns, out.zone, &mut |search, reply, zone| {
                let fresh = (reply.len() == p).then_some(reply);
                let out = Outputs { zone, writer: out.writer.as_deref_mut() };
                let is_writing = out.writer.is_some();
                let answer = search
                    .after(Side::Defender, reply, |search| search.trace_attack(scope, turns, fresh, out))?;
                longest = longest.max(answer.turns);
                node.replies.extend(is_writing.then(|| (reply.into(), answer.node)));
                Ok(Step::Fails)
            })?;
            Ok(threats)
        })?;
        if scope == Scope::Vct && threats == 0 && !play.is_empty() {
            let menace = |search: &mut Self| {
                search.trace_attack(Scope::Vcf, UNBOUNDED, Some(Stones::NONE), out.reborrow())
            };
            node.vcf = Some(self.after(Side::Defender, Stones::NONE, menace)?.node);
        }
        let node = out.writer.map_or(0, |writer| writer.add(Node { play: play.into(), ..node }));
        Ok(Traced { turns: longest, node })
    }
}

impl Outputs<'_> {
    fn reborrow(&mut self) -> Outputs<'_> {
        Outputs { zone: self.zone, writer: self.writer.as_deref_mut() }
    }
}
