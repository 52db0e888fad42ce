//! What a reader can press. `A` is a page's action, which a button carries as text.

use std::fmt::Display;

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_words::{Catalogue, Message, say};

/// A button.
#[derive(Clone, Debug)]
pub struct Control<A> {
    pub action: A,
    pub label: Message,
    pub is_primary: bool,
    pub is_enabled: bool,
    /// `None` unless it is a button that stays down.
    pub is_pressed: Option<bool>,
}

impl<A: Display> Control<A> {
    pub fn new(action: A, label: Message) -> Self {
        Self { action, label, is_primary: false, is_enabled: true, is_pressed: None }
    }

    #[must_use]
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    #[must_use]
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    #[must_use]
    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    /// One that is not enabled keeps its focus, which the `disabled` attribute would drop.
    pub fn html(&self, words: &Catalogue) -> Markup {
        let action = self.action.to_string();
        html! {
            button.button.primary[self.is_primary].toggle[self.is_pressed.is_some()] type="button"
                data-key=(action) data-action=(action) aria-disabled=[(!self.is_enabled).then_some("true")]
                aria-pressed=[self.is_pressed.map(|is_down| if is_down { "true" } else { "false" })] {
                (words.text(&self.label))
            }
        }
    }
}

/// Some buttons, one after another.
pub fn controls<A: Display>(controls: &[Control<A>], words: &Catalogue) -> Markup {
    html! { @for control in controls { (control.html(words)) } }
}

/// Back and Next, around the reader's place.
#[derive(Clone, Debug)]
pub struct Stepper<A> {
    pub back: Control<A>,
    pub place: Message,
    pub next: Control<A>,
}

impl<A: Display> Stepper<A> {
    /// Each action comes with whether it can be taken.
    pub fn new(back: (A, bool), place: Message, next: (A, bool)) -> Self {
        let back = Control::new(back.0, say!("back")).enabled(back.1);
        Self { back, place, next: Control::new(next.0, say!("next")).enabled(next.1) }
    }

    pub fn html(&self, words: &Catalogue) -> Markup {
        self.html_between(&Markup::default(), &Markup::default(), words)
    }

    /// With a page's own controls at either end.
    pub fn html_between(&self, first: &Markup, last: &Markup, words: &Catalogue) -> Markup {
        html! {
            .board-stepper {
                (first) (self.back.html(words)) span { (words.text(&self.place)) } (self.next.html(words)) (last)
            }
        }
    }
}

/// The strip of moves that leads to each position.
#[derive(Clone, Debug)]
pub struct MoveList<A>(pub Vec<MoveEntry<A>>);

#[derive(Clone, Debug)]
pub struct MoveEntry<A> {
    pub action: A,
    /// Who played what; `None` for the start.
    pub played: Option<(Color, String)>,
    pub is_current: bool,
}

impl<A: Display> MoveList<A> {
    pub fn html(&self, words: &Catalogue) -> Markup {
        html! {
            .board-moves role="group" aria-label=(words.text(&say!("moves"))) {
                @for entry in &self.0 { (entry.html(words)) }
            }
        }
    }
}

impl<A: Display> MoveEntry<A> {
    pub fn html(&self, words: &Catalogue) -> Markup {
        let Some((side, name)) = &self.played else {
            let start = say!("moves-start");
            return self.html_as(&start, &html! { (words.text(&start)) }, words);
        };
        self.html_as(&say!("moves-entry", name, side = *side), &html! { (name) }, words)
    }

    /// With a page's own label and face.
    pub fn html_as(&self, label: &Message, face: &Markup, words: &Catalogue) -> Markup {
        let action = self.action.to_string();
        html! {
            button type="button" class=(self.played.as_ref().map_or("start", |(side, _)| side.key()))
                data-key=(action) data-action=(action) aria-label=(words.text(label))
                aria-current=[self.is_current.then_some("step")] { (face) }
        }
    }
}
