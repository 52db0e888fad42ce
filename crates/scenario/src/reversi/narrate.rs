//! What happened on a Reversi board, in words.

use outflank_engine::Outcome;
use outflank_engine::reversi::{Move, Position};

use crate::words::{self, count, list};
use crate::{Message, put};

/// Whose turn it is, or who won.
pub fn standing(position: &Position) -> String {
    words::standing(position.turn(), position.outcome())
}

/// What some moves did on the way to a position. A screen reader also hears every flip.
pub fn moves(position: &Position, moves: &[Move]) -> Message {
    let (mut shown, mut spoken) = (String::with_capacity(64), String::with_capacity(64));
    match moves {
        [] => {}
        [only] => {
            let flips = count(only.flips().len(), "disc");
            put!(shown, "{} plays {} and flips {flips}. ", only.side(), only.square());
            put!(spoken, "Flipped: {}. ", list(only.flips()));
        }
        [earlier @ .., last] => {
            let (number, side, square) = (moves.len(), last.side(), last.square());
            put!(shown, "{number} moves, ending with {side} on {square}. ");
            for played in moves {
                put!(
                    spoken,
                    "{} {} flips {}. ",
                    played.side(),
                    played.square(),
                    list(played.flips())
                );
                if let Some(side) = played.skipped().filter(|_| earlier.contains(played)) {
                    put!(spoken, "{side} is skipped. ");
                }
            }
        }
    }
    let discs = position.discs();
    let (more, fewer) = (discs.black.max(discs.white), discs.black.min(discs.white));
    match (position.outcome(), moves.last().and_then(Move::skipped)) {
        (Some(outcome), _) => {
            let full = position.empty_squares().is_empty();
            shown += if full { "The board is full: " } else { "Neither side can move: " };
            match outcome {
                Outcome::Win(side) => put!(shown, "{side} wins {more}–{fewer}."),
                Outcome::Draw => put!(shown, "a draw, {more}–{fewer}."),
            }
        }
        (None, skipped) => {
            if let Some(side) = skipped {
                put!(shown, "{side} has no legal move and is skipped.");
            }
            let turn = if moves.is_empty() { &mut shown } else { &mut spoken };
            put!(*turn, "{}. ", standing(position));
            put!(spoken, "Black {}, White {}.", discs.black, discs.white);
        }
    }
    Message { shown: shown.trim_end().into(), spoken }
}
