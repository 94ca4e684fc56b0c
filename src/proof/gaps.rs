//! What a proof that is still being put together has left to answer.

use super::check::{Allowance, Checker};
use super::cover::{Cover, Listed};
use super::{Cause, Flaw, Proof, grid::Grid};
use crate::game::Turn;

impl Proof {
    /// With the defender to move: its legal whole turns that stop every threat, and that no reply of the root
    /// covers. Only the answers to short replies are checked, so this proves nothing.
    pub(crate) fn unanswered(&self) -> Result<Vec<Turn>, Flaw> {
        let (root, due) = (self.nodes.last().ok_or(Cause::NoNodes)?, self.position.stones_due());
        let mut checker = Checker::new(self, &self.position);
        let mut listed = Listed::with_hasher(ahash::RandomState::with_seeds(1, 2, 3, 4));
        for (reply, answer) in &root.replies {
            let short = due.saturating_sub(reply.len());
            let checked = (short > 0).then(|| checker.answer(reply, *answer, self.attack, short));
            listed.insert(reply, checked.transpose()?.map(|(_, zone)| zone));
        }
        let grid = Grid::new(&self.position);
        let threats: Vec<Turn> = grid.completions(self.attacker).collect();
        let cover =
            Cover { grid: &grid, allowance: &Allowance::full(), threats: &threats, listed: &listed, due };
        let mut gaps = Vec::new();
        cover.gaps(&mut |gap| {
            let is_legal = gap.iter().all(|&point| self.position.ban(point, !self.attacker).is_none());
            gaps.extend(is_legal.then_some(gap));
            Ok(())
        })?;
        gaps.sort_unstable();
        gaps.dedup();
        Ok(gaps)
    }
}
