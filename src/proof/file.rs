//! Proofs as JSON.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Node, Proof};
use crate::game::{Attack, Color, Game, Point, Setup, SetupError, Size, Turn, Variant};

const FORMAT: &str = "sixfold-proof";
const VERSION: u32 = 1;

/// A proof as it was read, not yet verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofFile {
    /// The puzzle that it belongs to.
    pub id: String,
    /// What it claims.
    pub proof: Proof,
}

/// Why a file holds no proof to check.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes are not text.
    #[error("a proof file must be UTF-8 text: {0}")]
    Encoding(#[from] std::str::Utf8Error),
    /// The JSON is broken, or a field is missing or wrong.
    #[error("not a proof file: {0}")]
    Json(#[from] serde_json::Error),
    /// The file says that it is something else.
    #[error("not a proof file: its format is {0:?}, not {FORMAT:?}")]
    Format(String),
    /// The file has a version that this release does not know.
    #[error("the proof has version {0}, and this release reads version {VERSION}")]
    Version(u32),
    /// The game's name holds one size, and `size` another.
    #[error("the size {1} is not that of {0}")]
    Size(Game, Size),
    /// The stones are no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// What every version has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored<Nodes> {
    format: String,
    version: u32,
    id: String,
    game: Game,
    size: Size,
    black: Vec<Point>,
    white: Vec<Point>,
    to_move: Color,
    attacker: Color,
    attack: Attack,
    turns: u32,
    nodes: Nodes,
}

#[derive(Serialize, Deserialize)]
struct StoredNode {
    play: TurnText,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replies: Vec<(TurnText, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    vcf: Option<u32>,
}

/// A turn as one string, which is shorter than a list.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct TurnText(Turn);

impl TryFrom<String> for TurnText {
    type Error = crate::game::ParseError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<TurnText> for String {
    fn from(text: TurnText) -> Self {
        text.0.to_string()
    }
}

/// Writes nodes one at a time, so that a large proof is not copied.
struct NodeList<'a>(&'a [Node]);

impl Serialize for NodeList<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|node| StoredNode {
            play: TurnText(node.play.clone()),
            replies: node.replies.iter().map(|(reply, child)| (TurnText(reply.clone()), *child)).collect(),
            vcf: node.vcf,
        }))
    }
}

impl Proof {
    /// Writes the proof as one line of JSON, under a puzzle's id. The writer needs no buffer of its own.
    pub fn write_json(&self, id: &str, writer: impl Write) -> io::Result<()> {
        let Setup { game, black, white, to_move } = self.position.setup();
        let stored = Stored {
            format: FORMAT.to_owned(),
            version: VERSION,
            id: id.to_owned(),
            game,
            size: game.size(),
            black,
            white,
            to_move,
            attacker: self.attacker,
            attack: self.attack,
            turns: self.turns,
            nodes: NodeList(&self.nodes),
        };
        let mut writer = io::BufWriter::new(writer);
        serde_json::to_writer(&mut writer, &stored)?;
        writeln!(writer)?;
        writer.flush()
    }

    /// The line that [`Proof::write_json`] writes, without its end.
    pub fn to_json(&self, id: &str) -> String {
        let mut bytes = Vec::new();
        self.write_json(id, &mut bytes).expect("a vector takes any write");
        bytes.pop();
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }
}

impl ProofFile {
    /// Reads what [`Proof::write_json`] wrote. Whether it proves anything is for [`Proof::verify`] to say.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = str::from_utf8(bytes)?.trim_start_matches('\u{feff}');
        match serde_json::from_str(text)? {
            Header { format, .. } if format != FORMAT => return Err(ReadError::Format(format)),
            Header { version, .. } if version != VERSION => return Err(ReadError::Version(version)),
            Header { .. } => {}
        }
        let stored: Stored<Vec<StoredNode>> = serde_json::from_str(text)?;
        let Stored { id, game, size, black, white, to_move, attacker, attack, turns, nodes, .. } = stored;
        if matches!(game.variant(), Variant::Connect { .. }) && game.size() != size {
            return Err(ReadError::Size(game, size));
        }
        let position = Setup { game: game.with_size(size), black, white, to_move }.check()?;
        let nodes = nodes.into_iter().map(|node| Node {
            play: node.play.0,
            replies: node.replies.into_iter().map(|(reply, child)| (reply.0, child)).collect(),
            vcf: node.vcf,
        });
        Ok(Self { id, proof: Proof { position, attacker, attack, turns, nodes: nodes.collect() } })
    }
}
