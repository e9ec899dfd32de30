/** The zones around solid and harmful entities, which routes avoid. */
package dev.iv4xr.engine.navigation.obstacle;
