//! Packs the binary, which holds the theme and the widget, with its licences and manual.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::tools::{Result, ask_rustc, root, run, target_folder, whole_program_outflank};

pub(crate) fn pack() -> Result {
    let binary = PathBuf::from(whole_program_outflank()?.get_program());
    let host = ask_rustc(&["--print", "host-tuple"])?;
    let name = format!("outflank-{}-{host}", env!("CARGO_PKG_VERSION"));
    let dist = target_folder().join("dist");
    let folder = dist.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    fs::copy(&binary, folder.join(binary.file_name().unwrap_or_default()))?;
    for name in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"] {
        copy(root().join(name), folder.join(name))?;
    }
    let archive = dist.join(format!("{name}.tar.gz"));
    run(Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(&dist).arg(&name))?;
    fs::remove_dir_all(&folder)?;
    println!("{}", archive.display());
    Ok(())
}

fn copy(from: PathBuf, to: PathBuf) -> Result {
    if !from.is_dir() {
        fs::copy(&from, to).map_err(|error| format!("cannot copy {}: {error}", from.display()))?;
        return Ok(());
    }
    fs::create_dir(&to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}
