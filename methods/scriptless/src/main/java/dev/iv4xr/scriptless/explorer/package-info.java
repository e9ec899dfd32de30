/** Explorers that derive their actions from the state, and infer a model as they go. */
package dev.iv4xr.scriptless.explorer;
