//! The one place where any format's moves meet the rules.

use outflank_words::{Message, narrow, say};

use super::board;
use super::game_record::Record;
use crate::files::{Notes, RecordError, excerpt};
use crate::reversi::{Entry, Game, Position, Setup, Square, parse_moves};
use crate::{ByColor, Color};

/// A record being read. After its first error it takes no more moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Builder {
    record: Record,
    /// The line being read.
    pub(super) line: Option<usize>,
    /// The side that has just lost its turn, and whose pass may be written next.
    skipped: Option<Color>,
    /// Whether a first move that fits only the mirrored start is followed there.
    tries_mirror: bool,
    /// Why the first move was refused, while the game is followed from the mirrored start.
    unmirrored: Option<RecordError>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self { tries_mirror: true, ..Self::default() }
    }

    pub(super) fn on_line(line: usize) -> Self {
        let record = Record { line: Some(line), ..Record::default() };
        Self { record, line: Some(line), ..Self::new() }
    }

    /// The game alone, to try more moves on.
    pub(super) fn trial(&self) -> Self {
        let (game, error) = (self.record.game.clone(), self.record.error.clone());
        let record = Record { game, error, ..Record::default() };
        Self { record, skipped: self.skipped, ..Self::default() }
    }

    pub(super) fn moves(&self) -> usize {
        self.record.game.moves().len()
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.game.position().turn().is_none()
    }

    /// Whose move comes next, unless the record is faulty or a pass may still be written.
    pub(super) fn turn_for_sure(&self) -> Option<Color> {
        self.record.game.position().turn().filter(|_| !self.has_failed() && self.skipped.is_none())
    }

    pub(super) const fn has_failed(&self) -> bool {
        self.record.error.is_some()
    }

    pub(super) const fn notes(&mut self) -> &mut Notes {
        &mut self.record.notes
    }

    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if let Err(cause) = self.record.notes.read_tag(name, value) {
            self.fail(cause);
        }
    }

    pub(super) fn comment(&mut self, text: &str) {
        if !self.has_failed() {
            self.record.notes.add_comment(self.moves(), text);
        }
    }

    pub(super) fn fail(&mut self, cause: Message) {
        self.refuse(self.placed(RecordError::new(cause)));
    }

    pub(super) fn fail_at_move(&mut self, cause: Message) {
        self.refuse(self.placed(RecordError::new(cause).at_move(self.moves() + 1)));
    }

    /// Fails for a reason that makes nonsense of the moves, and of any fault found in them.
    pub(super) fn fail_whole(&mut self, cause: Message) {
        (self.record.game, self.record.error, self.unmirrored) = Default::default();
        self.fail(cause);
    }

    pub(super) fn refuse(&mut self, error: RecordError) {
        self.record.error.get_or_insert(error);
    }

    fn placed(&self, error: RecordError) -> RecordError {
        self.line.into_iter().fold(error, RecordError::on_line)
    }

    pub(super) fn start_from(&mut self, setup: Setup) {
        if self.moves() > 0 {
            return self.fail(say!("record-late-start"));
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
                self.fail_at_move(say!("record-wrong-side", side, turn));
            }
            (Entry::Pass, Some(side), _) => self.fail_at_move(say!("notation-may-not-pass", side)),
            (Entry::Place(square), ..) => match self.record.game.play(square) {
                Ok(played) => self.skipped = played.skipped(),
                Err(refusal) => {
                    self.fail_at_move(refusal.message());
                    self.try_mirror(square);
                }
            },
        }
    }

    fn try_mirror(&mut self, first: Square) {
        let opening = self.record.game.position();
        if self.tries_mirror && opening == Position::opening() {
            let discs = ByColor::from_fn(|side| opening.squares_of(side.opponent()));
            let mut game = Game::new(board::position(Setup { discs, turn: Color::Black }));
            if game.play(first).is_ok() {
                (self.record.game, self.unmirrored) = (game, self.record.error.take());
            }
        }
    }

    /// Plays a list of moves.
    pub(super) fn play_text(&mut self, text: &str) {
        for written in parse_moves(text) {
            match written {
                _ if self.has_failed() => break,
                Ok(written) => self.play(written.entry, None),
                Err(error) => self.refuse_word(&text[error.span()]),
            }
        }
    }

    /// Plays a word that must be one move or a pass.
    pub(super) fn play_word(&mut self, word: &str, side: Option<Color>) {
        match entry(word) {
            Some(entry) => self.play(entry, side),
            None => self.refuse_word(word),
        }
    }

    fn refuse_word(&mut self, word: &str) {
        let text = excerpt(word);
        self.fail_at_move(match narrow(word).as_bytes() {
            [b'a'..=b'h' | b'A'..=b'H'] => say!("record-half-move", text),
            _ if larger_board_squares(word) > 0 => say!("record-off-board", text),
            _ => say!("notation-no-move", text),
        });
    }

    /// Whether the game failed so soon that it may be another game altogether.
    pub(super) fn failed_at_once(&self) -> bool {
        self.has_failed() && self.moves() < 4
    }

    /// A game on a larger board fails within a few moves, for a reason that would only mislead.
    pub(super) fn blame_board_size(&mut self, larger_board_squares: usize) {
        if self.failed_at_once() && larger_board_squares >= 3 {
            self.fail_whole(say!("record-larger-board"));
        }
    }

    pub(super) fn finish(mut self) -> Record {
        if let Some(refusal) = self.unmirrored.take() {
            // A slip in the first move can fit the mirrored start too, but not for long.
            let fits = self.moves() >= if self.has_failed() { 10 } else { 3 };
            let mirrored = |square: Square| Square::new(square.column(), 7 - square.row());
            let squares = self.record.game.moves().iter().filter_map(|m| mirrored(m.square()));
            let mut moves: String = squares.map(Square::name).collect();
            moves.extend(self.has_failed().then_some('…'));
            self.line = refusal.line();
            self.fail_whole(say!("record-mirrored", moves));
            self.record.notes.forget_comments();
            if !fits {
                self.record.error = Some(refusal);
            }
        }
        self.record
    }
}

/// The move or pass that is the whole of a word.
pub(super) fn entry(word: &str) -> Option<Entry> {
    if word.eq_ignore_ascii_case("ps") {
        return Some(Entry::Pass);
    }
    let written = parse_moves(word).next()?.ok()?;
    (written.span.len() == word.len()).then_some(written.entry)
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
    let text = narrow(text);
    (0..text.len()).filter(|&at| is_off_board(&text.as_bytes()[at..])).count()
}
