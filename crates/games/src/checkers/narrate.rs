use outflank_engine::checkers::{Game, Move};
use outflank_view::Narration;
use outflank_words::{Message, all, say};

use crate::table::{counts_told, sentence, standing};

pub(super) fn narrate(game: &Game, since: usize) -> Narration {
    let recent = game.moves().get(since..).unwrap_or_default();
    let Narration { mut shown, mut spoken } = Narration::default();
    match recent {
        [] => {}
        [only] => {
            shown.extend(describe(only));
            if !only.captured().is_empty() {
                spoken.push(say!("checkers-told-taken", squares = all(only.jumped())));
            }
        }
        [.., last] => {
            shown.push(say!("checkers-told-moves", count = recent.len(), side = last.side(), last));
            spoken.extend(recent.iter().flat_map(describe));
        }
    }
    let standing = sentence(standing(game.turn(), game.outcome()));
    match game.ending() {
        Some(ending) => shown.extend([sentence(ending.message()), standing]),
        None if recent.is_empty() => shown.push(standing),
        None => spoken.push(standing),
    }
    spoken.push(counts_told(game.position().pieces()));
    Narration { shown, spoken }
}

fn describe(played: &Move) -> impl Iterator<Item = Message> {
    let (side, from, to) = (played.side(), played.from(), played.to());
    let moved = match played.captured().len() {
        0 => say!("checkers-told-step", side, from, to),
        taken if from == to => say!("checkers-told-circle", side, from, taken),
        taken => say!("checkers-told-jump", side, from, to, taken),
    };
    [moved].into_iter().chain(played.crowned().then(|| say!("checkers-told-crowned")))
}
