/** Going past optional lessons moves the reader's place, as the placement test does. */
import { placement } from "../storage/stores/placement.js";

const skip = document.querySelector("[data-skip-to]");
skip?.addEventListener("click", () => placement.update(() => ({ lesson: skip.getAttribute("data-skip-to") ?? "", at: Date.now() })));
