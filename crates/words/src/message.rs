use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Something to tell a person, in no language yet. [`say!`](crate::say) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

impl Message {
    /// For an id that is not known until the program runs, and so cannot be checked.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    // Every `say!` calls this, so copies of it would add up in a browser module.
    #[inline(never)]
    #[must_use]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, argument: Argument) -> Self {
        // A course keeps thousands of messages, and each would get room for four.
        self.arguments.reserve_exact(1);
        self.arguments.push((name.into(), argument));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| known == name).map(|(_, argument)| argument)
    }
}

/// What a sentence is filled in with, and may choose its form by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// It chooses a plural form.
    Number(i64),
    /// Notation, or a person's own text. It is never translated, and chooses a form as itself.
    Text(Cow<'static, str>),
    /// Other words from the catalogue, such as a side's name. They choose a form by their id.
    Phrase(Message),
    /// It chooses a plural form by its length.
    List(Joiner, Vec<Argument>),
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joiner {
    And,
    Or,
    Commas,
    Sentences,
}

fn list(joiner: Joiner, items: impl IntoIterator<Item: Into<Argument>>) -> Argument {
    Argument::List(joiner, items.into_iter().map(Into::into).collect())
}

/// `a, b and c`, or `none`.
pub fn all(items: impl IntoIterator<Item: Into<Argument>>) -> Argument {
    list(Joiner::And, items)
}

/// `a, b or c`, or `none`.
pub fn any(items: impl IntoIterator<Item: Into<Argument>>) -> Argument {
    list(Joiner::Or, items)
}

/// `a, b, c`.
pub fn commas(items: impl IntoIterator<Item: Into<Argument>>) -> Argument {
    list(Joiner::Commas, items)
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item = Message>) -> Message {
    Message::from(list(Joiner::Sentences, items))
}

/// A message that is nothing but this argument, such as an author's title.
impl From<Argument> for Message {
    fn from(argument: Argument) -> Self {
        crate::say!("verbatim", argument)
    }
}

macro_rules! arguments {
    ($($value:ident: $kind:ty => $argument:expr;)*) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    number: u8 => Self::Number(number.into());
    number: u32 => Self::Number(number.into());
    number: i32 => Self::Number(number.into());
    number: u64 => Self::Number(number.try_into().unwrap_or(i64::MAX));
    number: usize => Self::from(number as u64);
    flag: bool => Self::Text(if flag { "true" } else { "false" }.into());
    letter: char => Self::from(letter.to_string());
    text: String => Self::Text(text.into());
    text: &String => Self::from(text.clone());
    text: &str => Self::from(text.to_owned());
    message: Message => Self::Phrase(message);
    message: &Message => Self::Phrase(message.clone());
}
