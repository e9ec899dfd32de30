/** The folder of results, and the writing of files in it. */
package dev.iv4xr.reports.output;
