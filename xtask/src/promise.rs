//! Records what this checkout offers, so that the tests hold every later one to it.

use std::fs::File;

use crate::tools::{Result, cargo, command, outflank, root, run, scratch_folder, target_folder};

const PUBLIC_CRATES: [&str; 2] = ["outflank", "outflank-engine"];

pub(crate) fn record() -> Result {
    // What was promised before stays promised.
    let tests = ["test", "--workspace", "--test", "cli", "promises::"];
    run(cargo().args(tests))?;
    PUBLIC_CRATES.into_iter().try_for_each(record_api)?;
    record_sources()?;
    run(cargo().args(tests).env("OUTFLANK_RECORD_PROMISES", "1"))
}

fn record_api(package: &str) -> Result {
    // Rustdoc's JSON is unstable, and asking for it would make Cargo rebuild the usual folder.
    let folder = target_folder().join("promise");
    run(cargo()
        .args(["rustdoc", "--lib", "--package", package, "--target-dir"])
        .arg(&folder)
        .args(["--", "-Zunstable-options", "--output-format=json"])
        .envs([("RUSTC_BOOTSTRAP", "1"), ("OUTFLANK_SKIP_MODULES", "1")]))?;
    let name = package.replace('-', "_");
    run(command("node")
        .arg("xtask/released-api.js")
        .arg(folder.join(format!("doc/{name}.json")))
        .stdout(File::create(root().join(format!("tests/released/api/{name}.rs")))?))
}

fn record_sources() -> Result {
    let folder = scratch_folder("promise")?;
    run(outflank()?.arg("init").arg(folder.join("starter")))?;
    run(command("tar")
        .args(["-czf", "tests/released/sources.tar.gz", "content", "templates", "-C"])
        .args([folder.as_os_str(), "starter/content".as_ref()]))
}
