// The schema is for editors, which validate in JavaScript. It must agree with `check` on every shape.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import Ajv from "ajv";
import { outflank, temporaryFolder } from "./support/outflank.js";

const scenario = (keys) => ({ title: "T", steps: [{ say: "Hello" }], ...keys });
const step = (keys) => scenario({ steps: [{ play: "f5", ...keys }] });
const claim = (claims) => step({ expect: claims });
const BOARD = ["........", "........", "........", "...OX...", "...XO...", "........", "........", "........"];

const RIGHT = [
  scenario({ title: 1984, summary: null, tags: [8, true, "edges"], format: "1" }),
  scenario({ game: "Checkers" }),
  scenario({ game: "ＲＥＶＥＲＳＩ" }),
  scenario({ board: BOARD, turn: "Black" }),
  scenario({ game: "checkers", steps: [{ play: "11-15", mark: 15, expect: { squares: { 15: "Black Man" } } }] }),
  step({ say: 64, variations: [] }),
  step({ ask: true, hint: 3, accept: { flips: 1 }, play_out: "No" }),
  step({ ask: "Q", replies: { d3: "No.", c4: { say: 0, show: ["c3"], expect: { flips: "１" } } } }),
  step({ ask: "Q", drill: "Yes" }),
  step({ ask: "Q", accept: "Good", margin: "8" }),
  claim({}),
  claim({ quiet: "no", turn: "WHITE", skipped: "None", result: "none", empty: "59", regions: 59 }),
  claim({ discs: { Black: 4, white: "1" }, moves: { black: "c3 d3 c4" } }),
  claim({ takes: { side: "White", squares: "f6", within: "1" } }),
  claim({ after: { any: { flips: 1 } }, only: { none: { flips: 2 } } }),
];

const WRONG = [
  scenario({ steps: [] }),
  scenario({ steps: ["f5"] }),
  scenario({ steps: Array(501).fill({ say: "Hello" }) }),
  scenario({ title: " " }),
  scenario({ title: undefined }),
  scenario({ format: 2 }),
  scenario({ format: "2" }),
  scenario({ game: "chess" }),
  scenario({ turn: "black" }),
  scenario({ from: "f5", board: BOARD, turn: "black" }),
  scenario({ steps: [{ ask: "Q" }] }),
  step({ paly: "f5" }),
  step({ hint: "H" }),
  step({ mark: null }),
  step({ drill: true }),
  step({ ask: "Q", margin: 2 }),
  step({ ask: "Q", accept: "f5", margin: 2 }),
  step({ ask: "Q", accept: "good", margin: 65 }),
  step({ ask: "Q", accept: {} }),
  step({ ask: "Q", replies: { d3: { show: "c3" } } }),
  step({ variations: [{ title: "V", steps: [] }] }),
  claim({ quiet: "perhaps" }),
  claim({ empty: -1 }),
  claim({ empty: 58.5 }),
  claim({ discs: {} }),
  claim({ discs: { red: 1 } }),
  claim({ squares: { a1: "pink" } }),
  claim({ after: { d6: {} } }),
  claim({ takes: { side: "white", within: 1 } }),
];

test("the schema passes and refuses the shapes that check does", () => {
  const isValid = new Ajv().compile(JSON.parse(outflank("schema")));
  const file = path.join(temporaryFolder(), "scenario.yaml");
  const passes = (source) => {
    fs.writeFileSync(file, JSON.stringify(source));
    try {
      outflank("check", file);
      return true;
    } catch {
      return false;
    }
  };
  for (const source of [...RIGHT, ...WRONG]) {
    const [text, verdict] = [JSON.stringify(source), RIGHT.includes(source)];
    const verdicts = { schema: isValid(JSON.parse(text)), check: passes(source) };
    expect.soft(verdicts, text.slice(0, 200)).toEqual({ schema: verdict, check: verdict });
  }
});
