//! The scenario being edited, and its text.
//!
//! Text that was opened or typed stays exactly as it is until the form changes something. If the
//! form could not hold all of it, the form stays shut, so nothing is ever dropped unseen.

use outflank_engine::Color;
use outflank_scenario::render::{Frame, Look};
use outflank_scenario::reversi::{self, Reversi};
use outflank_scenario::source::{GameKind, Outline, Reply, Side, Source, Step, Values};
use outflank_scenario::yaml::{Document, Text};
use outflank_scenario::{AnyTable, Start, Table, put};
use serde::{Deserialize, Serialize};

const UNTITLED: &str = "My scenario";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Draft {
    pub(crate) source: Source,
    pub(crate) verbatim: Option<Verbatim>,
    /// The comments above the first key. These alone survive a change in the form.
    header: String,
    /// Of the file that was opened.
    pub(crate) file_name: String,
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

impl Default for Draft {
    fn default() -> Self {
        let title = UNTITLED.to_owned().into();
        let source = Source { title, steps: vec![Step::default()], ..Source::default() };
        Self { source, verbatim: None, header: String::new(), file_name: String::new() }
    }
}

impl Draft {
    pub(crate) fn of_text(text: &str, file_name: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let is_comment = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
        let header: String = text.split_inclusive('\n').take_while(is_comment).collect();
        let source = read(&text);
        let comments = count_comments(&text[header.len()..]);
        Self {
            verbatim: Some(Verbatim { is_read: source.is_some(), comments, text }),
            header: if source.is_some() { header } else { String::new() },
            source: source.unwrap_or_else(|| Self::default().source),
            file_name: file_name.into(),
        }
    }

    pub(crate) fn linked(board: &str, moves: &str) -> Result<Self, String> {
        let start = Start { setup: board.into(), moves: Vec::new() };
        let mut table = AnyTable::Reversi(Reversi::begin(&start)?);
        let (names, problem) = table.play_written(&Values::one(moves));
        problem.map_or(Ok(()), Err)?;
        let mut draft = Self::default();
        match reversi::read_setup(board) {
            Some(setup) => {
                draft.set_board(&table.frame(0, &[]), table.turn().unwrap_or(setup.turn))
            }
            None => draft.source.from = move_list(&names),
        }
        Ok(draft)
    }

    /// Whether the form can be used.
    pub(crate) fn is_read(&self) -> bool {
        self.verbatim.as_ref().is_none_or(|verbatim| verbatim.is_read)
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.source.steps.as_slice(), [only] if is_blank(only))
    }

    pub(crate) fn game(&self) -> GameKind {
        self.source.game.unwrap_or_default()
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

    /// The source as the writer lays it out, without what typing leaves behind.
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
        if [".yaml", ".yml"].iter().any(|ending| self.file_name.to_lowercase().ends_with(ending)) {
            return self.file_name.clone();
        }
        let title = self.source.title.value.to_lowercase().replace(['\'', '’'], "");
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
        format!("{}.yaml", if name.is_empty() { "scenario" } else { name.trim_end_matches('-') })
    }
}

pub(crate) fn is_blank(step: &Step) -> bool {
    serde_json::json!(step) == serde_json::json!({})
}

pub(crate) fn move_list(names: &[String]) -> Option<Values> {
    (!names.is_empty()).then(|| Values::one(names.join(" ")))
}

/// `None` unless every key and value was understood.
fn read(text: &str) -> Option<Source> {
    let document = Document::parse(text).ok()?;
    Source::read(&document).filter(|_| document.error_count() == 0)
}

/// Numbers each `#` and reads the text again: the numbers that get lost were in comments.
fn count_comments(text: &str) -> usize {
    let tag = |line: usize| format!("#⟦{line}⟧");
    let (mut tagged, mut lines) = (String::new(), Vec::new());
    for (number, line) in text.lines().enumerate() {
        match line.rsplit_once('#') {
            Some((before, after)) => put!(tagged, "{before}{}{after}\n", tag(number)),
            None => put!(tagged, "{line}\n"),
        }
        lines.extend(line.contains('#').then_some(number));
    }
    if lines.is_empty() {
        return 0;
    }
    let kept = read(&tagged).map(|source| source.to_yaml()).unwrap_or_default();
    lines.into_iter().filter(|&number| !kept.contains(&tag(number))).count()
}

fn tidy(steps: &mut [Step]) {
    for step in steps {
        step.ask.iter_mut().for_each(trim);
        trim_optional(&mut step.say);
        trim_optional(&mut step.hint);
        trim_values(&mut step.play);
        if let Some(replies) = &mut step.replies {
            for (_, Reply(reply)) in &mut replies.0 {
                trim(&mut reply.say);
                trim_values(&mut reply.show);
            }
            replies.0.retain(|(_, reply)| !reply.0.say.value.is_empty());
        }
        step.replies.take_if(|replies| replies.0.is_empty());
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
