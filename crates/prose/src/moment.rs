//! A position of either game, with the moves that led to it.

use std::rc::Rc;

use outflank_engine::reversi::{self, Position, Ray, Square, SquareSet};
use outflank_engine::{ByColor, Color, Outcome, checkers};

use crate::grid::{numbered_square, on_grid};
use crate::language::Spot;

#[derive(Clone, Debug)]
pub enum Board {
    Reversi(Position),
    Checkers(checkers::Game),
}

/// It also stands for the move that led to it.
#[derive(Clone, Debug)]
pub struct Moment(Rc<(Board, Option<Ply>)>);

#[derive(Debug)]
pub(crate) struct Ply {
    pub(crate) before: Moment,
    pub(crate) side: Color,
    pub(crate) name: String,
    pub(crate) path: Vec<Square>,
    /// The discs that it turned, or the pieces that it captured.
    pub(crate) taken: SquareSet,
    pub(crate) rays: Vec<Ray>,
    pub(crate) crowns: bool,
}

impl Ply {
    pub(crate) fn to(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub(crate) fn closers(&self) -> SquareSet {
        self.rays.iter().map(Ray::anchor).collect()
    }

    /// A Checkers move goes by any square on its way, or by its two ends.
    pub(crate) fn is_named_by(&self, spot: &Spot) -> bool {
        match spot.path[..] {
            [only] => self.path.contains(&only),
            [from, to] => [from, to] == [self.path[0], self.to()],
            _ => spot.path == self.path,
        }
    }
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        let key =
            |at: &Self| (Color::ALL.map(|side| at.of(side)), at.turn(), at.last().map(Ply::to));
        Rc::ptr_eq(&self.0, &other.0) || key(self) == key(other)
    }
}

impl Moment {
    /// The end of a game so far.
    pub fn of_reversi(game: &reversi::Game) -> Self {
        let start = Self(Rc::new((Board::Reversi(game.start()), None)));
        game.moves().iter().fold(start, |moment, played| moment.placed(played))
    }

    pub fn of_checkers(game: &checkers::Game) -> Self {
        let start = Self(Rc::new((Board::Checkers(checkers::Game::new(game.start())), None)));
        let next = |moment: Self, played: &checkers::Move| {
            moment.after(&played.to_string()).unwrap_or(moment)
        };
        game.moves().iter().fold(start, next)
    }

    /// A legal move, by its usual name.
    pub fn after(&self, name: &str) -> Option<Self> {
        self.moves().into_iter().find(|next| next.last().is_some_and(|ply| ply.name == name))
    }

    pub fn board(&self) -> &Board {
        &self.0.0
    }

    pub fn turn(&self) -> Option<Color> {
        match self.board() {
            Board::Reversi(position) => position.turn(),
            Board::Checkers(game) => game.turn(),
        }
    }

    /// The same, but a Checkers player who cannot move has lost on their own turn.
    pub(crate) fn to_move(&self) -> Option<Color> {
        match self.board() {
            Board::Reversi(position) => position.turn(),
            Board::Checkers(game) => Some(game.position().turn()),
        }
    }

    /// A square by its usual name.
    pub fn square(&self, name: &str) -> Option<Square> {
        if self.is_checkers() { numbered_square(name.parse().ok()?) } else { name.parse().ok() }
    }

    pub(crate) fn name(&self, square: Square) -> String {
        let numbered = checkers::Square::at(square.column(), square.row());
        let numbered = numbered.filter(|_| self.is_checkers());
        numbered.map_or_else(|| square.to_string(), |square| square.to_string())
    }

    pub(crate) fn is_checkers(&self) -> bool {
        self.position().is_none()
    }

    pub(crate) fn position(&self) -> Option<Position> {
        if let Board::Reversi(position) = self.board() { Some(*position) } else { None }
    }

    pub(crate) fn last(&self) -> Option<&Ply> {
        self.0.1.as_ref()
    }

    pub(crate) fn before(&self) -> Option<Self> {
        self.last().map(|ply| ply.before.clone())
    }

    pub(crate) fn mover(&self) -> Option<Color> {
        self.last().map(|ply| ply.side)
    }

    /// Itself and each earlier moment, latest first.
    pub(crate) fn history(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), Self::before)
    }

    pub(crate) fn skipped(&self) -> Option<Color> {
        self.mover().filter(|&side| self.turn() == Some(side)).map(Color::opponent)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.board() {
            Board::Reversi(position) => position.outcome(),
            Board::Checkers(game) => game.outcome(),
        }
    }

    pub(crate) fn of(&self, side: Color) -> SquareSet {
        match self.board() {
            Board::Reversi(position) => position.squares_of(side),
            Board::Checkers(game) => game.position().squares_of(side).iter().map(on_grid).collect(),
        }
    }

    pub(crate) fn counts(&self) -> ByColor<u32> {
        ByColor::from_fn(|side| self.of(side).len())
    }

    pub(crate) fn owner(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.of(side).contains(square))
    }

    pub(crate) fn filled(&self) -> SquareSet {
        self.of(Color::Black) | self.of(Color::White)
    }

    pub(crate) fn empty(&self) -> SquareSet {
        const DARK: SquareSet = SquareSet::from_bits(0x55aa_55aa_55aa_55aa);
        (if self.is_checkers() { DARK } else { SquareSet::ALL }) - self.filled()
    }

    pub(crate) fn kings(&self) -> SquareSet {
        let Board::Checkers(game) = self.board() else { return SquareSet::EMPTY };
        Color::ALL
            .map(|side| game.position().kings_of(side))
            .into_iter()
            .flat_map(|kings| kings.iter())
            .map(on_grid)
            .collect()
    }

    pub(crate) fn moves(&self) -> Vec<Self> {
        self.turn().map(|side| self.moves_of(side)).unwrap_or_default()
    }

    /// The moves that a side would have on its turn.
    pub(crate) fn moves_of(&self, side: Color) -> Vec<Self> {
        match self.board() {
            Board::Reversi(position) => {
                let discs = ByColor::from_fn(|side| position.squares_of(side));
                let turned = Position::from_setup(reversi::Setup { discs, turn: side });
                let moves = turned.into_iter().flat_map(|position| position.moves());
                moves
                    .filter(|played| played.side() == side)
                    .map(|played| self.placed(&played))
                    .collect()
            }
            Board::Checkers(game) if game.position().turn() == side => self.jumps_and_steps(game),
            Board::Checkers(game) => {
                let piece = |number| {
                    let square = checkers::Square::new(number)?;
                    Some((square, game.position().piece_at(square)?))
                };
                let setup =
                    checkers::Setup { pieces: (1..=32).filter_map(piece).collect(), turn: side };
                let turned = checkers::Position::from_setup(&setup).map(checkers::Game::new);
                turned.map(|game| self.jumps_and_steps(&game)).unwrap_or_default()
            }
        }
    }

    /// Where those moves end.
    pub(crate) fn targets(&self, side: Color) -> SquareSet {
        match self.position() {
            Some(position) => position.moves_for(side),
            None => destinations(&self.moves_of(side)),
        }
    }

    /// The moves that could have been played in place of the last, and that one.
    pub fn rivals(&self) -> Vec<Self> {
        self.last().map(|ply| ply.before.moves_of(ply.side)).unwrap_or_default()
    }

    fn placed(&self, played: &reversi::Move) -> Self {
        let ply = Ply {
            before: self.clone(),
            side: played.side(),
            name: played.square().to_string(),
            path: vec![played.square()],
            taken: played.flips(),
            rays: played.rays().collect(),
            crowns: false,
        };
        Self(Rc::new((Board::Reversi(played.after()), Some(ply))))
    }

    fn jumps_and_steps(&self, game: &checkers::Game) -> Vec<Self> {
        let after = |played: checkers::Move| {
            let mut game = game.clone();
            game.play(&played.route()).ok()?;
            let ply = Ply {
                before: self.clone(),
                side: played.side(),
                name: played.to_string(),
                path: played.path().iter().copied().map(on_grid).collect(),
                taken: played.captured().iter().map(on_grid).collect(),
                rays: Vec::new(),
                crowns: played.crowned(),
            };
            Some(Self(Rc::new((Board::Checkers(game), Some(ply)))))
        };
        game.legal_moves().into_iter().filter_map(after).collect()
    }
}

pub(crate) fn destinations(moves: &[Moment]) -> SquareSet {
    moves.iter().filter_map(Moment::last).map(Ply::to).collect()
}
