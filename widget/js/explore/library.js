/** Reads games, and lists them when there are several. */
import init, { accepts, library } from "../../wasm/library.js";
import { Bridge } from "../bridge.js";
import { clicked, find } from "./dom.js";
import { WORDS } from "./words.js";

/**
 * @typedef {(fragment: string, problems: object[]) => void} Open
 * @typedef {{ pasted: string } | { files: { name: string, size: number, base64?: string }[] }} News
 * @typedef {{ kind: "reported", isList: boolean, isNew: boolean } | { kind: "open", fragment: string, problems: object[] }} Effect
 */

/**
 * Returns the function that takes files, or pasted text.
 * @param {HTMLElement} section
 * @param {Open} open
 */
export async function openLibrary(section, open) {
  await init();
  const query = find(section, "[type=search]", HTMLInputElement);
  // A course's own template may know these places only by their classes.
  const [report, , list] = ["open-report", "open-tally", "open-list"].map((part) => {
    const place = find(section, `.${part}`, HTMLElement);
    place.dataset.part = part;
    return place;
  });

  /** @type {Bridge<News, Effect>} */
  const bridge = new Bridge(library(JSON.stringify(WORDS)), undefined, (effects) => {
    for (const effect of effects) {
      if (effect.kind === "open") open(effect.fragment, effect.problems);
      else {
        find(section, ".open-many", HTMLElement).hidden = !effect.isList;
        query.value = "";
        report.scrollIntoView({ block: effect.isNew ? "start" : "nearest" });
      }
    }
  });

  query.addEventListener("input", () => bridge.press(`search:${query.value}`));
  list.addEventListener("click", (event) => {
    const [button, shown] = [clicked(event, "[data-action]"), list.childElementCount - 1];
    if (button?.dataset.action) bridge.press(button.dataset.action);
    if (button?.hasAttribute("data-more")) list.children[shown]?.querySelector("button")?.focus();
  });

  return async (/** @type {File[] | string} */ brought) => {
    // By way of a blob, half of a surrogate pair becomes a character that Rust can take.
    if (typeof brought === "string") return bridge.hear({ pasted: await new Blob([brought]).text() });
    const together = brought.reduce((sum, { size }) => sum + size, 0);
    const upload = async (/** @type {File} */ file) => ({
      name: file.name,
      size: file.size,
      base64: accepts(file.size, together) ? await base64(file) : undefined,
    });
    bridge.hear({ files: await Promise.all(brought.map(upload)) });
  };
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} Nothing if it cannot be read, as a folder cannot.
 */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(reader.error ? undefined : (String(reader.result).split(",")[1] ?? "")));
    reader.readAsDataURL(file);
  });
}
