//! Compiles each crate under `widget/wasm` for the browser and leaves its bindings in
//! `OUT_DIR/wasm`, so that the binary can embed them and `cargo install` needs no other tool.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = build_modules() {
        println!("cargo::error={error}");
    }
}

fn build_modules() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for input in [
        "crates",
        "engine/src",
        "locales",
        "widget/bridge",
        "widget/pages",
        "widget/wasm",
        "Cargo.toml",
        "Cargo.lock",
    ] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    // A release build embeds these, and would not otherwise notice a new file among them.
    if env::var("PROFILE")? == "release" {
        for input in ["templates", "widget/js"] {
            println!("cargo::rerun-if-changed={}", root.join(input).display());
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let bindings = out.join("wasm");
    fs::create_dir_all(&bindings)?;
    // Clippy only type-checks the binary, so it has no use for the modules.
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Ok(());
    }
    let profile = if env::var("PROFILE")? == "release" { "wasm" } else { "wasm-dev" };
    compile(&root, &out.join("target"), profile)?;
    for folder in fs::read_dir(root.join("widget/wasm"))? {
        let name = folder?.file_name().to_string_lossy().into_owned();
        Bindgen::new()
            .input_path(out.join(format!("target/{TARGET}/{profile}/outflank_wasm_{name}.wasm")))
            .out_name(&name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bindings)?;
    }
    Ok(())
}

fn compile(root: &Path, target_dir: &Path, profile: &str) -> Result<()> {
    let status = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["build", "--locked", "--package", "outflank-wasm-*"])
        .args(["--target", TARGET, "--profile", profile])
        // Sharing either folder with the outer build would deadlock on its lock.
        .arg("--target-dir")
        .arg(target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        // These are meant for the host.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if status.success() {
        return Ok(());
    }
    Err(format!(
        "the browser modules did not compile. If the {TARGET} target is missing, run \
         `rustup target add {TARGET}`"
    )
    .into())
}
