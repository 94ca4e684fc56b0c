//! The incremental state against recomputed state, and each generator against trying every turn.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{Setup, Turn};

const SIDES: [Side; 2] = [Side::Attacker, Side::Defender];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Scatters stones, two black to a white, leaving out any that would give Black a completion.
fn scattered<R: Rules>(game: Game, picks: &[usize]) -> LineBoard<R> {
    let mut board = LineBoard::<R>::new(&Position::new(game), Color::Black);
    for (n, pick) in picks.iter().enumerate() {
        let open: Vec<Point> = board.open_points().iter().collect();
        let (side, stone) = (SIDES[usize::from(n % 3 == 2)], Stones::one(open[pick % open.len()]));
        board.play(side, stone);
        if board.can_complete(Side::Attacker) || board.completions(side).any(Stones::is_empty) {
            board.undo(side, stone);
        }
    }
    board
}

fn position_of<R: Rules>(board: &LineBoard<R>) -> Position {
    let [black, white] =
        SIDES.map(|side| board.game.size().points().filter(|&p| board.at(p) == Some(side)).collect());
    Setup { game: board.game, black, white, to_move: Color::Black }.check().unwrap()
}

fn pairs(points: &PointSet) -> Vec<Stones> {
    points
        .iter()
        .flat_map(|a| points.iter().filter(move |&b| a < b).map(move |b| Stones::two(a, b)))
        .collect()
}

/// Small boards for dense tactics, and long thin ones for every pattern of a single line.
fn connect6() -> impl Strategy<Value = LineBoard<Connect6>> {
    let sized = |width, height, stones| {
        let game = Game::CONNECT6.with_size(Size::new(width, height).unwrap());
        prop::collection::vec(0..10_000usize, stones).prop_map(move |picks| scattered(game, &picks))
    };
    prop_oneof![sized(10, 9, 6..24), sized(24, 1, 3..12), sized(14, 6, 6..24)]
}

impl<R: Rules> std::fmt::Debug for LineBoard<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        position_of(self).setup().fmt(f)
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn incremental_state_matches_recomputed_state(side in 6..=59usize, picks in prop::collection::vec(0..10_000usize, 0..200)) {
        let game = Game::CONNECT6.with_size(Size::new(side, 65 - side).unwrap());
        let mut board = scattered::<Connect6>(game, &picks);
        let position = position_of(&board);
        let fresh = LineBoard::<Connect6>::new(&position, Color::Black);
        prop_assert!(board.lines == fresh.lines && board.index == fresh.index && board.hash == fresh.hash);

        // Count each window by its points.
        for (side, color) in SIDES.into_iter().zip(Color::ALL) {
            let mut gaps = PointSet::default();
            for (start, direction) in game.size().points().flat_map(|start| DIRECTIONS.map(|direction| (start, direction))) {
                let window: Vec<Point> = (0..6).filter_map(|n| game.size().step(start, direction, n)).collect();
                let count = |color| window.iter().filter(|&&point| position.at(point) == Some(color)).count();
                if window.len() == 6 && count(!color) == 0 && count(color) >= 2 {
                    gaps.extend(window.iter().copied().filter(|&point| position.at(point).is_none()));
                }
            }
            prop_assert!(gaps.iter().eq(board.all_gaps(side, TWO).iter()));
        }

        let stones: Stones = board.open_points().iter().take(2).collect();
        board.play(Side::Defender, stones);
        board.undo(Side::Defender, stones);
        prop_assert!(board.lines == fresh.lines && board.index == fresh.index && board.hash == fresh.hash);
    }

    #[test]
    fn every_forcing_turn_holds_a_core(mut board in connect6()) {
        let cores = [(1, 9), (2, 9), (0, 2)].map(|(threats, turns)| {
            let mut cores = Vec::new();
            board.attacks(threats, turns, &mut cores);
            cores
        });
        let mut finishes = false;
        for turn in pairs(&board.open_points()) {
            board.play(Side::Attacker, turn);
            let threats = if board.can_complete(Side::Defender) { 0 } else { board.blocks(Side::Attacker).threats };
            board.undo(Side::Attacker, turn);
            finishes |= threats == 3;
            for cores in &cores[..threats] {
                prop_assert!(cores.iter().any(|core| turn.holds(core.stones)), "{turn:?} makes {threats}");
            }
        }
        prop_assert_eq!(board.finisher(&mut Vec::new()).is_some(), finishes);
    }

    #[test]
    fn blocks_are_the_minimal_ways_to_stop_the_threats(mut board in connect6(), pick in 0..10_000usize) {
        let mut cores = Vec::new();
        board.attacks(1, 9, &mut cores);
        if let Some(core) = cores.get(pick % cores.len().max(1)) {
            board.play(Side::Attacker, core.stones);
            let needs: Vec<Stones> = board.completions(Side::Attacker).collect();
            let stops = |stones: Stones| needs.iter().all(|need| stones.iter().any(|point| need.contains(point)));
            let open = board.open_points();
            let minimal = |&pair: &Stones| !pair.iter().any(|point| stops(Stones::one(point)));
            let turns = open.iter().map(Stones::one).chain(pairs(&open).into_iter().filter(minimal));
            let mut expected: Vec<Turn> = turns.filter(|&turn| stops(turn)).map(Turn::from).collect();
            let mut found: Vec<Turn> = board.blocks(Side::Attacker).iter().map(Turn::from).collect();
            expected.sort();
            found.sort();
            prop_assert!(needs.is_empty() || found == expected, "{found:?} for {needs:?}");
        }
    }

    #[test]
    fn only_enabling_points_give_new_turns(mut board in connect6()) {
        let cores = |board: &mut LineBoard<Connect6>| {
            let mut cores = Vec::new();
            board.attacks(2, 9, &mut cores);
            cores.into_iter().map(|core| core.stones).collect::<Vec<_>>()
        };
        let (before, finished) = (cores(&mut board), board.finisher(&mut Vec::new()).is_some());
        let [threatening, finishing, forcing] = [1, 2, 3].map(|turns| board.enabling_points(turns));
        for point in board.open_points().iter() {
            board.play(Side::Attacker, Stones::one(point));
            if board.can_complete(Side::Attacker) {
                prop_assert!(threatening.contains(point));
            } else {
                prop_assert!(finished || finishing.contains(point) || board.finisher(&mut Vec::new()).is_none(), "{point}");
                prop_assert!(forcing.contains(point) || cores(&mut board).iter().all(|core| before.contains(core)), "{point}");
            }
            board.undo(Side::Attacker, Stones::one(point));
        }
    }

    #[test]
    fn a_plain_block_is_the_only_legal_defence(
        picks in prop::collection::vec(0..10_000usize, 10..45),
        game in prop::sample::select(vec![Game::RENJU, Game::GOMOKU, Game::GOMOKU_STANDARD]),
        attacker in prop::sample::select(Color::ALL.to_vec()),
    ) {
        let position = position_of(&scattered::<FiveInARow>(game.with_size(Size::new(9, 9).unwrap()), &picks));
        let mut board = LineBoard::<FiveInARow>::new(&position, attacker);
        prop_assume!(!board.can_complete(Side::Attacker));
        for turn in board.open_points().iter().map(Stones::one) {
            let (plain, hash) = (board.plain_block(turn), board.hash_after_block(turn));
            board.play(Side::Attacker, turn);
            let blocks: Vec<Stones> = board.blocks(Side::Attacker).iter().filter(|block| !block.is_empty()).collect();
            // Only a ban near the block may hide it.
            if plain.is_some() || !board.rules.bans(Side::Defender) {
                prop_assert_eq!(Vec::from_iter(plain), blocks);
                prop_assert_eq!(hash, plain.map(|block| board.hash_after(Side::Defender, block)));
            }
            board.undo(Side::Attacker, turn);
        }
    }

    #[test]
    fn the_windows_let_no_forbidden_point_through(picks in prop::collection::vec(0..10_000usize, 10..45)) {
        let board = scattered::<FiveInARow>(Game::RENJU.with_size(Size::new(9, 9).unwrap()), &picks);
        let position = position_of(&board);
        for point in position.empties() {
            prop_assert_eq!(board.is_banned(Side::Attacker, point), position.ban(point, Color::Black).is_some());
        }
    }
}
