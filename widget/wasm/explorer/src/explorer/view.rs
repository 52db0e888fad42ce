//! The explorer as HTML.

use outflank_scenario::render::overlay::Overlay;
use outflank_scenario::render::{self, Frame, button};

use super::Explorer;
use super::overlays::{Layer, overlay};
use crate::Screen;
use crate::markup::{self, SEARCH_FAILED, group, paragraph, toggle};
use crate::site::Site;
use crate::study::moves_link;
use crate::tree::ROOT;

impl Explorer {
    /// The board as it is shown, and as it is exported.
    pub(super) fn picture(&self) -> (Frame, Overlay) {
        let position = self.study.position();
        let mut frame = Frame { rotation: self.rotation, ..markup::last_move_frame(&self.game()) };
        frame.mark(&self.aside.marks);
        let values = self.values.get(&position).map_or(&[][..], |(_, values)| values);
        let overlay = overlay(&mut frame, &position, &self.layers, values);
        (frame, overlay)
    }

    pub(super) fn tree_html(&self, site: &Site) -> String {
        let (study, game) = (&self.study, self.game());
        let (frame, overlay) = self.picture();
        let switch = |layer: Layer| {
            toggle(&format!("show:{}", layer.key()), layer.name(), self.layers.contains(&layer))
        };
        format!(
            r#"{}<div class="board-panel">{}{}{}<div class="study-overlays" data-key="overlays">{}{}{}</div></div><div class="study-moves">{}<p class="study-links">{}</p></div>"#,
            markup::stage(&game.position(), &overlay.over(&render::surface(&frame), &frame)),
            markup::heading(study),
            markup::stepper("Move", game.moves().len(), self.line().len() - 1, false),
            markup::words(
                &self.aside.lead("", markup::last_move_words(&game)),
                &paragraph(study.tree.note(study.at)),
                &self.actions()
            ),
            group("Show", &Layer::OFFERED.map(switch).concat()),
            overlay.legend_html(),
            self.search_state(),
            markup::move_list(study, |_| ""),
            self.links(site),
        )
    }

    fn actions(&self) -> String {
        let (tree, at) = (&self.study.tree, self.study.at);
        let undo =
            if tree.children(at).is_empty() || at == ROOT { "Undo" } else { "Delete from here" };
        let mut out = self.aside.offer.clone();
        out += &button("undo", undo, false, at != ROOT);
        out += &button("rotate", "Rotate", false, true);
        out += &button("setup", "Set up", false, true);
        out += &button("new", "New", false, true);
        if !tree.is_on_main_line(at) {
            out += &button("promote", "Make main line", false, true);
        }
        out
    }

    fn search_state(&self) -> String {
        if !self.wants_values() {
            String::new()
        } else if self.search_failed {
            let again = button("search", "Try again", false, true);
            format!(r#"<p class="board-failure" role="alert">{SEARCH_FAILED} {again}</p>"#)
        } else if self.question().is_some() {
            r#"<p class="study-search" data-search="running">Looking further ahead…</p>"#.into()
        } else {
            r#"<p class="study-search" data-search="done"></p>"#.into()
        }
    }

    fn links(&self, site: &Site) -> String {
        let game = self.game();
        let mut out = String::new();
        if self.tip != ROOT {
            out += &site.link("review/", &self.study.only(self.tip).link(), "Review this line");
        }
        let here = moves_link(&game.start(), &game.to_string());
        out + " " + &site.link("editor/", &here, "Open in the editor")
    }
}
