// A new player on a phone: the home screen, the first lesson and the daily puzzle.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { serve } from "./site.js";
import { PHONE, profile } from "./visitor.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

test("a first visit offers the lesson, and a later one opens the game", async (context) => {
  const [site, { visit }] = await Promise.all([serve(context), profile(context, browser, PHONE)]);
  const visitor = await visit(site.address);
  await visitor.snap("phone-home");
  await visitor.press(/^First Lesson/);
  const block = await visitor.place(/^Block A,/);
  await visitor.touch("touchStart", block);
  await visitor.touch("touchMove", { x: block.x, y: block.y + block.height });
  await visitor.touch("touchEnd");
  await visitor.sees("1 move: exactly par");
  await visitor.press("Next Level");
  await visitor.saves("excuse-me");
  await visitor.reloadBy();
  await visitor.sees(/^2\. Excuse Me/);
});

test("the daily puzzle changes at the visitor's own midnight, and its link leads to it", async (context) => {
  const [site, { tabs, visit }] = await Promise.all([serve(context), profile(context, browser, { ...PHONE, timezoneId: "Asia/Shanghai" })]);
  await tabs.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tabs.addInitScript(() => (Date.now = () => window.moment ?? Date.parse("2026-12-25T23:59:58+08:00")));
  const visitor = await visit(site.address);
  await visitor.sees(/Friday 25 December · Par 48/);
  await visitor.page.evaluate(() => (window.moment = Date.parse("2026-12-26T00:00:01+08:00")));
  await visitor.press(/^Today's Puzzle, Saturday 26 December/);
  await visitor.saves('level="daily-2026-12-26"');
  await visitor.activate("Game", "Copy Link");
  const link = await eventually("a link", () => visitor.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link, `${site.address}#puzzle=daily-2026-12-26`);
  await (await (await profile(context, browser)).visit(link)).sees(/^Daily 2026-12-26/);
});
