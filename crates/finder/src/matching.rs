//! Whether one position answers a query. The tests run from the cheapest to the solver, and the
//! first to fail ends it. So does any doubt, since an exercise must know all its right answers.

use outflank_engine::reversi::{Move, SquareSet};

use crate::conditions::Role;
use crate::query::{Query, Term};
use crate::spot::Spot;

const COSTS: [u8; 4] = [0, 1, 2, 3];
/// Claims that take a search are tried along with the solver.
const PROOF_COST: u8 = 3;

/// The moves that make a position worth showing.
#[derive(Default)]
pub(crate) struct Match {
    /// Every right answer; none if the query is only about the position.
    pub(crate) answers: Vec<Move>,
    /// The answer that the story plays.
    pub(crate) played: Option<Move>,
    pub(crate) traps: Vec<Move>,
}

pub(crate) fn examine(query: &Query, spot: &Spot) -> Option<Match> {
    let mut answers = spot.moves.clone();
    if let Some(pattern) = &query.pattern {
        let fits: Vec<_> = pattern.fits(spot).collect();
        let keys: SquareSet = fits.iter().flat_map(|fit| fit.moves).collect();
        answers.retain(|it| !fits.is_empty() && (keys.is_empty() || keys.contains(it.square())));
    }
    let (mut playable, mut traps) = (answers.clone(), spot.moves.clone());
    let is_filter = |term: &&Term| term.condition.role == Role::Filter;
    for cost in COSTS {
        let any_move = *playable.first()?;
        keep(vec![any_move], at(&query.position, cost), spot)?;
        traps = keep(traps, at(&query.trap, cost), spot)?;
        answers = keep(answers, at(&query.answer, cost).filter(|it| !is_filter(it)), spot)?;
        answers = keep_claimed(query, spot, answers, cost)?;
        playable.retain(|it| answers.contains(it));
        playable = keep(playable, at(&query.answer, cost).filter(is_filter), spot)?;
    }
    if !query.asks_for_a_move() {
        return Some(Match::default());
    }
    // With a goal, the reader is asked for that alone: no other move may reach it.
    if query.has_goal() && keep(spot.moves.clone(), query.question(), spot)? != answers {
        return None;
    }
    if query.is_open_question() {
        answers.clone_from(&playable);
    }
    traps.retain(|it| !query.trap.is_empty() && !answers.contains(it));
    let fits =
        query.answers.contains(answers.len() as i32) && traps.is_empty() == query.trap.is_empty();
    fits.then(|| Match { played: playable.first().copied(), answers, traps })
}

impl Query {
    /// Whether only filters speak of the move, so that they have to serve as the question.
    pub(crate) fn is_open_question(&self) -> bool {
        self.question().next().is_none()
            && self.after.is_none()
            && !self.pattern.as_ref().is_some_and(|pattern| pattern.names_a_move())
    }
}

fn at(terms: &[Term], cost: u8) -> impl Iterator<Item = &Term> {
    terms.iter().filter(move |term| term.cost() == cost)
}

/// The moves for which every term holds; `None` if there are none.
fn keep<'a>(
    mut moves: Vec<Move>,
    terms: impl Iterator<Item = &'a Term>,
    spot: &Spot,
) -> Option<Vec<Move>> {
    for term in terms {
        moves = sift(moves, |played| term.holds(spot, played))?;
    }
    Some(moves).filter(|moves| !moves.is_empty())
}

fn keep_claimed(query: &Query, spot: &Spot, moves: Vec<Move>, cost: u8) -> Option<Vec<Move>> {
    let holds = |claims: &outflank_scenario::ClaimSet, game: &_| match cost {
        0 => Some(claims.facts_hold(game)),
        PROOF_COST => claims.proofs_hold(game),
        _ => Some(true),
    };
    if let Some(claims) = &query.expect {
        holds(&claims[spot.mover], &spot.game)?.then_some(())?;
    }
    match &query.after {
        Some(claims) => sift(moves, |it| holds(&claims[spot.mover], &spot.game_after(it))),
        None => Some(moves),
    }
}

fn sift(moves: Vec<Move>, holds: impl Fn(&Move) -> Option<bool>) -> Option<Vec<Move>> {
    let mut kept = Vec::new();
    for played in moves {
        if holds(&played)? {
            kept.push(played);
        }
    }
    Some(kept)
}
