use super::game_record::Record;
use super::{board, ggf, pgn};
use crate::reversi::Position;

impl Record {
    /// One line: the moves run together, after the board if the game has one of its own.
    pub fn to_transcript(&self) -> String {
        let (start, moves) = (self.game.start(), self.game.to_string());
        if start == Position::opening() && !moves.is_empty() {
            return moves + "\n";
        }
        format!("{} {moves}", board::write(&start, 'X', "")).trim_end().to_owned() + "\n"
    }

    /// The game and its notes as PGN.
    pub fn to_pgn(&self) -> String {
        pgn::write(self)
    }

    /// The game and its notes as one line of GGF.
    pub fn to_ggf(&self) -> String {
        ggf::write(self)
    }
}
