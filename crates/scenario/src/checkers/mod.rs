//! Checkers as a [`Table`] for readers, and as a judge of what authors claim.

mod diagram;
mod frame;
mod judge;
mod narrate;

use outflank_engine::checkers::{Game, Move, Position, Progress, Route, Square};
use outflank_engine::{ByColor, Color};

pub use frame::text_board;

use crate::render::Frame;
use crate::words::{self, list, sentence};
use crate::{Message, Start, Table, Touch};

/// A Checkers game on a reader's board.
#[derive(Clone, Debug, Default)]
pub struct Checkers {
    game: Game,
}

impl From<Game> for Checkers {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

impl Checkers {
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn last_move(&self) -> Option<&Move> {
        self.game.moves().last()
    }
}

fn squares(names: &[String]) -> Vec<Square> {
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

impl Table for Checkers {
    fn begin(start: &Start) -> Result<Self, String> {
        let mut table = Self::default();
        if !start.setup.is_empty() {
            table.game =
                Game::new(start.setup.parse::<Position>().map_err(|error| error.to_string())?);
        }
        start.moves.iter().try_for_each(|name| table.play(name))?;
        Ok(table)
    }

    fn turn(&self) -> Option<Color> {
        self.game.turn()
    }

    fn score(&self) -> ByColor<u32> {
        self.game.position().pieces()
    }

    fn standing(&self) -> String {
        words::standing(self.game.turn(), self.game.outcome())
    }

    fn legal_moves(&self) -> Vec<String> {
        self.game.legal_moves().iter().map(Move::to_string).collect()
    }

    fn play(&mut self, name: &str) -> Result<(), String> {
        let route = name.parse::<Route>().map_err(|error| error.to_string())?;
        self.game.play(&route).map(drop).map_err(|refusal| refusal.to_string())
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    fn fact(&self, name: &str) -> Option<String> {
        let position = self.game.position();
        let (name, detail) =
            name.split_once('.').map_or((name, None), |(name, it)| (name, Some(it)));
        let side = || Color::ALL.into_iter().find(|side| Some(side.key()) == detail);
        Some(match (name, detail) {
            ("pieces", _) => position.pieces()[side()?].to_string(),
            ("kings", _) => position.kings_of(side()?).len().to_string(),
            ("squares", Some(square)) => position
                .piece_at(square.parse().ok()?)
                .map_or("empty".into(), |piece| piece.to_string()),
            ("owner", Some(square)) => position
                .piece_at(square.parse().ok()?)
                .map_or("empty".into(), |piece| piece.side.to_string()),
            ("legal", None) => list(self.legal_moves()),
            ("turn", None) => words::side(self.turn()),
            ("result", None) => words::result(self.game.outcome()),
            ("move", None) => self.last_move()?.to_string(),
            ("captures", None) => self.last_move()?.captured().len().to_string(),
            ("captured", None) => list(self.last_move()?.captured().iter()),
            ("crowned", None) => self.last_move()?.crowned().to_string(),
            _ => return None,
        })
    }

    fn frame(&self, since: usize, held: &[String]) -> Frame {
        frame::frame(&self.game, since, &squares(held))
    }

    fn narrate(&self, since: usize) -> Message {
        narrate::moves(&self.game, since)
    }

    fn touch(&self, held: &[String], square: &str) -> Touch {
        let mut path = held.to_vec();
        let position = self.game.position();
        let is_own = square
            .parse()
            .is_ok_and(|square| position.squares_of(position.turn()).contains(square));
        path.push(square.into());
        let mut entered = self.game.enter(&squares(&path));
        if entered.is_err() && is_own && !held.is_empty() {
            if held == [square] {
                return Touch::Hold(Vec::new(), "Choose a piece to move.".into());
            }
            // Touching another of one's own pieces picks that one up instead.
            path = vec![square.into()];
            entered = self.game.enter(&squares(&path));
        }
        match entered {
            Ok(Progress::Complete(played)) => Touch::Move(played.to_string()),
            Ok(Progress::Partial(partial)) => {
                let next = words::alternatives(partial.next().iter());
                let words = match (path.len(), position.must_capture()) {
                    (1, false) => format!("The piece on {square} can move to {next}."),
                    (1, true) => format!("The piece on {square} can jump to {next}."),
                    _ => format!("The jump is not over: go on to {next}."),
                };
                Touch::Hold(path, words)
            }
            Err(refusal) => {
                let instead = refusal.candidates().iter().map(Move::from);
                let mut marks: Vec<_> = instead.map(|square| square.to_string()).collect();
                if marks.is_empty() {
                    marks.extend(refusal.square().map(|square| square.to_string()));
                }
                Touch::Refused(sentence(&refusal.to_string()), marks)
            }
        }
    }
}
