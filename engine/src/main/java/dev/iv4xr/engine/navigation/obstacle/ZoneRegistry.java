package dev.iv4xr.engine.navigation.obstacle;

/** Stores obstacle zones where route searches find them. */
public interface ZoneRegistry {
    void add(ObstacleZone zone);

    void remove(ObstacleZone zone);
}
