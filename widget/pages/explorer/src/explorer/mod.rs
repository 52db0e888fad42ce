//! `explore/`: a tree of variations, with `overlays` on the board, a `setup` mode and exports.

mod action;
mod overlays;
mod screen;
mod setup;
mod state;

use action::{ExplorerAction, StudyExport};
use outflank_bridge::{Drawing, Page};
use outflank_coach::Enquiry;
use outflank_words::Catalogue;
pub use state::Explorer;

use crate::exchange::{StudyEffect, StudyNews};
use crate::tree::ROOT;

impl Page for Explorer {
    type Action = ExplorerAction;
    type News = StudyNews;
    type Effect = StudyEffect;

    fn act(&mut self, action: ExplorerAction, words: &Catalogue) -> Vec<StudyEffect> {
        if let ExplorerAction::Export(export) = action {
            self.feedback.reel.clear();
            return vec![StudyEffect::Exported { text: self.exported(&export, words) }];
        }
        let discards = self.take(action);
        vec![
            StudyEffect::Address { fragment: self.link(), discards },
            StudyEffect::Consult { enquiry: self.enquiry() },
        ]
    }

    fn hear(&mut self, news: StudyNews, _: &Catalogue) -> Vec<StudyEffect> {
        self.feedback.reel.clear();
        match news {
            StudyNews::Link { fragment, problems, .. } => {
                self.open(&fragment);
                self.feedback.problems.extend(problems);
            }
            StudyNews::Assessed(Enquiry::Values(position, effort), Some(assessment)) => {
                self.values.insert(position, (effort, assessment.values));
            }
            StudyNews::Assessed(..) => self.has_search_failed = true,
            StudyNews::Practised(_) | StudyNews::Played(_) => {}
        }
        vec![StudyEffect::Consult { enquiry: self.enquiry() }]
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        Drawing { board: self.html(words), reel: self.feedback.pictures(), ..Drawing::default() }
    }
}

impl Explorer {
    fn exported(&self, export: &StudyExport, words: &Catalogue) -> String {
        match export {
            StudyExport::Transcript => self.study.record(self.tip).to_transcript(),
            StudyExport::Pgn => self.study.record(self.tip).to_pgn(),
            StudyExport::Svg => self.diagram(words).into_string(),
            StudyExport::Scenario => self.study.scenario_file(ROOT, words),
            StudyExport::ScenarioHere => self.study.scenario_file(self.study.at, words),
        }
    }
}
