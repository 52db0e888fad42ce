// An ESLint rule that refuses CSS which is newer than the floor, apart from the names in `optional`.

import { createRequire } from "node:module";
import { lacking } from "./browsers.js";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Functions and units, which MDN files under the types that they make. */
const ofTypes = new Map();
for (let level = [css.types]; level.length > 0; ) {
  const entries = level.flatMap(Object.entries).filter(([name]) => name !== "__compat");
  for (const [name, feature] of entries) if (!ofTypes.has(name)) ofTypes.set(name, feature);
  level = entries.map(([, feature]) => feature);
}

export default {
  meta: { type: "problem", schema: [{ type: "object" }] },
  create(context) {
    const { optional } = context.options[0];
    const check = (node, name, feature) => {
      // A name with a vendor's prefix is meant for one browser.
      const isExcused = /^:*-/.test(name) || optional.includes(name.split(": ")[0]);
      const browsers = isExcused ? [] : lacking(feature);
      if (browsers.length > 0) context.report({ node, message: `${name} is too new for ${browsers.join(", ")}.` });
    };
    const checkFunction = (node, name) => check(node, `${name}()`, ofTypes.get(name));
    return {
      Atrule: (node) => check(node, `@${node.name}`, css["at-rules"][node.name]),
      Feature: (node) => check(node, node.name, css["at-rules"].media[node.name]),
      Function: (node) => checkFunction(node, node.name),
      // The parser leaves a custom property's value as text.
      Raw: (node) => node.value.match(/[\w-]+(?=\()/g)?.forEach((name) => checkFunction(node, name)),
      Dimension: (node) => check(node, node.unit, css.types.length[node.unit]),
      PseudoClassSelector: (node) => check(node, `:${node.name}`, css.selectors[node.name]),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, css.selectors[node.name]),
      "Rule Rule": (node) => check(node, "Nesting", css.selectors.nesting),
      "Function > Identifier[name=from]": (node) => check(node, "from", css.types.color.rgb.relative_syntax),
      "Declaration[property=text-decoration] Dimension": (node) =>
        check(node, "A thickness here", css.properties["text-decoration"].includes_thickness),
      Declaration(node) {
        const property = css.properties[node.property];
        check(node, node.property, property);
        for (const word of node.value.children ?? []) {
          if (word.type === "Identifier") check(word, `${node.property}: ${word.name}`, property?.[word.name]);
        }
      },
    };
  },
};
