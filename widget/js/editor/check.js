/** The verdict of `outflank check` on a scenario, for a page that has no editor. */

/**
 * Rejects if the verifier cannot be loaded.
 * @param {string} yaml
 * @param {string | undefined} strict The page's `data-strict`.
 * @returns {Promise<{ errors: string[], warnings: string[] }>}
 */
export function check(yaml, strict) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const verdict = new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => data.started || (data.findings ? resolve(data.findings) : reject()));
    worker.addEventListener("error", reject);
    worker.postMessage({ yaml, strict });
  });
  return verdict.finally(() => worker.terminate());
}
