// The page on a phone, played with fingers.

import { after, before, test } from "node:test";
import { launchChromium } from "./browsers.js";
import { serve } from "./site.js";
import { PHONE, profile } from "./visitor.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function arrive(context, link) {
  const [site, { visit }] = await Promise.all([serve(context), profile(context, browser, PHONE)]);
  return visit(site.address + link);
}

test("a finger drags a block round a corner, whatever a second finger does", async (context) => {
  const visitor = await arrive(context, "#puzzle=expert");
  const { x, y, width: cell } = await visitor.place(/^Block G,/);
  const finger = (right, down) => ({ id: 1, x: x + right * cell, y: y + down * cell });
  const second = { ...finger(1, 1), id: 2 };
  await visitor.touch("touchStart", finger(0, 0));
  await visitor.touch("touchMove", finger(0, 0.9));
  await visitor.sees("Steps: 1");
  await visitor.touch("touchStart", finger(0, 0.9), second);
  await visitor.touch("touchEnd", second);
  await visitor.sees("Steps: 1");
  await visitor.touch("touchMove", finger(1, 1));
  await visitor.touch("touchEnd");
  await visitor.saves('path="G:DR"');
  await visitor.sees("Moves: 1");
  await visitor.snap("phone");
});

test("a double tap on Next Level does not ask for a hint", async (context) => {
  const visitor = await arrive(context, "#puzzle=the-way-out");
  // On a screen this short, Hint takes the place of Next Level.
  await visitor.page.setViewportSize({ width: 360, height: 640 });
  await visitor.frames();
  const block = await visitor.place(/^Block A,/);
  await visitor.touch("touchStart", block);
  await visitor.touch("touchMove", { x: block.x, y: block.y + block.height });
  await visitor.touch("touchEnd");
  const next = await visitor.place("Next Level");
  const edge = { x: next.x - next.width / 2 + 14, y: next.y - 12 };
  await visitor.snap("phone-won");
  await visitor.pressAt(edge, 2);
  await visitor.sees(/^Every block can be moved/);

  await visitor.pressAt(edge);
  await visitor.sees(/^Move the ringed block. Ask again/);
});

test("a tap anywhere on a block with one free way moves it", async (context) => {
  const visitor = await arrive(context, "#puzzle=expert");
  const { x, y, width } = await visitor.place(/^Block G,/);
  await visitor.pressAt({ x: x - 0.4 * width, y });
  await visitor.saves('path="G:D"');
});

test("a car is tapped and dragged along its lane, however the finger strays", async (context) => {
  const visitor = await arrive(context, "#puzzle=pull-out");
  const lorry = await visitor.place(/^Car B,/);
  await visitor.pressAt({ x: lorry.x, y: lorry.y - 0.4 * lorry.height });
  await visitor.saves('path="B:U"');
  await visitor.touch("touchStart", { x: lorry.x, y: lorry.y });
  await visitor.touch("touchMove", { x: lorry.x - lorry.width, y: lorry.y + 2 * lorry.width });
  await visitor.touch("touchEnd");
  await visitor.sees(/^Car B,.* row 4, column 6/);
  await visitor.snap("phone-cars");
});

test("two taps swap two tiles in the editor", async (context) => {
  const visitor = await arrive(context, "#puzzle=1+2+3/4+0+5/7+8+6");
  await visitor.press("Coach", "Edit or Solve a Puzzle");
  await visitor.sees("Par 2 steps");
  const { x, y, width } = await visitor.place(/^Puzzle being edited/);
  await visitor.pressAt({ x: x + width / 3, y });
  await visitor.pressAt({ x: x + width / 3, y: y + width / 3 });
  await visitor.sees(/^Impossible/);
  await visitor.snap("phone-editor");
  await visitor.press("Play");
  await visitor.saves('start="1 2 3/4 0 6/7 8 5"');
});
