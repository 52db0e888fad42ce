//! Who is ahead beside who has more discs, move by move. Both are in discs, on one axis.

use outflank_engine::Color;
use outflank_scenario::put;
use outflank_scenario::words::count;

use super::analysis::{Analysis, Moment, Point};

/// The picture's units from its middle line to its top; each move is one unit wide.
const HALF: i32 = 100;
/// A smaller lead, on the board or in the game, makes no example of the gap between the two.
const CLEAR_LEAD: i32 = 6;

fn leader(lead: i32) -> Color {
    if lead > 0 { Color::Black } else { Color::White }
}

/// The two lines' values after this many moves, in words.
pub(super) fn reading(analysis: &Analysis, ply: usize) -> String {
    let discs = analysis.disc_lead(ply);
    let on_board = match discs {
        0 => "The discs are level".into(),
        _ => format!("{} has {}", leader(discs), count(discs.unsigned_abs(), "more disc")),
    };
    let point = analysis.point(ply).filter(|_| analysis.position(ply).turn().is_some());
    let Some(Point { lead, exact }) = point else { return on_board + "." };
    let (side, by) = (leader(lead), lead.abs());
    let joint = if lead * discs < 0 { "but" } else { "and" };
    match (exact, lead) {
        (true, 0) => format!("{on_board}, and perfect play draws."),
        (true, _) => format!("{on_board}, {joint} {side} wins by {by} with perfect play."),
        (false, -1..=1) => format!("{on_board}, and the game is about even."),
        (false, _) => format!("{on_board}, {joint} {side} is ahead by about {by}."),
    }
}

/// The move after which the disc count misled the most, if it ever clearly did.
pub(super) fn widest_gap(analysis: &Analysis) -> Option<usize> {
    let gap = |ply| {
        let (lead, discs) = (analysis.point(ply)?.lead, analysis.disc_lead(ply));
        let misleads = lead * discs < 0 && lead.abs().min(discs.abs()) >= CLEAR_LEAD;
        misleads.then_some((-lead * discs, ply))
    };
    (0..=analysis.moves().len()).filter_map(gap).max().map(|(_, ply)| ply)
}

pub(super) fn html(analysis: &Analysis, at: usize, moments: &[Moment]) -> String {
    let total = analysis.moves().len();
    let points: Vec<_> = (0..=total).filter_map(|ply| Some((ply, analysis.point(ply)?))).collect();
    let leads =
        points.iter().map(|(_, it)| it.lead).chain((0..=total).map(|it| analysis.disc_lead(it)));
    let reach =
        (leads.map(i32::unsigned_abs).max().unwrap_or(0).max(1).next_multiple_of(16)).cast_signed();
    let y = |lead: i32| HALF - lead * HALF / reach;

    let (mut area, mut exact, mut estimate) = (String::new(), String::new(), String::new());
    for run in points.chunk_by(|a, b| a.0 + 1 == b.0) {
        put!(area, "M{} {HALF}", run[0].0);
        run.iter().for_each(|(ply, point)| put!(area, "L{ply} {}", y(point.lead)));
        put!(area, "V{HALF}z");
        let mut was_exact = None;
        for pair in run.windows(2) {
            let is_exact = pair[0].1.exact && pair[1].1.exact;
            let line = if is_exact { &mut exact } else { &mut estimate };
            if was_exact.replace(is_exact) != Some(is_exact) {
                put!(*line, "M{} {}", pair[0].0, y(pair[0].1.lead));
            }
            put!(*line, "L{} {}", pair[1].0, y(pair[1].1.lead));
        }
    }
    let discs: String =
        (0..=total).map(|ply| format!("{ply},{} ", y(analysis.disc_lead(ply)))).collect();
    let mut flags = String::new();
    for after in moments.iter().map(|moment| moment.ply + 1) {
        let lead = analysis.point(after).map_or(0, |point| point.lead);
        let (left, top) = (after * 1000 / total, y(lead) / 2);
        put!(flags, r#"<i style="left:{}.{}%;top:{top}%">?</i>"#, left / 10, left % 10);
    }
    let (height, reading) = (2 * HALF, reading(analysis, at));
    format!(
        r#"<figure class="graph" data-key="graph" data-points="{}"><div class="graph-plot"><div aria-hidden="true"><svg viewBox="0 0 {total} {height}" preserveAspectRatio="none"><path class="area" d="{area}"/><path class="level" d="M0 {HALF}H{total}"/><path class="cursor" d="M{at} 0V{height}"/><polyline class="discs" points="{discs}"/><path class="estimate" d="{estimate}"/><path class="exact" d="{exact}"/></svg><span class="black">Black +{reach}</span><span class="white">White +{reach}</span>{flags}</div><input type="range" min="0" max="{total}" value="{at}" aria-label="Move" aria-valuetext="Move {at}. {reading}"></div><figcaption><ul aria-label="Legend">{}</ul><p><b>Move {at}.</b> {reading}</p></figcaption></figure>"#,
        points.len(),
        legend(),
    )
}

fn legend() -> String {
    let key = |(class, words)| {
        format!(
            r#"<li><svg viewBox="0 0 24 8" aria-hidden="true"><path class="{class}" d="M1 4h22"/></svg>{words}</li>"#
        )
    };
    [("estimate", "Lead, estimated"), ("exact", "Exact"), ("discs", "Discs")].map(key).concat()
}
