// Loading the page: its size, the unpacking, and what it says when it cannot start.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { firstLoad, isAllKept } from "./first-load.js";
import { built, nextRelease, serve } from "./site.js";
import { profile } from "./visitor.js";

const ONE_MOVE_MADE = "#puzzle=expert&moves=J:L";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

test("the first load is under 1.8 MB compressed", async (context) => {
  const [site, { visit }] = await Promise.all([serve(context), profile(context, browser)]);
  const { page } = await visit(site.address);
  assert.equal(await page.locator("progress").evaluate((bar) => bar.position), 1);
  await isAllKept(page);
  const { sizes, total } = firstLoad(site);
  context.diagnostic(`${total} bytes`);
  for (const name of ["index.html", "offline.js", "unpacker.bin", "wiggleroom.bin", "worker.js"]) assert.ok(sizes.has(name), name);
  assert.ok(total < 1_800_000, `${total} bytes`);
  assert.match(String(site.files.get("notices.txt")), /lzma-rust2/);
});

test("a later visit unpacks nothing, and the copy goes with its release", async (context) => {
  const [site, { visit }] = await Promise.all([serve(context), profile(context, browser)]);
  const visitor = await visit(site.address + ONE_MOVE_MADE);
  const { page } = visitor;
  const packedFiles = () => page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes(".bin")).length);
  assert.equal(await packedFiles(), 2);
  await isAllKept(page);
  await visitor.reloadBy();
  await visitor.sees("Steps: 1");
  assert.equal(await packedFiles(), 0);

  const old = `wiggleroom.wasm?v=${await page.evaluate(() => document.documentElement.dataset.wiggleroom)}`;
  site.files = nextRelease();
  await visitor.reloadBy();
  await visitor.sees(/new version/);
  site.stop();
  await visitor.reloadBy();
  assert.equal(await packedFiles(), 2);
  await isAllKept(page);
  await eventually("the old copy to go", () => page.evaluate(async (old) => !(await caches.match(old)), old));
});

test("a page that cannot start says why", async (context) => {
  const [site, tabs] = await Promise.all([serve(context), browser.newContext()]);
  context.after(() => tabs.close());
  const page = await tabs.newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const says = async (cause) => {
    await page.goto(site.address);
    await eventually(cause, async () => cause.test(await page.getByRole("status").innerText()));
  };
  await says(/needs WebGL/);

  const changed = (bytes, place) => bytes.map((byte, index) => (index === place ? byte ^ 1 : byte));
  const mishaps = [
    () => undefined,
    () => "<p>Please sign in to this network</p>",
    (bytes) => bytes.subarray(0, bytes.length >> 1),
    (bytes) => bytes.subarray(0, -1),
    (bytes) => changed(bytes, bytes.length >> 1),
  ];
  for (const name of ["wiggleroom.bin", "unpacker.bin"]) {
    for (const mishap of mishaps) {
      site.files = built().set(name, mishap(built().get(name)));
      await says(/could not be downloaded/);
    }
  }

  site.files = built().set("unpacker.bin", gzipSync("not a program"));
  await says(/needs WebAssembly/);
  site.files = built();
  await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("no vector instructions"))));
  await says(/needs WebAssembly/);
  await page.addInitScript(() => delete window.WebAssembly);
  await says(/needs WebAssembly/);
});
