/** The files of one test, each written from its event stream. */
package dev.iv4xr.reports.artifact;
