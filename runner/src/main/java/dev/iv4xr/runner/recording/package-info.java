/** The record of all that a test sent to its game and learned from it, and its replay. */
package dev.iv4xr.runner.recording;
