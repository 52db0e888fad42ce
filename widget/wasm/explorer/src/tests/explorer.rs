use fastrand::Rng;
use outflank_engine::reversi::record::read;
use outflank_scenario::{Proofs, verify};

use super::open;

#[test]
fn a_second_move_from_a_position_is_a_variation_that_next_then_follows() {
    let mut page = open("explore", "moves=f5d6c3");
    assert_eq!(page.acts("back back square:f6 square:e6").link(), "moves=f5d6(f6e6)c3&at=4");
    assert_eq!(page.acts("first next next").link(), "moves=f5d6(f6e6)c3&at=3");
    assert_eq!(page.acts("promote").link(), "moves=f5f6(d6c3)e6&at=2");
    let view = page.acts("undo").view();
    assert_eq!((view.link.as_str(), view.discards), ("moves=f5d6c3&at=1", true));
}

#[test]
fn a_position_is_set_up_square_by_square() {
    let mut page = open("explore", "moves=f5");
    page.acts("setup clear square:a1 square:h8 square:h8 brush:white square:b1 turn:white done");
    page.shows("White has no legal move here, so Black moves first.");
    assert_eq!(page.link(), format!("board=XO{}X&moves=", "-".repeat(62)));
    assert_eq!(open("explore", "moves=f5").acts("setup clear cancel").link(), "moves=f5");
}

#[test]
fn overlays_are_spoken_and_counted() {
    let mut page = open("explore", "moves=f5f6f7g7h7h8e6h6&show=frontier,stable,xc,regions");
    page.shows(r#"aria-label="h7, white, frontier, stable""#)
        .shows(r#"aria-label="b2, empty, in an even region of 52, X-square""#)
        // Beside a corner that is taken, a C-square is like any other.
        .shows(r#"aria-label="g7, white, frontier""#)
        .shows("Proved never to flip: Black 0, White 3");
}

#[test]
fn values_are_asked_for_only_while_they_are_shown_and_say_whether_they_are_exact() {
    let mut page = open("explore", &format!("board={}----OOX-OOOXXXXOX&moves=", "X".repeat(48)));
    assert_eq!(page.question(), None);
    page.acts("show:values").settle().shows("Solid: exact").shows("worth exactly");

    let question = page.acts("new").question().unwrap();
    page.hear(&question, "");
    assert_eq!(page.shows("could not be started").question(), None);
    page.hear(
        &question,
        &serde_json::to_string(
            &serde_json::from_str::<crate::Question>(&question).unwrap().answer(),
        )
        .unwrap(),
    );
    page.shows("Dashed: estimated").shows("worth about");
}

#[test]
fn whatever_is_pressed_the_link_holds_the_state_and_the_exports_can_be_read() {
    let comment = "1.+%7B%7B+flips+%7D%7D+%5Ba%5D(javascript:x)+%3Cb%3E+%23+:+%22%00";
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut page = open("explore", &format!("moves=f5d6&black=%3A+%23%7B%7B&note1={comment}"));
        for step in 0..80 {
            page.press_any(&mut rng);
            let link = page.link();
            let mut again = open("explore", &link);
            assert_eq!((again.problems(), again.link()), (String::new(), link.clone()));
            if step % 20 != 0 {
                continue;
            }
            for kind in ["scenario", "scenario-here"] {
                let yaml = page.export(kind).unwrap();
                assert!(verify(&yaml, &Proofs::default()).problems.is_empty(), "{link}\n{yaml}");
            }
            let [transcript, pgn] = ["transcript", "pgn"].map(|kind| {
                let record =
                    read(page.export(kind).unwrap().as_bytes()).unwrap().into_records().remove(0);
                assert_eq!(record.error(), None, "{link}");
                record
            });
            assert_eq!(transcript.game(), pgn.game());
        }
    }
}

#[test]
fn a_scenario_has_the_variations_and_comments() {
    let page = open("explore", "moves=f5d6(f6)c3&at=1&note2=Perpendicular+*really*");
    let expected = "\
title: A position from the explorer
from: f5
steps:
  - say: Black has {{ discs.black }} on the board, and White has {{ discs.white }}.
  - play: d6
    say: Perpendicular \\*really\\*
    variations:
      - title: If f6
        steps:
          - play: f6
            expect:
              discs: {black: 3, white: 3}
  - play: c3
    expect:
      discs: {black: 5, white: 2}
";
    assert_eq!(page.export("scenario-here").unwrap(), expected);
}
