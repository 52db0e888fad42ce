//! The claims that are true of a position, for an author to choose from.

use outflank_engine::Color;
use outflank_engine::reversi::{SquareSet, stable_discs};
use outflank_scenario::source::{Statement, Values};
use outflank_scenario::{AnyTable, Proofs};
use serde_json::json;

use crate::scene::Scene;

/// Offers are made unasked at every step, so they stop well short of the proof budget.
const SOLVED_EMPTIES: u32 = 18;
/// In the forcing side's own moves.
const FARTHEST: u32 = 3;

/// Those that can be read off the board. Marked squares get claims of their own.
pub(crate) fn evident(scene: &Scene, marks: Option<&Values>) -> Vec<Statement> {
    let table = &scene.after;
    let fact = |name: &str| table.fact(name).map(|value| value.to_lowercase());
    let mut offers = Vec::new();
    if !scene.is_played {
        return offers;
    }
    if !scene.moves.is_empty() {
        for (key, squares) in
            [("flips", "flipped"), ("closed_by", "closed_by"), ("captures", "captured")]
        {
            offers.extend(
                fact(squares)
                    .map(|listed| unlist(&listed))
                    .filter(|it| !it.is_empty())
                    .map(|it| Statement::new(key, it)),
            );
        }
        for key in ["quiet", "crowned"] {
            offers
                .extend((fact(key).as_deref() == Some("true")).then(|| Statement::new(key, true)));
        }
    }
    for key in ["skipped", "result", "turn"] {
        offers.extend(fact(key).filter(|it| it != "none").map(|it| Statement::new(key, it)));
    }
    let legal = table.legal_moves();
    offers.push(Statement::new("legal", &legal));
    for key in ["discs", "mobility", "frontier", "pieces", "kings"] {
        for path in Color::ALL.map(|side| format!("{key}.{}", side.key())) {
            let number = fact(&path).and_then(|number| number.parse::<u32>().ok());
            offers.extend(number.map(|number| Statement::new(&path, number)));
        }
    }
    offers.extend(
        fact("regions")
            .map(|it| unlist(&it))
            .filter(|it| it.len() > 1)
            .map(|it| Statement::new("regions", it)),
    );

    offers.extend(
        fact("empty").and_then(|it| it.parse::<u32>().ok()).map(|it| Statement::new("empty", it)),
    );
    // These say something only when they single a move out.
    for key in ["most_flips", "fewest_flips", "fewest_replies"] {
        let moves = fact(key).map(|it| unlist(&it)).filter(|it| it.len() == 1 && legal.len() > 1);
        offers.extend(moves.map(|it| Statement::new(key, it)));
    }

    let (empty, _) = marked(table, marks);
    for square in table.squares(marks) {
        let path = format!("squares.{square}");
        offers.extend(fact(&path).map(|content| Statement::new(&path, content)));
    }
    let (playable, illegal) = empty.into_iter().partition(|square| legal.contains(square));
    if let AnyTable::Reversi(_) = table {
        offers.extend(listing("playable", playable).into_iter().chain(listing("illegal", illegal)));
    }
    offers
}

/// Those that take a search.
pub(crate) fn proved(scene: &Scene, marks: Option<&Values>, proofs: &Proofs) -> Vec<Statement> {
    let table = &scene.after;
    let holds = |claim: &Statement| {
        Statement::join(std::slice::from_ref(claim)).is_some_and(|it| table.proves(&it, proofs))
    };
    let soonest = |key, side: Color, mut value: serde_json::Value| {
        value["side"] = side.key().into();
        let within = |moves: u32| {
            value["within"] = moves.into();
            Statement::new(key, &value)
        };
        (1..=FARTHEST).map(within).find(holds)
    };
    let position = match table {
        _ if !scene.is_played => return Vec::new(),
        AnyTable::Reversi(reversi) => reversi.game().position(),
        AnyTable::Checkers(_) => {
            return Color::ALL
                .into_iter()
                .filter_map(|it| soonest("wins", it, json!({})))
                .collect();
        }
    };
    let (empty, discs) = marked(table, marks);
    let such = |key| discs.iter().filter(|it| holds(&Statement::new(key, [it]))).cloned().collect();
    let named = |squares: SquareSet| squares.iter().map(|it| it.to_string()).collect::<Vec<_>>();
    let stable = if discs.is_empty() { named(stable_discs(&position)) } else { such("stable") };
    let mut offers = Vec::from_iter(listing("stable", stable));
    offers.extend(listing("unstable", such("unstable")));

    let corners = named(SquareSet::CORNERS & position.empty_squares());
    let targets = json!({ "squares": if empty.is_empty() { corners } else { empty } });
    offers
        .extend(Color::ALL.into_iter().filter_map(|side| soonest("takes", side, targets.clone())));
    if position.turn().is_some() && position.empty_squares().len() <= SOLVED_EMPTIES {
        for key in ["best", "winning"] {
            offers
                .extend(table.proved_fact(key, proofs).map(|it| Statement::new(key, unlist(&it))));
        }
        for path in ["perfect.black", "perfect.white"] {
            let discs = table.proved_fact(path, proofs).and_then(|it| it.parse::<u32>().ok());
            offers.extend(discs.map(|discs| Statement::new(path, discs)));
        }
    }
    offers
}

/// The marked squares that are empty, and those that are not.
fn marked(table: &AnyTable, marks: Option<&Values>) -> (Vec<String>, Vec<String>) {
    let content = |square: &String| table.fact(&format!("squares.{square}"));
    let squares = table.squares(marks).into_iter().filter(|square| content(square).is_some());
    squares.partition(|square| content(square).as_deref() == Some("empty"))
}

fn listing(key: &str, squares: Vec<String>) -> Option<Statement> {
    (!squares.is_empty()).then(|| Statement::new(key, squares))
}

/// The items of a fact such as `a1, b1 and c1`.
fn unlist(fact: &str) -> Vec<String> {
    let words = fact.split([' ', ',']).filter(|word| !["", "and", "none"].contains(word));
    words.map(str::to_owned).collect()
}
