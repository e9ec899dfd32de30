package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.library.Act;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.library.Check;
import dev.iv4xr.engine.library.ConfirmUnreachable;
import dev.iv4xr.engine.library.Interact;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.library.Travel;
import dev.iv4xr.engine.solver.Solve;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.Actions;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Form.Shorthand;
import java.util.List;
import java.util.Optional;

/** The goals that play the game or judge it. */
final class PlayForms {
    private static final Key<Boolean> SOFT =
            Key.optional("soft", Types.BOOLEAN, "Go on if it fails, and fail the test at the end.");
    private static final Key<Expression> THAT = Key.required("that", Types.CONDITION, "The condition.");

    static final List<Form<Goal>> ALL = List.of(
            observe(),
            approach(),
            goTo(),
            interact(),
            push(),
            check(),
            assertion(),
            waiting(),
            Form.word("explore", "Nothing reachable is left unseen.", Travel.EXPLORE)
                    .navigating(),
            act(),
            solve(),
            achieve(),
            SuperviseForm.FORM,
            MessageForms.SEND,
            MessageForms.RECEIVE);

    private PlayForms() {}

    private static Form<Goal> observe() {
        return Form.of(
                "observe",
                "The entity is in view now. Explores to find it.",
                Shorthand.VALUE,
                List.of(Language.ENTITY),
                fields -> ConfirmUnreachable.of(fields.get(Language.ENTITY), Travel::observe));
    }

    private static Form<Goal> approach() {
        Key<Operand<Double>> within =
                Key.optional("within", Operands.DISTANCE, "How near its position. By default, right next to it.");
        return Form.of(
                        "approach",
                        "The agent is at the entity. Explores to find it.",
                        Shorthand.VALUE,
                        List.of(Language.ENTITY, within),
                        fields -> {
                            Operand<String> id = fields.get(Language.ENTITY);
                            Optional<Operand<Double>> distance = fields.find(within);
                            return ConfirmUnreachable.<Aim>of(
                                    scope -> new Aim.Thing(
                                            id.resolve(scope),
                                            distance.map(operand -> operand.resolve(scope))
                                                    .orElse(null)),
                                    Travel::reach);
                        })
                .navigating();
    }

    private static Form<Goal> goTo() {
        Key<Operand<Vec3>> position =
                Key.required("position", Operands.POSITION, "Where the feet should be, as [x, y, z].");
        Key<Operand<Double>> within = Key.optional("within", Operands.DISTANCE, "How near. The default is 0.4.");
        return Form.of("go-to", "The agent is at the position.", Shorthand.VALUE, List.of(position, within), fields -> {
                    Operand<Vec3> point = fields.get(position);
                    Operand<Double> distance = fields.get(within, Operand.of(Operands.NEAR_ENOUGH));
                    return ConfirmUnreachable.<Aim>of(
                            scope -> new Aim.Point(point.resolve(scope), distance.resolve(scope)), Travel::reach);
                })
                .navigating();
    }

    private static Form<Goal> interact() {
        return Form.<Goal>of(
                "interact",
                "The agent found the entity, went there and used it once, and the use took effect.",
                Shorthand.VALUE,
                List.of(Language.ENTITY),
                fields -> ConfirmUnreachable.of(fields.get(Language.ENTITY), Interact::new));
    }

    private static Form<Goal> push() {
        Key<Operand<Aim>> target = Key.required("target", Operands.AIM, "An entity's id, or a position.");
        return Form.<Goal>of(
                        "push",
                        "The agent walked straight into it, whatever came of that.",
                        Shorthand.VALUE,
                        List.of(target),
                        fields -> ConfirmUnreachable.of(fields.get(target), Push::new))
                .navigating();
    }

    private static Form<Goal> check() {
        Key<Expression> that = THAT.binding(fields -> "it");
        return Form.<Goal>of(
                "check",
                "After an observe, the condition holds, with the entity as `it`.",
                Shorthand.NONE,
                List.of(Language.ENTITY, that, SOFT),
                fields -> new Check(fields.get(Language.ENTITY), fields.get(that), fields.get(SOFT, false)));
    }

    private static Form<Goal> assertion() {
        Key<Boolean> remembered =
                Key.optional("remembered", Types.BOOLEAN, "Accept entities not seen since the last interaction.");
        return Form.of(
                "assert",
                "The condition holds now.",
                Shorthand.VALUE,
                List.of(THAT, remembered, SOFT),
                fields -> new Assert(fields.get(THAT), fields.get(remembered, false), fields.get(SOFT, false)));
    }

    private static Form<Goal> waiting() {
        Key<Expression> until = Key.optional("until", Types.CONDITION, "The condition to wait for.");
        Key<Operand<Long>> cycles = Key.optional("cycles", Operands.COUNT, "How many cycles to wait.");
        return Form.of(
                "wait",
                "The agent stood still until the condition held, or for so many cycles.",
                Shorthand.NONE,
                List.of(until, cycles),
                fields -> {
                    if (fields.find(until).isPresent() == fields.find(cycles).isPresent()) {
                        throw new Mistake(
                                fields.source(),
                                "wait needs either 'until' or 'cycles'; to limit how long an 'until' may take, give it a 'budget'");
                    }
                    return fields.find(until).isPresent()
                            ? new Achieve(Achieve.Condition.of(fields.get(until)), Actions.IDLE)
                            : new Pause(fields.get(cycles));
                });
    }

    private static Form<Goal> act() {
        return Form.of(
                "act",
                "The connector did one of its own actions.",
                Shorthand.VALUE,
                List.of(Language.ACTION_NAME, Language.ACTION_WITH),
                fields -> new Act(Language.action(fields)));
    }

    private static Form<Goal> solve() {
        Key<Operand<String>> entity = Key.optional("entity", Operands.ID, "The entity that the condition is about.");
        Key<Expression> that = Key.optional(
                        "that", Types.CONDITION, "The condition to bring about, with the entity as `it`.")
                .binding(fields -> "it");
        Key<Operand<String>> reach =
                Key.optional("reach", Operands.ID, "The entity to get to, in place of a condition.");
        Key<Operand<Vec3>> near = Key.optional("near", Operands.POSITION, "Where the entity is likely to be.");
        Key<Boolean> confirm = Key.optional(
                "confirm", Types.BOOLEAN, "Find out which use did it, if that is still open. The default is true.");
        Key<List<String>> without = Key.optional(
                "without", Types.listOf(Types.ID), "The game's own actions that `unreachable` need not cover.");
        return Form.<Goal>of(
                        "solve",
                        "The agent worked out by itself how, and sees it so.",
                        Shorthand.NONE,
                        List.of(entity, that, reach, near, confirm, without),
                        fields -> {
                            if (fields.has(reach)
                                    ? fields.has(entity) || fields.has(that)
                                    : !fields.has(entity) || !fields.has(that)) {
                                throw new Mistake(
                                        fields.source(), "solve needs either 'entity' and 'that', or 'reach'");
                            }
                            return new Solve(
                                    fields.get(fields.has(reach) ? reach : entity),
                                    fields.find(that).orElse(null),
                                    fields.find(near).orElse(null),
                                    fields.get(confirm, true),
                                    untriedActions(fields, fields.get(without, List.of())));
                        })
                .navigating();
    }

    /** Those that may change the world. One that is named and made like the step `interact` is what a use sends. */
    private static List<String> untriedActions(Fields fields, List<String> without) {
        Context.Target game = fields.context().game();
        if (game == null) {
            return List.of();
        }
        List<String> names =
                game.offer().actions().stream().map(ActionType::name).toList();
        for (String name : without) {
            if (!names.contains(name)) {
                throw new Mistake(
                        fields.source(), game.name() + " has no action '" + name + "'; " + Names.suggest(name, names));
            }
        }
        return game.offer().actions().stream()
                .filter(action -> action.interaction() && !without.contains(action.name()))
                .filter(action -> !action.name().equals("interact")
                        || !action.parameters().stream()
                                .map(Parameter::name)
                                .toList()
                                .equals(List.of(ActionType.ENTITY)))
                .map(ActionType::name)
                .toList();
    }

    private static Form<Goal> achieve() {
        Key<Expression> until = Key.required("until", Types.CONDITION, "The condition to bring about.");
        Key<Tactic> tactic = Key.required("tactic", Language.TACTIC, "How to choose each action.");
        return Form.of(
                "achieve",
                "The condition holds, by way of the tactic.",
                Shorthand.NONE,
                List.of(until, tactic),
                fields -> new ConfirmUnreachable(
                        new Achieve(Achieve.Condition.of(fields.get(until)), fields.get(tactic))));
    }
}
