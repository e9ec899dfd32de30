/** Joins the results of shards into those of one run. Nothing is written until all shards have been checked. */
package dev.iv4xr.reports.merge;
