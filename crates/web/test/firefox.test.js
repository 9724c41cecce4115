// The main path, in the other engine.

import { test } from "node:test";
import { launchFirefox } from "./browsers.js";
import { serve } from "./site.js";
import { Visitor } from "./visitor.js";

test("in Firefox a game opens, takes a click and a hint, outlives a reload and is won by key", async (context) => {
  const [browser, site] = await Promise.all([launchFirefox(), serve(context)]);
  context.after(() => browser.close());
  const visitor = new Visitor(await browser.newPage(), {});
  await visitor.page.goto(`${site.address}#puzzle=1+2+3/4+0+5/7+8+6`);
  await visitor.press(/^Tile 5,/, "Hint");
  await visitor.sees(/Turn 5, 6 and 8 into place/);
  await visitor.reloadBy();
  await visitor.sees("Steps: 1");
  await visitor.type("Up");
  await visitor.sees(/Solved/);
  await visitor.snap("firefox");

  await visitor.reloadBy();
  await visitor.type("t");
  await visitor.sees(/Eight/);
});
