// Lets a test pause and run the page's workers. Times are milliseconds on the clock of worker-clock.js.
import { expect } from "@playwright/test";

export class Workers {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /**
   * Makes the workers' clock run `factor` times as fast, so that each time limit allows less work. Without this, an
   * estimate on a large board takes a long time.
   */
  speedUpClock(factor = 10) {
    return this.#evaluateInEach((msPerRead) => self.testClock.setMsPerRead(msPerRead), (this.site.workerClock.msPerRead *= factor));
  }

  /** Workers that start after this call accept requests, but do only the work that `runFor` or `runUntil` allows. */
  startPaused() {
    this.site.workerClock.startsPaused = true;
  }

  /** Lets each worker run for another `ms`, and for at least one slice. */
  async runFor(ms) {
    await this.waitUntilIdle();
    await this.#evaluateInEach((ms) => self.testClock.allowWork(ms), ms);
    await this.waitUntilIdle();
  }

  /** Runs the workers a little at a time, until `isDone` returns true. */
  runUntil(isDone) {
    const step = () => this.runFor(30).then(isDone);
    return expect.poll(step, { intervals: [0] }).toBe(true);
  }

  /** Lets the workers run freely again after `startPaused`. */
  async resume() {
    this.site.workerClock.startsPaused = false;
    await this.waitUntilIdle();
    await this.#evaluateInEach(() => self.testClock.allowWork(Infinity));
  }

  /** Advances the workers' clock by `ms` without doing any work, and fires the loader's timers that are then due. */
  advanceTimers(ms) {
    return this.#evaluateInEach((ms) => self.testClock.advanceTimers(ms), ms);
  }

  /** Waits until every worker is paused or out of work, and the page has drawn the workers' replies. */
  async waitUntilIdle() {
    const areIdle = async () => (await this.#evaluateInEach(() => self.testClock?.isIdle() ?? false)).every((isIdle) => isIdle !== false);
    await expect.poll(areIdle, { intervals: [10, 50] }).toBe(true);
    await this.page.evaluate(async () => {
      // Wait one turn of the event loop for the replies to arrive, and another for the page's timer that batches them.
      for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    });
  }

  /**
   * Runs `action` in every worker. The page may terminate a worker at any moment, and that worker's result is
   * undefined.
   */
  #evaluateInEach(action, value) {
    const ignoreIfTerminated = (error) => {
      if (!/closed|destroyed/i.test(error.message)) throw error;
    };
    return Promise.all(this.page.workers().map((worker) => worker.evaluate(action, value).catch(ignoreIfTerminated)));
  }
}
