package dev.iv4xr.engine.connector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConnectorTest {
    /** Has only what it must. */
    private static final class Bare implements Connector {
        @Override
        public String name() {
            return "bare";
        }

        @Override
        public String description() {
            return "";
        }

        @Override
        public Offer offer() {
            return new Offer(List.of(), List.of(), Set.of());
        }

        @Override
        public Game start(Site site) {
            throw new GameException(GameException.Fault.UNAVAILABLE, "there is no game", null);
        }
    }

    @Test
    void aConnectorPromisesNothingThatItDoesNotDeclare() {
        Connector bare = new Bare();

        assertThat(List.of(bare.negotiates(), bare.isRemote())).containsOnly(false);
        assertThat(bare.usualAddress()).isEmpty();
        assertThat(bare.profiles()).isEmpty();
        assertThat(bare.mutants(Arguments.NONE)).isEmpty();
        assertThat(bare.preview(Arguments.NONE)).isEqualTo(Preview.NOTHING);
    }

    @Test
    void aGameIsAliveAndATestGoesOnUnlessTheySayOtherwise() {
        Game game = (options, seed) -> null;
        Site.Listener listener = line -> {};

        assertThat(game.isAlive()).isTrue();
        assertThat(game.offer()).isEmpty();
        assertThat(listener.isCancelled()).isFalse();
    }

    @Test
    void agentsFindTheirWayWithAnyKindOfLayout() {
        assertThat(Capability.values())
                .filteredOn(capability -> new Offer(List.of(), List.of(), Set.of(capability)).navigates())
                .extracting(Capability::label)
                .containsExactly("mesh", "graph", "cells");
    }

    @Test
    void aRequiredParameterHasNoFallbackAndItsTypeReadsAsWords() {
        Parameter speed = Parameter.required("speed", Parameter.Type.POSITIVE_NUMBER, "");

        assertThat(speed.fallback()).isNull();
        assertThat(speed.type().label()).isEqualTo("positive number");
    }
}
