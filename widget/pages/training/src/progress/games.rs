//! What the reader's reviewed games have in common.

use std::cmp::Reverse;

use maud::{Markup, html};
use outflank_coach::Idea;
use outflank_words::{Catalogue, Message, say};
use serde::Deserialize;

use super::{Finding, Progress};

const MOST_IDEAS: usize = 5;
const MOST_GAMES: usize = 5;

/// A record of the browser's `reviews` store.
#[derive(Debug, Deserialize)]
pub struct ReviewRecord {
    game: u64,
    side: String,
    phases: Phases,
    ideas: Vec<String>,
    link: String,
    at: u64,
}

#[derive(Debug, Deserialize)]
struct Phases {
    opening: Phase,
    middle: Phase,
    endgame: Phase,
}

#[derive(Clone, Copy, Debug, Deserialize)]
struct Phase {
    loss: u64,
    moves: u64,
}

/// A saved mistake's game, if that is known, and the coach's reason. These are all that is left of
/// a game that was reviewed before reviews were kept.
#[derive(Debug, Deserialize)]
pub struct SavedReason(Option<u64>, Message);

impl ReviewRecord {
    fn phases(&self) -> [Phase; 3] {
        [self.phases.opening, self.phases.middle, self.phases.endgame]
    }
}

impl Progress {
    pub(super) fn games(&self, words: &Catalogue) -> Markup {
        let (phases, (ideas, do_recur)) = (self.phases(), self.ideas());
        if phases.is_empty() && ideas.is_empty() {
            let (told, label) = (say!("progress-no-games"), say!("progress-play"));
            return self.invitation(&told, "play/", &label, words);
        }
        html! {
            @if !phases.is_empty() {
                div data-key="phases" {
                    h3 { (words.text(&say!("progress-phases"))) }
                    p.note { (words.text(&say!("progress-phases-method", games = self.reviews.len()))) }
                    (self.findings(phases, words))
                }
            }
            @if !ideas.is_empty() {
                div data-key="ideas" {
                    h3 { (words.text(&say!("progress-ideas", do_recur))) }
                    (self.findings(ideas, words))
                }
            }
            @if !self.reviews.is_empty() {
                h3 { (words.text(&say!("progress-reviews"))) }
                ul.reviews { @for review in self.reviews.iter().take(MOST_GAMES) { li { (self.review(review, words)) } } }
            }
        }
    }

    /// The discs lost in each phase, in an average game that had that phase.
    fn phases(&self) -> Vec<Finding> {
        let tenths = [0, 1, 2].map(|at| {
            let played = self
                .reviews
                .iter()
                .map(|review| review.phases()[at])
                .filter(|phase| phase.moves > 0);
            let (games, loss) =
                played.fold((0, 0.0), |(games, loss), phase| (games + 1, loss + phase.loss as f64));
            (games > 0).then(|| (10.0 * loss / f64::from(games) + 0.5) as u64)
        });
        let most = tenths.into_iter().flatten().max().unwrap_or(0).max(1);
        let phases = [
            (say!("progress-opening"), "openings/a-sound-start/", "middle-game"),
            (say!("progress-middle-game"), "middle-game/mobility/", "middle-game"),
            (say!("progress-endgame"), "endgame/counting/", "endgame"),
        ];
        let finding = |((name, lesson, puzzles), tenths): ((_, _, &str), Option<u64>)| {
            let tenths = tenths?;
            Some(Finding {
                name,
                measure: say!("progress-loss", whole = tenths / 10, tenth = tenths % 10),
                share: Some(100 * tenths / most),
                advice: None,
                lesson,
                puzzles: Some(puzzles.into()),
            })
        };
        phases.into_iter().zip(tenths).filter_map(finding).collect()
    }

    /// The commonest kinds of mistake, and whether they have each happened more than once.
    fn ideas(&self) -> (Vec<Finding>, bool) {
        let is_reviewed = |game| self.reviews.iter().any(|review| Some(review.game) == game);
        let listed =
            self.reviews.iter().flat_map(|review| &review.ideas).map(|id| Idea::from_id(id));
        let saved = self.reasons.iter().filter(|saved| !is_reviewed(saved.0));
        let made =
            Vec::from_iter(listed.chain(saved.map(|saved| Idea::of_message(&saved.1))).flatten());
        let mut counts =
            Idea::ALL.map(|idea| (idea, made.iter().filter(|&&other| other == idea).count()));
        counts.sort_by_key(|&(_, times)| Reverse(times));
        let do_recur = counts[0].1 > 1;
        let finding = |(idea, times): (Idea, usize)| Finding {
            name: idea.name(),
            measure: say!("progress-times", times),
            share: None,
            advice: Some(idea.advice()),
            lesson: idea.lesson(),
            puzzles: Some(["idea=", idea.id()].concat()),
        };
        let named = counts.into_iter().filter(|&(_, times)| times > usize::from(do_recur));
        (named.take(MOST_IDEAS).map(finding).collect(), do_recur)
    }

    fn review(&self, review: &ReviewRecord, words: &Catalogue) -> Markup {
        let days = self.clock.today().saturating_sub(self.clock.day_of(review.at));
        let loss: u64 = review.phases().iter().map(|phase| phase.loss).sum();
        let told = say!("progress-review", side = &review.side, days);
        html! {
            a href=[self.site.address("review/", &review.link)] { (words.text(&told)) }
            " " span { (words.text(&say!("progress-review-loss", loss))) }
        }
    }
}
