use std::{fmt, str::FromStr};

use super::ParseError;

/// What every attacker turn before the last must leave. Each attack includes those before it.
///
/// The defender may always play any legal turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attack {
    /// Threats that take the defender's whole turn: double threats in Connect6, fours in Gomoku.
    Vcf,
    /// At least one threat.
    Vcst,
    /// A threat, or a position that would be a `vcf` win if the defender passed.
    Vct,
    /// Anything, quiet turns too.
    Any,
}

impl Attack {
    /// Every attack, narrowest first.
    pub const ALL: [Self; 4] = [Self::Vcf, Self::Vcst, Self::Vct, Self::Any];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vcf => "vcf",
            Self::Vcst => "vcst",
            Self::Vct => "vct",
            Self::Any => "any",
        }
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Attack {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.into_iter().find(|attack| attack.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| ParseError::new(text, "an attack (vcf, vcst, vct or any)"))
    }
}

serde_as_text!(Attack);
