//! A lesson's paragraph, checked against the boards that it may speak of.

use std::ops::Range;

use outflank_games::Value;
use outflank_prose::{Doubt, Kind, Scene, Sentence, Standing};
use outflank_yaml::Problem;

use super::{Reader, moment_of, overview, play, problem};
use crate::proofs::Proofs;
use crate::scenario::Scenario;

/// One pair of braces in a paragraph, and what it prints.
#[derive(Clone, Debug)]
pub struct Quotation {
    pub span: Range<usize>,
    pub value: Option<Value>,
}

/// Each board comes with the step that the author chose, if any. A sentence need be true of only
/// one board, and one about the game at large is left alone.
pub fn check_prose(
    markdown: &str,
    quotations: &[Quotation],
    boards: &[(&Scenario, Option<usize>)],
    reader: &Reader<'_>,
    proofs: &Proofs,
) -> Vec<Problem> {
    let passage = reader.passage(markdown, |_, place| {
        let first = quotations.partition_point(|quotation| quotation.span.end <= place.start);
        quotations.get(first).filter(|it| it.span.start < place.end)?.value.clone()
    });
    let mut faults: Option<Vec<Option<(u8, Problem)>>> = None;
    for &(scenario, step) in boards {
        let scene = scene(scenario, step);
        let found = reader.judge(&passage, &scene, proofs).into_iter().map(|sentence| {
            let Sentence { text, standing: Standing::Faulty(finding) } = sentence else {
                return None;
            };
            // An estimate about one board must not become an error by way of another.
            let rank = match finding.doubt {
                _ if finding.is_estimate => 0,
                Doubt::Contradicted(..) => 1,
                _ => 2,
            };
            Some((rank, problem(&text, finding, &scene)))
        });
        let keep = |(old, new): (Option<(u8, _)>, Option<(u8, _)>)| {
            old.zip(new).map(|(old, new)| if new.0 < old.0 { new } else { old })
        };
        let kept: Vec<_> = match faults {
            Some(so_far) => so_far.into_iter().zip(found).map(keep).collect(),
            None => found.collect(),
        };
        if kept.iter().all(Option::is_none) {
            return Vec::new();
        }
        faults = Some(kept);
    }
    faults.into_iter().flatten().flatten().map(|(_, problem)| problem).collect()
}

fn scene(scenario: &Scenario, step: Option<usize>) -> Scene {
    let mut scene = Scene::new(Kind::Lesson, moment_of(&scenario.start));
    let steps = &scenario.story.lines[0].steps;
    let Some(step) = step.filter(|&step| step <= steps.len()) else {
        overview(&mut scene, &scenario.story, 0);
        return scene;
    };
    for told in &steps[..step] {
        scene.played = play(&scene.now, &told.play);
        scene.now = scene.played.last().unwrap_or(&scene.now).clone();
        scene.marks = told.mark.iter().filter_map(|name| scene.now.square(name)).collect();
    }
    scene.next = play(&scene.now, steps[step..].iter().flat_map(|step| &step.play));
    scene
}
