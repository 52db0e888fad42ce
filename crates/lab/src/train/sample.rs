//! Labelled positions, and the files that keep them between runs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

const FORMAT: &[u8] = b"OFSMPL01";
const RECORD: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub(super) mover: u64,
    pub(super) opponent: u64,
    /// The mover's expected final lead, in discs.
    pub(super) label: f32,
}

impl Sample {
    pub(super) fn empties(&self) -> u32 {
        (self.mover | self.opponent).count_zeros()
    }
}

pub(super) fn save(file: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = FORMAT.to_vec();
    for sample in samples {
        bytes.extend(sample.mover.to_le_bytes());
        bytes.extend(sample.opponent.to_le_bytes());
        bytes.extend(sample.label.to_le_bytes());
    }
    write_whole(file, &bytes)
}

/// A run that is stopped must not leave half a file under the real name.
pub(super) fn write_whole(file: &Path, bytes: &[u8]) -> Result<()> {
    let partial = file.with_extension("partial");
    let saved = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, file));
    saved.with_context(|| format!("could not write {}", file.display()))
}

pub(super) fn load(file: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(file).with_context(|| format!("could not read {}", file.display()))?;
    let Some((records, [])) = bytes.strip_prefix(FORMAT).map(<[u8]>::as_chunks::<RECORD>) else {
        bail!("{} is damaged, or from another version; delete it", file.display());
    };
    let sample = |record: &[u8; RECORD]| Sample {
        mover: u64::from_le_bytes(std::array::from_fn(|at| record[at])),
        opponent: u64::from_le_bytes(std::array::from_fn(|at| record[8 + at])),
        label: f32::from_le_bytes(std::array::from_fn(|at| record[16 + at])),
    };
    Ok(records.iter().map(sample).collect())
}
