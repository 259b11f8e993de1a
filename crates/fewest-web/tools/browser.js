// The built page in a headless browser, for the tests, the screenshots and the measurements.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { serveDist } from "./server.js";

/** Which browser: Firefox is driven by WebDriver BiDi, so the one that a system ships will do. */
export const isFirefox = process.env.FEWEST_BROWSER === "firefox";

/**
 * @param {string} setting
 * @param {string[]} names
 */
function find(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find(existsSync);
  if (!found)
    throw new Error(`No ${names[0]} is on PATH: install it, or set ${setting} to its path.`);
  return found;
}

export async function launch() {
  const browser = await (isFirefox
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
      })
    : chromium.launch({
        executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
        args: ["--disable-gpu", "--disable-quic"],
      }));
  const server = await serveDist(0);
  const close = () => Promise.all([browser.close(), server.close()]);
  return { browser, address: server.address, close };
}

/**
 * Waits until the page has the answer to the lock that it shows.
 * @param {import("playwright-core").Page} page
 */
export function answered(page) {
  return page.locator('.solution[aria-busy="false"]').waitFor({ state: "attached" });
}
