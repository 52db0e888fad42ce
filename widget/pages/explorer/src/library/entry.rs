//! One game of a file, as a row in the list.

use maud::{Markup, html};
use outflank_engine::reversi::Position;
use outflank_engine::reversi::record::Record;
use outflank_games::standing;
use outflank_view::with_code;
use outflank_words::{Catalogue, Message, say};

use super::query::{Index, folded};
use crate::study::{Study, score};

#[derive(Clone, Debug)]
pub(super) struct ListedGame {
    /// `None` if nothing of the game could be read.
    pub(super) link: Option<String>,
    pub(super) fault: Option<Message>,
    pub(super) index: Index,
    // A list may hold a hundred thousand rows, and text takes less room than messages.
    title: String,
    outcome: String,
    occasion: String,
}

impl ListedGame {
    pub(super) fn new(number: usize, record: &Record, words: &Catalogue) -> Self {
        let (study, game) = (Study::from_record(record, words), record.game());
        let (position, moves) = (game.position(), game.moves().len());
        let is_readable = record.error().is_none() || moves > 0;
        let is_position = moves == 0 && position != Position::opening();
        let title = (study.players())
            .unwrap_or_else(|| say!("library-untitled", number, position = is_position));
        let recorded = record.notes().tag("Result").and_then(|result| {
            let (black, white) = result.split_once(['-', '–', ':'])?;
            Some([black.trim().parse::<u32>().ok()?, white.trim().parse().ok()?])
        });
        let discs = position.discs();
        let on_board = match position.turn() {
            None => say!("library-score", black = discs.black, white = discs.white),
            turn if moves == 0 => standing(turn, None),
            _ => say!("library-moves", moves),
        };
        let outcome = match recorded.filter(|&recorded| recorded != [discs.black, discs.white]) {
            Some([black, white]) => {
                let is_over = position.turn().is_none();
                say!("library-recorded", black, white, board = on_board, over = is_over)
            }
            None => on_board,
        };
        let counted = position.tournament_score().into_iter().flat_map(|awarded| [awarded, discs]);
        let recorded = recorded.map(|[black, white]| format!("{black}-{white}"));
        let tags = ["Event", "Date"].map(|name| study.tag(name).unwrap_or_default());
        let title = words.text(&title);
        Self {
            link: is_readable.then(|| study.link()),
            fault: record.error().map(|error| error.message()),
            index: Index {
                text: folded(&format!("{title} {}", tags.join(" "))),
                scores: counted.map(score).chain(recorded).collect(),
                moves: game.to_string(),
            },
            title,
            outcome: if is_readable { words.text(&outcome) } else { String::new() },
            occasion: study.occasion().map_or(String::new(), |occasion| words.text(&occasion)),
        }
    }

    pub(super) fn html(&self, words: &Catalogue) -> Markup {
        html! {
            b { (self.title) } " " span.result { (self.outcome) } " " small { (self.occasion) } " "
            @if let Some(fault) = &self.fault { small.problem { (with_code(&say!("library-row-fault", fault), words)) } }
        }
    }
}
