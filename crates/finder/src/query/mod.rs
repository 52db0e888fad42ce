//! What to look for, read from an author's words.

mod claims;
mod criterion;
mod pattern;
mod range;

use outflank_engine::reversi::Position;
use outflank_engine::{ByColor, Color};
use outflank_scenario::ClaimSet;
use outflank_scenario::claims::{BEST, PERFECT};
use outflank_words::narrow;

pub(crate) use self::criterion::Criterion;
use self::pattern::Pattern;
use self::range::Range;
use crate::condition::Duty;
use crate::conditions::recipes;

/// Where perfect play is looked for unless the query says otherwise: quick, and within a
/// reader's reach.
const SOLVED_EMPTIES: Range = Range::between(4, 12);
/// Beyond this, the solver would spend its whole budget on one position after another.
const MOST_SOLVED: i32 = 24;

/// A query as it is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct WrittenQuery<'a> {
    /// Conditions and recipes, separated by spaces.
    pub terms: &'a str,
    /// Claims about the position.
    pub expect: Option<&'a str>,
    /// Claims about the position after the answer.
    pub after: Option<&'a str>,
    pub pattern: Option<&'a str>,
}

/// A [`WrittenQuery`] that has been understood.
pub struct Query {
    /// Names the scenarios and their files.
    name: String,
    pub(crate) turn: Option<Color>,
    pub(crate) position: Vec<Criterion>,
    /// These all hold of a right answer.
    pub(crate) answer: Vec<Criterion>,
    /// These all hold of some wrong answer.
    pub(crate) trap: Vec<Criterion>,
    pub(crate) answers: Range,
    pub(crate) pattern: Option<Pattern>,
    /// By the mover's colour, as is `after`.
    pub(crate) expect: Option<ByColor<ClaimSet>>,
    pub(crate) after: Option<ByColor<ClaimSet>>,
    /// The numbers of empty squares that the solver is given.
    solvable: Range,
}

impl std::fmt::Debug for Query {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Query").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Query {
    /// Reads a request, or says which part of it is wrong and why.
    pub fn new(request: &WrittenQuery<'_>) -> Result<Self, String> {
        let terms = narrow(request.terms).to_lowercase();
        let words = || terms.split([' ', ',']).filter(|word| !word.is_empty());
        let pattern = request.pattern.map(|rows| narrow(rows).parse()).transpose();
        let mut query = Self {
            name: name(words()),
            turn: None,
            position: Vec::new(),
            answer: Vec::new(),
            trap: Vec::new(),
            answers: Range::ANY,
            pattern: pattern.map_err(|cause| format!("--pattern: {cause}"))?,
            expect: None,
            after: None,
            solvable: Range::ANY,
        };
        words().try_for_each(|word| query.add(word))?;
        query.expect = query
            .add_claims(request.expect, false)
            .map_err(|cause| format!("--expect: {cause}"))?;
        query.after =
            query.add_claims(request.after, true).map_err(|cause| format!("--after: {cause}"))?;

        if !query.asks_for_a_move() && (!query.trap.is_empty() || query.answers != Range::ANY) {
            return Err(
                "`answers` and `trap.` need a condition on the right move, such as `best`".into()
            );
        }
        if query.is_open_question() && query.answer.iter().any(|term| !term.needs_solver()) {
            return Err(
                "an estimate cannot be the question; add a condition such as `quiet`".into()
            );
        }
        query.settle_stage()?;
        Ok(query)
    }

    /// A few words for a file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn add(&mut self, word: &str) -> Result<(), String> {
        if let Some((_, terms)) = recipes::ALL.iter().find(|(name, _)| *name == word) {
            return terms.split(' ').try_for_each(|word| self.add(word));
        }
        match criterion::split(word) {
            ("answers", range) => self.answers = range.parse()?,
            ("turn", value) => {
                let side =
                    Color::ALL.into_iter().find(|side| value.strip_prefix('=') == Some(side.key()));
                self.turn = Some(side.ok_or("write turn=black or turn=white")?);
            }
            _ => match (
                word.strip_prefix("trap."),
                Criterion::parse(word.trim_start_matches("trap."))?,
            ) {
                (None, term) if term.is_about_a_move() => self.answer.push(term),
                (None, term) => self.position.push(term),
                (Some(_), term) if term.is_about_a_move() => self.trap.push(term),
                (Some(rest), _) => {
                    return Err(format!("`{rest}` is about a position; write trap.after.{rest}"));
                }
            },
        }
        Ok(())
    }

    fn add_claims(
        &mut self,
        text: Option<&str>,
        after: bool,
    ) -> Result<Option<ByColor<ClaimSet>>, String> {
        let Some(text) = text else { return Ok(None) };
        let parts = claims::read(&narrow(text), after)?;
        parts.terms.iter().try_for_each(|term| self.add(term))?;
        Ok(parts.rest)
    }

    pub(crate) fn asks_for_a_move(&self) -> bool {
        !self.answer.is_empty() || self.after.is_some() || self.pattern_names_a_move()
    }

    pub(crate) fn pattern_names_a_move(&self) -> bool {
        self.pattern.as_ref().is_some_and(Pattern::names_a_move)
    }

    /// Whether only filters speak of the move, so that they have to serve as the question.
    pub(crate) fn is_open_question(&self) -> bool {
        self.question().next().is_none() && self.after.is_none() && !self.pattern_names_a_move()
    }

    /// The terms that a right answer is judged by. With a goal, the rest only describe it.
    pub(crate) fn question(&self) -> impl Iterator<Item = &Criterion> {
        let duty = if self.has_goal() { Duty::Goal } else { Duty::Clause };
        self.answer.iter().filter(move |term| term.condition.duty == duty)
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.answer.iter().any(|term| term.condition.duty == Duty::Goal)
    }

    fn needs_solver(&self) -> bool {
        let claimed = [&self.expect, &self.after].into_iter().flatten();
        claimed
            .map(|set| set.black.written())
            .any(|claims| claims.has(&BEST) || claims.has(&PERFECT))
            || [&self.position, &self.answer, &self.trap]
                .into_iter()
                .flatten()
                .any(Criterion::needs_solver)
    }

    /// Keeps the solver to the part of the game that it can do.
    fn settle_stage(&mut self) -> Result<(), String> {
        if self.fewest_empties().is_none() {
            return Err("no position has this `move` number and these `empties`".into());
        }
        if self.needs_solver() {
            let is_given = self.stage_terms().next().is_some();
            self.solvable = if is_given { Range::between(1, MOST_SOLVED) } else { SOLVED_EMPTIES };
        }
        self.fewest_empties().map(drop).ok_or_else(|| {
            format!(
                "perfect play is searched only with at most {MOST_SOLVED} empty squares; earlier \
                 in the game, use `sound`"
            )
        })
    }

    fn stage_terms(&self) -> impl Iterator<Item = &Criterion> {
        self.position.iter().filter(|term| ["empties", "move"].contains(&term.condition.name))
    }

    fn allows_empties(&self, empties: i32) -> bool {
        let measure =
            |term: &Criterion| if term.condition.name == "move" { 61 - empties } else { empties };
        self.solvable.contains(empties)
            && self.stage_terms().all(|term| term.range.contains(measure(term)))
    }

    /// Past this stage, a game holds nothing for the query.
    pub(crate) fn fewest_empties(&self) -> Option<u32> {
        (1..=60).find(|&empties| self.allows_empties(empties)).map(i32::cast_unsigned)
    }

    /// The tests that cost next to nothing.
    pub(crate) fn admits(&self, position: &Position) -> bool {
        self.allows_empties(position.empty_squares().len().cast_signed())
            && self.turn.is_none_or(|side| position.turn() == Some(side))
    }
}

fn name<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let incidental = ["empties", "move", "legal", "turn", "answers", "sound"];
    let names =
        words.map(|word| criterion::split(word).0).filter(|name| !incidental.contains(name));
    let name = names.take(2).collect::<Vec<_>>().join("-").replace('.', "-");
    if name.is_empty() { "position".into() } else { name }
}
