//! Finds the games that several files have.
//!
//! Two are the same if they have the same moves and year, and the same players where both files
//! name them. Within one file they never are: two people may well play one line twice.

use std::collections::BTreeMap;

use outflank_engine::Color;
use outflank_engine::reversi::record::Names;

use crate::archive::GamePlace;
use crate::file::File;
use crate::search::name_words;

/// The words of each player's name, unless neither is known.
type Billing = Option<[Vec<String>; 2]>;

/// One place for each game, in order. Of two copies, one that names its players is preferred.
pub(crate) fn distinct(files: &[File], names: &Names) -> Vec<GamePlace> {
    let mut games = Vec::with_capacity(files.iter().map(File::games).sum());
    for (file, File { entries, .. }) in (0..).zip(files) {
        games.extend(
            (0..).zip(entries).map(|(game, entry)| (entry.digest, GamePlace { file, game })),
        );
    }
    games.sort_unstable();
    let billing = |&(_, place): &(u64, GamePlace)| {
        let File { labels, entries, .. } = &files[place.file as usize];
        let name = |side| labels[entries[place.game as usize].players[side]? as usize].known(names);
        let players = Color::ALL.map(|side| name(side).map(name_words).unwrap_or_default());
        (Some(players).filter(|players| players.iter().any(|name| !name.is_empty())), place)
    };
    let mut kept = Vec::with_capacity(games.len());
    for alike in games.chunk_by(|one, other| one.0 == other.0) {
        if alike.iter().all(|game| game.1.file == alike[0].1.file) {
            kept.extend(alike.iter().map(|game| game.1));
        } else {
            keep_each_once(&Vec::from_iter(alike.iter().map(billing)), &mut kept);
        }
    }
    kept.sort_unstable();
    kept
}

/// Of the games with one billing, as many are kept as any one file has. Games without one only
/// make up the number that the fullest file has in all.
fn keep_each_once(alike: &[(Billing, GamePlace)], kept: &mut Vec<GamePlace>) {
    let (mut most, mut fullest, before) = (BTreeMap::new(), 0, kept.len());
    for in_file in alike.chunk_by(|one, other| one.1.file == other.1.file) {
        let mut counts = BTreeMap::new();
        for (billing, place) in in_file.iter().filter(|(billing, _)| billing.is_some()) {
            let (count, most) =
                (counts.entry(billing).or_insert(0), most.entry(billing).or_insert(0));
            *count += 1;
            if *count > *most {
                *most = *count;
                kept.push(*place);
            }
        }
        fullest = in_file.len().max(fullest);
    }
    let unnamed = alike.iter().filter(|(billing, _)| billing.is_none()).map(|game| game.1);
    let missing = fullest.saturating_sub(kept.len() - before);
    kept.extend(unnamed.take(missing));
}
