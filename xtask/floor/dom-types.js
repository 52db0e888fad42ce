// Writes the DOM's types with everything that is newer than the floor made optional, so that tsc
// refuses a use of it that does not first ask whether it is there.

import fs from "node:fs";
import { createRequire } from "node:module";
import { lacking } from "./browsers.js";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");

const REFERENCE = /\[MDN Reference\]\(https:\/\/developer\.mozilla\.org\/docs\/Web\/API\/(\w+)(?:\/(\w+))?\)/;
const MEMBER = /^( {4}(?:readonly )?(\w+))(?=[(<:])/;

/** What the last comment described. Overloads follow it with no comment of their own. */
let described = {};

function restrict(line) {
  const [, owner, key] = line.match(REFERENCE) ?? [];
  if (owner) {
    const isNew = Boolean(key) && lacking(api[owner]?.[key] ?? api[key]).length > 0;
    described = { name: key?.replace(/_static$/, "").replace(/(.*)_event$/, "on$1"), isNew };
  }
  const isDescribedAsNew = (name) => name === described.name && described.isNew;
  const [, keyword, name, rest] = line.match(/^declare (var|function) (\w+)(.*)/) ?? [];
  if (keyword === "var" && (isDescribedAsNew(name) || lacking(api[name]).length > 0)) {
    return `declare var ${name}: undefined |${rest.slice(1)}`;
  }
  if (keyword === "function" && isDescribedAsNew(name)) return `declare var ${name}: Window["${name}"];`;
  return isDescribedAsNew(line.match(MEMBER)?.[2]) ? line.replace(MEMBER, "$1?") : line;
}

const lines = fs.readFileSync(require.resolve("@types/web/index.d.ts"), "utf8").split(/\r?\n/);
const types = lines.filter((line) => !line.startsWith("/// <reference path")).map(restrict);
fs.mkdirSync("target/types", { recursive: true });
fs.writeFileSync("target/types/dom.d.ts", types.join("\n"));
