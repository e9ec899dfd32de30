/** Goal models, and {@code iv4xr derive}. */
package dev.iv4xr.goalmodels;
