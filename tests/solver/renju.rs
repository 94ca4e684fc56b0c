//! Black's forbidden points. Each drawing marks them all: `3` a double three, `4` a double four, `6` an overline.
//! A `+` marks an allowed point that the drawing is about.

use sixfold::game::renju::{Ban, support};
use sixfold::game::{Color, Game, Point, Position};

use crate::drawn;
use crate::positions::Family;

#[track_caller]
fn assert_bans(drawing: &str) {
    let (position, mut marks) = drawn(Game::RENJU, Color::Black, drawing);
    marks.retain(|&(_, mark)| mark != '+');
    let mark = |ban| match ban {
        Ban::DoubleThree => '3',
        Ban::DoubleFour => '4',
        Ban::Overline => '6',
    };
    let bans = position.empties().filter_map(|point| Some((point, mark(position.ban(point, Color::Black)?))));
    assert_eq!(bans.collect::<Vec<_>>(), marks);
    assert!(position.empties().all(|point| position.ban(point, Color::White).is_none()));
}

#[test]
fn two_open_threes_are_forbidden_whole_or_split() {
    assert_bans(
        ". . . . . . . .
         . . . . . . . .
         . X X . 3 . . .
         . . . . X . . .
         . . . . X . . .
         . . . . . . . .
         . . . . . . . .",
    );
}

#[test]
fn a_three_with_no_room_for_a_straight_four_does_not_count() {
    assert_bans(
        ". . . . . . . .
         . . . . . . . .
         O . X X + . O .
         . . . . X . . .
         . . . . X . . .
         . . . . . . . .
         . . . . . . . .",
    );
}

#[test]
fn a_three_whose_four_would_make_an_overline_does_not_count() {
    assert_bans(
        ". . . . . . . . .
         . . . . . . . . .
         X . . X + X . . X
         . . . . X . . . .
         . . . . X . . . .
         . . . . . . . . .
         . . . . . . . . .",
    );
}

#[test]
fn a_four_and_a_three_are_allowed_but_two_fours_are_not() {
    assert_bans(
        ". . . . . . .
         O X X X + . .
         . . . . X . .
         . . . . X . .
         . . . . . . .
         . . . . . . .",
    );
    assert_bans(
        ". . . . . . .
         O X X X 4 . .
         . . . . X . .
         . . . . X . .
         . . . . X . .
         . . . . O . .",
    );
}

#[test]
fn two_fours_may_lie_on_one_line() {
    assert_bans("X . X 4 X . X");
    assert_bans("X X . X 4 . X X");
    assert_bans("X X X . 4 . X X X");
    assert_bans(". X X + X .");
}

#[test]
fn an_overline_is_forbidden_unless_the_stone_also_makes_five() {
    assert_bans("X X X 6 X X");
    assert_bans(
        "X X X + X X
         . . . X . .
         . . . X . .
         . . . X . .
         . . . X . .",
    );
}

/// The row's only straight four is made just right of the `+`, where a stone would end the game.
#[test]
fn a_three_whose_four_point_makes_five_does_not_count() {
    assert_bans(
        ". . . . . . . .
         . . . . X O . .
         . . 3 3 X X . .
         O . X X + . . .
         . . . . 3 X . .
         . . . . . X . .
         . . . . . X . .",
    );
}

/// The same point would be a double four, so the row is no three. Without that column the `+` is forbidden.
#[test]
fn a_three_whose_four_point_is_forbidden_does_not_count() {
    assert_bans(
        ". . . . . . . .
         . . . . X . . .
         . . . . X O . .
         O . X X + . . .
         . . . . 3 X . .
         . . . . . X . .
         . . . . . X . .
         . . . . . . . .",
    );
    assert_bans(
        ". . . . . . . .
         . . . . X . . .
         . . . . X O . .
         O . X X 3 . . .
         . . . . . . . .
         . . . . . . . .",
    );
}

/// A zone trusts [`support`] to name every point where a stone could change a ruling.
#[test]
fn stones_outside_a_rulings_support_do_not_change_it() {
    let forbidden = std::cell::Cell::new(0);
    Family::new("renju", "11", 100).test(30, |case| {
        let position: &Position = &case.position;
        let size = position.game().size();
        for point in position.empties() {
            let ruling = position.ban(point, Color::Black);
            forbidden.set(forbidden.get() + usize::from(ruling.is_some()));
            let support = support(size, |p| position.at(p), point);
            let mut rng = fastrand::Rng::with_seed(case.seed);
            let extra: Vec<Point> =
                position.empties().filter(|p| !support.contains(p) && rng.bool()).collect();
            for color in [Color::White].into_iter().chain(ruling.map(|_| Color::Black)) {
                let at = |p| if p != point && extra.contains(&p) { Some(color) } else { position.at(p) };
                assert_eq!(
                    sixfold::game::renju::ban(size, at, point),
                    ruling,
                    "{point} with {color} on {extra:?}"
                );
            }
        }
    });
    assert!(forbidden.get() > 10, "only {} forbidden points were tried", forbidden.get());
}
