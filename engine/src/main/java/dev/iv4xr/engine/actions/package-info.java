/** The actions available to an agent that chooses its own, and the history of its choices. */
package dev.iv4xr.engine.actions;
