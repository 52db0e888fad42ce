import { openPage } from "./page.js";
import { rules } from "./reversi.js";

openPage(rules);
