import { clock } from "bridge/time/clock.js";

export const BUBBLING = { bubbles: true, cancelable: true, composed: true, view: window };
/** How long Chromium's transient activation lasts. */
const ACTIVATION_MILLIS = 5000;
const ACTIVATING = ["keydown", "pointerdown"];
let activatedAt = -Infinity;

/** Notes input after which a page may do what needs a user's gesture. */
export function activate() {
  activatedAt = clock.now;
}

export function hasActivation() {
  return clock.now - activatedAt < ACTIVATION_MILLIS;
}

/**
 * Sends an event at the game's time. Returns false if the page has cancelled it.
 * @param {EventTarget} target
 * @param {Event} event
 */
export function send(target, event) {
  if (ACTIVATING.includes(event.type)) {
    activate();
  }
  Object.defineProperty(event, "timeStamp", { value: clock.now });
  return target.dispatchEvent(event);
}
