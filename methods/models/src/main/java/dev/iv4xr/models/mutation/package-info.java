/** Plays a suite on games with seeded faults, to see which of them it notices. */
package dev.iv4xr.models.mutation;
