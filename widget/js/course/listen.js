/** Notices what a reader does on a page's boards. Nothing is loaded or stored until they do it. */

const keeper = () => import("./keep.js");

for (const name of ["outflank:exercise", "outflank:finished"]) {
  addEventListener(name, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    keeper().then(({ keep }) => keep(detail));
  });
}

// A lesson with no board to finish is done when its end has been seen.
const end = document.querySelector(".turn-page");
if (end && !document.querySelector("[data-story]")) {
  new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) keeper().then(({ keep }) => keep({}));
  }).observe(end);
}
