//! The rating over time, as a picture and in words.

use maud::{Markup, html};
use outflank_words::{Catalogue, say};

use super::Progress;
use crate::clock::DAY;
use crate::record::points;

/// A longer history is thinned to about this many points.
const MOST_POINTS: usize = 200;
/// The picture's own width and height. It is stretched to fit.
const SIDE: usize = 1000;

impl Progress {
    pub(super) fn graph(&self, words: &Catalogue) -> Markup {
        let rated = Vec::from_iter(self.record.rated());
        let (Some(first), Some(last)) = (rated.first(), rated.last()) else {
            let (told, label) = (say!("progress-no-rating"), say!("progress-solve"));
            return self.invitation(&told, "puzzles/", &label, words);
        };
        let after = rated.iter().map(|entry| points(entry.after));
        let ratings = Vec::from_iter([points(first.before)].into_iter().chain(after));
        let (start, now) = (points(first.before), points(last.after));
        let (lowest, highest) =
            ratings.iter().fold((now, now), |(low, high), &at| (low.min(at), high.max(at)));
        let (foot, head) = ((lowest - 1) / 100 * 100, (highest / 100 + 1) * 100);
        let stride = rated.len().div_ceil(MOST_POINTS);
        let shown =
            ratings.iter().enumerate().filter(|(at, _)| at % stride == 0 || *at == rated.len());
        let line: String = shown
            .map(|(at, rating)| {
                (SIDE * at / rated.len(), SIDE as i32 * (head - rating) / (head - foot))
            })
            .flat_map(|(x, y)| [x.to_string(), ",".into(), y.to_string(), " ".into()])
            .collect();
        let ago = |at| self.clock.today().saturating_sub(self.clock.day_of(at));
        let this_week = rated.iter().filter(|entry| entry.attempt.at + 7 * DAY > self.clock.now());
        let (puzzles, change) =
            this_week.fold((0_u32, 0), |(count, sum), entry| (count + 1, sum + entry.change()));
        let summary = say!("progress-graph", start, now, lowest, highest, puzzles = rated.len());
        let week = match change {
            0.. => say!("progress-week-up", puzzles, points = change),
            _ => say!("progress-week-down", puzzles, points = -change),
        };
        html! {
            .rating-graph role="img" aria-label=(words.text(&summary)) {
                .rating-scale { span { (head) } span { ((head + foot) / 2) } span { (foot) } }
                svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" {
                    path d={ "M0 0H" (SIDE) "M0 " (SIDE / 2) "H" (SIDE) "M0 " (SIDE) "H" (SIDE) } {}
                    polygon points={ "0," (SIDE) " " (line) (SIDE) "," (SIDE) } {}
                    polyline points=(line) {}
                }
                .rating-dates {
                    span { (words.text(&say!("progress-first", days = ago(first.attempt.at)))) }
                    span { (words.text(&say!("progress-latest", days = ago(last.attempt.at)))) }
                }
            }
            @if puzzles > 0 { p { (words.text(&week)) } }
            p.note { (words.text(&say!("progress-method"))) }
        }
    }
}
