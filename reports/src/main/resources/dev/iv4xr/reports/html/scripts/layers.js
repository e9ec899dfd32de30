// The layers that can be drawn over the map, square by square.

import { extent, points } from "report/data.js";
import { h } from "report/dom.js";
import { number } from "report/format.js";
import { seriesName } from "report/theme.js";
import { COLUMN, isNumeric, positionIn } from "report/timeline.js";

/** @import {Table} from "report/types.js" */

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {() => {size: number, squares: Square[], legend: Node[], clipped?: boolean}} make a clipped one shows only on the ground
 */

/** @typedef {{at: number[], colour: string, text: string}} Square its colour is the name of one in the styles */

/** The number of heat colours in the theme. */
const SHADES = 9;
const MAX_VALUES = 6;

/**
 * @param {string} name of a colour
 * @param {string} label
 */
export function swatch(name, label) {
  return h("span", "swatch", h("i", { style: `background: var(--${name})` }), label);
}

/**
 * Visits are on a log scale, or one long wait would wash out every path.
 * @param {Table} heatmap
 * @returns {Layer[]}
 */
export function heatLayers({ columns, rows }) {
  return columns.slice(3).map((title, i) => ({
    name: title.replace(/_(mean|max)$/, " ($1)"),
    make() {
      const filled = rows.filter((row) => row[3 + i] !== "" && Number.isFinite(Number(row[3 + i])));
      const [least, most] = extent(filled.map((row) => Number(row[3 + i])));
      const scaled = i === 0 ? Math.log : Number;
      const shade = (/** @type {number} */ value) =>
        Math.round(((SHADES - 1) * (scaled(value) - scaled(least))) / (scaled(most) - scaled(least) || 1));
      const ramp = h(
        "span",
        "ramp",
        Array.from({ length: SHADES }, (_, step) => h("i", { style: `background: var(--heat-${step})` })),
      );
      const places = points({ columns, rows: filled });
      return {
        size: columns[2] === "size" ? Number(rows[0]?.[2] ?? 1) : 1,
        squares: filled.map((row, index) => ({
          at: places[index],
          colour: `heat-${shade(Number(row[3 + i]))}`,
          text: number(Number(row[3 + i])),
        })),
        legend: filled.length
          ? [h("span", "swatch", number(least), ramp, `${number(most)}${i === 0 ? " visits, on a log scale" : ""}`)]
          : [],
      };
    },
  }));
}

/**
 * The commonest values get a colour each.
 * @param {string[]} values
 */
export function palette(values) {
  const ranked = byCount(values.filter(Boolean));
  const named = ranked.slice(0, MAX_VALUES).sort();
  return {
    of: (/** @type {string} */ value) => (named.includes(value) ? seriesName(named.indexOf(value)) : "idle"),
    legend: [
      ...named.map((value, i) => swatch(seriesName(i), value)),
      ...(ranked.length > MAX_VALUES ? [swatch("idle", "others")] : []),
    ],
  };
}

/** @param {string[]} values */
function byCount(values) {
  return [...Map.groupBy(values, (value) => value)]
    .sort((one, other) => other[1].length - one[1].length)
    .map(([value]) => value);
}

/**
 * For each column of the trace that is not of numbers, the value that it most often had in each cell.
 * @param {Table} trace
 * @param {number} size of a cell
 * @returns {Layer[]}
 */
export function valueLayers(trace, size) {
  return [...trace.columns.keys()]
    .filter((column) => column >= COLUMN.own && !isNumeric(trace, column))
    .map((column) => ({
      name: `${trace.columns[column]} (commonest)`,
      make() {
        const rows = trace.rows.filter((row) => row[column] && row[COLUMN.x]);
        const colours = palette(rows.map((row) => row[column]));
        const squares = [
          ...Map.groupBy(rows, (row) =>
            positionIn(row)
              .map((value) => size * Math.round(value / size))
              .join(),
          ),
        ].map(([cell, within]) => {
          const [text] = byCount(within.map((row) => row[column]));
          return { at: cell.split(",").map(Number), colour: colours.of(text), text };
        });
        return { size, squares, legend: colours.legend };
      },
    }));
}

/**
 * @param {Table} coverage
 * @returns {Layer[]}
 */
export function coverageLayers(coverage) {
  const { columns, rows } = coverage;
  const covered = rows.map((row) => row[columns.length - 1]);
  const make = () => ({
    size: Number(rows[0][columns.length - 2]),
    clipped: true,
    squares: points(coverage).map((at, i) => ({
      at,
      colour: covered[i] === "walked" || covered[i] === "seen" ? covered[i] : "missed",
      text: covered[i],
    })),
    legend: ["walked", "seen", "missed"].map((name) =>
      swatch(name, `${name} ${number(covered.filter((each) => each === name).length)}`),
    ),
  });
  return rows.length ? [{ name: "coverage", make }] : [];
}
