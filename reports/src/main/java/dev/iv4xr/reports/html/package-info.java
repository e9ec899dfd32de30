/** report.html, made from the files of a results folder and from nothing else. */
package dev.iv4xr.reports.html;
