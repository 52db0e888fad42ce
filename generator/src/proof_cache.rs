//! Keeps finished proofs between builds. Losing the file costs only time.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use outflank_scenario::Proofs;

use crate::course::course_around;
use crate::progress::meanwhile;

/// The proofs of one course, and the file `.outflank/proofs` that holds them.
#[derive(Debug, Default)]
pub(crate) struct ProofCache {
    /// Absent outside any course, where nothing is kept.
    folder: Option<PathBuf>,
    proofs: Proofs,
    /// How many of them the file holds.
    saved: usize,
}

impl ProofCache {
    pub(crate) fn open(course: &Path) -> Self {
        let folder = course.join(".outflank");
        let proofs = Proofs::from_bytes(&fs::read(folder.join("proofs")).unwrap_or_default());
        Self { folder: Some(folder), saved: proofs.count(), proofs }
    }

    /// That of the course which holds this file, if one does.
    pub(crate) fn around(file: &Path) -> Self {
        course_around(file).map(|course| Self::open(&course)).unwrap_or_default()
    }

    /// Saves the proofs as `work` makes them, so that Ctrl+C loses only those still under way.
    pub(crate) fn keep<T>(&mut self, work: impl FnOnce(&Proofs) -> T) -> T {
        let Self { folder: Some(folder), proofs, saved } = self else { return work(&self.proofs) };
        let mut save = || {
            let count = proofs.count();
            // A course on a read-only disk still builds.
            if count != *saved && write(folder, &proofs.to_bytes()).is_ok() {
                *saved = count;
            }
        };
        let result = meanwhile(|| work(proofs), &mut save);
        save();
        result
    }
}

fn write(folder: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join(".gitignore"), "*\n")?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(folder.join("proofs"))?;
    Ok(())
}
