//! The C interface. include/sixfold.h is generated from these files, comments and all.

mod guard;
mod position;
mod query;
mod solver;

pub use guard::*;
pub use position::*;
pub use query::*;
pub use solver::*;
