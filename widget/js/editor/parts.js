/** The named places of the editor's page. */

/** @param {string} name */
export function part(name) {
  const found = document.querySelector(`[data-part="${name}"]`);
  if (!(found instanceof HTMLElement)) throw new Error(`the editor's page has no ${name} part`);
  return found;
}

/** @param {string} name */
export const textArea = (name) => /** @type {HTMLTextAreaElement} */ (part(name));

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches("textarea, input:not([type])");
