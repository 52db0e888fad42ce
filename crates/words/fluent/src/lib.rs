//! Compiles [Fluent](https://projectfluent.org) into the rows that a catalogue reads.
//!
//! Every choice is multiplied out into whole sentences, and every plural category into the numbers
//! that take it. A page therefore needs neither a parser nor plural rules.

use std::collections::BTreeSet;
use std::ops::Range;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// A larger number takes the form of the one from 100 up that ends like it.
const COUNTED: u32 = 200;
/// Choices multiply, so a short message could otherwise fill the memory.
const MAX_FORMS: usize = 256;

/// One message of a file.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    /// Where its id stands in the file, in bytes.
    pub span: Range<usize>,
    /// The arguments that it prints or chooses by.
    pub arguments: BTreeSet<String>,
    pub rows: Vec<Vec<String>>,
}

/// What is wrong with a file, and where in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

/// A language's plural rules.
#[derive(Debug)]
pub struct Language {
    /// The category of each number below [`COUNTED`].
    categories: Vec<&'static str>,
}

impl Language {
    /// By a tag such as `fr` or `pt-BR`. One that is unknown counts as English does.
    pub fn new(tag: &str) -> Self {
        let rules = |tag: &str| {
            PluralRules::create(tag.parse::<LanguageIdentifier>().ok()?, PluralRuleType::CARDINAL)
                .ok()
        };
        let rules = [tag, tag.split('-').next().unwrap_or(tag), "en"].into_iter().find_map(rules);
        let category = |number| match rules.as_ref().and_then(|rules| rules.select(number).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            _ => "other",
        };
        Self { categories: (0..COUNTED).map(category).collect() }
    }

    /// The messages of one file, or its first fault.
    pub fn compile(&self, text: &str) -> Result<Vec<Entry>, Fault> {
        if let Some(at) = cut_escape(text) {
            let cause = "`\\u` needs four hexadecimal digits after it, and `\\U` six".into();
            return Err(Fault { span: at..at + 2, cause });
        }
        let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
            let start = text.floor_char_boundary(errors[0].pos.start);
            Fault { span: start..start, cause: errors[0].kind.to_string() }
        })?;
        let mut seen = BTreeSet::new();
        let entries = resource.body.iter().filter_map(|entry| {
            let (id, value) = match entry {
                ast::Entry::Message(message) => (
                    message.id.name,
                    message.value.as_ref().filter(|_| message.attributes.is_empty()),
                ),
                ast::Entry::Term(term) => (term.id.name, None),
                _ => return None,
            };
            let start = id.as_ptr().addr() - text.as_ptr().addr();
            let (span, mut arguments) = (start..start + id.len(), BTreeSet::new());
            let forms = match value {
                _ if !seen.insert(id) => Err(format!("`{id}` is written twice; keep one")),
                Some(value) => self.forms(value, &mut arguments),
                None => Err(format!("`{id}` must be a plain message, not a term or attributes")),
            };
            Some(match forms {
                Ok(forms) => {
                    let rows = forms.into_iter().map(|form| form.into_row(id)).collect();
                    Ok(Entry { id: id.into(), span, arguments, rows })
                }
                Err(cause) => Err(Fault { span, cause }),
            })
        });
        entries.collect()
    }

    /// In the order in which they are to be tried.
    fn forms(&self, pattern: &Pattern<&str>, names: &mut BTreeSet<String>) -> Forms {
        let mut forms = vec![Form::text("")];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => {
                    forms.iter_mut().for_each(|form| form.push_text(value));
                    continue;
                }
                PatternElement::Placeable { expression } => self.placeable(expression, names)?,
            };
            if forms.len() * endings.len() > MAX_FORMS {
                return Err(format!("a message has at most {MAX_FORMS} forms"));
            }
            let Some((last, others)) = endings.split_last() else { continue };
            for form in std::mem::take(&mut forms) {
                forms.extend(others.iter().map(|ending| form.clone().then(ending)));
                forms.push(form.then(last));
            }
        }
        Ok(forms)
    }

    fn placeable(&self, expression: &Expression<&str>, names: &mut BTreeSet<String>) -> Forms {
        let (selector, variants) = match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                return Ok(vec![Form::text(&unescape_unicode_to_string(value))]);
            }
            Expression::Inline(InlineExpression::FunctionReference { id, arguments })
                if id.name == "CAPITAL" && arguments.positional.len() == 1 =>
            {
                let name = argument(&arguments.positional[0], names)?;
                return Ok(vec![Form::argument(&format!("^{name}"))]);
            }
            Expression::Inline(inline) => {
                return Ok(vec![Form::argument(argument(inline, names)?)]);
            }
            Expression::Select { selector, variants } => (argument(selector, names)?, variants),
        };
        let mut variants = Vec::from_iter(variants);
        variants.sort_by_key(|variant| variant.default);
        let mut forms = Vec::new();
        for variant in variants {
            let keys = (!variant.default).then(|| self.keys(&variant.key)).transpose()?;
            for mut form in self.forms(&variant.value, names)? {
                form.conditions.splice(..0, keys.iter().map(|keys| [selector, keys].join("=")));
                forms.push(form);
            }
        }
        Ok(forms)
    }

    fn keys(&self, key: &VariantKey<&str>) -> Result<String, String> {
        match *key {
            VariantKey::NumberLiteral { value } => match value.parse::<u8>() {
                Ok(number @ ..100) => Ok(number.to_string()),
                _ => Err(format!("`[{value}]` must be a whole number from 0 to 99")),
            },
            VariantKey::Identifier { name } => {
                let numbers =
                    (0..).zip(&self.categories).filter(|&(_, &category)| category == name);
                Ok(numbers.fold(name.to_owned(), |keys, (number, _)| keys + &format!("={number}")))
            }
        }
    }
}

/// The parser panics where a letter outside ASCII cuts an escape short, as in `"\ué"`.
fn cut_escape(text: &str) -> Option<usize> {
    text.match_indices('\\').map(|(at, _)| at).find(|&at| {
        let (length, rest) = match &text.as_bytes()[at + 1..] {
            [b'u', rest @ ..] => (4, rest),
            [b'U', rest @ ..] => (6, rest),
            _ => return false,
        };
        rest.iter().take(length).find(|byte| !byte.is_ascii_hexdigit()).is_some_and(|b| *b > 127)
    })
}

fn argument<'a>(
    inline: &InlineExpression<&'a str>,
    names: &mut BTreeSet<String>,
) -> Result<&'a str, String> {
    let InlineExpression::VariableReference { id } = inline else {
        return Err("braces hold a `$name`, `CAPITAL($name)`, quoted text or a choice".into());
    };
    names.insert(id.name.into());
    Ok(id.name)
}

type Forms = Result<Vec<Form>, String>;

/// One way of putting a message, or a part of one.
#[derive(Clone, Debug)]
struct Form {
    conditions: Vec<String>,
    /// Text and arguments in turn, beginning and ending with text.
    parts: Vec<String>,
}

impl Form {
    fn text(text: &str) -> Self {
        Self { conditions: Vec::new(), parts: vec![text.into()] }
    }

    fn argument(name: &str) -> Self {
        Self { conditions: Vec::new(), parts: vec![String::new(), name.into(), String::new()] }
    }

    fn push_text(&mut self, text: &str) {
        if let Some(last) = self.parts.last_mut() {
            last.push_str(text);
        }
    }

    fn then(mut self, next: &Self) -> Self {
        self.push_text(&next.parts[0]);
        self.parts.extend_from_slice(&next.parts[1..]);
        self.conditions.extend_from_slice(&next.conditions);
        self
    }

    fn into_row(self, id: &str) -> Vec<String> {
        let small = self.parts[0].chars().next().filter(|letter| letter.is_lowercase());
        let capital = small.into_iter().flat_map(char::to_uppercase).collect();
        [id.into(), self.conditions.join(" "), capital].into_iter().chain(self.parts).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_told_at_its_place() {
        let wide = format!("m = {}", "{ $n ->\n [0] a\n *[1] b\n }".repeat(9));
        for (text, at, cause) in [
            ("a = b\na = c", 6, "written twice"),
            ("a = é { other }", 0, "braces hold"),
            ("a = b\n-term = c", 7, "plain message"),
            ("a = { $n ->\n [100] x\n *[0] y\n }", 0, "from 0 to 99"),
            ("a = b\nc d", 8, "Expected a token"),
            ("a = { \"\\u0é\" }", 7, "four hexadecimal digits"),
            (&wide, 0, "at most 256 forms"),
        ] {
            let fault = Language::new("en").compile(text).unwrap_err();
            assert!(fault.span.start == at && fault.cause.contains(cause), "{text}: {fault:?}");
        }
    }
}
