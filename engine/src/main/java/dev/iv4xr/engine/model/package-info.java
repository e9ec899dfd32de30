/** The state model that is inferred from play, and the causal links that follow from it. */
@NullMarked
package dev.iv4xr.engine.model;

import org.jspecify.annotations.NullMarked;
