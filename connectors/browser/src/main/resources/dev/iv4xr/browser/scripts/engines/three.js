// Finds the scene that three.js shows, by the hook that it has for its developer tools. That works in any bundle.
import { aframeScene, laserLine } from "bridge/engines/aframe.js";
import { handGroups, threeGraph } from "bridge/engines/three-graph.js";
import { avatarIn3d } from "bridge/entities/camera-view.js";
import { SceneScanner } from "bridge/entities/scene-scanner.js";
import { IDENTITY, invert, multiply, project } from "bridge/geometry/matrix.js";
import { wrap } from "bridge/hooks.js";
import { clock } from "bridge/time/clock.js";
import { eyeInTrackingSpace } from "bridge/xr/spaces.js";

/** @typedef {{renderer: Foreign, scene: Foreign, camera: Foreign, frame: number, rank: number}} Shot */
/** @type {Shot | undefined} */
let shown;
/** @type {Matrix | undefined} */
let trackingToWorld;
/** @type {WeakSet<object>} */
const renderers = new WeakSet();
/** The camera that the page has asked to draw with, which is not the one that draws in XR. @type {Foreign} */
let pageCamera;
/** @type {Foreign} */
let firstScene;
let revision = "";

/** @param {Foreign} renderer */
function watchRenderer(renderer) {
  if (renderers.has(renderer)) {
    return;
  }
  renderers.add(renderer);
  wrap(renderer, "render", (original, self, args) => {
    const outer = pageCamera;
    pageCamera = args[1];
    try {
      return original.apply(self, args);
    } finally {
      pageCamera = outer;
    }
  });
  // In older releases, nothing in such a group itself shows what it is.
  for (const getter of ["getController", "getControllerGrip"].filter((name) => renderer.xr?.[name])) {
    wrap(renderer.xr, getter, (original, self, args) => {
      const group = original.apply(self, args);
      handGroups.add(group);
      return group;
    });
  }
  wrap(renderer, "setAnimationLoop", (original, self, args) => {
    if (args[0]) {
      clock.onLoop(args[0]);
    }
    return original.apply(self, args);
  });
}

/**
 * Of the scenes that are drawn in a frame, the game's is the one in the headset, or else the fullest.
 * @param {Foreign} renderer
 * @param {Foreign} scene
 * @param {Foreign} camera
 */
function noteDrawn(renderer, scene, camera) {
  watchRenderer(renderer);
  const eye = camera.isArrayCamera && camera.cameras[0];
  // Lighting is baked from scenes too.
  const isOffScreen =
    !eye &&
    renderer.getRenderTarget?.() &&
    (camera.parent?.type === "CubeCamera" || (camera.fov === 90 && camera.aspect === 1));
  const rank = (eye ? 1e9 : 0) + (camera.isPerspectiveCamera ? 1e6 : 0) + scene.children.length;
  if (isOffScreen || (shown?.frame === clock.frame && shown.rank > rank)) {
    return;
  }
  shown = { renderer, scene, camera: pageCamera ?? camera, frame: clock.frame, rank };
  const pose = eye && eyeInTrackingSpace();
  if (pose) {
    trackingToWorld = multiply(eye.matrixWorld.elements, invert(pose));
  }
}

/** @param {Foreign} scene */
function watchScene(scene) {
  firstScene ??= scene;
  /** @param {() => Function | undefined} pageHook */
  const chained =
    (pageHook) =>
    (/** @type {Foreign[]} */ ...args) => {
      if (args[2]?.isCamera) {
        noteDrawn(args[0], scene, args[2]);
      }
      pageHook()?.apply(scene, args);
    };
  let hook = chained(() => Object.getPrototypeOf(scene).onBeforeRender);
  Object.defineProperty(scene, "onBeforeRender", {
    configurable: true,
    get: () => hook,
    set(given) {
      hook = chained(() => given);
    },
  });
}

export function installThree() {
  const devtools = new EventTarget();
  devtools.addEventListener("register", (/** @type {Foreign} */ event) => (revision = event.detail.revision));
  devtools.addEventListener("observe", (/** @type {Foreign} */ { detail }) => {
    if (detail.isScene) {
      watchScene(detail);
    } else if (detail.domElement && detail.render) {
      watchRenderer(detail);
    }
  });
  Object.assign(window, { __THREE_DEVTOOLS__: devtools });
}

const shot = () => /** @type {Shot} */ (shown);
const scanner = new SceneScanner(threeGraph(() => shot().scene));

/** Before the first frame in a headset, the tracking space is where the camera's rig is. */
function rigMatrix() {
  const { camera } = shot();
  return (camera.el?.object3D ?? camera).parent?.matrixWorld.elements ?? IDENTITY;
}

/** @type {Engine} */
export const three = {
  name: () => (aframeScene() ? "A-Frame, on " : "") + "three.js" + (revision && ` r${revision}`),
  isRunning: () => shown !== undefined,
  isLoading: () =>
    Boolean(
      aframeScene() ? !aframeScene().renderStarted || shown?.scene !== aframeScene().object3D : firstScene && !shown,
    ),
  space: () => "3d",
  entities: () => scanner.entities(),
  surfaces: () => scanner.surfaces(),
  variables: () => ({ scene: shot().scene }),
  trackingToWorld: () => trackingToWorld ?? rigMatrix(),
  pointerLine: laserLine,
  avatar: (entities, chosen) => avatarIn3d(entities, chosen, shot().camera.matrixWorld.elements, -1),
  toScreen(point) {
    const { camera, renderer } = shot();
    return project(
      multiply(camera.projectionMatrix.elements, invert(camera.matrixWorld.elements)),
      point,
      renderer.domElement,
    );
  },
  redraw() {
    const before = shot();
    before.renderer.render(before.scene, before.camera);
    shown = before;
  },
};
