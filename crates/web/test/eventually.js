// Waiting for what must happen, without saying how long it takes.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MILLISECONDS = 60_000;

/** Returns what `check` does, once that is truthy. It may throw until then, as during a reload. */
export async function eventually(what, check) {
  let cause;
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(40)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}
