//! What both pages show beside the board. `A` is a page's action.

use std::fmt::Display;

use maud::{Markup, html};
use outflank_bridge::actions;
use outflank_engine::Color;
use outflank_view::{CaptionPart, Control, MoveEntry, Stepper, controls};
use outflank_words::{Argument, Catalogue, Message, commas, say};

use crate::study::Study;
use crate::tree::{NodeId, ROOT};

actions! {
    /// A side or none, as a button carries it.
    #[derive(Copy)]
    pub enum SideButton {
        Black = "black",
        White = "white",
        Neither = "none",
    }
}

impl SideButton {
    pub(crate) const fn of(side: Option<Color>) -> Self {
        match side {
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
            None => Self::Neither,
        }
    }

    pub(crate) const fn side(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Neither => None,
        }
    }

    /// A toggle for each side, and one for `neither` if it has a label.
    pub(crate) fn toggles<A: Display>(
        action: fn(Self) -> A,
        chosen: Option<Color>,
        neither: Option<Message>,
    ) -> Vec<Control<A>> {
        let labels = [Some(say!("black")), Some(say!("white")), neither];
        let toggle = |(choice, label): (Self, Option<Message>)| {
            Some(Control::new(action(choice), label?).pressed(choice.side() == chosen))
        };
        [Self::Black, Self::White, Self::Neither]
            .into_iter()
            .zip(labels)
            .filter_map(toggle)
            .collect()
    }
}

/// Buttons under a label.
pub(crate) fn group<A: Display>(
    label: &Message,
    buttons: &[Control<A>],
    words: &Catalogue,
) -> Markup {
    let text = words.text(label);
    html! {
        .study-group role="group" aria-label=(text) data-key=(label.id()) {
            span aria-hidden="true" { (text) }
            (controls(buttons, words))
        }
    }
}

/// The players and the event, if any are known.
pub(crate) fn heading(study: &Study, words: &Catalogue) -> Option<Markup> {
    let parts = [study.players(), study.occasion()];
    let is_known = parts.iter().any(Option::is_some);
    let [players, occasion] =
        parts.map(|part| part.map_or(String::new(), |part| words.text(&part)));
    is_known.then(|| html! { p.study-heading { b { (players) } " " span { (occasion) } } })
}

/// The comment on the move at the cursor.
pub(crate) fn comment(study: &Study) -> Option<CaptionPart> {
    let note = study.tree.note(study.at).trim();
    (!note.is_empty()).then(|| CaptionPart::Said(Argument::from(note).into()))
}

/// The reader's place in a line of moves, with the ways to either end.
#[derive(Debug)]
pub(crate) struct Transport<A> {
    /// First, back, next and last.
    pub(crate) actions: [A; 4],
    pub(crate) shown: usize,
    pub(crate) total: usize,
    /// The moves counted are not the game's.
    pub(crate) is_side_line: bool,
    /// Back leads somewhere even from the start.
    pub(crate) can_leave: bool,
}

impl<A: Display> Transport<A> {
    pub(crate) fn html(self, words: &Catalogue) -> Markup {
        let Self { actions: [first, back, next, last], shown, total, is_side_line, can_leave } =
            self;
        let end = |action: A, label: Message, path: &str, is_enabled: bool| {
            let label = words.text(&label);
            html! {
                button.button.end type="button" data-key=(action) data-action=(action) aria-label=(label)
                    title=(label) aria-disabled=[(!is_enabled).then_some("true")] {
                    svg viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} }
                }
            }
        };
        let first = end(first, say!("study-first"), "M3 2v12M13 2L6 8l7 6", shown > 0);
        let last = end(last, say!("study-last"), "M13 2v12M3 2l7 6-7 6", shown < total);
        let place = say!("study-place", shown, total);
        let stepper = Stepper::new((back, shown > 0 || can_leave), place, (next, shown < total));
        html! {
            div role="group" aria-label=(words.text(&say!("study-stepper", line = is_side_line))) data-key="stepper" {
                (stepper.html_between(&first, &last, words))
            }
        }
    }
}

/// Every move of a study, with variations set in.
#[derive(Debug)]
pub(crate) struct MoveTree<'a, A> {
    pub(crate) study: &'a Study,
    pub(crate) go: fn(NodeId) -> A,
    pub(crate) mistakes: &'a [NodeId],
}

impl<A: Display> MoveTree<'_, A> {
    pub(crate) fn html(&self, words: &Catalogue) -> Markup {
        html! {
            .board-moves.tree role="group" aria-label=(words.text(&say!("moves"))) data-key="moves" {
                (self.line_from(ROOT, words))
            }
        }
    }

    fn line_from(&self, node: NodeId, words: &Catalogue) -> Markup {
        html! {
            (self.entry(node, words))
            @for (main, others) in self.study.tree.forks_after(node) {
                (self.entry(main, words))
                @for &other in others {
                    div role="group" aria-label=(words.text(&say!("study-variation"))) { (self.line_from(other, words)) }
                }
            }
        }
    }

    fn entry(&self, node: NodeId, words: &Catalogue) -> Markup {
        let (tree, is_current) = (&self.study.tree, node == self.study.at);
        let mut entry = MoveEntry { action: (self.go)(node), played: None, is_current };
        let Some(played) = tree.played(node) else { return entry.html(words) };
        let (side, square) = (played.side(), played.square());
        entry.played = Some((side, square.name().into()));
        let empties = |node| tree.position(node).empty_squares().len();
        let number = empties(ROOT) - empties(node);
        let flags = [
            self.mistakes.contains(&node).then(|| ("?", say!("study-move-mistake"))),
            (!tree.note(node).is_empty()).then(|| ("*", say!("study-move-comment"))),
        ];
        let (signs, spoken): (Vec<_>, Vec<_>) = flags.into_iter().flatten().unzip();
        let label = commas([say!("study-move", number, square, side)].into_iter().chain(spoken));
        let face =
            html! { small { (number) } " " (square) @for sign in signs { b data-sign=(sign) {} } };
        entry.html_as(&label.into(), &face, words)
    }
}

/// Says that the search worker failed, beside the button that starts it again.
pub(crate) fn search_failure<A: Display>(again: &Control<A>, words: &Catalogue) -> Markup {
    html! {
        p.board-failure role="alert" data-key="failure" { (words.text(&say!("study-search-failed"))) " " (again.html(words)) }
    }
}
