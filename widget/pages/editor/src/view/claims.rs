//! The parts of the form where claims are ticked.

use maud::{Markup, html};
use outflank_scenario::claims::Scrutiny;
use outflank_scenario::notation::squares_named;
use outflank_scenario::source::{Claims, GameKind, Statement, Step};
use outflank_words::{Message, say};

use super::form::{Form, written};
use crate::action::{Action, Backed, BackingClaim, Fold};
use crate::scene::Scene;
use crate::sheet::Sheet;

/// The claims behind a step's caption. Only these are searched for.
pub(super) fn of_caption(form: &mut Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (fold, searched) = (Fold::Offers(Backed::Caption), form.screen.searched);
    let mut offers = Vec::new();
    if form.is_open(fold) {
        let Sheet { draft, cursor, .. } = form.screen.sheet;
        let name = cursor.variation(&draft.source).map(|variation| &variation.title);
        let texts = [written(step.say.as_ref()), written(name)];
        offers = evident(scene, scene.squares(step.mark.as_ref()), &texts);
        offers.extend_from_slice(searched.unwrap_or_default());
    }
    let legend = scene
        .moves
        .last()
        .map_or_else(|| say!("editor-claims"), |name| say!("editor-claims-after", name));
    form.group("expect", legend, |form| {
        html! {
            (form.help(say!("editor-claims-help")))
            (form.fold(fold, say!("editor-offers")))
            (ticks(form, Backed::Caption, "expect", step.expect.as_ref(), &offers))
            @if searched.is_none() {
                (form.help(say!("editor-offers-searching")))
            } @else if !offers.is_empty() {
                (form.help(say!("editor-offers-mark")))
            }
        }
    })
}

/// Words other than a caption, and the claims that back them.
pub(super) struct Wording<'a> {
    pub(super) backed: Backed,
    /// The path of the claims' key, such as `replies.g7.expect`.
    pub(super) key: &'a str,
    /// On the button that shows the offers.
    pub(super) label: Message,
    pub(super) texts: &'a [&'a str],
    pub(super) claims: Option<&'a Claims>,
}

pub(super) fn of_wording(form: &mut Form<'_>, wording: Wording<'_>, scene: &Scene) -> Markup {
    let Wording { backed, key, label, texts, claims } = wording;
    let is_open = form.is_open(Fold::Offers(backed));
    let offers = if is_open { evident(scene, Vec::new(), texts) } else { Vec::new() };
    html! {
        (form.fold(Fold::Offers(backed), label))
        @if is_open { (form.help(say!("editor-offers-name"))) }
        (ticks(form, backed, key, claims, &offers))
    }
}

/// The offers that take no search. The squares given, and those that the texts name, get their own,
/// which come straight after those about the move.
fn evident(scene: &Scene, mut squares: Vec<String>, texts: &[&str]) -> Vec<Statement> {
    let game = GameKind::of(&scene.after);
    for square in texts.iter().flat_map(|text| squares_named(game, text)) {
        if !squares.contains(&square) {
            squares.push(square);
        }
    }
    let general = Claims::from_iter(scene.offers(&[], Scrutiny::Glance));
    let mut offers = scene.offers(&squares, Scrutiny::Glance);
    offers.sort_by_cached_key(|offer| (!offer.is_about_last_move(), general.contains(offer, game)));
    offers
}

/// A claim keeps its place when it is ticked or unticked, so that nothing moves under the finger.
fn ticks(
    form: &mut Form<'_>,
    backed: Backed,
    key: &str,
    claims: Option<&Claims>,
    offers: &[Statement],
) -> Markup {
    let (sheet, claims) = (form.screen.sheet, claims.cloned().unwrap_or_default());
    let game = sheet.draft.game();
    let earlier = sheet.before_unticking.as_ref().filter(|(owner, _)| *owner == backed);
    let mut others = earlier.map_or(&claims, |(_, claims)| claims).clone();
    for offer in offers {
        if others.contains(offer, game) {
            others.remove(offer, game);
        }
    }
    let has_room = |statement: &Statement| claims.displaced_by(statement, game).is_none();
    let tick = |form: &Form<'_>, statement: &Statement, is_on| {
        let action = |on| {
            (if on { Action::Claim } else { Action::Unclaim })(BackingClaim(
                backed,
                statement.clone(),
            ))
        };
        form.tick_if(is_on || has_room(statement), action, statement.sentence(), is_on)
    };
    html! {
        @for other in others.iter() { (tick(form, other, earlier.is_none() || claims.contains(other, game))) }
        (form.problems(key))
        @for offer in offers { (tick(form, offer, claims.contains(offer, game))) }
        @if !offers.iter().all(has_room) { (form.help(say!("editor-offers-no-room"))) }
    }
}
