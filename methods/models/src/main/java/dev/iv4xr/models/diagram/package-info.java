/** Pictures of state graphs. */
package dev.iv4xr.models.diagram;
