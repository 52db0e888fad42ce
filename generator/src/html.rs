//! Reads HTML that an author wrote, as a browser would.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// Names are in lower case.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Open(String),
    Close(String),
    /// Of the last tag opened. `span` is where its value is written, without the quotes.
    Attribute {
        name: String,
        value: String,
        span: Range<usize>,
    },
}

/// The tags, without the text, comments and scripts between them.
pub(crate) fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut attribute = String::new();
    let mut emitter = CallbackEmitter::new(move |event: CallbackEvent<'_>, span: Span<usize>| {
        match event {
            CallbackEvent::OpenStartTag { name } => return Some(Token::Open(text(name))),
            CallbackEvent::EndTag { name } => return Some(Token::Close(text(name))),
            CallbackEvent::AttributeName { name } => attribute = text(name),
            CallbackEvent::AttributeValue { value } => {
                let (name, span) = (attribute.clone(), span.start..span.end);
                return Some(Token::Attribute { name, value: text(value), span });
            }
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_found_however_it_is_written() {
        let html = "é <!-- <a href=no> --><A\r\nHREF = 'a&amp;é' x=\"&lt;\" src=b/c><script>'<a x=y>'</script>";
        let found = tokens(html).filter_map(|token| match token {
            Token::Attribute { name, value, span } => Some([name, value, html[span].into()]),
            _ => None,
        });
        assert_eq!(
            Vec::from_iter(found),
            [["href", "a&é", "a&amp;é"], ["x", "<", "&lt;"], ["src", "b/c", "b/c"]]
        );
    }
}
