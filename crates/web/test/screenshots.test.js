// A puzzle in an image, on a phone: the reader is fetched when it is first needed, and then kept.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { serve } from "./site.js";
import { PHONE, profile } from "./visitor.js";

const MODEL = "reader.model";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

test("a screenshot is read once the reader can be fetched, and a pasted one with the host gone", async (context) => {
  const site = await serve(context);
  const { tabs, visit } = await profile(context, browser, PHONE);
  const visitor = await visit(`${site.address}#puzzle=1+2+3/4+8+5/7+0+6`);
  await visitor.place(/^Tile 8,/);
  const shot = await visitor.page.screenshot({ scale: "css" });
  assert(!site.asked.includes(MODEL));

  const model = site.files.get(MODEL);
  site.files.delete(MODEL);
  await visitor.press("Home", /^Solve My Puzzle/);
  await visitor.choose(() => visitor.press("Read a Screenshot…"), "shot", shot);
  await visitor.sees(/reader could not be downloaded/);
  site.files.set(MODEL, model);
  await visitor.press("Read Again");
  await visitor.sees("Par 3 steps");
  await visitor.snap("phone-screenshot");

  const isKept = (file) => caches.match(`${file}?v=${document.documentElement.dataset.wiggleroom}`).then(Boolean);
  await eventually("the reader in the offline copy", () => visitor.page.evaluate(isKept, MODEL));
  site.status = 503;
  await visitor.reloadBy();
  await visitor.press("Back to the game");
  await tabs.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = (bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]);
  await visitor.page.evaluate(copy, [...shot]);
  await visitor.page.keyboard.press("Control+V");
  await visitor.control("Corners…");
  await visitor.sees("Par 3 steps");
});
