//! The one place where any format's moves meet the rules.

use super::{Notes, PositionRecord, Record, RecordError, board};
use crate::Color;
use crate::files::excerpt;
use crate::reversi::{Entry, Game, Setup, parse_moves};

/// A record being read. After its first error it takes no more moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Builder {
    pub(super) record: Record,
    /// The line being read.
    pub(super) line: Option<usize>,
    /// The side that has just lost its turn, and whose pass may be written next.
    skipped: Option<Color>,
}

impl Builder {
    pub(super) fn on_line(line: usize) -> Self {
        let record = Record { line: Some(line), ..Record::default() };
        Self { record, line: Some(line), skipped: None }
    }

    pub(super) fn from_position(position: Result<PositionRecord, RecordError>) -> Self {
        match position {
            Ok(position) => {
                let mut builder = Self::on_line(position.line());
                builder.start_from(position.setup());
                builder.comment(position.comment());
                builder.play_text(&position.moves);
                builder
            }
            Err(error) => {
                let mut builder = Self::on_line(error.line().unwrap_or(1));
                builder.fail(error.cause());
                builder
            }
        }
    }

    pub(super) fn moves(&self) -> usize {
        self.record.game.moves().len()
    }

    pub(super) const fn has_failed(&self) -> bool {
        self.record.error.is_some()
    }

    pub(super) const fn notes(&mut self) -> &mut Notes {
        &mut self.record.notes
    }

    pub(super) fn comment(&mut self, text: &str) {
        if !self.has_failed() {
            self.record.notes.add_comment(self.moves(), text);
        }
    }

    pub(super) fn fail(&mut self, cause: &str) {
        self.refuse(RecordError::new(cause));
    }

    pub(super) fn fail_at_move(&mut self, cause: &str) {
        self.refuse(RecordError::new(cause).at_move(self.moves() + 1));
    }

    fn refuse(&mut self, error: RecordError) {
        let line = self.line;
        self.record.error.get_or_insert(line.into_iter().fold(error, RecordError::on_line));
    }

    pub(super) fn start_from(&mut self, setup: Setup) {
        if self.moves() > 0 {
            return self.fail("a starting position comes after the first move");
        }
        let start = board::position(setup);
        self.skipped = (start.turn() != Some(setup.turn)).then_some(setup.turn);
        self.record.game = Game::new(start);
    }

    /// Plays one entry. `side` is who played it, where the format says.
    pub(super) fn play(&mut self, entry: Entry, side: Option<Color>) {
        if self.has_failed() {
            return;
        }
        let skipped = self.skipped.take();
        match (entry, self.record.game.position().turn(), side) {
            (Entry::Pass, None, _) => {}
            (Entry::Pass, ..) if skipped.is_some() && side.is_none_or(|s| skipped == Some(s)) => {}
            (_, Some(turn), Some(side)) if side != turn => {
                self.fail_at_move(&format!("the move is given to {side}, but it is {turn}'s turn"));
            }
            (Entry::Pass, Some(turn), _) => {
                self.fail_at_move(&format!("{turn} has a legal move, and so may not pass"));
            }
            (Entry::Place(square), ..) => match self.record.game.play(square) {
                Ok(played) => self.skipped = played.skipped(),
                Err(refusal) => self.fail_at_move(&refusal.to_string()),
            },
        }
    }

    /// Plays a list of moves.
    pub(super) fn play_text(&mut self, text: &str) {
        for written in parse_moves(text) {
            match written {
                Ok(written) => self.play(written.entry, None),
                Err(error) => self.refuse_word(&text[error.span()]),
            }
        }
    }

    pub(super) fn refuse_word(&mut self, word: &str) {
        let shown = excerpt(word);
        self.fail_at_move(&match word.as_bytes() {
            [b'a'..=b'h' | b'A'..=b'H'] => {
                format!("`{shown}` is half a move, so the game is cut off")
            }
            _ if larger_board_squares(word) > 0 => {
                format!("`{shown}` is not on the 8×8 board, and no other board size is supported")
            }
            _ => format!("`{shown}` is not a move; moves are squares from a1 to h8"),
        });
    }

    /// A game on a larger board fails within a few moves, for a reason that would only mislead.
    pub(super) fn blame_board_size(&mut self, larger_board_squares: usize) {
        if self.has_failed() && self.moves() < 4 && larger_board_squares >= 3 {
            self.record.error = None;
            self.fail("the moves need a larger board, and only Reversi on 8×8 is supported");
        }
    }
}

/// How many squares the text names that only a board of 10×10 or 12×12 has.
pub(super) fn larger_board_squares(text: &str) -> usize {
    let is_off_board = |rest: &[u8]| match *rest {
        [letter, b'1', b'0'..=b'2', ..] | [letter, b'9', ..] => {
            matches!(letter | 0x20, b'a'..=b'l')
        }
        [letter, b'1'..=b'8', ..] => matches!(letter | 0x20, b'i'..=b'l'),
        _ => false,
    };
    (0..text.len()).filter(|&at| is_off_board(&text.as_bytes()[at..])).count()
}
