// Runs in each of the page's workers, ahead of its loader. workers.js drives it.

/**
 * Gives the worker a clock that moves only when it is read, so that a time limit is the same
 * amount of work on every machine, and timers that fire only when a test says so.
 * @param {{ tick: number, isHeld: boolean }} settings
 */
export function installClock({ tick, isHeld }) {
  let [worked, waited] = [0, 0];
  performance.now = () => (worked += tick) + waited;

  const timers = new Map();
  let lastTimer = 0;
  self.setTimeout = (action, delay, ...values) => {
    timers.set(++lastTimer, { due: waited + delay, fire: () => action(...values) });
    return lastTimer;
  };
  self.clearTimeout = (timer) => timers.delete(timer);

  // The loader asks for each slice of work with a message to itself.
  const { postMessage: post } = MessagePort.prototype;
  let holdAt = isHeld ? 0 : Infinity;
  let heldSlice = null;
  let slicesAsked = 0;
  MessagePort.prototype.postMessage = function (message) {
    slicesAsked++;
    if (worked < holdAt) post.call(this, message);
    else heldSlice = () => post.call(this, message);
  };

  /** Resolves after the messages that are already waiting, a slice among them. */
  const nextTurn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      post.call(port2, null);
    });

  let isLoaded = false;
  const { postMessage: tellPage } = self;
  self.postMessage = (message) => {
    isLoaded = true;
    tellPage(message);
  };

  self.testClock = {
    /** Whether it has loaded, and is now held or out of work. */
    async isStill() {
      if (!isLoaded) return false;
      await nextTurn();
      const before = slicesAsked;
      await nextTurn();
      await nextTurn();
      return slicesAsked === before;
    },
    /** @param {number} time */
    setTick(time) {
      tick = time;
    },
    /** @param {number} time */
    allow(time) {
      holdAt = worked + time;
      heldSlice?.();
      heldSlice = null;
    },
    /** @param {number} time */
    wait(time) {
      waited += time;
      for (const [timer, { due, fire }] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
        if (due <= waited && timers.delete(timer)) fire();
      }
    },
  };
}
