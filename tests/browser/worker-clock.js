// Runs in each of the page's workers, ahead of its loader. workers.js drives it.

/**
 * Gives the worker a clock that moves only when it is read, so that a time limit is the same
 * amount of work on every machine, and timers that fire only when a test says so.
 * @param {{ tick: number, isHeld: boolean }} settings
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

  // The loader asks for each slice of work with a message to itself.
  const { postMessage: post } = MessagePort.prototype;
  let pauseAtMs = startsPaused ? 0 : Infinity;
  let postponedSlice = null;
  let slicesRequested = 0;
  MessagePort.prototype.postMessage = function (message) {
    slicesRequested++;
    if (workedMs < pauseAtMs) post.call(this, message);
    else postponedSlice = () => post.call(this, message);
  };

  /** Resolves after the messages that are already waiting, a slice among them. */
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
    /** Whether it has loaded, and is now held or out of work. */
    async isIdle() {
      if (!isLoaded) return false;
      await nextEventLoopTurn();
      const before = slicesRequested;
      await nextEventLoopTurn();
      await nextEventLoopTurn();
      return slicesRequested === before;
    },
    /** @param {number} time */
    setMsPerRead(ms) {
      msPerRead = ms;
    },
    /** @param {number} time */
    allowWork(ms) {
      pauseAtMs = workedMs + ms;
      postponedSlice?.();
      postponedSlice = null;
    },
    /** @param {number} time */
    advanceTimers(ms) {
      waitedMs += ms;
      for (const [timer, { due, fire }] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
        if (due <= waitedMs && timers.delete(timer)) fire();
      }
    },
  };
}
