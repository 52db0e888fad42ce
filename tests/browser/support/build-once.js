// Builds the bundled course once for the whole run.

import fs from "node:fs";
import path from "node:path";
import { outflank, repository, temporaryFolder } from "./outflank.js";

export default function buildOnce() {
  const folder = temporaryFolder();
  process.env.OUTFLANK_SITE = path.join(folder, "site");
  outflank("build", repository, "--out", process.env.OUTFLANK_SITE);
  return () => fs.rmSync(folder, { recursive: true, force: true });
}
