//! Bytes to text. The tables behind this are large, so nothing that takes text may call it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// Guessing is slow, and this much text outside ASCII settles it.
const EVIDENCE: usize = 1 << 16;

/// Reads text in whatever encoding it was saved. What stands around the library's guess keeps
/// three forms that version 0.1 opened.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let encoding = match bytes {
        // UTF-16 without its mark, which the detector does not know.
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let foreign = lines().filter(|line| str::from_utf8(line).is_err());
            let evidence: Vec<u8> = foreign.flatten().copied().take(EVIDENCE).collect();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&evidence, false);
            // Latin-1 with a name or two, where an unaided guess makes `Hélčne` of `Hélène`.
            let is_accented = |run: &[u8]| run.len() < 3 && run.iter().all(|&byte| byte >= 0xc0);
            let country = evidence.split(u8::is_ascii).all(is_accented).then_some(&b"fr"[..]);
            detector.guess(country, Utf8Detection::Allow)
        }
    };
    if !encoding.is_single_byte() {
        return encoding.decode(bytes).0;
    }
    // Archives joined from UTF-8 and Latin-1 files.
    let decoded = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    Cow::Owned(lines().map(decoded).collect())
}
