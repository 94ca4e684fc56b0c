//! Rule-priority players, the solver-backed player and matches.

use fastrand::Rng;
use sixfold::game::{Attack, Color, Game, Position, Setup, Turn};
use sixfold::players::{
    Match, Player, Priorities, Record, Score, SolverPlayer, is_sure_to_solve, is_trivial,
};
use sixfold::search::{Budget, Limits, Options, Question, Solver};

fn contest(game: Game, first: &str, second: &str) -> Match {
    Match::new(game, [first.parse().unwrap(), second.parse().unwrap()])
}

fn position(game: Game, black: &str, white: &str, to_move: Color) -> Position {
    let [black, white] = [black, white].map(|stones| stones.parse::<Turn>().unwrap().into());
    Setup { game, black, white, to_move }.check().unwrap()
}

/// Every turn that a player comes up with in 200 tries.
fn choices(player: &str, position: &Position) -> Vec<String> {
    let (rules, rng) = (player.parse::<Priorities>().unwrap(), &mut Rng::with_seed(1));
    let turns: std::collections::BTreeSet<_> = (0..200).map(|_| rules.turn(position, rng)).collect();
    turns.iter().map(Turn::to_string).collect()
}

fn games() -> impl Iterator<Item = Game> {
    let odd = ["connect(4,4,3,1,1)", "connect(7,5,5,2,3)", "connect(1,1,3,2,2)", "connect(9,1,3,1,2)"];
    let small =
        [Game::RENJU, Game::GOMOKU_STANDARD, Game::CONNECT6].map(|g| g.with_size("7".parse().unwrap()));
    Game::NAMED.into_iter().chain(small).chain(odd.map(|name| name.parse().unwrap()))
}

fn assert_legal_games(contest: &Match, games: u64) {
    for record in contest.records(0..games) {
        let mut position = Position::new(contest.game);
        for turn in &record.turns {
            position.play(turn).unwrap_or_else(|error| panic!("{}: {error} in {record:?}", contest.game));
        }
        assert!(position.is_over(), "{}: {record:?}", contest.game);
        assert_eq!(position.winner(), record.winner, "{}: {record:?}", contest.game);
    }
}

/// Éric Sérandour's results over a million games each ("Puissance 4 en Python : Nouvelle compétition", 2020).
#[test]
fn the_published_results_are_reproduced() {
    const GAMES: u64 = 40_000;
    let published: [(u8, u8, [u32; 3]); 21] = [
        (0, 0, [499_231, 498_300, 2469]),
        (1, 0, [878_716, 121_257, 27]),
        (12, 0, [970_480, 29_520, 0]),
        (13, 0, [967_884, 18_236, 13_880]),
        (14, 0, [996_952, 3034, 14]),
        (15, 0, [995_524, 4369, 107]),
        (16, 0, [993_656, 6191, 153]),
        (17, 0, [993_568, 5938, 494]),
        (18, 0, [992_092, 7886, 22]),
        (19, 0, [988_123, 11_735, 142]),
        (20, 0, [991_937, 7195, 868]),
        (15, 1, [979_122, 0, 20_878]),
        (15, 12, [1_000_000, 0, 0]),
        (15, 13, [724_198, 266_561, 9241]),
        (15, 14, [1_000_000, 0, 0]),
        (15, 15, [500_000, 500_000, 0]),
        (15, 16, [1_000_000, 0, 0]),
        (15, 17, [1_000_000, 0, 0]),
        (15, 18, [771_989, 228_011, 0]),
        (15, 19, [746_678, 0, 253_322]),
        (15, 20, [723_979, 266_779, 9242]),
    ];
    for (a, b, counts) in published {
        let score = contest(Game::CONNECT4, &format!("IA{a}"), &format!("IA{b}")).score(0..GAMES);
        for (ours, theirs) in [score.wins, score.losses, score.draws].into_iter().zip(counts) {
            let (ours, theirs) = (ours as f64, f64::from(theirs));
            let pooled = (ours + theirs) / (GAMES as f64 + 1e6);
            let deviation = (pooled * (1.0 - pooled) * (1.0 / GAMES as f64 + 1e-6)).sqrt();
            let gap = (ours / GAMES as f64 - theirs / 1e6).abs();
            assert!(gap <= 3.5 * deviation, "IA{a} against IA{b}: {score:?}, published {counts:?}");
        }
    }
}

#[test]
fn rule_players_play_every_game_legally_to_its_end() {
    for game in games() {
        assert_legal_games(&contest(game, "IA0", "IA0"), 20);
        assert_legal_games(&Match { opening: 3, ..contest(game, "IA15", "IA13") }, 10);
    }
}

#[test]
fn connect_four_allows_other_boards_and_rules_longer_than_its_line() {
    assert_legal_games(&contest(Game::CONNECT4, "A5/B6/A3/H", "IA15"), 20);
    assert_legal_games(&contest(Game::CONNECT4.with_size("9x7".parse().unwrap()), "IA0", "IA15"), 20);
}

#[test]
fn a_game_depends_only_on_the_seed_and_its_number() {
    let contest = contest(Game::GOMOKU, "IA0", "IA0");
    let records = contest.records(0..50);
    assert_eq!(records[30..], contest.records(30..50));
    assert_eq!(contest.score(0..50), records.iter().map(Record::score).sum());
    let reseeded = Match { seed: 1, ..contest }.records(0..50);
    assert!(reseeded.iter().all(|game| !records.contains(game)));
}

#[test]
fn presets_grow_with_the_line_and_written_rules_do_not() {
    let four_and_three = position(Game::GOMOKU, "a1 b1 c1 d1 h8 h9 h10", "h7", Color::Black);
    assert_eq!(choices("IA12", &four_and_three), ["e1"]);
    assert_eq!(choices("A4PH/A3PH/A2PH/PH", &four_and_three), ["h11"]);
}

#[test]
fn with_two_stones_a_line_that_lacks_two_is_completed_or_blocked() {
    let split = position(Game::CONNECT6, "a1 b1 e1 f1", "j10 k10 l10", Color::Black);
    assert_eq!(choices("IA15", &split), ["c1 d1"]);
    assert!(choices("IA15", &split.with_to_move(Color::White)).iter().all(|turn| turn.contains("d1")));
}

#[test]
fn a_forbidden_point_is_never_chosen() {
    let double_three = position(Game::RENJU, "f8 g8 h6 h7", "a1", Color::Black);
    assert!(!choices("A3PH/PH", &double_three).contains(&"h8".to_owned()));
    assert!(choices("B3PH/PH", &double_three.with_to_move(Color::White)).contains(&"h8".to_owned()));
}

#[test]
fn players_are_read_as_people_write_them() {
    let name = |text: &str| text.parse::<Player>().map(|player| player.to_string()).ok();
    assert_eq!(name(" ia15").unwrap(), "IA15");
    assert_eq!(name("a4 / B4ph / h").unwrap(), "A4PH/B4PH/H");
    assert_eq!(name("Solver").unwrap(), "solver:IA15");
    assert_eq!(name("solver:A3/PH").unwrap(), "solver:A3PH/PH");
    for bad in ["", "IA2", "A4PH", "PH/A4PH", "A1PH/PH", "A16/PH", "C3/PH", "solver:", "é/PH"] {
        assert_eq!(name(bad), None, "{bad}");
    }
}

#[test]
fn intervals_are_wilsons() {
    let score = Score { wins: 81, losses: 182, draws: 0 };
    assert_eq!(score.interval(score.wins).map(|rate| (rate * 1e4).round()), [2553.0, 3662.0]);
    assert_eq!(score.interval(0).map(|rate| (rate * 1e4).round()), [0.0, 144.0]);
}

#[test]
fn the_solver_plays_every_game_legally_however_tight_its_limits() {
    for (game, nodes) in games().zip([0, 1, 300].into_iter().cycle()) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        assert_legal_games(&Match { limits, opening: 2, ..contest(game, "solver", "solver:IA0") }, 2);
    }
}

#[test]
fn the_solver_takes_a_win_and_avoids_a_loss_that_its_rules_miss() {
    let rng = &mut Rng::with_seed(1);
    let mut turn = |position: &Position, nodes| {
        let player = &mut SolverPlayer::new(Options::default(), "IA1".parse().unwrap(), Attack::Vcf);
        player.turn(position, &Limits { nodes: Some(nodes), ..Limits::default() }, rng).to_string()
    };
    let four_three = position(Game::GOMOKU, "b4 c4 d4 e2 e3", "a4", Color::Black);
    assert_eq!(turn(&four_three, 10_000), "e4");
    assert_eq!(turn(&four_three.with_to_move(Color::White), 10_000), "e5");
    assert_eq!(turn(&position(Game::GOMOKU, "a1 b1 c1 d1", "", Color::White), 0), "e1");
}

#[test]
fn the_solver_never_loses_a_game_that_it_can_search_to_the_end() {
    let score = contest("connect(3,3,3,1,1)".parse().unwrap(), "solver:IA0", "IA0").score(0..60);
    assert!(score.losses == 0 && score.wins > 30, "{score:?}");
}

#[test]
fn a_puzzle_is_trivial_only_if_every_choice_of_the_rules_solves_it() {
    let (solver, budget) = (&mut Solver::new(Options::default()), &Budget::unlimited());
    let four_three = position(Game::GOMOKU, "e8 f8 g8 h6 h7", "d8", Color::Black);
    let question = Question::new(&four_three, Attack::Vcf).within(3);
    assert_eq!(is_trivial(solver, question, budget), Ok(true));
    assert_eq!(is_sure_to_solve(&"IA1".parse().unwrap(), solver, question, budget), Ok(false));

    // The heaviest point that makes a four is a decoy.
    let decoy = position(Game::GOMOKU, "b4 c4 d4 e2 e3 h9 h10 h11", "a4 h12", Color::Black);
    assert_eq!(is_trivial(solver, Question::new(&decoy, Attack::Vcf).within(3), budget), Ok(false));

    let four = position(Game::GOMOKU, "a1 b1 c1 d1", "", Color::White);
    let defence = Question { attacker: Color::Black, ..Question::new(&four, Attack::Vcf) };
    let saves =
        ["IA12", "IA13"].map(|name| is_sure_to_solve(&name.parse().unwrap(), solver, defence, budget));
    assert_eq!(saves, [Ok(false), Ok(true)]);
}
