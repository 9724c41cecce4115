// Following a solution on a phone: the place outlives a reload, and the moves can be taken away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { serve } from "./site.js";
import { PHONE, profile } from "./visitor.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

test("a solution is followed across a reload, and printed with its Chinese", async (context) => {
  const [site, { visit }] = await Promise.all([serve(context), profile(context, browser, { ...PHONE, locale: "zh-CN" })]);
  const visitor = await visit(`${site.address}#puzzle=expert`);
  await visitor.press("教练", /^演示解法/, "下一步", "下一步");
  await visitor.sees(/已走 2 步/);
  await visitor.reloadBy();
  await visitor.sees(/已走 2 步/);
  await visitor.snap("following");

  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("打印…")]);
  assert.equal(download.suggestedFilename(), "横刀立马.pdf");
  const file = readFileSync(await download.path(), "ascii");
  assert.ok(file.startsWith("%PDF-") && file.includes("<6A2A>"), "it maps a glyph to 横");
});
