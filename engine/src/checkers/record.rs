//! Game files in Portable Draughts Notation.
//!
//! ```
//! use outflank_engine::checkers::record::{is_pdn, read};
//!
//! let file = b"[Black \"Ada\"]\n1. 11-15 22-18 2. 15x22 1-0";
//! assert!(is_pdn(file));
//! assert_eq!(read(file)[0].game().to_string(), "11-15 22-18 15x22");
//! ```

use super::{Game, Position, parse_moves};
use crate::files::tagged::{self, Item, TaggedGame};
pub use crate::files::{Notes, RecordError};
use crate::files::{decode, excerpt};

const OTHER_BOARD: &str = "this is international draughts on a 10×10 board, \
                           and only English draughts on 8×8 is supported";

/// One game of a file, or one to be written to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    notes: Notes,
    line: Option<usize>,
    error: Option<RecordError>,
}

impl Record {
    /// A game to be written.
    pub const fn new(game: Game, notes: Notes) -> Self {
        Self { game, notes, line: None, error: None }
    }

    /// The moves, up to the first bad one. They may go on past a draw that nobody claimed.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The tags and comments.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Where in its file the game begins.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// What stopped the game from being read to its end.
    pub const fn error(&self) -> Option<&RecordError> {
        self.error.as_ref()
    }

    /// The game and its notes as PDN, with every jump's whole path.
    pub fn to_pdn(&self) -> String {
        let start = self.game.start();
        let fen = (start != Position::opening()).then(|| start.to_string());
        let mut turns: Vec<_> = self.game.moves().iter().map(|m| (m.to_string(), true)).collect();
        if start.turn() == crate::Color::White && !turns.is_empty() {
            turns.insert(0, ("...".to_owned(), false));
        }
        let result = self.notes.tag("Result").filter(|result| is_result(result));
        tagged::write(&self.notes, fen.as_deref(), &turns, result.unwrap_or("*"))
    }

    fn play(&mut self, word: &str) -> Result<(), RecordError> {
        for written in parse_moves(word) {
            let number = self.game.moves().len() + 1;
            let refusal = |cause: String| RecordError::new(cause).at_move(number);
            if word.ends_with(['-', 'x']) && word.starts_with(|c: char| c.is_ascii_digit()) {
                return Err(refusal(format!(
                    "`{}` is half a move, so the game is cut off",
                    excerpt(word)
                )));
            }
            let route = written.map_err(|error| refusal(error.to_string()))?.route;
            self.game.play_on(&route).map_err(|error| refusal(format!("{route}: {error}")))?;
        }
        Ok(())
    }
}

/// Whether a file holds draughts rather than Reversi. PDN and PGN differ only in what they say.
pub fn is_pdn(bytes: &[u8]) -> bool {
    let text = decode(&bytes[..bytes.len().min(1 << 16)]);
    let (mut draughts, mut other) = (0, 0);
    for game in tagged::split(&text, is_result) {
        let has_fen = game.notes.tag("FEN").is_some_and(|fen| fen.contains(':'));
        let has_type = game_type(&game.notes).is_some_and(|number| (20..=40).contains(&number));
        draughts += usize::from(has_fen || has_type);
        for word in words(&game) {
            // A Reversi game may end with a score such as `34-30`.
            let numbers = squares(word);
            let is_move =
                numbers.len() > 1 && numbers.iter().all(|number| (1..=50).contains(number));
            draughts += usize::from(is_move && numbers.iter().sum::<u32>() != 64);
            let is_square = |pair: &&[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
            other += word.as_bytes().windows(2).filter(is_square).count();
        }
    }
    draughts > other && !text.trim_end_matches('\0').contains('\0')
}

/// Reads every game of a file. A bad game keeps its good moves, and does not stop the others.
pub fn read(bytes: &[u8]) -> Vec<Record> {
    tagged::split(&decode(bytes), is_result).into_iter().map(read_game).collect()
}

fn is_result(word: &str) -> bool {
    matches!(word, "1-0" | "0-1" | "1/2-1/2" | "½-½" | "2-0" | "0-2" | "1-1" | "0-0")
}

fn words<'a>(game: &TaggedGame<'a>) -> impl Iterator<Item = &'a str> {
    game.items
        .iter()
        .filter_map(|item| if let Item::Word(word, _) = item { Some(*word) } else { None })
}

/// The numbers of a word that looks like a move, on a board of any size.
fn squares(word: &str) -> Vec<u32> {
    let unnumbered = word.trim_end_matches([',', ';', '.']).rsplit('.').next().unwrap_or_default();
    let numbers: Option<_> = unnumbered.split(['-', 'x', '×']).map(|n| n.parse().ok()).collect();
    numbers.unwrap_or_default()
}

fn game_type(notes: &Notes) -> Option<u32> {
    notes.tag("GameType")?.split(',').next()?.trim().parse().ok()
}

fn start(game: &TaggedGame<'_>) -> Result<Position, String> {
    // One such square could be a slip of the pen.
    let is_off_board = |numbers: &Vec<u32>| numbers.len() > 1 && numbers.iter().any(|&n| n > 32);
    match game_type(&game.notes) {
        Some(20) => return Err(OTHER_BOARD.into()),
        None if words(game).map(squares).filter(is_off_board).count() > 1 => {
            return Err(OTHER_BOARD.into());
        }
        None | Some(21) => {}
        Some(other) => {
            return Err(format!(
                "this is GameType {other}, and only English draughts (21) is supported"
            ));
        }
    }
    let fen = game.notes.tag("FEN").map_or(Ok(Position::opening()), str::parse);
    fen.map_err(|error| format!("in the FEN tag, {error}"))
}

fn read_game(game: TaggedGame<'_>) -> Record {
    let start = start(&game).map_err(|cause| RecordError::new(cause).on_line(game.line));
    let mut record = Record::new(start.clone().map(Game::new).unwrap_or_default(), game.notes);
    record.line = Some(game.line);
    record.notes.set_tag("FEN", "");
    let outcome = start.and_then(|_| {
        game.items.into_iter().try_for_each(|item| match item {
            Item::Word(word, line) => record.play(word).map_err(|error| error.on_line(line)),
            Item::Comment(text) => {
                record.notes.add_comment(record.game.moves().len(), text);
                Ok(())
            }
            Item::Fault(error) => Err(error),
        })
    });
    Record { error: outcome.err(), ..record }
}
