/** The explorer's page. */
import { explorer } from "../../wasm/explorer.js";
import words from "../../words/explorer.ftl.js";
import { find } from "./dom.js";
import { drive } from "./drive.js";
import { offerExports } from "./exports.js";

let exported = "";

const { bridge, address } = await drive(explorer, words, (effects) => {
  for (const effect of effects) if (effect.kind === "exported") exported = effect.text;
});

offerExports(find(document, ".exports", HTMLElement), (kind) => {
  if (kind === "link") return address.whole();
  bridge.press(`export:${kind}`);
  return exported;
});
