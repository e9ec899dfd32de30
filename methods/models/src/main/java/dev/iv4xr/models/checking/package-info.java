/** A model checker for a graph of states of which only a part may be known. */
package dev.iv4xr.models.checking;
