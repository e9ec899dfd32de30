/** The way of a test's events to its listeners: joined into one stream, and with secrets masked. */
package dev.iv4xr.runner.events;
