/** The learning curve and figures in a run's results. */
package dev.iv4xr.learning.report;
