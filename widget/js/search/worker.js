/** Runs the search module off the page's thread. `client.js` is the way to use it. */
import init, { answer } from "../../wasm/search.js";

const loaded = init().then(
  () => self.postMessage({ loaded: true }),
  (error) => new Error(`the search did not load (${error})`),
);

self.addEventListener("message", async ({ data: { id, request } }) => {
  const failure = await loaded;
  try {
    if (failure) throw failure;
    self.postMessage({ id, reply: JSON.parse(answer(request.kind, JSON.stringify(request))) });
  } catch (error) {
    // After a failed download or a trap, this worker is of no more use.
    const broken = error instanceof WebAssembly.RuntimeError || error === failure;
    self.postMessage({ id, error: error instanceof Error ? error.message : String(error), broken });
  }
});
