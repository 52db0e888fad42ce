// Copies the WASM modules' type declarations from the latest build to where tsc looks for them.

import fs from "node:fs";
import path from "node:path";

const target = process.env.CARGO_TARGET_DIR ?? "target";
const destination = "target/types/wasm";

const inside = (folder) =>
  fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];

const declarations = ["debug", "release"]
  .flatMap((profile) => inside(path.join(target, profile, "build", "outflank-modules", "wasm")))
  .filter((file) => file.endsWith(".d.ts"))
  .sort((a, b) => fs.statSync(a).mtimeMs - fs.statSync(b).mtimeMs);

if (declarations.length === 0) {
  console.error("The WASM modules have not been built yet. Run `cargo build` first.");
  process.exit(1);
}
fs.rmSync(destination, { recursive: true, force: true });
fs.mkdirSync(destination, { recursive: true });
for (const file of declarations) fs.copyFileSync(file, path.join(destination, path.basename(file)));
