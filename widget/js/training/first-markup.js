/** A course may have its own copy of the first release's page, whose hooks become parts and actions. */

export function adopt() {
  const find = (/** @type {string} */ hook) => document.querySelector(`[data-${hook}]`);
  const place = document.createElement("span");
  place.dataset.part = "practise";
  find("practise")?.replaceWith(place);
  find("another")?.setAttribute("data-action", "next-own");
  find("trouble")?.setAttribute("data-part", "notice");
  find("due")?.setAttribute("data-part", "due");
}
