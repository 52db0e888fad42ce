/** Takes games that are pasted, dropped or chosen, and hands them to the library, which it loads then. */
import { speaker } from "../words.js";
import { find } from "./dom.js";
import { WORDS } from "./words.js";

const say = speaker(WORDS);

/**
 * @param {HTMLElement} section
 * @param {import("./library.js").Open} open
 */
export function offerFiles(section, open) {
  const text = find(section, "textarea", HTMLTextAreaElement);
  const picker = find(section, "[type=file]", HTMLInputElement);
  /** @type {Promise<(brought: File[] | string) => Promise<void>> | undefined} */
  let library;

  /** @param {File[] | string} brought */
  async function take(brought) {
    if (brought.length === 0) return;
    library ??= import("./library.js").then(({ openLibrary }) => openLibrary(section, open));
    await library.then((shelve) => shelve(brought), fail);
  }

  function fail() {
    const report = find(section, ".open-report", HTMLElement);
    report.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent: say("library-not-loaded") }));
    report.scrollIntoView({ block: "nearest" });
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
    if (!clipboardData || (target instanceof Element && target.matches("textarea, [type=search]"))) return;
    take(clipboardData.files.length > 0 ? [...clipboardData.files] : clipboardData.getData("text"));
  });
}
