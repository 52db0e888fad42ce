/** Takes a story's requests to the search worker. It is loaded only when one is first made. */
import { ask } from "../search/client.js";

/**
 * @param {string[]} request Its kind, then its arguments.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The action that carries the reply.
 */
export async function advise([kind, position, wrong, right], signal) {
  if (kind === "defence") return `defence:${(await ask({ kind: "solve", position }, signal)).move}`;
  const question = JSON.stringify({ exercise: [position, wrong, right] });
  return `coach:${await ask({ kind: "coach", question }, signal)}`;
}
