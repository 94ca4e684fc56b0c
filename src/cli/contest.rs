//! `sixfold match`

use std::{num::NonZeroU64, ops::Range, path::PathBuf};

use anyhow::{Result, ensure};
use sixfold::formats::{self, Entry, OutputFile};
use sixfold::game::{Attack, Game, Size, Variant};
use sixfold::players::{Match, Player, Record, Score};
use sixfold::puzzle::{Notation, Puzzle};
use sixfold::render::text::count;
use sixfold::search::{Budget, Limits, Options, Solver};

use super::{Exit, console::Console, resources::Resources};

/// The games are cut into this many jobs: enough to keep every thread busy and the progress bar moving.
const JOBS: u64 = 1000;

#[derive(clap::Args)]
#[command(
    mut_arg("time", |arg| arg.help("Time for each turn of a solver; the games then depend on the machine")),
    mut_arg("nodes", |arg| {
        arg.help(format!("Nodes for each turn of a solver [default: {}, unless --time is given]", Match::DEFAULT_NODES))
    }),
)]
pub struct Args {
    /// A player: IA0, IA1, IA12 to IA20, rules such as A4PH/B4PH/PH, solver, or solver:RULES
    a: Player,
    /// Its opponent; the two take Black by turns
    b: Player,
    /// connect6, gomoku, gomoku-standard, renju, connect4 or connect(m,n,k,p,q)
    #[arg(long, default_value_t = Game::CONNECT6)]
    game: Game,
    /// The board: N or WxH
    #[arg(long)]
    size: Option<Size>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,
    /// The seed of every random choice
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Start each game with this many random turns near the centre
    #[arg(long, value_name = "TURNS", default_value_t = 0)]
    opening: usize,
    /// The widest attack that a solver looks for: vcf, vcst, vct or any
    #[arg(long, default_value_t = Attack::Any)]
    attack: Attack,
    /// Save the games for `sixfold mine`, as YAML or, if the name says so, as JSON
    #[arg(short, long, visible_alias = "save", value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Exit> {
    let game = args.game.with_size(args.size.unwrap_or(args.game.size()));
    let names_size = matches!(game.variant(), Variant::Connect { .. });
    ensure!(!names_size || game == args.game, "--size {} is not the size of {}", game.size(), args.game);
    let file = args.output.as_deref().map(OutputFile::create).transpose()?;
    let batch = args.resources.batch();
    let Resources { time, nodes, .. } = args.resources;
    let contest = Match {
        seed: args.seed,
        opening: args.opening,
        attack: args.attack,
        limits: Limits {
            time: time.and(batch.limits.time),
            nodes: nodes.or(time.is_none().then_some(Match::DEFAULT_NODES)),
            cancel: batch.limits.cancel.clone(),
        },
        options: Options { memory: batch.options.memory / batch.options.threads / 2, threads: 1 },
        ..Match::new(game, [args.a.clone(), args.b.clone()])
    };
    let (games, each) = (args.games.get(), args.games.get().div_ceil(JOBS));
    let job = |number: u64| number * each..games.min((number * each).saturating_add(each));
    let jobs: Vec<Range<u64>> = (0..games.div_ceil(each)).map(job).collect();
    let work = |games: &Range<u64>, _: &mut Solver, _: &Budget| match args.output {
        None => (contest.score(games.clone()), Vec::new()),
        Some(_) => {
            let records = contest.records(games.clone());
            (records.iter().map(Record::score).sum(), records.iter().map(|r| entry(&contest, r)).collect())
        }
    };

    let mut console = Console::new(args.json, false);
    let (mut score, mut entries) = (Score::default(), Vec::new());
    console.run(&batch, &jobs, work, |_, _, (more, games)| {
        score = score + more;
        entries.extend(games);
        Ok(())
    })?;
    if let Some((mut file, path)) = file.zip(args.output.as_ref()).filter(|_| !entries.is_empty()) {
        let json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        if json {
            formats::write_json(&entries, &mut file)
        } else {
            formats::write_yaml(&entries, &mut file)
        }?;
        file.finish()?;
    }
    console.show(&summary(&contest, score), table(&contest, score))?;
    console.finish()
}

fn entry(contest: &Match, record: &Record) -> Entry {
    let [a, b] = &contest.players;
    let (black, white) = if record.number.is_multiple_of(2) { (a, b) } else { (b, a) };
    let mut game = Puzzle::new(format!("s{}-g{}", contest.seed, record.number + 1), record.end(contest.game));
    game.notation = Notation::Moves(record.turns.clone());
    game.notes.source = Some(format!("{black} against {white}"));
    Entry::from(&game)
}

fn summary(contest: &Match, score: Score) -> serde_json::Value {
    let (Score { wins, losses, draws }, game) = (score, contest.game);
    let [a, b] = contest.players.each_ref().map(Player::to_string);
    serde_json::json!({
        "a": a, "b": b, "game": game, "size": game.size(), "seed": contest.seed,
        "wins": wins, "losses": losses, "draws": draws,
        "intervals": {"wins": score.interval(wins), "losses": score.interval(losses), "draws": score.interval(draws)},
    })
}

fn table(contest: &Match, score: Score) -> String {
    let ([a, b], game, games) = (&contest.players, contest.game, count(score.games() as usize, "game"));
    let rows =
        [("wins", score.wins), ("losses", score.losses), ("draws", score.draws)].map(|(name, count)| {
            let rate = 100.0 * count as f64 / score.games().max(1) as f64;
            let [low, high] = score.interval(count).map(|rate| 100.0 * rate);
            format!("  {name:6} {count:9} {rate:7.2}%   95% interval {low:.2}% to {high:.2}%\n")
        });
    format!("{a} against {b}: {games} of {game} on {}, seed {}\n{}", game.size(), contest.seed, rows.concat())
}
