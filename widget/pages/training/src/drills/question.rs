//! One question of a drill. Its answer is played out by the rules each time that it is needed.

use fastrand::Rng;
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Position, Square, SquareSet};

use super::games::{likely_move, perfect_line, position_with};
use super::{Answer, Drill};

/// For each level of picturing: the moves, the empty squares, and the fewest discs that change.
const PICTURES: [(usize, u32, u32); 6] =
    [(1, 50, 2), (1, 28, 4), (2, 48, 2), (2, 28, 4), (3, 44, 3), (3, 24, 5)];
/// More would be a test of tapping.
const MOST_CHANGES: u32 = 9;
/// Nobody needs to count a game that is won by more.
const WIDEST_LEAD: i32 = 16;

#[derive(Debug)]
pub(super) struct Question {
    pub(super) start: Position,
    pub(super) kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    /// Perfect play, which fills the board.
    Count(Vec<Square>),
    Picture(Vec<Square>),
    /// A square, and the names to choose from, which include its own.
    Square(Square, SquareSet),
}

impl Question {
    pub(super) fn new(drill: Drill, level: u32, random: &mut Rng) -> Self {
        loop {
            let question = match drill {
                Drill::Count => Self::count(level + 1, random),
                Drill::Picture => Self::picture(PICTURES[level as usize - 1], random),
                Drill::Square => Self::square(if level < 3 { 4 } else { 6 }, random),
            };
            if let Some(question) = question {
                return question;
            }
        }
    }

    fn count(empty: u32, random: &mut Rng) -> Option<Self> {
        let start = position_with(empty, random);
        let (lead, line) = perfect_line(&start);
        let is_fit = line.len() == empty as usize && lead.abs() <= WIDEST_LEAD;
        is_fit.then_some(Self { start, kind: Kind::Count(line) })
    }

    fn picture((moves, empty, fewest): (usize, u32, u32), random: &mut Rng) -> Option<Self> {
        let mut game = Game::new(position_with(empty - random.u32(..4), random));
        for _ in 0..moves {
            game.play(likely_move(&game.position(), random)?.square()).ok()?;
        }
        let line = game.moves().iter().map(|played| played.square()).collect();
        let question = Self { start: game.start(), kind: Kind::Picture(line) };
        (fewest..=MOST_CHANGES).contains(&question.changed().len()).then_some(question)
    }

    /// The other names are those that it is mistaken for: its neighbours, and its mirror images.
    fn square(choices: u32, random: &mut Rng) -> Option<Self> {
        let start = position_with(random.u32(30..56), random);
        let (column, row) = (random.u8(..8), random.u8(..8));
        let square = Square::new(column, row)?;
        let mirrored = [(row, column), (column, 7 - row), (7 - column, row)];
        let mut others = Vec::from_iter(SquareSet::from(square).neighbours());
        others.extend(mirrored.into_iter().filter_map(|(column, row)| Square::new(column, row)));
        let mut names = SquareSet::from(square);
        while names.len() < choices {
            names |= (*random.choice(&others)?).into();
        }
        Some(Self { start, kind: Kind::Square(square, names) })
    }

    /// The start, with all of the question's moves played.
    pub(super) fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        if let Kind::Count(line) | Kind::Picture(line) = &self.kind {
            for &square in line {
                game.play(square).expect("the line was found by playing it");
            }
        }
        game
    }

    /// The discs of the start that have the other colour at the end.
    pub(super) fn changed(&self) -> SquareSet {
        let [before, after] =
            [self.start, self.game().position()].map(|at| at.squares_of(Color::Black));
        (before ^ after) - self.start.empty_squares()
    }

    pub(super) fn answer(&self) -> Answer {
        match self.kind {
            Kind::Count(_) => Answer::Score(self.game().position().discs().black),
            Kind::Picture(_) => Answer::Squares(self.changed()),
            Kind::Square(square, _) => Answer::Squares(square.into()),
        }
    }
}
