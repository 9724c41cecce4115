// The installed browsers, each in a window on the display that `npm test` makes.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

/** A name for this machine that a browser does not trust as it does localhost. */
export const INSECURE_HOST = "plain.test";

function onPath(...programs) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = programs.flatMap((program) => folders.map((folder) => path.join(folder, program))).find(existsSync);
  if (!found) throw new Error(`${programs[0]} is not on the PATH`);
  return found;
}

/** In the middle of the display, its own pointer would make a drag of a test's click. */
function parkPointer() {
  execFileSync("xdotool", ["mousemove", "9999", "9999"]);
}

/** Chromium is found on the PATH, or in CHROMIUM. */
function chromiumOptions() {
  parkPointer();
  return {
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    headless: false,
    // It does not start as root with its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--enable-unsafe-swiftshader",
      "--use-angle=swiftshader",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}

/** Its contexts keep their storage in memory. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

/** One context, which keeps its storage on the disk as a player's does. */
export function launchChromiumIn(folder) {
  return chromium.launchPersistentContext(folder, chromiumOptions());
}

/** Firefox is found on the PATH, or in FIREFOX. Playwright drives only a build of its own. */
export function launchFirefox() {
  parkPointer();
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    headless: false,
    timeout: 120_000,
    extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true, "network.proxy.type": 0 },
  });
}
