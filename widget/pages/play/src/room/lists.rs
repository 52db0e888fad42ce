//! The lists below the board. Every result comes from replaying the moves.

use maud::{Markup, html};
use outflank_engine::{Color, Outcome};
use outflank_view::{Control, controls};
use outflank_words::{Catalogue, Message, say};

use super::action::Action;
use crate::games::Playable;
use crate::opponent::Opponent;
use crate::sitting::{Sitting, level_name};
use crate::stored::{FinishedGames, SavedGame, Shelf};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Lists {
    /// Each with whether it has been discarded. Such a one keeps its row, so that none moves under
    /// the second half of a double tap.
    unfinished: Vec<(SavedGame, bool)>,
    finished: FinishedGames,
    /// The ids of finished games whose end has been taken back.
    reopened: Vec<String>,
    scores: FinishedGames,
}

struct GameRow<'a> {
    saved: &'a SavedGame,
    headline: Message,
    detail: Message,
    controls: Vec<Control<Action>>,
    review: Option<String>,
}

impl Lists {
    pub(super) fn new(shelf: &Shelf, discarded: &[SavedGame], on_board: Option<&str>) -> Self {
        let open = shelf.games.iter().filter(|game| !game.over);
        let is_finished = |id: &&String| shelf.finished.0.iter().any(|game| game.id == **id);
        let reopened = open.clone().map(|game| &game.id).filter(is_finished).cloned().collect();
        let left = open.filter(|game| !game.moves.is_empty() && Some(&*game.id) != on_board);
        let left = left.map(|game| (game.clone(), false));
        let mut unfinished =
            Vec::from_iter(left.chain(discarded.iter().map(|game| (game.clone(), true))));
        unfinished
            .sort_unstable_by(|(one, _), (other, _)| (other.at, &other.id).cmp(&(one.at, &one.id)));
        Self {
            unfinished,
            finished: shelf.finished.clone(),
            reopened,
            scores: shelf.scores.clone(),
        }
    }

    pub(super) fn html<T: Playable>(&self, root: &str, words: &Catalogue) -> Markup {
        let has_unfinished = self.unfinished.iter().any(|(_, is_discarded)| !is_discarded);
        html! {
            @if !self.unfinished.is_empty() {
                section.play-resumable.play-unfinished[has_unfinished] data-key="unfinished" {
                    h2 { (words.text(&say!("play-unfinished"))) }
                    ul {
                        @for (saved, is_discarded) in &self.unfinished {
                            (unfinished::<T>(saved, *is_discarded).html(root, words))
                        }
                    }
                }
            }
            section.play-scores data-key="scores" {
                h2 { (words.text(&say!("play-scores"))) }
                @if self.scores.0.is_empty() {
                    p { (words.text(&say!("play-no-scores"))) }
                } @else {
                    ol { @for saved in self.scores.0.iter() { (score::<T>(saved).html(root, words)) } }
                }
            }
            @if !self.finished.0.is_empty() {
                section.play-finished data-key="finished" {
                    h2 { (words.text(&say!("play-finished"))) }
                    ol {
                        @for saved in self.finished.0.iter() {
                            (finished::<T>(saved, self.reopened.contains(&saved.id)).html(root, words))
                        }
                    }
                }
            }
        }
    }
}

impl<'a> GameRow<'a> {
    /// `describe` gives a headline and a detail, or a clause that says why it cannot.
    fn new<T: Playable>(
        saved: &'a SavedGame,
        describe: impl Fn(&Sitting<T>) -> Result<(Message, Message), Message>,
        opener: Option<Message>,
    ) -> Self {
        let row = saved.sitting().and_then(|sitting| {
            let (headline, detail) = describe(&sitting)?;
            let open = opener.map(|label| Control::new(Action::Resume(saved.id.clone()), label));
            let (controls, review) = (Vec::from_iter(open), sitting.review_path());
            Ok(Self { saved, headline, detail, controls, review })
        });
        row.unwrap_or_else(|detail| {
            let headline = say!("play-unreadable");
            Self { saved, headline, detail, controls: Vec::new(), review: None }
        })
    }

    fn html(&self, root: &str, words: &Catalogue) -> Markup {
        html! {
            li data-key=(self.saved.id) {
                p {
                    strong { (words.text(&self.headline)) } " "
                    span { time data-at=[self.saved.at] {} " · " (words.text(&self.detail)) }
                }
                (controls(&self.controls, words))
                @if let Some(path) = &self.review {
                    a.button href={ (root) (path) } { (words.text(&say!("play-review"))) }
                }
            }
        }
    }
}

fn unfinished<T: Playable>(saved: &SavedGame, is_discarded: bool) -> GameRow<'_> {
    let describe = |sitting: &Sitting<T>| {
        let moves = sitting.moves().len();
        Ok((say!("play-after-moves", standing = sitting.standing(), moves), sitting.matchup()))
    };
    let (mut row, id) = (GameRow::new(saved, describe, Some(say!("play-resume"))), &saved.id);
    if is_discarded {
        row.controls = vec![Control::new(Action::Restore(id.clone()), say!("play-restore"))];
    }
    let label = if is_discarded { say!("play-discarded") } else { say!("play-discard") };
    row.controls.push(Control::new(Action::Discard(id.clone()), label).enabled(!is_discarded));
    row
}

fn finished<T: Playable>(saved: &SavedGame, is_reopened: bool) -> GameRow<'_> {
    let describe = |sitting: &Sitting<T>| {
        Ok((sitting.early_end().map_or_else(|| result(sitting), Ok)?, sitting.matchup()))
    };
    GameRow::new(saved, describe, (!is_reopened).then(|| say!("play-show")))
}

fn score<T: Playable>(saved: &SavedGame) -> GameRow<'_> {
    let describe = |sitting: &Sitting<T>| {
        let Opponent::Computer { side, level, undone, hinted, balanced, clock, .. } =
            *sitting.opponent()
        else {
            return Err(say!("play-not-finished"));
        };
        let name = level_name::<T>(level);
        let terms = [
            balanced.then(|| say!("play-score-balanced")),
            clock.map(|clock| say!("play-minutes", minutes = clock.minutes)),
        ];
        let detail = say!("play-score-detail", level, name, undone, hinted);
        let detail = terms
            .into_iter()
            .flatten()
            .fold(detail, |detail, more| say!("play-score-more", detail, more));
        match sitting.early_end() {
            Some(_) => Ok((say!("play-lost-on-time", side), detail)),
            None => Ok((result(sitting)?, detail)),
        }
    };
    GameRow::new(saved, describe, None)
}

/// How a game ended on the board.
fn result<T: Playable>(sitting: &Sitting<T>) -> Result<Message, Message> {
    let outcome = sitting.table().outcome().ok_or_else(|| say!("play-not-finished"))?;
    let counts = sitting.table().counts();
    let against = |side: Color| (counts[side], counts[side.opponent()]);
    Ok(match (sitting.opponent().own_side(), outcome) {
        (Some(side), _) => {
            let (own, other) = against(side);
            match outcome {
                Outcome::Win(winner) if winner == side => say!("play-won", own, other, side),
                Outcome::Win(_) => say!("play-lost", own, other, side),
                Outcome::Draw => say!("play-drew", own, other, side),
            }
        }
        (None, Outcome::Win(side)) => {
            let (own, other) = against(side);
            say!("play-side-won", side, own, other)
        }
        (None, Outcome::Draw) => {
            say!("play-sides-drew", black = counts.black, white = counts.white)
        }
    })
}
