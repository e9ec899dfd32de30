/** Finds what other modules plug in. */
package dev.iv4xr.specs.services;
