// Puts the page together, and shows the view that its address names.

import { json } from "report/data.js";
import { fill, h, keys } from "report/dom.js";
import { goalModelView } from "report/goal-model.js";
import { joinedModelView } from "report/joined-model.js";
import { levelView } from "report/level.js";
import { overview, verdict } from "report/overview.js";
import { sidebar } from "report/sidebar.js";
import { ORDER } from "report/status.js";
import { testView } from "report/test.js";
import { themeButton } from "report/theme.js";

/** @import {Run} from "report/types.js" */

/** @type {Run} */
const run = await json("run");
run.tests.sort((one, other) => ORDER.indexOf(one.status) - ORDER.indexOf(other.status));

const main = h("main", { tabindex: -1 });
const list = sidebar(run);
let shown = 0;

/** @param {URLSearchParams} view */
async function content(view) {
  // An address cannot hold half of a surrogate pair.
  const test = run.tests.find(({ id }) => id.toWellFormed() === view.get("test"));
  const level = run.levels.find(({ id }) => id === view.get("level"));
  const model = run.goalModels?.[Number(view.get("goals") ?? -1)];
  const joined = run.models?.find(({ path }) => path === view.get("model"));
  if (test) return testView(test, Number(view.get("attempt") ?? 0), run);
  if (level) return levelView(level, run);
  if (joined) return joinedModelView(joined, run);
  return model ? goalModelView(model, run) : overview(run);
}

async function show() {
  const turn = ++shown;
  main.ariaBusy = "true";
  const view = await content(new URLSearchParams(location.hash.slice(1))).catch((error) =>
    h("p", { class: "note bad", role: "alert" }, `This cannot be shown, since one of its files is damaged: ${error}`),
  );
  if (turn === shown) {
    fill(main, view).scrollTo(0, 0);
    list.markCurrent();
    main.ariaBusy = "false";
  }
}

document.title = `${verdict(run)} · iv4xr`;
document.querySelector(".waiting")?.remove();
document.body.prepend(
  h("button", { class: "skip", click: () => main.focus() }, "Skip to the content"),
  h(
    "aside",
    {},
    h("header", {}, h("a", { class: "brand", href: "#" }, "iv4xr", h("span", {}, "report")), themeButton()),
    list.element,
  ),
  main,
);
addEventListener("hashchange", () => show().then(() => main.focus()));
addEventListener("keydown", keys({ "/": list.search, j: () => list.step(1), k: () => list.step(-1) }));
// The replay's keys work wherever the focus is. A button keeps the space bar for itself.
addEventListener("keydown", (event) => {
  const pressing = event.key === " " && event.target instanceof Element && event.target.matches("button, summary");
  const target = [...main.querySelectorAll("button")].find((button) => button.dataset.key === event.key);
  if (target && !pressing) keys({ [event.key]: () => target.click() })(event);
});
await show();
