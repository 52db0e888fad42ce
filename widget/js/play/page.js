/** The play page: a room, the links that lead into it, and the lists below it. */
import { OutflankBoard } from "../board/element.js";
import { dateAndTime } from "../dates.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { freeSeats } from "./place.js";
import { isHazard, Room } from "./room.js";

/** @param {import("./exchange.js").Rules} rules */
export async function openPage(rules) {
  const board = document.querySelector("outflank-board");
  const lists = document.querySelector(".play-lists");
  if (!(board instanceof OutflankBoard && lists instanceof HTMLElement)) return;
  const isLoaded = await rules.init().then(Boolean, () => false);
  if (!isLoaded) return document.querySelector(".play-failure")?.removeAttribute("hidden");

  const free = await freeSeats();
  const room = new Room(board, rules, false);
  serveLists(lists, room);
  room.open(history.state?.play, free, takeArrival());
  addEventListener("hashchange", () => {
    const arrived = takeArrival();
    if (arrived) room.bridge.hear({ arrived });
  });
}

/** @returns {import("./exchange.js").Arrival | undefined} */
function takeArrival() {
  const [, kind, written] = location.hash.match(/^#(link|invite|from|level)=(.*)/) ?? [];
  if (!kind) return undefined;
  // A reload should resume the game as it then stands, and not go back to the link.
  history.replaceState(history.state, "", location.pathname + location.search);
  const text = written.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  return { [kind]: kind === "link" ? text : text.replace(/\W+$/, "") };
}

/**
 * @param {HTMLElement} lists
 * @param {Room} room
 */
function serveLists(lists, room) {
  lists.dataset.part = "play-lists";
  guardAgainstDoubleTaps(lists, isHazard);
  lists.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.action) || target.hasAttribute("aria-disabled")) return;
    room.bridge.press(target.dataset.action);
    if (document.activeElement === document.body) lists.focus({ preventScroll: true });
  });
  room.onDrawn = () => {
    for (const time of lists.querySelectorAll("time")) {
      if (time.dateTime) continue;
      const date = new Date(Number(time.dataset.at));
      [time.dateTime, time.textContent] = [date.toISOString(), dateAndTime(date)];
    }
  };
}
