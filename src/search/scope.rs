//! The two things that bound a search: which turns the attacker may play, and how many.

use crate::game::Attack;

/// The turns that the attacker may play. Each scope includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// `vcf` with any free stone thrown away. Where a turn is one stone this is all of `vcf`; elsewhere it only
    /// finds wins, and its failures are kept apart from the others.
    Direct,
    Vcf,
    Vcst,
    Vct,
    Any,
}

impl Scope {
    pub const ALL: [Self; 5] = [Self::Direct, Self::Vcf, Self::Vcst, Self::Vct, Self::Any];

    /// The scope that is exactly an attack, with `p` stones a turn.
    pub fn of(attack: Attack, p: usize) -> Self {
        match attack {
            Attack::Vcf | Attack::Vcst if p == 1 => Self::Direct,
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
            Self::Direct | Self::Vcf => p,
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
