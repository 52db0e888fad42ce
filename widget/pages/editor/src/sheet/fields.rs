//! Typing in a field, and ticking a claim.

use outflank_scenario::source::{Claims, FullReply, GameKind, Values};
use outflank_scenario::yaml::Text;

use super::Sheet;
use crate::action::{Backed, BackingClaim, Field, Typing};
use crate::draft::Draft;
use crate::import;

impl Sheet {
    /// Keeps exactly what was typed, or the field would change under the author's fingers.
    pub(crate) fn type_in(&mut self, Typing { field, text }: Typing) -> Option<()> {
        let text = Text::from(text);
        let prose = (!text.value.is_empty()).then(|| text.clone());
        let values = (!text.value.is_empty()).then(|| Values::one(&text.value));
        let source = &mut self.draft.source;
        match field {
            Field::Yaml => {
                self.draft = Draft::of_text(&text.value, &self.draft.file_name);
                self.go(self.cursor.clone());
            }
            Field::Title => source.title = text,
            Field::Summary => source.summary = prose,
            Field::Tags => source.tags = values,
            Field::From => source.from = values,
            Field::Game => {
                source.from = values;
                let is_odd = self.draft.game() == GameKind::Reversi && !self.scene().is_played;
                if let Some(moves) = is_odd.then(|| import::moves(&text.value)).flatten() {
                    self.draft.source.from = Some(moves);
                }
            }
            Field::Variation => self.cursor.variation_mut(source)?.title = text,
            Field::Play => self.step_mut()?.play = values,
            Field::Say => self.step_mut()?.say = prose,
            Field::Ask => *self.step_mut()?.ask.as_mut()? = text,
            Field::Hint => self.step_mut().filter(|step| step.ask.is_some())?.hint = prose,
            Field::Reply(index) => self.reply_mut(index)?.say = text,
            Field::Show(index) => self.reply_mut(index)?.show = values,
        }
        Some(())
    }

    /// A claim joins those that are there. It never takes the place of one.
    pub(crate) fn claim(&mut self, BackingClaim(backed, statement): BackingClaim) -> Option<()> {
        let game = self.draft.game();
        let claims = self.claims_mut(backed)?.get_or_insert_default();
        if !claims.contains(&statement, game) && claims.displaced_by(&statement, game).is_none() {
            claims.add(statement, game);
        }
        Some(())
    }

    pub(crate) fn unclaim(&mut self, BackingClaim(backed, statement): BackingClaim) -> Option<()> {
        let game = self.draft.game();
        let claims = self.claims_mut(backed)?;
        let before = claims.clone()?;
        claims.as_mut()?.remove(&statement, game);
        claims.take_if(|claims| claims.is_empty());
        self.before_unticking.take_if(|(owner, _)| *owner != backed);
        self.before_unticking.get_or_insert((backed, before));
        Some(())
    }

    fn claims_mut(&mut self, backed: Backed) -> Option<&mut Option<Claims>> {
        Some(match backed {
            Backed::Summary => &mut self.draft.source.expect,
            Backed::Caption => &mut self.step_mut()?.expect,
            Backed::Question => &mut self.step_mut().filter(|step| step.ask.is_some())?.ask_expect,
            Backed::Reply(index) => &mut self.reply_mut(index)?.expect,
        })
    }

    fn reply_mut(&mut self, index: usize) -> Option<&mut FullReply> {
        let (_, reply) = self.step_mut()?.replies.as_mut()?.0.get_mut(index)?;
        Some(&mut reply.0)
    }
}
