//! A claim as a sentence.

use super::Claims;
use super::statement::{Statement, items};
use crate::words::{alternatives, count, list, sentence};

impl Statement {
    pub fn words(&self) -> String {
        // A square's name keeps its small letter at the head of a sentence.
        let opens_with_a_square =
            ["playable", "illegal", "stable", "unstable", "exposed", "enclosed"]
                .contains(&&*self.key);
        if opens_with_a_square { self.clause() + "." } else { sentence(&self.clause()) }
    }

    /// The same words, to go inside a sentence.
    pub fn clause(&self) -> String {
        let (values, part) = (items(&self.value), self.part.as_deref().unwrap_or_default());
        let (all, side, first) = (list(&values), name(part), values.first().map_or("", |it| it));
        let number = first.parse::<u32>().ok().filter(|_| !self.value.is_array());
        let many = |noun| number.map_or_else(|| all.clone(), |number| count(number, noun));
        let is_run = first.starts_with(char::is_alphabetic) && first.contains(['-', '–']);
        let is_one = values.len() == 1 && !is_run;
        let (is, plural) = if is_one { ("is", "") } else { ("are", "s") };
        let forced = || {
            let within = self.value["within"].as_u64().unwrap_or_default() as u32;
            (name(self.value["side"].as_str().unwrap_or_default()), count(within, "move"))
        };
        let inner = || {
            let claims = serde_json::from_value::<Claims>(self.value.clone()).ok();
            list(Self::split(claims.as_ref()).iter().map(Self::clause))
        };
        let third_person = if is_one { "s" } else { "" };
        match (self.key.as_str(), first) {
            ("after", _) if part.eq_ignore_ascii_case("any") => {
                format!("after any move, {}", inner())
            }
            ("after", _) => format!("after {part}, {}", inner()),
            ("only", _) if part.eq_ignore_ascii_case("none") => {
                format!("no move leads to this: {}", inner())
            }
            ("only", _) => format!(
                "no move but {} leads to this: {}",
                alternatives(part.split_whitespace()),
                inner()
            ),
            ("exposed", _) => format!("{all} {is} next to an empty square"),
            ("enclosed", _) => format!("{all} {is} next to no empty square"),
            ("closed_by", _) => format!("the move's line{plural} {is} closed by {all}"),
            ("lines", _) => format!("the move flips in {}", many("direction")),
            ("most_flips", _) => format!("no move flips as many as {all}"),
            ("fewest_flips", _) => format!("no move flips as few as {all}"),
            ("fewest_replies", _) => format!("no move leaves as few replies as {all}"),
            ("empty", _) => format!("the board has {}", many("empty square")),
            ("winning", "") => "no move wins against perfect defence".into(),
            ("winning", _) => format!("only {all} win{third_person} against perfect defence"),
            ("playable", _) => format!("{all} {is} legal"),
            ("illegal", _) => format!("{all} {is} not legal"),
            ("stable", _) => format!("{all} can never flip"),
            ("unstable", _) => format!("{all} can still flip"),
            ("squares", _) if part.contains(['-', '–', ' ']) => {
                format!("squares {part} are {}", values.join(" "))
            }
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
            ("could_play", _) => format!("{side} could play {all}"),
            ("could_not_play", _) => format!("{side} could not play {}", alternatives(&values)),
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
