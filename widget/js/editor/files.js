/** A scenario's ways in and out: a chosen file, a drop, a paste, a download and a copy. */
import { isTextField, part, textArea } from "./parts.js";

/**
 * @typedef {"severalFiles" | { file: { name: string, bytes: number[] | null } } | { pasted: string } | { copied: boolean }} FileNews
 * @typedef {(news: FileNews) => void} Hear
 */

/** One more than the module takes, so that it can tell a file that is too large. */
const BYTES_READ = (1 << 20) + 1;

/** @param {Hear} hear */
export function watchForFiles(hear) {
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    const [file, ...others] = files ?? [];
    if (others.length > 0) return hear("severalFiles");
    if (!file) return;
    const read = file.slice(0, BYTES_READ).arrayBuffer();
    const bytes = await read.then((buffer) => [...new Uint8Array(buffer)]).catch(() => null);
    hear({ file: { name: file.name, bytes } });
  }

  const chooser = /** @type {HTMLInputElement} */ (part("file"));
  part("choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => take(chooser.files).then(() => (chooser.value = "")));
  part("open-text").addEventListener("click", () => {
    const box = textArea("pasted");
    if (box.value.trim()) hear({ pasted: box.value });
    else box.focus();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.getData("text/plain") ?? "";
    // A file manager puts a file's name beside it, and Word a picture beside its text.
    const hasFile = [...(clipboardData?.files ?? [])].some(({ type }) => !type.startsWith("image/"));
    if (hasFile) take(clipboardData?.files);
    else if (pasted.trim() && !isTextField(target)) hear({ pasted });
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = name;
  link.click();
}

/**
 * @param {string} text
 * @param {Hear} hear
 */
export async function copy(text, hear) {
  try {
    await navigator.clipboard.writeText(text);
    hear({ copied: true });
  } catch {
    hear({ copied: false });
    textArea("yaml").focus();
    textArea("yaml").select();
  }
}
