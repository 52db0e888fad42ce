// Runs the `outflank` binary, and writes courses for it to read.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = path.resolve(repository, process.env.OUTFLANK_BIN ?? "target/release/outflank");

export function temporaryFolder() {
  return fs.mkdtempSync(path.join(os.tmpdir(), "outflank-test-"));
}

/** Runs a command to its end and returns its standard output. Throws if it fails. */
export function outflank(...args) {
  const { status, stdout, stderr, error } = spawnSync(binary, args, { encoding: "utf8" });
  if (error) throw new Error(`Cannot run ${binary}. Run \`cargo xtask build\`, or set OUTFLANK_BIN.`);
  if (status !== 0) throw new Error(`outflank ${args.join(" ")} failed:\n${stderr}${stdout}`);
  return stdout;
}

/** Writes files, given as `{ "content/index.md": "text" }`, into a folder. */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** Starts `serve` or `host`, and waits for it to print its address. */
export async function startOutflank(...args) {
  const child = spawn(binary, args, { stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let printed = "";
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      printed += chunk;
      const address = printed.match(/http:\/\/[\w.]+:\d+(?=\D)/);
      if (address) resolve(`${address[0]}/`);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    closed.then(() => reject(new Error(`outflank ${args.join(" ")} ended:\n${printed}`)), reject);
  });
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    await closed;
  };
  return { url, stop, output: () => printed };
}
