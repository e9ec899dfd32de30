/** {@code iv4xr model} and {@code iv4xr mutate}. */
package dev.iv4xr.models.commands;
