use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use outflank_scenario::source::{Claims, GameKind, Source, Statement, Step};
use outflank_scenario::{Strictness, verify};
use serde_json::json;

use crate::support::{Author, EVERY_KEY, PROOFS, content, source};

const ENDGAME: &str = "c4e3f2c6f4c3e6f3c5f1g3b4b3a3d3g4h5c2e1d1e2h3a4h4d2c1f5g5h2a5h6b5c7b6a6a7b2d6d7d8\
                       a2a1b1g6h7e7f6g7e8f8h8f7";

#[test]
fn every_offered_claim_is_proved_when_ticked() {
    let mut author = Author::of_paste(ENDGAME);
    author.act("square:g2|tool:mark|square:h1|square:a1|square:g2|square:a8|fold:offers:caption");
    let offers = author.wait().offers();
    offers.iter().for_each(|offer| author.press(offer));
    let yaml = author.wait().yaml();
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
        assert!(yaml.contains(&format!(" {key}: ")), "{key}\n{yaml}");
    }
    assert!(verify(&yaml, Strictness::Lenient, &PROOFS).problems.is_empty(), "{yaml}");
    let mut ticked = author.values("form", "data-choice");
    ticked.retain(|action| action.starts_with("unclaim:"));
    assert_eq!(ticked.len() + author.values("form", "disabled").len(), offers.len());
    assert_eq!(author.offers(), [""; 0]);

    ticked.iter().for_each(|claim| author.press(claim));
    assert!(!author.yaml().contains("expect"));
}

#[test]
fn a_summary_a_question_and_a_reply_are_each_offered_claims_about_their_own_position() {
    let mut author =
        Author::after("square:f5|exercise:ask:true|type:ask=Pass e5.|tool:wrong|square:d3");
    author.act("type:reply:0=That takes d4.|type:show:0=c3");
    for actions in
        ["fold:offers:question|fold:offers:reply:0", "go:|type:summary=See d5.|fold:offers:summary"]
    {
        author.act(actions);
        author.offers().iter().for_each(|offer| author.press(offer));
    }
    let (yaml, written) = (author.yaml(), content(&author.yaml()));
    let (step, reply) = (&written["steps"][0], &written["steps"][0]["replies"]["d3"]);
    assert_eq!(written["expect"]["squares"], json!({"d5": "black"}));
    assert_eq!(step["ask_expect"]["squares"], json!({"e5": "white"}));
    assert_eq!((&reply["show"], &reply["expect"]["flips"]), (&json!("c3"), &json!(["d4"])));
    assert_eq!(verify(&yaml, Strictness::Squares, &PROOFS).problems.len(), 0, "{yaml}");
}

#[test]
fn an_offer_joins_a_list_and_leaves_it_as_it_was() {
    let mut author =
        Author::of_file("title: T\nsteps:\n  - mark: h8\n    expect: {illegal: [a1, b1]}\n");
    author.act("fold:offers:caption");
    let offer = author.offers().into_iter().find(|offer| offer.contains("illegal")).unwrap();
    author.press(&offer);
    assert_eq!(
        content(&author.yaml())["steps"][0]["expect"],
        json!({"illegal": ["a1", "b1", "h8"]})
    );
    author.press(&format!("un{offer}"));
    assert_eq!(content(&author.yaml())["steps"][0]["expect"], json!({"illegal": ["a1", "b1"]}));
}

#[test]
fn a_square_of_a_claimed_run_is_shown_as_ticked() {
    let text = include_str!("../../../../../content/scenarios/giving-away-the-corner.yaml");
    let mut author = Author::of_file(text);
    author.act("go:2|fold:offers:caption");
    let choices = author.wait_for_offers().values("form", "data-choice");
    let stable: Vec<_> = choices.iter().filter(|choice| choice.contains(r#""stable""#)).collect();
    assert!(!stable.is_empty() && stable.iter().all(|choice| choice.starts_with("unclaim:")));
    author.offers().iter().for_each(|offer| author.press(offer));
    assert_eq!(content(&author.yaml())["steps"][2]["expect"]["stable"], json!(["h1-h8"]));
}

#[test]
fn an_unticked_claim_stays_in_its_place_to_be_ticked_again() {
    let mut author = Author::of_file(EVERY_KEY);
    author.act("type:say=Edited");
    let (yaml, boxes) = (author.yaml(), author.values("form", "data-key"));
    let mut ticked = author.values("form", "data-choice");
    ticked.retain(|action| action.starts_with(r#"unclaim:["Caption""#));
    assert_eq!(ticked.len(), 3);
    ticked.iter().for_each(|claim| author.press(claim));
    assert!(!author.yaml().contains("illegal"));
    assert_eq!(author.values("form", "data-key"), boxes);
    author.offers().iter().for_each(|offer| author.press(offer));
    assert_eq!(author.yaml(), yaml);
}

fn bundled(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { bundled(&path) } else { vec![path] };
    paths.flat_map(within).filter(|path| path.extension() == Some("yaml".as_ref())).collect()
}

/// Every step with its cursor.
fn places<'a>(steps: &'a [Step], line: &str) -> Vec<(String, &'a Step)> {
    let mut all = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        all.push((format!("{line}{index}"), step));
        for (other, variation) in step.variations.iter().flatten().enumerate() {
            all.extend(places(&variation.steps, &format!("{line}{index}.{other}.")));
        }
    }
    all
}

fn all_claims(source: &Source) -> Vec<Option<&Claims>> {
    let mut claims = vec![source.expect.as_ref()];
    for (_, step) in places(&source.steps, "") {
        let replies = step.replies.iter().flat_map(|replies| &replies.0);
        claims.extend([step.expect.as_ref(), step.ask_expect.as_ref()]);
        claims.extend(replies.map(|(_, reply)| reply.0.expect.as_ref()));
    }
    claims
}

#[test]
fn ticking_every_offer_loses_no_claim_of_any_kind_that_the_course_makes() {
    let (mut ticks, mut files) =
        (0, bundled(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../content/scenarios")));
    files.sort();
    let mut kinds = HashSet::new();
    for path in &files {
        let text = fs::read_to_string(path).unwrap();
        let (before, known) = (source(&text), kinds.len());
        let claims = all_claims(&before).into_iter().flatten().flat_map(Claims::iter);
        kinds.extend(claims.map(Statement::key));
        if kinds.len() == known {
            continue;
        }
        let mut author = Author::of_file(&text);
        author.act("fold:offers:summary|fold:offers:caption|fold:offers:question");
        (0..8).for_each(|reply| author.press(&format!("fold:offers:reply:{reply}")));
        let steps = places(&before.steps, "").into_iter();
        let claiming = steps
            .filter(|(_, step)| step.expect.is_some() && step.mark.is_some() || step.ask.is_some());
        for place in claiming.map(|(place, _)| place).chain([String::new()]) {
            author.press(&format!("go:{place}"));
            for offer in author.wait_for_offers().offers() {
                author.press(&offer);
                ticks += 1;
            }
        }
        let (after, game) = (source(&author.yaml()), before.game.unwrap_or(GameKind::Reversi));
        for (old, new) in all_claims(&before).into_iter().zip(all_claims(&after)) {
            for claim in old.iter().flat_map(|claims| claims.iter()) {
                assert!(
                    new.is_some_and(|new| new.contains(claim, game)),
                    "{}: {claim:?}",
                    path.display()
                );
            }
        }
    }
    assert!(kinds.len() > 25 && ticks > 1000, "{} kinds, {ticks} ticks", kinds.len());
}
