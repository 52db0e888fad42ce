/** The explorer's page. */
import { find } from "./dom.js";
import { drive } from "./drive.js";
import { offerExports } from "./exports.js";

const { page } = await drive("explorer");
offerExports(find(document, ".exports", HTMLElement), (kind) => page.export(kind) ?? "");
