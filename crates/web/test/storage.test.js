// What the game keeps in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { backupOf, results } from "./results.js";
import { sample, serve } from "./site.js";
import { profile } from "./visitor.js";

const TWO_TO_GO = "#puzzle=1+2+3/4+0+5/7+8+6";
const ONE_MOVE_MADE = "#puzzle=expert&moves=J:L";
const DARK_PAGE = [0x1b, 0x19, 0x24];

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** A browser in which `prepare` has run at the site's address, before any game. */
async function prepared(context, prepare, argument) {
  const [site, { tabs, visit }] = await Promise.all([serve(context), profile(context, browser)]);
  const page = await tabs.newPage();
  await page.goto(`${site.address}manifest.webmanifest`);
  await page.evaluate(prepare ?? (() => {}), argument);
  await page.close();
  return { tabs, visit: (link = "") => visit(site.address + link) };
}

const isDrained = ({ page }) => eventually("draining", () => page.evaluate(() => !Object.keys(localStorage).some((key) => /\/.*\//.test(key))));

/** Checks for all that is in the sample, but for the game in hand. */
async function hasTheSample(visitor) {
  await visitor.shows(DARK_PAGE);
  await visitor.activate("Coach", "Records…");
  await visitor.sees(/0\.587/);
  assert.equal((await visitor.texts()).filter((text) => text.startsWith("Replay")).length, 2);
  await visitor.snap("desktop-records");
  await visitor.activate("Close", "Game", "Choose a Game…", "My Levels");
  await visitor.sees(/Salt & Pepper/);
  await visitor.activate("Close");
}

test("all that the first release stored opens, and a backup carries it to another browser once", async (context) => {
  const stored = JSON.parse(sample("local-storage-1.json"));
  const visitor = await (await prepared(context, (stored) => void Object.assign(localStorage, stored), stored)).visit();
  await isDrained(visitor);
  await visitor.reloadBy();
  await visitor.sees("Steps: 2");
  await visitor.shows([0, 255, 0]);
  await hasTheSample(visitor);
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Game").then(() => visitor.activate("Back Up Everything…"))]);
  const backup = readFileSync(await download.path());

  const other = await (await prepared(context)).visit();
  await other.choose(() => other.activate("Game", "Restore a Backup…"), "backup.json", backup);
  await other.sees("Restored 1 game in progress, 2 results and 1 level.");
  await other.reloadBy();
  await other.drop("backup.json", String(backup));
  await other.sees("All of that backup is here already.");
  await hasTheSample(other);
  await other.activate("Game", "Recent Games…", /^Eight/);
  await other.sees("Steps: 2");
  await other.shows([0, 255, 0]);
});

test("two tabs lose neither's games or settings", async (context) => {
  const { visit } = await prepared(context);
  const [one, other] = [await visit(ONE_MOVE_MADE), await visit(TWO_TO_GO)];
  await one.activate("View", "Dark");
  await other.press(/^Tile 4,/);
  await other.sees("Steps: 1");
  await other.activate("View", "Reduced Motion");
  await other.page.getByRole("checkbox", { name: "Reduced Motion", checked: false }).waitFor({ state: "detached" });
  await Promise.all([one, other].map(({ page }) => page.close()));

  const next = await visit();
  await next.activate("View");
  await next.page.getByRole("radio", { name: "Dark", checked: true }).waitFor({ state: "attached" });
  await next.page.getByRole("checkbox", { name: "Reduced Motion", checked: true }).waitFor({ state: "attached" });
  await next.activate("View");
  for (const [game, moved] of [[/^Expert/, /^Block J,.*row 5, column 3/], [/^Eight/, "Tile 4, row 2, column 2"]]) {
    await next.activate("Game", "Recent Games…", game);
    await next.sees(moved);
  }
});

test("with storage full, Keep and Restore tell the truth, and the level is stored once there is room", async (context) => {
  const { visit, tabs } = await prepared(context, () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {
        // Less may still fit.
      }
    }
  });
  const visitor = await visit(ONE_MOVE_MADE);
  await visitor.sees(/storage is full/);
  await visitor.activate("Dismiss", "Coach", "Edit or Solve a Puzzle", "Keep…", "Keep It");
  await visitor.sees(/^The level could not be stored/);

  const devtools = await tabs.newCDPSession(visitor.page);
  const origin = new URL(visitor.page.url()).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await visitor.drop("large.json", backupOf(results(3000)));
  await visitor.sees(/^Cannot restore large.json: not all of it could be stored/);
  assert.doesNotMatch(await visitor.page.locator("#speech").textContent(), /Restored|Kept/);

  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  await visitor.reloadBy();
  await visitor.activate("Game", "Choose a Game…", "My Levels");
  await visitor.sees(/^Untitled/);
});

test("it holds more results than local storage could", async (context) => {
  const visitor = await (await prepared(context)).visit();
  await visitor.drop("backup.json", backupOf(results(8000)));
  await visitor.sees(/^Restored 8,?000 results/);
  await visitor.reloadBy();
  await visitor.drop("backup.json", backupOf(results(8001)));
  await visitor.sees(/^Restored 1 result\./);
});

for (const [missing, warning] of [[["indexedDB"], /only a few thousand results/], [["indexedDB", "localStorage"], /switched off/]]) {
  test(`without ${missing.join(" and ")} the game plays on, and says so once`, async (context) => {
    const { visit, tabs } = await prepared(context);
    await tabs.addInitScript((missing) => {
      const refuse = () => { throw new DOMException("", "SecurityError"); };
      for (const name of missing) Object.defineProperty(window, name, { get: refuse });
    }, missing);
    const visitor = await visit(TWO_TO_GO);
    await visitor.sees(warning);
    await visitor.press("Dismiss", /^Tile 5,/, /^Tile 6,/);
    await visitor.sees("2 steps: exactly par");
    assert.ok(!(await visitor.texts()).includes("Dismiss"));
    if (!missing.includes("localStorage")) await visitor.reloadBy();
    await visitor.activate("Coach", "Records…");
    await visitor.sees(/^Replay/);
  });
}
