//! Bytes to text. The tables behind this are large, so nothing that takes text may call it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// Guessing is slow, and this much text outside ASCII settles it.
const EVIDENCE: usize = 1 << 16;

/// Reads text in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let encoding = match bytes {
        // Version 0.1 opened UTF-16 without its mark, which the detector does not know.
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let foreign = lines().filter(|line| str::from_utf8(line).is_err());
            let evidence: Vec<u8> = foreign.flatten().copied().take(EVIDENCE).collect();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&evidence, false);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    if !encoding.is_single_byte() {
        return encoding.decode(bytes).0;
    }
    // It also opened archives joined from UTF-8 and Latin-1 files, so those lines stay UTF-8.
    let decoded = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    Cow::Owned(lines().map(decoded).collect())
}
