/** Erases this site's data, and the keys that older sites shared unless a neighbour may need them. */
import { hasLesson } from "./course-index.js";
import { STORES } from "./catalogue.js";
import { hasNeighbourStored, SITE } from "./store.js";
import { progress } from "./stores/progress.js";

/** Whether there is any sign of another course on this origin. */
export async function hasNeighbour() {
  const cacheNames = (await globalThis.caches?.keys().catch(() => [])) ?? [];
  const hasCached = cacheNames.some((name) => name.startsWith("outflank ") && !name.startsWith(`outflank ${SITE} `));
  return hasCached || hasNeighbourStored() || !Object.keys(progress.read().lessons).every(hasLesson);
}

/**
 * @param {boolean} sharedToo
 * @returns {boolean} Whether any shared key remains.
 */
export const eraseAll = (sharedToo) => STORES.map(({ store }) => store.erase(sharedToo)).includes(true);
