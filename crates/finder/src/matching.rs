//! Whether one position answers a query. The tests run from the cheapest to the solver, and the
//! first to fail ends it. So does any doubt, since an exercise must know all its right answers.

use outflank_engine::reversi::{Move, SquareSet};
use outflank_scenario::ClaimSet;

use crate::condition::Duty;
use crate::query::{Criterion, Query};
use crate::spot::Spot;

const COSTS: [u8; 4] = [0, 1, 2, 3];
/// Claims that take a search are tried along with the solver.
const PROOF_COST: u8 = 3;

/// The moves that make a position worth showing.
#[derive(Default)]
pub(crate) struct KeyMoves {
    /// Every right answer; none if the query is only about the position.
    pub(crate) answers: Vec<Move>,
    /// The answer that the story plays.
    pub(crate) played: Option<Move>,
    pub(crate) traps: Vec<Move>,
}

pub(crate) fn examine(query: &Query, spot: &Spot) -> Option<KeyMoves> {
    let mut answers = spot.moves.clone();
    if let Some(pattern) = &query.pattern {
        let fits: Vec<_> = pattern.fits(spot).collect();
        let keys: SquareSet = fits.iter().flat_map(|fit| fit.moves).collect();
        answers.retain(|played| {
            !fits.is_empty() && (keys.is_empty() || keys.contains(played.square()))
        });
    }
    let (mut playable, mut traps) = (answers.clone(), spot.moves.clone());
    let is_filter = |term: &&Criterion| term.condition.duty == Duty::Filter;
    for cost in COSTS {
        let any_move = *playable.first()?;
        keep(vec![any_move], at(&query.position, cost), spot)?;
        traps = keep(traps, at(&query.trap, cost), spot)?;
        answers = keep(answers, at(&query.answer, cost).filter(|term| !is_filter(term)), spot)?;
        answers = keep_claimed(query, spot, answers, cost)?;
        playable.retain(|played| answers.contains(played));
        playable = keep(playable, at(&query.answer, cost).filter(is_filter), spot)?;
    }
    if !query.asks_for_a_move() {
        return Some(KeyMoves::default());
    }
    // With a goal, the reader is asked for that alone: no other move may reach played.
    if query.has_goal() && keep(spot.moves.clone(), query.question(), spot)? != answers {
        return None;
    }
    if query.is_open_question() {
        answers.clone_from(&playable);
    }
    traps.retain(|played| !query.trap.is_empty() && !answers.contains(played));
    let fits =
        query.answers.contains(answers.len() as i32) && traps.is_empty() == query.trap.is_empty();
    fits.then(|| KeyMoves { played: playable.first().copied(), answers, traps })
}

fn at(terms: &[Criterion], cost: u8) -> impl Iterator<Item = &Criterion> {
    terms.iter().filter(move |term| term.cost() == cost)
}

/// The moves for which every term holds; `None` if there are none.
fn keep<'a>(
    mut moves: Vec<Move>,
    terms: impl Iterator<Item = &'a Criterion>,
    spot: &Spot,
) -> Option<Vec<Move>> {
    for term in terms {
        moves = sift(moves, |played| term.holds(spot, played))?;
    }
    Some(moves).filter(|moves| !moves.is_empty())
}

fn keep_claimed(query: &Query, spot: &Spot, moves: Vec<Move>, cost: u8) -> Option<Vec<Move>> {
    let holds = |claims: &ClaimSet, game: &_| match cost {
        0 => Some(claims.facts_hold(game)),
        PROOF_COST => claims.proofs_hold(game),
        _ => Some(true),
    };
    if let Some(claims) = &query.expect {
        holds(&claims[spot.mover], &spot.game)?.then_some(())?;
    }
    match &query.after {
        Some(claims) => sift(moves, |played| holds(&claims[spot.mover], &spot.game_after(played))),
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
