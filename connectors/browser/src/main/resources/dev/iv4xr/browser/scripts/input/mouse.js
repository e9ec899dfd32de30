import { elementAt } from "bridge/dom/widgets.js";
import { BUBBLING, send } from "bridge/input/events.js";

/** @type {Element | null} */
let hovered = null;
/** @type {Element | null} */
let locked = null;
/** A page that cancels `pointerdown` gets neither `mousedown` nor `mouseup`. */
let skipsMouse = false;

/** The browser's own pointer lock comes after some real time, and is refused if a page asks too often. */
export function installPointerLock() {
  /** @param {Element | null} element */
  const lock = (element) =>
    new Promise((resolve) =>
      setTimeout(() => {
        if (locked !== element) {
          locked = element;
          document.dispatchEvent(new Event("pointerlockchange", { bubbles: true }));
        }
        resolve(undefined);
      }),
    );
  Object.defineProperty(Document.prototype, "pointerLockElement", { get: () => locked });
  Document.prototype.exitPointerLock = () => void lock(null);
  Element.prototype.requestPointerLock = function () {
    return lock(this);
  };
}

/**
 * Sends a pointer event and the mouse event that goes with it.
 * @param {Element} target
 * @param {string} phase
 * @param {PointerEventInit} init
 */
function sendPair(target, phase, init) {
  const bubbles = phase !== "enter" && phase !== "leave";
  const button = phase === "down" || phase === "up" ? init.button : -1;
  const isCancelled = !send(target, new PointerEvent("pointer" + phase, { ...init, bubbles, button }));
  skipsMouse = phase === "down" ? isCancelled : skipsMouse && phase === "up";
  return !skipsMouse && send(target, new MouseEvent("mouse" + phase, { ...init, bubbles }));
}

/**
 * The three parts of a click. Games that poll the mouse need frames between them.
 * @param {Point} point in the viewport
 * @param {boolean} right
 */
export function clickParts(point, right) {
  const [x, y] = point;
  const init = {
    ...BUBBLING,
    clientX: x,
    clientY: y,
    screenX: x,
    screenY: y,
    pointerId: 1,
    pointerType: "mouse",
    isPrimary: true,
  };
  const button = right ? 2 : 0;
  const target = () => elementAt(point) ?? document.documentElement;
  let pressed = target();
  return [
    () => {
      if (hovered !== target()) {
        ["out", "leave"].forEach((phase) => hovered && sendPair(hovered, phase, init));
        hovered = target();
        ["over", "enter"].forEach((phase) => sendPair(target(), phase, init));
      }
      sendPair(target(), "move", init);
    },
    () => {
      pressed = target();
      if (sendPair(pressed, "down", { ...init, button, buttons: right ? 2 : 1, pressure: 0.5 })) {
        /** @type {HTMLElement | null} */ (
          pressed.closest("input, textarea, select, button, [tabindex], [contenteditable]")
        )?.focus({ preventScroll: true });
      }
    },
    () => {
      const released = target();
      sendPair(released, "up", { ...init, button });
      // The click goes to the innermost element that had both the press and the release.
      let common = /** @type {Element | null} */ (pressed.isConnected ? pressed : released);
      while (common && !common.contains(released)) {
        common = common.parentElement;
      }
      send(common ?? released, new PointerEvent(right ? "contextmenu" : "click", { ...init, button, detail: 1 }));
    },
  ];
}
