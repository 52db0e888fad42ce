//! A claim as a sentence.

use super::statement::{Statement, items};
use crate::words::{alternatives, count, list, sentence};

impl Statement {
    pub fn words(&self) -> String {
        // A square's name keeps its small letter at the head of a sentence.
        let opens_with_a_square =
            ["playable", "illegal", "stable", "unstable"].contains(&&*self.key);
        if opens_with_a_square { self.clause() + "." } else { sentence(&self.clause()) }
    }

    /// The same words, to go inside a sentence.
    pub fn clause(&self) -> String {
        let (values, part) = (items(&self.value), self.part.as_deref().unwrap_or_default());
        let (all, side, first) = (list(&values), name(part), values.first().map_or("", |it| it));
        let number = first.parse::<u32>().ok().filter(|_| !self.value.is_array());
        let many = |noun| number.map_or_else(|| all.clone(), |number| count(number, noun));
        let (is, plural) = if values.len() == 1 { ("is", "") } else { ("are", "s") };
        let forced = || {
            let within = self.value["within"].as_u64().unwrap_or_default() as u32;
            (name(self.value["side"].as_str().unwrap_or_default()), count(within, "move"))
        };
        match (self.key.as_str(), first) {
            ("playable", _) => format!("{all} {is} legal"),
            ("illegal", _) => format!("{all} {is} not legal"),
            ("stable", _) => format!("{all} can never flip"),
            ("unstable", _) => format!("{all} can still flip"),
            ("squares", _) => format!("square {part} is {}", values.join(" ")),
            ("legal", "") => "there is no legal move".into(),
            ("legal", _) => format!("the only legal move{plural} {is} {all}"),
            ("turn", _) => format!("{} is to move", name(first)),
            ("result", "none") => "the game goes on".into(),
            ("result", "draw") => "the game is drawn".into(),
            ("result", _) => format!("{} has won", name(first)),
            ("skipped", "none") => "nobody is skipped".into(),
            ("skipped", _) => format!("{} is skipped", name(first)),
            ("flips", _) => format!("the move flips {}", many("disc")),
            ("quiet", "true") => "the move is quiet".into(),
            ("quiet", _) => "the move is not quiet".into(),
            ("discs", _) => format!("{side} has {}", many("disc")),
            ("mobility", _) => format!("{side} has {}", many("possible move")),
            ("frontier", _) => format!("{side} has {}", many("frontier disc")),
            ("moves", _) => format!("{side} could play only {all}"),
            ("regions", _) => format!("the empty squares lie in region{plural} of {all}"),
            ("best", _) => format!("the best move{plural} {is} {all}"),
            ("perfect", _) => format!("perfect play ends with {} for {side}", many("disc")),
            ("takes", _) => {
                let ((side, moves), squares) = (forced(), items(&self.value["squares"]));
                format!("{side} gets {} by force within {moves}", alternatives(squares))
            }
            ("wins", _) => format!("{} wins by force within {}", forced().0, forced().1),
            ("captures", _) => format!("the move captures {}", many("piece")),
            ("crowned", "true") => "the move crowns a man".into(),
            ("crowned", _) => "the move crowns no man".into(),
            ("pieces", _) => format!("{side} has {}", many("piece")),
            ("kings", _) => format!("{side} has {}", many("king")),
            (key, _) => format!("{key} {part}: {all}"),
        }
    }
}

fn name(side: &str) -> String {
    sentence(side).trim_end_matches('.').into()
}
