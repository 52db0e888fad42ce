//! Reversi as a [`Table`].

mod facts;
mod frame;
mod narrate;
mod setup;

use outflank_engine::reversi::{Budget, Fate, Game, Move, Position, Square, fate};
use outflank_engine::{ByColor, Color, Outcome};
use outflank_view::{Frame, Narration};
use outflank_words::{Message, all, say, sentences};

pub use self::frame::frame;
pub use self::narrate::narrate;
pub use self::setup::{read_position, read_setup, write_position, write_setup};
use crate::table::sentence;
use crate::{Fact, Start, Table, Touch};

/// Small enough that a phone does not stall on it.
const FATE_BUDGET: Budget = Budget::nodes(10_000_000);

/// A Reversi game on a reader's board.
#[derive(Clone, Debug, Default)]
pub struct Reversi {
    game: Game,
    /// The side that was given the turn in a set-up position, but had no move.
    skipped_at_start: Option<Color>,
}

impl From<Game> for Reversi {
    fn from(game: Game) -> Self {
        Self { game, skipped_at_start: None }
    }
}

impl Reversi {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn last_move(&self) -> Option<&Move> {
        self.game.moves().last()
    }

    /// The side whose turn has just been skipped.
    pub fn skipped(&self) -> Option<Color> {
        self.last_move().map_or(self.skipped_at_start, Move::skipped)
    }
}

pub fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.name().into()).collect()
}

impl Table for Reversi {
    const KEY: &str = "reversi";
    const FACTS: &[Fact<Self>] = facts::FACTS;

    fn begin(start: &Start) -> Result<Self, Message> {
        let mut table = Self::default();
        if !start.setup.is_empty() {
            let (setup, position) = (read_setup(&start.setup).zip(read_position(&start.setup)))
                .ok_or_else(|| say!("start-unreadable"))?;
            let skipped_at_start =
                (position.turn() == Some(setup.turn.opponent())).then_some(setup.turn);
            table = Self { game: Game::new(position), skipped_at_start };
        }
        start.moves.iter().try_for_each(|name| table.play(name))?;
        Ok(table)
    }

    fn turn(&self) -> Option<Color> {
        self.position().turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    fn counts(&self) -> ByColor<u32> {
        self.position().discs()
    }

    fn legal_moves(&self) -> Vec<String> {
        names(self.position().legal_moves())
    }

    fn play(&mut self, name: &str) -> Result<(), Message> {
        let square = name.parse::<Square>().map_err(|error| error.message())?;
        self.game.play(square).map(drop).map_err(|refusal| refusal.message())
    }

    fn last_move_name(&self) -> Option<String> {
        self.last_move().map(|played| played.square().name().into())
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    fn frame(&self, since: usize, _held: &[String]) -> Frame {
        frame(&self.game, since)
    }

    fn still_frame(&self, since: usize) -> Frame {
        frame::without_previews(&self.game, since)
    }

    fn narrate(&self, since: usize) -> Narration {
        narrate(&self.position(), self.game.moves().get(since..).unwrap_or_default())
    }

    fn touch(&self, _held: &[String], square: &str) -> Touch {
        match square.parse::<Square>().map(|square| self.position().play(square)) {
            Ok(Ok(played)) => Touch::Move(played.square().name().into()),
            Ok(Err(refusal)) => Touch::Refused(
                sentence(refusal.message()),
                names(refusal.line() | refusal.square().into()),
            ),
            Err(error) => Touch::Refused(sentence(error.message()), Vec::new()),
        }
    }

    fn question_about(&self, square: &str) -> Option<Message> {
        self.position().disc_at(square.parse().ok()?).map(|_| say!("fate-question", square))
    }

    fn answer_about(&self, square: &str) -> Option<(Message, Vec<String>)> {
        Some(match fate(&self.position(), square.parse().ok()?, FATE_BUDGET) {
            Fate::Flips(line) => {
                let line = names(line);
                (say!("fate-flips", square, count = line.len(), line = all(&line)), line)
            }
            Fate::Stable(reason) => {
                (sentences([say!("fate-stable", square), reason.message()]), Vec::new())
            }
            Fate::Unknown => (say!("fate-unknown", square), Vec::new()),
        })
    }

    fn for_search(&self) -> Option<String> {
        Some(write_position(&self.position()))
    }

    fn explorer_path(&self) -> Option<String> {
        let (start, game) = (self.game.start(), &self.game);
        Some(if start == Position::opening() {
            format!("explore/#moves={game}")
        } else {
            format!("explore/#board={}&moves={game}", write_position(&start))
        })
    }
}
