package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.ClickPoint;
import dev.iv4xr.engine.library.ClickWidget;
import dev.iv4xr.engine.library.Hold;
import dev.iv4xr.engine.library.TypeText;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Widget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists the presses, clicks and typing that an agent can try on its present screen. */
public record InputActions(AvailableActions available) {
    /** Long enough for most splash screens to pass, or for a menu to follow a death. */
    public static final ExplorerAction WAIT = new ExplorerAction.Wait(100);

    /**
     * A long text with quotes, markup and letters beyond ASCII, a negative number, nothing, and a plain word. That comes
     * last, so that a form is left in a state that it may accept.
     */
    private static final List<String> TEXTS =
            List.of("Zoë \"O'Neil\" <b>[i] %s {0} 漢 " + "x".repeat(60), "-1", "", "Ada");

    /** Axes are held for this many game seconds, as a tap on one does next to nothing. */
    private static final double TILT = 0.5;

    /** Game seconds to wait for a widget. It was showing a moment ago, so only a refusal takes this long. */
    private static final double PATIENCE = 2;

    private static final Pattern QUIT =
            Pattern.compile("(?<![a-z])(quit|exit)(?![a-z])|(Quit|Exit)(?![a-z])|(?<![A-Z])(QUIT|EXIT)(?![A-Z])");

    /** @param mayQuit false to leave out what is named like a way to quit */
    public List<ExplorerAction> now(boolean mayQuit) {
        GoalScope scope = available.scope();
        List<ExplorerAction> actions = new ArrayList<>();
        for (Widget widget : scope.belief().now().widgets()) {
            if (widget.isActionable() && widget.kind() == Widget.Kind.BUTTON) {
                actions.add(new ExplorerAction.Click(widget.id()));
            } else if (widget.isActionable() && widget.kind() == Widget.Kind.FIELD) {
                TEXTS.forEach(text -> actions.add(new ExplorerAction.Type(text, widget.id())));
            }
        }
        for (Control control : scope.agent().offer().controls()) {
            if (control.kind() == Control.Kind.BUTTON) {
                actions.add(ExplorerAction.Hold.of(control.name(), 1, 0));
            } else {
                actions.add(ExplorerAction.Hold.of(control.name(), 1, TILT));
                actions.add(ExplorerAction.Hold.of(control.name(), -1, TILT));
            }
        }
        return actions.stream()
                .filter(action -> (mayQuit || !seemsToQuit(action)) && available.isAllowed(action))
                .toList();
    }

    /** A click on one of the buttons among these actions, other than one to quit. */
    public Optional<ExplorerAction> anyButton(List<ExplorerAction> offered) {
        List<ExplorerAction> clicks = offered.stream()
                .filter(action -> action instanceof ExplorerAction.Click && !seemsToQuit(action))
                .toList();
        return clicks.isEmpty()
                ? Optional.empty()
                : Optional.of(clicks.get(available.scope().agent().random().nextInt(clicks.size())));
    }

    /** Whether the name of the control, or the text of the button, says that it ends the game. */
    public boolean seemsToQuit(ExplorerAction action) {
        if (action instanceof ExplorerAction.Click click) {
            Widget widget = available.scope().belief().widget(click.widget());
            return QUIT.matcher(widget == null || widget.text().isBlank() ? click.widget() : widget.text())
                    .find();
        }
        return action instanceof ExplorerAction.Hold hold
                && hold.controls().keySet().stream().anyMatch(this::seemsToQuit);
    }

    /** A control also sets off any other that is on the same key. */
    private boolean seemsToQuit(String control) {
        List<Control> all = available.scope().agent().offer().controls();
        List<String> keys = all.stream()
                .filter(each -> each.name().equals(control))
                .flatMap(each -> each.keys().stream())
                .toList();
        return all.stream()
                .anyMatch(each -> QUIT.matcher(each.name()).find()
                        && (each.name().equals(control) || !Collections.disjoint(each.keys(), keys)));
    }

    /** The command that an input sends; null for any other action. */
    static @Nullable Command commandOf(ExplorerAction action) {
        if (action instanceof ExplorerAction.Hold hold) {
            return new Command.Input(hold.controls());
        }
        if (action instanceof ExplorerAction.ClickAt click) {
            return new Command.ClickAt(click.point(), click.secondary(), false);
        }
        if (action instanceof ExplorerAction.Type typing) {
            return new Command.Type(typing.text(), typing.widget());
        }
        return action instanceof ExplorerAction.Click click ? new Command.Click(click.widget()) : null;
    }

    /** The input that sends a command for one cycle; null for any other command. */
    static @Nullable ExplorerAction actionOf(Command command, Space space) {
        if (command instanceof Command.Input input) {
            return new ExplorerAction.Hold(new TreeMap<>(input.hold()), 0);
        }
        if (command instanceof Command.ClickAt click) {
            return new ExplorerAction.ClickAt(click.point().rounded(), click.secondary(), space);
        }
        if (command instanceof Command.Type typing) {
            return new ExplorerAction.Type(typing.text(), typing.widget());
        }
        return command instanceof Command.Click click ? new ExplorerAction.Click(click.widget()) : null;
    }

    static Goal goalOf(ExplorerAction action) {
        if (action instanceof ExplorerAction.Hold hold) {
            return hold.seconds() == 0 ? Hold.press(hold.controls()) : new Hold(hold.controls(), hold.seconds(), null);
        }
        if (action instanceof ExplorerAction.ClickAt click) {
            return new ClickPoint(Operand.of(click.point()), click.secondary());
        }
        if (action instanceof ExplorerAction.Type typing) {
            return new TypeText(
                    Operand.of(typing.text()),
                    typing.widget() == null ? null : Selector.named(typing.widget()),
                    PATIENCE);
        }
        return new ClickWidget(Selector.named(((ExplorerAction.Click) action).widget()), false, PATIENCE);
    }
}
