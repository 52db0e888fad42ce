//! From a tree to a type. A struct gets its fields in order and an enum its variant's number, so
//! that no names are compared anywhere but here.

use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess,
    Visitor,
};

use super::parse::Json;

static NULL: Json = Json::Null;

#[derive(Debug)]
pub(super) struct Unreadable;

type Read<T> = Result<T, Unreadable>;
type Names = &'static [&'static str];

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unreadable")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl Json {
    fn is(&self, name: &str) -> bool {
        matches!(self, Self::Text(text) if text == name)
    }

    #[inline(never)]
    fn variant(&self, names: Names) -> Read<Variant<'_>> {
        let (name, content) = match self {
            Self::Object(items) if items.len() == 2 => (&items[0], &items[1]),
            _ => (self, &NULL),
        };
        let number = names.iter().position(|known| name.is(known)).ok_or(Unreadable)?;
        Ok(Variant(number as u64, content))
    }
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Flag(flag) => visitor.visit_bool(*flag),
            Json::Number(number) => visitor.visit_i64(*number),
            Json::Text(text) => visitor.visit_str(text),
            Json::List(items) => {
                let mut rest = Items(items.iter());
                let value = visitor.visit_seq(&mut rest)?;
                if rest.0.len() == 0 { Ok(value) } else { Err(Unreadable) }
            }
            Json::Object(_) => Err(Unreadable),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Read<V::Value> {
        let Json::Object(items) = self else { return Err(Unreadable) };
        visitor.visit_seq(Fields(names.iter(), items))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

struct Items<'a>(std::slice::Iter<'a, Json>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

/// The names still to be looked up in an object.
struct Fields<'a>(std::slice::Iter<'static, &'static str>, &'a [Json]);

impl<'a> Fields<'a> {
    #[inline(never)]
    fn next_value(&mut self) -> Option<&'a Json> {
        let name = self.0.next()?;
        self.1.as_chunks().0.iter().find(|[key, _]| key.is(name)).map(|[_, value]| value)
    }
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Unreadable;

    /// An absent field is `None` if it can be. Otherwise serde gives it its default, or fails.
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let given = self.next_value();
        let read = seed.deserialize(given.unwrap_or(&NULL));
        if given.is_some() { read.map(Some) } else { Ok(read.ok()) }
    }
}

struct Variant<'a>(u64, &'a Json);

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Self)> {
        Ok((seed.deserialize(IntoDeserializer::<Unreadable>::into_deserializer(self.0))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        de::Deserialize::deserialize(self.1)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.1)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.1.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Read<V::Value> {
        self.1.deserialize_struct("", names, visitor)
    }
}
