//! The two things that bound a search: which turns the attacker may play, and how many.

use crate::game::Attack;

/// The turns that the attacker may play. Each scope includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// Threat-space search: `vcf` turns that each build on those just before, with any free stone thrown away. It
    /// finds most wins quickly, and its failures mean nothing.
    Chain,
    Vcf,
    Vcst,
    Vct,
    Any,
}

impl Scope {
    /// The scope that is exactly an attack, with `p` stones a turn.
    pub fn of(attack: Attack, p: usize) -> Self {
        match attack {
            Attack::Vcst if p == 1 => Self::Vcf,
            Attack::Vcf => Self::Vcf,
            Attack::Vcst => Self::Vcst,
            Attack::Vct => Self::Vct,
            Attack::Any => Self::Any,
        }
    }

    /// The threats that each attacker turn must leave.
    #[inline]
    pub fn threats(self, p: usize) -> usize {
        match self {
            Self::Chain | Self::Vcf => p,
            Self::Vcst => 1,
            Self::Vct | Self::Any => 0,
        }
    }

    /// Whether the defender may be left a free stone.
    #[inline]
    pub fn is_wide(self) -> bool {
        self > Self::Vcf
    }
}

/// A number of attacker turns, the completing turn included.
pub(super) type Turns = u8;

/// No limit on the turns.
pub(super) const UNBOUNDED: Turns = Turns::MAX;

/// The longest win that a search follows. Past it the search gives up; it never concludes anything.
pub(super) const LONGEST: Turns = 250;

/// The turns that are left after one more.
#[inline]
pub(super) fn one_less(turns: Turns) -> Turns {
    if turns == UNBOUNDED { UNBOUNDED } else { turns - 1 }
}
