//! A lesson's own words about its boards, and what each board says is proved.

use crate::course::{Course, assert_holds};

const BOARD: &str = "```scenario\none-disc\n```";
const INLINE: &str =
    "```scenario\ntitle: Two moves\nsteps: [{play: f5}, {play: d6}, {say: The end.}]\n```";

fn lesson(parts: &[&str]) -> Course {
    Course::lesson(&parts.join("\n\n"))
}

fn strict(parts: &[&str]) -> Course {
    let course = lesson(parts);
    course.write("content/site.yaml", "strict: words");
    course
}

#[test]
fn a_fact_is_of_the_end_of_the_board_above_or_else_the_start_of_the_one_below() {
    let count = |label| format!("{label} {{{{ discs.black }}}}.");
    let (before, between, under, last) = (count("A"), count("B"), count("C"), count("D"));
    let course = lesson(&[&before, BOARD, &between, "## On", &under, INLINE, "## So", &last]);
    let course = course.built();
    for said in ["A 2.", "B 4.", "C 2.", "D 3."] {
        assert_holds(&course.page("a/"), &format!("<p>{said}</p>"));
        assert_holds(&course.read("site/search.json"), said);
    }
}

#[test]
fn a_board_and_a_step_can_be_chosen_for_the_rest_of_a_paragraph() {
    for (written, said) in [
        ("{{ step 1: discs.black }} {{ discs.white }} {{ end: discs.white }}", "4 1 3"),
        ("{{ one-disc: phrase.flips }}, {{ start: empty }}", "1 disc, 60"),
        ("{{ Two moves, Step 2: mover }} {{ one-disc step 0: turn }}", "White Black"),
        ("Then {{ one-disc }} *{{ discs.black }}*", "Then <em>4</em>"),
        ("｛｛ｓｔｅｐ　１：ｆｌｉｐｓ｝｝", "1"),
        ("{{ step 1 }}Gone.\n\n{{ discs.black }}", "3"),
        (r"`{{ flips }}` \{{ flips }}", "<code>{{ flips }}</code> {{ flips }}"),
    ] {
        let course = lesson(&[BOARD, INLINE, written]).built();
        assert_holds(&course.page("a/"), &format!("<p>{said}</p>"));
    }
}

#[test]
fn a_fact_that_cannot_be_given_is_refused_at_its_place() {
    for (written, cause) in [
        ("{{ dics.black }}", "discs.black"),
        ("{{ one-dsc: flips }}", "Did you mean `one-disc`?"),
        ("{{ step 2: flips }}", "has no step 2"),
        ("{{ stp 1 }}", "no board `stp-1`"),
        ("{{ start: flips }}", "at its start"),
        ("{{ site.titel }}", "`site.title`"),
        ("{{ step 1:\nflips }}", "published as they are"),
    ] {
        lesson(&[BOARD, &format!("So {written}.")]).assert_problems(&[("content/a.md:5:4", cause)]);
    }
    lesson(&["So {{ flips }}."]).assert_problems(&[("content/a.md:1:4", "a board on its page")]);
    lesson(&[BOARD, "## {{ flips }}"]).assert_problems(&[("content/a.md:5:4", "headings")]);
    lesson(&["```scenario\ntitle: T\nsteps: [play: a1]\n```", "{{ flips }} {{ t: flips }}"])
        .assert_problems(&[("content/a.md:3:15", "a1")]);
}

#[test]
fn strict_prose_must_agree_with_the_board_that_it_speaks_of() {
    for (right, wrong) in [
        ("Here f5 flips one disc.", "Here f5 flips three discs."),
        ("Black plays f5.", "White plays f5."),
        ("A corner such as a1 can never be flipped.", "A disc such as d4 can never be flipped."),
        ("{{ step 1 }} Black has 4 discs.", "{{ step 1 }} Black has 2 discs."),
        (
            "{{ start }} Black has 2 discs. {{ step 1 }} Black has 4 discs.",
            "{{ start }} Black has 2 discs. {{ step 1 }} Black has 2 discs.",
        ),
        ("Black has 2 discs here. {{ step 1 }} So.", "Black has 9 discs here. {{ step 1 }} So."),
        ("- So\n  - f5 flips e5.", "- So\n  - f5 flips e4."),
    ] {
        strict(&[BOARD, right]).assert_problems(&[]);
        strict(&[BOARD, wrong]).refused(&["check"]);
        lesson(&[BOARD, wrong]).assert_problems(&[]);
    }
    strict(&[BOARD, "## Elsewhere", "White plays f5."]).assert_problems(&[]);
    let general = strict(&[BOARD, "In other games White plays f5. {{ general }}"]).built();
    assert_holds(&general.page("a/"), "</data>.</p>");
}

#[test]
fn a_fault_in_prose_is_told_of_the_position_that_the_reader_sees() {
    let slip = "Here Black has nine discs.";
    strict(&[BOARD, slip]).assert_problems(&[("content/a.md:5:16", "Black has 4 discs")]);
    strict(&[slip, BOARD]).assert_problems(&[("content/a.md:1:16", "Black has 2 discs")]);
}

#[test]
fn the_name_of_a_square_leads_to_its_board() {
    let diagram = "```diagram\ntitle: D\nsteps: [{play: f5}, {play: d6}]\n```";
    let words = "See C3-E5, [d3](a.md), ![d3](https://example.org/a.png), `d3` and mp3.";
    let course = lesson(&[BOARD, words, diagram, "{{ step 1: move }}", "<b>d3</b> too"]).built();
    let page = course.page("a/");
    assert_holds(&page, r#"<data value="c3 d4 e5" data-board="board-one-disc">C3-E5</data>"#);
    assert_holds(&page, r#"<data value="f5" data-board="diagram:2.1">f5</data>"#);
    assert_holds(&page, r#"<figure class="still" id="diagram:2.1""#);
    assert_holds(&page, r#"The disc on <data value="e5">e5</data> turns."#);
    assert_eq!(page.matches("data-board=").count(), 2);
}

#[test]
fn a_count_is_not_taken_for_a_checkers_square() {
    let board = "```scenario\ntitle: K\ngame: checkers\nsteps: [play: 11-15]\n```";
    let page = lesson(&[board, "11-15 leaves 11 men behind 15 and 20."]).built().page("a/");
    assert_holds(&page, "11-15</data> leaves 11 men behind <data");
    assert_holds(&page, "15</data> and 20.");
}

#[test]
fn a_board_lists_its_words_as_proved_estimated_or_not_checked() {
    let say = "Black flips one disc. Then {{ estimate.lead }}. Stay calm. {{ general }}";
    let board = format!("```scenario\ntitle: T\nsteps: [{{play: f5, say: '{say}'}}]\n```");
    let page = strict(&[&board]).built().page("a/");
    assert_holds(&page, "<b>Proved:</b> Black flips one disc.");
    assert_holds(&page, "<b>Not checked:</b> Stay calm.");
    assert_eq!(page.matches("<b>Estimate:</b>").count(), 1);
}

#[test]
fn a_page_promises_no_more_than_its_setting_gives() {
    let (loose, tight) = (lesson(&[BOARD]).built(), strict(&[BOARD]).built());
    for route in ["a/", "about/"] {
        assert_holds(&loose.page(route), "not checked against");
        assert!(!loose.page(route).contains("words were checked"));
        assert_holds(&tight.page(route), "words were checked");
        assert!(!tight.page(route).contains("not checked against"));
    }
}
