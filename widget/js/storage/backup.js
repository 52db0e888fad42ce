/** Everything stored, as one file: out, and in again. */
import words from "../../words/privacy.ftl.js";
import { speaker } from "../words.js";
import { STORES } from "./catalogue.js";
import { isObject } from "./shapes.js";

const say = speaker(words);
const FORMAT = "outflank-data";
const VERSION = 1;
/** Browsers keep about 5 MB for a site, and an export spreads that over more lines. */
const LARGEST_FILE = 50_000_000;

const portable = () => STORES.filter(({ secret }) => !secret).map(({ store }) => store);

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
 * @param {File} file
 * @returns {Promise<string>} What came of it, for the visitor.
 * @throws {Error} With a sentence for the visitor.
 */
export async function importAll(file) {
  const parts = Object.entries(storesIn(await textOf(file))).flatMap(([name, record]) => partsOf(name, record));
  const unreadable = parts.filter(({ trouble }) => trouble).map(({ store }) => store.definition.name);
  const saved = parts
    .filter(({ store, data }) => JSON.stringify(data) !== JSON.stringify(store.definition.empty))
    .map(({ store, data }) => store.update((mine) => store.definition.merge(mine, data)));
  const { name } = file;
  if (saved.includes(false)) return say("privacy-import-unsaved", { name });
  if (unreadable.length > 0) return say("privacy-import-unreadable", { name, store: unreadable.join(", "), others: saved.length > 0 });
  return saved.length > 0 ? say("privacy-imported", { name }) : say("privacy-import-empty", { name });
}

/**
 * A store's data, and whatever its exporter could not read, which a newer site or a repair may open.
 * @param {string} name
 * @param {any} record
 */
function partsOf(name, record) {
  const store = portable().find(({ definition }) => definition.name === name);
  if (!store) throw new Error(say("privacy-import-unknown-store", { store: name }));
  const whole = store.unpack(record);
  if (whole.trouble === "newer") throw new Error(say("privacy-import-newer-store", { store: name }));
  if (whole.trouble) throw new Error(say("privacy-import-damaged-store", { store: name }));
  const parts = typeof record.unreadable === "string" ? [whole, store.parse(record.unreadable)] : [whole];
  return parts.map((part) => ({ store, ...part }));
}

/** @param {string} text */
function storesIn(text) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(say("privacy-import-not-json", { where: cause instanceof Error ? cause.message : "" }), { cause });
  }
  if (file?.format !== FORMAT) throw new Error(say("privacy-import-foreign"));
  if (file.version > VERSION) throw new Error(say("privacy-import-newer"));
  if (file.version !== VERSION || !isObject(file.stores)) throw new Error(say("privacy-import-damaged"));
  return /** @type {Record<string, unknown>} */ (file.stores);
}

/** @param {Blob} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(say("privacy-import-too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Exports saved again as UTF-16, with or without its mark, have always opened. TextDecoder must be told.
  const encoding = [0, 0xfe].includes(bytes[0]) ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(say("privacy-import-not-text"));
  }
}
