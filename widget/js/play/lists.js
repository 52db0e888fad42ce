/** The unfinished games and the score list, kept up to date with every tab. */
import { patchChildren } from "../board/patch.js";
import { games, scores } from "../storage/stores/games.js";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} place
 * @param {import("./room.js").Room} room
 * @param {string} key The game.
 */
export function showLists(place, room, key) {
  let shown = "";

  function draw() {
    /** @param {typeof games} store */
    const own = (store) => store.read().filter(({ game }) => game === key);
    const lists = { games: own(games).filter(({ id, moves }) => id !== room.gameId && moves.length > 0), scores: own(scores) };
    // Drawing replays every game, and most changes are to the one on the board.
    if (shown === (shown = JSON.stringify(lists))) return;
    patchChildren(place, room.ask({ lists }).lists ?? "");
    for (const time of place.querySelectorAll("time")) {
      const date = new Date(Number(time.dataset.at));
      [time.dateTime, time.textContent] = [date.toISOString(), DATES.format(date)];
    }
  }

  place.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const game = games.read().find(({ id }) => id === target.closest("li")?.dataset.key);
    if (game && target.value === "resume") {
      room.resume(game);
      room.reveal();
    } else if (game) {
      games.update((all) => all.filter(({ id }) => id !== game.id));
    }
    if (!target.isConnected) place.focus({ preventScroll: true });
  });
  games.watch(draw);
  scores.watch(draw);
  room.onGameChange = draw;
  draw();
}
