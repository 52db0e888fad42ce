//! The day on which a lesson was published.

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Reads every spelling that can mean only one day. The error is a message for the author.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let unreadable = || format!("`{text}` is not a date; write it like 2026-03-04");
        let words: Vec<_> = without_time(text)
            .split(|c: char| "-/.,".contains(c) || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        let &[first, second, third] = words.as_slice() else { return Err(unreadable()) };
        let date = if let Some(year) = year(first) {
            number(second).or(month(second)).zip(number(third)).and_then(|it| Self::new(year, it))
        } else {
            let year = year(third).ok_or_else(unreadable)?;
            let on = |month: Option<u32>, day| Self::new(year, (month?, number(day)?));
            let day_first = on(month(second).or(number(second)), first);
            let month_first = on(month(first).or(number(first)), second);
            match (day_first, month_first) {
                (Some(one), Some(other)) if one != other => {
                    return Err(format!(
                        "the date `{text}` is ambiguous: write {} for {}, or {} for {}",
                        one.iso(),
                        one.in_words(),
                        other.iso(),
                        other.in_words()
                    ));
                }
                _ => day_first.or(month_first),
            }
        };
        date.ok_or_else(unreadable)
    }

    /// In UTC.
    pub(crate) fn today() -> Self {
        let seconds = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        (0..seconds / 86_400).fold(Self { year: 1970, month: 1, day: 1 }, |date, _| date.next())
    }

    fn next(self) -> Self {
        let Self { year, month, day } = self;
        let within_year = Self::new(year, (month, day + 1)).or(Self::new(year, (month + 1, 1)));
        within_year.unwrap_or(Self { year: year + 1, month: 1, day: 1 })
    }

    fn new(year: u32, (month, day): (u32, u32)) -> Option<Self> {
        let exists = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// `2026-03-04`.
    pub(crate) fn iso(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }

    /// "4 March 2026".
    pub(crate) fn in_words(self) -> String {
        format!("{} {} {}", self.day, MONTHS[self.month as usize - 1], self.year)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn without_time(text: &str) -> &str {
    let Some((before_colon, _)) = text.split_once(':') else { return text };
    before_colon.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', ' '])
}

fn year(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| word.len() == 4)
}

fn number(word: &str) -> Option<u32> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    digits.unwrap_or(word).parse().ok()
}

fn month(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    let is_meant = |name: &&str| word.len() >= 3 && name.to_lowercase().starts_with(&word);
    MONTHS.iter().position(is_meant).map(|index| index as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_one_day_is_read() {
        let spellings = "2026-03-14|2026/3/14|2026-03-14T10:00:00Z|14.03.2026|03/14/2026|\
                         14 March 2026|Mar 14th, 2026|2026-03-14 09:30";
        for text in spellings.split('|') {
            assert_eq!(Date::parse(text).unwrap().iso(), "2026-03-14", "{text}");
        }
    }

    #[test]
    fn two_readings_are_both_offered() {
        let message = Date::parse("03/04/2026").unwrap_err();
        assert!(message.contains("2026-04-03") && message.contains("2026-03-04"), "{message}");
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        for text in ["2026-02-29", "2026-13-01", "03/04/26", "soon", ""] {
            assert!(Date::parse(text).is_err(), "{text}");
        }
        assert!(Date::parse("2028-02-29").is_ok());
    }
}
