//! The JSON Schema of a puzzle file.

use serde_json::{Value, json};

use super::fields::OWN;
use crate::game::{Attack, Color, Game};

/// A JSON Schema that lets an editor complete and check a puzzle file in its usual spelling.
pub fn schema() -> Value {
    let text = |description: &str| json!({"description": description, "type": ["string", "number"]});
    let side = |description: &str| json!({"description": description, "enum": Color::ALL});
    let points = |description: &str| json!({"description": description, "$ref": "#/definitions/points"});
    let fields = json!({
        "id": text("The puzzle's name in reports. By default, its number in the file."),
        "game": {
            "description": "The rules. By default, connect6.",
            "anyOf": [{"enum": Game::NAMED}, {"type": "string", "pattern": r"^connect\(( *\d+ *,){4} *\d+ *\)$"}],
        },
        "size": {
            "description": "The board: N or WxH, up to 59 a side.",
            "type": ["integer", "string"], "minimum": 1, "maximum": 59, "pattern": r"^\d+(x\d+)?$",
        },
        "black": points("Black's stones."),
        "white": points("White's stones."),
        "moves": points("The game so far, in order. In connect4, column numbers."),
        "board": {
            "description": "A diagram: X is black, O is white, and . is empty.",
            "type": ["string", "array"], "items": {"type": "string"},
        },
        "to_move": side("The side to move. Needed unless the position is given as moves."),
        "attacker": side("The side that tries to win. If it is not to move, this is a defence puzzle."),
        "attack": {"description": "What each attacker turn before the last must leave.", "enum": Attack::ALL},
        "win_in": {"description": "The attacker's turns, the last included.", "type": "integer", "minimum": 1},
        "solution": points("The turns of both sides, the key first. It may stop early."),
        "title": text("A name for readers."),
        "author": text("The composer."),
        "source": text("The game or book that the puzzle comes from."),
        "comment": text("Free text."),
        "difficulty": text("easy, medium, hard, expert, or a grade of your own."),
        "tags": {"description": "Themes and other labels.", "type": ["array", "string"]},
        "meta": {"description": "Anything else. It is kept and never read.", "type": "object"},
    });
    let with = |mut fields: Value, name: &str, schema: Value| {
        fields[name] = schema;
        fields
    };
    let fields = with(fields, "$schema", json!({"type": "string"}));
    let list = json!({"type": "array", "items": {"$ref": "#/definitions/puzzle"}});
    let mut shared = with(fields.clone(), "puzzles", list.clone());
    shared
        .as_object_mut()
        .into_iter()
        .for_each(|shared| shared.retain(|name, _| !OWN.contains(&name.as_str())));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "sixfold puzzle file",
        "anyOf": [{"$ref": "#/definitions/collection"}, {"$ref": "#/definitions/puzzle"}, list],
        "definitions": {
            "points": {"type": ["string", "integer", "array"], "items": {"$ref": "#/definitions/points"}},
            "collection": {
                "type": "object", "properties": shared, "required": ["puzzles"], "additionalProperties": false,
            },
            "puzzle": {
                "type": "object",
                "properties": fields,
                "oneOf": [
                    {"anyOf": [{"required": ["black"]}, {"required": ["white"]}]},
                    {"required": ["moves"]},
                    {"required": ["board"]},
                ],
                "additionalProperties": false,
            },
        },
    })
}
