package dev.iv4xr.engine.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;

class PropertyMonitorTest {
    private final List<Map<Expression, Boolean>> trace = new ArrayList<>();
    private final List<Expression> atoms = List.of(new Atom("a", trace), new Atom("b", trace), new Atom("c", trace));

    private static final class Atom implements Expression {
        private final String text;
        private final List<Map<Expression, Boolean>> trace;

        Atom(String text, List<Map<Expression, Boolean>> trace) {
            this.text = text;
            this.trace = trace;
        }

        @Override
        public ExpressionResult read(GoalScope scope) {
            Boolean truth = trace.get((int) scope.belief().cycle()).get(this);
            return truth == null
                    ? new ExpressionResult.Unseen(text, null)
                    : new ExpressionResult.Value(truth, Set.of());
        }

        @Override
        public List<String> explain(GoalScope scope) {
            return List.of();
        }

        @Override
        public String text() {
            return text;
        }

        @Override
        public Source source() {
            return null;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private Formula formula(Random random, int depth) {
        Supplier<Formula> part = () -> formula(random, depth - 1);
        Supplier<Expression> atom = () -> atoms.get(random.nextInt(atoms.size()));
        return switch (depth == 0 ? 0 : random.nextInt(12)) {
            case 0 -> new Formula.Condition(atom.get());
            case 1, 2 -> new Formula.Not(part.get());
            case 3 -> new Formula.And(List.of(part.get(), part.get()));
            case 4 -> new Formula.Or(List.of(part.get(), part.get()));
            case 5 -> new Formula.Implies(part.get(), part.get());
            case 6 -> new Formula.Next(part.get());
            case 7 -> new Formula.Always(part.get());
            case 8 -> new Formula.Eventually(part.get());
            case 9 -> new Formula.Within(random.nextInt(4), part.get());
            case 10 -> new Formula.Until(part.get(), part.get(), random.nextBoolean());
            default -> new Formula.Between(atom.get(), atom.get(), part.get());
        };
    }

    private void extend(Random random, int length) {
        while (trace.size() < length) {
            Map<Expression, Boolean> state = new HashMap<>();
            atoms.stream().filter(atom -> random.nextInt(8) > 0).forEach(atom -> state.put(atom, random.nextBoolean()));
            trace.add(state);
        }
    }

    private TestResult play(Formula formula, boolean mayBeVacuous) {
        TemporalProperty property = new TemporalProperty("p", formula, null, mayBeVacuous, null);
        return new ScriptedGame()
                .play(EpisodeBuilder.of(Goals.pause(trace.size() - 1))
                        .budget(trace.size())
                        .property(property));
    }

    @net.jqwik.api.Property(tries = 5000, seed = "4")
    void itAgreesWithTheDefinitionAndAnEarlyViolationIsCertain(@ForAll long seed) {
        Random random = new Random(seed);
        Formula formula = formula(random, 1 + random.nextInt(5));
        trace.clear();
        extend(random, 1 + random.nextInt(12));

        TestResult result = play(formula, true);

        assertThat(result.passed())
                .as("%s on %s", formula, trace)
                .isEqualTo(new ReferenceSemantics(trace).holds(formula, 0, true));
        if (result.cycles() < trace.size() - 1) {
            trace.subList((int) result.cycles() + 1, trace.size()).clear();
            extend(random, trace.size() + random.nextInt(6));
            assertThat(new ReferenceSemantics(trace).holds(formula, 0, true))
                    .as("%s on %s", formula, trace)
                    .isFalse();
        }
    }

    @net.jqwik.api.Property(tries = 400, seed = "6")
    void rememberedStepsBlameTheSameCycles(@ForAll long seed) {
        Random random = new Random(seed);
        Formula formula =
                new Formula.Always(new Formula.Implies(formula(random, 1), new Formula.Eventually(formula(random, 2))));
        trace.clear();
        extend(random, 150);
        // A formula that counts cycles is never cached, so this forces the uncached path.
        Formula counting = new Formula.Within(0, new Formula.Condition(Goals.expression(scope -> true)));

        assertThat(play(formula, true).failures())
                .extracting(Failure::message)
                .isEqualTo(play(new Formula.And(List.of(counting, formula)), true).failures().stream()
                        .map(Failure::message)
                        .toList());
    }

    @net.jqwik.api.Property(tries = 150, seed = "5")
    void aLongRunDoesNotWidenWhatIsOpen(@ForAll long seed) {
        Random random = new Random(seed);
        // The `eventually` keeps the formula from being settled early.
        Formula formula = new Formula.Always(new Formula.Eventually(formula(random, 4)));
        trace.clear();
        extend(random, 1500);

        assertThat(play(formula, true).failures())
                .as("%s", formula)
                .noneMatch(failure -> failure.kind() == Failure.Kind.BUDGET);
    }
}
