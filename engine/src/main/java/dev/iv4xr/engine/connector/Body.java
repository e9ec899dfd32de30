package dev.iv4xr.engine.connector;

/**
 * The size and senses of a game's agents, in the game's units.
 *
 * @param sight how far from the eye an agent sees, in every direction
 * @param reach how near it must stand to use something
 * @param speed the distance that it walks in a game second
 * @param precision how far from the destination of a {@link Command.Move} it may come to rest
 */
public record Body(
        double radius, double height, double eyeHeight, double sight, double reach, double speed, double precision) {}
