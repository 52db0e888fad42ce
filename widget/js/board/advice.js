/** Takes a story's requests to the search worker. It is loaded only when one is first made. */
import { ask } from "../search/client.js";

/**
 * @param {import("./story.js").Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<import("./story.js").News>}
 */
export async function advise(request, signal) {
  const { position } = request;
  if (request.kind === "defence") return { defended: [position, (await ask({ kind: "solve", position }, signal)).move] };
  const question = JSON.stringify({ exercise: [position, request.wrong, request.right] });
  const [line, words] = (await ask({ kind: "coach", question }, signal)).split("|");
  return { coached: [position, request.wrong, words, line.split(" ").filter(Boolean)] };
}
