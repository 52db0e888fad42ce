//! The review as HTML.

use outflank_coach::Idea;
use outflank_engine::Color;
use outflank_scenario::render::overlay::signed;
use outflank_scenario::render::{self, button, escape};
use outflank_scenario::reversi::{frame, narrate};
use outflank_scenario::words::count;
use outflank_scenario::{Message, put};

use super::analysis::Moment;
use super::{Mode, Review, graph};
use crate::markup::{self, SEARCH_FAILED, group, toggle};
use crate::site::Site;
use crate::study::Study;

impl Review {
    pub(super) fn page(&self, site: &Site) -> String {
        let total = self.analysis.moves().len();
        if total == 0 {
            return self.without_game(site);
        }
        let (game, remark) = (self.game(), self.remark(site));
        let (since, stepper) = match &self.mode {
            Mode::Line { game, since, shown, .. } => {
                (*since, markup::stepper("Line, move", *shown, game.moves().len() - since, true))
            }
            mode => (
                game.moves().len().saturating_sub(1),
                markup::stepper("Move", self.study.at, total, !matches!(mode, Mode::Game)),
            ),
        };
        let mut frame = frame(&game, since);
        frame.mark(if self.aside.marks.is_empty() { &remark.marks } else { &self.aside.marks });
        let event = narrate::moves(&game.position(), &game.moves()[since..]);
        let moments = if self.is_done() { self.analysis.moments(self.side) } else { Vec::new() };
        let flag = |node| if moments.iter().any(|it| it.ply + 1 == node) { "mistake" } else { "" };
        format!(
            r#"{}<div class="board-panel">{}{stepper}{}{}</div><div class="review-summary" data-review="{}"><section>{}</section><section><h2>The moves</h2>{}<p class="study-links">{}</p></section></div>"#,
            markup::stage(&game.position(), &render::surface(&frame)),
            markup::heading(&self.study),
            markup::words(
                &self.aside.lead(remark.verdict, event),
                &remark.caption,
                &(self.aside.offer.clone() + &remark.actions)
            ),
            graph::html(&self.analysis, self.study.at, &moments) + &self.search_state(),
            if self.is_done() { "done" } else { "running" },
            self.summary(&moments, site),
            markup::move_list(&self.study, flag),
            self.explorer_link(site),
        )
    }

    fn without_game(&self, site: &Site) -> String {
        let words = "There are no moves to review yet. Paste a game below, or open a file.";
        let links = [
            site.link("play/", "", "Play a game"),
            site.link("explore/", &self.study.link(), "Explore this position"),
        ];
        format!(
            r#"<div class="review-empty"><div role="status">{}</div><p class="study-links">{}</p></div>"#,
            self.aside.lead("", Message::from(words.to_owned())),
            links.join(" ")
        )
    }

    fn search_state(&self) -> String {
        if self.search_failed {
            let again = button("search", "Start it again", false, true);
            format!(r#"<p class="board-failure" role="alert">{SEARCH_FAILED} {again}</p>"#)
        } else if self.is_done() {
            String::new()
        } else {
            let done = self.analysis.progress(self.side);
            format!(
                r#"<label class="review-progress">Reviewing <progress max="100" value="{done}"></progress></label>"#
            )
        }
    }

    fn summary(&self, moments: &[Moment], site: &Site) -> String {
        let choice = |side: Option<Color>| {
            let words = side.map_or("Neither".into(), |side| side.to_string());
            toggle(&format!("side:{}", side.map_or("", Color::key)), &words, side == self.side)
        };
        let heading = match self.side {
            Some(side) => format!("{side}'s costliest moves"),
            None => "The moves that decided it".into(),
        };
        let choices = [Some(Color::Black), Some(Color::White), None].map(choice).concat();
        let mut out = format!("<h2>{heading}</h2>{}", group("I played", &choices));
        out += r#"<div aria-live="polite" data-key="outcome"><p class="review-outcome">"#;
        out += &match moments.len() {
            _ if !self.is_done() => "The computer is going through the game…".into(),
            0 => "The computer found no move that made much difference.".into(),
            found if self.side.is_some() => {
                let practise = site.link("puzzles/", "", "Practise them with the puzzles.");
                format!("{} to learn from. {practise}", count(found as u32, "move"))
            }
            found => format!("{} to learn from.", count(found as u32, "move")),
        };
        out += r#"</p></div><ol class="review-moments study-list">"#;
        moments.iter().for_each(|moment| self.list_moment(&mut out, moment));
        out += "</ol>";
        if let Some(ply) = graph::widest_gap(&self.analysis).filter(|_| self.is_done()) {
            put!(
                out,
                r#"<p class="review-gap"><button type="button" data-action="moment:{ply}">After move {ply}</button>, the disc count misleads most: {} {}</p>"#,
                graph::reading(&self.analysis, ply),
                site.lesson(Idea::Greed.lesson())
            );
        }
        out
    }

    fn list_moment(&self, out: &mut String, Moment { ply, loss, mistake, .. }: &Moment) {
        let number = ply + 1;
        let current = if number == self.study.at { r#" aria-current="step""# } else { "" };
        let [from, to] = [loss.better, loss.played].map(|value| signed(value.discs));
        let how = if loss.is_exact() { "exactly" } else { "about" };
        put!(
            *out,
            r#"<li><button type="button" data-action="moment:{number}"{current}><b>Move {number}: {} {}</b> <span class="result">{how} {from} to {to}</span> <small>{}</small></button></li>"#,
            loss.side,
            loss.played.square,
            escape(&crate::markup::coached(&mistake.reason)),
        );
    }

    /// The game, with whatever is on the board as a variation of it.
    fn explorer_link(&self, site: &Site) -> String {
        let Study { mut tree, names, event, .. } = self.study.clone();
        let at = self.game().moves().iter().fold(0, |node, &played| tree.add(node, played));
        site.link("explore/", &Study { tree, at, names, event }.link(), "Explore this position")
    }
}
