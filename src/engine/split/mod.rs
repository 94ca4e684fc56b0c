//! Job-level proof search: one hard question, cut into jobs that any machine can work on.
//!
//! A [`Plan`] hands out [`Job`]s and takes their [`Outcome`]s, in any order. Both are plain data, and who runs a job
//! is the caller's business. A position that is too hard for one job is split by its turns, and is also tried
//! again with more nodes, so the split only ever speeds a search up. The parts' proofs are merged and checked.
//!
//! ```
//! use sixfold::engine::split::{Plan, Standing};
//! use sixfold::game::{Attack, Game, Position};
//! use sixfold::search::{Options, Question, Solver};
//!
//! let mut position = Position::new(Game::CONNECT6);
//! for turn in ["j10", "a1 a19", "k10 l10", "s1 s19", "j11 j12", "a10 s10"] {
//!     position.play(&turn.parse()?)?;
//! }
//! let mut plan = Plan::new(Question::new(&position, Attack::Vcf), 1000);
//! let mut solver = Solver::new(Options::default());
//! while plan.standing()? == Standing::Open {
//!     for job in plan.jobs(4) {
//!         plan.report(job.run(&mut solver)?)?;
//!     }
//! }
//! assert!(matches!(plan.standing()?, Standing::Won(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod job;
mod merge;
mod plan;

pub use job::{Job, Outcome};
pub use plan::{Plan, Standing};

/// Why a job or its outcome cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum SplitError {
    /// A job holds no position.
    #[error(transparent)]
    Setup(#[from] crate::game::SetupError),
    /// An outcome holds no proof.
    #[error(transparent)]
    Read(#[from] crate::proof::ReadError),
    /// A part's proof, or the whole, is not valid.
    #[error("the merged proof is not valid: {0}")]
    Flaw(#[from] crate::proof::Flaw),
    /// An outcome is of a job that this plan is not waiting for.
    #[error("the plan is not waiting for that job")]
    Stray,
}
