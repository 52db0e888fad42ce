//! The review before it has a game: the ways to one.

use maud::{Markup, html};
use outflank_engine::reversi::{Game, Position};
use outflank_review::Analysis;
use outflank_words::{Catalogue, say};

use super::state::{Review, side_named};
use crate::exchange::PlayedGame;
use crate::link::add_text;

impl Review {
    pub(super) fn without_game(&self, words: &Catalogue) -> Markup {
        let status = self.feedback.status(say!("review-no-game").into());
        let rows = Vec::from_iter(self.played.iter().filter_map(|played| row(played, words)));
        html! {
            .review-empty {
                (self.feedback.region(&status, &Markup::default(), words))
                @if !rows.is_empty() {
                    h2 { (words.text(&say!("review-your-games"))) }
                    ol.study-list { @for row in rows { li { (row) } } }
                }
                p.study-links {
                    (self.site.link("play/", "", &say!("review-play"), words))
                    @if self.study.position() != Position::opening() { " " (self.explorer_link(words)) }
                }
            }
        }
    }
}

/// `None` for a game that cannot be replayed.
fn row(played: &PlayedGame, words: &Catalogue) -> Option<Markup> {
    let game = played.moves.parse::<Game>().ok().filter(|game| !game.moves().is_empty())?;
    let side = played.side.as_deref().and_then(side_named);
    let mut link = format!("moves={game}");
    add_text(&mut link, "side", side.map_or("", |side| side.key()));
    let result = Analysis::new(game).result(side);
    Some(
        html! { a href={ "#" (link) } { b { (words.text(&result)) } " " span.result { (played.date) } } },
    )
}
