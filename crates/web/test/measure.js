// `npm run measure`: the size of a first load, and how long the page takes with no results and
// with 100,000.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { launchChromiumIn } from "./browsers.js";
import { firstLoad, isAllKept } from "./first-load.js";
import { backupOf, results } from "./results.js";
import { serve } from "./site.js";
import { DESKTOP, Visitor } from "./visitor.js";

const folder = mkdtempSync(path.join(tmpdir(), "wiggleroom-"));
const [site, browser] = await Promise.all([serve({ after() {} }), launchChromiumIn(path.join(folder, "profile"))]);
const page = await browser.newPage();
const visitor = new Visitor(page, DESKTOP);

/** Once the page is at rest, times an action until this text is on the screen. */
async function time(what, action, text) {
  await page.waitForTimeout(3000);
  const began = performance.now();
  await action();
  await page.waitForFunction((text) => document.querySelector("#mirror")?.textContent.includes(text), text, { polling: 10, timeout: 0 });
  console.log(`${what}: ${((performance.now() - began) / 1000).toFixed(2)} s`);
}

async function play(oneMoveToGo) {
  await page.goto(`${site.address}#puzzle=${oneMoveToGo}`);
  await visitor.sees("Hint");
  await time("start", () => page.reload(), "Hint");
  await time("a win", () => page.keyboard.press("ArrowLeft"), "Review");
  await time("Records", () => page.keyboard.press("t"), "Replay");
  await visitor.activate("Close");
}

try {
  await page.setViewportSize(DESKTOP.viewport);
  await time("first start", () => page.goto(`${site.address}#puzzle=expert`), "Hint");
  await isAllKept(page);
  console.log(`first load: ${firstLoad(site).total} bytes`);
  await play("1+2+3/4+5+6/7+0+8");
  const backup = path.join(folder, "backup.json");
  writeFileSync(backup, backupOf(results(100_000)));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.activate("Game", "Restore a Backup…")]);
  await time("restoring 100,000 results", () => chooser.setFiles(backup), "Restored");
  await play("1+2+3+4/5+6+7+8/9+10+11+12/13+14+0+15");
} finally {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
}
