/** A model checker for state graphs that may be only partly known. */
package dev.iv4xr.models.checking;
