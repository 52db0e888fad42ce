//! The editor as a page: one sheet, what is known of it, and the work that the browser must do.

use outflank_bridge::{Drawing, Page};
use outflank_games::Aside;
use outflank_scenario::source::{GameKind, Statement};
use outflank_words::{Catalogue, Message, say, sentences};
use serde::{Deserialize, Serialize};

use crate::action::{Action, Backed, Destination, Fold, Pane, StartEdit};
use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::import::{self, Import};
use crate::prover::{self, Check, CourseSettings, TaskResult};
use crate::sheet::{Saved, Sheet};
use crate::view::{Notice, Screen};

#[derive(Debug)]
pub struct Editor {
    site: CourseSettings,
    sheet: Sheet,
    pane: Pane,
    rotation: u8,
    unfolded: Vec<Fold>,
    notice: Option<Notice>,
    /// The latest findings, each with its task. An old check stays on show until the next comes,
    /// and is `None` if the worker failed.
    checked: (String, Option<Check>),
    offered: (String, Vec<Statement>),
}

/// Which stored draft a sheet is, and which version of it. It is the browser's own business.
pub type Stamp = Option<serde_json::Value>;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    /// The page is ready, with nothing to open.
    Started,
    /// What was stored. `asked` is false when the page resumes it by itself.
    Stored {
        state: serde_json::Value,
        stamp: Stamp,
        asked: bool,
    },
    /// The part of the page's address after `#`.
    Link(String),
    /// `bytes` is `None` if it could not be read.
    File {
        name: String,
        bytes: Option<Vec<u8>>,
    },
    SeveralFiles,
    Pasted(String),
    /// A task, and what a worker made of it unless that failed.
    Performed(String, Option<TaskResult>),
    Copied(bool),
    /// Another tab had changed the draft, so this one's went to a new draft.
    Forked,
    ReaderFailed,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    /// Another sheet is open. It is worth no draft until it changes.
    Opened {
        state: Saved,
        stamp: Stamp,
    },
    Changed {
        title: String,
        state: Saved,
    },
    Moved {
        cursor: Cursor,
    },
    /// `reader` is empty unless the scenario as it stands has been proved, and its pane is open.
    Show {
        pane: Pane,
        reader: String,
        game: GameKind,
    },
    /// The tasks whose findings are wanted now.
    Prove {
        check: Option<String>,
        offers: Option<String>,
    },
    /// A key's path, a fold's action, `board` or `heading`.
    Focus {
        on: String,
    },
    SelectLine {
        line: usize,
    },
    /// Types this into the caption, where its caret is.
    Insert {
        text: String,
    },
    Browse,
    Return,
    Copy {
        text: String,
    },
    Download {
        name: String,
        text: String,
    },
}

impl Editor {
    pub fn new(site: CourseSettings, words: &Catalogue) -> Self {
        let (pane, rotation, unfolded, notice, checked, offered) = Default::default();
        let sheet = Sheet::new(Draft::blank(words), Cursor::first());
        Self { site, sheet, pane, rotation, unfolded, notice, checked, offered }
    }

    /// The scenario's file.
    pub fn yaml(&self) -> String {
        self.sheet.draft.yaml()
    }

    fn check_wanted(&self) -> Option<String> {
        Some(prover::check_task(&self.sheet.draft, &self.site))
            .filter(|task| *task != self.checked.0)
    }

    fn offers_wanted(&self) -> Option<String> {
        let Sheet { draft, cursor, .. } = &self.sheet;
        let is_open = self.unfolded.contains(&Fold::Offers(Backed::Caption));
        let task = (is_open && self.sheet.step().is_some())
            .then(|| prover::offers_task(&draft.source, cursor));
        task.filter(|task| *task != self.offered.0)
    }

    fn tell(&mut self, said: Message) {
        self.notice = Some(Notice { said, way_back: None });
    }

    fn open(&mut self, sheet: Sheet, stamp: Stamp, said: Option<Message>) -> Vec<Effect> {
        let left = std::mem::replace(&mut self.sheet, sheet);
        let had_work = left.history.can_undo() || !left.draft.is_blank();
        let way_back = had_work.then(|| left.draft.title().to_owned());
        self.notice = said.map(|said| Notice { said, way_back });
        (self.pane, self.checked) = Default::default();
        vec![Effect::Opened { state: self.sheet.save(), stamp }]
    }

    fn take(&mut self, import: Result<Import, Message>, opened: Message) -> Vec<Effect> {
        match import {
            Ok(Import { draft, cursor, remarks }) => {
                let said = sentences([opened].into_iter().chain(remarks));
                self.open(Sheet::new(draft, cursor), None, Some(said))
            }
            Err(refusal) => {
                self.tell(refusal);
                Vec::new()
            }
        }
    }

    fn press(&mut self, action: Action, words: &Catalogue) -> Vec<Effect> {
        let (draft, mut effects) = (&self.sheet.draft, Vec::new());
        match action {
            Action::New => {
                let sheet = Sheet::new(Draft::blank(words), Cursor::first());
                effects = self.open(sheet, None, Some(say!("editor-opened-new")));
            }
            Action::Browse => effects.push(Effect::Browse),
            Action::Return => effects.push(Effect::Return),
            Action::Copy => effects.push(Effect::Copy { text: draft.yaml() }),
            Action::Download => {
                let (name, text) = (draft.download_name(), draft.yaml());
                let state = self.screen(words).state().key();
                self.tell(say!("editor-downloaded", name = &name, state));
                effects.push(Effect::Download { name, text });
            }
            Action::Dismiss => {}
            Action::Rotate => self.rotation = (self.rotation + 1) % 4,
            Action::Pane(pane) => self.pane = pane,
            Action::Line(line) => {
                self.pane = Pane::Text;
                effects.push(Effect::SelectLine { line });
            }
            Action::Quote(fact) => {
                effects.push(Effect::Insert { text: format!("{{{{ {fact} }}}}") })
            }
            Action::Fold(fold) if self.unfolded.contains(&fold) => {
                self.unfolded.retain(|open| *open != fold)
            }
            Action::Fold(fold) => self.unfolded.push(fold),
            Action::Offer(backed) => {
                self.unfolded.push(Fold::Offers(backed));
                effects.push(Effect::Focus { on: Action::Fold(Fold::Offers(backed)).to_string() });
            }
            edit => effects = self.edit(edit, words),
        }
        effects
    }

    fn edit(&mut self, action: Action, words: &Catalogue) -> Vec<Effect> {
        let (place, sheet) = (self.sheet.cursor.clone(), &mut self.sheet);
        if !matches!(action, Action::Square(_)) {
            sheet.aside = Aside::default();
        }
        let shifts_steps = matches!(
            action,
            Action::Undo | Action::Redo | Action::Step(_) | Action::Start(StartEdit::Narrate)
        );
        let changed = match action {
            Action::Undo => sheet.travel(true),
            Action::Redo => sheet.travel(false),
            Action::Square(square) => sheet.edit(None, |sheet| sheet.touch(&square, words)),
            Action::Type(typing) => sheet.edit(Some(typing.field), |sheet| sheet.type_in(typing)),
            Action::Claim(backing) => sheet.edit(None, |sheet| sheet.claim(backing)),
            Action::Unclaim(backing) => sheet.edit(None, |sheet| sheet.unclaim(backing)),
            Action::Start(edit) => sheet.edit(None, |sheet| sheet.edit_start(edit)),
            Action::Step(edit) => sheet.edit(None, |sheet| sheet.edit_steps(edit, words)),
            Action::Exercise(edit) => sheet.edit(None, |sheet| sheet.edit_exercise(edit, words)),
            Action::Go(Destination { cursor, focus }) => {
                sheet.go(cursor);
                (self.pane, sheet.focus) = (Pane::Edit, Some(focus).filter(|on| !on.is_empty()));
                false
            }
            Action::Tool(tool) => {
                sheet.choose(tool);
                false
            }
            _ => false,
        };
        self.notice = sheet.notice.take().map(|said| Notice { said, way_back: None });
        if changed && shifts_steps {
            // The problems would show beside the wrong steps.
            self.checked = Default::default();
        }
        let stored = if changed {
            Some(Effect::Changed { title: sheet.draft.title().into(), state: sheet.save() })
        } else {
            (sheet.cursor != place).then(|| Effect::Moved { cursor: sheet.cursor.clone() })
        };
        stored.into_iter().chain(sheet.focus.take().map(|on| Effect::Focus { on })).collect()
    }

    fn learn(&mut self, task: String, findings: Option<TaskResult>) {
        let (check, offers) = match findings {
            Some(TaskResult::Checked(check)) => (Some(check), Vec::new()),
            Some(TaskResult::Offered(offers)) => (None, offers),
            None => (None, Vec::new()),
        };
        if self.check_wanted().as_ref() == Some(&task) {
            self.checked = (task, check);
        } else if self.offers_wanted().as_ref() == Some(&task) {
            self.offered = (task, offers);
        }
    }

    /// What follows every event, and then the event's own effects, which may need the pane open.
    fn settle(&mut self, own: Vec<Effect>) -> Vec<Effect> {
        if !self.sheet.draft.is_read() {
            self.pane = Pane::Text;
        }
        let (check, offers) = (self.check_wanted(), self.offers_wanted());
        let proved =
            self.checked.1.as_ref().filter(|_| check.is_none() && self.pane == Pane::Reader);
        let reader = proved.and_then(|check| check.html.clone()).unwrap_or_default();
        let show = Effect::Show { pane: self.pane, reader, game: self.sheet.draft.game() };
        [show, Effect::Prove { check, offers }].into_iter().chain(own).collect()
    }

    fn screen<'a>(&'a self, words: &'a Catalogue) -> Screen<'a> {
        Screen {
            sheet: &self.sheet,
            pane: self.pane,
            rotation: self.rotation,
            unfolded: &self.unfolded,
            notice: self.notice.as_ref(),
            check: self.checked.1.as_ref(),
            is_checking: self.check_wanted().is_some(),
            searched: self.offers_wanted().is_none().then_some(&self.offered.1[..]),
            words,
        }
    }
}

impl Page for Editor {
    type Action = Action;
    type News = News;
    type Effect = Effect;

    fn act(&mut self, action: Action, words: &Catalogue) -> Vec<Effect> {
        self.notice = None;
        if !matches!(action, Action::Claim(_) | Action::Unclaim(_)) {
            self.sheet.before_unticking = None;
        }
        let own = self.press(action, words);
        self.settle(own)
    }

    fn hear(&mut self, news: News, words: &Catalogue) -> Vec<Effect> {
        let mut own = Vec::new();
        match news {
            News::Started => own.push(Effect::Opened { state: self.sheet.save(), stamp: None }),
            News::Stored { state, stamp, asked } => {
                match serde_json::from_value(state).ok().and_then(Sheet::restore) {
                    Some(sheet) if asked => {
                        let said = say!("editor-opened-draft", title = sheet.draft.title());
                        own = self.open(sheet, stamp, Some(said));
                    }
                    Some(sheet) => own = self.open(sheet, stamp, None),
                    None => self.tell(say!("editor-draft-unreadable")),
                }
            }
            News::Link(fragment) => {
                own = self.take(Ok(import::link(&fragment, words)), say!("editor-opened-link"));
            }
            News::File { name, bytes: Some(bytes) } => {
                own =
                    self.take(import::file(&name, &bytes, words), say!("editor-opened-file", name));
            }
            News::File { name, bytes: None } => self.tell(say!("editor-file-unreadable", name)),
            News::Pasted(text) => {
                own = self.take(import::paste(&text, words), say!("editor-opened-paste"))
            }
            News::SeveralFiles => self.tell(say!("editor-several-files")),
            News::Performed(task, findings) => self.learn(task, findings),
            News::Copied(true) => self.tell(say!("editor-copied")),
            News::Copied(false) => {
                self.pane = Pane::Text;
                self.tell(say!("editor-copy-refused"));
            }
            News::Forked => self.tell(say!("editor-forked")),
            News::ReaderFailed => self.tell(say!("editor-reader-failed")),
        }
        self.settle(own)
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        self.screen(words).draw()
    }
}
