// Cargo's runner for Rust's tests as WASM. They cannot print there, so a test that fails stops the
// module, and the stack names it.

import fs from "node:fs";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(fs.readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`test result as WASM: ${process.exitCode === 0 ? "ok" : "FAILED"}`);
