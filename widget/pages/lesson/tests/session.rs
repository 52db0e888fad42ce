//! What a reader can do with a story, seen through the markup that they get.

use std::sync::LazyLock;

use outflank_engine::reversi::{Budget, Solver};
use outflank_games::Table;
use outflank_games::checkers::Checkers;
use outflank_games::reversi::{Reversi, read_position};
use outflank_lesson::{Effect, ExerciseOutcome, Session};
use outflank_scenario::{Proofs, Strictness, verify};
use outflank_story::{Rebuttal, Story};
use outflank_view::{Judgement, Prose};
use outflank_words::{Argument, Catalogue, english};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static WORDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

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

fn case(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../crates/scenario/tests/cases");
    std::fs::read_to_string(format!("{folder}/{name}.yaml")).unwrap()
}

fn story(yaml: &str) -> Story {
    let report = verify(yaml, Strictness::Lenient, &Proofs::default());
    report.scenario.unwrap().story(&str::to_owned, &WORDS)
}

/// A session, and what its last action asked for.
struct Reader<T> {
    session: Session<T>,
    effects: Vec<Effect>,
}

impl<T: Table> Reader<T> {
    fn act(&mut self, action: &str) {
        self.effects = self.session.act(action.parse().unwrap());
    }

    fn html(&self, root: &str) -> String {
        self.session.screen().html(root, &WORDS).0
    }

    fn progress(&self) -> Option<(usize, ExerciseOutcome)> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Exercise { exercise, outcome } => Some((exercise, outcome)),
            _ => None,
        })
    }

    fn request(&self) -> Option<Effect> {
        let is_request =
            |effect: &&Effect| matches!(effect, Effect::Coach { .. } | Effect::Defence { .. });
        self.effects.iter().find(is_request).cloned()
    }

    /// Plays the defence's perfect moves for as long as it is asked to.
    fn defend(&mut self) {
        while let Some(Effect::Defence { position }) = self.request() {
            assert_eq!(self.session.table().for_search().unwrap(), position);
            assert!(!self.html("").contains("data-legal"));
            let best = Solver::new()
                .with_memory(1 << 16)
                .solve(&read_position(&position).unwrap(), Budget::UNLIMITED)
                .unwrap();
            let reply = best.best_move().map(|square| (square.name(), best.score()));
            self.effects = self.session.defend(&position, reply);
        }
    }
}

fn after<T: Table>(yaml: &str, actions: &str) -> Reader<T> {
    let mut reader = Reader { session: Session::new(story(yaml)).unwrap(), effects: Vec::new() };
    actions.split_whitespace().for_each(|action| reader.act(action));
    reader
}

fn shown(actions: &str) -> String {
    after::<Reversi>(STORY, actions).html("")
}

fn ending() -> String {
    let ending = case("valid/two-best-moves");
    let head = ending.split("steps:").next().unwrap();
    format!("{head}steps: [{{ask: Win, accept: best, play: h1, play_out: true}}]")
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
    assert_eq!(session.session.reel().count(), 2);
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
fn rotation_changes_nothing_but_the_view() {
    assert_eq!(shown("square:d4 rotate rotate rotate rotate"), shown("square:d4"));
    let turned = after::<Reversi>(STORY, "rotate next");
    assert!(turned.session.reel().all(|frame| frame.rotation == 1));
    assert_eq!(turned.session.screen().stage.frame.rotation, 1);
}

#[test]
fn a_second_hint_narrows_the_choice() {
    assert!(shown("next next hint").contains("Look right."));
    assert!(shown("next next hint hint").contains("Compare d3 with f4."));
    assert!(shown("next next square:d3 return hint hint").contains("Compare f3 with f4."));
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
    for (slips, outcome) in [(false, ExerciseOutcome::Solved), (true, ExerciseOutcome::Missed)] {
        let mut reader = after::<Reversi>(&ending(), "square:h1");
        reader.defend();
        while reader.progress().is_none() {
            let position = reader.session.table().position();
            let moves = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap();
            let chosen = if slips { moves.last() } else { moves.first() };
            reader.act(&format!("square:{}", chosen.unwrap().square()));
            reader.defend();
        }
        assert_eq!(reader.progress(), Some((0, outcome)));
        assert_eq!(reader.effects.contains(&Effect::Finished), !slips);

        reader.act("back");
        assert_eq!(reader.session.screen().status.judgement, None);
        assert!(reader.html("").contains("Keep going"), "the defence goes on after Back");
    }
}

#[test]
fn a_result_that_slips_is_told_at_once_with_its_move_and_its_cost() {
    let mut reader = after::<Reversi>(&ending(), "square:h1");
    reader.defend();
    let (best, worst) = loop {
        let position = reader.session.table().position();
        let moves = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap();
        let (best, worst) = (moves[0], moves[moves.len() - 1]);
        reader.act(&format!("square:{}", worst.square()));
        reader.defend();
        if worst.score() <= 0 {
            break (best, worst);
        }
        assert_eq!(reader.progress(), None, "a smaller win is still a win");
    };
    assert_eq!(reader.progress(), Some((0, ExerciseOutcome::Missed)));
    let (square, own) = (worst.square(), 32 + worst.score() / 2);
    let (other, cost) = (64 - own, 41 - 23 - worst.score());
    let told = format!("After {square}, perfect play leaves you {own}–{other}. That is {cost} ");
    assert!(reader.session.screen().status.text(&WORDS).contains(&told), "{told}");
    assert!(reader.html("").contains("data-legal"), "the game can still be finished");

    reader.act("undo");
    reader.act(&format!("square:{}", best.square()));
    reader.defend();
    assert!(!reader.html("").contains("Not quite"));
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
fn in_practice_a_won_ending_is_explained_too() {
    let yaml = ending().replace("play: h1", "play: h1, say: Why.");
    for (opening, is_explained) in [("exercise:0", true), ("go:0.0.0", false)] {
        let mut reader = after::<Reversi>(&yaml, &format!("{opening} square:h1"));
        reader.defend();
        while reader.progress().is_none() {
            assert!(!reader.html("").contains("Why."));
            let position = reader.session.table().position();
            let best = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap()[0].square();
            reader.act(&format!("square:{best}"));
            reader.defend();
        }
        assert_eq!(reader.html("").contains("Why."), is_explained);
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
fn the_storys_next_move_follows_the_story_past_a_caption() {
    let yaml = "title: T\nsteps: [{say: One.}, {say: Two.}, {play: f5, say: Three.}]";
    assert_eq!(
        after::<Reversi>(yaml, "square:f5").html(""),
        after::<Reversi>(yaml, "next next").html("")
    );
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
fn a_reload_keeps_the_whole_move_list() {
    assert_eq!(shown("go:0.3.0"), shown("next next next"));
}

#[test]
fn a_jump_may_be_entered_by_its_end_alone() {
    let html = |actions| after::<Checkers>(&case("valid/checkers-jump"), actions).html("");
    assert_eq!(html("square:26 square:1"), html("square:26 square:17 square:10 square:1"));
    assert!(html("square:26 square:10").contains("one landing at a time: first 17."));

    let forked = "{title: T, game: checkers, board: 'W:W26:B22,23,14,15', steps: [say: S]}";
    let html = |actions| after::<Checkers>(forked, actions).html("");
    assert!(html("square:26 square:10").contains("one landing at a time: first 17 or 19."));
    assert!(html("square:26 square:10 square:19 square:10").contains("Taken: 23 and 15"));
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
        assert!(WORDS.text(&Session::<Reversi>::new(tampered).unwrap_err()).contains(words));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 60, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_actions_breaks_a_session(
        actions in prop::collection::vec("next|back|undo|return|leave|hint|punish|skip|rotate|continue|ask:d4|square:[c-g][3-6]|go:[0-2]\\.[0-4]\\.[0-3]", 0..60),
    ) {
        let mut reader = after::<Reversi>(STORY, "");
        for action in actions {
            reader.act(&action);
            prop_assert_eq!(reader.html("").matches("data-square=").count(), 64);
            let game = reader.session.table().game().to_string();
            let answer = game.strip_prefix("f5d6c3").filter(|answer| answer.len() == 2);
            if let Some(judgement) = reader.session.screen().status.judgement {
                let is_right = matches!(answer.unwrap(), "f4" | "g5");
                prop_assert_eq!(judgement == Judgement::Right, is_right, "{}", game);
            }
        }
    }

    #[test]
    fn a_win_is_only_ever_told_to_the_winner(choices in prop::collection::vec(0..12_usize, 0..40)) {
        let mut reader = after::<Reversi>(&ending(), "");
        let side = reader.session.table().turn().unwrap();
        for choice in choices {
            let legal = reader.session.table().legal_moves();
            match choice {
                0 => reader.act("undo"),
                1 => reader.act("back"),
                _ if legal.is_empty() => reader.act("undo"),
                _ => reader.act(&format!("square:{}", legal[choice % legal.len()])),
            }
            reader.defend();
            let (html, table) = (reader.html(""), reader.session.table());
            let has_won = table.outcome() == Some(outflank_engine::Outcome::Win(side));
            prop_assert!(has_won || !(html.contains("You won") || html.contains("Right!")));
            prop_assert!(!html.contains("Keep going") || table.turn() == Some(side));
        }
    }
}
