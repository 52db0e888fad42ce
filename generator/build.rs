//! Compiles each crate under `widget/wasm` for the browser and leaves its bindings in
//! `OUTFLANK_BINDINGS`, so that the binary can embed them and `cargo install` needs no other tool.
//!
//! With `OUTFLANK_SKIP_MODULES` set, as by `cargo typecheck`, they are left as they last were.

use std::collections::BTreeSet;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const SKIP: &str = "OUTFLANK_SKIP_MODULES";

type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() {
    if let Err(error) = Build::new().and_then(|build| build.run()) {
        println!("cargo::error={error}");
    }
}

struct Build {
    root: PathBuf,
    /// Beside `OUT_DIR`, since Cargo starts a new one of those whenever a dependency changes.
    out: PathBuf,
    /// One of the browser's profiles in the workspace's Cargo.toml.
    profile: &'static str,
}

impl Build {
    fn new() -> Result<Self> {
        let mut root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
        root.pop();
        let own = PathBuf::from(env::var("OUT_DIR")?);
        let builds = own.ancestors().find(|folder| folder.ends_with("build"));
        let out = builds.unwrap_or(&own).join("outflank-modules");
        let profile = if env::var("PROFILE")? == "release" { "wasm" } else { "wasm-dev" };
        Ok(Self { root, out, profile })
    }

    fn run(&self) -> Result {
        fs::create_dir_all(self.out.join("wasm"))?;
        println!("cargo::rustc-env=OUTFLANK_BINDINGS={}", self.out.join("wasm").display());
        println!("cargo::rerun-if-env-changed={SKIP}");
        // A release build embeds these, and would not otherwise notice a new file among them.
        if self.profile != "wasm-dev" {
            self.watch(["locales", "templates", "widget/js"]);
        }
        // Clippy only type-checks the binary, so it has no use for the modules.
        if env::var_os(SKIP).or(env::var_os("CLIPPY_ARGS")).is_some() {
            return Ok(());
        }
        let modules = self.modules()?;
        self.compile()?;
        self.watch(self.inputs(&modules)?);
        thread::scope(|scope| {
            let jobs: Vec<_> = modules.iter().map(|name| scope.spawn(|| self.bind(name))).collect();
            jobs.into_iter().try_for_each(|job| job.join().map_err(|_| "wasm-bindgen panicked")?)
        })
    }

    fn modules(&self) -> Result<Vec<String>> {
        fs::read_dir(self.root.join("widget/wasm"))?
            .map(|folder| Ok(folder?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn compile(&self) -> Result {
        let target_dir = self.out.join("target");
        let status = Command::new(env::var("CARGO")?)
            .current_dir(&self.root)
            .args(["build", "--locked", "--target", TARGET, "--profile", self.profile])
            .args(["--package", "outflank-wasm-*"])
            // Sharing either folder with the outer build would deadlock on its lock.
            .arg("--target-dir")
            .arg(&target_dir)
            .env("CARGO_BUILD_BUILD_DIR", &target_dir)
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

    fn compiled(&self, module: &str) -> PathBuf {
        self.out.join(format!("target/{TARGET}/{}/outflank_wasm_{module}.wasm", self.profile))
    }

    /// The sources that Cargo lists beside each module, and the manifests above them.
    fn inputs(&self, modules: &[String]) -> Result<BTreeSet<PathBuf>> {
        let mut inputs = BTreeSet::from(["Cargo.lock".into()]);
        for module in modules {
            let rule = fs::read_to_string(self.compiled(module).with_extension("d"))?;
            // A Makefile's rule: the module, then its sources, with their own spaces escaped.
            for source in rule.trim_end().replace("\\ ", "\0").split(' ').skip(1) {
                let source = PathBuf::from(source.replace('\0', " "));
                let manifests = source.ancestors().map(|folder| folder.join("Cargo.toml"));
                inputs.extend(manifests.filter(|manifest| manifest.is_file()));
                inputs.insert(source);
            }
        }
        Ok(inputs)
    }

    fn watch(&self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) {
        for input in inputs {
            println!("cargo::rerun-if-changed={}", self.root.join(input).display());
        }
    }

    /// Runs wasm-bindgen, unless this script has already run it on the same bytes.
    fn bind(&self, module: &str) -> Result {
        let mut hasher = DefaultHasher::new();
        (fs::read(self.compiled(module))?, include_str!("build.rs")).hash(&mut hasher);
        let digest = hasher.finish().to_le_bytes();
        let stamp = self.out.join(format!("{module}.bound"));
        if fs::read(&stamp).is_ok_and(|last| last == digest) {
            return Ok(());
        }
        // Should this run be cut short, its half-written bindings must match no module.
        fs::write(&stamp, [])?;
        Bindgen::new()
            .input_path(self.compiled(module))
            .out_name(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .demangle(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(self.out.join("wasm"))?;
        let script = self.out.join(format!("wasm/{module}.js"));
        fs::write(&script, without_blocking_start(&fs::read_to_string(&script)?)?)?;
        Ok(fs::write(stamp, digest)?)
    }
}

/// No page starts a module with `initSync`, and wasm-bindgen has no switch to leave it out.
fn without_blocking_start(script: &str) -> Result<String> {
    let changed = "wasm-bindgen no longer writes `initSync` as it did";
    let (before, rest) = script.split_once("function initSync(").ok_or(changed)?;
    let (_, after) = rest.split_once("\n}\n").ok_or(changed)?;
    let (between, exports) = after.split_once("initSync, ").ok_or(changed)?;
    Ok([before, between, exports].concat())
}
