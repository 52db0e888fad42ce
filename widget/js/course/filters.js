/** Narrows a list by a form's choices. The address keeps them, so a filtered list can be shared. */

const form = document.querySelector("form[data-filters]");

/**
 * @param {HTMLElement} item
 * @param {FormData} choices
 */
function matches(item, choices) {
  const tags = item.dataset.tags?.split(",") ?? [];
  return [...choices].every(([name, value]) => {
    if (name === "exercises") return Number(item.dataset.exercises) > 0;
    if (name === "words") return item.textContent?.toLowerCase().includes(String(value).trim().toLowerCase());
    return value === "" || tags.includes(String(value));
  });
}

/** @param {HTMLFormElement} form */
function apply(form) {
  const choices = new FormData(form);
  const items = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("li[data-tags]")]);
  for (const item of items) item.hidden = !matches(item, choices);
  const count = form.querySelector("[data-count]");
  if (count) count.textContent = `${items.filter((item) => !item.hidden).length} of ${items.length}`;
  return new URLSearchParams([...choices].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
}

if (form instanceof HTMLFormElement) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
  }
  apply(form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const query = apply(form);
    history.replaceState(history.state, "", query.size > 0 ? `?${query}` : location.pathname);
  });
}
