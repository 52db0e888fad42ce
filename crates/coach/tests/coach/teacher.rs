//! Mistakes with a reason that a teacher would give at once.

use outflank_coach::{Idea, Playouts, Worth, judge};
use outflank_engine::reversi::Game;

use crate::text;

/// Solved endings, each after words that give its cause and not only its result. Their lines are
/// kept, since a search may choose any of several that are perfect.
pub(crate) fn endings() -> Vec<(String, Playouts)> {
    serde_json::from_str(include_str!("endings.json")).unwrap()
}

#[test]
fn an_estimate_that_a_quick_proof_overturns_is_no_mistake() {
    let moves = "f5d6c5f4e3c6d3f6e6d7g3c4b4b3g5c3b5a5a4a3b6a6f7g6c2d2c1e1e7f2d1f3e2h3g4h4f1h5";
    let (position, best) = (moves.parse::<Game>().unwrap().position(), "d8".parse().unwrap());
    let assessment = judge(&position, best);
    assert!(assessment.mistake.is_none());
    assert_eq!(assessment.values[0], Worth { square: best, discs: -2, exact: true });
}

#[test]
fn an_ending_is_explained_by_its_cause() {
    for (cause, playouts) in endings() {
        let words = text(&playouts.mistake().unwrap().message());
        assert!(words.contains(&cause), "{words}");
    }
}

#[test]
fn the_coach_says_what_a_teacher_would() {
    for (moves, idea, words, marks) in [
        (
            "c4c5e6f5b6d3e3b5a5a6a7f7e2e1g8c3g5c6f1h5d6c7c8d2f4f3d1e7e8c1g3h3c2g1f2b3a2",
            Idea::Mobility,
            "After a2, White can play a3, a4 and f6, and has 4 safe moves in all (ones that risk \
             no corner). The computer would answer f6. Better was b4. b4 allows none of those, and \
             leaves White 1 safe move.",
            "a3, a4, f6",
        ),
        (
            "c4e3f4c5d2f2e2g4e6f5h3f3d3c1c2c3f1g6d6e1",
            Idea::Wedge,
            "e1 leaves a gap at d1, between e1 and c1, and Black can play into it. The computer would \
             answer f6. Better was c6. After c6, d1 is not between two White discs. c6 is also \
             quieter: it flips no frontier disc, where e1 flips 2.",
            "d1, f6",
        ),
        (
            "f5f6e6f4g5e7d7c5g6h6h4c7e8h7g4f7d8h3h5g8c6c8b8g7d6",
            Idea::MissedCorner,
            "d6 passes up a corner that was there to take. The computer would answer b6. Better was \
             h8. h8 takes the corner, where a disc can never flip.",
            "b6",
        ),
        (
            "c4e3f2b4e6f7a4e2g8g1e1c5g3e7e8f5b6a7c6h4g6d6a6a5a8d7c8a3b5f4a2b7f3f6f1d1b3f8g4h8h2h5d3c2g7c3g5c7",
            Idea::Access,
            "c7 gives Black new moves at b8 and d8, and Black goes on to use b8. Black's b8 is \
             the last empty square in its area, so White gets no move there in return. Better was d8. d8 \
             gives Black no new move.",
            "b8, d8",
        ),
    ] {
        let mut game: Game = moves.parse().unwrap();
        let played = game.undo().unwrap();
        let mistake = judge(&game.position(), played.square()).mistake.unwrap();
        assert_eq!(text(&mistake.message()), words);
        assert_eq!((mistake.idea, &*mistake.marks.to_string()), (Some(idea), marks));
    }
}
