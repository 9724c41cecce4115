// The page in Chinese: how that is chosen, what is fetched for it, and that it is kept.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { nextRelease, serve } from "./site.js";
import { DESKTOP, PHONE, profile } from "./visitor.js";

const CLASSIC = "#puzzle=expert";
const ENGLISH = { ...DESKTOP, locale: "en-GB" };
const CHINESE = { ...PHONE, locale: "zh-CN" };
const FILES = ["zh-Hans.bold.otf", "zh-Hans.ftl", "zh-Hans.regular.otf"];

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const surroundings = (page) =>
  page.evaluate(() => [document.documentElement.lang, document.title, document.querySelector("canvas").ariaLabel.slice(0, document.title.length)]);

function isKept(page, version) {
  const kept = () =>
    page.evaluate(async ([files, version]) => {
      version ??= document.documentElement.dataset.wiggleroom;
      const copies = await Promise.all(files.map((file) => caches.match(`${file}?v=${version}`)));
      return navigator.serviceWorker.controller?.state === "activated" && copies.every(Boolean);
    }, [FILES, version]);
  return eventually("Chinese in the offline copy", kept);
}

test("an English visit fetches no Chinese until it is chosen, and then the choice lasts", async (context) => {
  const site = await serve(context);
  const visitor = await (await profile(context, browser, ENGLISH)).visit(site.address + CLASSIC);
  await visitor.activate("View");
  await visitor.control("简体中文");
  assert.deepEqual(site.asked.filter((name) => FILES.includes(name)), []);

  await visitor.activate("简体中文");
  await visitor.sees(/横刀立马/);
  assert.deepEqual(await surroundings(visitor.page), ["zh-Hans", "腾挪华容道", "腾挪华容道"]);
  await visitor.reloadBy();
  await visitor.activate("设置", "English");
  await visitor.sees(/Expert/);
  assert.deepEqual(await surroundings(visitor.page), ["en", "Wiggle Room", "Wiggle Room"]);
});

test("the loading screen speaks the browser's language, and so does its failure", async (context) => {
  const site = await serve(context);
  for (const name of site.files.keys()) if (name.endsWith(".bin")) site.files.delete(name);
  const page = await (await profile(context, browser, { ...PHONE, locale: "zh-TW" })).tabs.newPage();
  // The game's own script has nothing to load, and says so by throwing.
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await page.goto(site.address);
  await eventually("the failure", async () => /^无法下载/.test(await page.locator("#cover p:visible").textContent()));
  assert.match(await page.locator("#loading").textContent(), /^正在加载/);
  assert.equal(await page.title(), "腾挪华容道");
});

test("Chinese works with the host gone after one visit, and after a new release", async (context) => {
  const site = await serve(context);
  const visitor = await (await profile(context, browser, CHINESE)).visit(site.address + CLASSIC);
  await visitor.sees(/横刀立马/);
  await isKept(visitor.page);
  site.status = 503;
  await visitor.reloadBy();
  await visitor.press("提示");
  await visitor.sees(/移动圈出的方块/);
  await visitor.snap("chinese");

  Object.assign(site, { status: undefined, files: nextRelease() });
  await visitor.reloadBy();
  await visitor.sees(/新版本/);
  site.stop();
  await visitor.reloadBy();
  await isKept(visitor.page, "next");
  await visitor.sees(/横刀立马/);
});

test("without its font the game goes on in English, says why in both languages, and can try again", async (context) => {
  const site = await serve(context);
  const font = site.files.get("zh-Hans.bold.otf");
  site.files.delete("zh-Hans.bold.otf");
  const visitor = await (await profile(context, browser, CHINESE)).visit(site.address + CLASSIC);
  await visitor.sees(/无法下载简体中文.*could not be downloaded/);
  await visitor.snap("chinese-not-fetched");
  assert.equal((await surroundings(visitor.page))[0], "en");

  site.files.set("zh-Hans.bold.otf", font);
  await visitor.activate("View", "简体中文");
  await visitor.sees(/横刀立马/);
});
