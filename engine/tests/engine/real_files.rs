//! Other people's game files, which are kept outside the repository. Tests that need them are
//! ignored unless they are asked for.

use std::path::{Path, PathBuf};

/// A file from `OUTFLANK_REAL_FILES`, or else from `../shared/real-files`.
pub(crate) fn real_file(name: &str) -> Vec<u8> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/real-files");
    let path = std::env::var_os("OUTFLANK_REAL_FILES").map_or(beside, PathBuf::from).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
