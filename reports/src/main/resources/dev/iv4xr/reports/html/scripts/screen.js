// The widgets that were showing at one cycle.

import { card, fill, h } from "report/dom.js";
import { cut } from "report/format.js";

/** @import {Clock} from "report/clock.js" */
/** @import {Agent} from "report/timeline.js" */

const MAX_WIDGETS = 200;

/**
 * @param {() => Agent} followed
 * @param {Clock} clock
 */
export function screenCard(followed, clock) {
  const rows = h("tbody");
  const note = h("p", "detail");
  clock.watch(() => {
    const widgets = followed().showing(clock.cycle);
    fill(
      rows,
      widgets
        .slice(0, MAX_WIDGETS)
        .map(({ id, kind, text, enabled, covered }) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, cut(text, 200)),
            h("td", {}, [kind, !enabled && "disabled", covered && "covered"].filter(Boolean).join(", ")),
            h("td", {}, h("code", {}, id)),
          ),
        ),
    );
    fill(note, widgets.length > MAX_WIDGETS ? "More were showing." : !widgets.length && "No widget was showing.");
  });
  const head = h(
    "tr",
    {},
    ["Text", "Kind", "Widget"].map((name) => h("th", { scope: "col" }, name)),
  );
  return card(
    "On the screen",
    h("div", { class: "scroll", tabindex: 0 }, h("table", "widgets", h("thead", {}, head), rows), note),
  );
}
