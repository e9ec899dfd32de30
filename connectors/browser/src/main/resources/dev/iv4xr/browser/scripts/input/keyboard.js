import { listensFor } from "bridge/dom/listeners.js";
import { BUBBLING, send } from "bridge/input/events.js";

/** @typedef {{key: string, code: string, keyCode: number}} Key */
/** @type {Record<string, [string, string, number]>} */
const NAMED = {
  left: ["ArrowLeft", "ArrowLeft", 37],
  up: ["ArrowUp", "ArrowUp", 38],
  right: ["ArrowRight", "ArrowRight", 39],
  down: ["ArrowDown", "ArrowDown", 40],
  space: [" ", "Space", 32],
  enter: ["Enter", "Enter", 13],
  escape: ["Escape", "Escape", 27],
  tab: ["Tab", "Tab", 9],
  backspace: ["Backspace", "Backspace", 8],
  shift: ["Shift", "ShiftLeft", 16],
  control: ["Control", "ControlLeft", 17],
  alt: ["Alt", "AltLeft", 18],
};

const BUTTONS = "button, summary, input:is([type=button], [type=submit], [type=reset])";
/** What each key clicks, if that has the focus. Enter does so on its press, and the space bar on its release. */
const CLICKS = { enter: `${BUTTONS}, a[href]`, space: `${BUTTONS}, input:is([type=checkbox], [type=radio])` };

/** @type {Set<string>} */
const down = new Set();
/** What had the focus when the space bar went down, unless the page cancelled that. @type {Element | null} */
let underSpace = null;

export const KEY_NAMES = `${Object.keys(NAMED).join(", ")}, a to z, 0 to 9`;

/**
 * @param {string} name
 * @returns {Key | undefined}
 */
export function keyNamed(name) {
  if (Object.hasOwn(NAMED, name)) {
    const [key, code, keyCode] = NAMED[name];
    return { key, code, keyCode };
  }
  const upper = name.toUpperCase();
  return /^[a-z\d]$/.test(name)
    ? { key: name, code: (/\d/.test(name) ? "Digit" : "Key") + upper, keyCode: upper.charCodeAt(0) }
    : undefined;
}

/**
 * The control that a real key stands for, if any.
 * @param {KeyboardEvent} event
 */
export function nameOfKey({ key = "" }) {
  const name = Object.keys(NAMED).find((each) => NAMED[each][0] === key) ?? key.toLowerCase();
  return keyNamed(name) && name;
}

/** A player would have clicked a canvas that takes the keys itself. */
function focused() {
  const active = document.activeElement ?? document.documentElement;
  const canvas =
    active === document.body && [...document.querySelectorAll("canvas")].find((each) => listensFor(each, /^key/));
  return canvas || active;
}

/**
 * Returns false if the page has cancelled it.
 * @param {string} type
 * @param {Key} key
 */
function sendKey(type, { key, code, keyCode }) {
  const number = type === "keypress" && key.length === 1 ? key.charCodeAt(0) : keyCode;
  const modifiers = { shiftKey: down.has("Shift"), ctrlKey: down.has("Control"), altKey: down.has("Alt") };
  const init = {
    ...BUBBLING,
    ...modifiers,
    key,
    code,
    keyCode: number,
    which: number,
    charCode: type === "keypress" ? number : 0,
  };
  return send(focused(), new KeyboardEvent(type, init));
}

/**
 * Returns whether a press should go on to type its character.
 * @param {Key} key
 * @param {boolean} pressed
 */
export function setKey(key, pressed) {
  if (!pressed) {
    down.delete(key.key);
    if (sendKey("keyup", key) && key.key === " " && underSpace === document.activeElement) {
      clickFocused(CLICKS.space);
    }
    return false;
  }
  down.add(key.key);
  const active = document.activeElement;
  const isTaken = sendKey("keydown", key);
  underSpace = key.key !== " " ? underSpace : isTaken ? active : null;
  const types = isTaken && (key.key.length === 1 || key.key === "Enter") && sendKey("keypress", key);
  if (types && key.key === "Enter") {
    clickFocused(CLICKS.enter);
  }
  return types;
}

/** @param {string} selector */
function clickFocused(selector) {
  const active = document.activeElement;
  if (active instanceof HTMLElement && active.matches(selector)) {
    active.click();
  }
}

/**
 * @param {string} text
 * @param {Foreign} [field] whose text is replaced; without it, the text goes to whatever has the focus
 */
export function typeText(text, field) {
  if (field) {
    field.focus();
    document.execCommand("selectAll");
    document.execCommand("delete");
  }
  for (const character of text) {
    const name = { " ": "space", "\n": "enter" }[character];
    const key = keyNamed(name ?? "") ?? { code: "", keyCode: 0, ...keyNamed(character.toLowerCase()), key: character };
    const active = document.activeElement;
    if (setKey(key, true)) {
      if (character === "\n" && active instanceof HTMLInputElement && !active.matches(BUTTONS)) {
        active.form?.requestSubmit();
      } else if (active?.matches(":read-write")) {
        document.execCommand("insertText", false, character);
      }
    }
    setKey(key, false);
  }
  field?.dispatchEvent(new Event("change", { bubbles: true }));
}
