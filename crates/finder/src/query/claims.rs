//! The scenario format's claims, with two additions: a count may be a range, and a side may be
//! `mover` or `opponent`.

use outflank_engine::{ByColor, Color};
use outflank_scenario::{ClaimSet, english};
use serde_yaml::{Mapping, Value};

use super::range::Range;

const COUNTS_BY_SIDE: [&str; 4] = ["discs", "mobility", "frontier", "perfect"];

/// Written claims, taken apart.
pub(super) struct SplitClaims {
    /// The counts, as terms.
    pub(super) terms: Vec<String>,
    /// The rest, for each colour that the mover may have.
    pub(super) rest: Option<ByColor<ClaimSet>>,
}

pub(super) fn read(text: &str, after: bool) -> Result<SplitClaims, String> {
    let mut claims: Mapping = serde_yaml::from_str(text)
        .or_else(|_| serde_yaml::from_str(&format!("{{{text}}}")))
        .map_err(|_| {
            "these are not claims; write them as in a scenario, as in \
             'flips: 3.., mobility: {white: ..2}'"
        })?;
    let (prefix, mut terms) = (if after { "after." } else { "" }, Vec::new());
    for name in COUNTS_BY_SIDE {
        let Some(Value::Mapping(sides)) =
            claims.get(name).filter(|sides| sides != &&Value::Mapping(Mapping::new()))
        else {
            continue;
        };
        for (side, count) in sides {
            terms.push(format!("{prefix}{name}.{}{}", word(side), comparison(count)));
        }
        claims.remove(name);
    }
    if let Some(count) =
        claims.get("flips").filter(|count| after && word(count).parse::<Range>().is_ok())
    {
        terms.push(format!("flips{}", comparison(count)));
        claims.remove("flips");
    }
    if claims.is_empty() {
        return Ok(SplitClaims { terms, rest: None });
    }
    let claims = Value::Mapping(claims);
    let for_mover = |mover: Color| {
        let json = serde_json::to_string(&with_colours(&claims, mover));
        ClaimSet::parse(&json.map_err(|_| "a key must be a single word")?)
            .map_err(|problem| english().text(&problem))
    };
    let rest = ByColor { black: for_mover(Color::Black)?, white: for_mover(Color::White)? };
    if !after && rest.black.is_about_last_move() {
        return Err("`flips` and `quiet` describe a move, so they belong in --after".into());
    }
    Ok(SplitClaims { terms, rest: Some(rest) })
}

fn with_colours(value: &Value, mover: Color) -> Value {
    let each = |inner| with_colours(inner, mover);
    match value {
        Value::String(word) if word == "mover" => mover.key().into(),
        Value::String(word) if word == "opponent" => mover.opponent().key().into(),
        Value::Mapping(keys) => {
            Value::Mapping(keys.iter().map(|(key, inner)| (each(key), each(inner))).collect())
        }
        other => other.clone(),
    }
}

fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.to_lowercase(),
        other => serde_json::to_string(other).unwrap_or_default(),
    }
}

fn comparison(count: &Value) -> String {
    let count = word(count);
    if count.starts_with(['<', '>', '=']) { count } else { format!("={count}") }
}
