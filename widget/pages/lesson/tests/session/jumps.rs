//! Entering a jump in Checkers.

use outflank_games::checkers::Checkers;

use crate::support::{after, case};

#[test]
fn a_jump_may_be_entered_by_its_end_alone() {
    let html = |actions| after::<Checkers>(&case("valid/checkers-jump"), actions).html("");
    assert_eq!(html("square:26 square:1"), html("square:26 square:17 square:10 square:1"));
    assert!(html("square:26 square:10").contains("one landing at a time: first 17."));

    let forked = "{title: T, game: checkers, board: 'W:W26:B22,23,14,15', steps: [say: S]}";
    let html = |actions| after::<Checkers>(forked, actions).html("");
    assert!(html("square:26 square:10").contains("one landing at a time: first 17 or 19."));
    assert!(html("square:26 square:10 square:19 square:10").contains("Taken: 23 and 15"));
}

#[test]
fn a_jump_is_entered_one_hop_at_a_time() {
    let jump = case("valid/checkers-jump");
    let html = |actions| after::<Checkers>(&jump, actions).html("");
    assert!(html("square:32").contains("Capturing is compulsory"));
    assert!(html("square:26 square:17").contains("go on to 10"));
    assert!(
        html("square:26 square:17 square:13 square:10 square:1").contains("The man is crowned.")
    );
}
