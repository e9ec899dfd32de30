// The list of tests, with its filters.

import { choice, fill, h, reveal, rove, stopAt } from "report/dom.js";
import { counted, duration, number } from "report/format.js";
import { address, testLink } from "report/links.js";
import { ORDER, firstFailure, tone } from "report/status.js";

/** @import {Run, Test} from "report/types.js" */

const PAGE = 200;

/** @param {Test} test */
function searchable(test) {
  const failures = [...test.failures, ...test.attempts.flatMap((attempt) => attempt.failures)];
  return [test.id, ...test.tags, ...failures.map(({ kind, message }) => `${kind} ${message}`)].join("\n").toLowerCase();
}

/** @param {Test} test */
function spec(test) {
  return test.id.split("::")[0];
}

/**
 * @param {Test[]} tests
 * @param {(kept: Test[]) => void} changed
 */
function filters(tests, changed) {
  const texts = tests.map(searchable);
  const tags = [...new Set(tests.flatMap((test) => test.tags))].sort();
  const files = [...new Set(tests.map(spec))].sort();
  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const statuses = chips.filter((chip) => chip.ariaPressed === "true").map((chip) => chip.value);
    const [tagged, filed] = [tags[tag.select.selectedIndex - 1], files[file.select.selectedIndex - 1]];
    changed(
      tests.filter(
        (test, i) =>
          (!statuses.length || statuses.includes(test.status)) &&
          (tagged === undefined || test.tags.includes(tagged)) &&
          (filed === undefined || spec(test) === filed) &&
          words.every((word) => texts[i].includes(word)),
      ),
    );
  };
  const search = h("input", {
    type: "search",
    "aria-label": "Search the tests",
    placeholder: "Search names and failures",
    input: apply,
  });
  const chips = ORDER.flatMap((status) => {
    const count = tests.filter((test) => test.status === status).length;
    const chip = h(
      "button",
      { class: `chip ${tone(status)}`, value: status, "aria-pressed": "false" },
      h("b", {}, number(count)),
      ` ${status.replace("-", " ")}`,
    );
    chip.addEventListener("click", () => {
      chip.ariaPressed = String(chip.ariaPressed !== "true");
      apply();
    });
    return count ? [chip] : [];
  });
  const tag = choice("Tag", ["all", ...tags], apply);
  const file = choice("File", files.length > 1 ? ["all", ...files] : [], apply);
  return {
    search,
    element: h("search", {}, search, h("div", "chips", chips), h("div", "pair", tag.element, file.element)),
  };
}

/** @param {Run} run */
export function sidebar(run) {
  let kept = run.tests;
  let most = PAGE;
  const list = h("nav", { class: "tests", "aria-label": "Tests" });
  const count = h("p", { class: "count", role: "status" });
  const current = () =>
    kept.findIndex(({ id }) => id.toWellFormed() === new URLSearchParams(location.hash.slice(1)).get("test"));

  function draw() {
    const rows = kept.slice(0, most).map((test) => {
      const row = testLink(test);
      row.tabIndex = -1;
      row.append(
        h(
          "span",
          "detail",
          firstFailure(test)?.message.replaceAll("`", "") ??
            test.reason ??
            `${spec(test)} · ${duration(test.wallSeconds)}`,
        ),
      );
      return row;
    });
    const more = () => {
      const first = most;
      most *= 4;
      draw();
      list.querySelectorAll("a")[first].focus();
    };
    fill(list, rows, kept.length > most && h("button", { click: more }, "Show more"));
    fill(
      count,
      kept.length === run.tests.length
        ? counted(kept.length, "test")
        : `${number(kept.length)} of ${counted(run.tests.length, "test")}`,
    );
    mark();
  }

  function mark() {
    const row = list.children[current()];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "page");
    stopAt(list, row ?? list.firstElementChild);
    reveal(list, row);
  }

  const filter = filters(run.tests, (tests) => {
    [kept, most] = [tests, PAGE];
    draw();
  });
  rove(list, "a");
  draw();
  return {
    element: [h("a", { class: "home", href: "#" }, "Summary"), filter.element, count, list],
    search: () => filter.search.focus(),
    markCurrent() {
      if (current() < most) return mark();
      most = current() + PAGE;
      return draw();
    },
    /** @param {number} by */
    step(by) {
      const test = kept[current() + by];
      if (test) location.hash = address({ test: test.id });
    },
  };
}
