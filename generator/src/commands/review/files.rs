//! The files of `--out`. None is ever written over.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use outflank_engine::reversi::record::Record;

use crate::course::{course_around, scenario_files, scenario_id};
use crate::text::slug;

/// In characters, so that two names fit any file system's limit in any script.
const LONGEST_NAME: usize = 24;

/// `game-3-ana-bo`.
pub(super) fn name(number: usize, record: &Record) -> String {
    let player = |side| record.notes().tag(side).unwrap_or_default().chars().take(LONGEST_NAME);
    let [black, white] = ["Black", "White"].map(|side| String::from_iter(player(side)));
    slug(&format!("game {number} {black} {white}"))
}

/// A course's scenarios, each after its id, if the folder is inside one.
pub(super) fn neighbours(folder: &Path) -> Vec<(String, PathBuf)> {
    course_around(folder).as_deref().map(scenario_files).unwrap_or_default()
}

/// A file that already holds this text will do. Any other is left alone, and the name is numbered.
/// An id names one scenario in the whole course, so the `neighbours` count as this folder's.
pub(super) fn save(
    folder: &Path,
    neighbours: &[(String, PathBuf)],
    (name, extension): (&str, &str),
    text: &str,
) -> io::Result<PathBuf> {
    let (mut path, mut copy) = (folder.join(format!("{name}.{extension}")), 1);
    loop {
        let id = scenario_id(&path);
        match neighbours.iter().find(|(taken, _)| Some(taken) == id.as_ref()) {
            Some((_, other)) if !path.exists() => path.clone_from(other),
            _ => match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created?.write_all(text.as_bytes()).map(|()| path),
            },
        }
        if fs::read(&path).is_ok_and(|held| held == text.as_bytes()) {
            return Ok(path);
        }
        copy += 1;
        path = folder.join(format!("{name}-{copy}.{extension}"));
    }
}
