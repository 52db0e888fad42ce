//! Questions, and what is said of each kind of answer.

use outflank_games::reversi::Reversi;
use outflank_lesson::{Effect, ExerciseOutcome, Session};
use outflank_story::Rebuttal;
use outflank_view::{Judgement, Prose};
use outflank_words::Argument;

use crate::support::{Reader, STORY, WORDS, after, shown, story};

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
        assert_eq!(session.progress(), Some((0, ExerciseOutcome::Solved)));
        assert!(session.html("").contains("Right!") && session.html("").contains(words));
    }
    assert_eq!(
        after::<Reversi>(STORY, "next next skip").progress(),
        Some((0, ExerciseOutcome::Skipped))
    );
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
    assert!(html.contains(r#"data-square="f4" data-disc="white""#));
    assert!(!html.contains("Only one."), "the reply speaks of an earlier position");
    assert!(html.contains(">2</text>"), "the moves are numbered");
    assert!(html.contains("Try again") && !html.contains("Show me") && !html.contains("Not quite"));
    session.act("back");
    session.act("back");
    assert_eq!(session.html(""), after::<Reversi>(&yaml, "next next square:d3").html(""));
}

#[test]
fn a_wrong_answer_gets_the_authors_reply_or_else_the_coachs() {
    let replied = after::<Reversi>(STORY, "next next square:d3");
    assert_eq!((replied.progress(), replied.request()), (Some((0, ExerciseOutcome::Missed)), None));
    assert!(replied.html("").contains("Only one."));

    let mut coached = after::<Reversi>(STORY, "next next square:f3");
    let Some(Effect::Coach { position, wrong, right, .. }) = coached.request() else { panic!() };
    assert_eq!((&*wrong, &*right), ("f3", "g5"));
    coached.session.coach(&position, "d3", Argument::from("Stale.").into(), Vec::new(), Vec::new());
    assert!(!coached.html("").contains("Stale."));
    coached.session.coach(
        &position,
        &wrong,
        Argument::from("A <b>reason</b>.").into(),
        vec!["d3".into()],
        vec!["e4".into()],
    );
    assert!(coached.html("").contains("e4, white, marked"));
    assert!(coached.html("").contains("A &lt;b&gt;reason&lt;/b&gt;."));
    coached.act("punish");
    assert!(coached.html("").contains("Black plays d3"));
    coached.act("return");
    assert_eq!(coached.html(""), shown("next next"));
}

#[test]
fn the_build_speaks_first_of_a_wrong_answer_and_the_coach_only_with_a_line() {
    let mut reader =
        after::<Reversi>(&STORY.replace("[f4, g5]", "{flips: 2}"), "next next square:f3");
    let Some(Effect::Coach { position, .. }) = reader.request() else { panic!() };
    let fault = reader.session.screen().status.text(&WORDS);
    assert!(!fault.contains("Flip two discs."), "{fault}");
    for (line, added) in [(vec![], ""), (vec!["d3".into()], "\nWhy.")] {
        reader.session.coach(&position, "f3", Argument::from("Why.").into(), line, Vec::new());
        assert_eq!(reader.session.screen().status.text(&WORDS), [&fault, added].concat());
    }
}

#[test]
fn a_move_that_is_stronger_than_a_drills_answer_is_no_miss() {
    let note = |to: &str, text: &str| Rebuttal {
        to: to.into(),
        say: Prose::new(maud::html! { p { (text) } }, text.into()),
        ..Rebuttal::default()
    };
    let mut drill = story(STORY);
    let exercise = drill.lines[0].steps[1].exercise.as_mut().unwrap();
    exercise.stronger = vec!["f3".into()];
    exercise.notes = vec![note("f3", "Stronger."), note("g5", "Weak."), note("f4", "Weaker.")];
    for (action, said, judgement) in [
        ("square:f3", "Stronger.", Some(Judgement::Unasked)),
        ("square:f4", "Weaker.", Some(Judgement::Right)),
        ("square:g5", "Secret.\nWeak.", Some(Judgement::Right)),
        ("next", "Secret.\nWeak.", None),
    ] {
        let session = Session::<Reversi>::new(drill.clone()).unwrap();
        let mut reader = Reader { session, effects: Vec::new() };
        ["next", "next", action].into_iter().for_each(|action| reader.act(action));
        let status = reader.session.screen().status;
        assert!(status.text(&WORDS).ends_with(said), "{action}");
        assert_eq!((status.judgement, reader.request()), (judgement, None));
        assert_ne!(reader.progress(), Some((0, ExerciseOutcome::Missed)));
    }
}

#[test]
fn in_practice_only_a_skip_shows_the_answer() {
    let run = |actions| after::<Reversi>(STORY, actions);
    for actions in ["exercise:0 next", "exercise:0 square:d3 next", "exercise:0 continue"] {
        assert!(!run(actions).html("").contains("Secret."));
        assert!(!run(actions).session.screen().stepper.next.is_enabled);
    }
    assert_eq!(run("exercise:0 skip").progress(), Some((0, ExerciseOutcome::Skipped)));
    assert!(run("exercise:0 skip continue").effects.contains(&Effect::Onward));
    assert_eq!(run("next next next").progress(), None);
}

#[test]
fn a_right_answer_leads_on_in_the_story_and_then_away_from_it() {
    let leaves = |actions| after::<Reversi>(STORY, actions).effects.contains(&Effect::Onward);
    assert_eq!(shown("next next square:f4 continue"), shown("next next next"));
    assert!(!leaves("next next square:f4 continue") && !leaves("next next square:d3 continue"));
    assert!(leaves("next next square:g5 continue") && leaves("exercise:0 square:f4 continue"));
}

#[test]
fn a_second_hint_narrows_the_choice() {
    assert!(shown("next next hint").contains("Look right."));
    for part in ["Compare d3 with f4.", "d3, empty, legal, marked", "f4, empty, legal, marked"] {
        assert!(shown("next next hint hint").contains(part), "{part}");
    }
    assert!(shown("next next square:d3 return hint hint").contains("Compare f3 with f4."));
}

#[test]
fn the_coachs_reason_stays_while_its_line_is_on_the_board() {
    let mut reader =
        after::<Reversi>(&STORY.replace("{d3: Only", "{f3: Only"), "next next square:d3");
    let Some(Effect::Coach { position, .. }) = reader.request() else { panic!("no coach") };
    let reason = Argument::from("Loose.").into();
    reader.session.coach(&position, "d3", reason, vec!["c4".into()], Vec::new());
    for (action, is_told) in [("punish", true), ("square:b3", false), ("undo", true)] {
        reader.act(action);
        assert_eq!(reader.html("").contains("Loose."), is_told, "{action}");
        assert!(reader.html("").contains(r#"data-action="undo""#));
    }
}

#[test]
fn right_is_said_of_the_answer_alone() {
    assert!(shown("next next square:g5").contains("Right!"));
    for actions in ["square:g5 square:c6", "square:f4 square:f6"] {
        let html = shown(&format!("next next {actions}"));
        assert!(html.contains("You have left the story") && !html.contains("Right!"), "{actions}");
    }
}

#[test]
fn an_answer_that_has_been_shown_solves_nothing() {
    assert_eq!(after::<Reversi>(STORY, "next next skip back square:g5").progress(), None);
}

#[test]
fn any_right_answer_to_the_last_exercise_finishes_the_board() {
    assert!(after::<Reversi>(STORY, "next next square:f4").effects.contains(&Effect::Finished));
    assert!(!after::<Reversi>(STORY, "next next square:d3").effects.contains(&Effect::Finished));
}

#[test]
fn a_question_marks_the_move_before_it() {
    assert!(shown("next next").contains("c3, black, last move"));
    let frame = after::<Reversi>(STORY, "next next").session.screen().stage.frame;
    assert!(frame.cells.iter().all(|cell| cell.changed.is_none()), "its flips are no hint");
    let asked = |from| format!("{{title: T, from: '{from}', steps: [{{ask: Move, play: f5}}]}}");
    assert!(after::<Reversi>(&asked("c4 e3"), "").html("").contains("e3, white, last move"));
    assert!(!after::<Reversi>(&asked(""), "").html("").contains("last move"));
}
