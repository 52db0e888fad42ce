//! A hit in a dozen lines, for browsing: the board, and beside it what each move does.

use outflank_engine::reversi::{Move, Position};
use outflank_scenario::put;
use outflank_scenario::reversi::{text_board, write_position};

use crate::matching::Match;
use crate::spot::Spot;

/// Up to here, solving every move takes no noticeable time.
const SOLVED_EMPTIES: u32 = 16;

pub(crate) fn listing(spot: &Spot, found: &Match) -> String {
    let empties = spot.position.empty_squares().len();
    let exact = (empties <= SOLVED_EMPTIES || spot.is_solved()).then(|| spot.scores()).flatten();
    let (scores, sign) = exact.map_or_else(|| (spot.estimates(), "~"), |exact| (exact, ""));
    let mut moves = spot.moves.clone();
    moves.sort_by_key(|it| (!found.answers.contains(it), -scores.of(it)));
    let row = |played: &Move| {
        let value = format!("{sign}{:+}", scores.of(played));
        let (flips, replies) =
            (played.flips().len(), played.after().moves_for(spot.opponent()).len());
        let role = [(&found.answers, "answer"), (&found.traps, "trap")]
            .into_iter()
            .find_map(|(moves, role)| moves.contains(played).then_some(role));
        format!(
            "{:<4}{value:>6}{flips:>7}{replies:>9}  {}",
            played.square().to_string(),
            role.unwrap_or("")
        )
    };
    let mut table =
        ["move value  flips  replies".to_owned()].into_iter().chain(moves.iter().map(row));

    let drawn = text_board(&spot.position);
    let (board, standing) = drawn.rsplit_once('\n').unwrap_or_default();
    let mut text = format!("Move {}, {empties} empty. {standing}\n", 61 - empties);
    let mut board = board.lines();
    loop {
        let (left, right) = (board.next(), table.next());
        if left.is_none() && right.is_none() {
            return text + &origin(spot);
        }
        let line = format!("{:<21}{}", left.unwrap_or_default(), right.unwrap_or_default());
        put!(text, "{}\n", line.trim_end());
    }
}

fn origin(spot: &Spot) -> String {
    if spot.game.start() == Position::opening() {
        return format!("from: {}\n", spot.game);
    }
    format!("board: {}\nturn: {}\n", &write_position(&spot.position)[..64], spot.mover.key())
}
