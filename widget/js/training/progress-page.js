/** The page of the reader's level and weaknesses. */
import init, { progress as open } from "../../wasm/training.js";
import common from "../../words/common.ftl.js";
import drillWords from "../../words/drills.ftl.js";
import ideas from "../../words/ideas.ftl.js";
import words from "../../words/progress-page.ftl.js";
import themes from "../../words/themes.ftl.js";
import { Bridge } from "../bridge.js";
import { drills } from "../storage/stores/drills.js";
import { mistakes } from "../storage/stores/mistakes.js";
import { isDone, progress } from "../storage/stores/progress.js";
import { reviews } from "../storage/stores/reviews.js";
import { follow, followRecord, jsonIn } from "./news.js";

await init().catch((cause) => {
  document.documentElement.classList.remove("js");
  throw cause;
});
const page = open(jsonIn("site"), JSON.stringify([...common, ...drillWords, ...ideas, ...themes, ...words]));
const list = () => document.querySelector("[data-part=progress] details");
let isListOpen = false;
// A drawing knows nothing of what the reader has unfolded.
document.addEventListener("toggle", () => (isListOpen = list()?.hasAttribute("open") ?? false), { capture: true });
const bridge = new Bridge(page, undefined, () => list()?.toggleAttribute("open", isListOpen));

followRecord(bridge);
follow(bridge, [drills], () => ({ skills: drills.read() }));
follow(bridge, [reviews], () => ({ reviews: reviews.read() }));
follow(bridge, [mistakes], () => ({ reasons: mistakes.read().flatMap(({ game, reason }) => (reason ? [[game, reason]] : [])) }));
follow(bridge, [progress], () => ({ done: Object.entries(progress.read().lessons).flatMap(([route, lesson]) => (isDone(lesson) ? [route] : [])) }));
bridge.draw();
