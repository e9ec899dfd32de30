/** Finds paths through a state machine that together cover it. */
package dev.iv4xr.models.generation;
