use outflank_engine::Outcome;
use outflank_engine::reversi::{Move, Position};
use outflank_view::Narration;
use outflank_words::{all, say};

use crate::table::{counts_told, sentence, standing};

/// What some moves did on the way to a position. A screen reader also hears every flip.
pub fn narrate(position: &Position, moves: &[Move]) -> Narration {
    let Narration { mut shown, mut spoken } = Narration::default();
    match moves {
        [] => {}
        [only] => {
            shown.push(say!(
                "told-move",
                side = only.side(),
                square = only.square(),
                flips = only.flips().len()
            ));
            spoken.push(say!("told-flipped", squares = all(only.flips())));
        }
        [earlier @ .., last] => {
            shown.push(say!(
                "told-moves",
                count = moves.len(),
                side = last.side(),
                square = last.square()
            ));
            for played in moves {
                let (side, square) = (played.side(), played.square());
                spoken.push(say!("told-flips", side, square, squares = all(played.flips())));
                let skipped = played.skipped().filter(|_| earlier.contains(played));
                spoken.extend(skipped.map(|side| say!("told-skipped-earlier", side)));
            }
        }
    }
    let discs = position.discs();
    let (more, fewer) = (discs.black.max(discs.white), discs.black.min(discs.white));
    let full = position.empty_squares().is_empty();
    match position.outcome() {
        Some(Outcome::Win(side)) => shown.push(say!("told-win", full, side, more, fewer)),
        Some(Outcome::Draw) => shown.push(say!("told-draw", full, each = more)),
        None => {
            shown.extend(
                moves.last().and_then(Move::skipped).map(|side| say!("told-skipped", side)),
            );
            let turn = sentence(standing(position.turn(), None));
            if moves.is_empty() { &mut shown } else { &mut spoken }.push(turn);
            spoken.push(counts_told(discs));
        }
    }
    Narration { shown, spoken }
}
