// Finds the system's Chromium, so that the tests download no browser.

import fs from "node:fs";
import { findProgram } from "./programs.js";

// The headless shell is the same browser without its windows, and runs the tests much sooner.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const ON_MACOS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? findProgram(NAMES) ?? ON_MACOS.find(fs.existsSync);
  if (!executablePath) {
    throw new Error("Install Chromium (on Debian: apt install chromium), or set CHROMIUM to its path.");
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
