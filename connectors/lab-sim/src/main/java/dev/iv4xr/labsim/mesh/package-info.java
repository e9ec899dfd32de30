/**
 * The navigation mesh. A level is only boxes and ramps on a grid, so the mesh is computed exactly, in hundredths of a
 * cell. That is many times faster than voxelising the level as the game does.
 */
package dev.iv4xr.labsim.mesh;
