//! `sixfold serve`

use std::io::{self, BufReader};

use anyhow::Result;
use sixfold::engine::protocol::serve;

use super::{Exit, book::BookOption, resources::Resources};

#[derive(clap::Args)]
#[command(
    mut_arg("time", |arg| arg.help("Time for a request that states no limit, or `inf` [default: 60, unless --nodes is given]")),
    mut_arg("nodes", |arg| arg.help("Nodes for a request that states no limit")),
)]
pub struct Args {
    #[command(flatten)]
    book: BookOption,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (book, resources) = (args.book.open()?, &args.resources);
    serve(
        resources.options(),
        &resources.limits(),
        book.as_ref(),
        BufReader::new(io::stdin()),
        io::stdout(),
    )?;
    book.iter().try_for_each(|book| book.status())?;
    Ok(Exit::Done)
}
