/** Reads a goal model, and derives its suites. */
package dev.iv4xr.goalmodels.derivation;
