// A gamepad with the standard mapping. As in a browser, the page sees it from its first input on.
import { isListenedTo } from "bridge/dom/listeners.js";
import { clock } from "bridge/time/clock.js";

export const PAD_BUTTONS = [
  "a",
  "b",
  "x",
  "y",
  "lb",
  "rb",
  "lt",
  "rt",
  "back",
  "start",
  "ls",
  "rs",
  "up",
  "down",
  "left",
  "right",
].map((name) => "pad-" + name);
export const PAD_AXES = ["stick-x", "stick-y", "right-stick-x", "right-stick-y"];

const pad = {
  id: "iv4xr (STANDARD GAMEPAD)",
  index: 0,
  mapping: "standard",
  connected: false,
  timestamp: 0,
  axes: PAD_AXES.map(() => 0),
  buttons: PAD_BUTTONS.map(() => ({ pressed: false, touched: false, value: 0 })),
  vibrationActuator: { effects: ["dual-rumble"], playEffect: async () => "complete", reset: async () => "complete" },
};
let isPolled = false;

export function installGamepad() {
  navigator.getGamepads = () => {
    isPolled = true;
    return /** @type {Foreign} */ ([pad.connected ? { ...pad } : null, null, null, null]);
  };
}

export function usesGamepad() {
  return isPolled || isListenedTo("gamepadconnected");
}

/**
 * @param {string} name of a button or an axis
 * @param {number} value
 */
export function setPadControl(name, value) {
  pad.timestamp = clock.now;
  if (!pad.connected) {
    pad.connected = true;
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  }
  // A page may keep the last state to compare with, so that is not changed in place.
  if (PAD_AXES.includes(name)) {
    pad.axes = pad.axes.with(PAD_AXES.indexOf(name), value);
  } else {
    pad.buttons = pad.buttons.with(PAD_BUTTONS.indexOf(name), { pressed: value > 0, touched: value > 0, value });
  }
}
