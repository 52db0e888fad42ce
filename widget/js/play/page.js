/** The play page: a room, the links that lead into it, and the lists below it. */
import { OutflankBoard } from "../board/element.js";
import { games } from "../storage/stores/games.js";
import { showLists } from "./lists.js";
import { Room } from "./room.js";
import { freeSeat } from "./seat.js";

const LINK = /^#(link|invite)=(.*)/;

/** @param {import("./messages.js").Rules} rules */
export async function openPage(rules) {
  const board = document.querySelector("outflank-board");
  const lists = document.querySelector(".play-lists");
  if (!(board instanceof OutflankBoard && lists instanceof HTMLElement)) return;
  const [room, seat] = await Promise.all([Room.open(board, rules).catch(() => undefined), freeSeat(rules.key)]);
  if (!room) return document.querySelector(".play-failure")?.removeAttribute("hidden");

  const own = () => games.read().filter(({ game }) => game === rules.key);
  const hasLink = LINK.test(location.hash);
  if (!room.returnToPlace()) {
    const [latest] = own();
    if (seat && !hasLink) room.rejoin(seat);
    else if (latest && !latest.over) room.resume(latest);
  }
  followLink();
  room.press("");
  showLists(lists, room, rules.key);
  addEventListener("hashchange", followLink);

  function followLink() {
    const [, kind, written] = location.hash.match(LINK) ?? [];
    if (!room || !kind) return;
    const text = written.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
    room.tell(kind === "link" ? { link: { text, known: own() } } : { invitation: text.replace(/\W+$/, "") });
    // A reload should resume the game as it then stands, and not go back to the link.
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}
