//! Othello Quest's JSON: `{"players": [{"name": …}, …], "position": {"moves": [{"m": "F5"}, …]}}`.
//! A file may hold one game, a list of them, or one a line.

use outflank_words::{Message, say};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::builder::Builder;
use super::game_record::{Found, Record};
use crate::Color;
use crate::files::{excerpt, newlines};
use crate::reversi::{Entry, parse_moves};

#[derive(Deserialize)]
struct QuestGame {
    #[serde(default)]
    players: Vec<Player>,
    position: Play,
    created: Option<String>,
    gtype: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Play {
    moves: Vec<Turn>,
    size: Option<u32>,
    /// The moves that were dealt, in a game with a random opening.
    #[serde(rename = "startPos")]
    start: Option<String>,
}

#[derive(Deserialize)]
struct Turn {
    /// A square, or `-` for a pass.
    m: Option<String>,
    /// How the game ended, such as `LOSE:RESIGN`.
    s: Option<String>,
}

/// PGN may open with a bracket too, but never with these.
pub(super) fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix(['{', '[']) else { return false };
    let key = inside.trim_start().trim_start_matches(['[', '{', ' ', '\t', '\n']).strip_prefix('"');
    key.and_then(|key| key.split_once('"')).is_some_and(|key| key.1.trim_start().starts_with(':'))
        || serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub(super) fn is_among_words(text: &str) -> bool {
    text.contains("\"position\"") && text.contains("\"moves\"") && text.contains('{')
}

/// Takes the games one by one, so that a long list needs little memory.
pub(super) fn read(text: &str, found: Found<'_>) -> Result<(), Message> {
    let (mut rest, mut line, mut is_first) = (text, 1, true);
    loop {
        let next = &rest[rest.find('{').unwrap_or(rest.len())..];
        line += newlines(&rest[..rest.len() - next.len()]);
        let mut games = Deserializer::from_str(next).into_iter::<QuestGame>();
        let mut builder = Builder::on_line(line);
        let length = match games.next() {
            Some(Ok(game)) => {
                found(read_game(builder, &game));
                games.byte_offset()
            }
            None if is_first => return Err(say!("record-other-json")),
            None => return Ok(()),
            Some(Err(error)) if error.is_data() && is_first => {
                return Err(say!("record-other-json"));
            }
            Some(Err(error)) => {
                let mut values = Deserializer::from_str(next).into_iter::<IgnoredAny>();
                let is_whole = values.next().is_some_and(|value| value.is_ok());
                builder.line = Some(line + error.line().saturating_sub(1));
                builder.fail(match (is_whole, error.is_eof()) {
                    (true, _) => say!("record-other-json"),
                    (_, true) => say!("record-json-cut"),
                    _ => say!("record-json-broken"),
                });
                found(builder.finish());
                if is_whole { values.byte_offset() } else { next.len() }
            }
        };
        (rest, line, is_first) = (&next[length..], line + newlines(&next[..length]), false);
    }
}

fn read_game(mut builder: Builder, game: &QuestGame) -> Record {
    for (tag, player) in ["Black", "White"].into_iter().zip(&game.players) {
        builder.tag(tag, player.name.as_deref().unwrap_or_default());
    }
    let date = game.created.as_deref().and_then(|created| created.split('T').next());
    builder.tag("Date", date.unwrap_or_default());
    // The same server has shogi and Go, in the same shape.
    if let Some(other) = game.gtype.as_ref().filter(|kind| !kind.starts_with("reversi")) {
        builder.fail(say!("record-other-game", text = excerpt(other)));
    } else if let Some(size) = game.position.size.filter(|&size| size != 8) {
        builder.fail(say!("record-other-size", size));
    }
    match game.position.start.as_deref().unwrap_or_default() {
        dealt if parse_moves(dealt).all(|entry| entry.is_ok()) => builder.play_text(dealt),
        _ => builder.fail(say!("record-json-start")),
    }
    for turn in &game.position.moves {
        match turn.m.as_deref() {
            Some("-") => builder.play(Entry::Pass, None),
            Some(word) => builder.play_word(word, None),
            None if turn.s.is_none() => builder.fail_at_move(say!("record-other-json")),
            None => {}
        }
        if let Some(ending) = &turn.s {
            builder.tag("Termination", ending);
            if let Some(result) = forfeit(ending, &builder).filter(|_| turn.m.is_none()) {
                builder.tag("Result", &result);
            }
        }
    }
    builder.finish()
}

/// `LOSE` is said of the side that was to play. The result is spelt as in SGF.
fn forfeit(ending: &str, builder: &Builder) -> Option<String> {
    let how = match ending.strip_prefix("LOSE:")? {
        "RESIGN" => 'R',
        "TIMEUP" => 'T',
        _ => 'F',
    };
    let loser = builder.turn_for_sure()?;
    Some(format!("{}+{how}", if loser == Color::Black { 'W' } else { 'B' }))
}
