//! The card that a review opens on. All of it fits a phone's screen.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_engine::reversi::Position;
use outflank_review::{Moment, Phase, found, left_book, opening_named};
use outflank_view::Control;
use outflank_words::{Catalogue, Message, say};

use super::action::ReviewAction as Action;
use super::state::Review;
use crate::panel::{self, SideButton, group};

/// The other mistakes are listed below the board.
const TURNING_POINTS: usize = 3;
const REPERTOIRE: &str = "repertoire/";

impl Review {
    pub(super) fn summary(&self, moments: &[Moment], words: &Catalogue) -> Markup {
        let sides = SideButton::toggles(Action::Side, self.side, Some(say!("review-neither")));
        let (end, is_done) = (self.analysis.moves().len(), self.analysis.is_done());
        let recorded = Some(self.study.tree.result(end))
            .filter(|result| !result.is_empty() && self.analysis.position(end).turn().is_some());
        html! {
            section.review-card.brief[is_done && moments.is_empty()] aria-label=(words.text(&say!("review-summary"))) {
                .review-result {
                    h2 { (words.text(&self.analysis.result(self.side))) }
                    @if let Some(result) = recorded { p.study-note { (words.text(&say!("review-recorded", result))) } }
                    (panel::heading(&self.study, words).unwrap_or_default())
                    (self.opening(words))
                    (group(&say!("review-i-played"), &sides, words))
                }
                p.visually-hidden aria-live="polite" data-key="outcome" { (words.text(&self.tally(moments))) }
                @if self.has_search_failed {
                    (panel::search_failure(&Control::new(Action::SearchAgain, say!("review-search-again")), words))
                } @else if !is_done {
                    label.review-progress {
                        (words.text(&say!("review-going-through"))) " "
                        progress max="100" value=(self.analysis.progress()) {}
                    }
                }
                @if is_done {
                    (self.losses(words))
                    .review-turns data-key="turns" { (self.turning_points(moments, words)) }
                }
                .review-next data-key="next" { (self.next_steps(moments, words)) }
            }
        }
    }

    /// The name leads to the last of the game's positions that the book has.
    fn opening(&self, words: &Catalogue) -> Markup {
        let game = self.study.tree.game(self.analysis.moves().len());
        let index = self.book.departure(&game).map(|left| left.index);
        let in_book = self.study.tree.game(index.unwrap_or(game.moves().len()));
        let has_page = self.site.title(REPERTOIRE).is_some() && game.start() == Position::opening();
        html! {
            p.review-opening {
                @if let Some(name) = opening_named(&game) {
                    @if has_page { (self.site.link(REPERTOIRE, &format!("moves={in_book}"), &name, words)) }
                    @else { b { (words.text(&name)) } }
                    " "
                }
                @if let Some((told, index)) = left_book(&self.book, &game).zip(index) {
                    button type="button" data-action=(Action::Moment(index + 1)) { (words.text(&told)) }
                }
            }
        }
    }

    pub(super) fn tally(&self, moments: &[Moment]) -> Message {
        match self.analysis.is_done() {
            true => found(moments.len(), self.side),
            false => say!("review-progress"),
        }
    }

    fn losses(&self, words: &Catalogue) -> Markup {
        html! {
            table.review-losses {
                caption { (words.text(&self.analysis.losses_caption())) }
                thead { tr { td {} @for phase in Phase::ALL { th scope="col" { (words.text(&phase.name())) } } } }
                tbody {
                    @for side in Color::ALL {
                        @let losses = self.analysis.phase_losses(side);
                        @let most = losses.iter().map(|loss| loss.discs).max().filter(|&most| most > 0);
                        tr {
                            th scope="row" { (words.text(&say!("verbatim", argument = side))) }
                            @for loss in losses {
                                td.most[Some(loss.discs) == most] { @if loss.moves == 0 { "–" } @else { (loss.discs) } }
                            }
                        }
                    }
                }
            }
        }
    }

    fn turning_points(&self, moments: &[Moment], words: &Catalogue) -> Markup {
        let shown = self.analysis.turning_points(self.side, TURNING_POINTS);
        let (all, total) = (shown.len() == moments.len(), moments.len());
        html! {
            h3 { (words.text(&say!("review-turning-points", all, shown = shown.len(), total))) }
            @if shown.is_empty() {
                p { (words.text(&self.tally(moments))) }
            } @else {
                ol.study-list { @for moment in &shown { li { (self.entry(moment, &Markup::default(), words)) } } }
            }
        }
    }

    /// A button that leads to a mistake.
    pub(super) fn entry(&self, moment: &Moment, more: &Markup, words: &Catalogue) -> Markup {
        let number = moment.ply + 1;
        html! {
            button type="button" data-action=(Action::Moment(number)) aria-current=[(number == self.study.at).then_some("step")] {
                b { (words.text(&moment.title())) } " " span.result { (words.text(&moment.swing())) } (more)
            }
        }
    }

    fn next_steps(&self, moments: &[Moment], words: &Catalogue) -> Markup {
        let (Some(focus), Some(first)) = (self.analysis.focus(self.side), moments.first()) else {
            let onward = Control::new(Action::Moment(0), say!("review-step-through"));
            return html! { p.review-steps { (onward.html(words)) } };
        };
        let heading = say!("review-work-on", own = self.side.is_some(), side = focus.side);
        let retry = say!("review-retry", count = moments.len());
        let cards = self.cards();
        html! {
            h3 { (words.text(&heading)) }
            p.review-focus {
                (words.text(&focus.advice()))
                @if let Some(idea) = focus.idea { " " (self.site.lesson(idea.lesson(), words)) }
            }
            p.review-steps {
                (Control::new(Action::Retry(first.ply + 1), retry).primary(true).html(words))
                @if !cards.iter().all(|card| self.is_kept(card)) {
                    (Control::new(Action::Keep, say!("review-keep")).html(words))
                } @else if !cards.is_empty() {
                    (self.site.link("puzzles/", "practise", &say!("review-practise"), words))
                }
            }
        }
    }
}
