//! What the review shows.

use maud::{Markup, html};
use outflank_coach::Idea;
use outflank_games::Table;
use outflank_games::reversi::{Reversi, names, write_position};
use outflank_view::overlay::signed;
use outflank_view::{Control, Passage, Stage, Status};
use outflank_words::{Catalogue, say};

use super::action::ReviewAction as Action;
use super::analysis::Moment;
use super::graph;
use super::remarks::Commentary;
use super::state::{Mode, Review};
use crate::panel::{self, MoveTree, SideButton, Transport, group};
use crate::tree::ROOT;

impl Review {
    pub(super) fn html(&self, words: &Catalogue) -> Markup {
        if self.analysis.moves().is_empty() {
            return self.without_game(words);
        }
        let (table, remark, moments) = (Reversi::from(self.game()), self.remark(), self.moments());
        let (since, shown, total) = match &self.mode {
            Mode::Line { game, since, shown, .. } => (*since, *shown, game.moves().len() - since),
            _ => (table.ply().saturating_sub(1), self.study.at, self.analysis.moves().len()),
        };
        let transport = Transport {
            actions: [Action::First, Action::Back, Action::Next, Action::Last],
            shown,
            total,
            is_side_line: matches!(self.mode, Mode::Line { .. }),
            can_leave: !matches!(self.mode, Mode::Game),
        };
        let mut frame = table.frame(since, &[]);
        frame.mark(&names(remark.marks));
        self.feedback.aside.mark(&mut frame);
        let mistakes: Vec<_> = moments.iter().map(|moment| moment.ply + 1).collect();
        let heading = panel::heading(&self.study, words);
        html! {
            ((Stage { score: Some(table.score()), frame }).html(words))
            .board-panel.headed[heading.is_some()] {
                (heading.unwrap_or_default())
                (transport.html(words))
                @if self.has_search_failed {
                    (panel::search_failure(&Control::new(Action::SearchAgain, say!("review-search-again")), words))
                }
                (self.words(&table, since, remark, words))
                (graph::html(&self.analysis, self.study.at, &mistakes, words))
                @if !self.has_search_failed && !self.is_done() {
                    label.review-progress {
                        (words.text(&say!("review-progress"))) " "
                        progress max="100" value=(self.analysis.progress(self.side)) {}
                    }
                }
            }
            .review-summary data-review=(if self.is_done() { "done" } else { "running" }) {
                section { (self.summary(&moments, words)) }
                section {
                    h2 { (words.text(&say!("review-moves"))) }
                    ((MoveTree { study: &self.study, go: Action::Go, mistakes: &mistakes }).html(words))
                    p.study-links { (self.explorer_link(words)) }
                }
            }
        }
    }

    fn words(
        &self,
        table: &Reversi,
        since: usize,
        remark: Commentary,
        words: &Catalogue,
    ) -> Markup {
        let status = Status {
            judgement: remark.judgement,
            caption: remark.paragraphs.into_iter().map(Passage::Said).collect(),
            ..self.feedback.status(table.narrate(since))
        };
        let comment = self.study.tree.note(self.study.at);
        let foot = html! {
            @for (footnote, lesson) in &remark.footnotes {
                p.review-cost { (words.text(footnote)) @if let Some(route) = lesson { " " (self.site.lesson(route, words)) } }
            }
            @if matches!(self.mode, Mode::Game) && !comment.is_empty() { p { (comment) } }
        };
        let offer = self.feedback.offer(table.game(), Action::Ask);
        self.feedback.html(
            (&status, &foot),
            &Vec::from_iter(offer.into_iter().chain(remark.choices)),
            words,
        )
    }

    fn without_game(&self, words: &Catalogue) -> Markup {
        let status = self.feedback.status(say!("review-no-game").into());
        html! {
            .review-empty {
                (self.feedback.region(&status, &Markup::default(), words))
                p.study-links { (self.site.link("play/", "", &say!("review-play"), words)) " " (self.explorer_link(words)) }
            }
        }
    }

    fn summary(&self, moments: &[Moment], words: &Catalogue) -> Markup {
        let heading =
            self.side.map_or(say!("review-deciding"), |side| say!("review-costliest", side));
        let sides = SideButton::toggles(Action::Side, self.side, Some(say!("review-neither")));
        let outcome = if self.is_done() {
            say!("review-found", count = moments.len())
        } else {
            say!("review-going-through")
        };
        let is_kept = |moment: &Moment| {
            self.practised.contains(&write_position(&self.analysis.position(moment.ply)))
        };
        html! {
            h2 { (words.text(&heading)) }
            (group(&say!("review-i-played"), &sides, words))
            div aria-live="polite" data-key="outcome" {
                p.review-outcome {
                    (words.text(&outcome)) " "
                    @if self.side.is_some() && !moments.is_empty() {
                        @if moments.iter().all(is_kept) {
                            (self.site.link("puzzles/", "practise", &say!("review-practise"), words))
                        } @else {
                            (Control::new(Action::Keep, say!("review-keep")).html(words))
                        }
                    }
                }
            }
            ol.review-moments.study-list { @for moment in moments { li { (self.listed(moment, words)) } } }
            @if let Some(number) = graph::widest_gap(&self.analysis).filter(|_| self.is_done()) {
                p.review-gap {
                    button type="button" data-action=(Action::Moment(number)) { (words.text(&say!("review-gap", number))) }
                    " " (words.text(&graph::reading(&self.analysis, number)))
                    " " (self.site.lesson(Idea::Greed.lesson(), words))
                }
            }
        }
    }

    fn listed(&self, Moment { ply, loss, mistake, .. }: &Moment, words: &Catalogue) -> Markup {
        let (number, [from, to]) =
            (ply + 1, [loss.better, loss.played].map(|worth| signed(worth.discs)));
        html! {
            button type="button" data-action=(Action::Moment(number)) aria-current=[(number == self.study.at).then_some("step")] {
                b { (words.text(&say!("review-moment", number, side = loss.side, square = loss.played.square))) } " "
                span.result { (words.text(&say!("review-moment-cost", exact = loss.is_exact(), from, to))) } " "
                small { (words.text(&mistake.reason)) }
            }
        }
    }

    /// The game, with whatever is on the board as a variation of it.
    fn explorer_link(&self, words: &Catalogue) -> Markup {
        let mut study = self.study.clone();
        study.at = study.tree.add_line(ROOT, self.game().moves());
        self.site.link("explore/", &study.link(), &say!("review-explore"), words)
    }
}
