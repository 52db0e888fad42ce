//! Who is ahead beside who has more discs, move by move. Both are in discs, on one axis.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_review::{Analysis, Point};
use outflank_words::{Catalogue, Message, say, sentences};

/// The picture's units from its middle line to its top; each move is one unit wide.
const HALF: i32 = 100;
/// A smaller lead, on the board or in the game, makes no example of the gap between the two.
const CLEAR_LEAD: i32 = 6;

fn leader(lead: i32) -> Color {
    if lead > 0 { Color::Black } else { Color::White }
}

/// The two lines' values after this many moves, in words.
pub(super) fn reading(analysis: &Analysis, ply: usize) -> Message {
    let on_board = analysis.disc_lead(ply);
    let (holder, discs) = (leader(on_board), on_board.abs());
    let point = analysis.point(ply).filter(|_| analysis.position(ply).turn().is_some());
    let Some(Point { lead, exact }) = point else {
        return say!("review-reading-discs", holder, discs);
    };
    let (side, by, contrary) = (leader(lead), lead.abs(), lead * on_board < 0);
    if by <= i32::from(!exact) {
        say!("review-reading-even", holder, discs, exact)
    } else {
        say!("review-reading-lead", holder, discs, contrary, exact, side, by)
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

/// The graph with its cursor after `at` moves, and a flag after each of the `mistakes`.
pub(super) fn html(
    analysis: &Analysis,
    at: usize,
    mistakes: &[usize],
    words: &Catalogue,
) -> Markup {
    let total = analysis.moves().len();
    let points: Vec<_> = (0..=total).filter_map(|ply| Some((ply, analysis.point(ply)?))).collect();
    let disc_leads = (0..=total).map(|ply| analysis.disc_lead(ply));
    let leads = points.iter().map(|(_, point)| point.lead).chain(disc_leads.clone());
    let reach = leads.map(i32::unsigned_abs).max().unwrap_or(0).max(1).next_multiple_of(16);
    let y = |lead: i32| HALF - lead * HALF / reach.cast_signed();

    let (mut area, mut exact, mut estimate) = (String::new(), String::new(), String::new());
    for run in points.chunk_by(|one, next| one.0 + 1 == next.0) {
        area += &format!("M{} {HALF}", run[0].0);
        area.extend(run.iter().map(|(ply, point)| format!("L{ply} {}", y(point.lead))));
        area += &format!("V{HALF}z");
        let mut was_exact = None;
        for pair in run.windows(2) {
            let is_exact = pair[0].1.exact && pair[1].1.exact;
            let line = if is_exact { &mut exact } else { &mut estimate };
            if was_exact.replace(is_exact) != Some(is_exact) {
                *line += &format!("M{} {}", pair[0].0, y(pair[0].1.lead));
            }
            *line += &format!("L{} {}", pair[1].0, y(pair[1].1.lead));
        }
    }
    let (place, reading) = (say!("review-graph-place", number = at), reading(analysis, at));
    let legend = [
        ("estimate", say!("review-graph-estimate")),
        ("exact", say!("review-graph-exact")),
        ("discs", say!("review-graph-discs")),
    ];
    html! {
        figure.graph data-key="graph" data-points=(points.len()) {
            .graph-plot {
                div aria-hidden="true" {
                    svg viewBox={ "0 0 " (total) " " (2 * HALF) } preserveAspectRatio="none" {
                        path.area d=(area) {}
                        path.level d={ "M0 " (HALF) "H" (total) } {}
                        path.cursor d={ "M" (at) " 0V" (2 * HALF) } {}
                        polyline.discs points={ @for (ply, lead) in disc_leads.enumerate() { (ply) "," (y(lead)) " " } } {}
                        path.estimate d=(estimate) {}
                        path.exact d=(exact) {}
                    }
                    @for side in Color::ALL { span.(side.key()) { (words.text(&say!("review-graph-reach", side, reach))) } }
                    @for &after in mistakes {
                        @let (left, lead) = (after * 1000 / total, analysis.point(after).map_or(0, |point| point.lead));
                        i style={ "left:" (left / 10) "." (left % 10) "%;top:" (y(lead) / 2) "%" } { "?" }
                    }
                }
                input type="range" min="0" max=(total) value=(at) aria-label=(words.text(&say!("review-graph-slider")))
                    aria-valuetext=(words.text(&sentences([place.clone(), reading.clone()])));
            }
            figcaption {
                ul aria-label=(words.text(&say!("overlay-legend"))) {
                    @for (class, meaning) in &legend {
                        li { svg viewBox="0 0 24 8" aria-hidden="true" { path.(class) d="M1 4h22" {} } (words.text(meaning)) }
                    }
                }
                p { b { (words.text(&place)) } " " (words.text(&reading)) }
            }
        }
    }
}
