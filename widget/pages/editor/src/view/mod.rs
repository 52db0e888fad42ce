//! The editor as markup. The page patches each part into its place.

mod board;
mod claims;
mod controls;
mod exercise;
mod outline;
mod problems;
mod start;
mod step;

use controls::Form;
use outflank_scenario::words::count;
use serde::Serialize;

use crate::Editor;

/// Everything that the page shows.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// HTML, as are the next five. These three are empty while the form is shut.
    pub outline: String,
    pub board: String,
    pub form: String,
    /// Every problem, each leading to its field.
    pub problems: String,
    /// Every problem, each leading to its line of the YAML.
    pub text_problems: String,
    /// The reader's view; empty unless the scenario as it stands has been proved.
    pub reader: String,

    pub title: String,
    pub yaml: String,
    pub file_name: String,
    pub game: &'static str,
    /// `checking`, `proved`, `faulty` or `failed`.
    pub state: &'static str,
    /// The state in words.
    pub verdict: String,
    /// Something to know about the text that was opened.
    pub caution: String,
    pub has_form: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The field that the last action wants the focus in, or `board`.
    pub focus: String,
    /// What to ask a worker; empty if the answer is known or not needed.
    pub check: String,
    pub offers: String,
}

impl Editor {
    pub fn view(&self) -> View {
        let (scene, has_form) = (self.scene(), self.draft.is_read());
        let check = Some(self.check_question()).filter(|it| *it != self.known.checked);
        let wants_offers = has_form && self.step().is_some() && self.is_unfolded("claims");
        let offers =
            Some(self.offers_question()).filter(|it| wants_offers && *it != self.known.offered);
        let known = self.known.check.as_ref();
        let (state, verdict) = match (&check, known) {
            (Some(_), _) => ("checking", "Checking…".into()),
            (_, None) => ("failed", "The checker could not run. Reload to try again.".into()),
            (_, Some(known)) => match (known.html.is_some(), known.in_text.len() as u32) {
                (true, 0) if self.draft.is_blank() => ("proved", "Nothing to prove yet".into()),
                (true, 0) => ("proved", "Everything is proved".into()),
                (true, warnings) => {
                    ("proved", format!("Proved, with {}", count(warnings, "warning")))
                }
                (false, problems) => ("faulty", format!("{} to fix", count(problems, "problem"))),
            },
        };
        let mut form = Form::new(self);
        match self.step() {
            Some(step) => step::fields(&mut form, step, &scene, offers.is_some()),
            None => start::fields(&mut form, &scene),
        }
        let if_open = |html: String| if has_form { html } else { String::new() };
        View {
            outline: if_open(outline::html(self)),
            board: if_open(board::html(self, &scene)),
            form: if_open(form.finish()),
            problems: problems::by_field(self),
            text_problems: problems::by_line(self),
            reader: known
                .filter(|_| check.is_none())
                .and_then(|it| it.html.clone())
                .unwrap_or_default(),
            title: if has_form {
                self.draft.source.title.value.clone()
            } else {
                self.draft.download_name()
            },
            yaml: self.draft.yaml(),
            file_name: self.draft.download_name(),
            game: self.draft.game().key(),
            state,
            verdict,
            caution: self.caution(),
            has_form,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            focus: self.aside.focus.clone(),
            check: check.unwrap_or_default(),
            offers: offers.unwrap_or_default(),
        }
    }

    fn is_unfolded(&self, part: &str) -> bool {
        self.unfolded.iter().any(|open| open == part)
    }

    fn caution(&self) -> String {
        match &self.draft.verbatim {
            Some(text) if !text.is_read => {
                "Part of this text cannot be read, so the board and the form are shut. Nothing \
                 has been dropped. Correct it under YAML, and they open again."
                    .into()
            }
            Some(text) if text.comments > 0 => format!(
                "This text has {} (after #) that a change on the board or in the form will drop. \
                 To keep comments, make your changes under YAML.",
                count(text.comments as u32, "comment")
            ),
            _ => String::new(),
        }
    }
}
