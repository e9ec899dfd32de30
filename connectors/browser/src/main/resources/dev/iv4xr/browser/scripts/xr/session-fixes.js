// Where iwer's sessions and spaces depart from the WebXR Device API, this follows the standard.
import { guarded, wrap } from "bridge/hooks.js";
import { clock } from "bridge/time/clock.js";
import { emulator } from "bridge/xr/spaces.js";

/** Half the side of the square that `bounded-floor` reports, in metres. */
const BOUNDS = 1;

/** @param {Foreign} session */
const stateOf = (session) => session[IWER.P_SESSION];

/** Puts a `local` space at the head, but upright. @param {Foreign} space */
export function placeLocalSpace(space) {
  const { x, y, z } = emulator.device.position;
  space[IWER.P_SPACE].offsetMatrix.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1]);
}

/** What a point leaves out has its default, as in `new XRRigidTransform({y: -1.6})`. iwer would make it NaN. */
function fixRigidTransforms() {
  const checked = new Proxy(IWER.XRRigidTransform, {
    construct(target, args, subclass) {
      const [position, orientation] = [args[0], args[1]].map((point) => DOMPointReadOnly.fromPoint(point));
      const turn = Math.hypot(orientation.x, orientation.y, orientation.z, orientation.w);
      if (position.w !== 1 || !Number.isFinite(position.x + position.y + position.z + turn)) {
        throw new TypeError("An XRRigidTransform takes finite numbers, and a position whose w is 1.");
      }
      if (turn === 0) {
        throw new DOMException("The orientation of an XRRigidTransform has no length.", "InvalidStateError");
      }
      return Reflect.construct(target, [position, orientation], subclass);
    },
  });
  Reflect.set(window, "XRRigidTransform", checked);
}

function fixReferenceSpaces() {
  const prototype = IWER.XRReferenceSpace.prototype;
  wrap(prototype, "getOffsetReferenceSpace", (original, space, [offset]) => {
    const moved = original.call(space, offset.matrix);
    moved.boundsGeometry = space.boundsGeometry?.map((/** @type {DOMPointReadOnly} */ point) =>
      point.matrixTransform(DOMMatrix.fromFloat32Array(offset.inverse.matrix)),
    );
    return moved;
  });
  // An offset space gets `reset` too. Only those with a listener are kept, as a page may make one in each frame.
  wrap(prototype, "addEventListener", (original, space, args) => {
    const spaces = emulator.device.activeSession?.[IWER.P_SESSION].referenceSpaces;
    if (spaces && !spaces.includes(space)) {
      spaces.push(space);
    }
    original.apply(space, args);
  });
  wrap(IWER.XRSession.prototype, "requestReferenceSpace", async (original, session, [type]) => {
    const space = await original.call(session, type);
    if (type === "local") {
      placeLocalSpace(space);
    } else if (type === "bounded-floor") {
      space.boundsGeometry = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x, z]) => new DOMPointReadOnly(BOUNDS * x, 0, BOUNDS * z, 1));
    }
    return space;
  });
}

/**
 * An inline session does not count as the active one, takes no input, and rests while a headset is drawing.
 * @param {Foreign} session
 */
function setAside(session) {
  const state = stateOf(session);
  const { device } = emulator;
  const own = { ...device[IWER.P_DEVICE], onBaseLayerSet() {}, onSessionEnd() {}, onFrameStart() {} };
  state.device = Object.create(device, { [IWER.P_DEVICE]: { value: own }, inputSources: { value: [] } });
  wrap(state, "onDeviceFrame", (original) => {
    if (device.activeSession) {
      state.deviceFrameHandle = requestAnimationFrame(state.onDeviceFrame);
    } else {
      original();
    }
  });
  return session;
}

/** @param {Foreign} system */
function fixSessionRequests(system) {
  wrap(system, "requestSession", async (original, self, [mode, options]) => {
    const missing = options?.requiredFeatures?.find(
      (/** @type {string} */ feature) => !emulator.device.supportedFeatures.includes(feature),
    );
    if (missing) {
      throw new DOMException(`The feature ${missing} is not supported.`, "NotSupportedError");
    }
    const asked = [...(options?.requiredFeatures ?? []), ...(options?.optionalFeatures ?? [])];
    const features = new Set(["viewer", ...asked.filter((each) => emulator.device.supportedFeatures.includes(each))]);
    return mode === "inline"
      ? setAside(new IWER.XRSession(emulator.device, mode, [...features]))
      : original.call(self, mode, options ?? {});
  });
}

function fixFrames() {
  wrap(IWER.XRSession.prototype, "requestAnimationFrame", (original, session, [callback]) => {
    clock.onLoop(callback);
    // iwer would only print an exception.
    return original.call(session, (/** @type {unknown[]} */ ...args) => guarded(callback, args));
  });
  wrap(IWER.XRFrame.prototype, "getViewerPose", (original, frame, [space]) => {
    if (frame.session === emulator.device.activeSession && space[IWER.P_REF_SPACE].type !== "viewer") {
      emulator.referenceSpace = space;
    }
    return original.call(frame, space);
  });
}

/**
 * iwer asks for the clear values in each frame, to put them back. Each such question waits for the GPU process.
 * @param {Foreign} prototype of a WebGL context
 */
function rememberClearValues(prototype) {
  /** @type {WeakMap<object, Map<number, unknown>>} */
  const remembered = new WeakMap();
  const names = {
    clearColor: prototype.COLOR_CLEAR_VALUE,
    clearDepth: prototype.DEPTH_CLEAR_VALUE,
    clearStencil: prototype.STENCIL_CLEAR_VALUE,
  };
  for (const [method, name] of Object.entries(names)) {
    wrap(prototype, method, (original, gl, args) => {
      remembered.set(gl, (remembered.get(gl) ?? new Map()).set(name, args.length > 1 ? args : args[0]));
      original.apply(gl, args);
    });
  }
  wrap(prototype, "getParameter", (original, gl, [name]) => {
    const value = remembered.get(gl)?.get(name);
    return Array.isArray(value) ? Float32Array.from(value) : (value ?? original.call(gl, name));
  });
}

/** @param {Foreign} system */
export function fixSessions(system) {
  fixRigidTransforms();
  fixReferenceSpaces();
  fixSessionRequests(system);
  fixFrames();
  rememberClearValues(WebGLRenderingContext.prototype);
  rememberClearValues(WebGL2RenderingContext.prototype);
}
