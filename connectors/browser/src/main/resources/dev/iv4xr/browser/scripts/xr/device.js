// The emulated headset, and whether the page wants one.
import { wrap } from "bridge/hooks.js";
import { activate, hasActivation } from "bridge/input/events.js";
import { settings } from "bridge/settings.js";
import { fixInputs, sendActionEvents } from "bridge/xr/input-fixes.js";
import { fixSessions } from "bridge/xr/session-fixes.js";
import { emulator } from "bridge/xr/spaces.js";

const VR = "immersive-vr";
/** @type {Record<string, string>} */
const HEADSETS = { "": "metaQuest2", "quest-2": "metaQuest2", "quest-3": "metaQuest3", "quest-pro": "metaQuestPro" };

export const requests = {
  /** Whether the page has asked for, or about, immersive VR. */
  wantsVr: false,
  /** Starts the session that the page has offered to the browser's own button. @type {(() => void) | undefined} */
  acceptOffer: undefined,
  /** Why the last request for a session failed. */
  failure: "",
};

/** @param {Foreign} system */
function watchRequests(system) {
  for (const method of ["isSessionSupported", "requestSession", "offerSession"]) {
    wrap(system, method, (original, self, args) => {
      requests.wantsVr ||= args[0] === VR;
      return original.apply(self, args);
    });
  }
}

function installEmulator() {
  // Pages that can do both would choose AR, which has no world to play in.
  const config = { ...IWER[HEADSETS[settings.headset]], supportedSessionModes: ["inline", VR] };
  emulator.device = new IWER.XRDevice(config);
  emulator.device.installRuntime({ forceInstall: true });
  const system = /** @type {Foreign} */ (navigator).xr;
  fixSessions(system);
  fixInputs();
  wrap(system, "requestSession", async (original, self, args) => {
    try {
      if (args[0] === VR && !settings.live && !hasActivation()) {
        throw new DOMException("The requested session requires user activation.", "SecurityError");
      }
      const session = await original.apply(self, args);
      if (args[0] === VR) {
        requests.acceptOffer = undefined;
        emulator.referenceSpace = undefined;
        sendActionEvents(session);
      }
      return session;
    } catch (error) {
      requests.failure = String(error);
      throw error;
    }
  });
  system.offerSession = (/** @type {string} */ mode, /** @type {unknown} */ options) =>
    new Promise((resolve) => {
      requests.acceptOffer = () => {
        activate();
        resolve(system.requestSession(mode, options));
      };
    });
}

export function installXr() {
  if ("IWER" in window) {
    installEmulator();
  }
  watchRequests(/** @type {Foreign} */ (navigator).xr);
}

/** The emulator is left out of a page that is played on the screen, from its second load on. */
export function playsInXr() {
  return settings.xr === "true" || (settings.xr === "" && requests.wantsVr);
}

/** The session in the headset, if there is one. @returns {Foreign} */
export function activeSession() {
  return emulator.device?.activeSession;
}
