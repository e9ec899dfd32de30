// Where iwer's controllers and hands depart from WebXR, this follows the standard.
import { wrap } from "bridge/hooks.js";
import { activate } from "bridge/input/events.js";
import { emulator } from "bridge/xr/spaces.js";

export const haptics = { pulses: 0 };

/** @typedef {{source: Foreign, button: Foreign, type: string}} InputAction a select or a squeeze */
/** @type {InputAction[]} */
const actions = [];

/**
 * An action begins with `selectstart`, and ends with `select` and then `selectend`. One that is cancelled, because its
 * source has gone, ends with `selectend` alone.
 * @param {Foreign} session
 */
export function sendActionEvents(session) {
  const state = session[IWER.P_SESSION];
  /** @type {Set<InputAction>} */
  const begun = new Set();
  /**
   * @param {InputAction} action
   * @param {string} suffix
   */
  const send = ({ source, type }, suffix) =>
    session.dispatchEvent(
      new IWER.XRInputSourceEvent(type + suffix, { frame: state.activeFrame, inputSource: source }),
    );
  wrap(state, "updateActiveInputSources", (original) => {
    const present = emulator.device.inputSources;
    for (const action of [...begun].filter(({ source }) => !present.includes(source))) {
      begun.delete(action);
      send(action, "end");
    }
    original();
    for (const action of actions.filter(({ source }) => state.activeInputSources.includes(source))) {
      if (action.button.pressed && !begun.has(action)) {
        begun.add(action);
        send(action, "start");
      } else if (!action.button.pressed && begun.delete(action)) {
        activate();
        send(action, "");
        send(action, "end");
      }
    }
  });
}

/** @param {Foreign} source */
function fixSource(source) {
  const { gamepad } = source;
  for (const button of gamepad.buttons) {
    const state = button[IWER.P_GAMEPAD];
    if (state?.eventTrigger) {
      actions.push({ source, button, type: state.eventTrigger });
      state.eventTrigger = null;
    }
  }
  // The emulated inputs are tracked, so their positions are no estimates.
  source.targetRaySpace[IWER.P_SPACE].emulated = false;
  source.gripSpace[IWER.P_SPACE].emulated = false;
  // The placeholders for a touchpad are 0, and not null.
  const axes = /** @type {Foreign} */ (Object.getOwnPropertyDescriptor(Object.getPrototypeOf(gamepad), "axes"));
  Object.defineProperty(gamepad, "axes", {
    get: () => axes.get.call(gamepad).map((/** @type {number | null} */ value) => value ?? 0),
  });
  // It is no longer connected once its source is gone, or the session has ended.
  Object.defineProperty(gamepad, "connected", {
    get: () => emulator.device.activeSession?.[IWER.P_SESSION].activeInputSources.includes(source) ?? false,
  });
  Object.defineProperty(source, "hand", { value: source.hand ?? null, configurable: true });
  for (const actuator of gamepad.hapticActuators) {
    actuator.pulse = async (/** @type {number} */ strength) => (haptics.pulses += strength > 0 ? 1 : 0) >= 0;
    actuator.playEffect = async () => (haptics.pulses++, "complete");
    actuator.reset = async () => "complete";
  }
}

/**
 * The runner places a hand by the tip of its index finger. A session without `hand-tracking` still gets the hand's ray and
 * its pinch, but no joints.
 * @param {Foreign} input
 */
function fixHand(input) {
  const source = input.inputSource;
  const joints = source.hand;
  const matrixOf = (/** @type {Foreign} */ space) => space[IWER.P_SPACE].offsetMatrix;
  let posedPinch = NaN;
  input.poseId = "point";
  wrap(input, "updateHandPose", (original) => {
    if (posedPinch === input.pinchValue) {
      return;
    }
    posedPinch = input.pinchValue;
    original.call({
      [IWER.P_HAND_INPUT]: input[IWER.P_HAND_INPUT],
      pinchValue: posedPinch,
      inputSource: { hand: joints, handedness: source.handedness, gripSpace: source.gripSpace },
    });
    if (source.handedness === "right") {
      // iwer mirrors the joints, but not the grip.
      [1, 2, 4, 8, 12].forEach((i) => (matrixOf(source.gripSpace)[i] *= -1));
    }
    const tip = matrixOf(joints.get("index-finger-tip")).slice(12, 15);
    for (const space of [...joints.values(), source.gripSpace]) {
      tip.forEach((/** @type {number} */ offset, /** @type {number} */ axis) => (matrixOf(space)[12 + axis] -= offset));
    }
  });
  Object.defineProperty(source, "hand", {
    get: () => (emulator.device.activeSession?.enabledFeatures.includes("hand-tracking") ? joints : null),
  });
}

export function fixInputs() {
  const { controllers, hands } = emulator.device;
  [...Object.values(controllers), ...Object.values(hands)].forEach((input) => fixSource(input.inputSource));
  Object.values(hands).forEach(fixHand);
}
