//! Lines such as `Black: Ana`, which apps write before a game's moves or after them.

use outflank_words::{narrow, narrow_char};

use super::builder::Builder;
use super::line::Line;
use super::runs::SURELY_A_GAME;

/// What each key is called in PGN.
const KEYS: [(&str, &str); 14] = [
    ("black", "Black"),
    ("黒", "Black"),
    ("white", "White"),
    ("白", "White"),
    ("event", "Event"),
    ("tournament", "Event"),
    ("site", "Site"),
    ("round", "Round"),
    ("date", "Date"),
    ("year", "Date"),
    ("opening", "Opening"),
    ("result", "Result"),
    ("score", "Result"),
    ("notes", "Notes"),
];

type Field = (&'static str, String);

/// The fields that a line gives, if it is a line of fields.
pub(super) fn parse(line: &str) -> Option<Vec<Field>> {
    let line = line.trim_start();
    // A phone app's `Ana (B) 27:37 (W) Bo`.
    if let Some((black, rest)) = line.split_once(" (B) ")
        && let Some((score, white)) = rest.split_once(" (W) ")
    {
        let score = score.replace(':', "-");
        return Some(vec![("Black", black.into()), ("White", white.into()), ("Result", score)]);
    }
    // `Black: Ana, White: Bo`.
    let second =
        [" White:", "\tWhite:", " white:", "白：", "白:"].iter().find_map(|key| line.find(key));
    let (first, second) = line.split_at(second.unwrap_or(0));
    let parts = [first.trim_end_matches([',', ';', '、']), second];
    parts.into_iter().skip(usize::from(first.is_empty())).map(field).collect()
}

fn field(text: &str) -> Option<Field> {
    let (key, value) = text.split_once(|character| narrow_char(character) == ':')?;
    let (key, value) = (narrow(key.trim()).to_ascii_lowercase(), value.trim());
    let field = if key == "black disks" {
        let black = narrow(value).parse::<u8>().ok().filter(|&black| black <= 64)?;
        ("Result", format!("{black}-{}", 64 - black))
    } else {
        (KEYS.iter().find(|known| known.0 == key)?.1, value.to_owned())
    };
    let is_game = |moves: Line<'_>| match field.0 {
        "Opening" => moves.count > 1 && moves.is_game(),
        _ => moves.count >= SURELY_A_GAME,
    };
    (!is_game(Line::among_words(value))).then_some(field)
}

/// Gives each field to its game. One that came before the first game goes before every game.
#[derive(Debug, Default)]
pub(super) struct Fields {
    leading: Vec<&'static str>,
    waiting: Vec<Field>,
}

impl Fields {
    /// `is_apart` says that a blank line stands between the last game and this field.
    pub(super) fn add(&mut self, field: Field, last_game: Option<&mut Builder>, is_apart: bool) {
        let (name, has_heads) = (field.0, self.leading.contains(&"Black"));
        match last_game {
            None if !self.leading.contains(&name) => self.leading.push(name),
            Some(game) => {
                let is_next = self.leading.contains(&name) || (is_apart && has_heads);
                if !is_next && game.notes().tag(name).is_none() {
                    return game.tag(name, &field.1);
                }
            }
            None => {}
        }
        self.waiting.retain(|waiting| waiting.0 != name);
        self.waiting.push(field);
    }

    /// Hands what is waiting to a game that has just begun, or to the last one.
    pub(super) fn give_to(&mut self, game: &mut Builder) {
        for (name, value) in self.waiting.drain(..) {
            if game.notes().tag(name).is_none() {
                game.tag(name, &value);
            }
        }
    }
}
