//! Edax's `.edx`: games as that program holds them in memory.

use std::ops::Range;

use super::builder::Builder;
use super::game_record::Found;
use crate::reversi::{Entry, Setup, Square, SquareSet};
use crate::{ByColor, Color};

const LENGTH: usize = 160;
const MOVES: Range<usize> = 88..148;
const CENTRE: u64 = 0x0000_0018_1800_0000;
/// Squares are numbered from 0, and 64 is a pass.
const NO_MOVE: u8 = 65;

/// Reads the bytes as such a file, and says whether they are one.
pub(super) fn read(bytes: &[u8], found: Found<'_>) -> bool {
    let (games, rest) = bytes.as_chunks();
    let is_edx = !games.is_empty() && rest.is_empty() && games.iter().all(|g| start(g).is_some());
    if is_edx {
        games.iter().for_each(|game| found(read_game(game).finish()));
    }
    is_edx
}

/// The file has no signature, so every field must make sense.
fn start(bytes: &[u8; LENGTH]) -> Option<Setup> {
    let words = bytes.as_chunks().0;
    let (mover, opponent) = (u64::from_le_bytes(words[0]), u64::from_le_bytes(words[1]));
    let turn = *Color::ALL.get(usize::from(bytes[148]))?;
    let is_board = mover & opponent == 0 && (mover | opponent) & CENTRE == CENTRE;
    let discs = |side| SquareSet::from_bits(if side == turn { mover } else { opponent });
    (is_board && bytes[MOVES].iter().all(|&code| code <= NO_MOVE))
        .then(|| Setup { discs: ByColor::from_fn(discs), turn })
}

fn read_game(bytes: &[u8; LENGTH]) -> Builder {
    let mut builder = Builder::new();
    start(bytes).into_iter().for_each(|setup| builder.start_from(setup));
    for (tag, field) in [("Black", &bytes[24..56]), ("White", &bytes[56..88])] {
        let name = field.split(|&byte| byte == 0).next().unwrap_or_default();
        builder.tag(tag, &String::from_utf8_lossy(name));
    }
    for &code in bytes[MOVES].iter().take_while(|&&code| code != NO_MOVE) {
        builder.play(Square::from_index(code.into()).map_or(Entry::Pass, Entry::Place), None);
    }
    builder
}
