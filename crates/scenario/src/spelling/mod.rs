//! How authors write each game's squares, moves and boards.

mod checkers;
mod reversi;
mod rows;
mod text_board;
mod unplayable;

use std::collections::BTreeMap;
use std::ops::Range;

use outflank_engine::Color;
use outflank_games::{AnyTable, Start, Table, either};
use outflank_words::{Message, all, narrow, say};
use outflank_yaml::{Findings, Place, Placed, Severity, Text};
pub use text_board::{text_board, text_discs};
pub(crate) use unplayable::{Obstacle, Unplayable};

use crate::values::{GameKind, Values};

impl GameKind {
    /// The squares that one word names, each by its rank and its usual name, or why it names none.
    pub(crate) fn squares(self, word: &str) -> Result<Vec<(usize, String)>, Message> {
        match self {
            Self::Reversi => reversi::squares(&narrow(word)),
            Self::Checkers => checkers::squares(&narrow(word)),
        }
    }

    /// Where each word stands in a list of moves, and why it is no move if it is none.
    pub(crate) fn split_moves(self, text: &str) -> Vec<(Range<usize>, Result<(), Message>)> {
        match self {
            Self::Reversi => reversi::split_moves(text),
            Self::Checkers => checkers::split_moves(text),
        }
    }

    /// Reads `board` into a [`Start::setup`].
    pub(crate) fn read_board(
        self,
        board: &Values,
        turn: Option<Color>,
        findings: &Findings,
    ) -> Option<String> {
        match self {
            Self::Reversi => reversi::read_board(board, turn, findings),
            Self::Checkers => checkers::read_board(board, turn, findings),
        }
    }

    pub(crate) fn begin(self, start: &Start) -> Result<AnyTable, Message> {
        match self {
            Self::Reversi => Table::begin(start).map(AnyTable::Reversi),
            Self::Checkers => Table::begin(start).map(AnyTable::Checkers),
        }
    }

    /// The usual names of written squares in the usual order; `None` if one of them is no square.
    pub(crate) fn square_set(self, written: &Values, findings: &Findings) -> Option<Vec<String>> {
        let squares = findings.without_errors(|| self.each_square(written, findings))?;
        let squares: BTreeMap<_, _> = squares.into_iter().map(|square| square.value).collect();
        Some(squares.into_values().collect())
    }

    /// The written squares, one by one. Words that are no square are reported and left out.
    pub(crate) fn each_square(
        self,
        written: &Values,
        findings: &Findings,
    ) -> Vec<Placed<(usize, String)>> {
        let mut squares = Vec::new();
        for Placed { value: word, place } in written.words() {
            match self.squares(word) {
                Ok(named) => squares
                    .extend(named.into_iter().map(|value| Placed { value, place: place.clone() })),
                Err(reason) => findings.error(&place, reason),
            }
        }
        squares
    }

    /// The written moves, one by one. Words that are no move are reported and left out.
    pub(crate) fn each_move(self, written: &Values, findings: &Findings) -> Vec<Text> {
        let mut moves = Vec::new();
        for item in &written.items {
            for (span, reading) in self.split_moves(&item.value) {
                let place = item.place_of(span.clone());
                match reading {
                    Ok(()) => moves.push(Text { value: item.value[span].to_owned(), place }),
                    Err(reason) => findings.error(&place, reason),
                }
            }
        }
        moves
    }
}

pub(crate) fn legal_moves(table: &AnyTable) -> Vec<String> {
    either!(table, table => table.legal_moves())
}

/// Each legal move, with the game after it.
pub(crate) fn sequels(table: &AnyTable) -> impl Iterator<Item = (String, AnyTable)> {
    legal_moves(table).into_iter().filter_map(|name| {
        let mut after = table.clone();
        either!(&mut after, after => after.play(&name)).ok().map(|()| (name, after))
    })
}

/// The usual name of a written move. `None` is a written skip.
pub(crate) fn resolve(table: &AnyTable, written: &str) -> Result<Option<String>, Unplayable> {
    match table {
        AnyTable::Reversi(table) => reversi::resolve(table, &narrow(written)),
        AnyTable::Checkers(table) => checkers::resolve(table, &narrow(written)).map(Some),
    }
}

/// Plays a written move, and gives what [`resolve`] does.
pub(crate) fn play(table: &mut AnyTable, written: &str) -> Result<Option<String>, Unplayable> {
    let Some(name) = resolve(table, written)? else { return Ok(None) };
    let played = either!(table, table => table.play(&name));
    played.map(|()| Some(name)).map_err(|reason| Obstacle::Illegal.because(reason))
}

/// Plays written moves as far as they are legal, and returns their usual names.
pub(crate) fn play_all(table: &mut AnyTable, moves: &[Text], findings: &Findings) -> Vec<String> {
    let (mut played, mut just_skipped) = (Vec::new(), false);
    for word in moves {
        let mut reason = match play(table, &word.value) {
            Ok(None) if just_skipped => say!("move-skip-repeated"),
            Ok(name) => {
                just_skipped = name.is_none();
                played.extend(name);
                continue;
            }
            Err(refusal) => refusal.reason,
        };
        if let Some(side) = either!(&*table, table => table.turn()) {
            reason = say!("move-refused", reason, side, moves = all(legal_moves(table)));
        }
        error_on(table, &word.place, reason, findings);
        break;
    }
    played
}

/// Records an error about a position, with that position drawn under it.
pub(crate) fn error_on(table: &AnyTable, place: &Place, message: Message, findings: &Findings) {
    findings.report(place, Severity::Error, message, vec![text_board(table)]);
}
