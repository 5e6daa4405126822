// This script runs in each of the page's workers, before assets/loader.js. Tests control it through workers.js.

/**
 * Gives the worker a clock that advances only when it is read, so that a time limit allows the same amount of work on
 * every machine. The worker's timers fire only when a test calls `advanceTimers`.
 * @param {{ msPerRead: number, startsPaused: boolean }} settings
 */
export function installWorkerClock({ msPerRead, startsPaused }) {
  let [workedMs, waitedMs] = [0, 0];
  performance.now = () => (workedMs += msPerRead) + waitedMs;

  const timers = new Map();
  let lastTimerId = 0;
  self.setTimeout = (action, delay, ...values) => {
    timers.set(++lastTimerId, { due: waitedMs + delay, fire: () => action(...values) });
    return lastTimerId;
  };
  self.clearTimeout = (timer) => timers.delete(timer);

  // The loader schedules each slice of work by sending itself a message, so postponing that message pauses the worker.
  const { postMessage: post } = MessagePort.prototype;
  let pauseAtMs = startsPaused ? 0 : Infinity;
  let postponedSlice = null;
  let slicesRequested = 0;
  MessagePort.prototype.postMessage = function (message) {
    slicesRequested++;
    if (workedMs < pauseAtMs) post.call(this, message);
    else postponedSlice = () => post.call(this, message);
  };

  /** Resolves once the messages that are already queued have been handled, including any request for a slice of work. */
  const nextEventLoopTurn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      post.call(port2, null);
    });

  let isLoaded = false;
  const { postMessage: postToPage } = self;
  self.postMessage = (message) => {
    isLoaded = true;
    postToPage(message);
  };

  self.testClock = {
    /** Whether the worker has loaded, and is either paused or out of work. */
    async isIdle() {
      if (!isLoaded) return false;
      await nextEventLoopTurn();
      const before = slicesRequested;
      await nextEventLoopTurn();
      await nextEventLoopTurn();
      return slicesRequested === before;
    },
    /** @param {number} ms */
    setMsPerRead(ms) {
      msPerRead = ms;
    },
    /** @param {number} ms */
    allowWork(ms) {
      pauseAtMs = workedMs + ms;
      postponedSlice?.();
      postponedSlice = null;
    },
    /** @param {number} ms */
    advanceTimers(ms) {
      waitedMs += ms;
      for (const [timer, { due, fire }] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
        if (due <= waitedMs && timers.delete(timer)) fire();
      }
    },
  };
}
