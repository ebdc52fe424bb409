/** Requests to the server. Each is safe to repeat, so one that gets no answer is sent again. */

import { app, redraw, toast } from "./app.js";
import { _ } from "./i18n.js";
import { initData, vibrate } from "./telegram.js";

/** @import {Mistake} from "./types.js" */

const PAUSES_MS = [200, 1000, 2000, 3000];
const OVERDUE_MS = 4000;
const PATIENCE_MS = 90_000;
/** How a proxy, or the server without its database, says that it will be back. */
const AWAY = [502, 503, 504, 530];

const key = new URLSearchParams(location.hash.slice(1)).get("key");
const authorization = initData ? `tma ${initData}` : `Bearer ${key ?? ""}`;

/** The server said no, in words fit to show. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message Empty if there is nothing to tell.
   * @param {Mistake} [mistake] What is wrong with the rows that were sent.
   */
  constructor(status, message, mistake) {
    super(message);
    this.status = status;
    this.mistake = mistake;
  }

  /** The board or game has moved on: in chat, in another tab, or by this request's first try. */
  get isStale() {
    return this.status === 409;
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "PATCH"} method
 * @param {string} path
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const { status, answer, tries } = await watched(
    persist(path, { method, body: sent, headers: { authorization } }),
  );
  if (status === 401) setConnection("expired");
  if (status < 400 && answer !== undefined) return answer;
  if (status === 409 && tries) throw new Refusal(status, ""); // The first try got through.
  throw new Refusal(
    status,
    status === 429 ? tooFast() : (answer?.error ?? apology()),
    answer?.mistake,
  );
}

/**
 * Runs what a person asked for, and shows why if it is refused.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.message) vibrate("error");
    toast(error.message);
  } finally {
    redraw();
  }
}

/**
 * Something that is being fetched for a view.
 * @template T
 */
export class Loading {
  /** @type {T | undefined} */
  value;
  error = "";

  /** @param {() => Promise<T>} fetcher */
  constructor(fetcher) {
    this.fetcher = fetcher;
    this.load();
  }

  async load() {
    this.error = "";
    redraw();
    try {
      this.value = await this.fetcher();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.error = error.message;
    }
    redraw();
  }
}

/** @type {(path: string, init: RequestInit) => Promise<{status: number, answer: any, tries: number}>} */
async function persist(path, init) {
  for (let tries = 0; ; tries++) {
    try {
      const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (!AWAY.includes(response.status)) {
        const isJson = response.headers.get("content-type")?.includes("json");
        const answer = isJson ? await response.json() : undefined;
        setConnection("up");
        return { status: response.status, answer, tries };
      }
    } catch {
      // The connection failed, before the server acted or after.
    }
    if (tries) setConnection("away");
    await new Promise((wake) => setTimeout(wake, PAUSES_MS[tries] ?? PAUSES_MS.at(-1)));
  }
}

/** @type {<T>(answer: Promise<T>) => Promise<T>} */
function watched(answer) {
  /** @type {(name: "requests" | "overdue") => void} */
  const count = (name) => {
    app[name]++;
    redraw();
    answer.then(() => {
      app[name]--;
      redraw();
    });
  };
  count("requests");
  const timer = setTimeout(count, OVERDUE_MS, "overdue");
  return answer.finally(() => clearTimeout(timer));
}

/** @param {typeof app.connection} connection */
function setConnection(connection) {
  if (app.connection === "expired" || app.connection === connection) return;
  app.connection = connection;
  redraw();
}

const tooFast = () => _("That's too many taps for me. Please slow down for a minute.");
const apology = () =>
  _("Sorry, that went wrong on my side, and nothing was changed. Please try it again.");
