// A scene of three.js, from r110 on. It reads only fields that minifiers keep.
import { elementFacts, elementOf, readElement, textOfElement } from "bridge/engines/aframe.js";
import { isAimedAt, noteTested } from "bridge/entities/aiming.js";
import { colourText, readPlainValues } from "bridge/entities/values.js";
import { multiply } from "bridge/geometry/matrix.js";
import { boxShape, newShape } from "bridge/geometry/shape.js";
import { wrap } from "bridge/hooks.js";

const USES = /click|select|pointer(down|up)|mouse(down|up)|grab|squeeze|pinch|press|touch/i;
const USABLE_FLAG =
  /grabbable|clickable|selectable|pressable|touchable|draggable|interact|^(is)?button$|^on(click|select|press|grab)/i;
const LOADER_DATA = new Set(["name"]);
const NO_SHAPE = newShape([], []);
const MAX_INSTANCES = 20_000;

/** @type {WeakMap<object, {source: unknown, version: unknown, shape: Shape}>} */
const shapes = new WeakMap();
/** @type {WeakSet<object>} */
const watchedPrototypes = new WeakSet();
/** The groups that the renderer moves with a controller or a hand. @type {WeakSet<object>} */
export const handGroups = new WeakSet();

/** @param {Foreign} geometry */
function readShape(geometry) {
  const position = geometry.attributes?.position;
  if (geometry.faces) {
    return newShape(
      geometry.vertices.flatMap((/** @type {Foreign} */ v) => [v.x, v.y, v.z]),
      geometry.faces.flatMap((/** @type {Foreign} */ f) => [f.a, f.b, f.c]),
    );
  }
  if (!position?.array && !position?.data) {
    return NO_SHAPE;
  }
  const vertices = new Float32Array(3 * position.count);
  for (let i = 0; i < position.count; i++) {
    vertices[3 * i] = position.getX(i);
    vertices[3 * i + 1] = position.getY(i);
    vertices[3 * i + 2] = position.itemSize > 2 ? position.getZ(i) : 0;
  }
  return newShape(vertices, geometry.index?.array);
}

/** @param {Foreign} geometry */
function shapeOf(geometry) {
  // A shader places such a geometry's instances, such as the letters of a text, so only its box is known.
  const box = geometry.isInstancedBufferGeometry && geometry.boundingBox;
  const bounds = box && [...box.min.toArray(), ...box.max.toArray()];
  const source = geometry.attributes?.position;
  const version = bounds ? bounds.join() : (source?.version ?? source?.data?.version);
  let known = shapes.get(geometry);
  if (!known || known.source !== source || known.version !== version) {
    const boxed = bounds && (bounds.every(Number.isFinite) ? boxShape(bounds) : NO_SHAPE);
    known = { source, version, shape: boxed || readShape(geometry) };
    shapes.set(geometry, known);
  }
  return known.shape;
}

/** @param {Foreign} mesh */
function materialOf(mesh) {
  const { material } = mesh;
  return Array.isArray(material) ? material[0] : material;
}

/**
 * @param {Foreign} node
 * @param {Surface[]} into
 */
function addSurfaces(node, into) {
  const material = (node.isMesh || node.isSprite) && node.geometry && !node.isLineSegments2 && materialOf(node);
  if (!material || material.visible === false) {
    return;
  }
  const shape = shapeOf(node.geometry);
  const opaque = !(material.transparent && material.opacity === 0) && material.colorWrite !== false && !node.isSprite;
  const matrix = node.matrixWorld.elements;
  if (!node.isInstancedMesh) {
    into.push({ node, shape, matrix, opaque, entity: undefined });
    return;
  }
  for (let i = 0; i < Math.min(node.count, MAX_INSTANCES); i++) {
    into.push({
      node,
      shape,
      matrix: multiply(matrix, node.instanceMatrix.array.subarray(16 * i, 16 * i + 16)),
      opaque,
      entity: undefined,
    });
  }
}

/**
 * Notes which meshes the page tests its own rays against.
 * @param {Foreign} mesh
 */
function watchRaycasts(mesh) {
  let prototype = Object.getPrototypeOf(mesh);
  while (prototype && !Object.hasOwn(prototype, "raycast")) {
    prototype = Object.getPrototypeOf(prototype);
  }
  if (!prototype || watchedPrototypes.has(prototype)) {
    return;
  }
  watchedPrototypes.add(prototype);
  wrap(prototype, "raycast", (original, tested, args) => {
    if (tested.parent) {
      noteTested(args[0], tested, addSurfaces);
    }
    return original.apply(tested, args);
  });
}

/** @param {Foreign} node */
function showsUse(node) {
  const handlers = [...Object.keys(node._listeners ?? {}), ...Object.keys(node.__r3f?.handlers ?? {})];
  const hasFlag = (/** @type {Foreign} */ holder) =>
    Object.keys(holder ?? {}).some((key) => USABLE_FLAG.test(key) && holder[key]);
  return handlers.some((type) => USES.test(type)) || hasFlag(node.userData) || hasFlag(node);
}

/**
 * GLTFLoader keeps each node's name in its userData.
 * @param {Foreign} node
 */
function isInModel(node) {
  const isLoaded = (/** @type {Foreign} */ each) => each?.userData?.name !== undefined && each.name !== "";
  return (
    isLoaded(node) ||
    (node.name !== "" &&
      (node.isMesh ? isLoaded(node.parent) : node.children.length > 0 && node.children.some(isLoaded)))
  );
}

/**
 * @param {Foreign} node
 * @returns {NodeFacts}
 */
function facts(node) {
  if (node.isMesh) {
    watchRaycasts(node);
  }
  const material = node.isMesh ? materialOf(node) : undefined;
  const element = elementOf(node);
  const own = {
    name: String(node.name ?? ""),
    kind:
      typeof node.text === "string"
        ? "Text"
        : String(node.geometry?.type ?? "").replace(/(Instanced)?(Buffer)?Geometry$/, ""),
    inModel: isInModel(node),
    marked: Object.keys(node.userData ?? {}).length > 0,
    usable: showsUse(node),
    aimedAt: !node.el && isAimedAt(node),
    ofPlayer: Boolean(node.isCamera || handGroups.has(node) || node.joints || "hasLinearVelocity" in node),
    unlit: Boolean(material?.isMeshBasicMaterial || material?.isShaderMaterial),
  };
  return element ? { ...own, ...elementFacts(element) } : own;
}

/**
 * @param {Foreign} node
 * @param {Surface[]} surfaces
 * @param {PutProperty} put
 */
function readProperties(node, surfaces, put) {
  const first = materialOf(surfaces[0].node);
  if (first.color?.isColor) {
    put("color", colourText(first.color.getHex()));
  }
  if (first.emissive?.isColor) {
    put("emissive", colourText(first.emissive.getHex()));
    put("emissiveIntensity", first.emissiveIntensity);
  }
  put("opacity", first.opacity);
  let text = "";
  let look = 0;
  for (const { node: mesh } of surfaces) {
    const own = typeof mesh.text === "string" ? mesh.text : textOfElement(mesh);
    text += own ? (text && " ") + own : "";
    const { color, emissive, opacity, map } = materialOf(mesh);
    const tint = (/** @type {Foreign} */ each) => (each?.isColor ? each.r + 3 * each.g + 7 * each.b : 0);
    const pose = mesh === node ? 0 : mesh.position.x + 3 * mesh.position.y + 7 * mesh.position.z + mesh.quaternion.w;
    look =
      (31 * look +
        Math.round(1000 * (tint(color) + 11 * tint(emissive) + opacity + pose)) +
        (map?.isCanvasTexture ? map.version : 0)) %
      1_000_003;
  }
  if (text) {
    put("text", text);
  }
  if (surfaces.length > 1 || first.map?.isCanvasTexture) {
    put("look", look);
  }
  readPlainValues(node.userData, put, LOADER_DATA);
  if (elementOf(node)) {
    readElement(node.el, put);
  }
}

/**
 * @param {() => Foreign} scene gives the one that is shown
 * @returns {SceneGraph}
 */
export function threeGraph(scene) {
  return {
    roots: () => scene().children,
    children: (node) => node.children,
    isVisible: (node) => node.visible,
    matrix: (node) => node.matrixWorld.elements,
    addSurfaces,
    facts,
    readProperties,
  };
}
