//! From text to a tree.

use std::str::Chars;

const MAX_DEPTH: usize = 64;

pub(super) enum Json {
    Null,
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<Json>),
    /// Each key, then its value.
    Object(Vec<Json>),
}

pub(super) fn whole(text: &str) -> Option<Json> {
    let mut reader = Reader(text.chars());
    reader.value(0).filter(|_| reader.sign().is_none())
}

#[derive(Clone)]
struct Reader<'a>(Chars<'a>);

impl Reader<'_> {
    /// The next character that is no space.
    fn sign(&mut self) -> Option<char> {
        self.0.find(|letter| !matches!(letter, ' ' | '\n' | '\r' | '\t'))
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        match self.sign().filter(|_| depth < MAX_DEPTH)? {
            '"' => self.text().map(Json::Text),
            '[' => self.items(']', depth).map(Json::List),
            '{' => self.items('}', depth).map(Json::Object),
            'n' => self.word("ull").map(|()| Json::Null),
            't' => self.word("rue").map(|()| Json::Flag(true)),
            'f' => self.word("alse").map(|()| Json::Flag(false)),
            '-' => {
                self.0.next().and_then(|first| self.number(first)).map(|size| Json::Number(-size))
            }
            first => self.number(first).map(Json::Number),
        }
    }

    fn word(&mut self, rest: &str) -> Option<()> {
        rest.bytes().all(|letter| self.0.next() == Some(letter.into())).then_some(())
    }

    fn number(&mut self, first: char) -> Option<i64> {
        let mut number = i64::from(first.to_digit(10)?);
        while let Some(digit) = self.0.clone().next().and_then(|next| next.to_digit(10)) {
            number = Some(10 * number + i64::from(digit)).filter(|&size| size < 1 << 56)?;
            self.0.next();
        }
        Some(number)
    }

    fn items(&mut self, end: char, depth: usize) -> Option<Vec<Json>> {
        let mut items = Vec::new();
        if self.clone().sign()? == end {
            return self.sign().map(|_| items);
        }
        loop {
            let (is_key, item) = (end == '}' && items.len() % 2 == 0, self.value(depth + 1)?);
            let is_text = matches!(item, Json::Text(_));
            items.push(item);
            match self.sign()? {
                ':' if is_key && is_text => {}
                ',' if !is_key => {}
                sign => return (sign == end && !is_key).then_some(items),
            }
        }
    }

    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.0.next().filter(|&letter| letter >= ' ')? {
                '"' => return Some(text),
                '\\' => self.escaped()?,
                letter => letter,
            });
        }
    }

    fn escaped(&mut self) -> Option<char> {
        match self.0.next()? {
            'b' => Some('\u{8}'),
            'f' => Some('\u{c}'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'u' => {
                let first = self.code_unit()?;
                char::from_u32(first).or_else(|| {
                    self.word("\\u")?;
                    let (high, low) = (first - 0xd800, self.code_unit()? ^ 0xdc00);
                    char::from_u32(0x10000 + (high << 10) + low).filter(|_| low < 0x400)
                })
            }
            letter => matches!(letter, '"' | '\\' | '/').then_some(letter),
        }
    }

    fn code_unit(&mut self) -> Option<u32> {
        (0..4).try_fold(0, |unit, _| Some(16 * unit + self.0.next()?.to_digit(16)?))
    }
}
