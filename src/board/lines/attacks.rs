//! The turns that make threats, and those that could lead to a win in three.

use super::line::{LineId, covering, hitting_number};
use super::{LineBoard, ONE, Rules, THREAT, THREE, TWO};

use crate::board::{Board, Candidate, PointSet, Side, Stones};

const ATTACKER: Side = Side::Attacker;

impl<R: Rules> LineBoard<R> {
    /// See [`Board::attacks`].
    pub(super) fn attack_cores(&mut self, threats: usize, turns: u8, out: &mut Vec<Candidate>) {
        let p = self.rules.p();
        // With two turns left only threats that cannot be stopped will do, unless a ban stops the block.
        let threats = if turns == 2 { p + usize::from(!self.rules.bans(Side::Defender)) } else { threats };
        if !self.can_complete(Side::Defender) {
            return self.free_cores(threats, turns, out);
        }
        let blocks = self.blocks(Side::Defender);
        out.extend(blocks.iter().filter(|block| block.len() == p).map(Candidate::from));
        let short_blocks = blocks.iter().filter(|block| block.len() < p).flat_map(Stones::iter);
        if short_blocks.clone().next().is_none() {
            return;
        }
        let start = out.len();
        self.free_cores(threats, turns, out);
        let end = out.len();
        for index in start..end {
            let core = out[index].stones;
            for block in short_blocks.clone().filter(|&block| core.len() < p || core.contains(block)) {
                let turn = if core.contains(block) { core } else { core.with(block) };
                if out[end..].iter().all(|other| other.stones != turn) {
                    out.push(turn.into());
                }
            }
        }
        out.drain(start..end);
    }

    /// The attacker's cores when there is nothing to block.
    fn free_cores(&mut self, threats: usize, turns: u8, out: &mut Vec<Candidate>) {
        if threats > 0 {
            return self.threat_cores(ATTACKER, threats, out);
        }
        // A quiet turn wins in three only if it leaves threes that the defender cannot spoil in one turn.
        let lacking = match (turns, self.rules.p()) {
            (3, 2) => 3usize.saturating_sub(self.threes_to_spoil()),
            (3, _) => usize::from(!self.has(ATTACKER, THREE)),
            _ => 0,
        };
        if lacking == 0 {
            return out.push(Stones::NONE.into());
        }
        self.threat_cores(ATTACKER, 1, out);
        self.raisers::<THREE>(ATTACKER, lacking, |core| out.push(core.into()));
    }

    /// Adds a side's minimal turns that look to make this many threats, compiled apart for each number.
    pub(super) fn threat_cores(&mut self, side: Side, threats: usize, out: &mut Vec<Candidate>) {
        let emit = |core: Stones| out.push(core.into());
        match threats {
            1 => self.raisers::<THREAT>(side, 1, emit),
            2 => self.raisers::<THREAT>(side, 2, emit),
            _ => self.raisers::<THREAT>(side, 3, emit),
        }
    }

    /// At least as many stones as it takes to hit all of the attacker's threes.
    fn threes_to_spoil(&self) -> usize {
        let on_line =
            |id| hitting_number(self.rules, self.windows(id, ATTACKER, THREE), self.line(id).vacant());
        self.lines_with(ATTACKER, THREE).map(on_line).sum()
    }

    pub(super) fn find_finisher(&mut self, scratch: &mut Vec<Candidate>) -> Option<Stones> {
        let start = scratch.len();
        self.attack_cores(0, 2, scratch);
        let found = scratch[start..].iter().map(|candidate| candidate.stones).find(|&stones| {
            if self.plain_block(stones).is_some() {
                return false;
            }
            self.play(ATTACKER, stones);
            let wins = !self.can_complete(Side::Defender) && self.blocks(ATTACKER).is_empty();
            self.undo(ATTACKER, stones);
            wins
        });
        scratch.truncate(start);
        found
    }

    /// See [`Board::enabling_points`]. A new turn needs the stone in one of its threats, or as a block.
    pub(super) fn find_enabling_points(&self, turns: u8) -> PointSet {
        if turns == 1 {
            return self.all_gaps(ATTACKER, THREE);
        }
        let mut points = self.all_gaps(ATTACKER, TWO);
        points.extend(self.completions(Side::Defender).flat_map(Stones::iter));
        // Elsewhere the stone only raises ones to twos, which need both stones of the turn. That is one threat
        // unless the two is live, and two are not enough to finish; the rest must come from a three across it.
        for (id, bit) in self.all_gaps(ATTACKER, THREE).iter().flat_map(LineId::through) {
            points.extend(self.gaps(id, self.windows(id, ATTACKER, ONE) & covering(self.rules, bit)));
        }
        if turns > 2 {
            for id in self.lines_with(ATTACKER, ONE) {
                let ones = self.windows(id, ATTACKER, ONE);
                let neighbours =
                    (2..self.rules.k() - 1).fold(0, |all, apart| all | ones >> apart | ones << apart);
                points.extend(self.gaps(id, ones & neighbours));
            }
        }
        points
    }
}
