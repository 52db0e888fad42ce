//! The parts of a scenario file that any exported game needs.

use outflank_engine::Color;
use outflank_engine::reversi::{Game, Position, SquareSet};
use outflank_games::reversi::names;
use outflank_scenario::source::{Side, Source, Values};
use outflank_scenario::yaml::Text;
use outflank_words::{Argument, Catalogue, Joiner, Message};

/// A scenario with no title or steps yet, which starts where this game stands.
pub fn starting_after(game: &Game) -> Source {
    let mut source = Source::default();
    if game.start() != Position::opening() {
        let position = game.position();
        source.board = Some(rows(&position));
        source.turn = Some(Side::from(position.turn().unwrap_or(Color::Black)).into());
    } else if !game.moves().is_empty() {
        let moves = names(game.moves().iter().map(|played| played.square()));
        source.from = Some(Values::one(moves.join(" ")));
    }
    source
}

fn rows(position: &Position) -> Values {
    let letter = |square| match position.disc_at(square) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let letters: Vec<char> = SquareSet::ALL.iter().map(letter).collect();
    letters.chunks(8).map(String::from_iter).collect()
}

/// A passage that the build is not to check.
pub(crate) fn general(text: &str) -> Text {
    format!("{text} {{{{ general all }}}}").into()
}

/// Sentences that the build is not to check, for a passage in which it checks the rest.
pub(crate) fn general_sentences(told: &Message, words: &Catalogue) -> String {
    let Some(Argument::List(Joiner::Sentences, parts)) = told.argument("argument") else {
        return format!("{} {{{{ general }}}}", literal(&words.text(told)));
    };
    let marked = parts.iter().map(|part| match part {
        Argument::Phrase(sentence) => general_sentences(sentence, words),
        other => general_sentences(&other.clone().into(), words),
    });
    Vec::from_iter(marked).join(" ")
}

/// A title or a summary that only names people or an event, whatever it looks like.
pub fn name(text: &str) -> Text {
    // A word joiner keeps two braces from opening a fact.
    general(&text.replace('{', "{\u{2060}").replace('｛', "｛\u{2060}"))
}

/// A caption that shows somebody's comment as it is, with no markup, link or fact in it.
pub fn literal(text: &str) -> String {
    let mut caption = String::new();
    for (at, c) in text.chars().enumerate() {
        let opens_list =
            at < 10 && ".)".contains(c) && caption.ends_with(|c: char| c.is_ascii_digit());
        if "\\`*_{}[]<>&~".contains(c) || opens_list || (at == 0 && c.is_ascii_punctuation()) {
            caption.push('\\');
        }
        match c {
            // Two of these would open a fact, and Markdown has no backslash for them.
            '｛' => caption.push_str("&#65371;"),
            _ => caption.push(if c.is_control() { ' ' } else { c }),
        }
    }
    caption
}
