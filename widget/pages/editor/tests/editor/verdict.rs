use outflank_scenario::Strictness;

use crate::support::{Author, EVERY_KEY};

#[test]
fn each_problem_leads_to_its_field() {
    let text =
        EVERY_KEY.replace("[a1]", "[d3]").replace("Move #3", "{{ flps }}").replace("c7:", "h8:");
    let mut author = Author::of_file(&text);
    let places = ["go:0/replies.h8", "go:0/expect.illegal", "go:0.0.0/say"];
    assert_eq!(author.wait().values("problem-list", "data-action"), places);
    assert_eq!(author.html("form").matches("editor-problem").count(), 2);
    author.act("pane:text");
    assert_eq!(author.values("problem-list", "data-action"), ["line:14", "line:17", "line:18"]);
}

#[test]
fn a_strict_course_wants_a_claim_for_each_square_that_is_named() {
    for (strictness, verdict) in
        [(Strictness::Lenient, "Everything is proved"), (Strictness::Squares, "1 problem to fix")]
    {
        let mut author = Author::on_site(strictness);
        author.act("square:f5|type:say=Never a1.");
        assert_eq!(author.verdict(), verdict);
        author.act("fold:offers:caption");
        let mut offers = author.offers().into_iter();
        let offer = offers.find(|offer| !offer.contains("flips") && !offer.contains("closed_by"));
        let offer = offer.filter(|first| first.contains("a1")).unwrap();
        author.press(&offer);
        assert_eq!(author.verdict(), "Everything is proved");
    }
}

#[test]
fn words_that_lack_a_claim_lead_to_one_that_will_do() {
    let exercise = "square:f5|exercise:ask:true|tool:wrong|square:d3|type:reply:0=No.";
    for typing in ["say", "ask", "hint", "reply:0", "title", "summary", "variation"] {
        let mut author = Author::on_site(Strictness::Squares);
        author.act(exercise);
        author.act(match typing {
            "title" | "summary" => "go:",
            "variation" => "step:add-variation|square:c4",
            _ => "",
        });
        author.press(&format!("type:{typing}=Never a1."));
        let actions = author.wait().values("form", "data-action");
        author.press(actions.iter().find(|action| action.starts_with("offer:")).unwrap());
        author.press(author.offers().iter().find(|offer| offer.contains("a1")).unwrap());
        assert_eq!(author.verdict(), "Everything is proved", "{typing}");
    }
}

#[test]
fn under_strict_words_a_caption_is_judged_as_it_is_typed() {
    let mut author = Author::on_site(Strictness::Words);
    author.act("square:f5|type:say=Black flips three discs.");
    assert_eq!(author.verdict(), "1 problem to fix");
    assert!(author.html("form").contains("f5 flips 1 disc, e5"));
    author.act("type:say=Black flips one disc.");
    assert_eq!(author.verdict(), "Everything is proved");
    author.act("type:say=Remember b2.");
    let actions = author.wait().values("form", "data-action");
    author.press(actions.iter().find(|action| action.starts_with("offer:")).unwrap());
    author.press(author.offers().iter().find(|offer| offer.contains("b2")).unwrap());
    assert_eq!(author.verdict(), "Everything is proved");
}

#[test]
fn a_warning_is_no_problem() {
    let warned = "title: T\nsummary: It has {{ flips }}.\nsteps:\n  - play: f5\n";
    let mut author = Author::of_file(warned);
    assert_eq!(author.verdict(), "Proved, with 1 warning");
    author.act("go:");
    assert!(
        author.html("outline").contains("has a warning")
            && !author.html("form").contains("aria-invalid")
    );
    author.act("go:0|type:play=a1");
    assert_eq!(author.verdict(), "1 problem to fix, and 1 warning");
    assert_eq!(author.values("standing", "data-action")[0], "go:0/play");
}

#[test]
fn a_warning_that_only_the_text_has_leads_to_its_line() {
    let mut author = Author::of_file("title: T\nsteps:\n  - say: Play move #3\n");
    assert_eq!(author.wait().values("problem-list", "data-action"), ["line:3"]);
}

#[test]
fn links_that_only_a_build_can_check_are_named() {
    let mut author = Author::after("type:say=[One](corners.md) and [two](https://example.org/)");
    assert!(author.wait().html("problem-list").contains("check the link to corners.md."));
}

#[test]
fn a_download_is_not_called_ready_before_it_is_checked() {
    let mut author = Author::after("square:f5|download");
    assert!(author.html("news").contains("not been checked"));
    author.wait().act("download");
    assert!(author.html("news").contains("content/scenarios"));
}
