/** Tells this course's lessons and boards from those of another, whose saved data it once shared. */

const text = document.querySelector("[data-course-index]")?.textContent;
/** @type {{ lessons: string[], scenarios: string[] } | undefined} A course's own template may have none. */
const index = text ? JSON.parse(text) : undefined;
const [lessons, scenarios] = [new Set(index?.lessons), new Set(index?.scenarios)];

/** @param {string} route */
export const hasLesson = (route) => !index || lessons.has(route);

/** @param {string} story A scenario's id, or a lesson's route, `#` and the board's anchor. */
export const hasStory = (story) => !index || scenarios.has(story) || lessons.has(story.split("#")[0]);
