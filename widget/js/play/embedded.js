/** Puts a room in the place of a lesson's "Find an opponent". */
import play from "../../words/play.ftl.js";
import { OutflankBoard } from "../board/element.js";
import { speaker } from "../words.js";
import { Room } from "./room.js";

const STYLES = new URL("../../styles/play.css", import.meta.url);
const say = speaker(play);

/**
 * @param {HTMLElement} widget
 * @param {import("./exchange.js").Rules} rules
 * @param {boolean} isReturn Whether this is a reload, with a game to take up again.
 */
export async function embed(widget, rules, isReturn) {
  const styled = new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES, onload, onerror }));
  });
  await Promise.all([rules.init(), styled]);
  const board = Object.assign(new OutflankBoard(), { className: "play" });
  board.setAttribute("role", "group");
  board.setAttribute("aria-label", say("play-board"));
  board.append(Object.assign(document.createElement("div"), { className: "board-live" }));
  widget.replaceWith(board);
  const room = new Room(board, rules, true);
  room.open(isReturn ? history.state?.play : undefined, []);
  if (isReturn) return;
  room.bridge.press("queue");
  board.focus({ preventScroll: true });
}
