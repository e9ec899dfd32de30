/** Finds the installed connectors and kinds of test. */
package dev.iv4xr.runner.plugins;
