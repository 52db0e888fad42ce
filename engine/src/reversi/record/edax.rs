//! Edax's `.edx`: one game, as that program holds it in memory.

use super::builder::Builder;
use super::game_record::Record;
use crate::reversi::{Entry, Setup, Square, SquareSet};
use crate::{ByColor, Color};

const LENGTH: usize = 160;
const CENTRE: u64 = 0x0000_0018_1800_0000;
/// Squares are numbered from 0, and 64 is a pass.
const NO_MOVE: u8 = 65;

/// The file has no signature, so every field must make sense.
pub(super) fn read(bytes: &[u8]) -> Option<Record> {
    let bytes: &[u8; LENGTH] = bytes.try_into().ok()?;
    let words = bytes.as_chunks().0;
    let (mover, opponent) = (u64::from_le_bytes(words[0]), u64::from_le_bytes(words[1]));
    let (names, moves) = ([&bytes[24..56], &bytes[56..88]], &bytes[88..148]);
    let turn = *Color::ALL.get(usize::from(bytes[148]))?;
    let is_board = mover & opponent == 0 && (mover | opponent) & CENTRE == CENTRE;
    if !is_board || moves.iter().any(|&code| code > NO_MOVE) {
        return None;
    }
    let mut builder = Builder::new();
    let discs = |side| SquareSet::from_bits(if side == turn { mover } else { opponent });
    builder.start_from(Setup { discs: ByColor::from_fn(discs), turn });
    for (tag, name) in ["Black", "White"].into_iter().zip(names) {
        builder.tag(tag, &String::from_utf8_lossy(name.split(|&byte| byte == 0).next()?));
    }
    for &code in moves.iter().take_while(|&&code| code != NO_MOVE) {
        builder.play(Square::from_index(code.into()).map_or(Entry::Pass, Entry::Place), None);
    }
    Some(builder.finish())
}
