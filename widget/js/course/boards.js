/** Brings a board onto the practice page: one from another page, or one made of a game's mistake. */

const root = document.documentElement.dataset.root ?? "";

/**
 * @param {string} story A scenario's id, or a lesson's route, `#` and the board's anchor.
 * @returns {Promise<HTMLElement | undefined>} Nothing if the course no longer has it.
 */
export async function fetchBoard(story) {
  const address = new URL(root + (story.includes("#") ? story : `scenarios/${story}/`), location.href);
  const response = await fetch(address);
  if (!response.ok && response.status !== 404) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const board = [...page.querySelectorAll("[data-story]")].find((it) => it.getAttribute("data-story") === story);
  if (!board) return undefined;
  board.setAttribute("data-root", root);
  board.querySelector(".board-diagrams")?.remove();
  // Links in captions were written for the other page.
  const data = board.querySelector("script");
  if (data) data.text = data.text.replace(/(href|src)=\\"([^"\\]*)/g, (_, name, link) => `${name}=\\"${new URL(link, address)}`);
  return /** @type {HTMLElement} */ (document.importNode(board, true));
}

/**
 * @param {string} text
 * @param {HTMLElement} [link]
 */
function paragraph(text, link) {
  const element = document.createElement("p");
  element.append(text, ...(link ? [" ", link] : []));
  return element.outerHTML;
}

/** @param {import("../storage/stores/mistakes.js").Mistake} mistake */
export function mistakeBoard({ position, wrong, right, sentence, lesson }) {
  const link = Object.assign(document.createElement("a"), { href: root + lesson, textContent: "Read the lesson." });
  const exercise = {
    ask: paragraph(`In your game you played ${wrong} here. Find a better move.`),
    accept: right,
    replies: [{ to: wrong, say: paragraph(sentence), show: [] }],
    hint: "",
    mark: [],
  };
  const say = paragraph(`Your move in the game was ${wrong}. ${sentence}`, lesson ? link : undefined);
  const step = { exercise, play: right.slice(0, 1), say, mark: [], checks: [], variations: [] };
  const story = { title: "", intro: "", start: { setup: position, moves: [] }, lines: [{ title: "", steps: [step] }] };

  const board = document.createElement("outflank-board");
  Object.assign(board.dataset, { story: `mistake:${position}`, game: "reversi", root });
  board.innerHTML = `<p class="board-title">From one of your games</p><div class="board-live"></div>`;
  board.append(Object.assign(document.createElement("script"), { type: "application/json", text: JSON.stringify(story) }));
  return board;
}
