/** Whether boards make a sound. */
import { flag, shape } from "../shapes.js";
import { Store } from "../store.js";

export const sound = new Store({
  name: "sound",
  version: 1,
  empty: { on: false },
  valid: shape({ on: flag }),
  merge: (mine, theirs) => ({ on: mine.on || theirs.on }),
});
