/**
 * The page's side of the search worker. The worker starts with the first request, and takes one
 * request at a time.
 */

/** @typedef {import("./requests.js").Kinds} Kinds */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {object} request
 * @property {(reply: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** A search cannot be interrupted, only killed. One about to end is cheaper to wait for. */
const GRACE_MS = 100;

/** @type {Job[]} */
const waiting = [];
/** @type {Job | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
/** Whether the worker has its module. Killing it sooner would only start the download again. */
let loaded = false;
let lastId = 0;

/**
 * Rejects with the signal's reason when cancelled, and with an `Error` if the request is refused
 * or the worker fails. The request after a failure gets a new worker.
 * @template {keyof Kinds} Kind
 * @param {{ kind: Kind } & Kinds[Kind]["request"]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Kinds[Kind]["reply"]>}
 */
export async function ask(request, signal) {
  signal?.throwIfAborted();
  let onAbort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      const job = { id: ++lastId, request, resolve, reject };
      onAbort = () => cancel(job, signal?.reason);
      signal?.addEventListener("abort", onAbort);
      waiting.push(job);
      advance();
    });
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/**
 * @param {Job} job
 * @param {unknown} reason
 */
function cancel(job, reason) {
  job.reject(reason);
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  else killIfStillRunning(job);
}

/** @param {Job} job */
function killIfStillRunning(job) {
  setTimeout(() => {
    if (running !== job) return;
    if (loaded) finish({ broken: true });
    else killIfStillRunning(job);
  }, GRACE_MS);
}

function advance() {
  if (running) return;
  running = waiting.shift();
  if (!running) return;
  try {
    (worker ??= start()).postMessage({ id: running.id, request: running.request });
  } catch (error) {
    finish({ error: String(error), broken: true });
  }
}

function start() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  loaded = false;
  started.addEventListener("message", ({ data }) => {
    if (started !== worker) return;
    if (data.loaded) loaded = true;
    else if (data.id === running?.id) finish(data);
  });
  started.addEventListener("error", (event) => {
    event.preventDefault();
    if (started === worker) finish({ error: event.message || "the search did not load", broken: true });
  });
  return started;
}

/** @param {{ reply?: unknown, error?: string, broken?: boolean }} outcome */
function finish({ reply, error, broken }) {
  if (broken) {
    worker?.terminate();
    worker = undefined;
  }
  if (error === undefined) running?.resolve(reply);
  else running?.reject(new Error(error));
  running = undefined;
  advance();
}
