//! The coach's requests, which pass through as text.

use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Ask {
    question: String,
}

pub(crate) fn answer(Ask { question }: Ask) -> Result<String, String> {
    outflank_coach::answer(&question)
}
