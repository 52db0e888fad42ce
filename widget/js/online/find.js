// Every built site has a queue.json, and a server that hosts the site answers for it. So a page
// learns that there is no queue without a failed request.

const SETTINGS = "queue.json";
const SOCKET = "queue/socket";
const TIMEOUT_MS = 4000;

/**
 * The address of the queue's socket, null if the site has no server, or undefined if the site
 * itself cannot be reached.
 * @param {string | URL} root The site's root, as a whole address.
 * @returns {Promise<string | null | undefined>}
 */
export async function findServer(root) {
  try {
    const file = new URL(SETTINGS, root);
    const response = await fetch(file, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { server } = await response.json();
    if (typeof server !== "string") return null;
    const socket = new URL(SOCKET, new URL(server.replace(/\/?$/, "/"), file));
    return socket.href.replace(/^http/, "ws");
  } catch {
    return undefined;
  }
}
