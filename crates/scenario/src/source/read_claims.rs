//! From YAML nodes to [`Claims`].

use super::read::{Reader, entries, side, values};
use super::{Claims, Entries, Forced, GameKind, PerSide, Takes};
use crate::yaml::{Fields, Node, Placed};

impl Reader {
    pub(super) fn claims(&self, node: &Node<'_>) -> Option<Claims> {
        let counts = |node: &Node<'_>| per_side(node, Node::number);
        let reversi = |node: &Node<'_>| self.only_in(GameKind::Reversi, "Reversi", node);
        let checkers = |node: &Node<'_>| self.only_in(GameKind::Checkers, "Checkers", node);
        macro_rules! claims {
            ($fields:ident; $($guard:expr => $($key:ident: $read:expr),*;)*) => {
                Claims { $($($key: $fields.get(stringify!($key), |node| {
                    $guard(node)?;
                    $read(node)
                }),)*)* }
            };
        }
        node.fields("a set of claims", |fields| {
            claims! { fields;
                Some => legal: values, playable: values, illegal: values, turn: Node::text,
                    result: Node::text, squares: |node| entries(node, Node::text),
                    after: |node| self.claims_by_moves(node), only: |node| self.claims_by_moves(node);
                reversi => flips: values, discs: counts, mobility: counts, frontier: counts,
                    moves: |node| per_side(node, values), quiet: Node::flag, regions: values,
                    skipped: Node::text, stable: values, unstable: values, takes: takes,
                    could_play: |node| per_side(node, values),
                    could_not_play: |node| per_side(node, values),
                    best: values, winning: values, perfect: counts, closed_by: values,
                    lines: Node::number, most_flips: values, fewest_flips: values,
                    fewest_replies: values, empty: Node::number, exposed: values, enclosed: values;
                checkers => captures: values, crowned: Node::flag, pieces: counts, kings: counts,
                    wins: wins;
            }
        })
    }

    fn claims_by_moves(&self, node: &Node<'_>) -> Option<Entries<Claims>> {
        let name = node.name();
        let misshapen = |node: &Node<'_>| !node.is_map() || node.is_empty();
        let advice = format!(
            "`{name}` needs moves with their claims, as in `{name}: {{f5: {{turn: white}}}}`; put spaces between several moves"
        );
        if misshapen(node) {
            return node.error(advice);
        }
        let read = |(moves, claims): (_, Node<'_>)| {
            Some((
                moves,
                if misshapen(&claims) {
                    claims.error(&advice)
                } else {
                    claims.without_errors(|| self.claims(&claims))?
                }?,
            ))
        };
        Some(Entries(node.entries()?.into_iter().filter_map(read).collect()))
    }

    fn only_in(&self, game: GameKind, name: &str, node: &Node<'_>) -> Option<()> {
        if self.game == game {
            return Some(());
        }
        let (claim, actual) = (node.name(), self.game.key());
        node.error(format!(
            "`{claim}` is a claim about {name}, but this scenario's game is {actual}"
        ))
    }
}

fn per_side<'a, T>(node: &Node<'a>, read: fn(&Node<'a>) -> Option<T>) -> Option<PerSide<T>> {
    if !node.is_map() || node.is_empty() {
        let name = node.name();
        return node
            .error(format!("`{name}` needs a side, as in `{name}: {{black: …, white: …}}`"));
    }
    node.fields(&format!("`{}`", node.name()), |fields| {
        fields.ignore_case();
        PerSide { black: fields.get("black", read), white: fields.get("white", read) }
    })
}

fn forced(fields: &mut Fields<'_>) -> Option<Forced> {
    let (side, within) = (fields.require("side", side), fields.require("within", Node::number));
    Some(Forced { side: side?.value, within: within?.value })
}

fn wins(node: &Node<'_>) -> Option<Placed<Forced>> {
    Some(node.placed(node.fields("`wins`", forced)??))
}

fn takes(node: &Node<'_>) -> Option<Placed<Takes>> {
    let (forced, squares) =
        node.fields("`takes`", |fields| (forced(fields), fields.require("squares", values)))?;
    let Forced { side, within } = forced?;
    Some(node.placed(Takes { side, squares: squares?, within }))
}
