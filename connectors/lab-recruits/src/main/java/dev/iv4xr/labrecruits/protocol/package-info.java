/** The game's own protocol, and the connector that speaks it. */
package dev.iv4xr.labrecruits.protocol;
