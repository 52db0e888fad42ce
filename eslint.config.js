import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "site/", "test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
    },
  },
  {
    // Tests run in Node, and hand functions to the page.
    files: ["tests/**", "xtask/**", "crates/lab/**", "*.config.js"],
    languageOptions: { globals: globals.node },
  },
];
