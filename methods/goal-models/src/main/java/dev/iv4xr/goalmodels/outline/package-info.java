/** The structure of a goal model and its cases, and how a run's results roll up through it. */
package dev.iv4xr.goalmodels.outline;
