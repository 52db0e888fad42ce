//! Keeps finished proofs between builds. Losing the file costs only time.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use outflank_scenario::Proofs;

/// The proofs of one course, and the file `.outflank/proofs` that holds them.
#[derive(Debug)]
pub(crate) struct ProofCache {
    folder: PathBuf,
    saved: Vec<u8>,
    pub(crate) proofs: Proofs,
}

impl ProofCache {
    pub(crate) fn open(course: &Path) -> Self {
        let folder = course.join(".outflank");
        let proofs = Proofs::from_bytes(&fs::read(folder.join("proofs")).unwrap_or_default());
        Self { folder, saved: proofs.to_bytes(), proofs }
    }

    pub(crate) fn save(&mut self) {
        let bytes = self.proofs.to_bytes();
        // A course on a read-only disk still builds.
        if bytes != self.saved && self.write(&bytes).is_ok() {
            self.saved = bytes;
        }
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        fs::write(self.folder.join(".gitignore"), "*\n")?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(bytes)?;
        file.persist(self.folder.join("proofs"))?;
        Ok(())
    }
}
