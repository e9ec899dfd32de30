/** Presents models to the model checker, and turns its results into messages and specs. */
package dev.iv4xr.models.checkable;
