package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import java.util.BitSet;

/** Holds what a solver learns while a test moves its agent. */
final class KnowledgeFixture {
    final ManualAgent agent;
    final SolverKnowledge knowledge;
    /** Whether the latest cycle gave a reason to replan. */
    boolean news;

    KnowledgeFixture(DoorGame game, SolveTarget target) {
        agent = new ManualAgent(game);
        knowledge = new SolverKnowledge(agent.scope, target);
        agent.watchedBy(scope -> new AgentWatcher() {
            @Override
            public void after(Command command, Outcome outcome) {
                if (command instanceof Command.Use use) {
                    knowledge.noteUse(use.entity());
                }
                news = knowledge.absorb();
            }
        });
    }

    KnowledgeFixture(DoorGame game) {
        this(game, new SolveTarget.Reach("X"));
    }

    /** Uses each switch whose letter is given. */
    void use(String switches) {
        switches.chars().forEach(id -> agent.use(Character.toString(id)));
    }

    BitSet numbers(String switches) {
        return SolverTestSupport.bits(switches.chars()
                .map(id -> knowledge.number(Character.toString(id)))
                .toArray());
    }

    /** The toggles with just these switches on. */
    BitSet with(String switches) {
        BitSet toggles = numbers(switches);
        toggles.set(0);
        return toggles;
    }

    EffectPredictor predictor(EffectPredictor.Assumption assumption) {
        return new EffectPredictor(
                knowledge, assumption, agent.scope.agent().body().radius());
    }
}
