/** Takes a story's requests to the search worker. It is loaded only when one is first made. */
import coach from "../../words/coach.ftl.js";
import common from "../../words/common.ftl.js";
import { ask } from "../search/client.js";

/**
 * @param {import("./story.js").Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<import("./story.js").News>}
 */
export async function advise(request, signal) {
  const { position } = request;
  if (request.kind === "defence") return { defended: [position, (await ask({ kind: "solve", position }, signal)).move] };
  const { words, line, marks } = await ask({ ...request, kind: "remark", words: [...common, ...coach] }, signal);
  return { coached: [position, request.wrong, words, line, marks] };
}
