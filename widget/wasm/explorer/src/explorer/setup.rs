//! Setting up a position, disc by disc.

use outflank_engine::reversi::{Game, Position, Setup, Square, SquareSet};
use outflank_engine::{ByColor, Color};
use outflank_scenario::Message;
use outflank_scenario::render::{self, Frame, button};
use outflank_scenario::reversi::frame;

use crate::aside::Aside;
use crate::link::side_named;
use crate::markup::{group, paragraph, toggle, words};

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) setup: Setup,
    /// What a touch puts on a square.
    brush: Option<Color>,
    touched: Option<Square>,
}

impl Draft {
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

    /// What the reader might not expect of this position.
    pub(super) fn warning(&self) -> Option<String> {
        let side = self.setup.turn;
        match self.position().turn() {
            None => Some("Neither side has a legal move here, so the game is over.".into()),
            Some(other) if other != side => {
                Some(format!("{side} has no legal move here, so {other} moves first."))
            }
            Some(_) => None,
        }
    }

    pub(super) fn act(&mut self, verb: &str, detail: &str) {
        self.touched = None;
        match verb {
            "square" => detail.parse().into_iter().for_each(|square| self.paint(square)),
            "brush" => self.brush = side_named(detail),
            "turn" => self.setup.turn = side_named(detail).unwrap_or(self.setup.turn),
            "clear" => self.setup.discs = ByColor::default(),
            "opening" => self.setup = Self::of(&Position::opening()).setup,
            _ => {}
        }
    }

    /// A second touch with the same colour takes the disc off again.
    fn paint(&mut self, square: Square) {
        let (discs, spot) = (self.setup.discs, SquareSet::from(square));
        self.setup.discs = ByColor::from_fn(|side| {
            if self.brush == Some(side) { discs[side] ^ spot } else { discs[side] - spot }
        });
        self.touched = Some(square);
    }

    pub(super) fn frame(&self, rotation: u8) -> Frame {
        let mut frame = Frame { rotation, ..frame(&Game::new(self.position()), 0) };
        frame.lock();
        frame
    }

    pub(super) fn html(&self, rotation: u8, aside: &Aside) -> String {
        let (position, turn) = (self.position(), self.setup.turn);
        let lead = match self.touched.map(|square| (square, position.disc_at(square))) {
            Some((square, Some(side))) => format!("{square} now has a {side} disc."),
            Some((square, None)) => format!("{square} is now empty."),
            None => "Choose what to place, then choose squares.".into(),
        };
        let sides = |verb: &str, chosen: Option<Color>| {
            let one = |side: Color| {
                toggle(&format!("{verb}:{}", side.key()), &side.to_string(), chosen == Some(side))
            };
            Color::ALL.map(one).concat()
        };
        let brushes = sides("brush", self.brush) + &toggle("brush:", "Empty", self.brush.is_none());
        let actions = [
            ("done", "Done"),
            ("cancel", "Cancel"),
            ("clear", "Clear the board"),
            ("opening", "Opening position"),
            ("rotate", "Rotate"),
        ];
        let actions = actions.map(|(action, words)| button(action, words, action == "done", true));
        format!(
            r#"<div class="board-stage">{}{}</div><div class="board-panel">{}{}{}</div>"#,
            render::score_bar(position.discs(), Some(turn), "Setting up"),
            render::surface(&self.frame(rotation)),
            group("Place", &brushes),
            group("To move", &sides("turn", Some(turn))),
            words(
                &aside.lead("", Message::from(lead)),
                &paragraph(&self.warning().unwrap_or_default()),
                &actions.concat()
            ),
        )
    }
}
