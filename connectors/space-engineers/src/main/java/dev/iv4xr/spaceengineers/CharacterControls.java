package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.spaceengineers.control.CharacterMovement;
import dev.iv4xr.spaceengineers.control.CharacterTools;
import dev.iv4xr.spaceengineers.perception.LocatedBlock;
import dev.iv4xr.spaceengineers.perception.SpacePerception;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The character's perception, movement and tools, which the actions work with. */
record CharacterControls(
        PluginClient plugin, SpacePerception perception, CharacterMovement movement, CharacterTools tools) {

    static CharacterControls of(PluginClient plugin, SpacePerception perception) {
        CharacterMovement movement = new CharacterMovement(plugin, perception.frame());
        return new CharacterControls(plugin, perception, movement, new CharacterTools(plugin, perception, movement));
    }

    /** For an unknown id the outcome is Unconfirmed. If it were Refused, a typo would pass a must-fail. */
    Outcome withBlock(String id, Function<LocatedBlock, Outcome> action) {
        Map<String, LocatedBlock> blocks = perception.blocksInView();
        LocatedBlock block = blocks.get(id);
        return block != null
                ? action.apply(block)
                : new Outcome.Unconfirmed("no block '" + id + "' is in view; the nearest ids are "
                        + Names.nearest(id, blocks.keySet(), 3));
    }

    /** Waits for a command's effect on the character, since the game does not report whether it worked. */
    Outcome confirm(Predicate<CharacterState> effect, String otherwise) {
        return plugin.await(() -> effect.test(plugin.characterState())) ? Outcome.DONE : new Outcome.Refused(otherwise);
    }
}
