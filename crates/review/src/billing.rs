//! Who played a game, and where. `tag` looks up one of its tags by its name in PGN.

use outflank_engine::Color;
use outflank_words::{Argument, Message, commas, say};

/// `Ana – Bo`, if either name is known.
pub fn players<'a>(tag: impl Fn(&str) -> Option<&'a str>) -> Option<Message> {
    let name = |side: Color| tag(side.key()).map_or(side.into(), Argument::from);
    (tag("Black").or(tag("White")))
        .map(|_| say!("study-players", black = name(Color::Black), white = name(Color::White)))
}

/// The event and its date, which many an event's name already holds.
pub fn occasion<'a>(tag: impl Fn(&str) -> Option<&'a str>) -> Option<Message> {
    let event = tag("Event");
    // PGN writes what is not known of a date as question marks.
    let date = tag("Date").map(|date| date.trim_end_matches(['?', '.']));
    let date = date.filter(|date| !event.unwrap_or_default().contains(date));
    event.or(date).map(|_| commas(event.into_iter().chain(date)).into())
}
