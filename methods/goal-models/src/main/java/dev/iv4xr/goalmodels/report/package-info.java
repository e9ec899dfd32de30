/** Goal models in a run's results. */
package dev.iv4xr.goalmodels.report;
