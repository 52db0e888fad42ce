//! One game of a file, as a row in the list.

use outflank_engine::reversi::record::{Format, Record};
use outflank_scenario::render::escape;
use outflank_scenario::reversi::narrate;
use outflank_scenario::words::count;

use crate::link::problem_html;
use crate::study::{self, Study};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// `None` if nothing of the game could be read.
    pub(super) link: Option<String>,
    pub(super) problem: String,
    pub(super) html: String,
    searched: String,
    moves: String,
}

impl Entry {
    pub(super) fn new(number: usize, record: &Record, format: Format) -> Self {
        let (game, notes, position) = (record.game(), record.notes(), record.game().position());
        let name = |tag| notes.tag(tag).unwrap_or_default();
        let heading = if format == Format::Obf { "Position" } else { "Game" };
        let title = study::players(name("Black"), name("White"))
            .unwrap_or_else(|| format!("{heading} {number}"));
        let is_readable = record.error().is_none() || !game.moves().is_empty();
        let (discs, moves) = (position.discs(), game.moves().len() as u32);
        let result = match position.turn() {
            _ if !is_readable => String::new(),
            None => format!("{}–{}", discs.black, discs.white),
            Some(_) if moves == 0 => narrate::standing(&position),
            Some(_) => count(moves, "move"),
        };
        let (event, fault) =
            (study::event(notes), record.error().map(|it| format!("Fault: {it}.")));
        let fault = fault.unwrap_or_default();
        let html = format!(
            r#"<b>{}</b> <span class="result">{result}</span> <small>{}</small> <small class="problem">{}</small>"#,
            escape(&title),
            escape(&event),
            problem_html(&fault)
        );
        let kept = if is_readable { " The moves before it are kept." } else { "" };
        Self {
            link: is_readable.then(|| Study::of(game, notes).link()),
            problem: record
                .error()
                .map(|it| format!("This game has a fault: {it}.{kept}"))
                .unwrap_or_default(),
            html,
            searched: folded(&format!("{title} {event} {result} {fault}")),
            moves: game.to_string(),
        }
    }

    /// Whether the row has every word of a folded query, or the game opens with it.
    pub(super) fn matches(&self, query: &str) -> bool {
        let opening = query.replace(' ', "");
        self.moves.starts_with(&opening)
            || (query.split_whitespace())
                .all(|word| self.searched.contains(word) || self.moves.starts_with(word))
    }
}

/// Text in lower case and without Latin-1's accents, as people type it into a search.
pub(super) fn folded(text: &str) -> String {
    let plain = |c| match c {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' | 'ø' => 'o',
        'ù'..='ü' => 'u',
        '–' => '-',
        _ => c,
    };
    text.chars().flat_map(char::to_lowercase).map(plain).collect()
}
