//! Draws by counting: the Erdős–Selfridge theorem.
//!
//! Give a window that needs n more stones the weight 2^-n. A defender who always takes the point with the most
//! weight through it removes at least as much as the attacker's next stone adds. A completed line weighs 1, and the
//! attacker's first stone at most doubles the total, so a total under a half is a draw at best.

use super::{LineBoard, Rules};
use crate::board::Side;

impl<R: Rules> LineBoard<R> {
    /// Whether the attacker, to move, has windows that weigh too little to ever complete one.
    pub(super) fn is_outweighed(&self) -> bool {
        let (rules, k) = (self.rules, self.rules.k());
        // The argument needs one stone a turn, and a defender who may play anywhere.
        if rules.p() != 1 || rules.bans(Side::Defender) {
            return false;
        }
        // In units of 2^-k. A window counts at its own length and each longer one, which adds up to its weight.
        let mut total = 0;
        for id in self.lines_with(Side::Attacker, k) {
            let count = |short| self.line(id).winning_windows(rules, Side::Attacker, short).count_ones();
            total += count(k) + (1..k).map(|short| count(short) << (k - short - 1)).sum::<u32>();
            if total >= 1 << (k - 1) {
                return false;
            }
        }
        true
    }
}
