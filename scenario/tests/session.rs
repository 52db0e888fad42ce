//! What a reader can do with a story, seen through the markup that they get.

mod support;

use outflank_scenario::checkers::Checkers;
use outflank_scenario::reversi::Reversi;
use outflank_scenario::{Progress, Request, Session, Story, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{case, scenario};

const STORY: &str = "
title: T
summary: The beginning.
steps:
  - play: f5 d6 c3
    say: Three moves.
    variations: [{title: Parallel, steps: [{play: f5 f4, say: Side by side.}]}]
  - ask: Flip two discs.
    accept: [f4, g5]
    hint: Look right.
    replies: {d3: Only one.}
    play: g5
    mark: g5
    say: Secret.
";

fn story(yaml: &str) -> Story {
    scenario(yaml).story(&str::to_owned)
}

fn after<T: Table>(yaml: &str, actions: &str) -> Session<T> {
    let mut session = Session::new(story(yaml)).unwrap();
    actions.split_whitespace().for_each(|action| session.act(action));
    session
}

fn shown(actions: &str) -> String {
    after::<Reversi>(STORY, actions).html("")
}

#[test]
fn a_story_that_opens_with_a_move_first_shows_its_start() {
    assert!(shown("").contains("The beginning.") && shown("").contains("1 of 4"));
    assert_eq!(shown("next back"), shown(""));
    assert_eq!(shown("back"), shown(""));
}

#[test]
fn several_moves_are_shown_in_turn_and_each_is_spoken() {
    let session = after::<Reversi>(STORY, "next");
    assert_eq!(session.reel().len(), 2);
    assert!(session.html("").contains("Black f5 flips e5. White d6 flips d5. Black c3 flips d4."));
    assert!(shown("go:0.1.1").contains("White plays d6"));
    assert_eq!(shown("go:0.1.1 next"), shown("next"));
}

#[test]
fn playing_the_storys_own_moves_follows_the_story() {
    assert_eq!(shown("square:f5 square:d6 square:c3"), shown("next"));
}

#[test]
fn a_detour_can_be_undone_or_left_in_one_step() {
    assert!(shown("square:d3 square:c3").contains("You have left the story"));
    assert_eq!(shown("square:d3 square:c3 undo"), shown("square:d3"));
    assert_eq!(shown("square:d3 square:c3 return"), shown(""));
}

#[test]
fn a_variation_leads_back_to_its_step() {
    assert!(shown("next go:1.0.0").contains("Side by side."));
    assert_eq!(shown("next go:1.0.0 leave"), shown("next"));
    assert_eq!(shown("next go:1.0.0 back"), shown("next"));
}

#[test]
fn an_open_exercise_gives_nothing_away() {
    assert!(!shown("next").contains("g5, white"), "the move list stops before the answer");
    for actions in ["next next", "next next next back", "next next square:d4 ask:d4"] {
        let html = shown(actions);
        assert!(html.contains("Flip two discs."));
        for giveaway in [
            "Secret",
            "g5, white",
            "data-turns",
            "Look right",
            "ever flip",
            "g5, empty, legal, marked",
        ] {
            assert!(!html.contains(giveaway), "{giveaway} after {actions}");
        }
    }
    let any_move =
        after::<Reversi>("title: T\nsteps: [{ask: Move, accept: {flips: 1}, play: f5}]", "")
            .html("");
    assert!(any_move.contains("data-legal") && !any_move.contains("data-offered"));
}

#[test]
fn every_right_answer_is_accepted() {
    for (answer, words) in [("g5", "Secret."), ("f4", "f4 works. So does g5")] {
        let session = after::<Reversi>(STORY, &format!("next next square:{answer}"));
        assert_eq!(session.progress(), Some((0, Progress::Solved)));
        assert!(session.html("").contains("Right!") && session.html("").contains(words));
    }
    assert_eq!(after::<Reversi>(STORY, "next next skip").progress(), Some((0, Progress::Skipped)));
    assert_eq!(after::<Reversi>(STORY, "next next square:f4 next").progress(), None);
}

#[test]
fn a_reply_can_show_what_follows() {
    let yaml = STORY.replace("Only one.", "{say: Only one., show: c4 f4}");
    assert!(!shown("next next square:d3").contains("Show me"));
    let mut session = after::<Reversi>(&yaml, "next next square:d3");
    assert!(session.html("").contains("Show me"));
    session.act("punish");
    let html = session.html("");
    assert!(html.contains(r#"data-square="f4" data-disc="white""#) && html.contains("Only one."));
    assert!(html.contains(">2</text>"), "the moves are numbered");
    assert!(html.contains("Try again") && !html.contains("Show me") && !html.contains("Not quite"));
}

#[test]
fn a_wrong_answer_gets_the_authors_reply_or_else_the_coachs() {
    let replied = after::<Reversi>(STORY, "next next square:d3");
    assert_eq!((replied.progress(), replied.request()), (Some((0, Progress::Missed)), None));
    assert!(replied.html("").contains("Only one."));

    let mut coached = after::<Reversi>(STORY, "next next square:f3");
    assert!(
        matches!(coached.request(), Some(Request::Coach { wrong, right, .. }) if wrong == "f3" && right == "g5")
    );
    coached.act("coach:d3|A <b>reason</b>.");
    assert!(coached.html("").contains("A &lt;b&gt;reason&lt;/b&gt;."));
    coached.act("punish");
    assert!(coached.html("").contains("Black plays d3"));
    coached.act("return");
    assert_eq!(coached.html(""), shown("next next"));
}

#[test]
fn a_second_hint_narrows_the_choice() {
    assert!(shown("next next hint").contains("Look right."));
    assert!(shown("next next hint hint").contains("Compare d3 with f4."));
}

#[test]
fn a_disc_is_shown_to_flip_or_proved_not_to() {
    assert!(shown("square:d4").contains("Can d4 ever flip?"));
    assert!(shown("ask:d4").contains(r#"data-square="d4" data-disc="black""#));
    assert!(
        after::<Reversi>(&case("valid/stable-edge"), "next ask:h7")
            .html("")
            .contains("h7 can never flip")
    );
}

#[test]
fn an_ending_is_played_out_against_the_defence() {
    use outflank_engine::reversi::{Budget, Solver, record::read_positions};
    let ending = case("valid/two-best-moves");
    let head = ending.split("steps:").next().unwrap();
    let yaml = format!("{head}steps: [{{ask: Win, accept: best, play: h1, play_out: true}}]");
    for (slips, outcome) in [(false, Progress::Solved), (true, Progress::Missed)] {
        let mut session = after::<Reversi>(&yaml, "square:h1");
        let mut table = Reversi::begin(&outflank_scenario::Start {
            setup: format!(
                "{}X",
                head.lines().skip(2).take(8).collect::<String>().replace(' ', "").replace('.', "-")
            ),
            moves: vec!["h1".into()],
        })
        .unwrap();
        while session.progress().is_none() {
            let moves =
                Solver::new().score_moves(&table.game().position(), Budget::UNLIMITED).unwrap();
            let (verb, chosen) = match session.request() {
                Some(Request::Defence { position }) => {
                    assert_eq!(
                        read_positions(position.as_bytes())[0].as_ref().unwrap().position(),
                        table.game().position()
                    );
                    assert!(!session.html("").contains("data-legal"));
                    ("defence", moves.first())
                }
                _ => ("square", if slips { moves.last() } else { moves.first() }),
            };
            let name = chosen.unwrap().square().to_string();
            session.act(&format!("{verb}:{name}"));
            table.play(&name).unwrap();
        }
        assert_eq!(session.progress(), Some((0, outcome)));
    }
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

#[test]
fn a_story_that_disagrees_with_the_rules_is_refused() {
    let json = serde_json::to_string(&story(&case("valid/first-move"))).unwrap();
    for (from, to, words) in [
        (r#"["f5"]"#, r#"["a1"]"#, "at step 2, a1 touches"),
        (r#""4""#, r#""5""#, "discs.black is 4, not 5"),
    ] {
        let tampered = serde_json::from_str(&json.replace(from, to)).unwrap();
        assert!(Session::<Reversi>::new(tampered).unwrap_err().contains(words));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 60, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_actions_breaks_a_session(
        actions in prop::collection::vec("next|back|undo|return|leave|hint|punish|coach:d3 a1\\|x|defence:d3|square:[c-g][3-6]|go:[0-2]\\.[0-4]\\.[0-3]", 0..60),
    ) {
        let mut session = after::<Reversi>(STORY, "");
        for action in actions {
            session.act(&action);
            prop_assert_eq!(session.html("").matches("data-square=").count(), 64);
        }
    }
}
