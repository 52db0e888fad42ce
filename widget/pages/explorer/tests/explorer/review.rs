use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use outflank_coach::{Effort, Enquiry};
use outflank_engine::reversi::{Game, Position};
use outflank_games::reversi::write_position;
use outflank_words::{Catalogue, english};
use serde_json::{Value, json};

use crate::visit::{Visit, open};

/// Three squares from the end, White played a7 and drew where g8 would have won by 16.
fn ending() -> Position {
    let game = "f5d6c6f4d3d2e6g6d1c5h7c4b5b7g4a5a8e2b4g5a6e3h5a4e1d7d8c1a3f1f2e7c2f3g2c3e8c7b6c8b2h1\
                b8a1g3f6g1h2b1h3f7h6h4h8b3a2g7";
    game.parse::<Game>().unwrap().position()
}

fn endgame(rest: &str) -> Visit {
    open("review", &format!("board={}&moves=a7g8f8{rest}", write_position(&ending())))
}

#[test]
fn the_deciding_move_is_explained_and_can_be_tried_again() {
    let mut page = endgame("");
    page.shows(r#"data-review="running""#).settle().shows(r#"data-review="done""#);
    page.shows("Move 1: White a7").shows("exactly +16 to 0").shows(r#"data-points="4""#);
    page.acts("moment:1").shows("a win by 16 becomes a draw for White");
    page.shows(r#"<a href="../endgame/counting/">Lesson: Count it out</a>"#);
    page.acts("punish").shows("Perfect play: a7 g8 f8").acts("better").shows("g8 was better.");
    page.acts("try").shows("Find a better move for White than a7.");
    page.acts("square:a7").shows("That is the move of the game.");
    page.acts("try square:g8").shows("Checking g8").settle().shows("Right!");
}

#[test]
fn a_move_that_has_not_been_judged_yet_says_so_beside_the_board() {
    let waiting = r#"<p class="review-cost">The review is under way."#;
    let mut page = endgame("&at=2");
    page.shows(waiting).settle();
    assert!(!page.html.contains(waiting));
}

/// The mistakes that were last handed over for practice.
fn kept(page: &Visit) -> Option<Value> {
    page.last("keep").map(|effect| effect["mistakes"].clone())
}

#[test]
fn only_the_readers_own_mistakes_are_kept() {
    assert_eq!(kept(&endgame("&side=white")), None);
    assert_eq!(kept(endgame("").settle()), None);
    assert_eq!(kept(endgame("&side=black").settle()), Some(json!([])));

    let mut page = endgame("&side=white");
    let kept = kept(page.settle()).unwrap();
    assert!(page.link().contains(kept[0]["position"].as_str().unwrap()));
    assert_eq!([&kept[0]["wrong"], &kept[0]["right"]], [&json!("a7"), &json!(["g8"])]);
    assert_eq!(kept[0]["lesson"], "endgame/counting/");

    // The puzzles page loads no other words to say it with.
    let words = Catalogue::from_rows(english!("common" "coach"));
    let reason = words.text(&serde_json::from_value(kept[0]["reason"].clone()).unwrap());
    assert!(
        reason.ends_with("With perfect play, a win by 16 becomes a draw for White."),
        "{reason}"
    );
    assert!(!reason.contains('⟦'), "{reason}");
    assert!(!kept.to_string().contains(' '), "no English is stored: {kept}");
}

#[test]
fn a_side_without_a_mistake_is_not_told_that_the_game_had_none() {
    endgame("").acts("side:black").settle().shows("found no move of Black's that made");
}

#[test]
fn choosing_another_colour_withdraws_what_was_kept_of_this_game() {
    for other in ["side:black", "side:none"] {
        let mut page = endgame("");
        let game = page.acts("side:white").settle().last("keep").unwrap()["game"].clone();
        page.effects.clear();
        assert_eq!(page.acts("side:white").last("withdraw"), None);
        assert_eq!(page.acts(other).last("withdraw").unwrap()["game"], game);

        let mut another = open("review", "moves=f5");
        assert_ne!(another.acts("side:black").last("withdraw").unwrap()["game"], game);
    }
}

#[test]
fn coming_back_keeps_nothing_again_unless_the_reader_asks() {
    let mut page = endgame("&side=white");
    let link = page.settle().shows(r#""../puzzles/#practise">Practise them"#).link();
    page.effects.clear();
    page.hear(json!({"practised": []})).shows("Keep them for practice");
    page.hear(json!({"link": {"fragment": link, "problems": [], "wasKept": true}}));
    assert_eq!(kept(page.acts("back next").settle()), None);
    assert!(!page.html.contains("Practise them"));
    assert!(kept(page.acts("keep").shows("Practise them")).is_some());
}

#[test]
fn the_summary_comes_first_and_leads_to_a_retry_that_gives_nothing_away() {
    let mut page = endgame("&side=white");
    assert_eq!(page.last("reveal"), None);
    assert!(page.settle().html.starts_with(r#"<section class="review-card""#));
    page.shows("A draw, 32–32").shows("Discs lost, exactly").shows(r#"<td class="most">16</td>"#);
    page.shows("One thing to work on").shows(r#"data-action="retry:1""#);
    assert!(!page.acts("retry:1").shows("Find a better move").html.contains("Better was"));
    assert!(page.last("reveal").is_some());
    assert!(!page.acts("square:a7").html.contains("Better was"));
    page.acts("return").shows("Better was g8.").shows(r#", the better move""#);
    assert!(endgame("&at=1").last("reveal").is_some());
}

#[test]
fn what_the_better_move_does_is_never_told_without_the_reason() {
    for answer in ["square:g8", "better"] {
        let mut page = endgame("");
        page.settle().acts("retry:1").acts(answer).settle();
        let status = page.html.split(r#"role="status""#).nth(1).unwrap();
        let status = status.split("board-actions").next().unwrap();
        for ending in ["ends at White 32, Black 32", "ends at White 40, Black 24"] {
            assert!(status.contains(ending), "{status}");
        }
    }
}

#[test]
fn giving_up_on_a_retry_leads_on_without_giving_the_next_answer_away() {
    let mut page = open("review", "moves=e6f4e3f6g5d6e7f5c5");
    let first = page.settle().html.split("retry:").nth(1).unwrap()[..1].to_owned();
    page.acts(&format!("retry:{first} better"));
    let (before, _) = page.html.split_once(">Next mistake").unwrap();
    assert!(before.rsplit("data-action=").next().unwrap().starts_with("\"retry:"), "{before}");
    page.acts("retry:8 better").shows("Back to the summary");
    assert!(!page.acts("moment:8 better").html.contains("Back to the summary"));
}

#[test]
fn a_game_with_no_mistake_still_leads_to_its_board() {
    open("review", "moves=f5").settle().shows(r#"data-action="moment:0">Step through the game"#);
}

#[test]
fn progress_is_told_once_of_the_readers_own_play() {
    let mut page = endgame("&side=white&black=Ana");
    page.settle().acts("back rotate moment:1 next").settle();
    let told = Vec::from_iter(page.effects.iter().filter(|effect| effect["kind"] == "keep"));
    let [Value::Object(review)] = Vec::from_iter(told.iter().map(|keep| &keep["review"]))[..]
    else {
        panic!("{told:?}")
    };
    assert_eq!(review["phases"]["endgame"], json!({"loss": 16, "moves": 2}));
    assert_eq!(review["phases"]["opening"], json!({"loss": 0, "moves": 0}));
    assert_eq!(review["ideas"].as_array().unwrap().len(), 1);
    assert_eq!(
        review["link"],
        format!("board={}&moves=a7g8f8&side=white", write_position(&ending()))
    );
}

#[test]
fn a_retried_mistake_can_be_kept_whoever_made_it() {
    for answer in ["square:g8", "square:a7"] {
        let mut page = endgame("");
        page.settle().acts("retry:1").acts(answer).settle().shows("Keep for practice");
        let kept = page.acts("keep-this").shows("Kept for practice").last("keepOne").unwrap();
        assert_eq!([&kept["mistake"]["wrong"], &kept["mistake"]["right"][0]], ["a7", "g8"]);
    }
    assert_eq!(endgame("").settle().acts("keep-this").last("keepOne"), None);
}

#[test]
fn the_board_turns_and_the_game_can_be_played_on_from_what_it_shows() {
    let mut page = endgame("&side=black&rotate=90");
    let turned = page.board();
    assert!(page.acts("rotate").link().ends_with("&rotate=180"));
    assert_eq!(page.board(), String::from_iter(endgame("").board().chars().rev()));
    assert_ne!(page.board(), turned);
    assert!(!page.html.contains("play/#"), "the game is over");
    let from = format!("from={}&side=black&rotate=180", write_position(&ending()));
    assert_eq!(page.acts("first").link_to("play/"), from);
}

#[test]
fn exports_wait_for_the_review_and_hold_the_players_comments_and_better_line() {
    let mut page = endgame("&black=Ana&event=Club&note2=Forced");
    assert_eq!(page.press("export:pgn").last("exported"), None);
    for text in ["pgn", "scenario"].map(|kind| page.settle().export(kind)) {
        for part in ["Ana", "Club", "Forced", "g8 f8 a7"] {
            assert!(text.contains(part), "no `{part}` in {text}");
        }
    }
}

#[test]
fn with_no_game_the_readers_latest_are_offered() {
    let played = |moves| json!({"moves": moves, "side": "white", "date": "Today"});
    let mut page = open("review", "");
    page.hear(json!({"played": [played("e6f4e3f6g5d6e7f5c5"), played("a1")]}));
    page.shows(r##"href="#moves=e6f4e3f6g5d6e7f5c5&amp;side=white"><b>You lost 0–13"##);
    assert_eq!(page.html.matches("Today").count(), 1);
}

#[test]
fn a_lesson_that_the_site_lacks_is_not_linked() {
    let mut page = open("review", "moves=e6f4e3f6g5d6e7f5c5&at=8&side=white");
    assert!(!page.settle().shows("flip every White disc").html.contains("wipe-outs"));
    assert!(!kept(&page).unwrap().to_string().contains("wipe-outs"));
}

#[test]
fn a_failed_search_can_be_started_again() {
    let mut page = endgame("");
    page.hear(json!({"assessed": [page.enquiry(), null]}));
    assert_eq!(page.shows("could not be started").enquiry(), None);
    page.acts("search").settle().shows(r#"data-review="done""#);
}

/// Each board that is one move from a position of the ending, and whether that move is the best.
fn boards_after_one_move() -> HashMap<String, bool> {
    let mut boards = HashMap::new();
    let mut position = ending();
    for next in ["a7", "g8", "f8"] {
        let values = Enquiry::Values(position, Effort::Glance).answer().values;
        for value in &values {
            let after = write_position(&position.play(value.square).unwrap().after());
            boards.insert(after[..64].to_owned(), value.discs == values[0].discs);
        }
        position = position.play(next.parse().unwrap()).unwrap().after();
    }
    boards
}

#[test]
fn whatever_is_pressed_the_game_stays_and_each_verdict_is_of_the_board() {
    let (truth, mut seen) = (boards_after_one_move(), HashSet::new());
    for seed in 0..10 {
        let (mut rng, mut page) = (Rng::with_seed(seed), endgame(""));
        let mut stored = json!([]);
        for _ in 0..150 {
            page.press_any(&mut rng);
            if rng.bool() {
                page.settle();
            }
            let link = page.link();
            assert!(link.contains("&moves=a7g8f8"));

            for (verdict, is_best) in [("verdict right", true), ("verdict wrong", false)] {
                if page.html.contains(verdict) {
                    assert_eq!(truth.get(&page.upright_board()), Some(&is_best), "{}", page.html);
                    seen.insert(verdict);
                }
            }

            for effect in std::mem::take(&mut page.effects) {
                match effect["kind"].as_str() {
                    Some("keep") => stored = effect["mistakes"].clone(),
                    Some("withdraw") => stored = json!([]),
                    _ => page.effects.push(effect),
                }
            }
            assert!(link.contains("side=white") || stored == json!([]), "{link} keeps {stored}");
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_summary_names_the_opening_and_the_move_that_left_the_book() {
    let book = "outflank book 1\n:0 0 0 0\nf5:-50 0 -10\nf5d6:4 0 -10 -20 -44\nend\n";
    let mut page = open("review", "moves=c4e3f2e2");
    page.shows("Opening: Perpendicular");
    assert!(!page.html.contains("left the book"));
    page.hear(json!({ "book": book }));
    page.shows("Black left the book with f2 at move 3, an estimated 4 discs worse than f6.");
    assert_eq!(page.link_to("repertoire/"), "moves=c4e3");
    page.hear(json!({ "book": book.replace("-44", "-15") }));
    page.shows("Black left the book with f2 at move 3, at little or no estimated cost.");
    page.hear(json!({ "book": "<html>" })).shows("Opening: Perpendicular");
    assert!(!page.html.contains("left the book"));
}
