//! Which part of an exercise's question each wrong move fails. It is worked out here so that a page
//! can say it at once, with no claims and no search of its own.

use outflank_engine::checkers::Move;
use outflank_games::AnyTable;
use outflank_story::{Exercise, Rebuttal};
use outflank_words::say;

use super::accept::Accepting;
use crate::claims::Shortfall;
use crate::markdown::Markdown;
use crate::proofs::Proofs;
use crate::spelling::sequels;

/// A sentence for each wrong move that the author has not answered, where there is one to say.
pub(super) fn faults(
    accepting: &Accepting,
    table: &AnyTable,
    exercise: &Exercise<Markdown>,
    proofs: &Proofs,
) -> Vec<Rebuttal<Markdown>> {
    let is_settled = |name: &String| {
        exercise.accept.contains(name) || exercise.replies.iter().any(|reply| reply.to == *name)
    };
    let fault = |(played, after): (String, AnyTable)| {
        let Shortfall { words, reply, marks } = match accepting {
            Accepting::Claims(claims) => {
                // What can be seen at a glance comes first, and spares a search.
                let plain = claims.iter().filter(|claim| claim.is_plainly_false(&after));
                plain.chain(claims).find_map(|claim| claim.shortfall(&played, &after, proofs))?
            }
            Accepting::Best => say!("fault-not-best", played = &played).into(),
            Accepting::Winning => say!("fault-not-winning", played = &played).into(),
            // An estimate has a note of its own, which says that it is one.
            Accepting::Good { values, .. } if !values.is_exact => return None,
            Accepting::Good { margin, .. } => {
                say!("fault-not-good", played = &played, margin = *margin).into()
            }
            // The coach compares the two moves, when a reader asks.
            Accepting::Moves if matches!(table, AnyTable::Reversi(_)) => {
                off_the_marks(&played, exercise)?
            }
            Accepting::Moves => beside_the_answers(&after, &exercise.accept)?,
        };
        Some(Rebuttal { to: played, say: words.into(), show: Vec::from_iter(reply), mark: marks })
    };
    sequels(table).filter(|(name, _)| !is_settled(name)).filter_map(fault).collect()
}

/// Marks that take in every answer and more are the squares to choose from.
fn off_the_marks(played: &String, exercise: &Exercise<Markdown>) -> Option<Shortfall> {
    let Exercise { mark, accept, .. } = exercise;
    let is_choice = mark.len() > accept.len() && accept.iter().all(|right| mark.contains(right));
    (is_choice && !mark.contains(played)).then(|| say!("fault-not-marked", played).into())
}

/// How a Checkers move differs from all the right ones.
fn beside_the_answers(after: &AnyTable, accept: &[String]) -> Option<Shortfall> {
    let AnyTable::Checkers(table) = after else { return None };
    let played = table.last_move()?;
    let mut right = played.before().moves();
    right.retain(|other| accept.contains(&other.to_string()));
    let all_right = |test: &dyn Fn(&Move) -> bool| right.iter().all(test);
    let (count, opponent) = (played.captured().len(), played.side().opponent());
    let jump = table.game().legal_moves().into_iter().max_by_key(|reply| reply.captured().len());
    let has_choice = table.game().legal_moves().len() > 1;
    let words = match jump.filter(|reply| !reply.captured().is_empty()) {
        _ if all_right(&|other| other.captured().len() > count) => {
            say!("fault-captures-count", played, count, more = true)
        }
        _ if !played.crowned() && all_right(&|other| other.crowned()) => {
            say!("fault-crowned", played, crowned = false)
        }
        Some(reply) => {
            let count = reply.captured().len();
            let words = say!("fault-allows-jump", played, opponent, reply = &reply, count);
            return Some(Shortfall::answered(words, reply.to_string()));
        }
        None if has_choice && all_right(&|other| other.after().must_capture()) => {
            say!("fault-forces-nothing", played, opponent)
        }
        None if all_right(&|other| other.from() != played.from()) => {
            say!("fault-other-piece", played, square = played.from())
        }
        None => say!("fault-not-asked", played),
    };
    Some(words.into())
}
