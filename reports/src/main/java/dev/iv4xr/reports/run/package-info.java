/** Listens to a run as it goes, and keeps its record. */
package dev.iv4xr.reports.run;
