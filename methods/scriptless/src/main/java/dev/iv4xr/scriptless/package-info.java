/** Scriptless tests: the key {@code scriptless}, its driver, and steps.csv. */
package dev.iv4xr.scriptless;
