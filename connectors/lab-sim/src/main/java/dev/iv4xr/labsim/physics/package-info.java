/** Collision detection and ray casts among upright boxes and ramps. */
package dev.iv4xr.labsim.physics;
