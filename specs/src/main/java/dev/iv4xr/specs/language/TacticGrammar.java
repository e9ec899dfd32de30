package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.FindMatch;
import dev.iv4xr.engine.tactic.Explore;
import dev.iv4xr.engine.tactic.Face;
import dev.iv4xr.engine.tactic.GuardedTactic;
import dev.iv4xr.engine.tactic.NavigateTo;
import dev.iv4xr.engine.tactic.PriorityTactic;
import dev.iv4xr.engine.tactic.RandomTactic;
import dev.iv4xr.engine.tactic.SelectingTactic;
import dev.iv4xr.engine.tactic.SequenceTactic;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.tactic.TacticActions;
import dev.iv4xr.specs.language.StepDefinition.Shorthand;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The grammar of all tactics, with the keys that any of them may have. */
final class TacticGrammar {
    private static final Key<Predicate<GoalScope>> WHEN = Key.optional(
            "when",
            StepTypes.conditionOrSelector(
                    condition -> condition::holdsIfSeen,
                    selector -> scope -> selector.nearestInView(scope).isPresent()),
            "It is enabled only while this holds, or a match of this selector is in view.");
    private static final Key<Expression> UNTIL =
            Key.optional("until", ValueTypes.CONDITION, "Once started, it goes on until this holds.");
    private static final Key<List<Tactic>> TACTICS =
            Key.required("tactics", ValueTypes.listOf(StepTypes.TACTIC), "A list of tactics.");

    private static final Key<Goal> DO = Key.required("do", StepTypes.GOAL, "The goal to run.");

    private static final List<StepDefinition<Tactic>> STEPS = List.of(
            StepDefinition.of(
                    "first-of",
                    "Does what the first enabled tactic does, asking from the top in every cycle.",
                    Shorthand.ONLY,
                    List.of(TACTICS),
                    fields -> new PriorityTactic(fields.get(TACTICS))),
            StepDefinition.of(
                    "any-of",
                    "Makes a seeded random choice among the enabled tactics.",
                    Shorthand.ONLY,
                    List.of(TACTICS),
                    fields -> new RandomTactic(fields.get(TACTICS))),
            StepDefinition.of(
                    "seq",
                    "Takes the tactics in turn, and then starts again. A bare list means the same.",
                    Shorthand.ONLY,
                    List.of(TACTICS),
                    fields -> new SequenceTactic(fields.get(TACTICS))),
            StepDefinition.<Tactic>of(
                            "navigate-to",
                            "Walks there. Enabled while the target is known, there is a way, and the agent has not arrived.",
                            Shorthand.SELECTOR,
                            List.of(StepTypes.TARGET),
                            fields -> new NavigateTo(fields.get(StepTypes.TARGET)))
                    .navigating(),
            StepDefinition.<Tactic>of(
                            "face",
                            "Turns toward it. Enabled while the target is known, and the agent does not face it.",
                            Shorthand.SELECTOR,
                            List.of(StepTypes.TARGET),
                            fields -> new Face(fields.get(StepTypes.TARGET), () -> {}))
                    .navigating(),
            StepDefinition.<Tactic>word(
                            "explore",
                            "Walks to the nearest unseen place. Enabled while one can be reached.",
                            Explore.ACTION)
                    .navigating(),
            StepDefinition.word(
                            "unstuck",
                            "Steps aside and plans round the spot. Enabled when a walk has stalled.",
                            TacticActions.UNSTUCK)
                    .navigating(),
            StepDefinition.of(
                    "interact",
                    "Uses the entity. Enabled while it is in view and within reach.",
                    Shorthand.SELECTOR,
                    List.of(StepTypes.ENTITY),
                    fields -> TacticActions.use(fields.get(StepTypes.ENTITY), outcome -> {})),
            StepDefinition.of(
                    "act",
                    "Does one of the connector's own actions.",
                    Shorthand.VALUE,
                    List.of(StepTypes.ACTION_NAME, StepTypes.ACTION_WITH),
                    fields -> TacticActions.act(StepTypes.action(fields), outcome -> {})),
            StepDefinition.of(
                    "set",
                    "Sets variables, which takes the cycle.",
                    Shorthand.ONLY,
                    List.of(StepTypes.VALUES),
                    fields -> TacticActions.instant(Goal.set(fields.get(StepTypes.VALUES)), "set")),
            MessageSteps.send("Sends a message, which takes the cycle.", goal -> TacticActions.instant(goal, "send")),
            NamedStepCall.tactic(),
            StepDefinition.word("idle", "Stands still.", TacticActions.IDLE),
            StepDefinition.word(
                    "abort", "Fails the goal, for the reason that stopped the actions before it.", TacticActions.ABORT),
            StepDefinition.of(
                    "deploy",
                    "Runs a goal to its end, and then resumes. If that goal fails, so does this one.",
                    Shorthand.NESTED,
                    List.of(DO),
                    fields -> TacticActions.deploy(fields.get(DO))));

    static final StepGrammar<Tactic> GRAMMAR = StepGrammar.of(
            "tactic",
            Stream.concat(STEPS.stream(), InputSteps.TACTICS.stream()).toList(),
            List.of(WHEN, UNTIL),
            "seq",
            TacticGrammar::finish);

    private TacticGrammar() {}

    private static Tactic finish(Tactic step, String label, Fields fields) {
        Tactic tactic = step;
        for (FindMatch search : fields.context().parseState().takeSelectors()) {
            tactic = new SelectingTactic(search.selector(), tactic);
        }
        Optional<Predicate<GoalScope>> when = fields.find(WHEN);
        Optional<Predicate<GoalScope>> until = fields.find(UNTIL).map(condition -> condition::holdsIfSeen);
        return when.isEmpty() && until.isEmpty()
                ? tactic
                : new GuardedTactic(when.orElse(scope -> true), until.orElse(null), tactic);
    }
}
