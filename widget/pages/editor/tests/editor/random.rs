//! Drives the editor by the controls that it draws, and checks after each press that what it says
//! is true and that nothing is lost.

use fastrand::Rng;
use outflank_editor::News;
use outflank_scenario::{Severity, Strictness, verify};
use serde_json::Value;

use crate::support::{Author, EVERY_KEY, PROOFS, content};

const PROSE: [&str; 6] =
    ["Words.", "", "Not a1: \"why\" #3 ", "{{ flips }}", "two\nlines", "確定石"];
const MOVES: [&str; 4] = ["", "f5", "c3 d3", "11-15"];

/// One of the things that can be done on the page as it is drawn.
fn choose(author: &Author, rng: &mut Rng) -> String {
    let mut kinds = [const { Vec::new() }; 4];
    let tags =
        ["standing", "outline", "board", "form"].into_iter().flat_map(|part| author.tags(part));
    for tag in
        tags.filter(|tag| !tag.contains_key("aria-disabled") && !tag.contains_key("disabled"))
    {
        if let Some(field) = tag.get("data-typing") {
            let texts = if tag.contains_key("spellcheck") { &MOVES[..] } else { &PROSE };
            kinds[0].push(format!("{field}{}", rng.choice(texts).unwrap()));
        }
        // The board's script keeps that one to itself.
        kinds[1].extend(tag.get("data-action").filter(|action| *action != "sound").cloned());
        kinds[2].extend(tag.get("data-choice").cloned());
        let square =
            tag.get("data-square").filter(|_| tag.contains_key("data-legal") || rng.u8(..32) == 0);
        kinds[3].extend(square.map(|square| format!("square:{square}")));
    }
    let kind = &kinds[[0, 1, 1, 1, 2, 2, 3, 3][rng.usize(..8)]];
    rng.choice(kind).cloned().unwrap_or_else(|| "undo".into())
}

/// What would switch back, if this action switches something.
fn switch_back(author: &Author, action: &str) -> Option<String> {
    let tags = author.tags("form");
    let pressed =
        tags.iter().find(|tag| tag.get("data-choice").is_some_and(|choice| choice == action))?;
    match pressed.get("name") {
        Some(group) if group == "turn" => None,
        Some(group) => {
            let mut others = tags.iter().filter(|tag| tag.get("name") == Some(group));
            others.find(|tag| tag.contains_key("checked")).map(|tag| tag["data-choice"].clone())
        }
        None => (action == "exercise:ask:false").then(|| "exercise:ask:true".into()),
    }
}

fn says_the_same(one: &str, other: &str) -> bool {
    let said = |yaml| {
        let mut said = content(yaml);
        said.as_object_mut().unwrap().retain(|key, value| key != "game" || value != "reversi");
        said["tags"] = Value::Null;
        said
    };
    said(one) == said(other)
}

fn verdict_is_true(author: &mut Author, strictness: Strictness) {
    let (verdict, yaml) = (author.verdict(), author.yaml());
    let problems = verify(&yaml, strictness, &PROOFS).problems;
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let opening = match (errors, problems.len()) {
        (0, 0) => vec!["Everything is proved".to_owned(), "Nothing to prove yet".into()],
        (0, warnings) => vec![format!("Proved, with {warnings} warning")],
        _ => vec![format!("{errors} problem")],
    };
    assert!(opening.iter().any(|words| verdict.starts_with(words)), "{verdict}\n{yaml}");
    assert_eq!(author.values("problem-list", "data-action").len(), problems.len(), "{yaml}");
    assert!(!author.html("").contains('⟦'), "{}", author.html(""));
}

#[test]
fn whatever_is_pressed_the_verdict_is_true_and_nothing_is_lost() {
    for seed in 0..6 {
        let (mut rng, strictness) = (Rng::with_seed(seed), Strictness::ALL[seed as usize % 3]);
        let mut author = Author::on_site(strictness);
        match seed % 3 {
            0 => author.act("go:|start:checkers|go:0"),
            1 => author.hear(News::Pasted(EVERY_KEY.into())),
            _ => {}
        }
        let mut pressed = Vec::new();
        for _ in 0..120 {
            let (action, before) = (choose(&author, &mut rng), author.yaml());
            let (back, writes) = (switch_back(&author, &action), author.writes);
            author.press(&action);
            pressed.push(action.clone());
            let after = author.yaml();
            let context = format!("seed {seed}: {pressed:?}\n{before}\n{after}");

            assert!(after == before || author.writes > writes, "unsaved, {context}");
            assert!(Author::of_file(&after).has_form(), "unreadable, {context}");
            let mut copy = author.reloaded();
            assert_eq!(copy.yaml(), after, "reloaded, {context}");
            if author.writes > writes && !action.starts_with("type:") {
                copy.press(if action == "undo" { "redo" } else { "undo" });
                assert_eq!(copy.yaml(), before, "undone, {context}");
            }
            if let Some(back) = back {
                let mut copy = author.reloaded();
                copy.press(&back);
                assert!(says_the_same(&copy.yaml(), &before), "{back}, {context}\n{}", copy.yaml());
            }
            if action.starts_with("claim:") {
                let errors = |yaml| verify(yaml, Strictness::Lenient, &PROOFS).scenario.is_none();
                let wordless = after.contains("say: \"\"");
                assert!(!errors(&after) || errors(&before) || wordless, "false offer, {context}");
            }
            verdict_is_true(&mut author, strictness);
            if rng.u8(..10) == 0 {
                author = author.reloaded();
            }
        }
    }
}
