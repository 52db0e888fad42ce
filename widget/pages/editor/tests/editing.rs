use outflank_editor::{Editor, View, answer};
use outflank_scenario::source::Source;
use outflank_scenario::yaml::Document;
use outflank_scenario::{Proofs, verify, verify_strictly};
use serde_json::{Value, json};

/// Actions are separated by `|`, and a value follows `=`.
fn act(editor: &mut Editor, actions: &str) {
    for action in actions.split('|') {
        let (action, value) = action.split_once('=').unwrap_or((action, ""));
        editor.act(action, value);
    }
}

fn after(actions: &str) -> Editor {
    let mut editor = Editor::default();
    act(&mut editor, actions);
    editor
}

/// The view once the workers have answered.
fn settled(editor: &mut Editor) -> View {
    let View { check, offers, .. } = editor.view();
    for question in [check, offers] {
        editor.learn(&question, &answer(&question, "../", &Proofs::default()));
    }
    editor.view()
}

fn content(yaml: &str) -> Value {
    json!(Source::read(&Document::parse(yaml).unwrap()).unwrap())
}

/// What each control in some markup sends.
fn controls(html: &str, attribute: &str) -> Vec<String> {
    let opening = format!(" {attribute}=\"");
    let values = html.split(&opening).skip(1).filter_map(|rest| rest.split('"').next());
    values.map(|value| value.replace("&quot;", "\"")).collect()
}

const ENDGAME: &str = "c4e3f2c6f4c3e6f3c5f1g3b4b3a3d3g4h5c2e1d1e2h3a4h4d2c1f5g5h2a5h6b5c7b6a6a7b2d6d7d8\
                       a2a1b1g6h7e7f6g7e8f8h8f7";

const EVERY_KEY: &str = "# yaml-language-server: $schema=scenario.json
format: 1
title: Everything
summary: All of it.
tags: one, two
game: reversi
from: [F5, d6]
expect: {empty: 58}
steps:
  - ask: Which?
    ask_mark: c3
    accept: {quiet: no, squares: {d4: black}}
    hint: Left.
    replies: {c7: Too low., c6: {say: No., show: f4, expect: {after: {f4: {lines: 2}}}}}
    ask_expect: {only: {none: {flips: 4}}}
    play: c3
    expect: {illegal: [a1], squares: {C3: Black}, moves: {white: [d3, f3, f4, g5]}}
    variations: [{title: Or, steps: [{play: c4, say: 'Move #3'}]}]
";

#[test]
fn a_move_off_the_story_starts_a_variation_and_a_move_on_it_follows() {
    let editor = after("square:f5|square:d6|go:0|square:f6|square:e6|go:0|square:d6|type:say=Main");
    let steps = "  - play: f5
  - play: d6
    say: Main
    variations:
      - title: What if f6?
        steps:
          - play: f6
          - play: e6
";
    assert_eq!(editor.view().yaml, format!("title: My scenario\nsteps:\n{steps}"));
}

#[test]
fn steps_move_and_go_and_undo_takes_typing_back_whole() {
    let mut editor = after("type:say=a|step:add|type:say=b|type:say=bc|step:earlier");
    assert!(editor.view().yaml.ends_with("  - say: bc\n  - say: a\n"));
    act(&mut editor, "step:delete");
    assert!(editor.view().yaml.ends_with("steps:\n  - say: a\n"));
    act(&mut editor, "undo|undo|undo");
    assert!(editor.view().yaml.ends_with("  - say: a\n  - {}\n"));
    act(&mut editor, "redo");
    assert!(editor.view().yaml.ends_with("  - say: a\n  - say: bc\n"));
}

#[test]
fn the_moves_of_a_pasted_game_become_steps_from_its_end() {
    let mut editor = Editor::open("1. F5 D6 2. C3", "");
    act(&mut editor, "go:|start:narrate|start:narrate");
    assert!(editor.view().yaml.ends_with("from: f5\nsteps:\n  - play: d6\n  - play: c3\n"));
}

#[test]
fn a_board_is_set_up_in_either_game() {
    let start = "go:|start:kind=board|start:clear";
    let mut reversi =
        after(&format!("{start}|square:b1|tool:white|square:a1|start:turn=white|go:0|square:c1"));
    assert!(settled(&mut reversi).yaml.contains("board: |\n  O X . . . . . .\n"));
    assert_eq!(reversi.view().state, "proved");

    let mut checkers = after("go:|start:game=checkers|start:kind=board|tool:black-king|square:14");
    assert!(settled(&mut checkers).yaml.contains("\n  . . B . . . . .\n"));
    assert_eq!(checkers.view().state, "proved");
    act(&mut checkers, "tool:black|square:30");
    assert!(checkers.view().board.contains("30, black king"), "the far row crowns a man");
}

#[test]
fn a_change_in_the_form_keeps_every_other_key() {
    let checkers = "title: Jump\ngame: checkers\nboard: \"B:W18,26:B15\"\nsteps:\n  - play: 15x22x31\n    \
                    expect: {captures: 2, crowned: yes, squares: {31: black king}}\n";
    for text in [EVERY_KEY, checkers] {
        let mut editor = Editor::open(text, "a.yml");
        let view = settled(&mut editor);
        assert_eq!(
            (&*view.yaml, view.state, &*view.caution),
            (text, "proved", ""),
            "{}",
            view.problems
        );
        act(&mut editor, "type:say=New");
        let mut expected = content(text);
        expected["steps"][0]["say"] = "New".into();
        if text == EVERY_KEY {
            expected["tags"] = json!(["one", "two"]);
            assert!(editor.view().yaml.starts_with("# yaml-language-server"));
        }
        let restored = Editor::restore(&editor.save()).unwrap();
        assert_eq!(content(&restored.view().yaml), expected);
    }
}

#[test]
fn a_run_of_marks_is_shown_and_changed_square_by_square() {
    let mut editor = Editor::open("title: T\nsteps:\n  - mark: A1-c1\n", "");
    assert!(editor.view().board.contains("b1, empty, marked"));
    act(&mut editor, "tool:mark|square:b1");
    assert!(editor.view().yaml.ends_with("mark: [a1, c1]\n"));
}

#[test]
fn a_block_copied_from_a_lesson_opens_without_its_fence() {
    let editor = Editor::open(&format!("```scenario\n{EVERY_KEY}```\n"), "");
    assert_eq!(editor.view().yaml, EVERY_KEY);
}

#[test]
fn comments_are_warned_of_and_come_back_with_undo() {
    let text = "title: \"No #1\" # one\n# two\nsteps:\n  - say: |\n      # A heading\n";
    let mut editor = Editor::open(text, "");
    assert!(editor.view().caution.contains("2 comments"));
    act(&mut editor, "square:f5|undo");
    assert_eq!(editor.view().yaml, text);
}

#[test]
fn text_that_the_form_cannot_hold_shuts_the_form() {
    for text in ["title: A\nsteps:\n  - colour: red\n", "title: [", "format: 2\ntitle: A\n", ""] {
        let mut editor = Editor::open(text, "");
        act(&mut editor, "square:f5|type:title=B|step:add");
        let view = settled(&mut editor);
        assert_eq!((view.has_form, &*view.yaml, view.state), (false, text, "faulty"));
        assert!(view.text_problems.contains("data-line"));
    }
}

#[test]
fn each_problem_leads_to_its_field() {
    let text =
        EVERY_KEY.replace("[a1]", "[d3]").replace("Move #3", "{{ flps }}").replace("c7:", "h8:");
    let view = settled(&mut Editor::open(&text, ""));
    let places = ["go:0/replies.h8", "go:0/expect.illegal", "go:0.0.0/say"];
    assert_eq!(controls(&view.problems, "data-action"), places);
    assert_eq!(view.form.matches("editor-problem").count(), 2);
    assert_eq!(controls(&view.text_problems, "data-line"), ["14", "17", "18"]);
}

#[test]
fn every_offered_claim_is_proved_when_ticked() {
    let mut editor = Editor::open(ENDGAME, "");
    act(&mut editor, "square:g2|tool:mark|square:h1|square:a1|square:g2|square:a8|fold:claims");
    let offers = controls(&settled(&mut editor).form, "name");
    offers.iter().filter(|it| it.starts_with("claim:")).for_each(|it| _ = editor.act(it, "on"));
    let view = settled(&mut editor);
    for key in [
        "flips",
        "legal",
        "squares",
        "stable",
        "unstable",
        "takes",
        "best",
        "winning",
        "perfect",
        "closed_by",
    ] {
        assert!(view.yaml.contains(&format!(" {key}: ")), "{key}\n{}", view.yaml);
    }
    assert!(verify(&view.yaml, &Proofs::default()).problems.is_empty(), "{}", view.yaml);
    assert_eq!(controls(&view.form, "name").len(), offers.len());

    offers.iter().filter(|it| it.starts_with("claim:")).for_each(|it| _ = editor.act(it, ""));
    assert!(!editor.view().yaml.contains("expect"));
}

#[test]
fn a_summary_a_question_and_a_reply_are_each_offered_claims_about_their_own_position() {
    let mut editor = after("square:f5|exercise:ask=on|type:ask=Pass e5.|tool:wrong|square:d3");
    act(&mut editor, "type:replies.d3=That takes d4.|type:replies.d3.show=c3");
    for actions in
        ["fold:ask_expect|fold:replies.d3.expect", "go:|type:summary=See d5.|fold:expect"]
    {
        act(&mut editor, actions);
        let offers = controls(&editor.view().form, "name");
        offers.iter().filter(|it| it.starts_with("claim:")).for_each(|it| _ = editor.act(it, "on"));
    }
    let view = settled(&mut editor);
    let written = content(&view.yaml);
    let (step, reply) = (&written["steps"][0], &written["steps"][0]["replies"]["d3"]);
    assert_eq!(written["expect"]["squares"], json!({"d5": "black"}));
    assert_eq!(step["ask_expect"]["squares"], json!({"e5": "white"}));
    assert_eq!((&reply["show"], &reply["expect"]["flips"]), (&json!("c3"), &json!(["d4"])));
    assert_eq!(verify_strictly(&view.yaml, &Proofs::default()).problems.len(), 0, "{}", view.yaml);
}

#[test]
fn an_author_s_words_stay_text() {
    let mut editor = after("square:f5|exercise:ask=on|step:add-variation");
    let words = "\"><img src=x></textarea>";
    for (place, fields) in
        [("", "title summary tags from"), ("0", "say ask hint play"), ("0.0.0", "variation")]
    {
        editor.act(&format!("go:{place}"), "");
        fields.split(' ').for_each(|field| _ = editor.act(&format!("type:{field}"), words));
        let view = settled(&mut editor);
        let html =
            [view.outline, view.board, view.form, view.problems, view.text_problems].concat();
        assert!(html.contains("&lt;img") && !html.contains("<img"), "{html}");
    }
}

#[test]
fn pressing_controls_at_random_never_breaks_the_draft() {
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut editor = after(if seed % 3 == 0 { "go:|start:game=checkers" } else { "" });
        for _ in 0..150 {
            let view = editor.view();
            let mut actions = controls(
                &[view.outline, view.form.clone(), view.board.clone()].concat(),
                "data-action",
            );
            actions.extend(
                controls(&view.form, "name").into_iter().filter(|it| !it.starts_with("type:")),
            );
            let squares = view
                .board
                .split("<button")
                .filter(|it| it.contains("data-legal") || rng.u8(..16) == 0);
            actions.extend(
                squares.flat_map(|it| controls(it, "data-square")).map(|it| format!("square:{it}")),
            );
            actions.extend(["undo".into(), "redo".into()]);
            editor.act(
                &rng.choice(actions).unwrap(),
                rng.choice(["on", "", "moves", "claims"]).unwrap(),
            );

            let yaml = Editor::restore(&editor.save()).unwrap().view().yaml;
            assert_eq!(yaml, editor.view().yaml);
            assert!(Editor::open(&yaml, "").view().has_form, "seed {seed}\n{yaml}");
        }
    }
}
