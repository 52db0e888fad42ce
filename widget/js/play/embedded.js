/** Puts a room in the place of a lesson's "Find an opponent". */
import { OutflankBoard } from "../board/element.js";
import { Room } from "./room.js";

const STYLES = new URL("../../styles/play.css", import.meta.url);

/**
 * @param {HTMLElement} widget
 * @param {import("./messages.js").Rules} rules
 * @param {boolean} isReturn
 */
export async function embed(widget, rules, isReturn) {
  const board = Object.assign(new OutflankBoard(), { className: "play", role: "group", ariaLabel: "Your game" });
  board.innerHTML = '<div class="board-live"></div>';
  const styled = new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES, onload, onerror }));
  });
  const [room] = await Promise.all([Room.open(board, rules, true), styled]);
  widget.replaceWith(board);
  if (isReturn) return void (room.returnToPlace() || room.press(""));
  room.press("queue");
  board.focus({ preventScroll: true });
  board.scrollIntoView({ block: "nearest" });
}
