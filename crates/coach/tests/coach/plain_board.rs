//! Reversi again, square by square, sharing no code with the engine or the features.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, Square};
use outflank_words::{Argument, Message};

/// A column and a row.
pub(crate) type At = (i8, i8);

pub(crate) fn at(square: Square) -> At {
    (square.column().cast_signed(), square.row().cast_signed())
}

pub(crate) fn squares() -> impl Iterator<Item = At> {
    (0..8).flat_map(|row| (0..8).map(move |column| (column, row)))
}

pub(crate) fn touch(one: At, other: At) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs()) == 1
}

pub(crate) fn is_corner((column, row): At) -> bool {
    column % 7 == 0 && row % 7 == 0
}

pub(crate) fn is_edge((column, row): At) -> bool {
    column % 7 == 0 || row % 7 == 0
}

fn around((column, row): At) -> impl Iterator<Item = At> {
    let block =
        (-1..=1).flat_map(move |down| (-1..=1).map(move |right| (column + right, row + down)));
    block.filter(move |&(c, r)| {
        (c, r) != (column, row) && (0..8).contains(&c) && (0..8).contains(&r)
    })
}

/// The squares that can be reached from one by steps through those that pass, in reading order.
pub(crate) fn group(start: At, passes: impl Fn(At) -> bool) -> Vec<At> {
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&from) = found.get(next) {
        let new = Vec::from_iter(around(from).filter(|&to| passes(to) && !found.contains(&to)));
        found.extend(new);
        next += 1;
    }
    squares().filter(|square| found.contains(square)).collect()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board([[Option<Color>; 8]; 8]);

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let disc =
            |column: usize, row: usize| position.disc_at(Square::from_index(8 * row + column)?);
        Self(std::array::from_fn(|column| std::array::from_fn(|row| disc(column, row))))
    }

    pub(crate) fn disc(&self, (column, row): At) -> Option<Color> {
        *self.0.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?)?
    }

    pub(crate) fn count(&self, side: Color) -> usize {
        squares().filter(|&square| self.disc(square) == Some(side)).count()
    }

    pub(crate) fn flips(&self, side: Color, from: At) -> Vec<At> {
        let mut flips = Vec::new();
        for (column, row) in around(from).filter(|_| self.disc(from).is_none()) {
            let step = |far: i8| (from.0 + far * (column - from.0), from.1 + far * (row - from.1));
            let end = (1..).find(|&far| self.disc(step(far)) != Some(side.opponent())).unwrap();
            flips.extend((1..end).map(step).filter(|_| self.disc(step(end)) == Some(side)));
        }
        flips.sort_by_key(|&(column, row)| (row, column));
        flips
    }

    pub(crate) fn can(&self, side: Color, square: At) -> bool {
        !self.flips(side, square).is_empty()
    }

    pub(crate) fn moves(&self, side: Color) -> Vec<At> {
        squares().filter(|&square| self.can(side, square)).collect()
    }

    pub(crate) fn play(self, side: Color, square: At) -> Self {
        assert!(self.can(side, square));
        self.given(side, &self.flips(side, square)).given(side, &[square])
    }

    /// The board with these discs turned to a side, and nothing else changed.
    pub(crate) fn given(mut self, side: Color, discs: &[At]) -> Self {
        for &(column, row) in discs {
            self.0[usize::from(column.unsigned_abs())][usize::from(row.unsigned_abs())] =
                Some(side);
        }
        self
    }

    pub(crate) fn empty_beside(&self, discs: &[At]) -> Vec<At> {
        squares()
            .filter(|&square| {
                self.disc(square).is_none() && discs.iter().any(|&disc| touch(disc, square))
            })
            .collect()
    }

    pub(crate) fn is_frontier(&self, square: At) -> bool {
        around(square).any(|other| self.disc(other).is_none())
    }

    pub(crate) fn frontier(&self, side: Color) -> usize {
        squares()
            .filter(|&square| self.disc(square) == Some(side) && self.is_frontier(square))
            .count()
    }

    /// The discs that a move flips and that then touch an empty square.
    pub(crate) fn exposes(&self, side: Color, square: At) -> Vec<At> {
        let after = self.play(side, square);
        self.flips(side, square).into_iter().filter(|&disc| after.is_frontier(disc)).collect()
    }

    /// The moves that the other side has after a move, and not before it.
    pub(crate) fn opens(&self, side: Color, square: At) -> Vec<At> {
        let moves = self.play(side, square).moves(side.opponent());
        moves.into_iter().filter(|&reply| !self.can(side.opponent(), reply)).collect()
    }

    pub(crate) fn safe(&self, side: Color) -> Vec<At> {
        let is_safe = |&square: &At| {
            let is_x = !is_edge(square)
                && around(square).any(|by| is_corner(by) && self.disc(by).is_none());
            is_corner(square) || !is_x && !self.opens(side, square).into_iter().any(is_corner)
        };
        self.moves(side).into_iter().filter(is_safe).collect()
    }

    pub(crate) fn region(&self, square: At) -> Vec<At> {
        group(square, |other| self.disc(other).is_none())
    }

    /// Whether `side` gets one of the squares within so many of its moves, with `turn` to move.
    pub(crate) fn forces(&self, turn: Color, side: Color, prizes: &[At], within: usize) -> bool {
        let turn = if self.moves(turn).is_empty() { turn.opponent() } else { turn };
        let moves = self.moves(turn);
        let then = |square: &At, left| {
            self.play(turn, *square).forces(turn.opponent(), side, prizes, left)
        };
        if turn == side {
            moves
                .iter()
                .any(|square| prizes.contains(square) || within > 1 && then(square, within - 1))
        } else {
            !moves.is_empty() && moves.iter().all(|square| then(square, within))
        }
    }
}

/// A sentence's arguments, as plain values.
pub(crate) struct Said<'a>(pub(crate) &'a Message);

impl Said<'_> {
    pub(crate) fn squares(&self, name: &str) -> Vec<At> {
        let square = |argument: &Argument| match argument {
            Argument::Text(name) => at(name.parse().unwrap()),
            other => panic!("{other:?} is no square"),
        };
        match self.0.argument(name).unwrap() {
            Argument::List(_, items) => items.iter().map(square).collect(),
            one => vec![square(one)],
        }
    }

    pub(crate) fn square(&self, name: &str) -> At {
        self.squares(name)[0]
    }

    pub(crate) fn number(&self, name: &str) -> usize {
        match self.0.argument(name) {
            Some(&Argument::Number(number)) => number.try_into().unwrap(),
            other => panic!("{other:?} is no number"),
        }
    }

    pub(crate) fn is(&self, name: &str, value: impl Into<Argument>) -> bool {
        self.0.argument(name) == Some(&value.into())
    }

    /// True unless the sentence has this argument with another value.
    pub(crate) fn agrees(&self, name: &str, value: impl Into<Argument>) -> bool {
        self.0.argument(name).is_none() || self.is(name, value)
    }
}

/// The sentences of a passage, and those inside them.
pub(crate) fn sentences(message: &Message) -> Vec<&Message> {
    match (message.argument("argument"), message.argument("ending")) {
        (Some(Argument::List(_, items)), _) => (items.iter())
            .flat_map(|item| {
                if let Argument::Phrase(inner) = item { sentences(inner) } else { Vec::new() }
            })
            .collect(),
        (_, Some(Argument::Phrase(ending))) => vec![message, ending],
        _ => vec![message],
    }
}
