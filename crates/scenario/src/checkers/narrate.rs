//! What happened on a Checkers board, in words.

use outflank_engine::checkers::{Game, Move};

use crate::words::{count, list, sentence, standing};
use crate::{Message, put};

pub(super) fn moves(game: &Game, since: usize) -> Message {
    let recent = game.moves().get(since..).unwrap_or_default();
    let (mut shown, mut spoken) = (String::new(), String::new());
    match recent {
        [] => {}
        [only] => shown = describe(only),
        [.., last] => {
            put!(shown, "{} moves, ending with {} {last}. ", recent.len(), last.side());
            spoken = recent.iter().map(describe).collect();
        }
    }
    if let [only] = recent
        && !only.captured().is_empty()
    {
        put!(spoken, "Taken: {}. ", list(only.jumped()));
    }
    let (standing, pieces) = (standing(game.turn(), game.outcome()), game.position().pieces());
    match game.ending() {
        Some(ending) => put!(shown, "{} {standing}.", sentence(&ending.to_string())),
        None if recent.is_empty() => put!(shown, "{standing}."),
        None => put!(spoken, "{standing}. "),
    }
    put!(spoken, "Black {}, White {}.", pieces.black, pieces.white);
    Message { shown: shown.trim_end().into(), spoken }
}

fn describe(played: &Move) -> String {
    let (side, from, to) = (played.side(), played.from(), played.to());
    let crowning = if played.crowned() { " The man is crowned." } else { "" };
    match played.captured().len() {
        0 => format!("{side} moves from {from} to {to}.{crowning} "),
        taken if from == to => {
            format!("{side} jumps in a circle from {from} and takes {}. ", count(taken, "piece"))
        }
        taken => format!(
            "{side} jumps from {from} to {to} and takes {}.{crowning} ",
            count(taken, "piece")
        ),
    }
}
