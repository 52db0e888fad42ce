//! The card that ends a game: how it went, and what to do next.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_view::{Control, controls};
use outflank_words::{Catalogue, Message, say};

use super::action::Action;
use crate::games::Playable;
use crate::opponent::Opponent;
use crate::sitting::Sitting;

pub(super) struct ResultCard {
    headline: Message,
    /// `None` if the game ended away from the board, where the counts decided nothing.
    score: Option<Message>,
    is_won: bool,
    /// A word on the opponent who is offered next.
    outlook: Option<Message>,
    /// The address of the game's review.
    review: Option<String>,
    pub(super) steps: Vec<Control<Action>>,
}

impl ResultCard {
    /// `None` while the game goes on. A match's own rematch is for the caller to add.
    pub(super) fn of<T: Playable>(sitting: &Sitting<T>, root: &str) -> Option<Self> {
        if !sitting.is_over() {
            return None;
        }
        let (own, winner) = (sitting.opponent().own_side(), sitting.winner());
        let (first, counts) = (own.or(winner).unwrap_or(Color::Black), sitting.table().counts());
        let score =
            say!("play-result-score", own = counts[first], other = counts[first.opponent()]);
        let mut card = Self {
            headline: sitting.standing(),
            score: sitting.opponent().ending().is_none().then_some(score),
            is_won: winner == Some(first),
            outlook: None,
            review: sitting.review_path().map(|path| format!("{root}{path}")),
            steps: Vec::new(),
        };
        if !matches!(sitting.opponent(), Opponent::Online { .. }) {
            card.steps.push(Control::new(Action::Again, say!("play-rematch")));
        }
        if let (&Opponent::Computer { level, .. }, Some(_)) = (sitting.opponent(), winner) {
            card.offer_level::<T>(level);
        }
        Some(card)
    }

    /// One level up after a win, and one down after a loss.
    fn offer_level<T: Playable>(&mut self, played: u8) {
        let (won, level) = (self.is_won, if self.is_won { played + 1 } else { played - 1 });
        let Some(next) = T::level(level) else {
            self.outlook = won.then(|| say!("play-result-top"));
            return;
        };
        self.outlook = Some(say!("play-result-outlook", won, level, name = next.name));
        self.steps.push(Control::new(Action::Challenge(level), say!("play-result-next", won)));
    }

    pub(super) fn html(&self, words: &Catalogue) -> Markup {
        html! {
            .play-result.won[self.is_won] data-key="result" role="group" aria-label=(words.text(&say!("play-result"))) {
                p.play-headline {
                    strong { (words.text(&self.headline)) }
                    @if let Some(score) = &self.score { " " span { (words.text(score)) } }
                }
                @if let Some(outlook) = &self.outlook { p.play-outlook { (words.text(outlook)) } }
                .play-steps {
                    @if let Some(address) = &self.review {
                        a.button.primary href=(address) { (words.text(&say!("play-review-this"))) }
                    }
                    (controls(&self.steps, words))
                }
            }
        }
    }
}
