//! From a file, a link or pasted text to a draft. Games and links are read as the explorer reads them.

use outflank_engine::Color;
use outflank_engine::reversi::record::{self, Record};
use outflank_engine::reversi::{Game, Position};
use outflank_explorer::{Study, link_in};
use outflank_games::reversi::{frame, names};
use outflank_scenario::source::{Source, Values};
use outflank_scenario::yaml::Document;
use outflank_words::{Catalogue, Message, say};

use crate::cursor::Cursor;
use crate::draft::{Draft, is_yaml_name, move_list};

/// As much as `outflank check` takes.
const MOST_BYTES: usize = 1 << 20;

pub(crate) struct Import {
    pub(crate) draft: Draft,
    pub(crate) cursor: Cursor,
    /// Whatever was left out, in whole sentences.
    pub(crate) remarks: Vec<Message>,
}

impl From<Draft> for Import {
    fn from(draft: Draft) -> Self {
        Self { draft, cursor: Cursor::first(), remarks: Vec::new() }
    }
}

/// A failure is a whole sentence, here and below.
pub(crate) fn file(name: &str, bytes: &[u8], words: &Catalogue) -> Result<Import, Message> {
    if bytes.len() > MOST_BYTES {
        return Err(say!("editor-too-large", name));
    }
    let text = outflank_scenario::decode(bytes)
        .map_err(|fault| say!("editor-file-undecodable", name, cause = fault.cause))?;
    match recognise(&text, name, words) {
        // However faulty it is, a scenario's file can be mended under YAML.
        Err(_) if is_yaml_name(name) => Ok(Draft::of_text(&text, name).into()),
        import => import.map_err(|cause| say!("editor-file-refused", name, cause)),
    }
}

pub(crate) fn paste(text: &str, words: &Catalogue) -> Result<Import, Message> {
    if text.len() > MOST_BYTES {
        return Err(say!("editor-paste-too-large"));
    }
    let text = outflank_scenario::decode(text.as_bytes()).map_err(|fault| fault.cause);
    let import = text.and_then(|text| recognise(&text, "", words));
    import.map_err(|cause| say!("editor-paste-refused", cause))
}

pub(crate) fn link(fragment: &str, words: &Catalogue) -> Import {
    let (study, remarks) = Study::from_link(fragment);
    Import { remarks, ..of_study(&study, words) }
}

/// The moves of a text that holds one faultless game from the opening position.
pub(crate) fn moves(text: &str) -> Option<Values> {
    let file = record::read_text(text).ok()?;
    let [record] = file.records() else { return None };
    let is_whole = record.error().is_none() && record.game().start() == Position::opening();
    played(record.game()).filter(|_| is_whole)
}

fn played(game: &Game) -> Option<Values> {
    move_list(&names(game.moves().iter().map(|played| played.square())))
}

/// A failure is a clause.
fn recognise(text: &str, file_name: &str, words: &Catalogue) -> Result<Import, Message> {
    let inside = unfenced(text);
    if is_scenario(inside) {
        Ok(Draft::of_text(inside, file_name).into())
    } else if let Some(fragment) = link_in(inside) {
        Ok(link(fragment, words))
    } else {
        game(inside, words)
    }
}

/// A scenario copied from a lesson comes with the fence around it.
fn unfenced(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|inside| inside.split_once('\n')).map_or(text, |(_, body)| body)
}

/// Whether it has a key that every scenario needs, even if it is not YAML as it stands.
fn is_scenario(text: &str) -> bool {
    let opens_with_key = |line: &str| {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        line.split_once([':', '：']).is_some_and(|(key, _)| ["title", "steps"].contains(&key))
    };
    let has_steps = |document: Document<'_>| {
        Source::read(&document).is_some_and(|source| !source.steps.is_empty())
    };
    text.lines().any(opens_with_key) || Source::document(text).is_ok_and(has_steps)
}

fn game(text: &str, words: &Catalogue) -> Result<Import, Message> {
    let file = record::read_text(text).map_err(|error| error.message())?;
    let records = file.records();
    let is_readable =
        |record: &&Record| record.error().is_none() || !record.game().moves().is_empty();
    let Some(record) = records.iter().find(is_readable) else {
        return Err(records
            .iter()
            .find_map(Record::error)
            .map_or_else(|| say!("none"), |error| error.message()));
    };
    let remarks = [
        (records.len() > 1).then(|| say!("editor-several-games", count = records.len())),
        record.error().map(|error| say!("editor-game-fault", cause = error.message())),
    ];
    let remarks = remarks.into_iter().flatten().collect();
    Ok(Import { remarks, ..of_study(&Study::from_record(record, words), words) })
}

fn of_study(study: &Study, words: &Catalogue) -> Import {
    if let Some(game) = study.bare_line() {
        return starting_after(&game, words).into();
    }
    let (source, path) = study.draft(words);
    Import { cursor: path.into(), ..Draft::from(source).into() }
}

fn starting_after(game: &Game, words: &Catalogue) -> Draft {
    let mut draft = Draft::blank(words);
    if game.start() == Position::opening() {
        draft.source.from = played(game);
    } else {
        draft.set_board(&frame(game, 0), game.position().turn().unwrap_or(Color::Black));
    }
    draft
}
