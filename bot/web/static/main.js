/** Starts the page, and keeps the document, the address and Telegram in step with `app`. */

import { attempt } from "./core/api.js";
import { app, back, events, go, redraw } from "./core/app.js";
import { render } from "./core/dom.js";
import { loadPerson } from "./core/person.js";
import * as telegram from "./core/telegram.js";
import { followTelegram } from "./core/theme.js";
import { acceptDrops } from "./screens/bring.js";
import { inFront, shell, TABS } from "./screens/shell.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** Where the row being typed was when it was last scrolled to. */
let shownRow = /** @type {Element | undefined} */ (undefined);

function draw() {
  render(root, shell());
  const dialog = root.querySelector("dialog");
  if (app.sheet && !dialog?.open) dialog?.showModal();
  if (!app.sheet && dialog?.open) dialog.close();
  if (document.activeElement === document.body) root.querySelector("main")?.focus();
  telegram.showBackButton(app.sheet !== null || app.places.length > 1);
  const last = [...root.querySelectorAll(".board.focus .row:is(.active, .new)")].at(-1);
  if (last !== shownRow) last?.scrollIntoView({ block: "nearest" });
  shownRow = last;
}

function move() {
  remember();
  inFront()?.open(app.places[app.places.length - 1]);
  draw();
  root.querySelector("main")?.focus();
}

/** So that a reload stays on the tab, and the browser's Back leaves a screen opened over it. */
function remember() {
  const url = `?view=${app.places[0].name}${location.hash}`;
  const isDeeper = app.places.length > (history.state?.length ?? 1);
  if (isDeeper && !telegram.inTelegram) history.pushState(app.places, "", url);
  else history.replaceState(app.places, "", url);
}

/** Chat, or another tab, may have moved things on while the page was out of sight. */
function refresh() {
  if (document.hidden || !app.places.length) return;
  attempt(loadPerson);
  inFront()?.refresh?.();
}

async function start() {
  events.addEventListener("draw", draw);
  events.addEventListener("move", move);
  telegram.connect({ theme: followTelegram, back, resume: refresh });
  redraw();
  telegram.ready();
  await attempt(loadPerson);
  if (!app.person.ui_language) return;

  addEventListener("keydown", (event) => inFront()?.key?.(event));
  addEventListener("popstate", ({ state }) => (state ? go(...state) : location.reload()));
  document.addEventListener("visibilitychange", refresh);
  acceptDrops();
  const asked = TABS.find((name) => name === new URLSearchParams(location.search).get("view"));
  go({ name: asked ?? (app.person.is_playing ? "play" : "solve") });
}

addEventListener("hashchange", () => location.reload()); // A new secret was pasted in.
start();
