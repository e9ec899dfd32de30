// A state model that a merge has joined from those of several tests.
import { fileLink } from "report/attachments.js";
import { json } from "report/data.js";
import { card, facts, h } from "report/dom.js";
import { fileName, number } from "report/format.js";
import { testLinks } from "report/links.js";
import { stateModel } from "report/state-model.js";

/** @import {JoinedModel, Run} from "report/types.js" */

/**
 * @param {JoinedModel} joined
 * @param {Run} run
 */
export async function joinedModelView(joined, run) {
  const model = await json(joined.part?.block);
  return h(
    "article",
    {},
    h("h1", {}, fileName(joined.path)),
    facts([
      ["Tests", number(joined.tests.length)],
      ["Extends", joined.extends],
      ["File", fileLink(joined.path)],
    ]),
    joined.part?.tooLarge && h("p", "note", `${joined.path} is too large for this page.`),
    model && (stateModel(model) || h("p", "note", "No test got as far as a first state.")),
    card("Tests that it was joined from", testLinks(joined.tests, run.tests)),
  );
}
