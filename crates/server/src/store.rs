//! Matches in SQLite. A commit is in the operating system's hands before any player hears of it,
//! so killing the process loses nothing that was acknowledged.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use outflank_engine::{ByColor, Color};
use rusqlite::{Connection, ErrorCode, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::lobby::{Finish, MatchId, Saved, Seat};
use crate::rules::Game;
use crate::secret::Secret;

/// "OFLK", which marks the file as ours.
const APPLICATION_ID: i32 = 0x4f46_4c4b;

const DAMAGED: &str = "it is damaged, or is no database. Put a backup in its place; or move it \
    away, with any file of that name ending in -wal, to start with no matches";

/// Entry n takes a file from version n to n + 1. Add to the list, and keep a file in `samples/`.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        round INTEGER NOT NULL,
        black_token TEXT NOT NULL,
        white_token TEXT NOT NULL,
        moves TEXT NOT NULL,
        winner TEXT,
        reason TEXT,
        finished_ms INTEGER
    ) STRICT"];

pub(crate) struct Store {
    database: Connection,
    path: PathBuf,
}

impl Store {
    /// With no path, matches last only as long as the process.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let opened = match path {
            Some(path) => create_private(path).and_then(|()| Ok(Connection::open(path)?)),
            None => Ok(Connection::open_in_memory()?),
        };
        let path = path.unwrap_or("memory".as_ref()).to_owned();
        let database = opened.and_then(Self::prepare).map_err(|error| explain(error, &path))?;
        Ok(Self { database, path })
    }

    fn prepare(mut database: Connection) -> Result<Connection> {
        database.busy_timeout(Duration::from_secs(1))?;
        database.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        let number = |query| database.query_row(query, [], |row| row.get::<_, i32>(0));
        let is_ours = number("PRAGMA application_id")? == APPLICATION_ID;
        let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
        ensure!(is_ours || is_new, "it is some other program's database");
        let version = number("PRAGMA user_version")?;
        let Some(pending) = MIGRATIONS.get(version as usize..) else {
            bail!("it has format {version}, from a newer Outflank; upgrade to read it");
        };
        let check: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        ensure!(check == "ok", DAMAGED);
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON",
        )?;
        let upgrade = database.transaction()?;
        pending.iter().try_for_each(|migration| upgrade.execute_batch(migration))?;
        upgrade.pragma_update(None, "application_id", APPLICATION_ID)?;
        upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
        upgrade.commit()?;
        Ok(database)
    }

    /// Every match. One that cannot be read is `None`, and is left in the file as it is.
    pub(crate) fn load(&self) -> Result<Vec<(MatchId, Option<Saved>)>> {
        self.read_all().map_err(|error| explain(error.context(DAMAGED), &self.path))
    }

    fn read_all(&self) -> Result<Vec<(MatchId, Option<Saved>)>> {
        let mut query = self.database.prepare("SELECT * FROM matches ORDER BY id")?;
        let rows = query.query_map([], |row| {
            let id: MatchId = row.get("id")?;
            let saved =
                read(row).inspect_err(|error| tracing::warn!(id, %error, "match unreadable"));
            Ok((id, saved.ok()))
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Writes or deletes all of these, or none.
    pub(crate) fn commit(&mut self, changes: &[(MatchId, Option<&Saved>)]) -> Result<()> {
        let batch = self.database.transaction()?;
        for &(id, saved) in changes {
            let Some(Saved { game, seats, round, finish }) = saved else {
                batch.prepare_cached("DELETE FROM matches WHERE id = ?")?.execute([id])?;
                continue;
            };
            batch
                .prepare_cached("REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(params![
                    id,
                    name(game.kind()),
                    round,
                    seats.black.token.reveal(),
                    seats.white.token.reveal(),
                    game.moves().join(" "),
                    finish.and_then(|finish| finish.winner).map(Color::key),
                    finish.map(|finish| name(finish.reason)),
                    finish.map(|finish| finish.at as i64),
                ])?;
        }
        Ok(batch.commit()?)
    }

    /// Empties the write-ahead log, in which deleted matches would otherwise linger.
    pub(crate) fn forget_deleted(&self) -> Result<()> {
        Ok(self.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    #[cfg(test)]
    pub(crate) fn refuse_writes(&self, refuses: bool) {
        self.database.pragma_update(None, "query_only", refuses).unwrap();
    }
}

/// Names the file, and says what SQLite's own words leave unclear.
fn explain(error: Error, path: &Path) -> Error {
    let error = match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseBusy) => anyhow!("another server is using it"),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => anyhow!(DAMAGED),
        _ => error,
    };
    error.context(format!("cannot keep matches in {}", path.display()))
}

/// The file holds seat tokens, so only its owner may read it.
fn create_private(path: &Path) -> Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

fn read(row: &Row<'_>) -> Result<Saved> {
    let text = |column: &str| row.get::<_, String>(column);
    let seat =
        |column| anyhow::Ok(Seat::empty(Secret::parse(&text(column)?).context("a bad token")?));
    let mut game = Game::new(named(text("game")?)?);
    text("moves")?.split_whitespace().try_for_each(|written| game.play(written))?;
    let winner = row.get::<_, Option<String>>("winner")?;
    let winner = Color::ALL.into_iter().find(|side| winner.as_deref() == Some(side.key()));
    let finish = match row.get::<_, Option<i64>>("finished_ms")? {
        Some(at) => Some(Finish { winner, reason: named(text("reason")?)?, at: at.try_into()? }),
        None => None,
    };
    let seats = ByColor { black: seat("black_token")?, white: seat("white_token")? };
    Ok(Saved { game, seats, round: row.get("round")?, finish })
}

/// Games and reasons are stored under their names in the protocol.
fn name(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

fn named<T: DeserializeOwned>(name: String) -> Result<T> {
    Ok(serde_json::from_value(name.into())?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Reason;

    fn sample(change: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        std::fs::write(&path, include_bytes!("../samples/matches-v1.db")).unwrap();
        Connection::open(&path).unwrap().execute_batch(change).unwrap();
        (folder, path)
    }

    #[test]
    fn version_1_is_still_read() {
        let (_folder, path) = sample("");
        let matches = Store::open(Some(&path)).unwrap().load().unwrap();
        let [(1, Some(live)), (2, Some(resigned))] = &matches[..] else { panic!("two matches") };
        assert_eq!((live.game.moves().join(" "), live.finish), ("f5 d6 c3".into(), None));
        assert_eq!(resigned.game.moves().join(" "), "11-15 22-18 15x22");
        let finish = resigned.finish.unwrap();
        assert_eq!((finish.winner, finish.reason), (Some(Color::Black), Reason::Resigned));
    }

    #[test]
    fn a_damaged_match_stops_no_other() {
        let (_folder, path) = sample("UPDATE matches SET moves = 'a1' WHERE id = 1");
        let matches = Store::open(Some(&path)).unwrap().load().unwrap();
        assert!(matches!(matches[..], [(1, None), (2, Some(_))]));
    }

    #[test]
    fn a_damaged_file_is_named_with_a_remedy_and_left_as_it_is() {
        let (_folder, path) = sample("");
        let sound = std::fs::read(&path).unwrap();
        let scrambled = |from: usize| [&sound[..from], &vec![0xa5; sound.len() - from]].concat();
        let half = sound.len() / 2;
        for damaged in [scrambled(0), scrambled(100), scrambled(half), sound[..half].to_vec()] {
            std::fs::write(&path, &damaged).unwrap();
            let error = Store::open(Some(&path)).and_then(|store| store.load()).unwrap_err();
            let words = format!("{error:#}");
            assert!(words.contains("matches.db") && words.contains("move it away"), "{words}");
            assert_eq!(std::fs::read(&path).unwrap(), damaged);
        }
    }

    #[test]
    fn a_deleted_match_leaves_no_trace_on_disk() {
        let (folder, path) = sample("");
        let mut store = Store::open(Some(&path)).unwrap();
        let resigned = store.load().unwrap().remove(1).1.unwrap();
        store.commit(&[(2, Some(&resigned))]).unwrap();
        store.commit(&[(2, None)]).unwrap();
        store.forget_deleted().unwrap();
        for file in folder.path().read_dir().unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains("15x22"));
        }
    }

    #[test]
    fn a_newer_a_foreign_or_a_busy_file_is_refused_untouched() {
        let refusal = |path: &Path| format!("{:#}", Store::open(Some(path)).err().unwrap());
        for (change, words) in
            [("user_version = 99", "upgrade"), ("application_id = 7", "other program")]
        {
            let (_folder, path) = sample(&format!("PRAGMA {change}"));
            let before = std::fs::read(&path).unwrap();
            assert!(refusal(&path).contains(words));
            assert_eq!(std::fs::read(&path).unwrap(), before);
        }
        let (_folder, path) = sample("");
        let _first = Store::open(Some(&path)).unwrap();
        assert!(refusal(&path).contains("another server"));
    }
}
