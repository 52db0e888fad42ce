//! `say("id", name=value)` for templates.
//!
//! A sentence is text, which the template escapes like any other. It becomes HTML only if it is
//! given some, or if the catalogue marks a part of it as `*stressed*`, `**strong**`, `` `code` `` or
//! a `[link]({ $address })`. A mark in an argument is only text.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use maud::{Markup, PreEscaped, Render, html};
use minijinja::value::{Kwargs, Object, ValueKind};
use minijinja::{Environment, Error, ErrorKind, Value};
use outflank_words::{Argument, Catalogue, Joiner, Message, Origin};

use super::inputs::Inputs;
use crate::text::suggestion;
use crate::theme::Theme;

/// A mark comes before any other that it starts with.
const MARKS: [&str; 6] = ["**", "*", "`", "[", "](", ")"];

/// A list that is joined by something other than "and".
#[derive(Debug)]
struct Joined(Joiner, Value);

impl Object for Joined {}

enum Fragment {
    Mark(&'static str),
    Text(String),
    /// Already escaped.
    Argument(String),
}

pub(super) fn add_to(environment: &mut Environment<'static>, inputs: &Arc<Inputs>) {
    let inputs = Arc::clone(inputs);
    // Every page repeats the words of the frame.
    let constants: HashMap<_, OnceLock<Value>> = (inputs.theme.signatures.iter())
        .filter(|(_, arguments)| arguments.is_empty())
        .map(|(id, _)| (id.clone(), OnceLock::new()))
        .collect();
    environment.add_function("say", move |id: &str, given: Option<Kwargs>| {
        let constant = constants.get(id);
        if let Some(said) = constant.and_then(OnceLock::get) {
            return Ok(said.clone());
        }
        let said = say(id, given.as_ref(), &inputs.theme)?;
        Ok::<_, Error>(constant.map_or(&said, |cell| cell.get_or_init(|| said.clone())).clone())
    });
    environment.add_filter("any", |items: Value| Value::from_object(Joined(Joiner::Or, items)));
    environment
        .add_filter("commas", |items: Value| Value::from_object(Joined(Joiner::Commas, items)));
}

fn say(id: &str, given: Option<&Kwargs>, theme: &Theme) -> Result<Value, Error> {
    let mistake = |message: String| Error::new(ErrorKind::InvalidOperation, message);
    let names = theme.signatures.get(id).ok_or_else(|| {
        let advice = suggestion(id, theme.signatures.keys().map(String::as_str));
        let advice = advice.unwrap_or("Write it in a .ftl file under `locales`.".into());
        mistake(format!("there is no message `{id}`. {advice}"))
    })?;
    let mut values = Vec::new();
    for name in names {
        let value = given.and_then(|given| given.peek::<Value>(name).ok());
        let value = value.filter(|value| !value.is_undefined());
        values.push((name, value.ok_or_else(|| mistake(format!("`{id}` needs `{name}=…`")))?));
    }
    let message = |write: &dyn Fn(&Value) -> String| {
        values.iter().fold(Message::new(id.to_owned()), |message, (name, value)| {
            message.with((*name).clone(), argument(value, write))
        })
    };
    let as_text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let escaped = || {
        message(&|value| if value.is_safe() { as_text(value) } else { as_text(value).render().0 })
    };
    let is_html = values.iter().any(|(_, value)| holds_html(value));
    let first = if is_html { escaped() } else { message(&as_text) };
    let (mut text, mut has_marks) = (String::with_capacity(128), false);
    theme.words.write(&first, &mut |piece, origin| match origin {
        Origin::Argument => text.push_str(piece),
        Origin::Catalogue => {
            has_marks |= piece.bytes().any(|byte| b"*`[".contains(&byte));
            if is_html { piece.render_to(&mut text) } else { text.push_str(piece) }
        }
    });
    Ok(match (has_marks, is_html) {
        (true, _) => Value::from_safe_string(marked_up(&pieces(&escaped(), &theme.words)).0),
        (false, true) => Value::from_safe_string(text),
        (false, false) => text.into(),
    })
}

/// The items of a list, and what joins them.
fn as_list(value: &Value) -> Option<(Joiner, impl Iterator<Item = Value>)> {
    let (joiner, items) = match (value.downcast_object_ref(), value.kind()) {
        (Some(Joined(joiner, items)), _) => (*joiner, items),
        (_, ValueKind::Seq | ValueKind::Iterable) => (Joiner::And, value),
        _ => return None,
    };
    Some((joiner, items.try_iter().into_iter().flatten()))
}

fn holds_html(value: &Value) -> bool {
    as_list(value).map_or(value.is_safe(), |(_, mut items)| items.any(|item| holds_html(&item)))
}

fn argument(value: &Value, write: &dyn Fn(&Value) -> String) -> Argument {
    if let Some((joiner, items)) = as_list(value) {
        return Argument::List(joiner, items.map(|item| argument(&item, write)).collect());
    }
    if value.kind() == ValueKind::Bool {
        return value.is_true().into();
    }
    let number = value.is_integer().then(|| value.as_i64()).flatten();
    number.map_or_else(|| write(value).into(), Argument::Number)
}

fn pieces(message: &Message, words: &Catalogue) -> Vec<Fragment> {
    let mut pieces = Vec::new();
    words.write(message, &mut |mut rest, origin| {
        if origin == Origin::Argument {
            return pieces.push(Fragment::Argument(rest.into()));
        }
        while !rest.is_empty() {
            let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark));
            let text = &rest
                [..rest.bytes().skip(1).take_while(|byte| !b"*`[])".contains(byte)).count() + 1];
            pieces.push(mark.map_or_else(|| Fragment::Text(text.into()), Fragment::Mark));
            rest = &rest[mark.unwrap_or(text).len()..];
        }
    });
    pieces
}

fn marked_up(mut pieces: &[Fragment]) -> Markup {
    let mut parts = Vec::new();
    while let [first, rest @ ..] = pieces {
        let part;
        (part, pieces) = match first {
            Fragment::Mark(mark) => element(mark, rest).unwrap_or((mark.render(), rest)),
            Fragment::Text(text) => (text.render(), rest),
            Fragment::Argument(html) => (PreEscaped(html.clone()), rest),
        };
        parts.push(part);
    }
    html! { @for part in parts { (part) } }
}

/// The element that `mark` opens and the pieces after it, unless nothing closes it.
fn element<'a>(mark: &str, pieces: &'a [Fragment]) -> Option<(Markup, &'a [Fragment])> {
    let ends = |other: &str| other == mark || mark == "[" && other == "](";
    let end =
        pieces.iter().position(|piece| matches!(piece, Fragment::Mark(other) if ends(other)))?;
    let inside = || marked_up(&pieces[..end]);
    match (mark, &pieces[end..]) {
        (
            "[",
            [Fragment::Mark("]("), Fragment::Argument(address), Fragment::Mark(")"), rest @ ..],
        ) => Some((html! { a href=(PreEscaped(address)) { (inside()) } }, rest)),
        ("*", [_, rest @ ..]) => Some((html! { em { (inside()) } }, rest)),
        ("**", [_, rest @ ..]) => Some((html! { strong { (inside()) } }, rest)),
        ("`", [_, rest @ ..]) => Some((html! { code { (inside()) } }, rest)),
        _ => None,
    }
}
