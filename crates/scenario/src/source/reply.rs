//! An exercise's words for one wrong move.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::{Claims, Values};
use crate::yaml::Text;

/// Words for a wrong move, with what backs them.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FullReply {
    /// What the reader is told, in Markdown.
    pub say: Text,
    /// Moves after the wrong one, which the reader can watch by pressing "Show me".
    pub show: Option<Values>,
    /// Claims about the position after the wrong move, which the build proves.
    pub expect: Option<Claims>,
}

/// A [`FullReply`] that is written as its words alone when it has nothing else.
#[derive(Clone, Debug, Default)]
pub struct Reply(pub FullReply);

impl From<Text> for Reply {
    fn from(say: Text) -> Self {
        Self(FullReply { say, ..FullReply::default() })
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            FullReply { say, show: None, expect: None } => say.serialize(output),
            full => full.serialize(output),
        }
    }
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Words(Text),
            Full(Box<FullReply>),
        }
        Ok(match Written::deserialize(input)? {
            Written::Words(say) => say.into(),
            Written::Full(full) => Self(*full),
        })
    }
}

impl JsonSchema for Reply {
    fn schema_name() -> Cow<'static, str> {
        "Reply".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<FullReply>()] })
    }
}
