//! What the judge is told of a story and of its claims.

use outflank_engine::Color;
use outflank_engine::reversi::{Game, SquareSet};
use outflank_games::AnyTable;
use outflank_prose::{Backing, Board, Figure, Moment, Scene, Unit};
use outflank_story::Story;

use super::unit_of;
use crate::claims::{Claims, Statement, Written};
use crate::markdown::Markdown;
use crate::mentions;
use crate::values::GameKind;

pub(crate) fn moment_of(table: &AnyTable) -> Moment {
    match table {
        AnyTable::Reversi(table) => Moment::of_reversi(table.game()),
        AnyTable::Checkers(table) => Moment::of_checkers(table.game()),
    }
}

pub(crate) fn table_of(at: &Moment) -> AnyTable {
    match at.board() {
        Board::Reversi(position) => AnyTable::Reversi(Game::new(*position).into()),
        Board::Checkers(game) => AnyTable::Checkers(game.clone().into()),
    }
}

/// The position after each of some moves.
pub(crate) fn play<'a>(from: &Moment, names: impl IntoIterator<Item = &'a String>) -> Vec<Moment> {
    let next = |at: &mut Moment, name: &String| {
        *at = at.after(name)?;
        Some(at.clone())
    };
    names.into_iter().scan(from.clone(), next).collect()
}

/// Adds what words about a whole line, which begins at `scene.now`, may speak of.
pub(crate) fn overview(scene: &mut Scene, story: &Story<Markdown>, line: usize) {
    let (mut at, mut aside) = (scene.now.clone(), Vec::new());
    for step in &story.lines[line].steps {
        if let Some(exercise) = step.exercise.as_ref().filter(|_| scene.answers.is_empty()) {
            scene.answers = exercise.accept.iter().filter_map(|name| at.after(name)).collect();
            scene.you = at.turn();
        }
        for &other in &step.variations {
            aside.extend(
                play(&at, story.lines[other].steps.iter().flat_map(|step| &step.play)).pop(),
            );
        }
        scene.marks |= step.mark.iter().filter_map(|name| at.square(name)).collect();
        scene.next.extend(play(&at, &step.play));
        at = scene.next.last().unwrap_or(&at).clone();
        scene.elsewhere.push(at.clone());
    }
    scene.elsewhere.dedup();
    scene.elsewhere.splice(0..0, aside);
}

pub(crate) fn backing<'a>(
    game: GameKind,
    at: &Moment,
    claims: impl IntoIterator<Item = &'a Claims>,
) -> Backing {
    let mut backing = Backing::default();
    for statement in claims.into_iter().flat_map(Claims::iter) {
        let named = squares(game, at, statement.spellings());
        backing.squares |= named;
        count(game, at, statement, &mut backing.figures);
        match (statement.key(), &statement.value) {
            ("stable", _) => backing.stable |= named,
            ("unstable", _) => backing.unstable |= named,
            ("wins", Written::Forced(forced)) => backing.winner = Some(forced.value.side.into()),
            (_, Written::Forced(forced)) => backing.takes.push((forced.value.side.into(), named)),
            _ => {}
        }
    }
    backing
}

fn squares<'a>(game: GameKind, at: &Moment, texts: impl IntoIterator<Item = &'a str>) -> SquareSet {
    let mentions = texts.into_iter().flat_map(|text| mentions::in_text(game, text));
    mentions.flat_map(|mention| mention.squares).filter_map(|name| at.square(&name)).collect()
}

/// Notes the numbers of a claim, and the lengths of its lists.
fn count(game: GameKind, at: &Moment, statement: &Statement, figures: &mut Vec<Figure>) {
    let side_in =
        |text: &str| Color::ALL.into_iter().find(|side| text.eq_ignore_ascii_case(side.key()));
    let part = statement.part.as_ref().map_or("", |part| &part.value);
    let (mut side, mut unit) = (side_in(part), unit_of(statement.key()));
    let listed = |texts: Vec<&str>| squares(game, at, texts).len();
    let values = match &statement.value {
        Written::Forced(forced) => vec![forced.value.within],
        Written::Claims(inner) => {
            inner.iter().for_each(|statement| count(game, at, statement, figures));
            unit = Some(Unit::Moves);
            vec![listed(vec![part])]
        }
        Written::Values(values) if statement.key() == "squares" => {
            side = values.only_word().and_then(side_in);
            unit = side.is_none().then_some(Unit::Squares);
            let runs = mentions::in_text(game, part).map(|mention| mention.squares.len() as u32);
            runs.chain([listed(vec![part])]).collect()
        }
        Written::Values(values) => {
            let numbers: Vec<_> =
                values.words().filter_map(|word| word.value.parse().ok()).collect();
            let is_count = !numbers.is_empty() && (game == GameKind::Reversi || !values.listed);
            if is_count { numbers } else { vec![listed(statement.spellings())] }
        }
    };
    figures.extend(values.into_iter().filter(|&value| value > 0).map(|value| Figure {
        value,
        unit,
        side,
    }));
}
