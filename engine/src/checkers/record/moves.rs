//! From a game's words to its moves.

use outflank_words::{Message, say};

use super::notation::{Lettering, Word};
use crate::checkers::notation::is_joiner;
use crate::checkers::{Game, Move, Position, Reason, Route, parse_moves};
use crate::files::excerpt;

/// The moves that one word names.
pub(super) fn routes(word: &Word, lettering: Option<Lettering>) -> Vec<Result<Route, Message>> {
    let text = &word.text;
    if text.starts_with("/fen") {
        return vec![Err(say!("record-new-setup"))];
    } else if text.ends_with(is_joiner) && text.starts_with(|c: char| c.is_ascii_digit()) {
        return vec![Err(say!("record-half-move", text = excerpt(text)))];
    }
    match lettering.map_or_else(|| Ok(text.clone()), |lettering| lettering.numbered(text)) {
        Ok(text) => (parse_moves(&text))
            .map(|written| written.map(|written| written.route).map_err(|error| error.message()))
            .collect(),
        Err(cause) => vec![Err(cause)],
    }
}

/// Plays a move. Where several jumps fit it, the `later` moves may leave only one possible.
pub(super) fn play<'a>(
    game: &mut Game,
    route: &Route,
    later: impl Iterator<Item = &'a Route>,
) -> Result<(), Message> {
    let played = game.play_on(route).or_else(|refusal| {
        let jumps = if refusal.reason() == Reason::Ambiguous { refusal.candidates() } else { &[] };
        match settle(jumps, later) {
            Some(jump) => game.play_on(&jump.route()),
            None => Err(refusal),
        }
    });
    let refusal = |cause| say!("record-at-route", route = route.to_string(), cause);
    played.map(drop).map_err(|error| refusal(error.message()))
}

fn settle<'a>(jumps: &[Move], later: impl Iterator<Item = &'a Route>) -> Option<Move> {
    // More ways than this for a game to have gone are left unsettled.
    const MOST_LINES: usize = 256;
    let mut lines: Vec<(Move, Position)> = jumps.iter().map(|&jump| (jump, jump.after())).collect();
    for route in later {
        let onward = |(jump, position): (Move, Position)| {
            let moves = match position.play(route) {
                Ok(played) => vec![played],
                Err(error) if error.reason() == Reason::Ambiguous => error.candidates().to_vec(),
                Err(_) => Vec::new(),
            };
            moves.into_iter().map(move |played| (jump, played.after()))
        };
        lines = lines.into_iter().flat_map(onward).collect();
        let (first, _) = *lines.first().filter(|_| lines.len() <= MOST_LINES)?;
        if lines.iter().all(|line| line.0 == first) {
            return Some(first);
        }
    }
    None
}
