/** The entry point of the packaged product. */
package dev.iv4xr.cli;
