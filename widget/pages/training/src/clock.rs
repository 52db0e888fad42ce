use outflank_words::{Message, say};
use serde::Deserialize;

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
pub(crate) const DAY: u64 = 24 * HOUR;

/// The browser's time: milliseconds since 1970, and the minutes by which its zone is ahead of UTC.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Clock(u64, i64);

impl Clock {
    pub(crate) fn now(self) -> u64 {
        self.0
    }

    /// The date on the reader's wall, as days since 1970.
    pub(crate) fn today(self) -> u64 {
        self.day_of(self.0)
    }

    pub(crate) fn day_of(self, moment: u64) -> u64 {
        moment.saturating_add_signed(self.1.saturating_mul(MINUTE.cast_signed())) / DAY
    }

    /// The wait for a moment to come, such as "in 3 hours".
    pub(crate) fn until(self, moment: u64) -> Message {
        let minutes = moment.saturating_sub(self.0).div_ceil(MINUTE);
        match (minutes, (minutes + 30) / 60) {
            (..60, _) => say!("practice-in-minutes", minutes),
            (_, hours @ ..24) => say!("practice-in-hours", hours),
            (_, hours) => say!("practice-in-days", days = (hours + 12) / 24),
        }
    }
}
