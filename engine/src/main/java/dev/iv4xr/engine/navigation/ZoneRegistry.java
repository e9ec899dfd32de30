package dev.iv4xr.engine.navigation;

/** Keeps zones where a search finds them. */
interface ZoneRegistry {
    void add(ObstacleZone zone);

    void remove(ObstacleZone zone);
}
