//! The scenario being edited, and its text.
//!
//! Text that was opened or typed stays exactly as it is until the form changes something. If the
//! form could not hold all of it, the form stays shut, so nothing is ever dropped unseen.

use outflank_engine::Color;
use outflank_scenario::Severity;
use outflank_scenario::source::{GameKind, Outline, Reply, Side, Source, Step, Values};
use outflank_scenario::yaml::Text;
use outflank_view::{Frame, Look};
use outflank_words::{Catalogue, Message, say};
use serde::{Deserialize, Serialize};

use crate::spares::Spares;

const LONGEST_NAME: usize = 60;

/// Browsers store its JSON, so a change to it needs a new version of the drafts store.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Draft {
    pub(crate) source: Source,
    pub(crate) verbatim: Option<Verbatim>,
    /// The comments above the first key. These alone survive a change in the form.
    header: String,
    /// Of the file that was opened.
    pub(crate) file_name: String,
    #[serde(default)]
    pub(crate) spares: Spares,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verbatim {
    pub(crate) text: String,
    /// Whether the source holds all that the text says.
    pub(crate) is_read: bool,
    /// How many comments a change in the form would drop.
    pub(crate) comments: usize,
}

impl From<Source> for Draft {
    fn from(source: Source) -> Self {
        Self { source, ..Self::default() }
    }
}

impl Draft {
    pub(crate) fn blank(words: &Catalogue) -> Self {
        let title = words.text(&say!("editor-new-title")).into();
        Source { title, steps: vec![Step::default()], ..Source::default() }.into()
    }

    pub(crate) fn of_text(text: &str, file_name: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').to_owned();
        let is_comment = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
        let header = text.split_inclusive('\n').take_while(is_comment).collect();
        let source = read_whole(&text);
        let comments = Source::document(&text).map_or(0, |document| document.comments());
        Self {
            verbatim: Some(Verbatim { is_read: source.is_some(), comments, text }),
            header,
            source: source.unwrap_or_default(),
            file_name: file_name.into(),
            spares: Spares::default(),
        }
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Whether the form can be used.
    pub(crate) fn is_read(&self) -> bool {
        self.verbatim.as_ref().is_none_or(|verbatim| verbatim.is_read)
    }

    /// Whether its one step says nothing.
    pub(crate) fn is_blank(&self) -> bool {
        serde_json::json!(self.source.steps) == serde_json::json!([{}])
    }

    pub(crate) fn game(&self) -> GameKind {
        self.source.game.unwrap_or_default()
    }

    /// What a list of drafts calls it.
    pub(crate) fn title(&self) -> &str {
        if self.is_read() { &self.source.title.value } else { &self.file_name }
    }

    /// Starts from the pieces of a picture.
    pub(crate) fn set_board(&mut self, frame: &Frame, turn: Color) {
        let symbols =
            if frame.look == Look::Felt { ["X", "O", "X", "O"] } else { ["b", "w", "B", "W"] };
        let mut rows = [["."; 8]; 8];
        for (cell, piece) in frame.cells.iter().filter_map(|cell| Some((cell, cell.piece?))) {
            let symbol = usize::from(piece.color == Color::White) + 2 * usize::from(piece.king);
            rows[usize::from(cell.row)][usize::from(cell.column)] = symbols[symbol];
        }
        self.source.board = Some(Values::one(rows.map(|row| row.join(" ") + "\n").concat()));
        (self.source.from, self.source.turn) = (None, Some(Side::from(turn).into()));
    }

    /// What the author takes away.
    pub(crate) fn yaml(&self) -> String {
        match &self.verbatim {
            Some(verbatim) => verbatim.text.clone(),
            None => self.header.clone() + &self.written().0,
        }
    }

    /// The source as the writer lays it out, without the spaces that typing leaves behind.
    pub(crate) fn written(&self) -> (String, Outline) {
        let mut source = self.source.clone();
        trim(&mut source.title);
        trim_optional(&mut source.summary);
        if let Some(tags) = source.tags.as_mut().filter(|tags| !tags.listed) {
            let text = tags.items.iter().flat_map(|item| item.value.split(','));
            *tags = text.map(str::trim).filter(|tag| !tag.is_empty()).collect();
        }
        trim_values(&mut source.from);
        tidy(&mut source.steps);
        source.to_outlined_yaml()
    }

    pub(crate) fn download_name(&self) -> String {
        if is_yaml_name(&self.file_name) {
            return self.file_name.clone();
        }
        let title = self.source.title.value.to_lowercase().replace(['\'', '’'], "");
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
        format!("{}.yaml", if name.is_empty() { "scenario" } else { name.trim_end_matches('-') })
    }
}

pub(crate) fn is_yaml_name(file_name: &str) -> bool {
    [".yaml", ".yml"].iter().any(|ending| file_name.to_lowercase().ends_with(ending))
}

pub(crate) fn move_list(names: &[String]) -> Option<Values> {
    (!names.is_empty()).then(|| Values::one(names.join(" ")))
}

/// `None` unless the source holds every key and value. One that is merely faulty, such as a reply
/// with no words, is faulty in the same way when it is written out again; one that was left out is not.
fn read_whole(text: &str) -> Option<Source> {
    let (source, errors) = read(text)?;
    (errors.is_empty() || read(&source.to_yaml())?.1 == errors).then_some(source)
}

fn read(text: &str) -> Option<(Source, Vec<Message>)> {
    let document = Source::document(text).ok()?;
    let source = Source::read(&document)?;
    let errors = document.problems().into_iter().filter(|found| found.severity == Severity::Error);
    Some((source, errors.map(|error| error.message).collect()))
}

fn tidy(steps: &mut [Step]) {
    for step in steps {
        step.ask.iter_mut().for_each(trim);
        trim_optional(&mut step.say);
        trim_optional(&mut step.hint);
        trim_values(&mut step.play);
        for (_, Reply(reply)) in step.replies.iter_mut().flat_map(|replies| &mut replies.0) {
            trim(&mut reply.say);
            trim_values(&mut reply.show);
        }
        for variation in step.variations.iter_mut().flatten() {
            trim(&mut variation.title);
            tidy(&mut variation.steps);
        }
    }
}

fn trim(text: &mut Text) {
    text.value.truncate(text.value.trim_end().len());
}

fn trim_optional(text: &mut Option<Text>) {
    text.iter_mut().for_each(trim);
    text.take_if(|text| text.value.is_empty());
}

fn trim_values(values: &mut Option<Values>) {
    for item in values.iter_mut().flat_map(|values| &mut values.items) {
        item.value = item.value.trim().into();
    }
    values.take_if(|values| values.words().next().is_none());
}
