/** Keeps a page's state in the fragment of its address. */

/** Browsers refuse or drop history calls that come too thickly, as from a held arrow key. */
const BURST = 40;
const BURST_MS = 10_000;
const PAUSE_MS = 400;

/** @param {(fragment: string) => void} onChange Told when the reader goes to another fragment. */
export function keepAddress(onChange) {
  let [last, state] = [location.hash, history.state];
  /** @type {object} What goes along from one entry of the history to another. */
  let carried = {};
  /** @type {number[]} */
  let writes = [];
  /** @type {{ fragment?: string, timer: number } | undefined} */
  let held;

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} [fragment] Without one, the address stays.
   */
  function write(method, fragment) {
    drop();
    writes.push(performance.now());
    state = { ...state, ...carried };
    history[method](state, "", fragment === undefined ? undefined : `#${fragment}`);
    last = location.hash;
  }

  function drop() {
    clearTimeout(held?.timer);
    held = undefined;
  }

  function flush() {
    if (held) write("replaceState", held.fragment);
  }

  /** @param {string} [fragment] */
  function replace(fragment = held?.fragment) {
    writes = writes.filter((time) => time > performance.now() - BURST_MS);
    if (writes.length < BURST) write("replaceState", fragment);
    else held = { fragment, timer: held?.timer ?? window.setTimeout(flush, PAUSE_MS) };
  }

  /** A link such as "Skip to the text" names an element, and says nothing of the board. */
  const namesElement = () => Boolean(document.getElementById(location.hash.slice(1)));

  addEventListener("hashchange", () => {
    if (namesElement()) return history.replaceState(state, "", last || location.pathname + location.search);
    drop();
    [last, state] = [location.hash, history.state];
    replace();
    onChange(last);
  });
  for (const leaving of ["focusout", "beforeunload", "pagehide"]) addEventListener(leaving, flush);

  return {
    current: () => (namesElement() ? "" : location.hash),

    /** The whole address, up to date. */
    whole() {
      flush();
      return location.href;
    },

    /** @param {object} more What this entry of the history is to remember, through a reload or Back. */
    remember(more) {
      state = { ...state, ...more };
      history.replaceState(state, "");
    },

    /** @param {object} more What the page is to remember through a reload, at whichever entry of the history. */
    carry(more) {
      carried = { ...carried, ...more };
      replace();
    },

    /** @param {string} fragment A state that the browser's Back button can leave again. */
    push(fragment) {
      flush();
      state = null;
      write("pushState", fragment);
    },

    replace,
  };
}
