/**
 * Takes games that are pasted, dropped or chosen, and hands them to the library. That is loaded
 * then, or as soon as there is an archive.
 */
import { storedKeys, watchArchive } from "../storage/archive.js";
import { speaker } from "../words.js";
import { find } from "./dom.js";
import { WORDS } from "./words.js";

const say = speaker(WORDS);

/**
 * @param {HTMLElement} section
 * @param {import("./library.js").Board} board
 * @returns {(position: string) => void} Tells the archive what the board shows.
 */
export function offerFiles(section, board) {
  const text = find(section, "textarea", HTMLTextAreaElement);
  const picker = find(section, "[type=file]", HTMLInputElement);
  /** @type {Promise<import("./library.js").Library | void> | undefined} */
  let library;
  let [watched, isAwaited] = ["", false];

  async function start() {
    const started = new (await import("./library.js")).Library(section, board, fail);
    if (watched) started.watch(watched);
    started.restoreFilter();
    started.ask({ refresh: true });
    return started;
  }

  /** @param {File[] | string} brought */
  async function take(brought) {
    if (brought.length === 0) return;
    isAwaited = true;
    await (await (library ??= start().catch(fail)))?.ask({ brought });
    isAwaited = false;
  }

  async function followStorage() {
    if (library) (await library)?.ask({ refresh: true });
    else if ((await storedKeys().catch(() => [])).length > 0) library ??= start().catch(fail);
  }

  function fail() {
    const report = find(section, ".open-report", HTMLElement);
    report.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent: say("library-not-loaded") }));
    if (isAwaited) report.scrollIntoView({ block: "nearest" });
    library = undefined;
  }

  section.addEventListener("submit", (event) => {
    event.preventDefault();
    take(text.value);
  });
  picker.addEventListener("change", async () => {
    await take([...(picker.files ?? [])]);
    // The same file can then be chosen again.
    picker.value = "";
  });
  watchPage(take);
  watchArchive(followStorage);
  followStorage();
  return async (position) => {
    watched = position;
    (await library)?.watch(position);
  };
}

/**
 * A drop or a paste anywhere on the page opens a game too.
 * @param {(brought: File[] | string) => void} take
 */
function watchPage(take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") ?? false;
  const hideTarget = () => delete document.body.dataset.dropping;
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.dataset.dropping = say("library-drop");
  });
  document.addEventListener("dragleave", hideTarget);
  document.addEventListener("drop", (event) => {
    hideTarget();
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.matches("textarea, [type=search], [type=text]"))) return;
    take(clipboardData.files.length > 0 ? [...clipboardData.files] : clipboardData.getData("text"));
  });
}
