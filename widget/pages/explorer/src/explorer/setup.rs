//! Setting up a position, disc by disc.

use outflank_engine::reversi::{Game, Position, Setup, Square, SquareSet};
use outflank_engine::{ByColor, Color};
use outflank_games::reversi::frame;
use outflank_view::{Score, Stage};
use outflank_words::{Message, say};

use super::action::ExplorerAction as Action;

#[derive(Clone, Debug)]
pub(super) struct Arrangement {
    pub(super) setup: Setup,
    /// What a touch puts on a square.
    pub(super) brush: Option<Color>,
    touched: Option<Square>,
}

impl Arrangement {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, brush: Some(Color::Black), touched: None }
    }

    pub(super) fn of(position: &Position) -> Self {
        let discs = ByColor::from_fn(|side| position.squares_of(side));
        Self::new(Setup { discs, turn: position.turn().unwrap_or(Color::Black) })
    }

    pub(super) fn position(&self) -> Position {
        Position::from_setup(self.setup).expect("painting a square takes it from the other side")
    }

    pub(super) fn after(mut self, action: &Action) -> Self {
        self.touched = None;
        match *action {
            Action::Square(square) => self.paint(square),
            Action::Brush(choice) => self.brush = choice.side(),
            Action::Turn(choice) => self.setup.turn = choice.side().unwrap_or(self.setup.turn),
            Action::Clear => self.setup.discs = ByColor::default(),
            Action::Opening => self.setup = Self::of(&Position::opening()).setup,
            _ => {}
        }
        self
    }

    /// A second touch with the same colour takes the disc off again.
    fn paint(&mut self, square: Square) {
        let (discs, spot) = (self.setup.discs, SquareSet::from(square));
        self.setup.discs = ByColor::from_fn(|side| {
            if self.brush == Some(side) { discs[side] ^ spot } else { discs[side] - spot }
        });
        self.touched = Some(square);
    }

    pub(super) fn event(&self) -> Message {
        match self.touched.map(|square| (square, self.position().disc_at(square))) {
            Some((square, Some(side))) => say!("explorer-placed", square, side),
            Some((square, None)) => say!("explorer-emptied", square),
            None => say!("explorer-how-to-place"),
        }
    }

    /// What the reader might not expect of this position.
    pub(super) fn warning(&self) -> Option<Message> {
        let side = self.setup.turn;
        match self.position().turn() {
            None => Some(say!("explorer-nobody-can-move")),
            Some(other) => (other != side).then(|| say!("explorer-skipped-first", side, other)),
        }
    }

    pub(super) fn stage(&self) -> Stage {
        let (position, standing) = (self.position(), say!("explorer-setting-up"));
        let mut frame = frame(&Game::new(position), 0);
        frame.lock();
        let score = Score { counts: position.discs(), turn: Some(self.setup.turn), standing };
        Stage { score: Some(score), frame }
    }
}
