// The service worker: the page with no network, a new release, and another site in its place.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { built, nextRelease, sample, serve } from "./site.js";
import { profile } from "./visitor.js";

const ONE_MOVE_MADE = "#puzzle=expert&moves=J:L";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const isKept = (page) => eventually("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const version = (page) => page.evaluate(() => document.documentElement.dataset.wiggleroom);

test("after one visit to a folder with no index, the game, hints and notices work with the host gone", async (context) => {
  const site = Object.assign(await serve(context), { hasIndex: false });
  const visitor = await (await profile(context, browser)).visit(`${site.address}index.html${ONE_MOVE_MADE}`);
  await isKept(visitor.page);
  assert.ok(!site.asked.includes("notices.txt"));
  await visitor.activate("Help", "Licences");
  await visitor.sees(/egui/);

  site.status = 503;
  await visitor.reloadBy();
  site.stop();
  await visitor.reloadBy();
  await visitor.sees("Steps: 1");
  await visitor.press("Hint");
  await visitor.sees(/Move the ringed block/);
  await visitor.activate("Help", "Licences");
  await visitor.sees(/egui/);
});

test("a page that cannot be kept says so", async (context) => {
  const site = await serve(context);
  site.files.delete("offline.js");
  const visitor = await (await profile(context, browser)).visit(site.address);
  await visitor.sees(/offline/);
});

test("a new release replaces the kept one, and the player is told and loses nothing", async (context) => {
  const site = await serve(context);
  const visitor = await (await profile(context, browser)).visit(site.address + ONE_MOVE_MADE);
  await isKept(visitor.page);
  site.files = nextRelease();
  await visitor.reloadBy();
  await visitor.sees(/new version/);
  assert.notEqual(await version(visitor.page), "next");
  const ownWorker = await visitor.page.evaluate(async () => {
    return (await fetch(`searches.js?v=${document.documentElement.dataset.wiggleroom}`)).text();
  });
  assert.doesNotMatch(ownWorker, /v=next/, "an open tab still gets the files of its own release");

  site.stop();
  await visitor.reloadBy(() => visitor.activate("Reload").catch(() => {}));
  assert.equal(await version(visitor.page), "next");
  await visitor.sees("Steps: 1");
  await eventually("the old copy to go", async () => String(await cacheNames(visitor.page)) === "next");
});

test("the first release's service worker gives way, though its tab stays open", async (context) => {
  const first = new Map([...built().keys()].map((name) => [name, " "]));
  first.set("offline.js", sample("offline-1.js")).set("index.html", '<script>navigator.serviceWorker.register("offline.js")</script>');
  const site = await serve(context, first);
  const { tabs, visit } = await profile(context, browser);
  const page = await tabs.newPage();
  await page.goto(site.address);
  await isKept(page);

  site.files = built();
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  assert.equal(await page.evaluate(async () => (await fetch("worker.js")).text()), " ");
  await (await visit(site.address + ONE_MOVE_MADE)).sees("Steps: 1");
});

for (const [what, files] of [["another site", [["index.html", "A bakery"]]], ["nothing", []]]) {
  test(`it lets go of an address that now serves ${what}, and the games stay stored`, async (context) => {
    const site = await serve(context);
    const visitor = await (await profile(context, browser)).visit(site.address + ONE_MOVE_MADE);
    const { page } = visitor;
    await isKept(page);
    site.files = new Map(files);
    await page.reload();
    await eventually("it to let go", () => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()) && !(await caches.keys()).length));
    await page.reload();
    assert.equal(await page.locator("body").textContent(), files[0]?.[1] ?? "Not found");

    site.files = built();
    await visitor.reloadBy();
    await visitor.sees("Steps: 1");
  });
}
