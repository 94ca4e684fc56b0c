//! The fast mutable boards that the search runs on, and the seam between them and it.

mod analysis;
mod gravity;
mod lessons;
mod lines;
mod point_set;
mod stones;
mod zobrist;
mod zone;

pub use analysis::{Analysis, Formation, SideAnalysis, analyze, threats};
pub(crate) use gravity::{AnyShape, GravityBoard, Huge, Standard};
pub use lessons::patterns;
pub(crate) use lines::{AnyRules, Connect6, FiveInARow, LineBoard};
pub use lines::{DOUBLING, PATTERNS};
pub(crate) use point_set::PointSet;
pub(crate) use stones::{Candidate, Side, Stones};
pub(crate) use zobrist::scatter;
pub(crate) use zone::Zone;

use crate::game::{Color, Game, Point, Position};

/// All that the search knows of a game.
///
/// The methods under "Heuristics" only order turns or suggest wins. The rest must be exact, or err on the side
/// that their comments name; the provided ones are safe for any game.
pub(crate) trait Board: Clone + Send + Sync {
    /// Whether a turn may be played with stones left out, to see what follows a pass. If not, [`Board::defences`]
    /// and [`Board::attacks`] give only whole turns.
    const FREE_STONES: bool;

    /// Sets up a position.
    fn new(position: &Position, attacker: Color) -> Self;
    fn game(&self) -> Game;
    fn stones_per_turn(&self) -> usize;
    /// A hash of the game and the stones.
    fn hash(&self) -> u128;
    /// The hash that [`Board::play`] would lead to.
    fn hash_after(&self, side: Side, stones: Stones) -> u128;
    fn play(&mut self, side: Side, stones: Stones);
    /// Takes back the last [`Board::play`].
    fn undo(&mut self, side: Side, stones: Stones);
    /// The points where a stone could go, forbidden or not.
    fn open_points(&self) -> PointSet;
    fn is_legal(&self, side: Side, point: Point) -> bool;

    /// Each set of points with which a side could complete a line in one turn.
    fn completions(&self, side: Side) -> impl Iterator<Item = Stones>;

    #[inline]
    fn can_complete(&self, side: Side) -> bool {
        self.completions(side).next().is_some()
    }

    /// How many stones it takes to stop a side's completions, counted up to one more than a turn.
    fn threats(&self, side: Side) -> usize;

    /// Adds the defender's minimal legal ways to leave the attacker no completion, and returns the attacker's
    /// [`Board::threats`]. Stones that a defence leaves out are free.
    fn defences(&self, out: &mut Vec<Candidate>) -> usize;

    /// Adds the cores of the attacker's turns: every turn that leaves `threats` threats, leaves the defender no
    /// completion and wins in `turns` holds one of them. Stones that a core leaves out are free.
    ///
    /// The attacker must have no completion.
    fn attacks(&mut self, threats: usize, turns: u8, out: &mut Vec<Candidate>);

    /// A turn that wins in two, whatever the attack. The attacker must have no completion. A board with
    /// [`Board::FREE_STONES`] must find one if there is one.
    #[inline]
    fn finisher(&mut self, _scratch: &mut Vec<Candidate>) -> Option<Stones> {
        None
    }

    /// The hash after a whole turn of the attacker and a legal whole defence, where the board sees without playing
    /// that the defence is forced. The attacker must have no completion.
    #[inline]
    fn hash_after_block(&self, _turn: Stones) -> Option<u128> {
        None
    }

    /// Whether the attacker, to move, provably cannot win in `turns`.
    fn is_hopeless(&self, turns: u8) -> bool;

    /// With the defender to move, a number of turns up to `turns` in which the attacker provably wins by quiet play.
    #[inline]
    fn zugzwang(&self, _turns: u8) -> Option<u8> {
        None
    }

    /// Whether the defender has no turn at all, so that the game is drawn.
    fn is_full(&self) -> bool;

    // Free stones.

    /// At least every point where one more stone would give the attacker a turn that wins in `turns` and that
    /// [`Board::attacks`] does not list now, under `vcf`. For one turn, the points that make a threat.
    fn enabling_points(&self, _turns: u8) -> PointSet {
        self.open_points()
    }

    /// An empty zone that keeps the levels up to `depth`.
    fn zone(&self, depth: usize) -> Zone {
        Zone::new(depth, 1)
    }

    /// Adds what could spoil a turn that the attacker is about to play.
    fn mark_turn(&self, _stones: Stones, _zone: &mut Zone) {}

    /// Adds what could stop the attacker's threats, or give the defender a completion: in the windows through
    /// `fresh`, or in all of them.
    fn mark_threats(&self, _fresh: Option<Stones>, _zone: &mut Zone) {}

    /// Adds what could lift the ban on an empty point, if it is forbidden to the defender.
    fn mark_ban(&self, _point: Point, _zone: &mut Zone) {}

    // Heuristics.

    /// Scores candidates: the attacker's by how much they build beyond the threats that they make, and the
    /// defender's by how much they spoil and build.
    fn score(&self, side: Side, candidates: &mut [Candidate]);

    /// The score of one candidate.
    #[inline]
    fn score_of(&self, side: Side, stones: Stones) -> i32 {
        let mut one = [stones.into()];
        self.score(side, &mut one);
        one[0].score
    }

    /// Scores single stones of the attacker, who has `placed` of this turn's already, by how likely each is to be part
    /// of a win: [`DOUBLING`] more is twice as likely. `recent` has the attacker's last turn and the defender's.
    ///
    /// Returns the attacker's *reserve*: a measure of the threats that it has in store, less the defender's.
    fn rate(&self, _recent: [Stones; 2], _placed: usize, _stones: &mut [Candidate]) -> i32 {
        0
    }

    /// A strong whole defence that makes this many threats of its own.
    fn parry(&mut self, _threats: usize, _scratch: &mut Vec<Candidate>) -> Option<Stones> {
        None
    }

    /// The points where a free stone would do the attacker most good; `width` widens the choice.
    fn building_points(&self, _width: usize) -> PointSet {
        self.open_points()
    }
}
