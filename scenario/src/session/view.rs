//! A session as HTML. The build writes the first view into the page, so nothing moves when the
//! browser takes over and patches in the rest.

use super::route::{Kind, Stop};
use super::{Answer, Cursor, Session, place};
use crate::render::{self, Frame, button, escape};
use crate::story::Exercise;
use crate::{Table, put};

impl<T: Table> Session<T> {
    /// The live board and its controls. `root` leads from the page to the site's root.
    pub fn html(&self, root: &str) -> String {
        self.around(&render::surface(&self.frame()), root)
    }

    /// The same without the squares' buttons, which take no room and need the browser module.
    pub(crate) fn dormant_html(&self, root: &str) -> String {
        let picture = render::still(&self.stop_frame(self.at.line, self.stop(), None), "");
        self.around(&format!(r#"<div class="board-surface">{picture}</div>"#), root)
    }

    /// Pictures to show, one after another, before the one in [`html`](Self::html).
    pub fn reel(&self) -> Vec<String> {
        let picture = |table: &T| {
            let mut frame = table.frame(table.ply().saturating_sub(1), &[]);
            frame.lock();
            frame.mark(&self.visit.aside.marks);
            render::svg(&frame, "")
        };
        self.reel.iter().map(picture).collect()
    }

    fn around(&self, surface: &str, root: &str) -> String {
        let table = self.table();
        format!(
            r#"<div class="board-stage">{}{surface}</div><div class="board-panel">{}<div class="board-words"><div><div role="status">{}</div><div class="board-actions">{}</div></div></div><div class="board-foot">{}{}</div></div>"#,
            render::score_bar(table.score(), table.turn(), &table.standing()),
            self.stepper(),
            self.status(),
            self.actions(),
            self.move_list(),
            table.explorer_path().map_or_else(String::new, |path| format!(
                r#"<a href="{}{}">Explore</a>"#,
                escape(root),
                escape(&path)
            )),
        )
    }

    pub(super) fn frame(&self) -> Frame {
        let (table, aside) = (self.table(), &self.visit.aside);
        let mut frame = if self.visit.detour.is_empty() && self.at.rewound == 0 {
            self.stop_frame(self.at.line, self.stop(), Some(&aside.held))
        } else {
            table.frame(table.ply().saturating_sub(1 + self.reel.len()), &aside.held)
        };
        if !aside.marks.is_empty() {
            frame.cells.iter_mut().for_each(|cell| cell.marked = false);
            frame.mark(&aside.marks);
        }
        if self.defence_wanted().is_some() {
            frame.lock();
        }
        frame
    }

    /// A stop as the story shows it. `held` is absent from a picture that nobody can touch.
    pub(super) fn stop_frame(&self, line: usize, stop: &Stop<T>, held: Option<&[String]>) -> Frame {
        let step = &self.story.lines[line].steps[stop.step];
        let (table, since) = (stop.table(), stop.tables[0].ply());
        let mut frame =
            held.map_or_else(|| table.still_frame(since), |held| table.frame(since, held));
        // When any legal move is right, the dots would be the answer, even a stop earlier.
        let asked =
            self.story.lines[line].steps.get(stop.step + usize::from(stop.kind == Kind::Told));
        let asked = asked.and_then(|step| step.exercise.as_ref());
        frame.shows_legal = asked
            .is_none_or(|it| it.accept.len() < stop.table().legal_moves().len())
            || (stop.kind == Kind::Told && step.speaks_of_legal_moves());
        match (stop.kind, &step.exercise) {
            (Kind::Question(_), Some(exercise)) => {
                frame.mark(&exercise.mark);
                frame.hide_previews();
                frame.shows_legal |= held.is_some_and(|held| !held.is_empty());
            }
            (Kind::Told, _) => frame.mark(&step.mark),
            _ => {}
        }
        frame
    }

    fn stepper(&self) -> String {
        if self.is_sandbox() && self.routes.len() == 1 {
            return String::new();
        }
        let line = if self.at.line == 0 { "" } else { "Variation, " };
        let waits = self.exercise().is_some() && self.visit.answer != Answer::Right;
        format!(
            r#"<div class="board-stepper">{}<span>{line}{} of {}</span>{}</div>"#,
            button("back", "Back", false, self.has_back()),
            self.at.stop + 1,
            self.stops().len(),
            button("next", "Next", !waits, self.has_next()),
        )
    }

    pub(super) fn status(&self) -> String {
        let (table, visit) = (self.table(), &self.visit);
        let mut message = match &visit.aside.message {
            Some(message) => message.clone(),
            None if visit.detour.is_empty() => {
                self.stop().narrate(self.stop().moves() - self.at.rewound)
            }
            None => table.narrate(table.ply().saturating_sub(1 + self.reel.len())),
        };
        let is_still =
            visit.aside.message.is_none() && visit.detour.is_empty() && self.stop().moves() == 0;
        if let Some(side) = table.turn().filter(|_| is_still) {
            // The score bar already shows whose turn it is.
            message.spoken = format!("{} {}", std::mem::take(&mut message.shown), message.spoken);
            if self.open_exercise().is_some() {
                message.shown = format!("Your move, as {side}.");
            }
        }
        if self.at.line > 0 && self.at.stop == 0 && visit.detour.is_empty() {
            message.spoken =
                format!("Variation: {}. {}", self.story.lines[self.at.line].title, message.spoken);
        }
        let is_played_out = self.exercise().is_some_and(|(_, it)| it.margin.is_some());
        let verdict = match visit.answer {
            Answer::Right => r#"<p class="board-verdict right">Right!</p>"#,
            // Beside the moves that follow a wrong answer, it would seem to judge those.
            Answer::Wrong if visit.detour.len() > 1 && !is_played_out => "",
            Answer::Wrong => r#"<p class="board-verdict wrong">Not quite.</p>"#,
            _ => "",
        };
        let class = if visit.aside.message.is_some() { "board-lead aside" } else { "board-lead" };
        format!(
            r#"<div class="{class}">{verdict}{}</div><div class="board-caption">{}</div>"#,
            render::message(&message),
            self.caption()
        )
    }

    fn caption(&self) -> String {
        if let Some(remark) = &self.visit.remark {
            return remark.clone();
        }
        match self.exercise() {
            Some((_, exercise)) if self.visit.answer != Answer::Right => self.question(exercise),
            _ if !self.visit.detour.is_empty() && !self.is_sandbox() => {
                "<p>You have left the story. Play on for both sides as long as you like.</p>".into()
            }
            _ if self.at.rewound > 0 => String::new(),
            _ if self.stop().kind == Kind::Intro => self.story.intro.clone(),
            _ => self.step_of(self.stop()).say.clone(),
        }
    }

    fn question(&self, exercise: &Exercise) -> String {
        let hint = if self.visit.hinted { exercise.hint.as_str() } else { "" };
        format!(
            r#"<div class="board-ask">{}</div><div class="board-hint">{hint}</div>"#,
            exercise.ask
        )
    }

    pub(super) fn actions(&self) -> String {
        let visit = &self.visit;
        let mut out = String::new();
        let mut offer =
            |action: &str, words: &str, primary| out += &button(action, words, primary, true);
        if self.open_exercise().is_some() {
            offer("hint", "Hint", false);
            offer("skip", "Skip", false);
        } else if visit.answer == Answer::Wrong {
            offer("return", "Try again", true);
            if !visit.punishment.is_empty() {
                offer("punish", "Show me", false);
            }
        } else if !visit.detour.is_empty() {
            offer("undo", "Undo", false);
            offer(
                "return",
                if self.exercise().is_some() || self.is_sandbox() {
                    "Start again"
                } else {
                    "Return to the story"
                },
                false,
            );
        } else {
            if self.stop().kind == Kind::Told && self.at.rewound == 0 {
                for &line in &self.step_of(self.stop()).variations {
                    let start = place(Cursor { line, ..Cursor::default() });
                    offer(&format!("go:{start}"), &self.story.lines[line].title, false);
                }
            }
            if self.at.line > 0 {
                offer("leave", "Return to the story", !self.has_next());
            }
        }
        if let Some(square) = &visit.aside.subject
            && let Some(question) = self.table().question_about(square)
        {
            offer(&format!("ask:{square}"), &question, false);
        }
        out
    }

    /// The line's moves, as far as the first exercise whose answer they would give away.
    fn move_list(&self) -> String {
        let mut out = String::from(r#"<div class="board-moves" role="group" aria-label="Moves">"#);
        let mut entry = |at: Cursor, class: &str, label: &str, words: &str| {
            let current = if at == self.at && self.visit.detour.is_empty() {
                r#" aria-current="step""#
            } else {
                ""
            };
            put!(
                out,
                r#"<button type="button" class="{class}" data-key="{0}" data-action="go:{0}" aria-label="{label}"{current}>{words}</button>"#,
                place(at)
            );
        };
        for (index, stop) in self.stops().iter().enumerate() {
            let at = Cursor { stop: index, rewound: 0, ..self.at };
            if index == 0 && stop.moves() == 0 {
                entry(at, "start", "Start", "Start");
            }
            if matches!(stop.kind, Kind::Question(number) if !self.passed[number] || index == self.at.stop)
            {
                break;
            }
            let moves = self.step_of(stop).play.iter().zip(&stop.tables).take(stop.moves());
            for (played, (name, before)) in moves.enumerate() {
                let side = before.turn().map_or("", |side| side.key());
                let at = Cursor { rewound: stop.moves() - 1 - played, ..at };
                entry(at, side, &format!("{name}, {side}"), name);
            }
        }
        out + "</div>"
    }
}
