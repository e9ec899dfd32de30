/** Presents written and inferred models to the model checker, and puts its answers into words and specs. */
package dev.iv4xr.models.checkable;
