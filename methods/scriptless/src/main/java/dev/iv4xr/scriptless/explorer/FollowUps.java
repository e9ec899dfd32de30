package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.InputActions;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.world.Widget;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the click that carries on from an explorer's last action. Texts are no part of a state, so the model cannot. */
final class FollowUps {
    /** The most clicks in a row on one button. A clock on the screen makes any button look as if it had done something. */
    private static final int MAX_CLICKS = 10;

    private final InputActions inputs;
    private final Set<List<String>> shown = new HashSet<>();
    private ModelTransition.@Nullable Move last;
    private boolean firstTry;

    FollowUps(InputActions inputs) {
        this.inputs = inputs;
    }

    /** @param move null for a walk */
    void note(ModelTransition.@Nullable Move move, boolean first) {
        if (!Objects.equals(move, last)) {
            shown.clear();
            firstTry = first;
        }
        last = move;
        shown.add(texts());
    }

    /**
     * A text that has just been typed is tried on some button. A button is clicked again for as long as that brings up new
     * texts, as in a dialogue or a fight.
     */
    Optional<ExplorerAction> next(int state, List<Optional<ExplorerAction>> offered) {
        if (last == null) {
            return Optional.empty();
        }
        if (last.action() instanceof ExplorerAction.Type) {
            return inputs.anyButton(offered.stream().flatMap(Optional::stream).toList());
        }
        boolean again = firstTry && last.state() == state && shown.size() < MAX_CLICKS && !shown.contains(texts());
        return Optional.of(last.action())
                .filter(action ->
                        again && action instanceof ExplorerAction.Click && offered.contains(Optional.of(action)));
    }

    private List<String> texts() {
        return inputs.available().scope().belief().now().widgets().stream()
                .map(Widget::text)
                .toList();
    }
}
