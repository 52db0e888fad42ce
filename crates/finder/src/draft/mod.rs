//! Words a match as a scenario: the position, then the exercise, then what follows from it.

mod evidence;
mod phrases;

pub(crate) use evidence::{Evidence, set_count};
use evidence::{if_any, written};
use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};
use outflank_scenario::source::{
    Accept, Claims, Entries, FullReply, Reply, Source, Statement, Step, Values,
};
use outflank_scenario::words::list;
use outflank_scenario::yaml::Text;
use phrases::{capitalised, colours, demand, finding, sentence};

use crate::conditions::{Measure, Role};
use crate::matching::Match;
use crate::query::{Query, Term};
use crate::spot::Spot;

pub(crate) fn scenario(query: &Query, spot: &Spot, found: &Match) -> Source {
    let mut steps = introduction(query, spot);
    steps.extend(found.played.iter().flat_map(|played| exercise(query, spot, found, played)));
    let number = 61 - spot.position.empty_squares().len();
    let topic = capitalised(&query.name.replace('-', " "));
    let mut source = Source {
        title: format!("{topic}, at move {number}").into(),
        tags: Some(Values::from_iter([&query.name])),
        steps,
        ..Source::default()
    };
    let moves: Vec<_> = spot.game.moves().iter().map(Move::square).collect();
    if spot.game.start() == Position::opening() {
        source.from = (!moves.is_empty()).then(|| written(&moves));
    } else {
        source.board = Some(Values::one(board(&spot.position)));
        source.turn = Some(outflank_scenario::source::Side::from(spot.mover).into());
    }
    source
}

fn board(position: &Position) -> String {
    let drawn = SquareSet::ALL.iter().flat_map(|square| {
        let disc =
            position.disc_at(square).map_or('.', |it| if it == Color::Black { 'X' } else { 'O' });
        [disc, if square.column() == 7 { '\n' } else { ' ' }]
    });
    drawn.collect()
}

fn introduction(query: &Query, spot: &Spot) -> Vec<Step> {
    let mut shown = Evidence::default();
    shown.say(format!("{} is to move.", spot.mover));
    query.expect.iter().for_each(|claims| shown.adopt(claims[spot.mover].written()));
    shown.claims.turn = Some(spot.mover.key().to_owned().into());
    for term in query.position.iter().filter(|term| term.condition.name != "move") {
        show(term, spot, &spot.moves[0], &mut shown);
    }
    if let Some(fit) = query.pattern.as_ref().and_then(|pattern| pattern.fits(spot).next()) {
        shown.squares(&spot.position, fit.squares);
    }
    shown.into_steps(Step::default())
}

/// Adds a term's claims. A term about a position also gets its own sentence.
fn show(term: &Term, spot: &Spot, played: &Move, shown: &mut Evidence) {
    if term.condition.is_about_a_move() {
        return (term.condition.show_move)(spot, played, shown);
    }
    if let (Measure::FinalDiscs, Some(scores)) =
        (term.condition.measure, term.needs_solver().then(|| spot.scores()).flatten())
    {
        return shown
            .perfect(spot.mover, if term.after { scores.of(played) } else { scores.best() });
    }
    shown.say(sentence(&finding(term, spot, played)));
    (term.condition.show_position)(&term.position(spot, played), term.side(spot), shown);
}

fn exercise(query: &Query, spot: &Spot, found: &Match, played: &Move) -> Vec<Step> {
    let mut shown = Evidence::default();
    let about_the_move = query.answer.iter().filter(|term| !term.after && is_provable(term));
    shown.say(describe(about_the_move, spot, played));
    query.after.iter().for_each(|claims| shown.adopt(claims[spot.mover].written()));
    query.answer.iter().for_each(|term| show(term, spot, played, &mut shown));
    shown.claims.flips.get_or_insert_with(|| Values::one(played.flips().len()));

    let is_best =
        query.question().map(|term| (term.condition.name, term.negated)).eq([("best", false)]);
    let answers = if is_best {
        Values::one("best")
    } else {
        found.answers.iter().map(Move::square).collect()
    };
    let replies: Vec<_> =
        found.traps.iter().map(|trap| reply(query, spot, trap, &mut shown.asked)).collect();
    shown.into_steps(Step {
        ask: Some(question(query, spot, found).into()),
        accept: Some(Accept::Moves(answers).into()),
        hint: Some(hint(query, spot, played).into()),
        replies: (!replies.is_empty()).then_some(Entries(replies)),
        play: Some(written(&[played.square()])),
        ..Step::default()
    })
}

/// Words for a tempting wrong move. What it claims of the question's position goes to `asked`.
fn reply(query: &Query, spot: &Spot, trap: &Move, asked: &mut Claims) -> (Text, Reply) {
    let mut shown = Evidence::default();
    shown.asked = std::mem::take(asked);
    query.trap.iter().for_each(|term| show(term, spot, trap, &mut shown));
    *asked = shown.asked;
    let say = describe(query.trap.iter(), spot, trap).into();
    let reply = FullReply { say, show: None, expect: if_any(shown.claims) };
    (trap.square().to_string().into(), Reply(reply))
}

/// The computer's opinion chooses positions, but a scenario never states it.
fn is_provable(term: &Term) -> bool {
    term.condition.role != Role::Filter || term.needs_solver()
}

fn describe<'a>(terms: impl Iterator<Item = &'a Term>, spot: &Spot, played: &Move) -> String {
    let mut clauses = Vec::new();
    for term in terms.filter(|term| is_provable(term)) {
        let words = finding(term, spot, played);
        clauses.push(if term.after { format!("leaves a position where {words}") } else { words });
    }
    if clauses.is_empty() {
        clauses.push("flips {{ flipped }}".into());
    }
    format!("{} {}.", played.square(), list(clauses))
}

fn question(query: &Query, spot: &Spot, found: &Match) -> String {
    let mut clauses: Vec<_> = query.question().map(|term| demand(term, spot)).collect();
    if query.is_open_question() {
        clauses.extend(query.answer.iter().map(|term| demand(term, spot)));
    } else if !query.has_goal() {
        if query.pattern.as_ref().is_some_and(|pattern| pattern.names_a_move()) {
            clauses.push("is the key to the shape just marked".into());
        }
        if let Some(claims) = &query.after {
            let statements = Statement::split(Some(claims[spot.mover].written()));
            clauses.extend(statements.iter().map(
                |it| match it.clause().strip_prefix("the move ") {
                    Some(clause) => clause.into(),
                    None => format!("leaves a position where {}", it.clause()),
                },
            ));
        }
    }
    let article = if found.answers.len() == 1 { "the" } else { "a" };
    format!("Find {article} move for {} that {}.", spot.mover, list(clauses))
}

/// What describes the answer helps more than what was asked for.
fn hint(query: &Query, spot: &Spot, played: &Move) -> String {
    let helps = |term: &&Term| !term.negated && !term.condition.hint.is_empty();
    let terms = query.answer.iter().filter(helps);
    match terms.min_by_key(|term| term.condition.role != Role::Clause) {
        Some(term) => colours(term.condition.hint, spot),
        None => format!("Look at row {}.", played.square().row() + 1),
    }
}
