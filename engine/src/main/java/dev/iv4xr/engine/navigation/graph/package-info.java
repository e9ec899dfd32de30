/** Route finding on a waypoint graph, or on a grid whose cells are observed one by one. */
package dev.iv4xr.engine.navigation.graph;
