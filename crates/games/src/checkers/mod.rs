//! Checkers as a [`Table`].

mod facts;
mod frame;
mod narrate;

use outflank_engine::checkers::{Game, Move, Position, Progress, Route, Square, SquareSet};
use outflank_engine::{ByColor, Color, Outcome};
use outflank_view::{Frame, Narration};
use outflank_words::{Message, any, say};

use crate::table::sentence;
use crate::{Fact, Start, Table, Touch};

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

    pub fn last_move(&self) -> Option<&Move> {
        self.game.moves().last()
    }

    /// For a reader who leaves landings out, and touches a later square of a jump from `held`.
    fn touch_ahead(&self, held: &[String], square: &str) -> Option<Touch> {
        let (begun, square) = (squares(held), square.parse().ok().filter(|_| !held.is_empty())?);
        let mut fitting = self.game.legal_moves();
        fitting.retain(|jump| {
            jump.path().strip_prefix(&begun[..]).is_some_and(|rest| rest.contains(&square))
        });
        match fitting[..] {
            [] => None,
            [only] if only.to() == square => Some(Touch::Move(only.to_string())),
            _ => {
                let next: SquareSet = fitting.iter().map(|jump| jump.path()[begun.len()]).collect();
                Some(Touch::Hold(
                    held.to_vec(),
                    say!("checkers-jump-first", next = any(next.iter())),
                ))
            }
        }
    }
}

fn squares(names: &[String]) -> Vec<Square> {
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

impl Table for Checkers {
    const KEY: &str = "checkers";
    const FACTS: &[Fact<Self>] = facts::FACTS;

    fn begin(start: &Start) -> Result<Self, Message> {
        let mut table = Self::default();
        if !start.setup.is_empty() {
            table.game =
                Game::new(start.setup.parse::<Position>().map_err(|_| say!("start-unreadable"))?);
        }
        start.moves.iter().try_for_each(|name| table.play(name))?;
        Ok(table)
    }

    fn turn(&self) -> Option<Color> {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn counts(&self) -> ByColor<u32> {
        self.game.position().pieces()
    }

    fn legal_moves(&self) -> Vec<String> {
        self.game.legal_moves().iter().map(Move::to_string).collect()
    }

    fn play(&mut self, name: &str) -> Result<(), Message> {
        let route = name.parse::<Route>().map_err(|error| error.message())?;
        self.game.play(&route).map(drop).map_err(|refusal| refusal.message())
    }

    fn last_move_name(&self) -> Option<String> {
        self.last_move().map(Move::to_string)
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    fn frame(&self, since: usize, held: &[String]) -> Frame {
        frame::frame(&self.game, since, &squares(held))
    }

    fn narrate(&self, since: usize) -> Narration {
        narrate::narrate(&self.game, since)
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
                return Touch::Hold(Vec::new(), say!("checkers-choose-piece"));
            }
            // Touching another of one's own pieces picks that one up instead.
            path = vec![square.into()];
            entered = self.game.enter(&squares(&path));
        }
        match entered {
            Ok(Progress::Complete(played)) => Touch::Move(played.to_string()),
            Ok(Progress::Partial(partial)) => {
                let next = any(partial.next().iter());
                let note = match (path.len(), position.must_capture()) {
                    (1, false) => say!("checkers-can-step", square, next),
                    (1, true) => say!("checkers-can-jump", square, next),
                    _ => say!("checkers-jump-on", next),
                };
                Touch::Hold(path, note)
            }
            Err(refusal) => {
                if let Some(touch) = self.touch_ahead(held, square) {
                    return touch;
                }
                let instead = refusal.candidates().iter().map(Move::from);
                let mut marks: Vec<_> = instead.map(|square| square.to_string()).collect();
                if marks.is_empty() {
                    marks.extend(refusal.square().map(|square| square.to_string()));
                }
                Touch::Refused(sentence(refusal.message()), marks)
            }
        }
    }
}
