//! Where the positions come from.

use fastrand::Rng;
use outflank_engine::reversi::record::Record;
use outflank_engine::reversi::{Position, Solver, Square};
use outflank_puzzles::Credit;
use outflank_words::Argument;

use crate::panel::{PANEL, View};

/// In characters. Anything longer is no name.
const LONGEST_NAME: usize = 80;
/// A player who is this far ahead relaxes, and one as far behind concentrates. It keeps games close.
const COMFORTABLE_LEAD: f64 = 4.0;

#[derive(Debug)]
pub enum Games {
    /// The panel's middling players against each other.
    SelfPlay {
        seed: u64,
    },
    Given(Vec<KeptGame>),
}

/// A game from a file, in a small part of the room that its record takes.
#[derive(Debug)]
pub struct KeptGame {
    start: Position,
    moves: Vec<Square>,
    credit: Credit,
}

impl From<&Record> for KeptGame {
    fn from(record: &Record) -> Self {
        let (game, notes) = (record.game(), record.notes());
        let tag = |name| {
            // "Player 346" only stands in for a name that the file lacks.
            let is_real = |&text: &&str| notes.shown(name) == Some(Argument::from(text).into());
            let text = notes.tag(name).filter(is_real).unwrap_or_default();
            String::from_iter(text.chars().take(LONGEST_NAME)).trim().to_owned()
        };
        let [black, white, event] = ["Black", "White", "Event"].map(tag);
        // PGN writes what is unknown of a date as `??`.
        let date = tag("Date").trim_end_matches(['?', '.']).to_owned();
        Self {
            start: game.start(),
            moves: game.moves().iter().map(|played| played.square()).collect(),
            credit: Credit { played: None, black, white, event, date },
        }
    }
}

impl Games {
    /// In an order that the seed decides, so that a small pack draws on all of a large file.
    pub fn shuffled(mut games: Vec<KeptGame>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        // Not `shuffle`, whose draws depend on the width of `usize`.
        for last in 1..games.len() {
            games.swap(last, rng.u64(..=last as u64) as usize);
        }
        Self::Given(games)
    }

    /// `None` for self-play, which never runs out.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::SelfPlay { .. } => None,
            Self::Given(games) => Some(games.len()),
        }
    }

    /// Every position of one game, in order. Games count from 0.
    pub(crate) fn positions(&self, number: usize) -> Vec<Position> {
        match self {
            Self::SelfPlay { seed } => {
                let mut rng = Rng::with_seed(Rng::with_seed(*seed).u64(..) ^ number as u64).fork();
                let mut solver = Solver::new();
                replay(Position::opening(), |position| {
                    let mut view = View::new(position, &mut solver);
                    let player = match view.lead() {
                        lead if lead > COMFORTABLE_LEAD => &PANEL[2],
                        lead if lead < -COMFORTABLE_LEAD => &PANEL[4],
                        _ => &PANEL[3],
                    };
                    view.choose(player, &mut rng)
                })
            }
            Self::Given(games) => {
                let mut moves = games[number].moves.iter();
                replay(games[number].start, |_| moves.next().copied())
            }
        }
    }

    /// Who played a game, and what they played in this position of it.
    pub(crate) fn credit(&self, number: usize, position: &Position) -> Option<Credit> {
        let Self::Given(games) = self else { return None };
        let game = &games[number];
        let ply = game.start.empty_squares().len() - position.empty_squares().len();
        Some(Credit { played: game.moves.get(ply as usize).copied(), ..game.credit.clone() })
    }
}

fn replay(start: Position, mut choose: impl FnMut(&Position) -> Option<Square>) -> Vec<Position> {
    let next = |position: &Position| Some(position.play(choose(position)?).ok()?.after());
    std::iter::successors(Some(start), next).collect()
}
