//! The fast mutable boards that the search runs on.

mod analysis;

pub use analysis::{Analysis, Formation, SideAnalysis, analyze, threats};
