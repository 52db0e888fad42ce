//! What a course becomes.

use serde_json::{Value, json};

use crate::course::{Course, SCENARIO, assert_holds};

#[test]
fn numbers_give_the_order_and_leave_the_address() {
    let course = Course::with(&[
        ("content/2-rules/10-last.md", "# Last"),
        ("content/2-rules/9-first.md", "# First"),
        ("content/2-rules/board.png", "a picture"),
        ("content/10-edges/index.md", "---\ntitle: On the edge\n---\nAn introduction."),
        ("content/10-edges/1-wedge.md", "No heading."),
        ("content/about.md", "Not a lesson."),
        ("content/thanks.md", "---\nlesson: false\n---\nNor this."),
    ])
    .built();
    let last = course.page("rules/last/");
    assert_holds(&last, r#"<a href="../../rules/">Rules</a> · Lesson 2 of 2"#);
    assert_holds(&last, r#"rel="prev" href="../../rules/first/""#);
    assert_holds(&last, r#"rel="next" href="../../edges/wedge/""#);
    assert!(!course.page("rules/first/").contains(r#"rel="prev""#));
    assert!(!course.page("edges/wedge/").contains(r#"rel="next""#));
    assert_holds(&course.page("edges/"), "<p>An introduction.</p>");
    assert_holds(&course.page("edges/"), ">Wedge</a>");
    assert_holds(&course.page("thanks/"), "Nor this.");
    assert_holds(&course.page(""), r#"href="./rules/first/">Start the first lesson"#);
    assert_eq!(course.read("site/rules/board.png"), "a picture");
}

#[test]
fn a_lesson_or_a_chapter_keeps_the_address_of_a_page_that_came_later() {
    let course = Course::with(&[
        ("content/1-progress.md", "# Getting on"),
        ("content/2-drills/1-first.md", "# First"),
    ])
    .built();
    course.assert_problems(&[]);
    assert_holds(&course.page("progress/"), r#"rel="next" href="../drills/first/""#);
    assert_holds(&course.page("drills/"), ">First</a>");
    let puzzles = course.page("puzzles/");
    assert!(!puzzles.contains("../progress/") && !puzzles.contains("../drills/"));
}

#[test]
fn a_lesson_shows_its_date_and_the_rules_that_verified_it() {
    let page = Course::lesson("---\npublished: 2026-03-04\n---\nText.").built().page("a/");
    assert_holds(&page, r#"<time datetime="2026-03-04">4 March 2026</time>"#);
    assert_holds(&page, &format!("rules version {}", outflank_engine::RULES_VERSION));
}

#[test]
fn tables_footnotes_anchors_and_code_are_rendered() {
    let page = Course::lesson(
        "# Title\n\n[^b]: Second.\n\n## Twice\n\nOne[^a] two[^b].\n\n## Twice\n\n## Named {#mine}\n\n\
         | x |\n| - |\n| y |\n\n```rust\nfn a() -> &'static str { \"<b>\" }\n```\n\n[^a]: First.",
    )
    .built()
    .page("a/");
    assert_eq!(page.matches("<h1").count(), 1);
    for part in [
        r#"<h2 id="twice">"#,
        r#"<h2 id="twice-1">"#,
        r#"<h2 id="mine">Named<"#,
        "<td>y</td>",
        r#"<span class="code-keyword">fn</span>"#,
        "&lt;b&gt;",
        "<li id=\"note:1\">\n<p>First.",
        "<li id=\"note:2\">\n<p>Second.",
    ] {
        assert_holds(&page, part);
    }
}

#[test]
fn a_board_is_embedded_by_id_or_written_in_place() {
    let text = format!("```scenario\none-disc\n```\n\n```scenario\n{SCENARIO}```\n");
    let course = Course::lesson(&text);
    course.write("content/b.md", "No board.");
    let course = course.built();
    let page = course.page("a/");
    assert_holds(&page, r#"<outflank-board id="board-one-disc" "#);
    assert_holds(&page, r#"<outflank-board id="board-one-disc-1" "#);
    assert_eq!(page.matches("assets/js/lesson.").count(), 1);
    assert_holds(&page, r#"<link rel="modulepreload" href="../assets/wasm/board."#);
    assert!(!course.page("b/").contains("assets/wasm"));
    assert_holds(&course.page("scenarios/one-disc/"), r#"href="../../a/#board-one-disc""#);
    assert_holds(&course.page("scenarios/"), r#"href="../scenarios/one-disc/""#);
}

#[test]
fn a_false_claim_inside_a_lesson_has_its_true_line_and_column() {
    let yaml = SCENARIO.replace("[e5]", "[d4]");
    let quoted: String = yaml.lines().map(|line| format!(">   {line}\n")).collect();
    let text = format!("---\ntitle: é\n---\n\n> - ```scenario\n{quoted}>   ```\n");
    let alone = Course::with(&[("content/scenarios/a.yaml", &yaml)]).problems();
    let (line, column) = (6, yaml.lines().last().unwrap().find("[d4]").unwrap() + 1);
    assert!(
        alone[0].starts_with(&format!("content/scenarios/a.yaml:{line}:{column}:")),
        "{alone:?}"
    );
    let place = format!("content/a.md:{}:{}", line + 5, column + 4);
    Course::lesson(&text.replace('\n', "\r\n")).assert_problems(&[(&place, "e5")]);
}

#[test]
fn one_setting_gives_the_wait_to_the_text_and_to_the_queue() {
    let course = Course::lesson("Wait {{ queue.wait_seconds }} s, not `{{ a }}` or \\{{ b }}.");
    course.write("content/site.yaml", "server: wss://example.org/queue\nwait_seconds: 7");
    let course = course.built();
    assert_holds(&course.page("a/"), "Wait 7 s, not <code>{{ a }}</code> or {{ b }}.");
    let queue: Value = course.read("site/queue.json").parse().unwrap();
    assert_eq!(
        queue,
        json!({"version": 1, "server": "wss://example.org/queue", "wait_seconds": 7})
    );
    Course::lesson("\nWait {{ queue.wait_secnds }}.")
        .assert_problems(&[("content/a.md:2:6", "`queue.wait_seconds`")]);
}

#[test]
fn a_base_url_brings_a_sitemap_and_previews() {
    let course = Course::lesson("The opening words.\n\nMore.").built();
    assert!(!course.path("site/sitemap.xml").exists());
    course.ok(&["build", "--base-url", "https://example.org/club"]);
    let sitemap = course.read("site/sitemap.xml");
    assert_holds(&sitemap, "<loc>https://example.org/club/scenarios/one-disc/</loc>");
    assert!(!sitemap.contains("404"));
    let page = course.page("a/");
    assert_holds(&page, r#"<link rel="canonical" href="https://example.org/club/a/">"#);
    assert_holds(&page, r#"<meta name="description" content="The opening words.">"#);
    assert_holds(&page, r#"og:image" content="https://example.org/club/assets/images/card."#);
    assert_holds(&course.read("site/404.html"), r#"href="/club/lessons/""#);
}

#[test]
fn a_lesson_page_does_not_grow_with_the_course() {
    let size_among = |lessons: usize| {
        let course = Course::with(&[]);
        (0..lessons).for_each(|n| course.write(&format!("content/{n}-x{n}.md"), "Text."));
        course.built().page("x1/").len()
    };
    assert_eq!(size_among(10), size_among(99));
}

#[test]
fn all_problems_are_reported_in_one_run() {
    Course::with(&[
        ("content/a.md", "---\ntitel: A\n---\n[x](nowhere.md)\n\n```scenario\nbad\n```"),
        ("content/scenarios/bad.yaml", "title: Bad\nsteps:\n  - play: a1"),
        ("content/site.yaml", "base_url: example.org\nwait_seconds: 0"),
    ])
    .assert_problems(&[
        ("content/a.md:2:1", "`title`"),
        ("content/a.md:4:5", "nowhere.md"),
        ("content/scenarios/bad.yaml:3:11", "a1"),
        ("content/site.yaml:1:11", "https://"),
        ("content/site.yaml:2:15", "from 1 to"),
    ]);
}

#[test]
fn a_misspelt_fence_or_a_stray_scenario_is_not_published_in_silence() {
    let course = Course::lesson("```senario\none-disc\n```");
    course.write("content/stray.yaml", SCENARIO);
    course.assert_problems(&[
        ("content/a.md:1:4", "`scenario`"),
        ("content/stray.yaml:1:1", "content/scenarios"),
    ]);
}
