// What the page sounds like, and when its sound is awake.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { eventually } from "./eventually.js";
import { serve } from "./site.js";
import { DESKTOP, PHONE, profile } from "./visitor.js";

const THREE_TO_GO = "#puzzle=1+2+3/0+4+5/7+8+6";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Notes each audio context and each sound that has played to its end, and what reaches the output. */
function listen() {
  Object.assign(window, { contexts: [], played: [], loudest: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
      // It remembers two thirds of a second.
      const meter = (this.meter = new AnalyserNode(this, { fftSize: 32768 }));
      meter.connect(super.destination);
    }

    get destination() {
      return this.meter;
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start() {
      this.onended = () => {
        const output = new Float32Array(this.context.meter.fftSize);
        this.context.meter.getFloatTimeDomainData(output);
        window.loudest = output.reduce((most, sample) => Math.max(most, sample), window.loudest);
        window.played.push(this.buffer.duration > 1 ? "long" : "short");
      };
      super.start();
    }
  };
}

async function arrive(context, device, script = listen) {
  const [site, { tabs, visit }] = await Promise.all([serve(context), profile(context, browser, device)]);
  const complaints = [];
  // Drawing with no graphics card has warnings of its own.
  tabs.on("console", (message) => /GL|GPU/.test(message.text()) || complaints.push(message.text()));
  await tabs.addInitScript(script);
  const visitor = await visit(site.address + THREE_TO_GO);
  const has = (name, wanted) => eventually(wanted, async () => assert.equal(await visitor.page.evaluate((name) => String(window[name].map((it) => it.state ?? it)), name), wanted) ?? true);
  return { visitor, complaints, has };
}

for (const [pointer, device] of [["click", DESKTOP], ["tap", PHONE]]) {
  test(`the first ${pointer} wakes the sound, which rests between moves and plays the win`, async (context) => {
    const { visitor, complaints, has } = await arrive(context, device);
    await has("contexts", "");
    await visitor.press(/^Tile 4,/);
    await has("played", "short");
    await has("contexts", "suspended");
    await visitor.press(/^Tile 5,/);
    await has("played", "short,short");
    await visitor.press(/^Tile 6,/);
    await has("played", "short,short,short,long");
    await has("contexts", "suspended");
    const loudest = await visitor.page.evaluate(() => window.loudest);
    assert.ok(loudest > 0.02 && loudest < 0.5, String(loudest));
    assert.deepEqual(complaints, []);
  });
}

test("with the switch off, nothing wakes it", async (context) => {
  const { visitor, has } = await arrive(context, DESKTOP);
  await visitor.activate("View", "Sound");
  await visitor.reloadBy();
  await visitor.press(/^Tile 4,/);
  await visitor.sees("Steps: 1");
  await has("contexts", "");
});

test("with no Web Audio the game is silent, and says nothing", async (context) => {
  const { visitor, complaints } = await arrive(context, DESKTOP, () => delete window.AudioContext);
  await visitor.press(/^Tile 4,/, /^Tile 5,/);
  await visitor.sees("Steps: 2");
  assert.deepEqual(complaints, []);
});
