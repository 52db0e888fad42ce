//! The verifier's reading of positions, moves and squares, for an editor: one piece at a time, in
//! either game, and in a scenario that is not yet whole.

use outflank_games::{AnyTable, Start};
use outflank_words::{Message, say};
use outflank_yaml::Findings;

use crate::source::Source;
pub use crate::spelling::{text_board, text_discs};
use crate::values::{GameKind, Values};
use crate::{mentions, spelling};

/// A scenario's position before the moves of its `from`.
pub fn set_up(source: &Source) -> Result<AnyTable, Message> {
    let (game, findings) = (source.game.unwrap_or_default(), Findings::default());
    let turn = source.turn.as_ref().map(|turn| turn.value.into());
    let setup = source
        .board
        .as_ref()
        .map_or(Some(String::new()), |board| game.read_board(board, turn, &findings));
    let setup =
        setup.ok_or_else(|| findings.first_error().unwrap_or_else(|| say!("start-unreadable")))?;
    game.begin(&Start { setup, moves: Vec::new() })
}

/// Plays written moves as far as they are legal. Returns their usual names, and what stopped them.
pub fn play_written(table: &mut AnyTable, written: &Values) -> (Vec<String>, Option<Message>) {
    let findings = Findings::default();
    let moves = findings.without_errors(|| GameKind::of(table).each_move(written, &findings));
    let names = spelling::play_all(table, &moves.unwrap_or_default(), &findings);
    (names, findings.first_error())
}

/// The usual name of a written move, if it is legal.
pub fn resolve(table: &AnyTable, written: &str) -> Option<String> {
    spelling::resolve(table, written).ok().flatten()
}

/// The usual name of each written square, with runs written out. Other words are left out.
pub fn squares(game: GameKind, written: &Values) -> Vec<String> {
    let squares = game.each_square(written, &Findings::default());
    squares.into_iter().map(|square| square.value.1).collect()
}

/// The squares that some words name, once each: those that a strict course wants backed.
pub fn squares_named(game: GameKind, prose: &str) -> Vec<String> {
    let mut squares = Vec::new();
    for square in mentions::in_prose(game, prose).flat_map(|mention| mention.squares) {
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    squares
}
