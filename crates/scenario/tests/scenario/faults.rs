//! What a wrong move in an exercise is told.

use outflank_scenario::english;
use outflank_story::Rebuttal;

use crate::support::scenario;

const MIDDLE: &str = "from: c4 e3 f2 c6 f4 c3 e6 f3 c5 f1 g3 b4";
const CORNER_NEAR: &str = "from: f5 f4 f3 d6 c5 g3 h3 b5 a5";
const BEFORE_A_SKIP: &str = "from: f5 f6 d3 g5 h5 h4 g7";
const BEFORE_A_WIPE_OUT: &str = "from: e6 f4 e3 f6 g5 d6 e7 f5";
const DIAGONAL: &str = "from: c4 c5 b6 e3 e6 b4 b3 d6 c6 b5 a3 d3 f5 c7 d2 c2 f2 f3 d8 c8 d1 d7 e2 \
                        f4 b8 e7 f7 c3 a5 f6 e8 f1 g6 e1 c1 b1 g4 a4 g3 a6 a7 g5 h4 f8 g8 g2";
const ENDING: &str = "from: c4 e3 f2 b4 e6 f7 a4 e2 g8 g1 e1 c5 g3 e7 e8 f5 b6 a7 c6 h4 g6 d6 a6 \
                      a5 a8 d7 c8 a3 b5 f4 a2 b7 f3 f6 f1 d1 b3 f8 g4 h8 h2 h5 d3 c2 g7 c3 g5";
const TWO_JUMPS: &str = "game: checkers\nboard: B:W14,15,23,32:B10";
const NEAR_THE_CROWN: &str = "game: checkers\nboard: B:W20:B1,27";
const EXCHANGE: &str = "game: checkers\nfrom: 11-15 23-19";

fn faults(start: &str, step: &str) -> Vec<Rebuttal> {
    let yaml = format!("title: T\n{start}\nsteps:\n  - {{ask: Play., {step}}}\n");
    let story = scenario(&yaml).story(&str::to_owned, english());
    story.exercises().next().unwrap().faults.clone()
}

#[test]
fn a_wrong_move_is_told_which_part_of_the_question_it_fails() {
    let more = "The move you are looking for";
    #[rustfmt::skip]
    let cases = [
        (MIDDLE, "{quiet: true}", "b7", "b7 is not quiet: c6 touches an empty square."),
        (MIDDLE, "{quiet: true, flips: 1}", "c7", "c7 is not quiet: c6 touches an empty square."),
        (MIDDLE, "{flips: 2}", "e1", &format!("e1 flips 1 disc. {more} flips more.")),
        (MIDDLE, "{flips: 2}", "a4", &format!("a4 flips 4 discs. {more} flips fewer.")),
        (MIDDLE, "{flips: [d4]}", "a3", "a3 does not flip d4."),
        (MIDDLE, "{flips: [d4]}", "b2", "b2 flips c3 as well."),
        (MIDDLE, "{discs: {white: 4}}", "e1", &format!("After e1, White has 7 discs. {more} leaves fewer.")),
        (MIDDLE, "{squares: {d4: black}}", "a3", "After a3, the disc on d4 is White's."),
        (MIDDLE, "{squares: {d3: black}}", "a3", "a3 leaves empty a square that the question needs filled."),
        (CORNER_NEAR, "{illegal: [a1, h1, a8, h8]}", "h2", "After h2, Black can play h1."),
        (BEFORE_A_SKIP, "{skipped: black}", "e7", "After e7, Black still has 2 moves."),
        (BEFORE_A_WIPE_OUT, "{result: black}", "c3", "c3 does not end the game: White still has 8 moves."),
        (ENDING, "best", "c7", "c7 is not the best move: with perfect play, another one ends better."),
        (ENDING, "winning", "c7", "c7 does not win against perfect defence."),
        (ENDING, "good, margin: 2", "c7", "With perfect play, c7 gives away more than 2 discs."),
        (TWO_JUMPS, "{captures: 2}", "10x17", &format!("10x17 captures 1 piece. {more} captures more.")),
        (TWO_JUMPS, "[10x19x26]", "10x17", &format!("10x17 captures 1 piece. {more} captures more.")),
        (NEAR_THE_CROWN, "{crowned: true}", "1-5", "1-5 does not crown a man."),
        (EXCHANGE, "[8-11]", "10-14", "After 10-14, White can jump 19x10 and capture 1 piece."),
        (MIDDLE, "[d3], ask_mark: [d3, b7]", "a3", "a3 is not one of the marked squares."),
        (EXCHANGE, "[8-11]", "9-13", &format!("9-13 moves the piece on 9. {more} is another piece's.")),
        (EXCHANGE, "[9-14]", "9-13", "9-13 is legal, but it is not the move that the question asks for."),
    ];
    for (start, accept, wrong, words) in cases {
        let faults = faults(start, &format!("accept: {accept}"));
        let fault = faults.iter().find(|fault| fault.to == wrong);
        assert_eq!(fault.map(|fault| fault.say.text()), Some(words), "{accept}");
    }
}

#[test]
fn a_fault_points_at_its_squares_and_shows_the_reply() {
    let loud = faults(MIDDLE, "accept: {quiet: true}");
    assert_eq!(loud.iter().find(|fault| fault.to == "b2").unwrap().mark, ["c3", "d4"]);
    let unflipped = faults(MIDDLE, "accept: {squares: {d4: black}}");
    assert_eq!(unflipped.iter().find(|fault| fault.to == "a3").unwrap().mark, ["d4"]);
    assert_eq!(faults(CORNER_NEAR, "accept: {illegal: [h1]}")[0].show, ["h1"]);

    let slow = faults(DIAGONAL, "accept: {takes: {side: black, squares: h1, within: 1}}");
    assert!(!slow.is_empty());
    for Rebuttal { to, say, show, .. } in slow {
        let words =
            format!("After {to}, Black cannot be sure of h1 on the next move: White can answer");
        assert_eq!(say.text(), format!("{words} {}.", show[0]));
    }
}

#[test]
fn right_moves_and_those_that_the_author_answers_have_none() {
    let told = faults(MIDDLE, "accept: {quiet: true}, replies: {a4: Too many.}");
    let told = Vec::from_iter(told.iter().map(|fault| &fault.to));
    assert_eq!(told, ["e1", "g1", "b2", "c2", "a3", "b3", "b7", "c7"]);
    // A list of moves asks nothing that could be failed, so the coach is left to compare them.
    assert!(faults(MIDDLE, "accept: [d3]").is_empty());
}
