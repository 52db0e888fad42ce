// Added to every page by `outflank serve`: reloads after a good build, and shows a bad one's errors.

const RETRY_MILLISECONDS = 1000;
const ownEdition = new URL(import.meta.url).search.slice(1);

const STYLE = `
  dialog { box-sizing: border-box; width: min(56rem, 94vw); max-width: none; max-height: 88vh; padding: 1.25rem;
    border: 0; border-top: 5px solid #f5a091; border-radius: 0.5rem; background: #1d1f1d; color: #eeeae0;
    font: 1rem/1.5 system-ui, sans-serif; color-scheme: dark; }
  ::backdrop { background: #0008; }
  form { display: flex; align-items: center; justify-content: space-between; gap: 1rem; }
  h2, p { margin: 0; }
  h2 { font-size: 1.2rem; }
  p { color: #b9b6a8; }
  button { min-height: 44px; padding: 0 1rem; font: inherit; }
  section { margin-top: 1rem; padding-top: 1rem; border-top: 1px solid #454943; }
  h3 { margin: 0 0 0.5rem; color: #f5a091; font-size: 1rem; }
  pre { overflow-x: auto; margin: 0; font: 0.875rem/1.35 ui-monospace, Menlo, Consolas, monospace; }`;

// In a shadow tree, the course's own styles cannot hide the errors.
const overlay = document.createElement("outflank-errors");
const shadow = overlay.attachShadow({ mode: "open" });
shadow.innerHTML = `<style>${STYLE}</style>
  <dialog role="alertdialog" aria-labelledby="title">
    <form method="dialog"><h2 id="title"></h2><button>Hide</button></form>
    <p>This clears by itself when you save a fix.</p>
    <div></div>
  </dialog>`;
const dialog = /** @type {HTMLDialogElement} */ (shadow.querySelector("dialog"));

/** @param {string} error Its first line is the message; the rest show the place. */
function describe(error) {
  const [message, ...place] = error.split("\n");
  const section = document.createElement("section");
  section.append(
    Object.assign(document.createElement("h3"), { textContent: message.replace(/^(error|warning): /, "") }),
    Object.assign(document.createElement("pre"), { textContent: place.join("\n"), tabIndex: 0 }),
  );
  return section;
}

/** @param {string[]} errors */
function show(errors) {
  const [one, many] = errors.some((it) => it.startsWith("error")) ? ["an error", "errors"] : ["a warning", "warnings"];
  const count = errors.length === 1 ? one : `${errors.length} ${many}`;
  dialog.querySelector("h2")?.replaceChildren(`The course has ${count}`);
  dialog.querySelector("div")?.replaceChildren(...errors.map(describe));
  if (!overlay.isConnected) document.body.append(overlay);
  if (!dialog.open) dialog.showModal();
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/.outflank/live`);
  socket.addEventListener("message", ({ data }) => {
    const { edition, errors } = JSON.parse(data);
    if (edition !== ownEdition) location.reload();
    else if (errors.length > 0) show(errors);
  });
  socket.addEventListener("close", () => setTimeout(connect, RETRY_MILLISECONDS));
}

connect();
