//! Reversi as a [`Table`] for readers, and as a judge of what authors claim.

mod claims;
mod diagram;
mod facts;
mod frame;
mod judge;
pub mod narrate;
mod proof;
mod runs;

use outflank_engine::reversi::{
    Budget, Fate, Game, Move, Position, Setup, Square, SquareSet, fate,
};
use outflank_engine::{ByColor, Color};

pub use frame::{frame, text_board};

use crate::render::Frame;
use crate::words::{count, list};
use crate::{Message, Start, Table, Touch};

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

    fn position(&self) -> Position {
        self.game.position()
    }

    fn last_move(&self) -> Option<&Move> {
        self.game.moves().last()
    }

    fn skipped(&self) -> Option<Color> {
        self.last_move().map_or(self.skipped_at_start, Move::skipped)
    }
}

/// A setup on one line: 64 of `X`, `O` and `-` from a1, then the side to move as `X` or `O`.
pub fn write_setup(Setup { discs, turn }: Setup) -> String {
    let letter = |side| if side == Color::Black { 'X' } else { 'O' };
    let holder = |square| Color::ALL.into_iter().find(|&side| discs[side].contains(square));
    SquareSet::ALL
        .iter()
        .map(|square| holder(square).map_or('-', letter))
        .chain([letter(turn)])
        .collect()
}

/// A position as [`write_setup`] writes it.
pub fn write_position(position: &Position) -> String {
    let discs = ByColor::from_fn(|side| position.squares_of(side));
    write_setup(Setup { discs, turn: position.turn().unwrap_or(Color::Black) })
}

/// The inverse of [`write_setup`].
pub fn read_setup(text: &str) -> Option<Setup> {
    let (turn, squares) = text.as_bytes().split_last()?;
    let holding = |letter| {
        SquareSet::ALL
            .iter()
            .zip(squares)
            .filter(|&(_, &it)| it == letter)
            .map(|(square, _)| square)
            .collect()
    };
    let turn = match turn {
        b'X' => Color::Black,
        b'O' => Color::White,
        _ => return None,
    };
    let valid = squares.len() == 64 && squares.iter().all(|letter| b"XO-".contains(letter));
    valid.then(|| Setup { discs: ByColor { black: holding(b'X'), white: holding(b'O') }, turn })
}

fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| name(square).into()).collect()
}

/// A build names millions of squares, and this is much quicker than formatting them.
fn name(square: Square) -> &'static str {
    const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                         a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
    &NAMES[2 * square.index()..][..2]
}

impl Table for Reversi {
    fn begin(start: &Start) -> Result<Self, String> {
        let mut table = Self::default();
        if !start.setup.is_empty() {
            let setup = read_setup(&start.setup).ok_or("its first position cannot be read")?;
            let position = Position::from_setup(setup).map_err(|error| error.to_string())?;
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

    fn score(&self) -> ByColor<u32> {
        self.position().discs()
    }

    fn standing(&self) -> String {
        narrate::standing(&self.position())
    }

    fn legal_moves(&self) -> Vec<String> {
        names(self.position().legal_moves())
    }

    fn play(&mut self, name: &str) -> Result<(), String> {
        let square = name.parse::<Square>().map_err(|error| error.to_string())?;
        self.game.play(square).map(drop).map_err(|refusal| refusal.to_string())
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    fn fact(&self, name: &str) -> Option<String> {
        facts::fact(self, name)
    }

    fn frame(&self, since: usize, _held: &[String]) -> Frame {
        frame(&self.game, since)
    }

    fn still_frame(&self, since: usize) -> Frame {
        frame::without_previews(&self.game, since)
    }

    fn narrate(&self, since: usize) -> Message {
        narrate::moves(&self.position(), self.game.moves().get(since..).unwrap_or_default())
    }

    fn touch(&self, _held: &[String], square: &str) -> Touch {
        match square.parse::<Square>().map(|square| self.position().play(square)) {
            Ok(Ok(played)) => Touch::Move(played.square().to_string()),
            Ok(Err(refusal)) => Touch::Refused(
                format!("{refusal}."),
                names(refusal.line() | refusal.square().into()),
            ),
            Err(error) => Touch::Refused(format!("{error}."), Vec::new()),
        }
    }

    fn question_about(&self, square: &str) -> Option<String> {
        self.position().disc_at(square.parse().ok()?).map(|_| format!("Can {square} ever flip?"))
    }

    fn answer_about(&self, square: &str) -> (String, Vec<String>) {
        match square.parse().map(|square| fate(&self.position(), square, FATE_BUDGET)) {
            Ok(Fate::Flips(line)) => {
                let moves = count(line.len() as u32, "move");
                (format!("Yes, {square} can flip, in {moves}: {}.", list(&line)), names(line))
            }
            Ok(Fate::Stable(reason)) => {
                (format!("No, {square} can never flip. {reason}"), Vec::new())
            }
            _ => {
                let words = format!(
                    "Not known: no way to flip {square} was found, and no proof that there is none."
                );
                (words, Vec::new())
            }
        }
    }

    fn for_search(&self) -> Option<String> {
        Some(outflank_engine::reversi::record::write_position(&self.position()))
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
