/** Keeps a screen's requests from crossing each other, and the keys pressed meanwhile in order. */

import { attempt } from "./api.js";
import { redraw } from "./app.js";

export class Queue {
  /** The change that is under way. @type {Promise<void> | null} */
  pending = null;
  #begun = 0;

  /** @param {() => Promise<unknown>} change Dropped if another is under way, as after a double tap. */
  run(change) {
    this.#begun++;
    this.pending ??= attempt(change).finally(() => {
      this.pending = null;
      redraw();
    });
    return this.pending;
  }

  /**
   * @template T
   * @param {(hasWaited: boolean) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  async whenFree(action) {
    const hasWaited = this.pending !== null;
    while (this.pending) await this.pending;
    return action(hasWaited);
  }

  /**
   * Catches up with the server. It holds nothing up, and gives way to whatever is begun later.
   * @type {<T>(fetcher: () => Promise<T>, adopt: (fetched: T) => unknown) => Promise<T>}
   */
  refresh(fetcher, adopt) {
    return this.whenFree(async () => {
      const number = ++this.#begun;
      const fetched = await fetcher();
      if (number === this.#begun) adopt(fetched);
      return fetched;
    });
  }
}
