/** Takes a story's requests to the search worker. It is loaded only when one is first made. */
import { ask } from "../search/client.js";

/**
 * @param {string[]} request Its kind, then its arguments.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The action that carries the reply.
 */
export async function advise([kind, position], signal) {
  if (kind !== "defence") throw new Error(`the search worker has no answer to a ${kind} request`);
  return `defence:${(await ask({ kind: "solve", position }, signal)).move}`;
}
