// The learning curve of a test that learns.

import { axis, lineChart } from "report/chart.js";
import { records, table } from "report/data.js";
import { card, h } from "report/dom.js";
import { number, percent } from "report/format.js";

/** @import {Series} from "report/chart.js" */
/** @import {Test} from "report/types.js" */

/** The phases that are not training, and their colours. */
const LEVELS = new Map([
  ["trained", "good"],
  ["random", "idle"],
]);

/**
 * At each episode, the mean over the preceding tenth of all episodes.
 * @param {number[]} values
 */
function runningMean(values) {
  const width = Math.ceil(values.length / 10);
  let sum = 0;
  return values.map((value, i) => (sum += value - (values[i - width] ?? 0)) / Math.min(i + 1, width));
}

/** @param {Test} test */
export async function learningCurve({ parts }) {
  const episodes = records(await table(parts?.learning?.block));
  if (!episodes.length) return false;
  const training = episodes.filter(({ phase }) => !LEVELS.has(phase));
  const xs = training.map(({ episode }) => Number(episode));
  const last = xs.at(-1) ?? 1;

  /** @type {(measure: (episode: Record<string, string>) => number) => Series[]} */
  const curves = (measure) => [
    { name: "running mean", colour: "series-0", xs, ys: runningMean(training.map(measure)) },
    ...[...LEVELS].flatMap(([name, colour]) => {
      const values = episodes.filter(({ phase }) => phase === name).map(measure);
      const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
      return values.length ? [/** @type {Series} */ ({ name, colour, xs: [0], ys: [mean], style: "dashed" })] : [];
    }),
  ];
  const reward = (/** @type {Record<string, string>} */ episode) => Number(episode.reward);
  const every = parts?.learning?.every ?? 1;
  return card(
    "Learning",
    h(
      "div",
      "curves",
      lineChart(
        "reward",
        [{ name: "an episode", colour: "series-1", xs, ys: training.map(reward), style: "dots" }, ...curves(reward)],
        { last },
      ),
      episodes.some(({ won }) => won === "true") &&
        lineChart(
          "won",
          curves(({ won }) => Number(won === "true")),
          { last, range: [0, 1], format: percent },
        ),
      axis(last, "episode"),
    ),
    h(
      "p",
      "detail",
      every > 1 && `It has one episode in ${number(every)}. `,
      "The replay below is of the trials after the training.",
    ),
  );
}
