/** The button that keeps the whole site offline. Lessons have none, and do not load this. */
import words from "../../words/offline.ftl.js";
import { speaker } from "../words.js";

const say = speaker(words);

/**
 * @param {HTMLElement} button
 * @param {() => Promise<boolean>} keepEverything
 */
export function offer(button, keepEverything) {
  const note = document.querySelector("[data-offline-note]");
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (note) note.textContent = say("offline-downloading");
    const kept = await keepEverything();
    if (note) note.textContent = kept ? say("offline-kept") : say("offline-incomplete");
  });
}
