//! One condition as a query names it: `[trap.][after.][not-]NAME[.SIDE][=RANGE]`.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position};
use outflank_scenario::suggest;
use outflank_words::Message;

use super::range::Range;
use crate::condition::{Condition, Measure};
use crate::conditions::{self, recipes};
use crate::spot::Spot;
use crate::words::Blanks;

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

pub(crate) struct Criterion {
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

impl Criterion {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let (path, value) = split(text);
        let strip = |path, prefix| {
            str::strip_prefix(path, prefix).map_or((path, false), |rest| (rest, true))
        };
        let (path, after) = strip(path, "after.");
        let (path, negated) = strip(path, "not-");
        let (name, side) =
            path.split_once('.').map_or((path, None), |(name, side)| (name, Some(side)));
        let condition =
            conditions::all().find(|known| known.name == name).ok_or_else(|| unknown(name))?;

        let range = match (condition.is_count, value) {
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
            Some(_) if !condition.takes_a_side() => {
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

    /// Terms are tried in the order of this.
    pub(crate) fn cost(&self) -> u8 {
        match self.condition.measure {
            Measure::Board(_) | Measure::Side(_) | Measure::Played(_) => 0,
            Measure::Lookahead(_) => 1,
            Measure::Estimated(_) => 2,
            Measure::Solved(_) | Measure::FinalDiscs => 3,
        }
    }

    /// The mover's lead at the end of perfect play from the position that this is about.
    pub(crate) fn final_lead(&self, spot: &Spot, played: &Move) -> Option<i32> {
        spot.scores().map(|scores| if self.after { scores.of(played) } else { scores.best() })
    }

    /// A term about the position itself ignores the move.
    fn measure(&self, spot: &Spot, played: &Move) -> Option<i32> {
        Some(match self.condition.measure {
            Measure::Board(of) => of(&self.position(spot, played)),
            Measure::Side(of) => of(&self.position(spot, played), self.side(spot)),
            Measure::Played(of) => of(spot, played),
            Measure::Lookahead(of) => of(spot, played)?.cast_signed(),
            Measure::Estimated(of) => of(spot.estimates(), played),
            Measure::Solved(of) => of(spot.scores()?, played),
            Measure::FinalDiscs => {
                let lead = self.final_lead(spot, played)?;
                32 + if self.side(spot) == spot.mover { lead } else { -lead } / 2
            }
        })
    }

    /// `None` when the solver cannot tell.
    pub(crate) fn holds(&self, spot: &Spot, played: &Move) -> Option<bool> {
        match self.measure(spot, played) {
            None if self.needs_solver() => None,
            measure => Some(measure.is_some_and(|measure| self.range.contains(measure))),
        }
    }

    /// What it asks for.
    pub(crate) fn demand(&self, spot: &Spot) -> Message {
        let mut blanks = self.blanks(spot, 0);
        if let Some(amount) = self.range.amount() {
            (blanks.amount, blanks.count) = amount;
        }
        (self.condition.clause)(blanks)
    }

    /// What was measured.
    pub(crate) fn finding(&self, spot: &Spot, played: &Move) -> Message {
        (self.condition.clause)(self.blanks(spot, self.measure(spot, played).unwrap_or_default()))
    }

    pub(crate) fn hint(&self, spot: &Spot) -> Option<Message> {
        self.condition.hint.filter(|_| !self.negated).map(|hint| hint(self.blanks(spot, 0)))
    }

    fn blanks(&self, spot: &Spot, number: i32) -> Blanks {
        Blanks::new(spot.mover, self.side(spot), !self.negated, number)
    }
}

fn unknown(name: &str) -> String {
    let names =
        conditions::all().map(|known| known.name).chain(recipes::ALL.iter().map(|recipe| recipe.0));
    match suggest(name, names.chain(["answers", "turn"])) {
        Some(known) if known == name => {
            format!("`{name}` cannot take a prefix, a side or this value")
        }
        Some(known) => format!("there is no condition `{name}`; did you mean `{known}`?"),
        None => format!("there is no condition `{name}`; --conditions lists them all"),
    }
}
