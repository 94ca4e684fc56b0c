//! Lists of rules, such as `A4PH/B4PH/PH`.

use std::{fmt, str::FromStr};

use crate::game::{Color, Game, ParseError};

/// Éric Sérandour's Connect Four players.
const PRESETS: [(&str, &str); 11] = [
    ("IA0", "H"),
    ("IA1", "PH"),
    ("IA12", "A4/A3/A2/PH"),
    ("IA13", "B4/B3/B2/PH"),
    ("IA14", "A4/B4/A3/B3/A2/B2/PH"),
    ("IA15", "A4/B4/A3/B3/B2/A2/PH"),
    ("IA16", "A4/B4/B3/A3/A2/B2/PH"),
    ("IA17", "A4/B4/B3/A3/B2/A2/PH"),
    ("IA18", "A4/B4/A2/B2/PH"),
    ("IA19", "A4/B4/B2/A2/PH"),
    ("IA20", "A4/B4/B3/B2/A3/A2/PH"),
];

/// A player that does no search: it places each stone by the first of its rules that applies.
///
/// Its text is a preset's name or the rules; docs/players.md defines both. The default is IA15.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Priorities {
    /// A preset's lengths are written for lines of four, and grow with the game's.
    preset: Option<&'static str>,
    rules: Vec<Rule>,
    /// Whether the last resort is `PH`, and not `H`.
    weighted: bool,
}

/// Fill the one gap in a segment of this length: the player's own (`A`), or the opponent's (`B`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub own: bool,
    pub length: usize,
}

impl Rule {
    /// Whose stones it looks at.
    #[inline]
    pub fn side(self, to_move: Color) -> Color {
        if self.own { to_move } else { !to_move }
    }
}

/// [`Priorities`] as tables for one game.
#[derive(Clone, Debug)]
pub(super) struct Ranking {
    /// The rules from last to first: rank `n` is `rules[n - 1]`, and rank 0 the last resort.
    pub rules: Vec<Rule>,
    /// For the side to move and each side, the best rank that a point earns by making a run of each length for
    /// that side. It stands in the top byte.
    pub ranks: [[[u32; 256]; 2]; 2],
    pub weighted: bool,
}

impl Priorities {
    /// `H`: any legal point.
    pub(super) const RANDOM: Self = Self { preset: None, rules: Vec::new(), weighted: false };

    /// IA0, IA1, and IA12 to IA20.
    pub fn presets() -> impl Iterator<Item = Self> {
        PRESETS.into_iter().filter_map(|(name, _)| name.parse().ok())
    }

    pub(super) fn ranking(&self, game: Game) -> Ranking {
        let four = if self.preset.is_some() { game.line_length() } else { 4 };
        let scaled = self.rules.iter().rev().map(|&rule| Rule { length: rule.length + four - 4, ..rule });
        let rules: Vec<Rule> = scaled.filter(|rule| rule.length >= 2).collect();
        let [own, other] = [true, false].map(|own| {
            let best = |run| rules.iter().rposition(|rule| rule.own == own && rule.length <= run);
            std::array::from_fn(|run| best(run).map_or(0, |index| (index as u32 + 1) << 24))
        });
        Ranking { rules, ranks: [[own, other], [other, own]], weighted: self.weighted }
    }

    fn parse_rules(text: &str) -> Option<(Vec<Rule>, bool)> {
        let mut names = text.split('/').map(str::trim);
        let weighted = names.next_back().filter(|&last| last == "H" || last == "PH")? == "PH";
        let mut rules = Vec::new();
        for name in names {
            let digits = name.strip_prefix(['A', 'B'])?;
            let length = digits.strip_suffix("PH").unwrap_or(digits).parse().ok()?;
            let rule = (2..=15).contains(&length).then_some(Rule { own: name.starts_with('A'), length })?;
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        Some((rules, weighted))
    }
}

impl Default for Priorities {
    fn default() -> Self {
        "IA15".parse().expect("a preset")
    }
}

impl FromStr for Priorities {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_uppercase();
        let preset = PRESETS.into_iter().find(|&(preset, _)| preset == name);
        let expected = "a player (IA0, IA1, IA12 to IA20, or rules such as A4PH/B4PH/A3PH/PH, with lengths \
                        from 2 to 15 and PH or H last)";
        let (rules, weighted) = Self::parse_rules(preset.map_or(&name, |(_, rules)| rules))
            .ok_or_else(|| ParseError { text: text.to_owned(), expected })?;
        Ok(Self { preset: preset.map(|(name, _)| name), rules, weighted })
    }
}

impl fmt::Display for Priorities {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.preset {
            return f.write_str(name);
        }
        for rule in &self.rules {
            write!(f, "{}{}PH/", if rule.own { 'A' } else { 'B' }, rule.length)?;
        }
        f.write_str(if self.weighted { "PH" } else { "H" })
    }
}
