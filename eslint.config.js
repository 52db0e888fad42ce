import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import cssFloor from "./xtask/floor/css-rule.js";

/** CSS that an older browser ignores, with no loss but polish. */
const POLISH = [
  "::details-content",
  "@starting-style",
  "break-after",
  "content-visibility",
  "cursor",
  "field-sizing",
  "forced-color-adjust",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];

export default [
  // sw.js is a template, and no script until it is rendered.
  { ignores: ["**/target/", "site/", "test-results/", "templates/pages/sw.js"] },
  {
    files: ["**/*.js"],
    // Newer syntax would stop the oldest supported browsers from reading a whole module.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
    },
  },
  {
    // Tests run in Node, and hand functions to the page.
    files: ["{tests,xtask,crates/lab}/**/*.js", "*.config.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["templates/**/*.css"],
    language: "css/css",
    plugins: { css, floor: { rules: { css: cssFloor } } },
    rules: { "floor/css": ["error", { optional: POLISH }] },
  },
];
