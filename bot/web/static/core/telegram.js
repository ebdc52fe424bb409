/** The bridge to a Telegram client. Outside Telegram, nothing is sent and nothing arrives. */

/** @typedef {{top?: number, right?: number, bottom?: number, left?: number}} Insets */

const launch = new URLSearchParams(location.hash.slice(1));
const version = (launch.get("tgWebAppVersion") ?? "0").split(".").map(Number);
/** What a native client adds to the window, and where it looks for our listener. */
const host = /** @type {Record<string, any>} */ (window);

/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

export const initData = launch.get("tgWebAppData");
export const inTelegram = launch.has("tgWebAppVersion") || initData !== null;

/**
 * @param {object} handlers
 * @param {(background: string | undefined) => void} handlers.theme
 * @param {() => void} handlers.back
 * @param {() => void} handlers.resume After being minimised.
 */
export function connect({ theme, back, resume }) {
  if (!inTelegram) return;
  listeners.set("theme_changed", (data) => theme(data?.theme_params?.bg_color));
  listeners.set("back_button_pressed", back);
  listeners.set("visibility_changed", ({ is_visible }) => is_visible && resume());
  listeners.set("safe_area_changed", (insets) => inset("device", insets));
  listeners.set("content_safe_area_changed", (insets) => inset("client", insets));
  listeners.set("viewport_changed", ({ height, is_state_stable }) => {
    if (is_state_stable) document.documentElement.style.setProperty("--height", `${height}px`);
  });
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const event = source === parent && parse(data);
    if (event) receiveEvent(event.eventType, event.eventData);
  });

  theme(parse(launch.get("tgWebAppThemeParams"))?.bg_color);
  post("web_app_expand");
  post("web_app_request_theme"); // After a reload, the address has the theme of the first launch.
  post("web_app_request_viewport");
  if (since(7, 7)) post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  if (since(8, 0)) post("web_app_request_safe_area");
  if (since(8, 0)) post("web_app_request_content_safe_area");
}

export const ready = () => post("web_app_ready");
export const close = () => post("web_app_close");

/** Whether the client draws a back button for us. */
export const hasBackButton = since(6, 1);
let backIsShown = false;

/** @param {boolean} shown */
export function showBackButton(shown) {
  if (!hasBackButton || shown === backIsShown) return;
  backIsShown = shown;
  post("web_app_setup_back_button", { is_visible: shown });
}

/** @param {string} color For the client's own bars, so that they join the page. */
export function paint(color) {
  if (since(6, 1)) post("web_app_set_background_color", { color });
  if (since(6, 9)) post("web_app_set_header_color", { color });
  if (since(7, 10)) post("web_app_set_bottom_bar_color", { color });
}

/** @param {"tap" | "success" | "error"} kind */
export function vibrate(kind) {
  const feedback =
    kind === "tap"
      ? { type: "selection_change" }
      : { type: "notification", notification_type: kind };
  if (since(6, 1)) post("web_app_trigger_haptic_feedback", feedback);
}

/** @type {(url: string, text: string) => void} */
export function share(url, text) {
  const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  post("web_app_open_tg_link", { path_full: `/share/url?${query}` });
}

/** @param {string} url */
export const openLink = (url) => post("web_app_open_link", { url });

/** @type {(major: number, minor: number) => boolean} */
function since(major, minor) {
  return version[0] > major || (version[0] === major && (version[1] ?? 0) >= minor);
}

/** @type {(eventType: string, eventData?: object) => void} */
function post(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (inTelegram && parent !== window) {
    // The server's frame-ancestors policy has already decided who the parent may be.
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

/** @type {(eventType: string, eventData: unknown) => void} */
function receiveEvent(eventType, eventData) {
  listeners.get(eventType)?.(eventData);
}

/** @type {(owner: string, insets: Insets) => void} */
function inset(owner, insets) {
  for (const side of /** @type {const} */ (["top", "right", "bottom", "left"])) {
    document.documentElement.style.setProperty(`--${owner}-${side}`, `${insets[side] ?? 0}px`);
  }
}

/** @param {string | null} json */
function parse(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return null;
  }
}
