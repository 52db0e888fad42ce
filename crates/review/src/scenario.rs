//! A reviewed game as a scenario.
//!
//! It must build wherever it is put, so it claims only what is proved, and leaves right answers and
//! estimated costs for the build to work out. Names, comments and the coach's sentences, which speak
//! of lines that the build does not know, are marked as general remarks. It checks the rest.

use outflank_engine::reversi::{Game, Position, Square, SquareSet};
use outflank_engine::{ByColor, Color};
use outflank_games::reversi::names;
use outflank_scenario::claims::{DISCS, Definition, PERFECT, PLAYABLE};
use outflank_scenario::source::{Accept, Claims, Source, Step, Values, Variation};
use outflank_scenario::yaml::Text;
use outflank_words::{Catalogue, Message, say, sentences};

use crate::annotated::Annotated;
use crate::billing::{occasion, players};
use crate::moment::Moment;
use crate::source::{general, general_sentences, literal, name, starting_after};

/// A step plays at most so many moves, which its board numbers as a book's diagram does.
const LONGEST_RUN: usize = 6;
/// As in a retry on the page. With the default, the build's own estimate more often accepts the
/// very move that the story goes on to blame.
const MARGIN: u32 = 2;

impl Annotated<'_> {
    /// Every move, with an exercise before each listed mistake and its two lines beside it.
    pub fn to_scenario(&self, words: &Catalogue) -> Source {
        let tag = |name: &str| self.record.notes().tag(name);
        let plain = |text: Message| name(&words.text(&text));
        let occasion = occasion(tag).filter(|occasion| !words.text(occasion).trim().is_empty());
        Source {
            title: players(tag)
                .map_or_else(|| words.text(&say!("review-scenario-title")).into(), plain),
            summary: occasion.map(plain),
            steps: self.steps(words),
            ..starting_after(&Game::new(self.analysis.position(0)))
        }
    }

    fn steps(&self, words: &Catalogue) -> Vec<Step> {
        let (moves, moments) = (self.analysis.moves(), self.analysis.moments(self.side));
        let moment_at = |ply| moments.iter().find(|moment| moment.ply == ply);
        let opening = words.text(&say!("review-scenario-opening", any = !moments.is_empty()));
        let mut steps = vec![Step { say: self.caption(0, Some(opening)), ..Step::default() }];
        let mut run = Vec::new();
        for (ply, played) in moves.iter().enumerate() {
            if let Some(moment) = moment_at(ply) {
                let say = self.caption(ply + 1, Some(fault(moment, words)));
                steps.extend([exercise(moment, words), Step { say, ..mistake(moment, words) }]);
                continue;
            }
            run.push(played.square());
            let say = self.caption(ply + 1, None);
            let is_last = ply + 1 == moves.len() || moment_at(ply + 1).is_some();
            if say.is_some() || is_last || run.len() == LONGEST_RUN {
                steps.push(Step { play: line(&std::mem::take(&mut run)), say, ..Step::default() });
            }
        }
        steps.push(ending(&self.analysis.position(moves.len()), words));
        steps
    }

    /// The record's own comments after so many moves, and then the review's Markdown.
    fn caption(&self, moves: usize, review: Option<String>) -> Option<Text> {
        let own = self.record.notes().comments().filter(|comment| comment.0 == moves);
        let own = Vec::from_iter(own.map(|(_, text)| literal(text)));
        if own.is_empty() {
            return review.map(Text::from);
        }
        Some(general(&Vec::from_iter(own.into_iter().chain(review)).join("\n\n")))
    }
}

fn line(squares: &[Square]) -> Option<Values> {
    Some(Values::one(names(squares.iter().copied()).join(" ")))
}

fn marks(squares: SquareSet) -> Option<Values> {
    (!squares.is_empty()).then(|| squares.into_iter().collect())
}

fn for_each_side(claim: &'static Definition, counts: ByColor<u32>) -> Claims {
    Color::ALL.into_iter().map(|side| claim.of(side, counts[side])).collect()
}

/// It has no `play`, since the story must go on with the move of the game.
fn exercise(moment: &Moment, words: &Catalogue) -> Step {
    let Moment { loss, mistake, .. } = moment;
    let (exact, square) = (loss.is_exact(), loss.better.square);
    let best = SquareSet::from_iter(moment.right_moves());
    let answer = match exact {
        true => say!("review-scenario-best", count = best.len(), best = "{{ best }}"),
        false => say!("review-scenario-choice", square),
    };
    Step {
        ask: Some(words.text(&say!("review-scenario-ask", exact, side = loss.side)).into()),
        accept: Some(Accept::Moves(Values::one(if exact { "best" } else { "good" })).into()),
        margin: (!exact).then(|| MARGIN.into()),
        hint: mistake.idea.map(|idea| general(&literal(&words.text(&idea.advice())))),
        say: Some(words.text(&answer).into()),
        mark: marks(if exact { best } else { square.into() }),
        // `strict: true` wants a claim for each square that a caption names.
        expect: (!exact).then(|| Claims::from_iter([PLAYABLE.is(SquareSet::from(square))])),
        ..Step::default()
    }
}

/// The Markdown that says what was played, what is wrong with it, and what it cost.
fn fault(Moment { loss, mistake, .. }: &Moment, words: &Catalogue) -> String {
    let played = say!("review-scenario-played", side = loss.side, square = loss.played.square);
    let cost = say!("review-scenario-cost", loss = "{{ estimate.loss }}");
    let result = say!("review-scenario-perfect", result = "{{ phrase.perfect }}");
    let checked = sentences([played, cost].into_iter().chain(loss.is_exact().then_some(result)));
    let explanation = general_sentences(&mistake.message(), words);
    format!("{}\n\n{explanation}", words.text(&checked))
}

fn mistake(moment: &Moment, words: &Catalogue) -> Step {
    let loss = moment.loss;
    let perfect = |lead: i32| {
        let share = |side| (32 + if side == loss.side { lead } else { -lead } / 2).unsigned_abs();
        loss.is_exact().then(|| for_each_side(&PERFECT, ByColor::from_fn(share)))
    };
    let variation = |title: Message, is_better: bool| {
        let step = Step {
            play: line(&moment.line(is_better)),
            say: Some(words.text(&moment.line_told(is_better)).into()),
            expect: perfect(if is_better { loss.better } else { loss.played }.discs),
            ..Step::default()
        };
        Variation { title: words.text(&title).into(), steps: vec![step] }
    };
    let mut variations = vec![variation(say!("review-scenario-better-line"), true)];
    if !moment.mistake.punishment.is_empty() {
        variations.push(variation(say!("review-what-follows"), false));
    }
    Step {
        play: line(&[loss.played.square]),
        mark: marks(moment.mistake.marks),
        expect: perfect(loss.played.discs),
        variations: Some(variations),
        ..Step::default()
    }
}

fn ending(end: &Position, words: &Catalogue) -> Step {
    let (black, white) = ("{{ discs.black }}", "{{ discs.white }}");
    let told = match end.turn() {
        None => say!("review-scenario-result", result = "{{ phrase.result }}"),
        Some(_) => say!("study-scenario-count", black, white),
    };
    let (say, expect) = (words.text(&told).into(), for_each_side(&DISCS, end.discs()));
    Step { say: Some(say), expect: Some(expect), ..Step::default() }
}
