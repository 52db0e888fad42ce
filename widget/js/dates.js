/** Dates in the page's language, and in the visitor's own variety of it if they have one. */

const [LANGUAGE] = document.documentElement.lang.split("-");
const LOCALES = [...navigator.languages.filter((tag) => tag.split("-")[0] === LANGUAGE), LANGUAGE].filter(Boolean);

/** @param {Date | number} moment */
export const dateAndTime = (moment) => new Date(moment).toLocaleString(LOCALES, { dateStyle: "medium", timeStyle: "short" });
