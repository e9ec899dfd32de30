// A test's screenshots, log, written specs and files.

import { pictureAddress, text } from "report/data.js";
import { card, h } from "report/dom.js";
import { fileName, number } from "report/format.js";

/** @import {File, Part, Test} from "report/types.js" */

/**
 * @param {File} file
 * @param {string} label
 */
export async function specText(file, label) {
  return h(
    "details",
    "spec-text",
    h("summary", {}, label),
    file.block && h("pre", { tabindex: 0 }, await text(file.block)),
    fileLink(file.path),
  );
}

/** @param {string} path within the results */
export function fileLink(path) {
  return h("a", { href: `./${path}` }, fileName(path));
}

/**
 * @param {File} file
 * @param {string} caption
 */
export function picture(file, caption) {
  return h("figure", {}, h("img", { src: pictureAddress(file), alt: caption }), h("figcaption", {}, caption));
}

/**
 * @param {Test} test
 * @param {number | string} state
 */
export function statePicture(test, state) {
  const file = test.files?.find(({ path }) => fileName(path) === `state-${state}.png`);
  return file && picture(file, `What the agent first saw in s${state}`);
}

/** @param {Part | undefined} part */
async function gameLog(part) {
  if (!part?.block) return undefined;
  const log = await text(part.block);
  // Removes terminal colours and other escape codes.
  const plain = (part.skipped ? log.slice(log.indexOf("\n") + 1) : log).replace(/\p{Cc}\[[\d;]*m/gu, "");
  const box = h("pre", { tabindex: 0 }, plain);
  requestAnimationFrame(() => requestAnimationFrame(() => box.scrollTo(0, box.scrollHeight)));
  return card(part.skipped ? "The end of the game's log" : "The game's log", box);
}

/** @param {Test} test */
export async function attachments(test) {
  const files = test.files ?? [];
  const shots = files.filter(({ path }) => /\/(failure|shot-.*)\.png$/.test(path));
  const specs = files.filter(({ path, block }) => block && /\/(?!finding-)[^/]*\.yaml$/.test(path));
  const listed = files.filter(({ path }) => !/\/state-\d+\.png$/.test(path));
  const paths = files.length ? listed.map(({ path }) => path) : Object.values(test.artifacts);
  return [
    shots.length > 0 &&
      card(
        "Screenshots",
        h(
          "div",
          "shots",
          shots.map((file) => picture(file, fileName(file.path))),
        ),
      ),
    await gameLog(test.parts?.log),
    test.rerun && card("To run it again", h("pre", { class: "command", tabindex: 0 }, test.rerun)),
    paths.length > 0 &&
      card(
        "Files",
        h(
          "p",
          "files",
          paths.map((path, i) =>
            h(
              "span",
              {},
              fileLink(path),
              listed[i] && h("span", "detail", ` ${number(Math.ceil(listed[i].bytes / 1000))} kB`),
            ),
          ),
        ),
        await Promise.all(specs.map((file) => specText(file, `Show ${fileName(file.path)}`))),
      ),
  ];
}
