//! Puts a translated glossary into the order of its own terms.

use pulldown_cmark::{Event, HeadingLevel, Tag};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::article::Ingredient;
use super::glossary::{term_and_reading, words_of};
use super::headings::Heading;

/// Sorts the entries of a page whose `source` is alphabetical. Any other order is the author's own.
pub(super) fn sort(items: &mut Vec<Ingredient<'_>>, headings: &[Heading], source: &[Heading]) {
    let keys = |headings: &[Heading]| {
        let terms = headings.iter().filter(|heading| heading.level == 2);
        Vec::from_iter(terms.map(|heading| sort_key(&heading.text)))
    };
    if !keys(source).is_sorted() || source.iter().any(|heading| heading.level == 1) {
        return;
    }
    let (mut keys, mut entries) = (keys(headings).into_iter(), vec![(None, Vec::new())]);
    let mut depth = 0;
    for item in items.drain(..) {
        match &item {
            Ingredient::Written(Event::Start(tag)) => {
                if let Tag::Heading { level: HeadingLevel::H2, .. } = tag {
                    let key = keys.next();
                    // One inside a quotation or a list cannot leave it.
                    entries.extend((depth == 0).then_some((key, Vec::new())));
                }
                depth += 1;
            }
            Ingredient::Written(Event::End(_)) => depth -= 1,
            _ => {}
        }
        entries.last_mut().expect("the words before the first term are an entry").1.push(item);
    }
    entries.sort_by(|(one, _), (other, _)| one.cmp(other));
    items.extend(entries.into_iter().flat_map(|(_, entry)| entry));
}

/// As in a dictionary, case, accents, voicing and punctuation do not count, and both kana are one.
fn sort_key(heading: &str) -> String {
    let (term, reading) = term_and_reading(words_of(heading).next().unwrap_or_default());
    let letters = reading.unwrap_or(term).nfkd().flat_map(char::to_lowercase);
    let letters = letters.filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter));
    letters.filter(|&letter| letter != 'ー').map(as_full_hiragana).collect()
}

fn as_full_hiragana(letter: char) -> char {
    let moved = |letter: char, by| char::from_u32(u32::from(letter).wrapping_add_signed(by));
    let is_katakana = matches!(letter, 'ァ'..='ヶ');
    let letter = moved(letter, -0x60).filter(|_| is_katakana).unwrap_or(letter);
    moved(letter, 1).filter(|_| "ぁぃぅぇぉっゃゅょゎ".contains(letter)).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_sort_as_in_a_dictionary() {
        for terms in [
            &["Accès", "coin", "Échange, troc", "Extérieur", "X-case"][..],
            &[
                "穴（あな）",
                "ウイング",
                "確定石（かくていせき）",
                "壁（かべ）、カベ",
                "パス",
                "ハメ手（はめて）",
            ],
            &["シツ", "シッポ", "ジテン", "ローズ", "ロソク"],
        ] {
            assert!(terms.iter().map(|term| sort_key(term)).is_sorted(), "{terms:?}");
        }
    }
}
