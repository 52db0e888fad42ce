/** Hands what the explorer exports to the clipboard or to the reader's downloads. */
import words from "../../words/explorer.ftl.js";
import { speaker } from "../words.js";
import { clicked, find } from "./dom.js";

const say = speaker(words);

/** Pixels of a PNG for each unit of the diagram. */
const SCALE = 3;

/**
 * @param {HTMLElement} section Its buttons carry `data-copy`, or `data-save` and `data-file`.
 * @param {(kind: string) => string} exported
 */
export function offerExports(section, exported) {
  const outcome = find(section, ".export-outcome", HTMLElement);
  const fallback = find(section, "textarea", HTMLTextAreaElement);
  let exports = 0;

  section.addEventListener("click", async (event) => {
    const { copy, save, file = "" } = clicked(event, "button")?.dataset ?? {};
    if (!copy && !save) return;
    const [number, text] = [++exports, exported(copy ?? save ?? "")];
    fallback.hidden = true;
    outcome.textContent = "";
    try {
      if (copy) {
        fallback.value = text.trimEnd();
        await navigator.clipboard.writeText(fallback.value);
      } else {
        download(file, file.endsWith(".png") ? await rasterise(text) : new Blob([text]));
      }
      outcome.textContent = copy ? say("explorer-copied") : say("explorer-saved", { file });
    } catch {
      outcome.textContent = copy ? say("explorer-not-copied") : say("explorer-not-saved", { file });
      fallback.hidden = !copy;
      fallback.select();
    }
    (fallback.hidden ? outcome : fallback).scrollIntoView({ block: "nearest" });
    if (!save?.startsWith("scenario")) return;
    const lines = await verdict(text, section.dataset.strict);
    if (number !== exports) return;
    outcome.append(["", ...lines].join("\n"));
    outcome.scrollIntoView({ block: "nearest" });
  });
}

/**
 * What `outflank check` will say of a scenario in this course, line by line.
 * @param {string} yaml
 * @param {string | undefined} strict
 */
async function verdict(yaml, strict) {
  const found = await import("../editor/check.js").then(({ check }) => check(yaml, strict)).catch(() => undefined);
  if (!found) return [say("explorer-not-checked")];
  const [errors, warnings] = [found.errors, found.warnings].map((problems) => problems.map((problem) => `• ${problem}`));
  if (errors.length > 0) return [say("explorer-check-refuses", { count: errors.length }), ...errors];
  if (warnings.length > 0) return [say("explorer-check-warns", { count: warnings.length }), ...warnings];
  return [say("explorer-check-passes")];
}

/** @param {string} svg */
async function rasterise(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const link = document.createElement("a");
  // With no type of its own, a file keeps the name that it is given.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
