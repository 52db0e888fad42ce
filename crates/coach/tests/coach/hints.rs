//! A hint's clue is true of the board, and does not name the move.

use std::collections::BTreeSet;

use fastrand::Rng;
use outflank_coach::{Hint, hint};
use outflank_engine::Color;
use outflank_engine::reversi::{Position, stable_discs};

use crate::plain_board::{At, Board, Said, at, is_corner, squares, touch};
use crate::{position, square, text};

fn holds(position: &Position, side: Color, good: At, Hint { clue, marks, fit }: &Hint) -> bool {
    let (board, other) = (Board::of(position), side.opponent());
    let (after, moves, fit) =
        (board.play(side, good), board.moves(side), Said(fit.as_ref().unwrap_or(clue)));
    let corners = Vec::from_iter(squares().filter(|&square| is_corner(square)));
    let gives_corner =
        |square: At| corners.iter().any(|&corner| board.play(side, square).can(other, corner));
    let least = |count: &dyn Fn(Board) -> usize| {
        moves
            .iter()
            .map(|&square| count(board.play(side, square)))
            .min()
            .filter(|&least| least == count(after))
    };
    match clue.id().strip_prefix("hint-").unwrap() {
        "only-move" => moves == [good],
        "area" => {
            marks.iter().any(|square| at(square) == good)
                && marks.iter().all(|square| board.can(side, at(square)))
                && marks.len() as usize == moves.len().div_ceil(2)
        }
        "wipe-out" => after.count(other) == 0,
        "corner" => is_corner(good),
        "skip" => after.moves(other).is_empty() && !after.moves(side).is_empty(),
        "defence" => {
            Said(clue).squares("corners").iter().all(|&corner| board.can(other, corner))
                && !gives_corner(good)
        }
        "no-corner" => {
            !gives_corner(good)
                && 2 * moves.iter().filter(|&&square| gives_corner(square)).count() >= moves.len()
        }
        "forced-corner" => after.forces(other, side, &corners, fit.number("within")),
        "wedge" => fit
            .squares("discs")
            .iter()
            .all(|&disc| touch(disc, good) && after.disc(disc) == Some(other)),
        "stable" => {
            let played = position.moves().find(|played| at(played.square()) == good).unwrap();
            let stable = Vec::from_iter(stable_discs(&played.after()).iter().map(at));
            fit.squares("discs")
                .iter()
                .all(|disc| stable.contains(disc) && after.disc(*disc) == Some(side))
        }
        "odd-region" => {
            board.region(good).len() == fit.number("size") && fit.number("size") % 2 == 1
        }
        "quiet" => {
            board.exposes(side, good).is_empty() && board.flips(side, good) == fit.squares("discs")
        }
        "squeeze" => least(&|board| board.safe(other).len()) == Some(fit.number("moves")),
        "frontier" => least(&|board| board.frontier(side)) == Some(fit.number("discs")),
        other => panic!("nothing recounts {other}"),
    }
}

#[test]
fn every_clue_is_true_and_keeps_the_move_back() {
    let (mut rng, mut seen) = (Rng::with_seed(3), BTreeSet::new());
    let mut check = |position: &Position, good| {
        let hint = hint(position, good).unwrap();
        let clue = text(&hint.clue);
        assert!(
            holds(position, position.turn().unwrap(), at(good), &hint),
            "{good} {clue} {position:?}"
        );
        assert!(!clue.contains(good.name()), "{clue}");
        seen.insert(hint.clue.id().to_owned());
    };
    // These clues are rare in random play.
    check(&position("e6f4e3f6g5d6e7f5"), square("c5"));
    check(&position("f5f6d3g5h5h4g7"), square("h6"));
    check(
        &position(
            "d3e3f6c4b5e6c3g6g7g8e2e1f4b2c2a6f7f5h8b1b3e8f8c6d8e7d7g3h6c5d6c8d1h7c7b4g5b8a2a3a8h5f3f1a5a1f2a4g1d2h3g4b7",
        ),
        square("b6"),
    );
    for _ in 0..8 {
        let mut position = Position::opening();
        while let Some(played) = rng.choice(position.moves().collect::<Vec<_>>()) {
            check(&position, played.square());
            position = played.after();
        }
    }
    assert_eq!(seen.len(), 14, "every clue came up: {seen:?}");
    assert_eq!(hint(&Position::opening(), square("a1")), None);
}
