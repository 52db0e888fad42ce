/**
 * Runs a browser engine under Node, for the benchmarks.
 *
 *   node engines.js outflank|egaroucid FOLDER LEVEL
 *
 * It prints one JSON line when the engine is ready, then one for each position on standard input
 * (64 of X, O and -, a space, and the side to move). Level 60 is an exact solve.
 */
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

const [name, folder, level] = process.argv.slice(2);

function read(pattern) {
  const file = readdirSync(folder, { recursive: true }).find((path) => pattern.test(path));
  if (!file) throw new Error(`${folder} has no file that matches ${pattern}`);
  return readFileSync(join(folder, file));
}

async function outflank(script, wasm) {
  const module = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  const { memory } = await module.default({ module_or_path: wasm });
  const ask = (kind, request) => JSON.parse(module.answer(kind, JSON.stringify(request)));
  // The weights are unpacked on first use, which belongs to starting up.
  ask("analyze", { position: `${"-".repeat(27)}OX------XO${"-".repeat(27)}X`, nodes: 1000 });
  return {
    memory: () => memory.buffer.byteLength,
    search: (position) => ask(level === "60" ? "solve" : "choose", { position, level: Number(level), seed: 1 }),
  };
}

async function egaroucid(script, wasmBinary) {
  const silent = () => {};
  const Module = { wasmBinary, print: silent, printErr: silent };
  const ready = new Promise((resolve) => (Module.onRuntimeInitialized = resolve));
  const load = new Function("Module", "require", "__dirname", `${script}; return () => HEAP32;`);
  const heap = load(Module, createRequire(import.meta.url), folder);
  await ready;
  const board = Module._malloc(4 * 64);
  Module._init_ai(board);
  return {
    memory: () => heap().buffer.byteLength,
    search(position) {
      heap().set([...position.slice(0, 64)].map((disc) => "XO".indexOf(disc)), board / 4);
      const answer = Module._ai_js(board, Number(level), "XO".indexOf(position[65]));
      const square = Math.floor(answer / 1000);
      return { move: "abcdefgh"[square % 8] + ((square >> 3) + 1), score: (answer % 1000) - 100 };
    },
  };
}

async function timed(work) {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return [result, { wall: (performance.now() - started) / 1e3, cpu: (user + system) / 1e6 }];
}

const [start, ...patterns] = {
  outflank: [outflank, /wasm[\\/]search([.-]\w+)?\.js$/, /search_bg.*\.wasm$/],
  egaroucid: [egaroucid, /^ai\.js$/, /^ai\.wasm$/],
}[name];
const files = patterns.map(read);
const [engine, times] = await timed(() => start(...files));
const gzipped = files.reduce((bytes, file) => bytes + gzipSync(file).length, 0);
console.log(JSON.stringify({ gzipped, ...times }));
for await (const position of createInterface({ input: process.stdin })) {
  const [answer, times] = await timed(() => engine.search(position));
  console.log(JSON.stringify({ ...answer, ...times, memory: engine.memory() }));
}
