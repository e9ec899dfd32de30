package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * How a kind of test is written: the key that a test has in place of {@code goal}, and what stands under it.
 *
 * @param <S> the settings that it reads
 */
public interface TestSyntax<S> {

    /**
     * One test of this kind.
     *
     * @param fields those under the kind's key
     * @param source the place of those
     * @param freshWorlds false if the tests of its game share one world
     */
    record Input(Fields fields, Source source, boolean freshWorlds, Secrets secrets, ParseContext context) {}

    Key<Fields> key();

    /**
     * Called again once the game has started, if only the running game can say what it offers.
     *
     * @throws InvalidInputException if the settings are wrong
     */
    S read(Input input);

    /**
     * The keys of a test that do not go with this kind, each with advice or an empty text. {@code goal}, {@code agents}
     * and the keys of other kinds never do, and need to be here only for their advice.
     */
    default Map<String, String> conflicts() {
        return Map.of();
    }

    /** The wall-clock time that it is told to explore for, which is added to the default timeout. */
    default Optional<Duration> duration(Fields fields) {
        return Optional.empty();
    }

    /** Whether it infers a state model. Its keys then include {@link ActionKeys#MODEL} and {@link ActionKeys#ABSTRACTION}. */
    default boolean infersModel() {
        return false;
    }

    /** Whether a violated property is a finding after which play goes on. Otherwise it ends the test. */
    default boolean propertiesAreOracles() {
        return false;
    }

    /** The key of a file that it reads and changes. Tests with one such file stay in one shard, and are not retried. */
    default Optional<Key<Path>> storedFileKey() {
        return Optional.empty();
    }
}
