//! YAML as a plain tree, with its nodes numbered in the order of the text.
//!
//! The parser gives no positions for values, only for errors. So a node is located by parsing
//! again and failing on purpose when its number comes up.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// These two bound what aliases may expand to.
const MAX_NODES: usize = 50_000;
const MAX_TEXT_BYTES: usize = 2 << 20;
pub(super) const MAX_DEPTH: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Tree {
    pub(super) number: usize,
    pub(super) value: Value,
}

#[derive(Debug, Default)]
pub(super) enum Value {
    #[default]
    Blank,
    Scalar(String),
    List(Vec<Tree>),
    /// Keys and values alternate. Repeated keys are kept, to be reported.
    Map(Vec<Tree>),
}

impl Tree {
    /// The text of the node with this number, if it is a scalar.
    pub(super) fn scalar(&self, number: usize) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) if self.number == number => Some(text),
            Value::List(children) | Value::Map(children) => {
                children.iter().rfind(|child| child.number <= number)?.scalar(number)
            }
            _ => None,
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Tree, serde_yaml::Error> {
    // The parser gives `1.50` and `0x10` only as numbers. If the first pass meets any whose spelling
    // is lost, a second asks for those as strings.
    let mut first = Walk { is_plainly_spelt: is_plainly_spelt(text), ..Walk::default() };
    let tree = first.run(text)?;
    if first.typed.is_empty() {
        Ok(tree)
    } else {
        Walk { as_text: first.typed, ..Walk::default() }.run(text)
    }
}

/// Whether every whole number and boolean in a text must be spelt as Rust would print it.
fn is_plainly_spelt(text: &str) -> bool {
    // An escape in a tagged string, as in `!!int "\x2b1"`, could hide any of the others.
    let others = ["+", "0x", "0o", "0b", "True", "TRUE", "False", "FALSE", "\\"];
    !others.iter().any(|other| text.contains(other))
}

/// The byte at which the node with this number starts.
pub(super) fn locate(text: &str, number: usize) -> usize {
    let stopped = Walk { stop_at: Some(number), ..Walk::default() }.run(text).err();
    let index = stopped.and_then(|error| error.location()).map_or(0, |place| place.index());
    text.floor_char_boundary(index)
}

#[derive(Default)]
struct Walk {
    nodes: usize,
    bytes: usize,
    depth: usize,
    stop_at: Option<usize>,
    is_plainly_spelt: bool,
    /// The scalars that YAML took for numbers or booleans, in order.
    typed: Vec<usize>,
    as_text: Vec<usize>,
}

impl Walk {
    fn run(&mut self, text: &str) -> Result<Tree, serde_yaml::Error> {
        self.deserialize(serde_yaml::Deserializer::from_str(text))
    }

    fn next_number<E: de::Error>(&mut self) -> Result<usize, E> {
        let number = self.nodes;
        self.nodes += 1;
        if self.stop_at == Some(number) {
            Err(E::custom("located"))
        } else if self.nodes > MAX_NODES || self.bytes > MAX_TEXT_BYTES {
            Err(E::custom(format_args!(
                "with its aliases written out, the file holds more than {MAX_NODES} values or \
                 {} MB of text, which is the limit",
                MAX_TEXT_BYTES >> 20
            )))
        } else if self.depth > MAX_DEPTH {
            Err(E::custom(too_deep()))
        } else {
            Ok(number)
        }
    }

    fn leaf<E: de::Error>(&mut self, value: Value) -> Result<Tree, E> {
        Ok(Tree { number: self.next_number()?, value })
    }

    fn printable_leaf<E: de::Error>(&mut self, value: impl ToString) -> Result<Tree, E> {
        if self.is_plainly_spelt { self.visit_str(&value.to_string()) } else { self.typed_leaf() }
    }

    fn typed_leaf<E: de::Error>(&mut self) -> Result<Tree, E> {
        self.typed.push(self.nodes);
        self.leaf(Value::Blank)
    }
}

pub(super) fn too_deep() -> String {
    format!("values are nested more than {MAX_DEPTH} deep, which is the limit")
}

impl<'de> DeserializeSeed<'de> for &mut Walk {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Tree, D::Error> {
        if self.as_text.binary_search(&self.nodes).is_ok() {
            input.deserialize_str(self)
        } else {
            input.deserialize_any(self)
        }
    }
}

macro_rules! typed_scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, _: $type) -> Result<Tree, E> {
            self.typed_leaf()
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Walk {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or keys")
    }

    typed_scalars!(visit_f64: f64, visit_i64: i64, visit_i128: i128, visit_u128: u128);

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Tree, E> {
        self.printable_leaf(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Tree, E> {
        self.printable_leaf(value)
    }

    fn visit_none<E: de::Error>(self) -> Result<Tree, E> {
        self.leaf(Value::Blank)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Tree, E> {
        self.leaf(Value::Blank)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Tree, E> {
        self.bytes += text.len();
        self.leaf(Value::Scalar(text.to_owned()))
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, _: A) -> Result<Tree, A::Error> {
        Err(de::Error::custom("text that starts with `!` needs quotes around it"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        let (number, mut children) = (self.next_number()?, Vec::new());
        self.depth += 1;
        while let Some(item) = items.next_element_seed(&mut *self)? {
            children.push(item);
        }
        self.depth -= 1;
        Ok(Tree { number, value: Value::List(children) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Tree, A::Error> {
        let (number, mut children) = (self.next_number()?, Vec::new());
        self.depth += 1;
        while let Some(key) = entries.next_key_seed(&mut *self)? {
            children.extend([key, entries.next_value_seed(&mut *self)?]);
        }
        self.depth -= 1;
        Ok(Tree { number, value: Value::Map(children) })
    }
}
