/** Convex polygons, and how they join. */
package dev.iv4xr.engine.navigation.geometry;
