//! Other people's game files, which are kept outside the repository.

use std::path::{Path, PathBuf};

/// A file from `OUTFLANK_REAL_FILES`, or else from `../shared/real-files`.
pub(crate) fn real_file(name: &str) -> Option<Vec<u8>> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/real-files");
    let folder = std::env::var_os("OUTFLANK_REAL_FILES").map_or(beside, PathBuf::from);
    if !folder.is_dir() {
        eprintln!("skipped {name}: there is no {}", folder.display());
        return None;
    }
    Some(std::fs::read(folder.join(name)).unwrap())
}
