//! Puts messages into words. `widget/js/words.js` reads the same rows for the scripts' own words.

use crate::{Argument, Joiner, Message, say};

/// One language's sentences, as `outflank-words-fluent` compiled them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    /// A hash table, since std's would add kilobytes to every page. Of one message's forms, the
    /// first that fits is used.
    buckets: Vec<Vec<Form>>,
}

const BUCKETS: usize = 1021;

fn bucket(id: &str) -> usize {
    id.bytes().fold(0_usize, |hash, byte| hash.wrapping_mul(31) ^ usize::from(byte)) % BUCKETS
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Form {
    id: String,
    /// Each is an argument's name and then the keys that fit, as `count=one=1 side=black`.
    conditions: String,
    /// The capital of the first letter, which spares a page Unicode's tables.
    capital: String,
    /// Text and the names of arguments, in turn. A name after `^` starts with a capital.
    parts: Vec<String>,
}

/// Where a piece of a sentence comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The catalogue, whose text may carry marks such as `` `code` ``.
    Catalogue,
    /// An argument, which is only ever text.
    Argument,
}

type Pen<'a> = &'a mut dyn FnMut(&str, Origin);

impl Catalogue {
    /// Each row is one form of a message: its id, its conditions, its capital and its parts.
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item: Into<String>>>) -> Self {
        let mut buckets = Vec::from_iter((0..BUCKETS).map(|_| Vec::new()));
        for row in rows {
            let mut fields = row.into_iter().map(Into::into);
            let mut next = || fields.next().unwrap_or_default();
            let (id, conditions, capital) = (next(), next(), next());
            buckets[bucket(&id)].push(Form { id, conditions, capital, parts: fields.collect() });
        }
        Self { buckets }
    }

    pub fn has(&self, id: &str) -> bool {
        self.forms_of(id).next().is_some()
    }

    /// A message that the catalogue lacks, or an argument that the message lacks, shows as `⟦name⟧`.
    pub fn text(&self, message: &Message) -> String {
        let mut text = String::with_capacity(128);
        self.write(message, &mut |piece, _| text.push_str(piece));
        text
    }

    /// Hands the same text to `pen`, piece by piece.
    pub fn write(&self, message: &Message, pen: Pen<'_>) {
        self.phrase(message, false, pen);
    }

    fn forms_of(&self, id: &str) -> impl Iterator<Item = &Form> {
        self.buckets.get(bucket(id)).into_iter().flatten().filter(move |form| form.id == id)
    }

    fn phrase(&self, message: &Message, mut capital: bool, pen: Pen<'_>) {
        let Some(form) = self.forms_of(message.id()).find(|form| form.fits(message)) else {
            return missing(message.id(), pen);
        };
        for (index, part) in form.parts.iter().enumerate().filter(|(_, part)| !part.is_empty()) {
            let opens = std::mem::take(&mut capital);
            if index % 2 == 1 {
                let name = part.strip_prefix('^').unwrap_or(part);
                match message.argument(name) {
                    Some(argument) => {
                        self.argument(argument, opens || name.len() < part.len(), pen)
                    }
                    None => missing(name, pen),
                }
            } else if opens && !form.capital.is_empty() {
                let mut letters = part.chars();
                letters.next();
                pen(&form.capital, Origin::Catalogue);
                pen(letters.as_str(), Origin::Catalogue);
            } else {
                pen(part, Origin::Catalogue);
            }
        }
    }

    /// Only the catalogue's own words take a capital, so a square's name keeps its small letter.
    fn argument(&self, argument: &Argument, capital: bool, pen: Pen<'_>) {
        match argument {
            Argument::Number(number) => pen(&number.to_string(), Origin::Argument),
            Argument::Text(text) => pen(text, Origin::Argument),
            Argument::Phrase(message) => self.phrase(message, capital, pen),
            Argument::List(joiner, items) => self.list(*joiner, items, capital, pen),
        }
    }

    fn list(&self, joiner: Joiner, items: &[Argument], capital: bool, pen: Pen<'_>) {
        let Some((first, others)) = items.split_first() else {
            if matches!(joiner, Joiner::And | Joiner::Or) {
                self.phrase(&say!("none"), capital, pen);
            }
            return;
        };
        self.argument(first, capital, pen);
        let Some((last, middle)) = others.split_last() else { return };
        let (gap, last_gap) = match joiner {
            Joiner::And => (say!("list-comma"), say!("list-and")),
            Joiner::Or => (say!("list-comma"), say!("list-or")),
            Joiner::Commas => (say!("list-comma"), say!("list-comma")),
            Joiner::Sentences => (say!("sentence-gap"), say!("sentence-gap")),
        };
        // A diagram's description lists dozens of squares, so this is looked up once.
        let gap = if middle.is_empty() { String::new() } else { self.text(&gap) };
        for item in middle {
            pen(&gap, Origin::Catalogue);
            self.argument(item, false, pen);
        }
        self.write(&last_gap, pen);
        self.argument(last, false, pen);
    }
}

impl Form {
    fn fits(&self, message: &Message) -> bool {
        // A closure finds a character in so short a text sooner than the character itself does.
        let parts = |text, gap| str::split_terminator(text, move |letter| letter == gap);
        parts(&self.conditions, ' ').all(|condition| {
            let mut keys = parts(condition, '=');
            let counted = match keys.next().and_then(|name| message.argument(name)) {
                None => return false,
                Some(Argument::Text(text)) => return keys.any(|key| key == text),
                Some(Argument::Phrase(phrase)) => return keys.any(|key| key == phrase.id()),
                Some(Argument::Number(number)) => number.unsigned_abs(),
                Some(Argument::List(_, items)) => items.len() as u64,
            };
            // Plural rules repeat with each hundred after the first.
            let counted = counted.min(100 + counted % 100).to_string();
            keys.any(|key| key == counted)
        })
    }
}

fn missing(name: &str, pen: Pen<'_>) {
    for piece in ["⟦", name, "⟧"] {
        pen(piece, Origin::Argument);
    }
}

#[cfg(test)]
mod tests {
    use outflank_words_fluent::Language;

    use super::*;
    use crate::{all, any, english, sentences};

    fn text(language: &str, fluent: &str, arguments: &[(&'static str, Argument)]) -> String {
        let own = Language::new(language).compile(fluent).unwrap();
        let common = english!("common").map(|row| row.map(String::from));
        let rows = own.into_iter().flat_map(|entry| entry.rows).chain(common.map(Vec::from_iter));
        let message = (arguments.iter().cloned())
            .fold(Message::new("m"), |message, (name, value)| message.with(name, value));
        Catalogue::from_rows(rows).text(&message)
    }

    #[test]
    fn a_number_chooses_the_form_that_its_language_wants() {
        let fluent = "m = { $n ->\n [one] one\n [few] few\n *[other] other\n }";
        let forms = |language| {
            [0, 1, 2, 11, 21, 101, 1001, 1011].map(|n| text(language, fluent, &[("n", n.into())]))
        };
        let (one, few, other) = ("one", "few", "other");
        assert_eq!(forms("en"), [other, one, other, other, other, other, other, other]);
        assert_eq!(forms("fr-CA"), [one, one, other, other, other, other, other, other]);
        assert_eq!(forms("ru"), [other, one, few, other, one, one, one, other]);
        assert_eq!(forms("ja"), [other; 8]);
    }

    #[test]
    fn several_choices_in_one_sentence_are_independent() {
        let fluent = "m = { $side ->\n *[black] his\n [white] her\n } { $moves ->\n [0] nothing\n \
                      [one] move is { $moves }\n *[other] moves are { $moves }\n }";
        let said = |side, moves| text("en", fluent, &[("side", Argument::Phrase(side)), moves]);
        assert_eq!(said(say!("white"), ("moves", all(["a1"]))), "her move is a1");
        assert_eq!(said(say!("white"), ("moves", all([""; 0]))), "her nothing");
        assert_eq!(said(say!("black"), ("moves", any(["a", "b", "c"]))), "his moves are a, b or c");
    }

    #[test]
    fn only_the_catalogues_own_words_take_a_capital() {
        let fluent = "m = { CAPITAL($clause) }.\nown = état\nborrowed = { $square } is taken";
        let said = |clause: Message| text("fr", fluent, &[("clause", clause.into())]);
        assert_eq!(said(Message::new("own")), "État.");
        assert_eq!(said(Message::new("borrowed").with("square", "a1".into())), "a1 is taken.");
    }

    #[test]
    fn what_is_missing_is_named() {
        let gone = sentences([Message::new("gone"), say!("black")]);
        assert_eq!(text("en", "m = { $a }, { $b }", &[("a", gone.into())]), "⟦gone⟧ Black, ⟦b⟧");
    }
}
