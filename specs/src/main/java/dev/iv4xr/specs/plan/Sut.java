package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Offer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The system under test: a game, and how to reach it. Tests with equal ones can take turns on the same running game.
 *
 * @param launch null to join a game that is running
 * @param timeout for one reply
 * @param fresh false if the tests share one world
 * @param coverage the file that the game writes its code coverage to, if it does
 * @param options the values of the connector's start options
 */
public record Sut(
        Connector connector,
        Address address,
        @Nullable Launch launch,
        Duration timeout,
        boolean fresh,
        @Nullable Path coverage,
        Arguments options) {

    /** Whether the game is a process of its own, so that a call to it may take the whole timeout. */
    public boolean isProcess() {
        return connector.isRemote() || connector.launchTimeout().isPresent();
    }

    /** Why this game cannot give each test a fresh world, if it cannot. */
    public Optional<String> freshnessProblem(Offer offer) {
        return fresh && launch == null && connector.isRemote() && !offer.has(Capability.RESET)
                ? Optional.of("this game cannot be reset, so each test needs it started anew with 'launch';"
                        + " to let the tests share its world, say 'fresh: false'")
                : Optional.empty();
    }

    /** Whether both name the same game with {@code fresh: false}, whatever their timeouts. */
    public boolean sharesWith(Sut other) {
        return !fresh
                && !other.fresh
                && connector.equals(other.connector)
                && address.equals(other.address)
                && options.equals(other.options)
                && Objects.equals(launch, other.launch);
    }

    /** What a test needs to itself, such as a fixed port. Tests with equal lanes must run one at a time, in order. */
    public Optional<Object> lane() {
        if (address.isFixed()) {
            return Optional.of(address.normalised());
        }
        return fresh ? Optional.ofNullable(coverage) : Optional.of(this);
    }
}
