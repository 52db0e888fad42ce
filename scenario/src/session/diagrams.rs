//! A story as captioned diagrams, for print and for browsers without scripts.

use super::Session;
use super::route::{Kind, Stop};
use crate::render::{self, escape};
use crate::words::list;
use crate::{Question, Table, put};

const USUAL_FIGURE_BYTES: usize = 2800;

impl<T: Table> Session<T> {
    /// Every stop of the main line, with each variation under the step that offers it.
    pub(crate) fn diagrams(&self) -> String {
        let stops: usize = self.routes.iter().map(|route| route.stops.len()).sum();
        let mut out = String::with_capacity(stops * USUAL_FIGURE_BYTES);
        self.line_diagrams(&mut out, 0);
        out
    }

    /// The main line's steps as small pictures, with their captions alone.
    pub(crate) fn stills(&self) -> String {
        let mut out = String::new();
        for stop in self.routes[0].stops.iter().filter(|stop| stop.kind == Kind::Told) {
            let mut frame = self.stop_frame(0, stop, None);
            frame.shows_legal = self.story.lines[0].steps[stop.step].speaks_of_legal_moves();
            let (picture, caption) = (
                render::still(&frame, &frame.describe()),
                &self.story.lines[0].steps[stop.step].say,
            );
            put!(
                out,
                r#"<figure class="still">{picture}<figcaption>{caption}</figcaption></figure>"#
            );
        }
        out
    }

    /// The first position, for a list of scenarios.
    pub(crate) fn thumbnail(&self) -> String {
        let mut frame = self.stop_frame(0, &self.routes[0].stops[0], None);
        frame.lock();
        render::still(&frame, "")
    }

    /// Each exercise on its own: the diagram, the question and the right moves.
    pub(crate) fn worksheet(&self) -> Vec<Question> {
        let routes = self.routes.iter().zip(&self.story.lines).enumerate();
        let stops = routes.flat_map(|(number, (route, line))| {
            route.stops.iter().map(move |stop| (number, line, stop))
        });
        let questions = stops.filter(|(_, _, stop)| matches!(stop.kind, Kind::Question(_)));
        questions
            .filter_map(|(number, line, stop)| {
                let (step, frame) = (&line.steps[stop.step], self.stop_frame(number, stop, None));
                let exercise = step.exercise.as_ref()?;
                Some(Question {
                    diagram: render::still(&frame, &frame.describe()),
                    standing: stop.table().standing(),
                    ask: exercise.ask.clone(),
                    answers: exercise.accept.clone(),
                    played: step.play.clone(),
                    explanation: step.say.clone(),
                })
            })
            .collect()
    }

    fn line_diagrams(&self, out: &mut String, line: usize) {
        // All that follows an exercise would give it away, so it is folded in with the answer.
        let mut folds = 0;
        for stop in &self.routes[line].stops {
            let step = &self.story.lines[line].steps[stop.step];
            match (stop.kind, &step.exercise) {
                (Kind::Question(_), Some(exercise)) => {
                    let mut caption = format!(r#"<div class="board-ask">{}</div>"#, exercise.ask);
                    if !exercise.hint.is_empty() {
                        put!(
                            caption,
                            "<details><summary>Hint</summary>{}</details>",
                            exercise.hint
                        );
                    }
                    self.figure(out, line, stop, &caption);
                }
                (Kind::Told, Some(exercise)) => {
                    *out += r#"<details class="board-answer"><summary>Answer, and what follows</summary>"#;
                    let verb = if exercise.accept.len() == 1 { "move is" } else { "moves are" };
                    let caption =
                        format!("<p>The right {verb} {}.</p>{}", list(&exercise.accept), step.say);
                    self.figure(out, line, stop, &caption);
                    self.variation_diagrams(out, &step.variations);
                    folds += 1;
                }
                (Kind::Told, None) => {
                    self.figure(out, line, stop, &step.say);
                    self.variation_diagrams(out, &step.variations);
                }
                _ => self.figure(out, line, stop, &self.story.intro),
            }
        }
        *out += &"</details>".repeat(folds);
    }

    fn variation_diagrams(&self, out: &mut String, lines: &[usize]) {
        for &line in lines {
            let title = escape(&self.story.lines[line].title);
            put!(*out, r#"<div class="board-variation"><p>Variation: {title}</p>"#);
            self.line_diagrams(out, line);
            *out += "</div>";
        }
    }

    fn figure(&self, out: &mut String, line: usize, stop: &Stop<T>, caption: &str) {
        let (frame, score) = (self.stop_frame(line, stop, None), stop.table().score());
        out.push_str("<figure>");
        render::put_still(out, &frame, &frame.describe());
        put!(
            *out,
            r#"<figcaption><p class="board-event">{} Black {}, White {}.</p>{caption}</figcaption></figure>"#,
            escape(&stop.narrate(stop.moves()).shown),
            score.black,
            score.white,
        );
    }
}
