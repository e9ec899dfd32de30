/** What a run prints, on a terminal and for GitHub Actions. */
package dev.iv4xr.reports.console;
