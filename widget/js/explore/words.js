/** The words that the explorer, the review and the list of games all use. */
import board from "../../words/board.ftl.js";
import common from "../../words/common.ftl.js";
import files from "../../words/game-files.ftl.js";
import library from "../../words/library.ftl.js";
import notation from "../../words/notation.ftl.js";
import overlay from "../../words/overlay.ftl.js";
import rules from "../../words/reversi-rules.ftl.js";
import study from "../../words/study.ftl.js";

export const WORDS = [...common, ...board, ...rules, ...overlay, ...study, ...library, ...notation, ...files];
