//! The day on which a lesson was published.

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use outflank_words::narrow;

/// Besides spaces. Chinese, Japanese and Korean put a word after each number.
const SEPARATORS: &str = "-/.,年月日년월일";

/// Reads every spelling that can mean only one day. The error is a message for the author.
pub(super) fn parse(text: &str) -> Result<Date, String> {
    let unreadable = || format!("`{text}` is not a date; write it like 2026-03-04");
    let narrowed = narrow(text);
    let words: Vec<_> = day_alone(&narrowed)
        .split(|letter: char| SEPARATORS.contains(letter) || letter.is_whitespace())
        .filter(|word| !word.is_empty() && *word != "of" && !is_weekday(word))
        .collect();
    let &[first, second, third] = words.as_slice() else { return Err(unreadable()) };
    let on = |year, month_word, day| {
        Date::new(year, month(month_word).or(number(month_word))?, number(day)?).ok()
    };
    if let Some(year) = year(first) {
        return on(year, second, third).ok_or_else(unreadable);
    }
    let year = year(third).ok_or_else(unreadable)?;
    match (on(year, second, first), on(year, first, second)) {
        (Some(one), Some(other)) if one != other => Err(format!(
            "the date `{text}` is ambiguous: write {one} for {}, or {other} for {}",
            one.strftime("%-d %B %Y"),
            other.strftime("%-d %B %Y"),
        )),
        (day_first, month_first) => day_first.or(month_first).ok_or_else(unreadable),
    }
}

/// In UTC.
pub(crate) fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// Without a time, or a weekday in brackets.
fn day_alone(text: &str) -> &str {
    let text = text.split_once('(').map_or(text, |(day, _)| day);
    let Some((before_colon, _)) = text.split_once(':') else { return text };
    before_colon.trim_end_matches(|digit: char| digit.is_ascii_digit()).trim_end_matches(['T', ' '])
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|_| word.len() == 4)
}

fn number(word: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    digits.unwrap_or(word).parse().ok()
}

fn month(word: &str) -> Option<i8> {
    (1..=12).find(|&month| is_short_for(word, date(2000, month, 1), "%B"))
}

fn is_weekday(word: &str) -> bool {
    (1..=7).any(|day| is_short_for(word, date(2000, 1, day), "%A"))
}

/// Whether the word is three or more letters of the English name that `format` gives.
fn is_short_for(word: &str, day: Date, format: &str) -> bool {
    word.len() >= 3
        && word.starts_with(char::is_alphabetic)
        && day.strftime(format).to_string().to_lowercase().starts_with(&word.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_one_day_is_read() {
        let spellings = "2026-03-14|2026/3/14|2026-03-14T10:00:00Z|14.03.2026|03/14/2026|\
                         14 March 2026|Mar 14th, 2026|2026-03-14 09:30|Sat, 14th of March 2026|\
                         2026年3月14日|２０２６年３月１４日（土）|２０２６／０３／１４|2026년 3월 14일";
        for text in spellings.split('|') {
            assert_eq!(parse(text).unwrap().to_string(), "2026-03-14", "{text}");
        }
    }

    #[test]
    fn two_readings_are_both_offered() {
        let message = parse("03/04/2026").unwrap_err();
        assert!(message.contains("2026-04-03") && message.contains("2026-03-04"), "{message}");
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        for text in ["2026-02-29", "2026-13-01", "03/04/26", "soon", "", "令和8年3月14日"] {
            assert!(parse(text).is_err(), "{text}");
        }
        assert!(parse("2028-02-29").is_ok());
    }
}
