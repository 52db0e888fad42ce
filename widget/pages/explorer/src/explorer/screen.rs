//! What the explorer shows.

use maud::{Markup, html};
use outflank_games::reversi::{Reversi, narrate};
use outflank_games::{Table, standing};
use outflank_openings::Opening;
use outflank_view::overlay::Overlay;
use outflank_view::{CaptionPart, Control, Narration, Stage};
use outflank_words::{Catalogue, say};

use super::action::ExplorerAction as Action;
use super::overlays::{Layer, overlay};
use super::setup::Arrangement;
use super::state::Explorer;
use crate::panel::{self, MoveTree, SideButton, Transport, group};
use crate::tree::ROOT;

impl Explorer {
    pub(super) fn html(&self, words: &Catalogue) -> Markup {
        let (stage, overlay) = self.stage();
        html! {
            (stage.html_under(&overlay.layer(&stage.frame, words), words))
            @match (&self.arrangement, &self.guessing) {
                (Some(arrangement), _) => { .board-panel { (self.setup_panel(arrangement, words)) } }
                (None, Some(guessing)) => { (self.guess_panel(guessing, words)) }
                (None, None) => { (self.tree_panel(&overlay, words)) }
            }
        }
    }

    /// The board as a file.
    pub(super) fn diagram(&self, words: &Catalogue) -> Markup {
        let (stage, overlay) = self.stage();
        let position =
            self.arrangement.as_ref().map_or(self.study.position(), Arrangement::position);
        let (standing, discs) = (standing(position.turn(), position.outcome()), position.discs());
        let caption = say!("explorer-diagram", standing, black = discs.black, white = discs.white);
        overlay.file(&stage.frame, &words.text(&caption), words)
    }

    fn stage(&self) -> (Stage, Overlay) {
        let (mut stage, signs) = match &self.arrangement {
            Some(arrangement) => (arrangement.stage(), Overlay::default()),
            None => {
                let table = Reversi::from(self.study.game());
                let mut frame = table.frame(table.ply().saturating_sub(1), &[]);
                self.feedback.aside.mark(&mut frame);
                let values = self.values.get(&table.position()).map_or(&[][..], |known| &known.1);
                // Some of them would give the move away.
                let layers = if self.guessing.is_some() { &[] } else { &self.layers[..] };
                let signs = overlay(&mut frame, &table.position(), layers, values);
                if self.guessing.is_some() && self.study.tree.children(self.study.at).is_empty() {
                    frame.lock();
                }
                (Stage { score: Some(table.score()), frame }, signs)
            }
        };
        stage.frame.rotation = self.rotation;
        (stage, signs)
    }

    /// The status and its buttons, which end with the way back from a costly action.
    fn words(
        &self,
        (event, caption): (Narration, Option<CaptionPart>),
        mut choices: Vec<Control<Action>>,
        words: &Catalogue,
    ) -> Markup {
        let mut status = self.feedback.status(event);
        status.caption.extend(caption);
        if self.discarded.is_some() {
            status.caption.push(CaptionPart::Said(say!("explorer-discarded")));
            choices.push(Control::new(Action::Restore, say!("explorer-restore")));
        }
        self.feedback.html((&status, &Markup::default()), &choices, words)
    }

    fn setup_panel(&self, arrangement: &Arrangement, words: &Catalogue) -> Markup {
        let empty = Some(say!("explorer-empty"));
        let brushes = SideButton::toggles(Action::Brush, arrangement.brush, empty);
        let turns = SideButton::toggles(Action::Turn, Some(arrangement.setup.turn), None);
        let said = (arrangement.event().into(), arrangement.warning().map(CaptionPart::Said));
        let choices = vec![
            Control::new(Action::Done, say!("explorer-done")).primary(true),
            Control::new(Action::Cancel, say!("explorer-cancel")),
            Control::new(Action::Clear, say!("explorer-clear")),
            Control::new(Action::Opening, say!("explorer-opening")),
        ];
        html! {
            (group(&say!("explorer-place"), &brushes, words))
            (group(&say!("explorer-to-move"), &turns, words))
            (self.words(said, choices, words))
        }
    }

    fn tree_panel(&self, overlay: &Overlay, words: &Catalogue) -> Markup {
        let (study, game) = (&self.study, self.study.game());
        let transport = Transport {
            actions: [Action::First, Action::Back, Action::Next, Action::Last],
            shown: game.moves().len(),
            total: self.line().len() - 1,
            is_side_line: false,
            can_leave: false,
        };
        let event = narrate(&game.position(), study.tree.played(study.at).as_slice());
        let switches = Layer::OFFERED.map(|layer| {
            Control::new(Action::Show(layer), layer.name()).pressed(self.layers.contains(&layer))
        });
        let heading = panel::heading(study, words);
        // The status would read out the whole comment again at each letter typed.
        let comment = panel::comment(study).filter(|_| !self.is_annotating);
        let play_on = self.site.play_on(&game.position(), None, self.rotation, words);
        html! {
            .board-panel.tall.headed[heading.is_some()] {
                (heading.unwrap_or_default())
                (transport.html(words))
                p.study-opening data-key="opening" {
                    @if let Some(opening) = Opening::of(&game) { (words.text(&say!("opening-named", name = opening.name()))) }
                }
                @if self.is_annotating { (self.comment_field(words)) }
                (self.words((event, comment), self.choices(), words))
                (self.sources.html(&game.position(), words))
                p.study-onward data-key="onward" { (play_on) }
                .study-overlays data-key="overlays" {
                    (group(&say!("explorer-show"), &switches, words))
                    @if self.wants_values() && self.has_search_failed {
                        (panel::search_failure(&Control::new(Action::SearchAgain, say!("try-again")), words))
                    }
                    (overlay.legend_html(words))
                    @if self.enquiry().is_some() {
                        p.study-search data-search="running" { (words.text(&say!("explorer-searching"))) }
                    } @else if self.wants_values() && !self.has_search_failed {
                        p.study-search data-search="done" {}
                    }
                }
            }
            .study-moves {
                ((MoveTree { study, go: Action::Go, mistakes: &[] }).html(words))
                p.study-links {
                    @if self.tip != ROOT {
                        (Control::new(Action::Guess(SideButton::Neither), say!("explorer-guess")).html(words)) " "
                        (self.site.link("review/", &study.only(self.tip).link(), &say!("explorer-review"), words))
                    }
                    " " (self.site.link("editor/", &study.link(), &say!("explorer-edit"), words))
                }
            }
        }
    }

    fn comment_field(&self, words: &Catalogue) -> Markup {
        let (tree, at) = (&self.study.tree, self.study.at);
        let label = tree.played(at).map_or(say!("explorer-comment-on-start"), |played| {
            say!("explorer-comment-on", side = played.side(), square = played.square())
        });
        html! {
            label.study-comment data-key="comment" {
                (words.text(&label))
                // HTML drops a line break that opens the field, so it is given one to drop.
                textarea rows="2" data-key=(at) { "\n" (tree.note(at)) }
            }
        }
    }

    fn choices(&self) -> Vec<Control<Action>> {
        let (tree, at) = (&self.study.tree, self.study.at);
        let is_last = tree.children(at).is_empty() || at == ROOT;
        let undo = if is_last {
            Control::new(Action::Undo, say!("undo"))
        } else {
            Control::new(Action::Delete, say!("explorer-delete"))
        };
        let mut choices = Vec::from_iter(self.feedback.offer(&self.study.game(), Action::Ask));
        choices.extend([
            undo.enabled(at != ROOT),
            Control::new(Action::Annotate, say!("explorer-comment")).pressed(self.is_annotating),
            Control::new(Action::SetUp, say!("explorer-set-up")),
            Control::new(Action::New, say!("explorer-new")),
        ]);
        if !tree.is_on_main_line(at) {
            choices.push(Control::new(Action::Promote, say!("explorer-promote")));
        }
        choices
    }
}
