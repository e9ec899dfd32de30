package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.FirstOf;
import dev.iv4xr.engine.goal.ForEach;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.If;
import dev.iv4xr.engine.goal.Interrupt;
import dev.iv4xr.engine.goal.MustFail;
import dev.iv4xr.engine.goal.Repeat;
import dev.iv4xr.engine.goal.Retry;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.While;
import dev.iv4xr.specs.expression.Expressions;
import dev.iv4xr.specs.language.Form.Shorthand;
import java.util.List;
import java.util.Set;

/** The goals that arrange other goals. They take no game time of their own. */
final class ControlForms {
    private static final Key<List<Goal>> GOALS = Key.required("goals", Types.listOf(Language.GOAL), "A list of goals.");
    private static final Key<Goal> DO = Key.required("do", Language.GOAL, "The goal to run.");
    private static final Key<Expression> THAT = Key.required("that", Types.CONDITION, "The condition.");
    private static final Key<String> MESSAGE = Key.required("message", Types.TEXT, "Why it fails.");
    private static final Key<Expression> WHEN =
            Key.required("when", Types.CONDITION, "The condition that starts the handler.");
    private static final List<Failure.Kind> EXPECTABLE = List.of(
            Failure.Kind.UNREACHABLE, Failure.Kind.GOAL, Failure.Kind.BUDGET, Failure.Kind.STUCK, Failure.Kind.DIED);

    static final List<Form<Goal>> ALL = List.of(
            Form.of(
                    "seq",
                    "All the goals did, in order. A bare list means the same.",
                    Shorthand.ONLY,
                    List.of(GOALS),
                    fields -> new Sequence(fields.get(GOALS))),
            Form.of(
                    "first-of",
                    "The first goal that can succeed did.",
                    Shorthand.ONLY,
                    List.of(GOALS),
                    fields -> new FirstOf(fields.get(GOALS))),
            Form.of(
                    "retry",
                    "One attempt did, within the budget.",
                    Shorthand.NESTED,
                    List.of(DO),
                    fields -> new Retry(fields.get(DO))),
            repeat(),
            Form.of(
                    "while",
                    "Every round did. The condition is asked before each.",
                    Shorthand.NONE,
                    List.of(THAT, DO),
                    fields -> new While(fields.get(THAT), fields.get(DO))),
            branch(),
            forEach(),
            interrupt(),
            mustFail(),
            Reuse.goal(),
            Form.of(
                    "set",
                    "Always. Sets variables, which expressions read as `vars.NAME`.",
                    Shorthand.ONLY,
                    List.of(Language.VALUES),
                    fields -> Goal.set(fields.get(Language.VALUES))),
            Form.word("succeed", "Always.", Goal.SUCCEED),
            Form.of("fail", "Never.", Shorthand.VALUE, List.of(MESSAGE), fields -> Goal.fail(fields.get(MESSAGE))));

    private ControlForms() {}

    private static Form<Goal> repeat() {
        Key<Operand<Long>> times = Key.required("times", Operands.COUNT, "How many rounds.");
        return Form.of(
                "repeat",
                "Every round did.",
                Shorthand.NONE,
                List.of(times, DO),
                fields -> new Repeat(fields.get(times), fields.get(DO)));
    }

    private static Form<Goal> branch() {
        Key<Goal> then = Key.required("then", Language.GOAL, "The goal if it holds.");
        Key<Goal> otherwise = Key.optional("else", Language.GOAL, "The goal if it does not.");
        return Form.of(
                "if",
                "The chosen branch did.",
                Shorthand.VALUE,
                List.of(THAT, then, otherwise),
                fields -> new If(fields.get(THAT), fields.get(then), fields.get(otherwise, Goal.SUCCEED)));
    }

    private static Form<Goal> forEach() {
        Key<Expression> in = Key.required("in", Types.LIST_EXPRESSION, "An expression that gives a list.");
        Key<String> as = Key.optional(
                "as",
                Types.TEXT.where(Expressions::isFreeName, "a name that means nothing else yet"),
                "The name of each item. The default is `it`.");
        Key<Goal> body = DO.binding(fields -> fields.get(as, "it"));
        Key<Boolean> vacuous = Key.optional("may-be-vacuous", Types.BOOLEAN, "Succeed if the list is empty.");
        return Form.of(
                "for-each",
                "The goal did for each item of the list as it was at the start.",
                Shorthand.NONE,
                List.of(in, as, body, vacuous),
                fields -> new ForEach(
                        fields.get(in), fields.get(as, "it"), fields.get(vacuous, false), fields.get(body)));
    }

    private static Form<Goal> interrupt() {
        Type<Interrupt.Handler> handler = Types.fields("a handler", List.of(WHEN, DO))
                .map(fields -> new Interrupt.Handler(fields.get(WHEN), fields.get(DO)));
        Key<List<Interrupt.Handler>> handlers = Key.required(
                "handlers", Types.listOf(handler), "A list, each with a condition `when` and a goal `do`.");
        return Form.of(
                "interrupt",
                "The main goal did. A handler suspends and resumes it.",
                Shorthand.NONE,
                List.of(DO, handlers),
                fields -> new Interrupt(fields.get(DO), fields.get(handlers)));
    }

    private static Form<Goal> mustFail() {
        List<String> labels = EXPECTABLE.stream().map(Failure.Kind::label).toList();
        String choices = String.join(", ", labels);
        Type<Failure.Kind> kindType = Type.of(
                Shapes.either(Shapes.of("enum", labels), Shapes.PARAM),
                Types.scalar(
                        "one of " + choices,
                        text -> labels.contains(text) ? EXPECTABLE.get(labels.indexOf(text)) : null));
        Key<List<Failure.Kind>> kind = Key.optional(
                "kind", Types.listOf(kindType), "One or more of " + choices + ". The default is the first two.");
        Key<Boolean> unseen = Key.optional(
                "may-be-unseen",
                Types.BOOLEAN,
                "The goal's entity may never be seen, or its position be off the ground.");
        return Form.of(
                "must-fail",
                "The goal failed, in the given way.",
                Shorthand.NESTED,
                List.of(DO, kind, unseen),
                fields -> new MustFail(
                        fields.get(DO),
                        Set.copyOf(fields.get(kind, EXPECTABLE.subList(0, 2))),
                        fields.get(unseen, false)));
    }
}
