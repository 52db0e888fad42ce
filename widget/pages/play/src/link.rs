//! A game in a link: `#link=VERSION.THREAD.MOVES.CHECK`.
//!
//! A link that lost its tail on the way would still hold a legal game, only an earlier one. The
//! check, a CRC-32 of the game's name and all before it, is there to catch that.

use outflank_engine::Color;
use outflank_words::{Message, say};

use crate::games::Playable;
use crate::opponent::Opponent;
use crate::sitting::Sitting;

const VERSION: u32 = 1;

/// What a link holds. Its moves are legal.
pub(crate) struct Letter {
    pub(crate) thread: String,
    pub(crate) moves: Vec<String>,
    /// The side of the person whom it is meant for.
    pub(crate) receiver: Color,
}

/// What follows `#link=`.
pub(crate) fn write<T: Playable>(thread: &str, moves: &[String]) -> String {
    let body = format!("{VERSION}.{thread}.{}", T::pack(moves));
    format!("{body}.{:08x}", crc32fast::hash(format!("{}.{body}", T::KEY).as_bytes()))
}

/// Fails with a clause that says why the link cannot be read.
pub(crate) fn read<T: Playable>(text: &str) -> Result<Letter, Message> {
    // A link at the end of a sentence picks up its punctuation.
    let text = text.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let parts: Vec<_> = text.split('.').collect();
    if parts[0].parse().is_ok_and(|version: u32| version > VERSION) {
        return Err(say!("play-link-newer"));
    }
    let [_, thread, moves, _] = parts[..] else { return Err(say!("play-link-damaged")) };
    let moves = T::unpack(moves);
    let is_storable = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if write::<T>(thread, &moves) != text || thread.is_empty() || !thread.bytes().all(is_storable) {
        return Err(say!("play-link-damaged"));
    }
    let game = Sitting::<T>::replay(Opponent::Beside {}, &moves)?;
    let receiver = game.turn().or(game.last_mover().map(Color::opponent)).unwrap_or(Color::Black);
    Ok(Letter { thread: thread.into(), moves: game.moves().to_vec(), receiver })
}
