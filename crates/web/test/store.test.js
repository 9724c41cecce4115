// The page's store by itself, in tabs that have no game.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { built, serve } from "./site.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Returns a way to open tabs of one browser, each with its `store`. */
async function profile(context) {
  const site = await serve(context, built().set("index.html", "<!doctype html>"));
  const tabs = await browser.newContext();
  context.after(() => tabs.close());
  return async (prepare = () => {}) => {
    const tab = await tabs.newPage();
    await tab.goto(site.address);
    await tab.evaluate(prepare);
    await tab.evaluate(async () => void (window.store = await (await import("./store.js")).Store.open()));
    return tab;
  };
}

/** As a frozen tab, it hears nothing from the others. */
function deaf() {
  window.BroadcastChannel = class { postMessage() {} };
  addEventListener("storage", (event) => event.stopImmediatePropagation());
}

const list = (tab, folder) => tab.evaluate((folder) => window.store.list(folder).sort(), folder);
const localKeys = (tab) => tab.evaluate(() => Object.keys(localStorage).sort());
const drain = (tab) => tab.evaluate(() => window.store.drain());
const write = (tab, name) => tab.evaluate((name) => window.store.write(name, `in ${name}`), name);
const remove = (tab, name) => tab.evaluate((name) => window.store.remove(name), name);
const localKeysBecome = (tab, keys) => eventually(`the keys ${keys}`, async () => String(await localKeys(tab)) === String(keys));

test("files in folders leave local storage by themselves, and are there next time", async (context) => {
  const open = await profile(context);
  const tab = await open();
  for (const name of ["settings.json", "records/1", "records/2", "games/1"]) await write(tab, name);
  await remove(tab, "records/2");
  await localKeysBecome(tab, ["wiggleroom/settings.json"]);
  const next = await open();
  assert.deepEqual([await list(next, "records"), await list(next, "games")], [["records/1"], ["games/1"]]);
  assert.equal(await next.evaluate(() => window.store.read("records/1")), "in records/1");
});

test("a write and a removal hold though the tab never drains them", async (context) => {
  const open = await profile(context);
  const tab = await open(() => void (window.setTimeout = () => 0));
  await write(tab, "games/old");
  await drain(tab);
  await write(tab, "games/new");
  await remove(tab, "games/old");
  await tab.close();
  assert.deepEqual(await list(await open(), "games"), ["games/new"]);
});

test("a file that is removed while it drains stays removed, and one that is put back stays", async (context) => {
  const open = await profile(context);
  const tab = await open();
  await tab.evaluate(async () => {
    const { store } = window;
    const commit = IDBTransaction.prototype.commit;
    const drainWhile = (meddle) => {
      IDBTransaction.prototype.commit = function () {
        IDBTransaction.prototype.commit = commit;
        commit.call(this);
        meddle();
      };
      return store.drain();
    };
    for (const name of ["levels/gone", "levels/back"]) store.write(name, "");
    await drainWhile(() => ["levels/gone", "levels/back"].forEach((name) => store.remove(name)));
    window.between = store.list("levels");
    await drainWhile(() => store.write("levels/back", ""));
    await store.drain();
  });
  assert.deepEqual(await tab.evaluate(() => window.between), []);
  assert.deepEqual(await localKeys(tab), []);
  assert.deepEqual(await list(await open(), "levels"), ["levels/back"]);
});

test("a tab follows what another writes and removes", async (context) => {
  const open = await profile(context);
  const [one, other] = [await open(), await open()];
  await one.evaluate(() => window.store.writeAll([["records/1", "a"], ["records/2", "b"]]));
  await eventually("both", async () => (await list(other, "records")).length === 2);
  await remove(other, "records/1");
  await drain(other);
  await eventually("one", async () => String(await list(one, "records")) === "records/2");
});

test("a tab that hears nothing misses no file that it saw, and catches up when it is shown", async (context) => {
  const open = await profile(context);
  const [frozen, busy] = [await open(deaf), await open(() => void (window.setTimeout = () => 0))];
  await write(busy, "games/1");
  await eventually("the game", async () => (await list(frozen, "games")).length === 1);
  await drain(busy);
  await localKeysBecome(frozen, []);
  assert.equal(await frozen.evaluate(() => window.store.read("games/1")), "in games/1");

  await busy.evaluate(async () => {
    window.store.remove("games/1");
    for (let number = 0; number < 210; number++) window.store.write(`records/${number}`, "");
    await window.store.drain();
  });
  await localKeysBecome(frozen, []);
  await frozen.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await eventually("the records", async () => (await list(frozen, "records")).length === 210);
  assert.deepEqual(await list(frozen, "games"), []);
});

test("with the archive full, files stay in local storage and a bulk write fails whole", async (context) => {
  const open = await profile(context);
  const tab = await open();
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(tab.url()).origin, quotaSize: 1 });
  const outcome = await tab.evaluate(async () => {
    const noise = () => crypto.getRandomValues(new Uint8Array(60_000)).join();
    const bulk = Array.from({ length: 50 }, (_, number) => [`records/bulk-${number}`, noise()]);
    return window.store.writeAll(bulk).then(() => "written", (error) => error.name);
  });
  assert.equal(outcome, "QuotaExceededError");
  await write(tab, "records/1");
  await write(tab, "games/1");
  await remove(tab, "games/1");
  await drain(tab);
  assert.deepEqual(await localKeys(tab), ["wiggleroom/records/1"]);
  assert.deepEqual(await list(await open(), "records"), ["records/1"]);
});

test("it asks for persistent storage at the first result, and not before", async (context) => {
  const tab = await (await profile(context))(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  const asked = [];
  for (const name of ["game.xml", "games/1", "records/1", "records/2"]) {
    await write(tab, name);
    asked.push(await tab.evaluate(() => window.asked));
  }
  assert.deepEqual(asked, [0, 0, 1, 1]);
});

test("version 1 of the archive opens", async (context) => {
  const tab = await (await profile(context))(async () => {
    const request = indexedDB.open("wiggleroom", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("buckets").put(new Map([["records/1.json", "a result"]]), "records/107");
      request.result.createObjectStore("revisions").put(1, "records/107");
    };
    await new Promise((opened) => (request.onsuccess = opened));
  });
  assert.equal(await tab.evaluate(() => window.store.read("records/1.json")), "a result");
});
