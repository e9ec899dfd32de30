/** The shape of a goal model and of its cases, and how the results of a run roll up through it. */
package dev.iv4xr.goalmodels.outline;
