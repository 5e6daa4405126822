// The page's workers, as a test holds them. Times are milliseconds on the workers' own clock.
import { expect } from "@playwright/test";

export class Workers {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /** Makes every time limit so many `times` less work. An estimate on a large board is slow without. */
  speedUpClock(factor = 10) {
    return this.#evaluateInEach((msPerRead) => self.testClock.setMsPerRead(msPerRead), (this.site.workerClock.msPerRead *= factor));
  }

  /** Workers that start from now on take requests, but do only the work that `work` allows. */
  startPaused() {
    this.site.workerClock.startsPaused = true;
  }

  /** Lets each worker do `time` more of its work, and at least one slice. */
  async runFor(ms) {
    await this.waitUntilIdle();
    await this.#evaluateInEach((ms) => self.testClock.allowWork(ms), ms);
    await this.waitUntilIdle();
  }

  /** Lets the workers go on a little at a time, until `isDone` gives true. */
  runUntil(isDone) {
    const step = () => this.runFor(30).then(isDone);
    return expect.poll(step, { intervals: [0] }).toBe(true);
  }

  /** Undoes `hold`. */
  async resume() {
    this.site.workerClock.startsPaused = false;
    await this.waitUntilIdle();
    await this.#evaluateInEach(() => self.testClock.allowWork(Infinity));
  }

  /** Lets `time` pass with no work done, which fires the loader's time-outs. */
  advanceTimers(ms) {
    return this.#evaluateInEach((ms) => self.testClock.advanceTimers(ms), ms);
  }

  /** Waits until every worker is held or out of work, and the page has drawn what they said. */
  async waitUntilIdle() {
    const areIdle = async () => (await this.#evaluateInEach(() => self.testClock?.isIdle() ?? false)).every((isIdle) => isIdle !== false);
    await expect.poll(areIdle, { intervals: [10, 50] }).toBe(true);
    await this.page.evaluate(async () => {
      // One turn for the replies to arrive, and one for the timer that gathers them.
      for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    });
  }

  /** The page may end a worker at any moment. Such a one gives no result. */
  #evaluateInEach(action, value) {
    const ignoreIfTerminated = (error) => {
      if (!/closed|destroyed/i.test(error.message)) throw error;
    };
    return Promise.all(this.page.workers().map((worker) => worker.evaluate(action, value).catch(ignoreIfTerminated)));
  }
}
