//! One condition as a query names it: `[trap.][after.][not-]NAME[.SIDE][=RANGE]`.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position};
use outflank_scenario::suggest;

use super::Range;
use crate::conditions::{self, Condition, Measure, recipes};
use crate::spot::Spot;

const SIDES: [(&str, Who); 4] = [
    ("black", Who::Color(Color::Black)),
    ("white", Who::Color(Color::White)),
    ("mover", Who::Mover),
    ("opponent", Who::Opponent),
];

/// The mover is the side to move in the position found, even in a term about what comes after.
#[derive(Clone, Copy)]
enum Who {
    Color(Color),
    Mover,
    Opponent,
}

pub(crate) struct Term {
    pub(crate) condition: &'static Condition,
    pub(crate) range: Range,
    pub(crate) negated: bool,
    /// A condition on a position is to hold after the move.
    pub(crate) after: bool,
    who: Who,
}

/// Splits `flips>=3` into `flips` and `>=3`.
pub(super) fn split(text: &str) -> (&str, &str) {
    text.split_at(text.find(['=', '<', '>']).unwrap_or(text.len()))
}

impl Term {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let (path, value) = split(text);
        let strip =
            |path, prefix| str::strip_prefix(path, prefix).map_or((path, false), |it| (it, true));
        let (path, after) = strip(path, "after.");
        let (path, negated) = strip(path, "not-");
        let (name, side) = path.split_once('.').map_or((path, None), |(it, side)| (it, Some(side)));
        let condition =
            conditions::all().find(|it| it.name == name).ok_or_else(|| unknown(name))?;

        let range = match (condition.is_count(), value) {
            (true, "") => {
                return Err(format!("`{name}` needs a number, as in {path}=2 or {path}=2..4"));
            }
            (true, _) if negated => {
                return Err(format!("`{name}` is a count: give a range, not `not-`"));
            }
            (true, value) => value.parse()?,
            (false, "") => Range::between((!negated).into(), (!negated).into()),
            (false, _) => {
                return Err(format!("`{name}` takes no value; its opposite is not-{name}"));
            }
        };
        let who = match side {
            None => Who::Mover,
            Some(_) if !condition.words.contains("{side}") => {
                return Err(format!("`{name}` takes no side"));
            }
            Some(side) => {
                SIDES.iter().find(|(word, _)| *word == side).map(|&(_, who)| who).ok_or_else(
                    || format!("`{side}` is not a side; use black, white, mover or opponent"),
                )?
            }
        };
        if after && condition.is_about_a_move() {
            return Err(format!("`{name}` is about the move already, so leave out `after.`"));
        }
        Ok(Self { condition, range, negated, after, who })
    }

    pub(crate) fn is_about_a_move(&self) -> bool {
        self.after || self.condition.is_about_a_move()
    }

    pub(crate) fn needs_solver(&self) -> bool {
        matches!(self.condition.measure, Measure::Solved(_) | Measure::FinalDiscs)
    }

    pub(crate) fn side(&self, spot: &Spot) -> Color {
        match self.who {
            Who::Color(side) => side,
            Who::Mover => spot.mover,
            Who::Opponent => spot.opponent(),
        }
    }

    pub(crate) fn position(&self, spot: &Spot, played: &Move) -> Position {
        if self.after { played.after() } else { spot.position }
    }

    /// `None` when the solver cannot tell. A term about the position itself ignores the move.
    pub(crate) fn measure(&self, spot: &Spot, played: &Move) -> Option<i32> {
        Some(match self.condition.measure {
            Measure::Position(of) => of(&self.position(spot, played), self.side(spot)),
            Measure::Move(of) | Measure::Lookahead(of) => of(spot, played),
            Measure::Estimated(of) => of(spot.estimates(), played),
            Measure::Solved(of) => of(spot.scores()?, played),
            Measure::FinalDiscs => {
                let scores = spot.scores()?;
                let lead = if self.after { scores.of(played) } else { scores.best() };
                32 + if self.side(spot) == spot.mover { lead } else { -lead } / 2
            }
        })
    }

    pub(crate) fn holds(&self, spot: &Spot, played: &Move) -> Option<bool> {
        let measure = self.measure(spot, played)?;
        // A look ahead that finds nothing has no number, so it lies in no range.
        let found = measure >= 0 || !matches!(self.condition.measure, Measure::Lookahead(_));
        Some(found && self.range.contains(measure))
    }
}

fn unknown(name: &str) -> String {
    let names = conditions::all().map(|it| it.name).chain(recipes::ALL.iter().map(|it| it.name));
    match suggest(name, names.chain(["answers", "turn"])) {
        Some(known) if known == name => {
            format!("`{name}` cannot take a prefix, a side or this value")
        }
        Some(known) => format!("there is no condition `{name}`; did you mean `{known}`?"),
        None => format!("there is no condition `{name}`; --conditions lists them all"),
    }
}
