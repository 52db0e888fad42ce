//! Chooses games by player, year and words.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use outflank_engine::{ByColor, Color};
use outflank_words::{Catalogue, say};

use crate::archive::{Archive, ArchivedGame, GamePlace};
use crate::file::File;
use crate::labels::LabelId;
use crate::search::{Search, Searched, folded, name_words};
use crate::tags::recorded_score;

/// Every part that is given must hold. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Somebody's whole name, its words in any order; or else parts of one name.
    pub player: String,
    /// The colour that the player had.
    pub side: Option<Color>,
    /// Both are included. A game without a date meets neither.
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
    /// Words of the names, the event and the date, a score, or opening moves.
    pub search: String,
}

/// Some of an archive's games, until a file is next added or removed.
#[derive(Debug, Default)]
pub struct Selection {
    /// In order.
    pub games: Vec<GamePlace>,
    /// The names that the filter's player could be.
    pub players: BTreeSet<String>,
    /// Those of them that it was taken for.
    meant: BTreeSet<String>,
}

impl Selection {
    /// The colour of the filter's player in a game, unless that is both or neither.
    pub fn side_in(&self, game: &ArchivedGame<'_>, words: &Catalogue) -> Option<Color> {
        let is_meant = |label| self.meant.contains(&game.text(label, words));
        match Color::ALL.map(|side| game.entry().players[side].is_some_and(is_meant)) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        }
    }
}

impl Archive {
    pub fn select(&self, filter: &Filter, words: &Catalogue) -> Selection {
        let (mut wanted, search) = (name_words(&filter.player), Search::parse(&filter.search));
        if wanted.is_empty() {
            // A name may be all signs, such as ★.
            wanted.extend(filter.player.split_whitespace().map(folded));
        }
        let (players, meant) = self.players_called(&wanted, words);
        let (mut games, faulty) = (Vec::new(), folded(&words.text(&say!("library-fault-keyword"))));
        for in_file in self.games.chunk_by(|one, other| one.file == other.file) {
            let labels = &self.files[in_file[0].file as usize].labels;
            let shown = |label: LabelId| labels[label as usize].shown(&self.names, words);
            // Each is worked out once, and only if it is asked for.
            let (texts, verdicts) =
                (vec![OnceCell::new(); labels.len()], vec![OnceCell::new(); labels.len()]);
            let text = |label: Option<LabelId>| {
                label
                    .map_or("", |id| texts[id as usize].get_or_init(|| folded(&shown(id))).as_str())
            };
            let is_meant =
                |id: LabelId| *verdicts[id as usize].get_or_init(|| meant.contains(&shown(id)));
            games.extend(in_file.iter().filter(|&&place| {
                let entry = self.entry(place);
                let plays = |side| {
                    filter.side.is_none_or(|only| only == side)
                        && entry.players[side].is_some_and(is_meant)
                };
                let scores = || {
                    let counted = entry.counts.into_iter().flatten();
                    let counted = counted.map(|small| ByColor::from_fn(|side| small[side].into()));
                    counted.chain(recorded_score(text(entry.result))).collect()
                };
                let searched = || {
                    let ByColor { black, white } = entry.players;
                    let [black, white, event, date] =
                        [black, white, entry.event, entry.date].map(text);
                    let fault = if entry.written.fault.is_some() { &*faulty } else { "" };
                    let texts = [black, white, event, date, fault];
                    Searched { texts, scores: &scores, moves: &entry.written.moves }
                };
                filter.admits_year(entry.year)
                    && (wanted.is_empty() || Color::ALL.into_iter().any(plays))
                    && (search.is_empty() || search.matches(&searched()))
            }));
        }
        Selection { games, players, meant }
    }

    /// The names that hold all these words, and those that are meant: any that hold no more, so
    /// that Ana can be told from Anatole, or else all of them.
    fn players_called(
        &self,
        wanted: &[String],
        words: &Catalogue,
    ) -> (BTreeSet<String>, BTreeSet<String>) {
        let mut players = BTreeSet::new();
        for File { labels, entries, .. } in self.files.iter().filter(|_| !wanted.is_empty()) {
            let mut is_seen = vec![false; labels.len()];
            let named = entries.iter().flat_map(|entry| [entry.players.black, entry.players.white]);
            for id in named.flatten().map(|id| id as usize) {
                if !std::mem::replace(&mut is_seen[id], true) {
                    let name = labels[id].shown(&self.names, words);
                    players.extend(has_words(&folded(&name), wanted).then_some(name));
                }
            }
        }
        let mut exact = players.clone();
        exact.retain(|name| name_words(name) == wanted);
        let meant = if exact.is_empty() { players.clone() } else { exact };
        (players, meant)
    }
}

/// WTHOR cuts a long name short, so its last word may be only the start of one that is wanted.
fn has_words(name: &str, wanted: &[String]) -> bool {
    const LONGEST_IN_WTHOR: usize = 19;
    let last = name.rsplit(' ').next().filter(|last| last.len() > 2);
    let cut = last.filter(|_| name.chars().count() == LONGEST_IN_WTHOR);
    wanted.iter().all(|word| name.contains(word) || cut.is_some_and(|cut| word.starts_with(cut)))
}

impl Filter {
    fn admits_year(&self, year: Option<u16>) -> bool {
        self.first_year.is_none_or(|first| year.is_some_and(|year| year >= first))
            && self.last_year.is_none_or(|last| year.is_some_and(|year| year <= last))
    }
}
