// The page's workers, as a test holds them. Times are milliseconds on the workers' own clock.
import { expect } from "@playwright/test";

export class Workers {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /** Makes every time limit so many `times` less work. An estimate on a large board is slow without. */
  hurry(times = 10) {
    return this.#each((tick) => self.testClock.setTick(tick), (this.site.clock.tick *= times));
  }

  /** Workers that start from now on take requests, but do only the work that `work` allows. */
  hold() {
    this.site.clock.isHeld = true;
  }

  /** Lets each worker do `time` more of its work, and at least one slice. */
  async work(time) {
    await this.still();
    await this.#each((time) => self.testClock.allow(time), time);
    await this.still();
  }

  /** Lets the workers go on a little at a time, until `isDone` gives true. */
  workUntil(isDone) {
    const step = () => this.work(30).then(isDone);
    return expect.poll(step, { intervals: [0] }).toBe(true);
  }

  /** Undoes `hold`. */
  async release() {
    this.site.clock.isHeld = false;
    await this.still();
    await this.#each(() => self.testClock.allow(Infinity));
  }

  /** Lets `time` pass with no work done, which fires the loader's time-outs. */
  wait(time) {
    return this.#each((time) => self.testClock.wait(time), time);
  }

  /** Waits until every worker is held or out of work, and the page has drawn what they said. */
  async still() {
    const areStill = async () => (await this.#each(() => self.testClock?.isStill() ?? false)).every((isStill) => isStill !== false);
    await expect.poll(areStill, { intervals: [10, 50] }).toBe(true);
    await this.page.evaluate(async () => {
      // One turn for the replies to arrive, and one for the timer that gathers them.
      for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    });
  }

  /** The page may end a worker at any moment. Such a one gives no result. */
  #each(action, value) {
    const unlessEnded = (error) => {
      if (!/closed|destroyed/i.test(error.message)) throw error;
    };
    return Promise.all(this.page.workers().map((worker) => worker.evaluate(action, value).catch(unlessEnded)));
  }
}
