import { openPage } from "./page.js";
import { rules } from "./checkers.js";

openPage(rules);
