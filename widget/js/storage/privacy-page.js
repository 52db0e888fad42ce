/** The privacy page: the list of stores, and the buttons that export, import and erase them. */
import { eraseAll, exportAll, importAll } from "./backup.js";
import { CATALOGUE } from "./catalogue.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @param {string} words */
const say = (words) => (find("#data-status").textContent = words);

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

for (const { store, purpose, kept, secret } of CATALOGUE) {
  const words = `${purpose} Kept: ${kept[0].toLowerCase()}${kept.slice(1)}${secret ? " Never exported." : ""}`;
  find("#stores").append(element("dt", element("code", store.key)), element("dd", words));
}

find("#export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportAll()], { type: "application/json" }));
  const download = `outflank-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  say(`Exported as ${download}.`);
});

find("#import").addEventListener("click", () => find("#import-file").click());
find("#import-file").addEventListener("change", async () => {
  const [file] = find("#import-file").files ?? [];
  if (!file) return;
  try {
    const saved = await importAll(file);
    say(saved ? `${file.name} has been added to your data.` : `${file.name} was read, but not all of it could be saved.`);
  } catch (error) {
    say(`${error instanceof Error ? error.message : error} Nothing was changed.`);
  }
  find("#import-file").value = "";
});

/** @param {boolean} asking */
function askToErase(asking) {
  find("#erase-question").hidden = !asking;
  find(asking ? "#erase-no" : "#erase").focus();
}

find("#erase").addEventListener("click", () => askToErase(true));
find("#erase-no").addEventListener("click", () => askToErase(false));
find("#erase-yes").addEventListener("click", () => {
  eraseAll();
  askToErase(false);
  for (const notice of document.querySelectorAll(".storage-notice")) notice.remove();
  say("Everything has been erased.");
});
