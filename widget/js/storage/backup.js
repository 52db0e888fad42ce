/** Everything stored, as one file: out, in again, or gone. */
import { CATALOGUE } from "./catalogue.js";
import { isObject } from "./shapes.js";

const FORMAT = "outflank-data";
const VERSION = 1;
/** Browsers keep about 5 MB for a site, and an export spreads that over more lines. */
const LARGEST_FILE = 50_000_000;

const portable = () => CATALOGUE.filter(({ secret }) => !secret).map(({ store }) => store);

/** The text of a backup. Data that cannot be read goes along verbatim, so erasing it loses nothing. */
export function exportAll() {
  const stores = portable().map((store) => [
    store.definition.name,
    { version: store.definition.version, data: store.read(), unreadable: store.unreadable() ?? undefined },
  ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, stores: Object.fromEntries(stores) }, null, 2)}\n`;
}

/**
 * Adds a backup to what is stored. A file with any fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether all of it was saved, and not just held in memory.
 * @throws {Error} With a sentence for the visitor.
 */
export async function importAll(file) {
  const checked = Object.entries(storesIn(await textOf(file))).map(([name, record]) => {
    const store = portable().find(({ definition }) => definition.name === name);
    if (!store) throw new Error(`This file holds “${name}”, which this site cannot import.`);
    const { data, trouble } = store.unpack(record);
    if (trouble === "newer") throw new Error(`The “${name}” in this file is from a newer version of this site.`);
    if (trouble) throw new Error(`The “${name}” in this file is damaged.`);
    return { store, data };
  });
  return checked
    .filter(({ store, data }) => JSON.stringify(data) !== JSON.stringify(store.definition.empty))
    .map(({ store, data }) => store.update((mine) => store.definition.merge(mine, data)))
    .every(Boolean);
}

export function eraseAll() {
  for (const { store } of CATALOGUE) store.erase();
}

/** @param {string} text */
function storesIn(text) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch (cause) {
    const where = cause instanceof Error ? cause.message : cause;
    throw new Error(`This file is not an export from this site, or was edited or cut short (${where}).`, { cause });
  }
  if (file?.format !== FORMAT) throw new Error("This file is not an export from this site.");
  if (file.version > VERSION) throw new Error("This file is from a newer version of this site.");
  if (file.version !== VERSION || !isObject(file.stores)) throw new Error("This file is damaged.");
  return /** @type {Record<string, unknown>} */ (file.stores);
}

/**
 * An editor may have saved the file again as UTF-16. Any other encoding would be a guess.
 * @param {Blob} file
 */
async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error("This file is too large to be an export from this site.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  try {
    return new TextDecoder(isBig ? "utf-16be" : isLittle ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This file is not UTF-8 text, as an export from this site is.");
  }
}
