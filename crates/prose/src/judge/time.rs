//! Which position a statement speaks of, and which move a square's name stands for.

use outflank_engine::Color;

use super::statement::Said;
use super::verdict::Fault;
use super::{COLOURS, Judge, truth};
use crate::language::{Role, Spot, Tag};
use crate::moment::Moment;
use crate::scene::Kind;

/// Words that look beyond what the story shows.
pub(super) const AHEAD: [Tag; 9] = [
    Tag::Can,
    Tag::Would,
    Tag::Future,
    Tag::If,
    Tag::After,
    Tag::Then,
    Tag::Must,
    Tag::Maybe,
    Tag::Sure,
];

/// Words that tell of a change.
const ONWARD: [Tag; 10] = [
    Tag::Future,
    Tag::Then,
    Tag::After,
    Tag::Cause,
    Tag::Final,
    Tag::Play,
    Tag::Take,
    Tag::Flip,
    Tag::End,
    Tag::Unknown,
];

fn distinct(moments: impl IntoIterator<Item = Moment>) -> Vec<Moment> {
    let mut kept = Vec::new();
    for moment in moments {
        if !kept.contains(&moment) {
            kept.push(moment);
        }
    }
    kept
}

impl Judge<'_> {
    /// Whether the reader has not been shown this position on the way here.
    pub(super) fn is_unplayed(&self, moment: &Moment) -> bool {
        !self.scene.now.history().any(|shown| shown == *moment)
    }

    /// Where the words stand, likeliest first.
    pub(super) fn here(&self) -> Vec<Moment> {
        distinct([&self.talk.focus].into_iter().chain(&self.talk.behind).cloned())
    }

    /// The positions before the move in hand and before each of the step's own.
    pub(super) fn earlier(&self) -> Vec<Moment> {
        let (focus, now) = (&self.talk.focus, &self.scene.now);
        let moves = [focus].into_iter().chain(self.scene.played.iter().rev()).chain([now]);
        distinct(moves.filter_map(Moment::before))
    }

    /// The positions of which a statement about how things stand may be true, likeliest first.
    pub(super) fn moments(&self, said: Said<'_>) -> Vec<Moment> {
        let scene = self.scene;
        if said.has(Tag::Before) && scene.now.last().is_some() {
            let start = scene.now.history().last();
            return distinct(self.earlier().into_iter().chain(start));
        }
        // In a caption, "White had three moves" and "a1 was open" look back to before the move.
        let is_recalled = self.looks_back(said)
            && (said.has_any(&[Tag::Have, Tag::Lead, Tag::Trail])
                || said
                    .part(Role::As)
                    .is_some_and(|state| state.has_any(&[Tag::Legal, Tag::Illegal])));
        let was_possible = said.has(Tag::Past)
            && said.has(Tag::Can)
            && !said.has(Tag::Cause)
            && self.side(said) == scene.now.mover();
        if (is_recalled || was_possible) && scene.kind == Kind::Caption && !scene.played.is_empty()
        {
            return self.earlier();
        }
        let unplay =
            |at: Moment| at.before().filter(|_| self.is_only_offered(said, &at)).unwrap_or(at);
        let mut moments = Vec::from_iter(self.here().into_iter().map(unplay));
        // "White replies b7, and wins" is about what follows b7.
        if said.has_any(&[Tag::Result, Tag::Score])
            && self.talk.are_moves_fresh
            && !self.talk.are_moves_offered
            && self.is_unplayed(&self.talk.focus)
            && !scene.is_overview()
        {
            moments.truncate(1);
        }
        if said.has(Tag::Past) || said.has(Tag::First) || self.sets_the_scene(said) {
            moments.extend(self.earlier());
        }
        let looks_on = said.has_any(&[Tag::Future, Tag::Then, Tag::Would, Tag::Final]);
        if scene.is_asking() && (looks_on || said.has_any(&[Tag::Result, Tag::Skip, Tag::End]))
            || (scene.is_asking()
                && said.has_any(&[Tag::Bare, Tag::Find])
                && said.who.or(said.by).is_none())
        {
            moments.extend(scene.answers.iter().cloned());
        }
        if looks_on || (scene.kind == Kind::Reply && said.has_any(&[Tag::Skip, Tag::End])) {
            moments.extend(scene.next.iter().cloned());
        }
        if scene.is_overview() && self.talk.behind.is_empty() != self.is_unplayed(&self.talk.focus)
        {
            // A count in an exercise's title sets the scene, unless its words look on.
            let is_counting =
                !said.has_verb() || said.has_any(&[Tag::Have, Tag::Lead, Tag::Trail, Tag::Level]);
            let is_setting =
                scene.kind == Kind::Heading && is_counting && !self.talk.tags.has_any(&ONWARD);
            match scene.answers.first().and_then(Moment::before).filter(|_| is_setting) {
                Some(asked) => moments.push(asked),
                None => moments.extend(scene.elsewhere.iter().chain(&scene.answers).cloned()),
            }
        }
        distinct(moments)
    }

    /// The moves that a caption or a title is there to tell of.
    pub(super) fn shown(&self) -> &[Moment] {
        match self.scene.kind {
            Kind::Caption => &self.scene.played,
            Kind::Heading => &self.scene.next,
            _ => &[],
        }
    }

    fn looks_ahead(&self, said: Said<'_>) -> bool {
        said.has_any(&AHEAD)
            || self.scene.kind != Kind::Caption
            || self.scene.played.is_empty()
            || self.is_unplayed(&self.talk.focus)
    }

    /// Whether it tells the reader of an exercise what to play.
    pub(super) fn is_request(&self, said: Said<'_>) -> bool {
        let mover = self.scene.now.turn();
        let is_for_reader = self.side(said).is_none_or(|side| Some(side) == mover);
        let is_order = said.has(Tag::Find) || (said.has(Tag::Bare) && said.who.is_none());
        self.scene.is_asking()
            && is_for_reader
            && (is_order || !said.has_any(&[Tag::Can, Tag::If, Tag::After, Tag::Past, Tag::Would]))
            && !self.is_unplayed(&self.talk.focus)
    }

    /// The moves that a square's name may stand for when it is compared with `played`.
    pub(super) fn in_place_of(
        &self,
        said: Said<'_>,
        spot: &Spot,
        played: &Moment,
    ) -> Result<Vec<Moment>, Fault> {
        let from = std::slice::from_ref(played);
        self.locate(said.with(Tag::Instead), spot, played.mover(), from, false)
    }

    /// The moves that a square's name may stand for, likeliest first. An event must be one that the
    /// story shows, unless the words look elsewhere. A move that is only judged may be any.
    pub(super) fn locate(
        &self,
        said: Said<'_>,
        spot: &Spot,
        side: Option<Color>,
        from: &[Moment],
        is_event: bool,
    ) -> Result<Vec<Moment>, Fault> {
        let (scene, talk) = (self.scene, &self.talk);
        let fits = |moment: &Moment| {
            moment
                .last()
                .is_some_and(|ply| ply.is_named_by(spot) && side.is_none_or(|s| s == ply.side))
        };
        let pick =
            |moments: &[Moment]| Vec::from_iter(moments.iter().filter(|at| fits(at)).cloned());
        let is_unplayed = self.is_unplayed(&from[0]);
        let mut shown = if is_unplayed { pick(&from[..1]) } else { Vec::new() };
        shown.extend(pick(&scene.played));
        if !shown.is_empty() && !is_unplayed && !scene.now.is_checkers() {
            return Ok(shown);
        }
        let is_plain = is_event && !said.has_any(&[Tag::Can, Tag::Not, Tag::Either, Tag::Instead]);
        let is_told = is_plain && !said.has_any(&[Tag::Would, Tag::If, Tag::After, Tag::Maybe]);
        let next_mover = scene.next.first().and_then(Moment::mover);
        let must_be_shown = match scene.kind {
            Kind::Variation => is_plain && !is_unplayed && !said.has(Tag::Past),
            Kind::Question | Kind::Hint => {
                is_plain && said.by.is_none() && self.is_request(said) && said.has(Tag::Bare)
            }
            Kind::Heading => {
                is_told
                    && (!is_unplayed
                        || scene.next.contains(&from[0]) && scene.next.last() != Some(&from[0]))
            }
            Kind::Caption | Kind::Reply => {
                is_told && !is_unplayed && side.is_some() && side == next_mover
            }
            Kind::Lesson => false,
        };
        let has_moved_on = talk.has_narrated || self.names_its_move || !is_event;
        let mut ahead = Vec::new();
        if (self.looks_ahead(said) || has_moved_on || side.is_some()) && !said.has(Tag::Echo) {
            if scene.is_overview() {
                ahead.extend(pick(&scene.next));
            }
            if !must_be_shown {
                ahead.extend(from.iter().flat_map(|at| pick(&at.moves())));
            }
            ahead.extend(pick(&scene.answers));
            if said.has(Tag::Future) || must_be_shown {
                ahead.extend(pick(&scene.next));
            }
        }
        let is_unreal = said.has_any(&[Tag::Would, Tag::Instead, Tag::If, Tag::After, Tag::Maybe]);
        let is_compared =
            is_unreal || said.has_any(&[Tag::Past, Tag::Either, Tag::Not]) && has_moved_on;
        let mut instead = Vec::new();
        if is_compared || (has_moved_on && (side.is_none() || !is_event || said.has(Tag::Can))) {
            let own = from.iter().filter(|at| self.is_unplayed(at));
            let own = own.chain(scene.played.iter().rev()).chain(&talk.moves);
            let last =
                [&scene.now].into_iter().filter(|_| said.has_any(&[Tag::Past, Tag::Instead]));
            instead.extend(own.chain(last).flat_map(|played| pick(&played.rivals())));
        }
        let prefers_instead = said.has_any(&[Tag::Past, Tag::Instead, Tag::Better, Tag::Worse]);
        let is_of_the_choice = said.has(Tag::Past) && (!is_event || said.has(Tag::Would))
            || said.has_any(&[Tag::Better, Tag::Worse]) && scene.kind == Kind::Reply;
        if is_of_the_choice && !instead.is_empty() {
            ahead.clear();
        }
        let [first, second] = if prefers_instead { [instead, ahead] } else { [ahead, instead] };
        let [first, second] = if is_unplayed {
            [first, [second, shown].concat()]
        } else {
            [[shown, first].concat(), second]
        };
        let mut found = distinct(first.into_iter().chain(second));

        let is_recalled = said.has_any(&[Tag::Past, Tag::After]) || !is_event;
        if found.is_empty() && !said.has(Tag::Can) && (is_recalled || scene.played.is_empty()) {
            let reach = if said.has(Tag::Last) { 2 } else { usize::MAX };
            found.extend(scene.now.history().take(reach).find(fits));
        }
        let is_threat = said.has_any(&AHEAD) || is_unplayed || scene.is_asking() || !is_event;
        if is_threat
            && !must_be_shown
            && !said.has(Tag::Echo)
            && (found.is_empty() || said.has(Tag::Would))
        {
            let is_unsure = found.is_empty()
                && (is_unreal
                    || scene.is_asking()
                    || said.has(Tag::Past)
                    || said.has(Tag::Can) && scene.now.is_checkers());
            let sides = Color::ALL.into_iter().filter(|&one| side.map_or(is_unsure, |s| s == one));
            let places = from.iter().chain(&scene.answers).chain(&scene.elsewhere);
            let places =
                places.take(if scene.kind == Kind::Caption { from.len() } else { usize::MAX });
            let earlier =
                if said.has(Tag::Past) && said.has(Tag::Can) { self.earlier() } else { Vec::new() };
            found.extend(
                places
                    .chain(&earlier)
                    .flat_map(|at| sides.clone().flat_map(|side| pick(&at.moves_of(side)))),
            );
        }
        if found.is_empty() {
            Err(self.no_such_move(said, spot, side, &from[0], must_be_shown))
        } else {
            Ok(found)
        }
    }

    fn no_such_move(
        &self,
        said: Said<'_>,
        spot: &Spot,
        side: Option<Color>,
        at: &Moment,
        must_be_shown: bool,
    ) -> Fault {
        let scene = self.scene;
        let is_named = |moment: &Moment| moment.last().is_some_and(|ply| ply.is_named_by(spot));
        let shown = scene.played.iter().chain(&scene.answers).chain(&scene.next).cloned();
        let by_other =
            shown.chain(at.history()).find(is_named).filter(|played| played.mover() != side);
        if let Some((played, who)) = by_other.zip(said.who).filter(|_| side.is_some()) {
            return Fault::new(who.word_for(&COLOURS), &played, truth::mover(&played));
        }
        let letters = spot.letters.clone();
        let own = |moves: &[Moment]| {
            moves.iter().rfind(|played| side.is_none() || played.mover() == side).cloned()
        };
        let told = own(&scene.played).filter(|_| !self.looks_ahead(said));
        match (told, side.or(at.turn())) {
            (Some(played), _) => Fault::new(letters, &played, truth::played(&played)),
            _ if must_be_shown && scene.is_asking() => {
                Fault::new(letters, at, truth::answers(&scene.answers))
            }
            _ if must_be_shown && !scene.next.is_empty() => {
                Fault::new(letters, at, truth::line(&scene.next))
            }
            (_, Some(side)) => Fault::new(letters, at, truth::moves(at, side)),
            _ => Fault::new(letters, at, truth::turn(at)),
        }
    }

    /// The moves that a statement which names none may be telling of, likeliest first.
    pub(super) fn implied(
        &self,
        said: Said<'_>,
        side: Option<Color>,
    ) -> Result<Vec<Moment>, Fault> {
        let (scene, talk) = (self.scene, &self.talk);
        let is_by = |moment: &&Moment| {
            moment.last().is_some() && (side.is_none() || moment.mover() == side)
        };
        let mut moves: Vec<_> = talk.moves.iter().filter(is_by).cloned().collect();
        let is_this = said.by.is_some_and(|by| by.has(Tag::This)) || said.has(Tag::Instead);
        let is_further = said.who.is_some()
            && (said.has_any(&[Tag::Again, Tag::Can])
                || said.has(Tag::Then) && !said.has(Tag::Would));
        let looks_back = talk.are_moves_offered && said.has(Tag::Past) && !said.has(Tag::Would);
        if talk.are_moves_fresh && !moves.is_empty() && !is_this && !is_further && !looks_back {
            let rest = scene
                .played
                .iter()
                .filter(|_| scene.played.contains(&moves[0]) && said.who.is_some());
            moves.extend(rest.filter(is_by).cloned().collect::<Vec<_>>());
            return Ok(distinct(moves));
        }
        let own = scene.played.iter().rev().filter(is_by).cloned();
        let at = if is_this { 0 } else { moves.len() };
        moves.splice(at..at, own);
        if self.is_request(said) && !scene.answers.is_empty() {
            return Ok(scene.answers.clone());
        }
        let tells_what_follows =
            scene.is_asking() || scene.kind == Kind::Heading && !scene.next.is_empty();
        if scene.played.is_empty() && (!tells_what_follows || said.has(Tag::Past))
            || said.has(Tag::Past) && moves.is_empty()
        {
            let reach = if side.is_some() && !said.has(Tag::Last) { 3 } else { 1 };
            moves.extend(scene.now.history().take(reach).find(|at| is_by(&at)));
        }
        // In a reply, "try the left edge" and "you can flip five" are of the answer.
        let is_advice = said.has(Tag::Bare) && said.who.or(said.by).is_none()
            || said.has(Tag::Can)
                && !said.is_denied()
                && said.who.is_some_and(|who| who.has(Tag::You));
        if scene.kind != Kind::Caption && (scene.kind != Kind::Reply || is_advice) {
            moves.extend(scene.answers.iter().filter(is_by).cloned());
        }
        // A caption or a title that opens with "White replies" is telling of a move that is shown.
        let opens = !self.shown().is_empty() && said.phrase.letters.start == 0;
        let said = if opens { said.without(Tag::Then) } else { said };
        let looks_on = said.has_any(&AHEAD) || scene.played.is_empty() || talk.has_narrated;
        if scene.is_overview()
            || (looks_on && (side.is_some() || moves.is_empty() || said.has(Tag::Future)))
            || scene.kind == Kind::Reply && side.is_some()
        {
            let reach = if scene.kind == Kind::Caption { 2 } else { usize::MAX };
            moves.extend(scene.next.iter().take(reach).filter(is_by).cloned());
        }
        // "g7 is a blunder. White takes the corner" goes on beyond the story.
        let is_sequel = talk.has_narrated
            && scene.next.is_empty()
            && said.part(Role::What).is_some_and(|what| what.has(Tag::Corner));
        let is_free = said.has_any(&AHEAD)
            || (moves.is_empty() && (self.looks_ahead(said) || is_sequel) && !scene.is_overview());
        if is_free
            && (side.is_some() || moves.is_empty() || said.has(Tag::Can) && said.by.is_none())
        {
            let may_wait =
                said.has_any(&[Tag::Can, Tag::Would, Tag::Future, Tag::If]) || scene.is_asking();
            for at in self.moments(said) {
                let side = side.or(at.turn()).filter(|&side| may_wait || at.turn() == Some(side));
                moves.extend(side.map(|side| at.moves_of(side)).unwrap_or_default());
            }
        }
        if said.has(Tag::Past) && said.has_any(&[Tag::Can, Tag::Would]) {
            moves.extend(scene.played.iter().filter(is_by).flat_map(Moment::rivals));
        }
        let word = || said.who.or(said.part(Role::What)).unwrap_or(said.phrase).word_for(&COLOURS);
        match (
            moves.is_empty(),
            scene.played.last().or(scene.next.first().filter(|_| scene.is_overview())),
        ) {
            (false, _) => Ok(distinct(moves)),
            (_, Some(played)) => Err(Fault::new(word(), played, truth::mover(played))),
            _ => Err(Fault::new(word(), &scene.now, truth::turn(&scene.now))),
        }
    }
}
