/**
 * Route finding on a navigation mesh.
 *
 * <p>A grid cuts the mesh into small convex patches, and the outlines of known obstacles cut those into pieces. The cuts
 * are exact, so a gap that the body just fits through is found wherever it lies.
 */
package dev.iv4xr.engine.navigation.mesh;
