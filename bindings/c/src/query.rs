//! What is asked, and what is answered.

use std::time::Duration;

use sixfold::game::Attack;
use sixfold::search::{Budget, Cancel, Limits};

use crate::SixfoldTurn;
use crate::guard::Result;

/// Every attacker turn leaves threats that take the defender's whole turn.
pub const SIXFOLD_VCF: u8 = 0;
/// Every attacker turn leaves a threat.
pub const SIXFOLD_VCST: u8 = 1;
/// Every attacker turn leaves a threat, or a `SIXFOLD_VCF` win if the defender passed.
pub const SIXFOLD_VCT: u8 = 2;
/// The attacker may play anything.
pub const SIXFOLD_ANY: u8 = 3;

/// A switch that stops searches from another thread.
#[derive(Default)]
pub struct SixfoldCancel(Cancel);

/// What kind of win to look for, and when to give up. All zeros is any `SIXFOLD_VCF` win, with no limit.
#[repr(C)]
pub struct SixfoldQuery<'a> {
    /// From `SIXFOLD_VCF` to `SIXFOLD_ANY`.
    pub attack: u8,
    /// Whether `sixfold_solve` goes on to the shortest win.
    pub shortest: bool,
    /// The most turns that the attacker may take, the completing turn included; 0 for any number.
    pub win_in: u32,
    /// The most positions to visit; 0 for no limit.
    pub nodes: u64,
    /// The most time to take; 0 for no limit.
    pub seconds: f64,
    /// A switch, or null.
    pub cancel: Option<&'a SixfoldCancel>,
}

/// What was proven.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum SixfoldVerdict {
    /// The call failed; see `sixfold_last_error`.
    Error = -1,
    /// Nothing is proven.
    Unknown = 0,
    /// The attacker wins.
    Win = 1,
    /// The attacker has no win within the attack and the length.
    NoWin = 2,
}

/// The details of a verdict. Without a win, all but `nodes` are zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SixfoldAnswer {
    /// The attacker's first turn, whole and legal.
    pub turn: SixfoldTurn,
    /// Whether the attack is proven to have no shorter win.
    pub shortest: bool,
    /// The most turns that the win takes, the completing turn included.
    pub turns: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl SixfoldQuery<'_> {
    /// The attack, the length, and the budget with its clock running.
    pub(crate) fn start(&self) -> Result<(Attack, Option<u32>, Budget)> {
        let attack = Attack::ALL.get(usize::from(self.attack)).ok_or("attack is not from 0 to 3")?;
        let time =
            Duration::try_from_secs_f64(self.seconds).or(Err("seconds must be finite, and 0 or more"))?;
        let limits = Limits {
            time: (self.seconds > 0.0).then_some(time),
            nodes: (self.nodes > 0).then_some(self.nodes),
            cancel: self.cancel.map(|cancel| cancel.0.clone()),
        };
        Ok((*attack, (self.win_in > 0).then_some(self.win_in), Budget::new(limits)))
    }
}

/// A switch that has not been thrown.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_cancel_new() -> Box<SixfoldCancel> {
    Box::default()
}

/// Stops every search that has this switch, now or later. Any thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_cancel(cancel: Option<&SixfoldCancel>) {
    cancel.inspect(|cancel| cancel.0.cancel());
}

/// Frees a switch that no call is using. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_cancel_free(cancel: Option<Box<SixfoldCancel>>) {
    drop(cancel);
}
