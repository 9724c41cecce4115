// The built page on a static host of its own, in a folder, and a visitor to it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const DIST = new URL("../../../dist/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLOOR = [0x2f, 0x2a, 0x42];

export async function serve() {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    const file = request.url.startsWith(FOLDER) && (await readFile(new URL(path.basename(name), DIST)).catch(() => null));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(file || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

/** Chromium is found on the PATH, or in CHROMIUM. */
export function launch() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
}

export async function eventually(what, check) {
  for (let tries = 0; tries < 300; tries++) {
    if (await check()) return;
    await sleep(100);
  }
  assert.fail(`gave up waiting for ${what}`);
}

export class Visitor {
  errors = [];

  static async arrive(browser, address, options = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 1000, height: 700 }, ...options });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    visitor.page = await context.newPage();
    visitor.page.on("pageerror", (error) => visitor.errors.push(error.message));
    visitor.page.on("console", (message) => message.type() === "error" && visitor.errors.push(message.text()));
    // Choosers are caught only some time after the first listener is added.
    visitor.page.on("filechooser", () => {});
    await visitor.page.goto(address);
    await visitor.loaded();
    return visitor;
  }

  async loaded() {
    await this.page.locator("#loading").waitFor({ state: "detached", timeout: 60_000 });
    await this.frames();
  }

  /** Lets the game draw, and its blocks come to rest. */
  async frames() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    });
  }

  saved() {
    return this.page.evaluate(() => localStorage.getItem("wiggleroom/game.xml") ?? "");
  }

  saves(text) {
    return eventually(`${text} in the saved game`, async () => (await this.saved()).includes(text));
  }

  records() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("records/")).length);
  }

  /** Finds the tray by its floor's colour, and returns where a point of it, in cells, is on the page. */
  async tray(columns, rows) {
    const { width, data } = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    const [xs, ys] = [[], []];
    for (let at = 0; at < data.length; at += 4) {
      if (FLOOR.every((part, index) => data[at + index] === part && data[at + 4 * width + index] === part)) {
        xs.push((at / 4) % width);
        ys.push(Math.floor(at / 4 / width));
      }
    }
    assert.ok(xs.length > 100, "the tray is drawn");
    const [left, right] = [xs.reduce((a, b) => Math.min(a, b)), xs.reduce((a, b) => Math.max(a, b))];
    const cell = (right - left) / (columns + 0.1);
    const top = ys[0];
    assert.ok(Math.abs((ys.at(-1) - top) / cell - rows) < 0.5, `the tray is ${columns} by ${rows}`);
    return (column, row) => ({ x: left + (column + 0.05) * cell, y: top + (row + 0.05) * cell });
  }

  /** Keeps a screenshot, if SCREENSHOTS names a folder. */
  async snap(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
  }
}
