package dev.iv4xr.reports.results;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A run, or the merge of its shards, as it stands at one moment.
 *
 * @param json what results.json holds; reporters must not change it
 */
public record RunResults(RunSummary summary, ObjectNode json) {

    /** Whether it was put together from shards, so that no reporter has heard of its tests one by one. */
    public boolean isMerged() {
        return json.has("shards");
    }
}
