//! RenLib's `.lib` files: a tree of moves on 15x15, which is read by way of SGF.
//!
//! After the header come the nodes in pre-order, in pairs of bytes: a point and its flags, perhaps more flags, and
//! then any texts.

use super::{decode, sgf::text_property};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const NEWEST: [u8; 2] = [3, 4];
/// The oldest files have no header, and start with a stone in the centre.
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
/// The node only carries a label for its point.
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;

pub(super) fn is_library(extension: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || (extension == "lib" && bytes.first() == Some(&CENTRE))
}

/// Takes off a text that runs to the pair with a byte that `ends` it.
fn take_text(pairs: &mut &[[u8; 2]], ends: fn(&u8) -> bool) -> Option<Vec<u8>> {
    let length = pairs.as_flattened().iter().position(ends)?;
    let text = pairs.split_off(..length / 2 + 1)?.as_flattened();
    // A backspace parts the one-line comment from the long one.
    let plain = |&byte: &u8| if byte == 8 { b'\n' } else { byte };
    Some(text[..length].iter().filter(|&&byte| byte != 0).map(plain).collect())
}

/// The library as an SGF game.
pub(super) fn to_sgf(bytes: &[u8]) -> Result<String, String> {
    let cut_short = || "the RenLib file is cut short".to_owned();
    let body = match bytes.strip_prefix(MAGIC) {
        Some(&[major, minor, ..]) if [major, minor] > NEWEST => {
            return Err(format!(
                "the file is of RenLib's version {major}.{minor}, and the newest known is 3.4"
            ));
        }
        Some(_) => bytes.get(HEADER_BYTES..).filter(|body| body.len() > 1).ok_or_else(cut_short)?,
        None => bytes,
    };
    let mut pairs = body.as_chunks::<2>().0;
    // The comments are decoded together, which tells their encoding best. A zero ends each, and marks its place.
    let (mut sgf, mut comments) = ("(;GM[4]SZ[15]".to_owned(), Vec::new());
    // For each node whose sibling is still to come: the open brackets and the moves before it.
    let mut forks: Vec<(usize, usize)> = Vec::new();
    let (mut brackets, mut moves, mut starts_branch, mut is_first) = (0, 0, true, true);
    while let Some(&[point, flags]) = pairs.split_off_first() {
        let has = |flag: u8| flags & flag != 0;
        let (x, y) = (point % 16, point / 16);
        if point != 0 && (x == 0 || y == 15) {
            let offset = bytes.len() - body.len() % 2 - 2 * pairs.len() - 2;
            return Err(format!("byte {offset} of the RenLib file, {point:#04x}, is no point of the board"));
        }
        let extension =
            if has(HAS_EXTENSION) { pairs.split_off_first().ok_or_else(cut_short)?[1] } else { 0 };
        let ends: fn(&u8) -> bool =
            if has(HAS_OLD_COMMENT) { |&byte| byte >= 0x80 } else { |&byte| byte == 0 };
        let comment =
            has(HAS_OLD_COMMENT | HAS_COMMENT).then(|| take_text(&mut pairs, ends).ok_or_else(cut_short));
        let comment = comment.transpose()?;
        if extension & HAS_LABEL != 0 {
            take_text(&mut pairs, |&byte| byte == 0).ok_or_else(cut_short)?;
        }

        let is_root = std::mem::take(&mut is_first) && point == 0;
        let is_label = has(IS_NO_MOVE) && has(IS_LEAF);
        forks.extend(has(HAS_SIBLING).then_some((brackets, moves)));
        if !is_root && !is_label {
            if std::mem::take(&mut starts_branch) || has(HAS_SIBLING) {
                sgf.push('(');
                brackets += 1;
            }
            let letters =
                [x.wrapping_sub(1), y].into_iter().filter(|_| point != 0).map(|n| char::from(b'a' + n));
            sgf += &format!(";{}[{}]", ["B", "W"][moves % 2], letters.collect::<String>());
            moves += 1;
        }
        if let Some(comment) = comment.filter(|_| is_root || !is_label) {
            sgf.push('\0');
            comments.extend(comment.into_iter().chain([0]));
        }
        if has(IS_LEAF) {
            let (open, before) = forks.pop().unwrap_or_default();
            sgf.extend(std::iter::repeat_n(')', brackets - open));
            (brackets, moves, starts_branch) = (open, before, true);
        }
        if pairs.is_empty() && (!has(IS_LEAF) || has(HAS_SIBLING) || brackets > 0 || !forks.is_empty()) {
            return Err(cut_short());
        }
    }
    let comments = decode(&comments);
    let mut comments = comments.split_terminator('\0').map(|comment| text_property("C", comment.trim()));
    Ok(sgf
        .split('\0')
        .flat_map(|part| [part.to_owned(), comments.next().unwrap_or_default()])
        .collect::<String>()
        + ")")
}
