/** Takes games that are pasted, dropped or chosen, and lists them when there are several. */
import { Library } from "../../wasm/explorer.js";
import { patchChildren } from "../board/patch.js";
import { clicked, find } from "./dom.js";

/** The address of an explorer or a review, on this site or another. */
const LINK = /^\S*#((?:\S*&)?(?:moves|board)=\S*)$/;

/**
 * @param {HTMLElement} section
 * @param {(link: string, problem: string) => void} open
 */
export function offerFiles(section, open) {
  const library = new Library();
  const text = find(section, "textarea", HTMLTextAreaElement);
  const picker = find(section, "[type=file]", HTMLInputElement);
  const query = find(section, "[type=search]", HTMLInputElement);
  const part = (/** @type {string} */ name) => find(section, `.open-${name}`, HTMLElement);
  let pages = 1;

  function list() {
    part("many").hidden = !library.is_list();
    part("tally").textContent = library.tally(query.value);
    patchChildren(part("list"), library.list(query.value, pages));
  }

  /** @param {number} number */
  function openGame(number) {
    const link = library.link(number);
    if (link) open(link, library.problem(number));
  }

  /** @param {File[]} files */
  async function take(files) {
    if (files.length === 0) return;
    const read = (/** @type {File} */ file) =>
      file.slice(0, Library.most_bytes()).arrayBuffer().then((bytes) => new Uint8Array(bytes), () => undefined);
    const contents = await Promise.all(files.map(read));
    files.forEach((file, index) => library.add(file.name, contents[index]));
    const games = library.read();
    part("report").innerHTML = library.report();
    [query.value, pages] = ["", 1];
    list();
    if (games === 1) openGame(0);
    else part("report").scrollIntoView({ block: games > 1 ? "start" : "nearest" });
  }

  /** @param {string} pasted */
  function takeText(pasted) {
    const link = pasted.trim().match(LINK)?.[1];
    if (link) open(link, "");
    else take([new File([pasted], "Pasted text")]);
  }

  section.addEventListener("submit", (event) => {
    event.preventDefault();
    takeText(text.value);
  });
  picker.addEventListener("change", async () => {
    await take([...(picker.files ?? [])]);
    // The same file can then be chosen again.
    picker.value = "";
  });
  query.addEventListener("input", () => {
    pages = 1;
    list();
  });
  part("list").addEventListener("click", (event) => {
    const game = clicked(event, "[data-game]");
    if (game) openGame(Number(game.dataset.game));
    if (!clicked(event, "[data-more]")) return;
    const shown = part("list").childElementCount - 1;
    pages += 1;
    list();
    part("list").children[shown]?.querySelector("button")?.focus();
  });
  watchPage(take, takeText);
}

/**
 * A drop or a paste anywhere on the page opens a game too.
 * @param {(files: File[]) => void} take
 * @param {(text: string) => void} takeText
 */
function watchPage(take, takeText) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (/** @type {boolean} */ shown) => document.body.toggleAttribute("data-dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (showTarget(hasFiles(event))) event.preventDefault();
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.matches("textarea, [type=search]"))) return;
    if (clipboardData.files.length > 0) take([...clipboardData.files]);
    else takeText(clipboardData.getData("text"));
  });
}
