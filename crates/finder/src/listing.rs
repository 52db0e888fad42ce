//! A hit in a dozen lines, for browsing: the board, and beside it what each move does.

use outflank_engine::ByColor;
use outflank_engine::reversi::{Move, Position};
use outflank_features::replies;
use outflank_games::reversi::write_position;
use outflank_scenario::notation::text_discs;

use crate::matching::KeyMoves;
use crate::spot::Spot;

/// Up to here, solving every move takes no noticeable time.
const SOLVED_EMPTIES: u32 = 16;

pub(crate) fn listing(spot: &Spot, found: &KeyMoves) -> String {
    let empties = spot.position.empty_squares().len();
    let exact = (empties <= SOLVED_EMPTIES || spot.is_solved()).then(|| spot.scores()).flatten();
    let (scores, sign) = exact.map_or_else(|| (spot.estimates(), "~"), |exact| (exact, ""));
    let mut moves = spot.moves.clone();
    moves.sort_by_key(|played| (!found.answers.contains(played), -scores.of(played)));
    let row = |played: &Move| {
        let (square, value) = (played.square().name(), format!("{sign}{:+}", scores.of(played)));
        let (flips, replies) = (played.flips().len(), replies(played).len());
        let role = [(&found.answers, "answer"), (&found.traps, "trap")]
            .into_iter()
            .find_map(|(moves, role)| moves.contains(played).then_some(role));
        format!("{square:<4}{value:>6}{flips:>7}{replies:>9}  {}", role.unwrap_or(""))
    };
    let mut table =
        ["move value  flips  replies".to_owned()].into_iter().chain(moves.iter().map(row));

    let (number, mover) = (spot.move_number(), spot.mover);
    let ByColor { black, white } = spot.position.discs();
    let mut text = format!(
        "Move {number}, {empties} empty. Black (X) {black}, White (O) {white}. \
         {mover} to move (+ is legal).\n"
    );
    let board = text_discs(&spot.position);
    let mut board = board.lines();
    loop {
        let (left, right) = (board.next(), table.next());
        if left.is_none() && right.is_none() {
            return text + &origin(spot);
        }
        let line = format!("{:<21}{}", left.unwrap_or_default(), right.unwrap_or_default());
        text.extend([line.trim_end(), "\n"]);
    }
}

fn origin(spot: &Spot) -> String {
    if spot.game.start() == Position::opening() {
        return format!("from: {}\n", spot.game);
    }
    format!("board: {}\nturn: {}\n", &write_position(&spot.position)[..64], spot.mover.key())
}
