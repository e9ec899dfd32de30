// Boxes in columns, and arrows between them.

import { extent } from "report/data.js";
import { h, keys, svg } from "report/dom.js";
import { cut } from "report/format.js";

/**
 * @typedef {object} Box
 * @property {string} id
 * @property {number} column
 * @property {number} row it need not be whole
 * @property {string[]} lines the first is its name
 * @property {string} [look] its classes
 */

/** @typedef {{from: string, to: string, label: string, look?: string}} Arrow a faint one has its label only while it is marked */
/** @typedef {{x: number, y: number}} Corner */

const WIDTH = 176;
const ACROSS = 284;
const LINE = 15;
const MARGIN = 30;
const LONGEST = 26;

/**
 * Arrows in opposite directions curve apart, so that they do not overlap.
 * @param {Corner} from
 * @param {Corner} to
 * @param {number} height of a box
 * @returns {number[]} the four points of a curve
 */
function curve(from, to, height) {
  if (from === to)
    return [
      from.x + WIDTH - 60,
      from.y,
      from.x + WIDTH - 60,
      from.y - 18,
      from.x + WIDTH - 30,
      from.y - 18,
      from.x + WIDTH - 30,
      from.y,
    ];
  const lane = height / 2 + (to.x > from.x || (to.x === from.x && to.y > from.y) ? -7 : 7);
  const [y1, y2] = [from.y + lane, to.y + lane];
  if (from.x === to.x) return [from.x, y1, from.x - 45, y1, from.x - 45, y2, from.x, y2];
  const [x1, x2] = to.x > from.x ? [from.x + WIDTH, to.x] : [from.x, to.x + WIDTH];
  return [x1, y1, (x1 + x2) / 2, y1, (x1 + x2) / 2, y2, x2, y2];
}

/**
 * @param {string} title
 * @param {Box[]} boxes
 * @param {Arrow[]} arrows
 * @param {(id: string) => void} picked
 * @param {boolean} inward whether the arrows into a selected box are marked too
 */
export function diagram(title, boxes, arrows, picked, inward = false) {
  const height = LINE * extent(boxes.map(({ lines }) => lines.length))[1] + 14;
  const corners = new Map(
    boxes.map(({ id, column, row }) => [id, { x: 36 + ACROSS * column, y: MARGIN / 1.5 + (height + 20) * row }]),
  );
  const drawn = arrows.flatMap(({ from, to, label, look = "" }) => {
    const [start, end] = [corners.get(from), corners.get(to)];
    if (!start || !end) return [];
    const points = curve(start, end, height);
    // Arrows crowd where they fan out, so a label is placed at the height of the right-hand end.
    const x = (points[0] + 3 * points[2] + 3 * points[4] + points[6]) / 8;
    const y =
      start === end
        ? start.y - 10
        : (points[1] + points[7]) / 2 + 0.42 * Math.sign(end.x - start.x) * (points[7] - points[1]);
    const text = svg("text", { x, y: y + (end.x < start.x ? 12 : -4) }, cut(label, 17));
    const line = svg("path", { d: `M${points.slice(0, 2)}C${points.slice(2)}`, "marker-end": "url(#tip)" });
    return [{ from, to, element: svg("g", { class: `arrow ${look}` }, svg("title", {}, label), line, text) }];
  });
  const nodes = boxes.map(({ id, lines, look = "" }) => {
    const { x, y } = /** @type {Corner} */ (corners.get(id));
    const pick = () => picked(id);
    return svg(
      "g",
      {
        class: `box ${look}`,
        role: "button",
        tabindex: 0,
        "aria-label": lines.join(", "),
        transform: `translate(${x} ${y})`,
        click: pick,
        keydown: keys({ Enter: pick, " ": pick }),
      },
      svg("title", {}, lines.join("\n")),
      svg("rect", { width: WIDTH, height, rx: 8 }),
      lines.map((line, i) => svg("text", { x: 10, y: 19 + LINE * i }, cut(line, LONGEST))),
    );
  });
  const [right, bottom] = [
    extent([...corners.values()].map(({ x }) => x))[1] + WIDTH + 36,
    extent([...corners.values()].map(({ y }) => y))[1] + height + MARGIN / 2,
  ];
  const tip = svg(
    "marker",
    {
      id: "tip",
      viewBox: "0 0 8 8",
      refX: 8,
      refY: 4,
      markerWidth: 8,
      markerHeight: 8,
      markerUnits: "userSpaceOnUse",
      orient: "auto",
    },
    svg("path", { d: "M0 0L8 4L0 8z" }),
  );
  // The diagram shrinks a little to fit, and scrolls if that is not enough.
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${right} ${bottom}`,
      style: `min-width: ${0.74 * right}px; max-width: ${right}px`,
      role: "group",
      "aria-label": title,
    },
    tip,
    drawn.map(({ element }) => element),
    nodes,
  );
  return {
    element: h("div", "diagram", picture),
    /**
     * Marks a box and its arrows, and returns it.
     * @param {string} id
     */
    select(id) {
      boxes.forEach((box, i) => nodes[i].setAttribute("aria-pressed", String(box.id === id)));
      for (const { from, to, element } of drawn) element.classList.toggle("near", from === id || (inward && to === id));
      return nodes[boxes.findIndex((box) => box.id === id)];
    },
  };
}
