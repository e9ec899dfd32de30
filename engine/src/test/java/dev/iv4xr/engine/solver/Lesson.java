package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.Watcher;
import java.util.BitSet;

/** What a solver learns while a test moves its agent. */
final class Lesson {
    final Puppet puppet;
    final Knowledge knowledge;
    /** Whether the latest cycle was worth thinking again. */
    boolean news;

    Lesson(DoorGame game, Quest quest) {
        puppet = new Puppet(game);
        knowledge = new Knowledge(puppet.scope, quest);
        puppet.watchedBy(scope -> new Watcher() {
            @Override
            public void after(Command command, Outcome outcome) {
                if (command instanceof Command.Use use) {
                    knowledge.noteUse(use.entity());
                }
                news = knowledge.absorb();
            }
        });
    }

    Lesson(DoorGame game) {
        this(game, new Quest.Reach("X"));
    }

    /** Each letter is a switch. */
    void use(String switches) {
        switches.chars().forEach(id -> puppet.use(Character.toString(id)));
    }

    BitSet numbers(String switches) {
        return Quests.bits(switches.chars()
                .map(id -> knowledge.number(Character.toString(id)))
                .toArray());
    }

    /** The toggles with just these switches on. */
    BitSet with(String switches) {
        BitSet toggles = numbers(switches);
        toggles.set(0);
        return toggles;
    }

    Odds odds(Odds.Stance stance) {
        return new Odds(knowledge, stance, puppet.scope.agent().body().radius());
    }
}
