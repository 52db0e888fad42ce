//! Which games reach a position, and what was played there.

use std::cmp::Reverse;
use std::ops::AddAssign;

use outflank_engine::reversi::{Position, Setup, Square, SquareSet};
use outflank_engine::{ByColor, Color, Outcome};
use outflank_features::Symmetry;
use serde::{Deserialize, Serialize};

use crate::archive::{Archive, GamePlace};
use crate::entry::{Entry, Written, mark};
use crate::filter::Selection;

/// How some games ended. One without a result counts only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub black: u32,
    pub draws: u32,
    pub white: u32,
}

impl Tally {
    fn of(outcome: Option<Outcome>) -> Self {
        let is = |kind| u32::from(outcome == Some(kind));
        let [black, white] = Color::ALL.map(|side| is(Outcome::Win(side)));
        Self { games: 1, black, draws: is(Outcome::Draw), white }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.games += more.games;
        self.black += more.black;
        self.draws += more.draws;
        self.white += more.white;
    }
}

/// A move that was played, in the orientation of the position that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// It stands for its [`twins`] too, and is the one of them that was played most.
    pub square: Square,
    pub tally: Tally,
}

#[derive(Debug, Default)]
pub struct Survey {
    /// Those that reach the position, in order. Some may end there.
    pub games: Vec<GamePlace>,
    pub tally: Tally,
    /// The most played first.
    pub moves: Vec<Continuation>,
}

impl Archive {
    pub fn survey(&self, among: &Selection, position: &Position) -> Survey {
        let (mut images, mut survey) = (Images::of(position), Survey::default());
        let mut by_square = [Tally::default(); 64];
        for &place in &among.games {
            let entry = self.entry(place);
            let Some((moves, way)) = images.reached_by(entry) else { continue };
            survey.games.push(place);
            survey.tally += Tally::of(entry.outcome);
            if let Some(&next) = entry.written.moves.get(moves) {
                by_square[way.inverse().square(next).index()] += Tally::of(entry.outcome);
            }
        }
        for square in position.legal_moves() {
            let (alike, mut tally) = (twins(position, square), Tally::default());
            alike.iter().for_each(|twin| tally += by_square[twin.index()]);
            let favourite = alike.iter().min_by_key(|twin| Reverse(by_square[twin.index()].games));
            if tally.games > 0 && favourite == Some(square) {
                survey.moves.push(Continuation { square, tally });
            }
        }
        survey.moves.sort_by_key(|next| Reverse(next.tally.games));
        survey
    }
}

/// A move and those that are the same but for the position's own symmetry, as the four first are.
pub fn twins(position: &Position, square: Square) -> SquareSet {
    let own = Symmetry::ALL.into_iter().filter(|&way| image(position, way) == *position);
    own.map(|way| way.square(square)).collect()
}

pub(crate) fn image(position: &Position, way: Symmetry) -> Position {
    let discs = ByColor::from_fn(|side| way.squares(position.squares_of(side)));
    let turn = position.turn().unwrap_or(Color::Black);
    Position::from_setup(Setup { discs, turn }).unwrap_or(*position)
}

/// A position under each symmetry.
pub(crate) struct Images<'a> {
    positions: [Position; 8],
    marks: [u8; 8],
    empties: u8,
    /// The last game that was replayed, and where it led. Most that reach a position share one way.
    replayed: Option<(&'a Written, Option<Symmetry>)>,
}

impl<'a> Images<'a> {
    pub(crate) fn of(position: &Position) -> Self {
        let positions = Symmetry::ALL.map(|way| image(position, way));
        let empties = position.empty_squares().len() as u8;
        Self { positions, marks: positions.each_ref().map(mark), empties, replayed: None }
    }

    /// After how many moves a game reaches one of them, and the first symmetry that gives that
    /// one. Each move fills a square, so there is only one place to look.
    pub(crate) fn reached_by(&mut self, entry: &'a Entry) -> Option<(usize, Symmetry)> {
        let game = &entry.written;
        let moves = usize::from(entry.empties_at_start.checked_sub(self.empties)?);
        entry.marks.get(moves).filter(|mark| self.marks.contains(mark))?;
        let opens_alike = |(last, _): &(&Written, _)| {
            last.start == game.start && last.moves[..moves] == game.moves[..moves]
        };
        let known = self.replayed.filter(opens_alike);
        self.replayed = known.or_else(|| Some((game, self.way_after(game, moves))));
        Some((moves, self.replayed?.1?))
    }

    fn way_after(&self, game: &Written, moves: usize) -> Option<Symmetry> {
        let mut reached = game.start();
        for &square in &game.moves[..moves] {
            reached = reached.play(square).ok()?.after();
        }
        self.positions.iter().position(|&own| own == reached).map(|index| Symmetry::ALL[index])
    }
}
