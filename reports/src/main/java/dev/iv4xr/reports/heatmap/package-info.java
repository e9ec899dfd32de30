/** Where an agent spent its cycles, counted and drawn. */
package dev.iv4xr.reports.heatmap;
