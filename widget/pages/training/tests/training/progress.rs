use outflank_training::{Progress, Today};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{DAY, Driven, NOON, cases};

const SITE: &str = r#"{"root": "../", "pages": ["puzzles/", "drills/", "progress/", "play/", "review/"],
    "has_pack": true, "themes": ["parity", "wedge"], "lessons": [["endgame/parity/", "Odd & even"]]}"#;

fn record<'a>(attempts: impl IntoIterator<Item = (&'a str, &'a str, u32, u64)>) -> Value {
    let attempts = attempts.into_iter().zip(0..).map(|((theme, outcome, rating, at), id)| {
        json!({ "id": format!("{id}"), "rating": rating, "themes": [theme], "outcome": outcome, "at": at })
    });
    json!({ "record": { "attempts": Vec::from_iter(attempts), "days": [], "dailies": [] } })
}

fn progress(site: &str, news: impl IntoIterator<Item = Value>) -> Driven<Progress> {
    let mut page = Driven::new(Progress::new(site));
    for news in [json!({ "clock": [NOON, 0] })].into_iter().chain(news) {
        page.hear(news);
    }
    page
}

#[test]
fn an_empty_page_says_how_to_fill_it_and_links_only_to_what_the_site_has() {
    let page = progress(SITE, []);
    page.shows(r#"href="../puzzles/">Solve a puzzle"#)
        .shows(r#"href="../play/">Play a game"#)
        .lacks("<svg");
    progress("{}", []).lacks("href").lacks("Rating");
}

#[test]
fn weak_and_strong_themes_lead_to_their_lessons_and_puzzles() {
    let round = [
        ("parity", "missed"),
        ("wedge", "solved"),
        ("tempo", "helped"),
        ("from-a-later-site", "solved"),
    ];
    let attempts =
        round.repeat(5).into_iter().map(|(theme, outcome)| (theme, outcome, 1000, NOON - DAY));
    let page = progress(SITE, [record(attempts)]);
    let (weak, strong) =
        (page.between("To work on", "</ul>"), page.between("Your strengths", "</ul>"));
    assert!(weak.contains("0 of 5 solved") && weak.contains("../puzzles/#theme=parity"), "{weak}");
    assert!(weak.contains(r#"href="../endgame/parity/">Lesson: Odd &amp; even"#), "{weak}");
    assert!(strong.contains("#theme=wedge") && !strong.contains("Lesson"), "{strong}");
    page.shows("10 of 20").shows("Over 15 puzzles").shows("First puzzle, 1 day ago");
    progress(SITE, [record([("parity", "missed", 1000, NOON); 3])]).shows("No theme stands out");
}

#[test]
fn reviewed_games_give_the_loss_by_phase_and_the_mistakes_that_recur() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../../../tests/samples/storage/reviews-1.json"))
            .unwrap();
    let parity = json!({ "id": "coach-gives-parity", "arguments": [] });
    // The second is from a game that is counted already.
    let page = progress(
        SITE,
        [json!({ "reviews": stored["data"] }), json!({ "reasons": [[null, parity], [7, parity]] })],
    );
    page.shows("Opening</b> <span>34.5 discs")
        .shows("Middle game</b> <span>21.0 discs")
        .shows("#endgame");
    let recurring = page.between("Mistakes that recur", "</ul>");
    assert_eq!(recurring.matches("2 times").count(), 2, "{recurring}");
    assert!(recurring.contains("#idea=risky-square") && recurring.contains("../endgame/parity/"));
    page.lacks("Wipe-outs").shows("../review/#moves=f5d6c3&amp;side=white");
}

#[test]
fn today_offers_what_is_due_and_an_opponent_who_fits() {
    let mut page = Driven::new(Today::new(SITE));
    page.hear(json!({ "clock": [NOON, 0] }));
    page.lacks("#practise").shows("#daily").shows("../play/#level=1");
    page.hear(json!({ "waiting": [[["a", 0, NOON, true], ["b", 0, NOON + 1, true]], []] }));
    page.shows(r#"#practise">1 exercise is due"#);

    let game = |level: u8, side| {
        json!([level, side, ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]])
    };
    for (games, level) in [
        (vec![game(3, "black")], "4, Improver"),
        (vec![game(8, "black")], "8, Master"),
        (vec![game(3, "white"), game(2, "white")], "3, Casual"),
        (vec![game(3, "white"), game(3, "white")], "2, Beginner"),
        (vec![json!([200, "black", ["zz"]])], "8, Master"),
    ] {
        page.hear(json!({ "games": games }));
        page.shows(&format!("Play level {level}"));
    }
}

proptest! {
    #![proptest_config(cases(24))]

    /// Whatever the store lets in, as from an edited export.
    #[test]
    fn any_record_gives_a_rating_and_a_line_within_the_graph(
        attempts in prop::collection::vec((any::<bool>(), 0..10_000_u32, 0..8_640_000_000_000_000_u64), 1..450),
    ) {
        let outcome = |is_right| if is_right { "solved" } else { "missed" };
        let page = progress(SITE, [record(attempts.iter().map(|&(is_right, rating, at)| ("wedge", outcome(is_right), rating, at)))]);
        prop_assert!((100..12_000).contains(&page.between("<dd>", "<").parse::<i32>().unwrap()));
        let line = page.between("<polyline points=\"", " \"").split([' ', ',']);
        prop_assert!(line.map(|number| number.parse::<i32>().unwrap()).all(|number| (0..=1000).contains(&number)));
    }
}
