// Someone at the page, who finds what is on it as a screen reader does, and uses a real pointer,
// finger or keyboard.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import path from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";
import { PNG } from "pngjs";
import { eventually } from "./eventually.js";

export const DESKTOP = { viewport: { width: 900, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const xdotool = (...words) => promisify(execFile)("xdotool", words, { timeout: 60_000 });
const matches = (wanted, text) => (wanted.test ? wanted.test(text) : text === wanted);
let windows = 0;

/** A browser's storage and settings, for as long as the test lasts. No script in it may throw. */
export async function profile(context, browser, device = DESKTOP) {
  const tabs = await browser.newContext(device);
  const errors = [];
  tabs.on("weberror", (thrown) => errors.push(thrown.error().message));
  context.after(async () => {
    await tabs.close();
    assert.deepEqual(errors, []);
  });
  const visit = async (address) => {
    const visitor = new Visitor(await tabs.newPage(), device);
    await visitor.page.goto(address);
    await visitor.loaded();
    return visitor;
  };
  return { tabs, visit };
}

export class Visitor {
  #fingers;

  constructor(page, device) {
    [this.page, this.device] = [page, device];
  }

  loaded() {
    return eventually("the game", () => this.page.evaluate(() => document.querySelector("#cover[hidden]") && document.querySelector("#mirror div") !== null));
  }

  /** Does something that loads the page again, and waits for the game. */
  async reloadBy(action = () => this.page.reload()) {
    await this.page.evaluate(() => (window.isOld = true));
    await action();
    await eventually("a reload", () => this.page.evaluate(() => !window.isOld));
    await this.loaded();
  }

  /** Lets the game draw. */
  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Every text on the screen. */
  texts() {
    return this.page.evaluate(() => [...document.querySelectorAll("#mirror div")].map((it) => it.ariaLabel ?? it.textContent));
  }

  /** Waits for a text on the screen that is, or matches, this. */
  async sees(wanted) {
    return eventually(wanted, async () => {
      const texts = await this.texts();
      return texts.find((text) => matches(wanted, text)) ?? assert.fail(`only ${texts.filter((t) => !/^(Block|Tile) /.test(t)).join(" | ")}`);
    });
  }

  /** Waits for a good part of the screen to have about this colour. */
  shows(colour) {
    return eventually(`the colour ${colour}`, async () => {
      const { data } = PNG.sync.read(await this.page.screenshot());
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += colour.every((part, index) => Math.abs(data[at + index] - part) < 6);
      return count > data.length / 4 / 50;
    });
  }

  hears(wanted) {
    return eventually(wanted, async () => assert.match(await this.page.locator("#speech").textContent(), wanted) ?? true);
  }

  /** The first enabled control with such a name, once there is one. */
  control(wanted) {
    return eventually(wanted, async () => {
      const controls = await this.page.evaluate(() => {
        const enabled = document.querySelectorAll("#mirror :is([role=button], [role=checkbox], [role=radio]):not([aria-disabled])");
        return [...enabled].map((it) => ({ id: it.dataset.id, name: it.textContent, box: it.getBoundingClientRect().toJSON() }));
      });
      return controls.find(({ name }) => matches(wanted, name)) ?? assert.fail(`only ${controls.map(({ name }) => name).filter((t) => !/^(Block|Tile) /.test(t)).join(" | ")}`);
    });
  }

  /** The middle and the size of a control, once it has come to rest. */
  async place(wanted) {
    for (let last; ; await this.frames()) {
      const { box } = await this.control(wanted);
      if (isDeepStrictEqual(box, last)) return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width, height: box.height };
      last = box;
    }
  }

  /** Clicks or taps on each of these in turn. */
  async press(...names) {
    for (const name of names) await this.pressAt(await this.place(name));
  }

  /**
   * Clicks or taps that many times. The page's clock first skips half a second and then stands
   * still, so that on any machine no press is a long one, and only these make a double one.
   */
  async pressAt({ x, y }, times = 1) {
    await this.page.evaluate(() => {
      const stopped = performance.now() + 500;
      performance.now = () => stopped;
    });
    for (let time = 0; time < times; time++) {
      await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames();
    }
    await this.page.evaluate(() => {
      const real = () => Performance.prototype.now.call(performance);
      const ahead = performance.now() - real();
      performance.now = () => real() + ahead;
    });
  }

  /** Activates each of these as a screen reader does, which needs no scrolling. */
  async activate(...names) {
    for (const name of names) {
      await this.page.evaluate((id) => document.querySelector(`[data-id="${id}"]`).click(), (await this.control(name)).id);
      await this.frames();
    }
  }

  /** One event of any number of fingers, in Chromium. */
  async touch(type, ...points) {
    this.#fingers ??= await this.page.context().newCDPSession(this.page);
    await this.#fingers.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y, id }) => ({ x, y, id })) });
    await this.frames();
  }

  /** Presses keys on the display, so that the browser sees them first, as it does a player's. */
  async type(...keys) {
    const title = `window ${process.pid}-${++windows}.`;
    await this.page.evaluate((title) => (document.title = title), title);
    const { stdout } = await xdotool("search", "--sync", "--onlyvisible", "--name", title);
    await xdotool("windowraise", stdout.trim(), "windowfocus", "--sync", stdout.trim(), "key", ...keys);
  }

  /** Waits for the copy of the game last played to have this in it. */
  saves(text) {
    const saved = () => this.page.evaluate(() => localStorage.getItem("wiggleroom/game.xml") ?? "");
    return eventually(`${text} in the saved game`, async () => (await saved()).includes(text));
  }

  /** Chooses a file in the dialog that `action` opens. */
  async choose(action, name, buffer) {
    const chosen = new Promise((resolve) => this.page.once("filechooser", resolve));
    // The dialog is caught only once the browser has heard of the listener.
    await this.frames();
    await action();
    await (await chosen).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  async drop(name, text) {
    await this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
  }

  /** Keeps a screenshot, if SCREENSHOTS names a folder. */
  async snap(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
