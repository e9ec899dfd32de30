/** Tests that learn: the key {@code learn}, its driver, and policy files. */
package dev.iv4xr.learning;
