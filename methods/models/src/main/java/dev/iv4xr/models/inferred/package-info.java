/** Writes the tests that cover an inferred model, and tries them on its game. */
package dev.iv4xr.models.inferred;
