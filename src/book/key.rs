//! The one text that a position shares with its mirror images.

use std::fmt::Write;

use crate::game::{Color, Game, Point, Position, Setup, Symmetry, Turn};
use crate::proof::{Node, Proof};

/// A position and its attacker, as the book names them.
pub(super) struct Key {
    pub text: String,
    /// Takes the position to the image that `text` spells.
    pub symmetry: Symmetry,
}

impl Key {
    /// There is none where the stones do not tell all: after the game, or where one more pass would end it.
    pub fn new(position: &Position, attacker: Color) -> Option<Self> {
        let game = position.game();
        let pass_ends = || {
            let mut passed = position.clone();
            passed.play_unchecked(&Turn::pass());
            passed.is_over()
        };
        if position.is_over() || (game.allows_pass() && pass_ends()) {
            return None;
        }
        let Setup { black, white, to_move, .. } = position.setup();
        let image = |stones: &[Point], symmetry: Symmetry| {
            let mut image: Vec<Point> = stones.iter().map(|&point| symmetry.point(point)).collect();
            image.sort_unstable();
            image
        };
        let images = Symmetry::all(game).map(|s| ([image(&black, s), image(&white, s)], s));
        let (sides, symmetry) = images.min_by(|a, b| a.0.cmp(&b.0))?;
        let mut text = String::with_capacity(64 + 4 * position.stone_count());
        write!(text, "{game}/{}/{to_move}/{attacker}", game.size()).ok()?;
        for stones in sides {
            text.push('/');
            for (index, point) in stones.iter().enumerate() {
                write!(text, "{}{point}", if index == 0 { "" } else { " " }).ok()?;
            }
        }
        Some(Self { text, symmetry })
    }
}

/// The position and the attacker that a key's text spells.
pub(super) fn parse(text: &str) -> Option<(Position, Color)> {
    let [game, size, to_move, attacker, black, white] = text.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let game = game.parse::<Game>().ok()?.with_size(size.parse().ok()?);
    let stones = |text: &str| text.parse::<Turn>().ok().map(Vec::from);
    let setup = Setup { game, black: stones(black)?, white: stones(white)?, to_move: to_move.parse().ok()? };
    Some((setup.check().ok()?, attacker.parse().ok()?))
}

/// The image of some turns, unless a stone is off the board.
pub(super) fn turns(turns: &[Turn], game: Game, symmetry: Symmetry) -> Option<Vec<Turn>> {
    turns.iter().map(|one| turn(one, game, symmetry)).collect()
}

fn turn(turn: &Turn, game: Game, symmetry: Symmetry) -> Option<Turn> {
    turn.iter().all(|&point| game.size().contains(point)).then(|| symmetry.turn(turn))
}

/// The image of a proof, unless a stone is off the board.
pub(super) fn proof(proof: Proof, symmetry: Symmetry) -> Option<Proof> {
    let image = |stones: &Turn| turn(stones, proof.position.game(), symmetry);
    let node = |node: &Node| {
        let replies = node.replies.iter().map(|(reply, answer)| Some((image(reply)?, *answer)));
        Some(Node { play: image(&node.play)?, replies: replies.collect::<Option<_>>()?, vcf: node.vcf })
    };
    let nodes = proof.nodes.iter().map(node).collect::<Option<_>>()?;
    Some(Proof { position: proof.position.transformed(symmetry), nodes, ..proof })
}
