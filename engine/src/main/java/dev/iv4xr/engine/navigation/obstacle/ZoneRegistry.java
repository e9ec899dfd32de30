package dev.iv4xr.engine.navigation.obstacle;

/** Keeps zones where a search finds them. */
public interface ZoneRegistry {
    void add(ObstacleZone zone);

    void remove(ObstacleZone zone);
}
