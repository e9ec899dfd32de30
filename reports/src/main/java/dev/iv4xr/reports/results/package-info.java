/** The results of a whole run, and the {@link dev.iv4xr.reports.results.Reporter}s that are given them. */
package dev.iv4xr.reports.results;
