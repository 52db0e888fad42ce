//! The drill's card and board, which give no value away.

use maud::{Markup, html};
use outflank_engine::reversi::Game;
use outflank_games::Table;
use outflank_games::reversi::{Reversi, frame, names};
use outflank_openings::Opening;
use outflank_view::{CaptionPart, Control, Frame, Judgement, Stage, Status, picture};
use outflank_words::{Catalogue, Message, say, sentences};

use super::drill::{Check, Drill};
use super::{Action, Repertoire};

impl Repertoire {
    pub(super) fn drill_html(&self, drill: &Drill, words: &Catalogue) -> Markup {
        let (status, mut frame) = (self.drill_status(drill), self.frame_of(&drill.game));
        if let Some(Check::Shown(square)) = drill.check {
            frame.mark(&names([square]));
        }
        self.aside.mark(&mut frame);
        let buttons = if drill.is_done() {
            frame.lock();
            html! {
                (Control::new(Action::Continue, say!("repertoire-continue")).primary(true).html(words))
                a.button href={ "#moves=" (drill.game) } { (words.text(&say!("repertoire-see"))) }
            }
        } else {
            Control::new(Action::Show, say!("repertoire-show")).html(words)
        };
        screen(&status, &buttons, (&drill.game, frame), words)
    }

    fn drill_status(&self, drill: &Drill) -> Status {
        let (side, (played, total)) = (drill.line.side, drill.progress());
        let ask = match drill.line.game.as_ref().and_then(Opening::of) {
            Some(opening) => say!("repertoire-ask", side, name = opening.name()),
            None => say!("repertoire-ask-unnamed", side),
        };
        let (judgement, told) = match drill.check {
            _ if drill.is_done() => {
                ((!drill.has_missed).then_some(Judgement::Right), vec![self.ending(drill)])
            }
            None => (None, vec![ask, say!("repertoire-ask-count", number = played + 1, total)]),
            Some(Check::Wrong(square)) => {
                (Some(Judgement::Wrong), vec![say!("repertoire-not-this", square), ask])
            }
            Some(Check::Elsewhere(square)) => {
                (None, vec![say!("repertoire-other-line", square), ask])
            }
            Some(Check::Shown(square)) => (None, vec![say!("repertoire-shown", square), ask]),
        };
        let last = drill.game.moves().len().checked_sub(1).filter(|_| drill.check.is_none());
        let event = self
            .aside
            .narration()
            .or_else(|| Some(Reversi::from(drill.game.clone()).narrate(last?)));
        Status {
            judgement,
            event: event.unwrap_or_default(),
            is_aside: self.aside.note.is_some(),
            caption: told.into_iter().map(CaptionPart::Said).collect(),
        }
    }

    fn ending(&self, drill: &Drill) -> Message {
        let done =
            if drill.has_missed { say!("repertoire-done-missed") } else { say!("repertoire-done") };
        let outlook = match self.schedule.time_of(&drill.line.story) {
            Some(due) => (due > self.clock.now())
                .then(|| say!("repertoire-returns", when = self.clock.until(due))),
            None => self.line(&drill.line.story).map(|_| say!("repertoire-learnt")),
        };
        sentences([done].into_iter().chain(outlook))
    }

    /// The reader's move, before the reply to it.
    pub(super) fn reel(&self, drill: &Drill) -> Vec<Markup> {
        let (mut game, mut pictures) = (drill.game.clone(), Vec::new());
        while self.is_fresh && game.undo().is_some() && game.moves().len() > drill.since {
            let mut frame = self.frame_of(&game);
            frame.lock();
            pictures.insert(0, picture(&frame));
        }
        pictures
    }

    /// Between drills.
    pub(super) fn rest_html(&self, words: &Catalogue) -> Markup {
        let due = self.schedule.due(self.clock);
        let has_lines = self.lines.iter().any(|line| line.game.is_some());
        let next = self
            .schedule
            .soonest()
            .map(|due| say!("repertoire-next-returns", when = self.clock.until(due)));
        let (told, label) = match (has_lines, due) {
            (false, _) => (say!("repertoire-no-lines"), None),
            (true, 0) => (
                sentences([say!("repertoire-nothing-due")].into_iter().chain(next)),
                Some(say!("repertoire-early")),
            ),
            (true, _) => (say!("repertoire-now-due", due), Some(say!("repertoire-continue"))),
        };
        let buttons = html! {
            @if let Some(label) = label { (Control::new(Action::Early, label).primary(due > 0).html(words)) }
            a.button.primary[!has_lines] href={ "#" (self.fragment()) } { (words.text(&say!("repertoire-open-book"))) }
        };
        let (game, status) = (
            Game::default(),
            Status { caption: vec![CaptionPart::Said(told)], ..Status::default() },
        );
        let mut frame = self.frame_of(&game);
        frame.lock();
        screen(&status, &buttons, (&game, frame), words)
    }

    fn frame_of(&self, game: &Game) -> Frame {
        let mut frame = frame(game, game.moves().len().saturating_sub(1));
        frame.rotate(self.rotation);
        frame
    }
}

fn screen(
    status: &Status,
    buttons: &Markup,
    (game, frame): (&Game, Frame),
    words: &Catalogue,
) -> Markup {
    let mood = match status.judgement {
        Some(Judgement::Right) => "right",
        Some(_) => "wrong",
        None => "open",
    };
    html! {
        .repertoire-card data-key="card" data-mood=(mood) { (status.html(words)) .board-actions { (buttons) } }
        ((Stage { score: Some(Reversi::from(game.clone()).score()), frame }).html(words))
    }
}
