/** Keeps a screen's requests from crossing each other, and the keys pressed meanwhile in order. */

import { attempt } from "./api.js";

export class Queue {
  /** The change that is under way. @type {Promise<void> | null} */
  pending = null;
  #begun = 0;
  /** @type {string[]} */
  #typedAhead = [];

  /** @param {(key: string) => unknown} onKey */
  constructor(onKey) {
    this.onKey = onKey;
  }

  /** @param {string} key */
  press = (key) => {
    const isSecondEnter = key === "Enter" && (this.#typedAhead.at(-1) ?? key) === key;
    if (!this.pending) this.onKey(key);
    else if (!isSecondEnter) this.#typedAhead.push(key);
  };

  /**
   * Does nothing if another change is under way, as after a double tap.
   * @param {() => Promise<unknown>} change If it fails or gives false, the keys typed meanwhile
   * are dropped: they were meant for the next row.
   */
  run(change) {
    this.#begun++;
    this.pending ??= attempt(async () => {
      let isDone = false;
      try {
        isDone = (await change()) !== false;
      } finally {
        this.pending = null;
        for (const key of this.#typedAhead.splice(0)) if (isDone) this.press(key);
      }
    });
    return this.pending;
  }

  /**
   * Catches up with the server. It holds nothing up, and gives way to whatever is begun later.
   * @type {<T>(fetcher: () => Promise<T>, adopt: (fetched: T) => unknown) => Promise<T>}
   */
  async refresh(fetcher, adopt) {
    while (this.pending) await this.pending;
    const number = ++this.#begun;
    const fetched = await fetcher();
    if (number === this.#begun) adopt(fetched);
    return fetched;
  }
}
