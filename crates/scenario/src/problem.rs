use std::ops::Range;

/// Something wrong in a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The place in the text that was read, in bytes.
    pub span: Range<usize>,
    pub severity: Severity,
    /// One sentence: what is wrong, and what is true instead.
    pub message: String,
    /// Whatever else helps, such as a text board.
    pub notes: Vec<String>,
}

/// Whether a [`Problem`] stops the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// The known word that `written` is most likely a slip for.
pub fn suggest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written: String = written.to_lowercase().chars().take(100).collect();
    let allowed = written.chars().count().div_ceil(3);
    known
        .into_iter()
        .map(|word| (strsim::osa_distance(&written, &word.to_lowercase()), word))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}

/// The end of a message about an unknown word: the likely one, or else all that would do.
pub(crate) fn advice(written: &str, known: &[&str]) -> String {
    match suggest(written, known.iter().copied()) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}
