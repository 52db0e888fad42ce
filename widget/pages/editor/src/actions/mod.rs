//! What the controls do. An action is `KIND` or `KIND:ARGUMENT`; a field also sends its value, and
//! a tick box `on` or nothing. An action that makes no sense here does nothing.

mod board;
mod exercise;
mod start;
mod steps;

pub(crate) use board::Tool;
pub(crate) use exercise::{Judging, listed_answers};
use outflank_scenario::source::{FullReply, Statement, Values};
use outflank_scenario::yaml::Text;

use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::scene::Scene;
use crate::{Aside, Editor, Snapshot};

impl Editor {
    /// Does what a control asks, and says whether the scenario changed.
    pub fn act(&mut self, action: &str, value: &str) -> bool {
        let (kind, argument) = action.split_once(':').unwrap_or((action, ""));
        let held = std::mem::take(&mut self.aside).held;
        let (before, question) = (self.snapshot(), self.check_question());
        match kind {
            "undo" | "redo" => return self.travel(kind == "undo"),
            "yaml" => {
                self.draft = Draft::of_text(value, &self.draft.file_name);
                self.go(self.cursor.clone());
            }
            _ if !self.draft.is_read() => {}
            "go" => self.reveal(argument),
            "tool" => self.tool = Tool::named(argument).unwrap_or_default(),
            "fold" => toggle(&mut self.unfolded, argument),
            "square" => self.touch(&held, argument),
            "type" => _ = self.type_in(argument, value),
            "claim" => _ = self.tick(argument, !value.is_empty()),
            "start" => self.change_start(argument, value),
            "step" => _ = self.change_steps(argument),
            "exercise" => _ = self.change_exercise(argument, value),
            _ => {}
        }
        if !self.tools().contains(&self.tool) {
            self.tool = self.tools()[0];
        }
        let changed = self.check_question() != question;
        if changed {
            self.draft.verbatim.take_if(|_| kind != "yaml");
            let typing =
                ["type", "yaml"].contains(&kind).then(|| format!("{} {action}", self.cursor));
            self.history.record(before, typing);
        }
        changed
    }

    pub(crate) fn scene(&self) -> Scene {
        Scene::at(&self.draft.source, &self.cursor)
    }

    fn tell(&mut self, words: impl Into<String>) {
        self.aside.message = Some(words.into().into());
    }

    fn go(&mut self, cursor: Cursor) {
        self.cursor = cursor.settled(&self.draft.source);
        self.tool = Tool::default();
    }

    /// Goes to `CURSOR`, or to `CURSOR/FIELD`.
    fn reveal(&mut self, place: &str) {
        let (cursor, field) = place.split_once('/').unwrap_or((place, ""));
        self.go(Cursor::parse(cursor));
        self.aside.focus = field.into();
    }

    /// The steps have shifted, so the problems would show beside the wrong ones.
    fn forget_problems(&mut self) {
        self.known.check.iter_mut().for_each(|check| check.in_form.clear());
        self.known.checked.clear();
    }

    fn travel(&mut self, back: bool) -> bool {
        let present = self.snapshot();
        let state = if back { self.history.undo(present) } else { self.history.redo(present) };
        let Some(Snapshot { draft, cursor }) = state else { return false };
        self.draft = draft;
        self.go(cursor);
        self.tool = self.tools()[0];
        self.forget_problems();
        self.aside = Aside::default();
        self.tell(if back { "Undone." } else { "Redone." });
        true
    }

    /// Keeps exactly what was typed, or the field would change under the author's fingers.
    fn type_in(&mut self, field: &str, value: &str) -> Option<()> {
        let text = Text::from(value.to_owned());
        let prose = (!value.is_empty()).then(|| text.clone());
        let values = (!value.is_empty()).then(|| Values::one(value));
        let source = &mut self.draft.source;
        match field {
            "title" => source.title = text,
            "summary" => source.summary = prose,
            "tags" => source.tags = values,
            "from" => source.from = values,
            "variation" => self.cursor.variation_mut(source)?.title = text,
            "play" => self.step_mut()?.play = values,
            "say" => self.step_mut()?.say = prose,
            "ask" => self.step_mut()?.ask = Some(text),
            "hint" => self.step_mut()?.hint = prose,
            _ => {
                let path = field.strip_prefix("replies.")?;
                match path.strip_suffix(".show") {
                    Some(wrong) => self.reply_mut(wrong)?.show = values,
                    None => self.reply_mut(path)?.say = text,
                }
            }
        }
        Some(())
    }

    fn reply_mut(&mut self, wrong: &str) -> Option<&mut FullReply> {
        let replies = &mut self.step_mut()?.replies.as_mut()?.0;
        replies.iter_mut().find(|(name, _)| name.value == wrong).map(|(_, reply)| &mut reply.0)
    }

    /// `argument` is a statement as JSON, after the path of its key unless that is `expect`.
    fn tick(&mut self, argument: &str, is_on: bool) -> Option<()> {
        let (key, claim) = argument.split_at(argument.find('{')?);
        let claim = serde_json::from_str::<Statement>(claim).ok()?;
        let written = match key {
            "" if self.cursor.index().is_none() => &mut self.draft.source.expect,
            "" => &mut self.step_mut()?.expect,
            "ask_expect" => &mut self.step_mut()?.ask_expect,
            _ => {
                &mut self.reply_mut(key.strip_prefix("replies.")?.strip_suffix(".expect")?)?.expect
            }
        };
        let mut claims = Statement::split(written.as_ref());
        claims.retain(|other| !other.rivals(&claim));
        claims.extend(is_on.then_some(claim));
        *written = if claims.is_empty() { None } else { Some(Statement::join(&claims)?) };
        Some(())
    }
}

fn toggle(names: &mut Vec<String>, name: &str) {
    let before = names.len();
    names.retain(|other| !other.eq_ignore_ascii_case(name));
    if names.len() == before {
        names.push(name.into());
    }
}
