// A list of events that follows the scrubber. Only the rows in view are rendered, so it may be of any length.

import { lastUpTo } from "report/data.js";
import { fill, h, keys } from "report/dom.js";
import { number } from "report/format.js";

/** @import {Clock} from "report/clock.js" */
/** @import {Child} from "report/dom.js" */

/** In pixels. */
const ROW = 28;
const IN_VIEW = 11;

/**
 * @param {string} label
 * @param {Record<string, string>[]} items each with a cycle, in order
 * @param {Clock} clock
 * @param {(item: Record<string, string>) => Child[]} cells
 * @param {(index: number) => void} [moved] called with the index of the latest item so far, or -1
 */
export function eventList(label, items, clock, cells, moved) {
  const cycles = items.map(({ cycle }) => Number(cycle));
  const rows = h("div", { style: `height: ${ROW * items.length}px` });
  let current = -2;

  const draw = () => {
    const first = Math.max(0, Math.floor(list.scrollTop / ROW) - IN_VIEW);
    fill(
      rows,
      items.slice(first, first + 3 * IN_VIEW).map((item, offset) => {
        const i = first + offset;
        const place = { "aria-posinset": i + 1, "aria-setsize": items.length, "aria-selected": String(i === current) };
        return h(
          "div",
          {
            id: `${label}-${i}`,
            role: "option",
            class: i > current && "later",
            style: `top: ${ROW * i}px; height: ${ROW}px`,
            click: () => pick(i),
            ...place,
          },
          h("span", "figure", number(cycles[i])),
          cells(item),
        );
      }),
    );
  };
  const scroll = () => {
    list.scrollTop = Math.max(Math.min(list.scrollTop, ROW * current), ROW * (current + 1 - IN_VIEW));
    draw();
  };
  const select = (/** @type {number} */ index) => {
    current = index;
    list.setAttribute("aria-activedescendant", index < 0 ? "" : `${label}-${index}`);
    moved?.(index);
    if (list.isConnected) scroll();
  };
  const pick = (/** @type {number} */ index) => {
    select(Math.max(0, Math.min(items.length - 1, index)));
    clock.seek(cycles[current]);
  };
  const keydown = keys({
    ArrowDown: () => pick(current + 1),
    ArrowUp: () => pick(current - 1),
    PageDown: () => pick(current + IN_VIEW),
    PageUp: () => pick(current - IN_VIEW),
    Home: () => pick(0),
    End: () => pick(Infinity),
  });
  const list = h(
    "div",
    {
      class: "event-list",
      role: "listbox",
      tabindex: 0,
      "aria-label": label,
      style: `max-height: ${ROW * IN_VIEW}px`,
      scroll: draw,
      keydown,
    },
    rows,
  );
  new ResizeObserver(scroll).observe(list);
  clock.watch(() => {
    // Several rows may share a cycle. The one that the user picked stays selected.
    const latest = lastUpTo(cycles, clock.cycle);
    if (latest !== current && cycles[current] !== clock.cycle) select(latest);
  });
  return list;
}
