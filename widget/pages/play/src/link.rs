//! A game in a link: `#link=VERSION.THREAD.MOVES.CHECK`.
//!
//! A link that lost its tail on the way would still hold a legal game, only an earlier one. The
//! check, a CRC-32 of the game's name and all before it, is there to catch that.

use outflank_engine::Color;

use crate::{Opponent, Playable, Sitting};

const VERSION: u32 = 1;
const DAMAGED: &str = "it was cut short or changed on the way. Ask for it to be sent again";

fn check<T: Playable>(body: &str) -> String {
    format!("{:08x}", crc32fast::hash(format!("{}.{body}", T::KEY).as_bytes()))
}

/// What follows `#link=`.
pub(crate) fn write<T: Playable>(thread: &str, moves: &[String]) -> String {
    let body = format!("{VERSION}.{thread}.{}", T::pack(moves));
    format!("{body}.{}", check::<T>(&body))
}

/// The game as the link's receiver has it, or a clause that says why it cannot be read.
pub(crate) fn read<T: Playable>(text: &str) -> Result<Sitting<T>, String> {
    // A link at the end of a sentence picks up its punctuation.
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let parts: Vec<_> = text.split('.').collect();
    if parts[0].parse().is_ok_and(|version: u32| version > VERSION) {
        return Err("it comes from a newer version of this site".into());
    }
    let [_, thread, moves, _] = parts[..] else { return Err(DAMAGED.into()) };
    let moves = T::unpack(moves);
    if write::<T>(thread, &moves) != text {
        return Err(DAMAGED.into());
    }
    let game = Sitting::<T>::replay(Opponent::Beside {}, &moves)?;
    let side = game.table().turn().or(game.last_mover().map(Color::opponent));
    let side = side.unwrap_or(Color::Black);
    Sitting::replay(Opponent::Link { side, thread: thread.into() }, &moves)
}
