//! What the review shows.

use maud::{Markup, html};
use outflank_coach::Idea;
use outflank_games::Table;
use outflank_games::reversi::{Reversi, names};
use outflank_review::Moment;
use outflank_view::{CaptionPart, Stage, Status};
use outflank_words::{Catalogue, say};

use super::action::ReviewAction as Action;
use super::graph;
use super::remarks::Commentary;
use super::state::{Mode, Review};
use crate::panel::{MoveTree, Transport};
use crate::tree::ROOT;

impl Review {
    pub(super) fn html(&self, words: &Catalogue) -> Markup {
        if self.analysis.moves().is_empty() {
            return self.without_game(words);
        }
        let (table, remark) = (Reversi::from(self.game()), self.remark());
        let moments = self.analysis.moments(self.side);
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
        frame.rotate(self.rotation);
        frame.mark(&names(remark.marks));
        if let Some(square) = remark.better {
            let cell = &mut frame.cells[square.index()];
            cell.label = "★".into();
            cell.notes.push(say!("review-better-square"));
        }
        self.feedback.aside.mark(&mut frame);
        // A move that is simply played on the board was not asked for, and must not shift the board.
        let is_asked = self.subject().is_some_and(|(ply, _)| ply + 1 == self.study.at);
        let question = self.question().filter(|_| is_asked);
        let mistakes: Vec<_> = moments.iter().map(|moment| moment.ply + 1).collect();
        html! {
            (self.summary(&moments, words))
            @if let Some(question) = question {
                p.review-question.open[matches!(self.mode, Mode::Trying { .. })] data-key="question" aria-hidden="true" { (words.text(&question)) }
            }
            ((Stage { score: Some(table.score()), frame }).html(words))
            .board-panel {
                (transport.html(words))
                (self.words(&table, since, remark, words))
                (graph::html(&self.analysis, self.study.at, &mistakes, words))
                p.study-links.review-onward {
                    (self.site.play_on(&table.position(), self.side, self.rotation, words)) " " (self.explorer_link(words))
                }
            }
            .review-summary data-review=(if self.analysis.is_done() { "done" } else { "running" }) {
                section { (self.mistakes(&moments, words)) }
                section {
                    h2 { (words.text(&say!("review-moves"))) }
                    ((MoveTree { study: &self.study, go: Action::Go, mistakes: &mistakes }).html(words))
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
            caption: remark.paragraphs.into_iter().map(CaptionPart::Said).collect(),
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

    /// Every listed mistake, with its reason.
    fn mistakes(&self, moments: &[Moment], words: &Catalogue) -> Markup {
        let heading =
            self.side.map_or(say!("review-deciding"), |side| say!("review-costliest", side));
        let gap = graph::widest_gap(&self.analysis).filter(|_| self.analysis.is_done());
        html! {
            h2 { (words.text(&heading)) }
            p.review-outcome { (words.text(&self.tally(moments))) }
            ol.review-moments.study-list {
                @for moment in moments {
                    li { (self.entry(moment, &html! { " " small { (words.text(&moment.mistake.reason)) } }, words)) }
                }
            }
            @if let Some(number) = gap {
                p.review-gap {
                    button type="button" data-action=(Action::Moment(number)) { (words.text(&say!("review-gap", number))) }
                    " " (words.text(&graph::reading(&self.analysis, number)))
                    " " (self.site.lesson(Idea::Greed.lesson(), words))
                }
            }
        }
    }

    /// The game, with whatever is on the board as a variation of it.
    pub(super) fn explorer_link(&self, words: &Catalogue) -> Markup {
        let mut study = self.study.clone();
        study.at = study.tree.add_line(ROOT, self.game().moves());
        self.site.link("explore/", &study.link(), &say!("review-explore"), words)
    }
}
