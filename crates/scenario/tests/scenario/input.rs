//! Files as people save them, text that must stay text, and limits.

use crate::support::{assert_refused, case, html, problems, report, scenario};
use outflank_scenario::{english, schema};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn harmless_differences_change_nothing() {
    let clean = case("valid/first-move");
    for variant in [
        format!("\u{feff}{clean}"),
        format!("---\n{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace(' ', "\u{a0}"),
        clean.replace("play: f5", "play: [F5]"),
        clean.replace("play: f5", "play: 1.f5"),
        format!("tags: [1.5, 1e3, -2, .inf]\n{clean}"),
        clean.replace("[e5]", "E5"),
        clean.replace("[d3, c4, f5, e6]", "d3c4f5e6"),
        clean.replace("{black: 4, white: 1}", "{BLACK: '4', White: 1}"),
    ] {
        assert_eq!(html(&variant), html(&clean), "{variant}");
    }
}

fn with_board(rows: impl IntoIterator<Item = String>) -> String {
    let rows: String = rows.into_iter().map(|row| format!("\n  {row}")).collect();
    format!("title: T\nturn: Black\nboard: |{rows}\nsteps: [say: Hello]")
}

#[test]
fn boards_are_read_however_they_are_drawn() {
    let rows = [
        "X.......", "........", "........", "...OX...", "...XO...", "........", "........",
        ".......O",
    ];
    let drawn = |[black, white, empty]: [&str; 3]| {
        let symbol = |c| {
            if c == 'X' {
                black
            } else if c == 'O' {
                white
            } else {
                empty
            }
        };
        rows.map(|row| row.chars().map(symbol).collect::<String>())
    };
    let clean = html(&with_board(drawn(["X", "O", "."])));
    for symbols in [["B", "W", "."], ["*", "O", "-"], ["● ", "○ ", "· "], ["x", "o", "_"]] {
        assert_eq!(html(&with_board(drawn(symbols))), clean, "{symbols:?}");
    }
    let numbered = (1..).zip(drawn(["X ", "O ", "- "])).map(|(n, row)| format!("{n} | {row}| {n}"));
    let head = ["    A B C D E F G H".to_owned(), "  +-----------------+".to_owned()];
    assert_eq!(html(&with_board(head.clone().into_iter().chain(numbered).chain(head))), clean);
    assert_eq!(html(&with_board([rows.concat()])), clean);

    let upside_down = (1..9).rev().zip(rows).map(|(n, row)| format!("{n} {row}"));
    assert!(problems(&with_board(upside_down))[0].contains("a1 at the top left"));
    assert_refused(&with_board(rows.map(|row| row.replace("OX", "O*"))), "7:", "both mean Black");
}

#[test]
fn slips_in_yaml_are_named() {
    for (step, place, words) in [
        ("\t- play: f5", "3:1", "a tab"),
        ("  - say: Look: a corner", "3:14", "needs quotes"),
        ("  - say: {{ flips }} discs", "3:", "starts with `{{`"),
        ("  - say: {{ flips }}", "3:10", "starts with `{{`"),
        ("  - say: *Never* do this", "3:", "starts with `*`"),
        ("  - say: [A link](../) here", "3:", "starts with `[`"),
        ("  - say: !important", "3:10", "starts with `!`"),
        ("  - say: \"Look\" she said", "3:", "closing quote"),
        ("  - say: \"Look\n  - play: f5", "3:10", "not closed"),
        ("  - mark: [e4, e5\n  - play: f5", "3:11", "not closed"),
        ("  - mark: [e4, , e5]", "3:16", "between these brackets"),
        ("  - expect: {turn: black}}", "3:26", "closes nothing"),
        ("  - say: A\n    \tplay: f5", "4:5", "a tab"),
        ("  - say: One\ntwo\n    play: f5", "5:", "the line above"),
        ("  - say: Play move #3 now", "3:10", "starts a comment"),
        ("  - say: A\n    say: B", "4:5", "written twice"),
        ("  - play: f5\n   say: B", "4:", "indented"),
        ("  - say: A\n---\ntitle: U", "4:1", "second document"),
        ("  - say: A\u{7}B", "3:11", "control character"),
        ("  - say: Lead and\n      move #1 wins", "3:10", "starts a comment"),
        ("  - say: #1 rule", "3:", "starts a comment"),
        ("  - say: Rule # 1 of play", "3:10", "starts a comment"),
        ("  - say: &more move", "3:10", "starts with `&`"),
        (
            "  - say: >\n      Black leads\n      expect: {flips: 3}",
            "3:10",
            "`expect` is indented too far",
        ),
        ("  - play:f5\n    say: Hi", "3:9", "a space is needed"),
        ("  -play: f5", "3:3", "a plain hyphen and a space"),
        ("  - say: \"C:\\Users\"", "3:", "backslash"),
        ("  - play: f5\n    flips: 1", "4:5", "indented under `expect`"),
        ("  - play: 11-15", "3:11", "`game: checkers`"),
        ("  - {ask: Q, accept: {}, play: f5}", "3:22", "at least one claim"),
        ("  - say: Hi\nsummary: '{{ legal }}'", "4:10", "not filled in"),
        ("  - f5", "3:5", "a step needs keys"),
        ("  - paly: f5\n  - play: d6", "3:5", "did you mean `play`?"),
    ] {
        assert_refused(&format!("title: T\nsteps:\n{step}\n"), place, words);
    }
    assert_refused("", "1:1", "empty");
    assert_refused("titel: T\nsteps: [say: Hi]", "1:1", "did you mean `title`?");
    assert_refused("title: T\nformat: 2\nnovelty: yes", "2:9", "upgrade");
}

#[test]
fn places_survive_marks_and_wide_characters() {
    assert_refused(
        "\u{feff}title:\u{a0}●é\r\nsteps:\r\n\u{a0}\u{a0}- {say: ○○, play: a1}",
        "3:21",
        "a1",
    );
}

#[test]
fn text_stays_text() {
    for title in [
        "007", "1.50", "0x10", "no", "true", "1e3", "12", "+12", "-0", "0o7", "0b1", "True",
        "FALSE",
    ] {
        assert_eq!(scenario(&format!("title: {title}\nsteps: [say: Hi]")).title(), title);
    }
    let nasty = "'</script><img src=x> & <!-- \"'";
    let page = html(&format!(
        "title: {nasty}\nsummary: {nasty}\nsteps:\n  - play: f5\n    say: {nasty}\n    variations: [{{title: {nasty}, steps: [say: {nasty}]}}]\n  \
         - {{ask: {nasty}, hint: {nasty}, play: d6, replies: {{f4: {nasty}}}}}"
    ));
    assert_eq!(page.matches("</script>").count(), 1);
    assert!(!page.contains("<img") && !page.contains("<!--"));
    assert!(page.contains("&lt;/script&gt;&lt;img src=x&gt; &amp;"));
    assert_refused("title: T\nsteps:\n  - say: A [link](JavaScript:go())", "3:19", "cannot link");
}

#[test]
fn links_in_captions_are_listed_and_rewritten() {
    let yaml = "title: T\nsteps:\n  - say: See [corners](corners/).";
    assert_eq!(scenario(yaml).links(), [("corners/".to_owned(), 39..47)]);
    assert!(html(yaml).contains(r#"<a href="../corners/">corners</a>"#));
}

#[test]
fn limits_are_stated() {
    let bomb: String =
        (1..9).map(|n| format!("\nk{n}: &a{n} [{}]", format!("*a{}, ", n - 1).repeat(9))).collect();
    let wide = format!("a: &a [{}]\nb: [{}]", "x, ".repeat(2000), "*a, ".repeat(2000));
    for yaml in [
        format!("k0: &a0 x{bomb}"),
        wide,
        format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(2000)),
        "[".repeat(60_000),
        "[']',".repeat(40_000),
        "- ".repeat(60_000),
        "#".repeat(300_000),
    ] {
        let found = problems(&yaml);
        assert!(found.len() == 1 && found[0].contains("limit"), "{found:?}");
    }
    assert_refused(
        &format!("title: T\nsteps:{}", "\n  - say: Hi".repeat(501)),
        "503:",
        "at most 500 steps",
    );
}

#[test]
fn captions_that_look_like_keys_or_comments_are_only_words() {
    let steps =
        "\n  - say: 'Now play: move #3 & win'\n  - say: |\n      Then play: move #4".repeat(250);
    let words = scenario(&format!("title: T\nsteps:{steps}")).plain_text(english());
    assert_eq!(words.matches("play: move #").count(), 500);
}

#[test]
fn the_schema_has_exactly_the_keys_that_are_read() {
    let schema: serde_json::Value = serde_json::from_str(&schema()).unwrap();
    let definitions = &schema["definitions"];
    for (object, yaml) in [
        (&schema, "{title: T, steps: [say: S], zzzzzz: 1}"),
        (&definitions["Step"], "{title: T, steps: [zzzzzz: 1]}"),
        (&definitions["Claims"], "{title: T, steps: [expect: {zzzzzz: 1}]}"),
    ] {
        let refusal = problems(yaml).remove(0);
        let mut read: Vec<_> = refusal.split_once("one of: ").unwrap().1.split(", ").collect();
        let mut described: Vec<_> = object["properties"].as_object().unwrap().keys().collect();
        read.sort_unstable();
        described.sort_unstable();
        assert_eq!(read, described);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 3000, ..ProptestConfig::default() })]

    #[test]
    fn no_edit_panics_and_every_problem_has_a_place(
        name in prop::sample::select(&["valid/first-move", "valid/skip", "invalid/short-row", "valid/checkers-jump"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "[ \n\t:,#&*!|>'\"{}\\[\\]a-h1-9é●\u{a0}：｛｝、\u{3000}ｆ５?%-]{0,3}"), 1..4),
    ) {
        let mut yaml = case(name);
        for (at, removed, inserted) in edits {
            let start = yaml.floor_char_boundary(at.index(yaml.len()));
            yaml.replace_range(start..yaml.ceil_char_boundary(start + removed), &inserted);
        }
        let report = report(&yaml);
        prop_assert!(report.problems.iter().all(|problem| yaml.get(problem.span.clone()).is_some()));
        match report.scenario {
            Some(scenario) => drop(crate::support::board(&scenario)),
            None => prop_assert!(!report.problems.is_empty()),
        }
    }
}
