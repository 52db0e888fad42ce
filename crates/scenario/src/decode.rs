//! An author's file as text, however it was saved. The commands and the editor both read through here.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use outflank_words::{Message, say};

/// Why some bytes are not text.
#[derive(Clone, Debug)]
pub struct Undecodable {
    /// A clause.
    pub cause: Message,
    /// As much as could be read, and the byte of it at which the fault is.
    pub text: String,
    pub at: usize,
}

/// Reads UTF-8 or UTF-16 into text with no byte-order mark, and `\n` between lines. Older encodings
/// cannot be told apart, so guessing one would silently change the author's words.
pub fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    // Existing courses may have UTF-16 with no mark, which the library does not look for.
    let encoding = match bytes {
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => UTF_16BE,
        _ => Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding),
    };
    // The library's own decoders would bring every legacy table into the editor's module.
    let text = if encoding == UTF_8 {
        tidy(str::from_utf8(bytes).map_err(|error| not_utf8(bytes, error.valid_up_to()))?)
    } else {
        let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
        let (pairs, rest) = bytes.as_chunks();
        let text = String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit)));
        let damaged = || Undecodable { cause: say!("decode-damaged"), text: String::new(), at: 0 };
        tidy(&text.ok().filter(|_| rest.is_empty()).ok_or_else(damaged)?)
    };
    match text.find('\0') {
        Some(at) => Err(Undecodable { cause: say!("decode-binary"), text, at }),
        None => Ok(text),
    }
}

fn not_utf8(bytes: &[u8], valid: usize) -> Undecodable {
    let read = |bytes| tidy(&String::from_utf8_lossy(bytes));
    let cause = say!("decode-not-utf8", byte = format!("{:02X}", bytes[valid]));
    Undecodable { cause, text: read(bytes), at: read(&bytes[..valid]).len() }
}

fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
