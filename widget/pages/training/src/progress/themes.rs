//! The themes that go better or worse than the reader's rating would have them.

use maud::{Markup, html};
use outflank_puzzles::Theme;
use outflank_words::{Catalogue, say};

use super::{Finding, Progress};
use crate::record::Outcome;

/// With fewer rated puzzles, nothing is said of a theme.
const FEWEST: u64 = 4;
/// A theme stands out if it has gone this many puzzles better or worse than expected.
const CLEAR: f64 = 0.75;
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy)]
struct Tally {
    theme: Theme,
    tried: u64,
    solved: u64,
    /// Puzzles solved beyond those expected.
    surprise: f64,
}

impl Tally {
    /// A long run says more than a short one with the same share.
    fn strength(&self) -> f64 {
        self.surprise / (self.tried as f64).sqrt()
    }
}

impl Progress {
    pub(super) fn themes(&self, words: &Catalogue) -> Markup {
        let mut tallies = Vec::from_iter(
            Theme::all().map(|theme| self.tally(theme)).filter(|tally| tally.tried > 0),
        );
        tallies.sort_by(|one, other| one.strength().total_cmp(&other.strength()));
        let known = || tallies.iter().filter(|tally| tally.tried >= FEWEST);
        let weak =
            Vec::from_iter(known().filter(|tally| tally.surprise <= -CLEAR).take(MOST_NAMED));
        let strong =
            Vec::from_iter(known().rev().filter(|tally| tally.surprise >= CLEAR).take(MOST_NAMED));
        html! {
            @if weak.is_empty() && strong.is_empty() { p { (words.text(&say!("progress-no-themes", fewest = FEWEST))) } }
            @for (title, listed) in [(say!("progress-weak"), weak), (say!("progress-strong"), strong)] {
                @if !listed.is_empty() {
                    div data-key=(title.id()) {
                        h3 { (words.text(&title)) }
                        (self.findings(listed.into_iter().map(|tally| self.finding(tally)), words))
                    }
                }
            }
            @if !tallies.is_empty() {
                details {
                    summary { (words.text(&say!("progress-all-themes"))) }
                    (self.findings(tallies.iter().map(|tally| self.finding(tally)), words))
                }
            }
        }
    }

    fn tally(&self, theme: Theme) -> Tally {
        let mut tally = Tally { theme, tried: 0, solved: 0, surprise: 0.0 };
        for entry in self.record.rated() {
            if entry.attempt.themes.iter().any(|id| id == theme.id()) {
                tally.tried += 1;
                tally.solved += u64::from(entry.attempt.outcome == Outcome::Solved);
                tally.surprise += entry.surprise();
            }
        }
        tally
    }

    fn finding(&self, &Tally { theme, tried, solved, .. }: &Tally) -> Finding {
        let has_puzzles = self.site.themes.iter().any(|id| id == theme.id());
        Finding {
            name: theme.name(),
            measure: say!("progress-theme", solved, tried),
            share: Some(100 * solved / tried),
            advice: None,
            lesson: theme.lesson(),
            puzzles: has_puzzles.then(|| ["theme=", theme.id()].concat()),
        }
    }
}
