import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

// Only a failing test waits this long, so it can be generous enough for a busy machine.
const PATIENCE_MS = Number(process.env.CLEARWATER_PATIENCE_MS ?? 30_000);
const POLL_MS = 25;

/** Retries `check` until it stops throwing, and returns its value. Gives up with its last error. */
export async function eventually(check) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}

/** For a promise that could stay pending for ever. */
export function withinPatience(description, promise) {
  const giveUp = sleep(PATIENCE_MS, null, { ref: false }).then(() =>
    assert.fail(`gave up waiting for ${description}`),
  );
  return Promise.race([promise, giveUp]);
}

/** Waits until `read` gives something truthy, and returns it. */
export function waitFor(description, read) {
  return eventually(async () => {
    const value = await read();
    assert.ok(value, `gave up waiting for ${description}`);
    return value;
  });
}

export function waitForEqual(read, expected) {
  return eventually(async () => assert.deepEqual(await read(), expected));
}
