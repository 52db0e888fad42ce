/** A scenario's ways in and out: a chosen file, a drop, a paste, a download and a copy. */
import { part, textArea, write } from "./parts.js";

const MOST_BYTES = 1 << 20;

/** @param {(text: string, fileName: string) => void} open */
export function watchForFiles(open) {
  /** @param {FileList | null | undefined} files */
  async function openFirst(files) {
    const [file, ...others] = files ?? [];
    if (!file) return;
    try {
      if (others.length > 0) throw new Error("the editor takes one file at a time");
      if (file.size > MOST_BYTES) throw new Error("it is over 1 MB, which no scenario is");
      open(decode(new Uint8Array(await file.arrayBuffer())), file.name);
    } catch (error) {
      write("news", `${file.name} was not opened: ${error instanceof Error ? error.message : error}.`);
    }
  }

  const chooser = /** @type {HTMLInputElement} */ (part("file"));
  chooser.addEventListener("change", () => openFirst(chooser.files).then(() => (chooser.value = "")));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFirst(event.dataTransfer.files);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text/plain").trim() && clipboardData.getData("text/plain");
    if (clipboardData?.files.length) openFirst(clipboardData.files);
    else if (text && !isTextField(target)) open(text, "");
  });
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof Element && target.matches("textarea, input:not([type])");
}

/**
 * Older encodings cannot be told apart, so guessing one would change the author's words.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  try {
    const text = new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Told below.
  }
  throw new Error('it is not UTF-8 text. If it was saved as Windows-1252 ("ANSI"), save it again as UTF-8');
}

/** @param {import("./parts.js").View} view */
export function download({ yaml, fileName, state }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  link.download = fileName;
  link.click();
  const next = state === "faulty" ? "It has problems to fix." : "Put it in your course's content/scenarios folder.";
  write("news", `Downloaded ${fileName}. ${next}`);
}

/**
 * @param {string} yaml
 * @param {() => void} showText
 */
export async function copy(yaml, showText) {
  try {
    await navigator.clipboard.writeText(yaml);
    write("news", "The YAML was copied.");
  } catch {
    showText();
    textArea("yaml").focus();
    textArea("yaml").select();
    write("news", "This browser does not let the page copy. The YAML is selected, so copy it yourself.");
  }
}
