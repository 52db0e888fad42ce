//! Installs the binary as an author would, and uses it far from the checkout.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[track_caller]
fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs a release build; `cargo xtask test` runs it"]
fn the_installed_binary_works_by_itself() {
    let home = tempfile::tempdir().unwrap();
    // The checkout's target folder, so that what is compiled already is not compiled again.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    run(Command::new(env!("CARGO"))
        .args(["install", "--locked", "--offline", "--path", env!("CARGO_MANIFEST_DIR")])
        .args([Path::new("--target-dir"), target, Path::new("--root"), home.path()]));

    let binary = home.path().join(format!("bin/outflank{}", env::consts::EXE_SUFFIX));
    let outflank = |arguments: &[&str]| {
        run(Command::new(&binary).args(arguments).current_dir(home.path()).env_clear());
    };
    outflank(&["init", "club"]);
    outflank(&["new", "scenario", "A wedge", "--course", "club"]);
    outflank(&["find", "corner-opens", "--out", "club/content/scenarios"]);
    outflank(&["check", "club"]);
    outflank(&["build", "club"]);

    assert_eq!(fs::read_dir(home.path().join("club/content/scenarios")).unwrap().count(), 4);
    let site = home.path().join("club/site");
    let page = fs::read_to_string(site.join("scenarios/a-wedge/index.html")).unwrap();
    assert!(page.contains("<outflank-board"));
    // The checkout is still on this machine, so show that the assets came from the binary itself.
    let binary = fs::read(&binary).unwrap();
    for (folder, start) in [("wasm", "board_bg."), ("images", "icon.")] {
        let mut files = fs::read_dir(site.join("assets").join(folder)).unwrap().map(Result::unwrap);
        let file = files.find(|file| file.file_name().to_string_lossy().starts_with(start));
        let asset = fs::read(file.unwrap().path()).unwrap();
        assert!(binary.windows(asset.len()).any(|window| window == asset), "{start}");
    }
}
