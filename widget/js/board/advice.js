/** Takes a story's requests to the search worker. It is loaded only when one is first made. */
import coach from "../../words/coach.ftl.js";
import common from "../../words/common.ftl.js";
import { ask } from "../search/client.js";

const TURNING_MS = 650;

/** The defence waits for this, or its reply would blur into the reader's move. */
const discsTurned = () => new Promise((resolve) => setTimeout(resolve, matchMedia("(prefers-reduced-motion)").matches ? 0 : TURNING_MS));

/**
 * @param {import("./story.js").Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<import("./story.js").News>}
 */
export async function advise(request, signal) {
  const { position } = request;
  if (request.kind === "defence") {
    const [{ move, score }] = await Promise.all([ask({ kind: "solve", position }, signal), discsTurned()]);
    return { defended: [position, [move, score]] };
  }
  const { words, line, marks } = await ask({ ...request, kind: "remark", words: [...common, ...coach] }, signal);
  return { coached: [position, request.wrong, words, line, marks] };
}
