//! Kinds of false sentence that have a true reading close by: of another time, or of a part.

use outflank_scenario::{Basis, Reader, Strictness, english, verify};

use crate::languages::{FRENCH, JAPANESE};
use crate::pairs::errors_for;
use crate::support::PROOFS;

/// Black's h8 flips g7 and f6. White is left with g5, e6, g6 and d7, and c5 would flip three.
const CORNER: &str = "from: f5 f6 d3 g5 e6 d7 g6 g7\nsteps:\n  - play: h8";
/// Black's a1 leaves h1, g2, h2, a7 and a8 empty. White is skipped, and Black is bound to win.
const LATE: &str = "from: f5f4d3c4g3f6d6e6c5e2e7f3b3c7c6d8c8h3f8e8d2c3e3e1c1b4f1g1b6a3d7b5c2a6a4a5\
    g6f2f7h6d1b1b2a2g4g5h4g7h5b7g8h8h7b8\nsteps:\n  - play: a1";
/// Black has every disc, and the game is over.
const WIPEOUT: &str = "from: d3 c3 b3 d2 e1 d6 d7 e3\nsteps:\n  - play: f4";
/// Black has the whole top edge, and White the six discs between a8 and h8.
const EDGES: &str = "board: |\n  XXXXXXO.\n  ........\n  ........\n  ...OX...\n  ...XO...\n  \
    ........\n  ........\n  .OOOOOO.\nturn: black\nsteps:\n  - play: h1";
/// After h1, White's one move is e5, along a diagonal.
const SLANT: &str = "board: |\n  XXXXXXO.\n  ........\n  ..O.....\n  ...X....\n  ........\n  \
    ........\n  ........\n  ........\nturn: black\nsteps:\n  - play: h1";

fn caption(step: &str, say: &str) -> String {
    format!("title: Example\n{step}\n    say: \"{say}\"\n")
}

/// Each row is a true sentence, its false twin, and a part of the error for that twin.
#[track_caller]
fn assert_told_apart_by(reader: &Reader<'_>, step: &str, twins: &[(&str, &str, &str)]) {
    let mut misjudged = Vec::new();
    for (honest, slip, why) in twins {
        misjudged.extend(errors_for(reader, &caption(step, honest)));
        let errors = errors_for(reader, &caption(step, slip));
        if !errors.iter().any(|error| error.contains(why)) {
            misjudged.push(format!("{slip} {errors:?}"));
        }
    }
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[track_caller]
fn assert_told_apart(step: &str, twins: &[(&str, &str, &str)]) {
    assert_told_apart_by(Reader::english(), step, twins);
}

#[test]
fn a_square_is_described_as_the_move_left_it() {
    let twins = [
        ("h8 is stable.", "h8 is not stable.", "h8 "),
        ("h8 is not white.", "h8 is not black.", "h8 "),
        ("White does not own h8.", "Black does not own h8.", "h8 "),
        ("Black's new disc on h8 is stable.", "Black's new disc on h8 is not stable.", "h8 "),
        ("The corner is not white.", "The corner is not black.", "does not agree"),
        ("h8 is stable. White has four discs.", "h8 is stable. White has six discs.", "4 discs"),
        ("g7 is white. Black plays h8.", "g7 is white. h8 is a corner.", "g7 "),
    ];
    assert_told_apart(CORNER, &twins);
    assert_told_apart(LATE, &[("a8 is not occupied.", "a1 is not occupied.", "a1 ")]);
}

#[test]
fn a_whole_line_is_all_eight_squares() {
    let twins = [
        ("Black owns the whole top edge.", "Black owns the whole right edge.", "h2 is empty"),
        ("The top edge is all black.", "The left edge is all black.", "a2 is empty"),
        ("Black takes the whole top edge.", "Black takes the whole right edge.", "h2 is empty"),
        ("White owns the bottom edge.", "White owns the whole bottom edge.", "a8 is empty"),
        ("Black owns the whole of row 1.", "White owns the whole of row 4.", "a4 is empty"),
        ("The left edge is not all black.", "The top edge is not all black.", "a1 "),
        ("The left edge is not full.", "The top edge is not full.", "a1 "),
        ("Black does not own all of row 4.", "Black does not own all of row 1.", "a1 "),
    ];
    assert_told_apart(EDGES, &twins);
    let twins = [
        ("White holds the left edge.", "White owns the whole left edge.", "a1 "),
        ("The top edge is not all white.", "The top edge is all white.", "a1 "),
        ("The long diagonal is not all black.", "The whole long diagonal is black.", "h8 "),
    ];
    assert_told_apart(LATE, &twins);
}

#[test]
fn what_follows_but_not_keeps_the_verb_and_the_position() {
    let twins = [
        ("White can flip e5 but not h8.", "White can flip d4 but not h8.", "does not agree"),
        ("White can flip e5 but not d4.", "White can flip e5 but not d5.", "d5"),
        ("White can play g8 but not a1.", "White can play g8 but not c5.", "c5"),
        ("White has g5 but not e5.", "White has g5 but not e6.", "e6 "),
        ("g5 is white but not f5.", "g5 is white but not g6.", "g6 "),
        ("g5 is white, but f5 is not.", "g5 is white, but g6 is not.", "g6 "),
        ("g7 is black but not stable.", "h8 is black but not stable.", "h8 "),
    ];
    assert_told_apart(CORNER, &twins);
    let twins = [("Black can take h1 but not a8.", "Black can take h1 but not a7.", "a7")];
    assert_told_apart(LATE, &twins);
}

#[test]
fn an_upper_limit_holds_for_every_move() {
    let twins = [
        ("White can flip at most three discs.", "White can flip at most one disc.", "3 discs"),
        ("White can flip one disc.", "White can flip only one disc.", "3 discs"),
        ("White can only flip three discs.", "White can only flip one disc.", "3 discs"),
        ("White can flip no more than 3.", "White can flip no more than two discs.", "3 discs"),
        ("White can take at most three discs.", "White can take at most one disc.", "3 discs"),
        ("White can flip up to three discs.", "White can flip up to two discs.", "3 discs"),
        ("White can flip three discs at most.", "White can flip two discs at most.", "3 discs"),
        ("White cannot flip more than 3 discs.", "White cannot flip more than 2 discs.", "3 discs"),
        ("White can play on the edge.", "White can only play on the edge.", "c5"),
        ("White can play g8 or e7.", "White can only play g8 or e7.", "c5"),
        ("White can play g8.", "White can only play g8.", "c5"),
        ("Black can flip only two discs.", "Black could flip at most one disc.", "does not agree"),
        ("White can flip only g7 with g8.", "White can flip only g7.", "does not agree"),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn a_past_tense_is_of_the_position_before_the_move() {
    let twins = [
        ("h8 was empty.", "h8 was black.", "h8 is empty"),
        ("g7 was white.", "g7 was black.", "does not agree"),
        ("f6 was white.", "f6 was black.", "does not agree"),
        ("e6 was white.", "e6 was black.", "cannot tell"),
        ("The corner was empty.", "The corner was black.", "does not agree"),
        ("g7 became black.", "g7 became white.", "does not agree"),
        ("g7 was white and is now black.", "g7 was white and is now empty.", "does not agree"),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn never_is_of_the_rest_of_the_game() {
    let twins = [
        ("White cannot move.", "White cannot move for the rest of the game.", "cannot tell"),
        ("White can never play a1.", "White will never move again.", "cannot tell"),
        ("White has no move.", "White has no move for the rest of the game.", "cannot tell"),
        ("Black has a corner for good.", "Black will always have h4 and c3.", "cannot tell"),
        ("Black has a1 for good.", "Black has h4 and c3 for good.", "cannot tell"),
    ];
    assert_told_apart(LATE, &twins);
}

#[test]
fn a_game_has_been_won_only_when_it_is_over() {
    let twins = [
        ("Black has not won yet.", "Black has already won.", "the game is not over"),
        ("Black wins 39-25.", "Black won 39-25.", "the game is not over"),
        ("The game ends 39-25.", "The game ended 39-25.", "the game is not over"),
        ("White loses.", "White has lost the game.", "the game is not over"),
    ];
    assert_told_apart(LATE, &twins);
    assert_told_apart(WIPEOUT, &[("Black has won.", "Black has not won yet.", "does not agree")]);
    let errors =
        errors_for(Reader::english(), &caption(CORNER, "White has lost control of the diagonal."));
    assert!(matches!(&errors[..], [only] if only.starts_with("cannot tell what")), "{errors:?}");
}

#[test]
fn a_list_that_is_given_as_the_whole_leaves_none_out() {
    let twins = [
        (
            "White's discs are g5, g6, e6 and d7.",
            "White's three discs are g5, g6 and e6.",
            "4 discs",
        ),
        ("g5 and g6 are White's discs.", "White's discs are g5 and g6.", "4 discs"),
        ("White has 4 discs: g5, g6, e6 and d7.", "White has 3 discs: g5, g6 and e6.", "4 discs"),
        ("White is down to g5, g6, e6 and d7.", "White is left with g5 and g6.", "4 discs"),
        ("The other corners are all empty.", "The corners are all empty.", "does not agree"),
        ("The flipped discs are g7 and f6.", "The flipped disc is g7.", "f6"),
    ];
    assert_told_apart(CORNER, &twins);
    let all = "The empty squares are h1, g2, h2, a7 and a8.";
    assert_told_apart(LATE, &[(all, "The empty squares are h1, g2 and h2.", "5 ")]);
}

#[test]
fn moves_are_told_and_counted_as_they_were_played() {
    let twins = [
        ("Black plays h8.", "Black plays h8 and c8.", "Black plays h8 here"),
        ("This is Black's fifth move.", "This is Black's fourth move.", "move 5"),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn a_move_that_was_played_is_no_longer_possible() {
    let twins = [
        ("Black can still play c8.", "Black can still take h8.", "does not agree"),
        ("Black can still take h8, and plays h8.", "Black can still play h8.", "does not agree"),
        ("Black can still play on the edge.", "Black can still take a corner.", "does not agree"),
        ("White can still flip g7.", "Black can still flip g7.", "does not agree"),
        ("Black still has a move at c8.", "Black still has a move at h8.", "does not agree"),
        ("c5 is still available.", "h8 is still available.", "does not agree"),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn already_with_a_past_tense_is_of_the_position_before_the_move() {
    let twins = [
        ("Black already had f5.", "Black already had h8.", "h8 is empty"),
        ("Black already owned f5.", "Black already owned g7.", "g7 "),
        ("f5 was already black.", "g7 was already black.", "does not agree"),
        ("Black already has a corner.", "Black already had a corner.", "does not agree"),
        ("White already has g5.", "White already has c5.", "c5 is empty"),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn a_move_that_is_only_possible_is_not_told_as_played() {
    let twins = [
        ("White can play c5.", "White plays c5.", "does not play c5"),
        ("White can take g8.", "White takes g8.", "does not play g8"),
        ("Black played h8.", "White played c5.", "does not play c5"),
        ("If White plays c5, d5 is white.", "Black plays h8. White plays c5.", "does not play c5"),
    ];
    assert_told_apart(CORNER, &twins);
    let shown = caption(CORNER, "White plays c5.") + "  - play: c5\n";
    assert_eq!(errors_for(Reader::english(), &shown), [""; 0]);
}

#[test]
fn a_line_that_is_filled_has_no_empty_square() {
    let twins = [
        ("Black fills the top edge.", "Black fills the right edge.", "h2 is empty"),
        ("Black has filled the top row.", "Black has filled the h-file.", "h2 is empty"),
        ("Black completes the top edge.", "Black completes the right edge.", "h2 is empty"),
        ("The top edge is filled.", "The right edge is filled.", "h2 is empty"),
        ("h1 fills up the top edge.", "h1 fills up the right edge.", "h2 is empty"),
    ];
    assert_told_apart(EDGES, &twins);
    let twins = [("Black fills the corner.", "Black fills the bottom edge.", "a8 is empty")];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn a_whole_line_that_is_not_named_must_be_there() {
    let twins = [
        ("Black owns an entire row.", "Black owns an entire column.", "no such line"),
        ("Black owns the whole row.", "Black owns the whole diagonal.", "no such line"),
        ("The whole row is black.", "The whole diagonal is black.", "no such line"),
        ("The whole edge is black.", "The whole edge is white.", "no such line"),
    ];
    assert_told_apart(EDGES, &twins);
    let twins = [("Black owns h8.", "Black owns the whole diagonal.", "no such line")];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn a_side_is_beaten_or_out_of_moves_only_for_good() {
    let slips = [
        ("White was beaten.", "the game is not over"),
        ("White has been defeated.", "the game is not over"),
        ("The game has been won.", "the game is not over"),
        ("Black beat White.", "the game is not over"),
        ("White cannot move any more.", "is not proved"),
        ("White cannot move anymore.", "is not proved"),
        ("White can no longer move.", "is not proved"),
    ];
    for (slip, why) in slips {
        assert_told_apart(LATE, &[("White can no longer move, and must pass.", slip, why)]);
        assert_eq!(errors_for(Reader::english(), &caption(WIPEOUT, slip)), [""; 0]);
    }
}

#[test]
fn a_square_with_no_disc_is_empty() {
    let twins = [
        ("There is no disc on a1.", "There is no disc on h8.", "h8 "),
        ("There is no white disc on h8.", "There is no black disc on h8.", "h8 "),
        ("White has nothing on h8.", "Black has nothing on h8.", "h8 "),
        ("Black does not have a disc on g5.", "Black does not have a disc on h8.", "h8 "),
        ("No white disc is on h8.", "No black disc is on h8.", "h8 "),
        ("a1 has no disc.", "h8 has no disc.", "h8 "),
    ];
    assert_told_apart(CORNER, &twins);
}

#[test]
fn only_one_direction_rules_out_the_others() {
    let twins = [
        ("White can flip diagonally.", "White can flip only diagonally.", "does not agree"),
        ("White can flip along a row.", "White can only flip along a row.", "does not agree"),
        ("White can flip discs diagonally.", "White can only flip discs diagonally.", "not agree"),
        ("h8 flips only diagonally.", "h8 flips only vertically.", "does not agree"),
    ];
    assert_told_apart(CORNER, &twins);
    let twins = [
        ("White can flip only diagonally.", "White can flip only vertically.", "e5"),
        ("White can flip diagonally only.", "White can flip vertically only.", "e5"),
        ("White cannot flip vertically.", "White cannot flip diagonally.", "e5"),
    ];
    assert_told_apart(SLANT, &twins);
}

#[test]
fn odd_and_even_are_counted() {
    let twins = [
        ("Black has an odd number of discs.", "Black has an even number of discs.", "9 discs"),
        ("h8 flips an even number of discs.", "h8 flips an odd number of discs.", "2 discs"),
        ("The number of empty squares is odd.", "The number of empty squares is even.", "51"),
        ("An odd number of squares are empty.", "An even number of squares are empty.", "51"),
    ];
    assert_told_apart(CORNER, &twins);
    let twins = [("White has an odd number of moves.", "White has an even number of moves.", "e5")];
    assert_told_apart(SLANT, &twins);
}

#[test]
fn what_is_only_partly_borne_out_is_not_listed_as_proved() {
    let is_proved = |step, say| {
        let scenario = verify(&caption(step, say), Strictness::Words, &PROOFS).scenario.expect(say);
        let mut proved = scenario.grounds().iter().filter(|ground| ground.basis == Basis::Proved);
        proved.any(|ground| english().text(&ground.sentence).contains(say))
    };
    let twins = [
        (EDGES, "Black owns the top edge.", "Black owns the right edge."),
        (CORNER, "The corner is black.", "The corners are empty."),
        (CORNER, "Black plays h8.", "Black plays h8 and then c8."),
        (CORNER, "White has four discs.", "White has two discs on g5 and g6."),
        (CORNER, "White can take g8.", "Black can take h8."),
        (CORNER, "White can play c5.", "White replies c5."),
        (CORNER, "Black takes h8.", "Black will take h8."),
        (CORNER, "Black's move is h8.", "White's move is c5."),
        (CORNER, "Black plays on the bottom edge.", "Black occupies the bottom edge."),
        (CORNER, "White has g5.", "White has c5."),
        (CORNER, "Black had f5.", "Black had h8."),
        (CORNER, "Black has already taken h8.", "Black had already taken h8."),
        (CORNER, "Black takes the corner.", "Black takes the bottom edge."),
        (LATE, "White has no move.", "White has no more moves."),
        (LATE, "White is lost.", "White was lost."),
        (CORNER, "d4 is still black.", "g7 is still black."),
        (CORNER, "g7 is no longer white.", "g5 is no longer black."),
        (CORNER, "g7 is black.", "g7 has always been black."),
        (CORNER, "h8 is Black's move.", "h8 is Black's ninth move."),
    ];
    for (step, whole, partial) in twins {
        assert!(is_proved(step, whole), "{whole}");
        assert!(!is_proved(step, partial), "{partial}");
    }
}

#[test]
fn the_same_kinds_are_told_apart_in_french() {
    let twins = [
        ("h8 est stable.", "h8 n'est pas stable.", "h8 "),
        ("Blanc peut retourner e5 mais pas d4.", "Blanc peut retourner e5 mais pas d5.", "d5"),
        ("Blanc peut retourner un pion.", "Blanc ne peut retourner qu'un pion.", "3 discs"),
        ("g7 était blanc.", "g7 était noir.", "does not agree"),
        (
            "Les pions de Blanc sont g5, g6, e6 et d7.",
            "Les pions de Blanc sont g5 et g6.",
            "4 discs",
        ),
        ("Noir joue h8.", "Noir joue h8 et c8.", "Black plays h8 here"),
        ("C'est le cinquième coup de Noir.", "C'est le quatrième coup de Noir.", "move 5"),
        ("Noir peut encore jouer c8.", "Noir peut encore prendre h8.", "does not agree"),
        ("Noir avait déjà f5.", "Noir avait déjà h8.", "h8 is empty"),
        ("Blanc peut jouer c5.", "Blanc joue c5.", "does not play c5"),
        ("Noir remplit le coin.", "Noir remplit le bord inférieur.", "a8 is empty"),
        ("Il n'y a aucun pion en a1.", "Il n'y a aucun pion en h8.", "h8 "),
        ("Il n'y a pas de pion en a1.", "Il n'y a pas de pion en h8.", "h8 "),
        ("Blanc peut retourner en diagonale.", "Blanc ne peut retourner qu'en diagonale.", "agree"),
        ("Noir possède h8.", "Noir possède toute la diagonale.", "no such line"),
        ("Noir a un nombre impair de pions.", "Noir a un nombre pair de pions.", "9 discs"),
    ];
    assert_told_apart_by(&FRENCH, CORNER, &twins);
    let twins = [
        ("Noir possède tout le bord supérieur.", "Noir possède tout le bord droit.", "h2 is empty"),
        ("Le bord supérieur est tout noir.", "Le bord gauche est tout noir.", "a2 is empty"),
    ];
    assert_told_apart_by(&FRENCH, EDGES, &twins);
    let twins = [
        ("Blanc ne peut pas jouer.", "Blanc ne peut plus jamais jouer.", "cannot tell"),
        ("Noir n'a pas encore gagné.", "Noir a déjà gagné.", "the game is not over"),
        ("Blanc perd.", "Blanc a été battu.", "the game is not over"),
        ("Blanc ne peut plus jouer et passe.", "Blanc ne peut plus jouer.", "is not proved"),
    ];
    assert_told_apart_by(&FRENCH, LATE, &twins);
}

#[test]
fn the_same_kinds_are_told_apart_in_japanese() {
    let twins = [
        ("h8は確定石です。", "h8は確定石ではありません。", "h8 "),
        ("白はe5を返せますが、d4は返せません。", "白はe5を返せますが、d5は返せません。", "d5"),
        ("白は最大3個返せます。", "白は1個しか返せません。", "3 discs"),
        ("g7は白でした。", "g7は黒でした。", "does not agree"),
        ("白の石はg5、g6、e6、d7です。", "白の石はg5、g6、e6です。", "4 discs"),
        ("黒はh8に打ちます。", "黒はh8とc8に打ちます。", "Black plays h8 here"),
        ("黒はまだc8に打てます。", "黒はまだh8を取れます。", "does not agree"),
        ("黒はすでにf5を持っていました。", "黒はすでにh8を持っていました。", "h8 is empty"),
        ("白はc5に打てます。", "白はc5に打ちます。", "does not play c5"),
        ("黒は隅を埋めます。", "黒は下辺を埋めます。", "a8 is empty"),
        ("a1に石はありません。", "h8に石はありません。", "h8 "),
        ("白は斜めに返せます。", "白は斜めにしか返せません。", "does not agree"),
        ("黒はh8を持っています。", "黒は対角線全体を持っています。", "no such line"),
        ("黒の石の数は奇数です。", "黒の石の数は偶数です。", "9 discs"),
    ];
    assert_told_apart_by(&JAPANESE, CORNER, &twins);
    let twins = [
        ("黒は上辺全体を持っています。", "黒は右辺全体を持っています。", "h2 is empty"),
        ("上辺はすべて黒です。", "左辺はすべて黒です。", "a2 is empty"),
    ];
    assert_told_apart_by(&JAPANESE, EDGES, &twins);
    let twins = [
        ("白は打てません。", "白は最後まで打てません。", "cannot tell"),
        ("白はもう打てないのでパスします。", "白はもう打てません。", "is not proved"),
        ("白の負けです。", "白は敗れました。", "the game is not over"),
        ("黒の勝ちです。", "黒はすでに勝ちました。", "the game is not over"),
        ("空きマスはh1、g2、h2、a7、a8です。", "空きマスはh1、g2、h2です。", "5 "),
    ];
    assert_told_apart_by(&JAPANESE, LATE, &twins);
}
