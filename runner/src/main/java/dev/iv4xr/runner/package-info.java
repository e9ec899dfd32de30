/** Runs planned tests: in which order, within which time, and to which verdict. */
package dev.iv4xr.runner;
