//! What a puzzle teaches.
//!
//! A theme is a fact on the board, which every build checks again. A striking fact earns its theme
//! alone. A common one earns it only when the coach gives the same reason against the trap.

use outflank_coach::{Loss, Worth, explain};
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{
    Chase, Edge, attacked_edge, controlled_diagonals, corners_offered, corners_opened, is_quiet,
    most_flips, newly_stable, region_of, replies, risky_squares, stable_of, stoner_trap, swindle,
    wedged_between,
};
use outflank_puzzles::{Puzzle, Theme};

const MOST_THEMES: usize = 3;
/// With fewer empty squares, nearly every move is beside a corner, quiet, or on an edge.
const ROOMY: u32 = 12;
/// A person can count this many empty squares to the end.
const COUNTABLE: u32 = 7;

/// The most particular comes first.
const ORDER: [Theme; 19] = {
    use Theme::*;
    [
        StonerTrap,
        Swindle,
        UnbalancedEdge,
        Wedge,
        ForceCorner,
        Skip,
        Diagonal,
        Corner,
        Parity,
        Sacrifice,
        Tempo,
        QuietMove,
        StableDiscs,
        GuardCorner,
        RiskySquare,
        Greed,
        Mobility,
        Frontier,
        Counting,
    ]
};

/// The ids of the coach's ideas that a theme trains.
pub const fn ideas_of(theme: Theme) -> &'static [&'static str] {
    match theme {
        Theme::Corner => &["missed-corner"],
        Theme::GuardCorner => &["lost-corner"],
        Theme::RiskySquare => &["risky-square"],
        Theme::StableDiscs => &["stable-discs"],
        Theme::Greed => &["greed"],
        Theme::Mobility => &["mobility", "access"],
        Theme::Frontier => &["frontier", "wall"],
        Theme::QuietMove => &["quiet-move", "poison"],
        Theme::Skip => &["skip"],
        Theme::Tempo => &["tempo", "key-square"],
        Theme::Wedge => &["wedge"],
        Theme::Diagonal => &["diagonal"],
        Theme::Parity => &["parity"],
        Theme::Counting => &["counting"],
        Theme::ForceCorner
        | Theme::Sacrifice
        | Theme::UnbalancedEdge
        | Theme::StonerTrap
        | Theme::Swindle => &[],
    }
}

/// The coach's theme first, unless it only says to count; then the striking ones.
pub(crate) fn themes_of(puzzle: &Puzzle) -> Vec<Theme> {
    let Some(case) = Case::new(&puzzle.position, puzzle.answer(), puzzle.trap) else {
        return Vec::new();
    };
    let idea = coachs_idea(puzzle).unwrap_or_default();
    let is_coached = |theme: Theme| ideas_of(theme).contains(&idea);
    let facts = ORDER.map(|theme| (theme, case.fit(theme)));
    let facts = Vec::from_iter(facts.into_iter().filter(|&(_, fit)| fit != Fit::Absent));
    let earned = facts.iter().filter(|&&(theme, fit)| fit == Fit::Striking || is_coached(theme));
    let mut themes = Vec::from_iter(earned.map(|&(theme, _)| theme));
    themes.sort_by_key(|&theme| !is_coached(theme) || theme == Theme::Counting);
    themes.truncate(MOST_THEMES);
    themes
}

/// Whether it has a striking theme. Taking a corner is the commonest, so that must have another too.
pub(crate) fn is_worth_keeping(position: &Position, answer: Square, trap: Square) -> bool {
    let Some(case) = Case::new(position, answer, trap) else { return false };
    let is_cheap = |theme| matches!(theme, Theme::Corner | Theme::StableDiscs);
    ORDER.into_iter().any(|theme| !is_cheap(theme) && case.fit(theme) == Fit::Striking)
}

/// Whether the theme's fact is true of the puzzle.
pub(crate) fn holds(puzzle: &Puzzle, theme: Theme) -> bool {
    let case = Case::new(&puzzle.position, puzzle.answer(), puzzle.trap);
    case.is_some_and(|case| case.fit(theme) != Fit::Absent)
}

fn coachs_idea(puzzle: &Puzzle) -> Option<&'static str> {
    let exact = puzzle.is_proved();
    let worth = |square| Some(Worth { square, discs: puzzle.value(square)?, exact });
    let (played, better) = (worth(puzzle.trap)?, worth(puzzle.answer())?);
    Some(explain(&puzzle.position, &Loss { side: puzzle.mover(), played, better })?.idea?.id())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Absent,
    Common,
    Striking,
}

/// The fact as `packs.ftl` words it, and what more it takes to be striking.
fn fit(is_true: bool, is_striking: bool) -> Fit {
    match (is_true, is_striking) {
        (false, _) => Fit::Absent,
        (true, false) => Fit::Common,
        (true, true) => Fit::Striking,
    }
}

struct Case {
    before: Position,
    answer: Move,
    trap: Move,
}

impl Case {
    fn new(before: &Position, answer: Square, trap: Square) -> Option<Self> {
        let (answer, trap) = (before.play(answer).ok()?, before.play(trap).ok()?);
        Some(Self { before: *before, answer, trap })
    }

    /// Whether something is true of the answer and not of the trap.
    fn only_answer(&self, is_so: impl Fn(&Move) -> bool) -> bool {
        is_so(&self.answer) && !is_so(&self.trap)
    }

    /// How much more of something there is after the trap.
    fn excess(&self, measure: impl Fn(&Move) -> SquareSet) -> i32 {
        measure(&self.trap).len().cast_signed() - measure(&self.answer).len().cast_signed()
    }

    fn fit(&self, theme: Theme) -> Fit {
        let Self { before, answer, trap } = self;
        let (side, opponent) = (answer.side(), answer.side().opponent());
        let empties = before.empty_squares().len();
        let (is_roomy, is_long) = (empties >= ROOMY, empties > COUNTABLE);
        let is_on = |played: &Move, squares: SquareSet| squares.contains(played.square());
        match theme {
            Theme::Corner => fit(is_on(answer, SquareSet::CORNERS), is_long),
            Theme::ForceCorner => {
                let chase = Chase { side, squares: SquareSet::CORNERS };
                let forces = |played: &Move| chase.fewest_moves(&played.after(), 2).is_some();
                let has_one = !(before.legal_moves() & SquareSet::CORNERS).is_empty();
                fit(!has_one && self.only_answer(forces), is_long)
            }
            Theme::Sacrifice => fit(
                !corners_opened(before, answer).is_empty(),
                is_long && corners_offered(trap).is_empty(),
            ),
            Theme::GuardCorner => fit(
                self.only_answer(|played| corners_offered(played).is_empty()),
                is_long && !is_on(answer, SquareSet::CORNERS),
            ),
            Theme::RiskySquare => {
                fit(self.only_answer(|played| !is_on(played, risky_squares(before))), is_roomy)
            }
            Theme::StableDiscs => {
                let gain = -self.excess(|played| stable_of(&played.after(), side));
                fit(gain > 0 && !newly_stable(before, answer).is_empty(), is_long && gain >= 5)
            }
            Theme::Greed => {
                let more = self.excess(Move::flips);
                fit(is_on(trap, most_flips(before)) && more > 0, more >= 4)
            }
            Theme::Mobility => {
                let more = self.excess(replies);
                fit(more > 0, is_roomy && more >= 3)
            }
            Theme::Frontier => {
                let more = self.excess(|played| played.after().frontier(side));
                fit(more > 0, is_roomy && more >= 4)
            }
            Theme::QuietMove => fit(self.only_answer(is_quiet), is_roomy),
            Theme::Skip => fit(self.only_answer(|played| played.skipped().is_some()), true),
            Theme::Tempo => {
                let is_spare = |played: &Move| {
                    is_on(played, SquareSet::EDGES - SquareSet::CORNERS)
                        && (replies(played) - before.moves_for(opponent)).is_empty()
                };
                fit(self.only_answer(is_spare), is_roomy)
            }
            Theme::Wedge => {
                let wedges = !wedged_between(answer).is_empty();
                let is_beside_trap = |reply: Move| wedged_between(&reply).contains(trap.square());
                let allows = trap.skipped().is_none() && trap.after().moves().any(is_beside_trap);
                fit(wedges || allows, wedges && is_long)
            }
            Theme::UnbalancedEdge => {
                let is_made = |edge: &Edge| {
                    edge.is_unbalanced(&trap.after(), side) && !edge.is_unbalanced(before, side)
                };
                fit(attacked_edge(answer).is_some() || Edge::ALL.iter().any(is_made), true)
            }
            Theme::Diagonal => {
                let changes = |played: &Move| {
                    let [was, is] = [*before, played.after()];
                    let taken = controlled_diagonals(&is, side) - controlled_diagonals(&was, side);
                    let cut =
                        controlled_diagonals(&was, opponent) - controlled_diagonals(&is, opponent);
                    // Control matters once a corner hangs on it, which takes a disc on an X-square.
                    !((taken | cut) & (SquareSet::X_SQUARES - is.empty_squares())).is_empty()
                };
                fit(self.only_answer(changes), true)
            }
            Theme::StonerTrap => fit(is_roomy && stoner_trap(answer).is_some(), true),
            Theme::Swindle => fit(swindle(before, answer).is_some(), true),
            Theme::Parity => {
                let room = |played: &Move| region_of(before, played.square()).len();
                let is_small = room(answer).max(room(trap)) <= 6;
                fit(self.only_answer(|played| room(played) % 2 == 1), is_small && empties <= 16)
            }
            Theme::Counting => fit(!is_long, true),
        }
    }
}
