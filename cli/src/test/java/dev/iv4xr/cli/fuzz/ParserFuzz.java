package dev.iv4xr.cli.fuzz;

import dev.iv4xr.browser.page.PageEventsFuzzer;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.goalmodels.derivation.GoalModelFuzzer;
import dev.iv4xr.godot.GodotFuzzer;
import dev.iv4xr.labrecruits.protocol.LabRepliesFuzzer;
import dev.iv4xr.labsim.server.LabRequestsFuzzer;
import dev.iv4xr.learning.PolicyFuzzer;
import dev.iv4xr.mcp.McpFuzzer;
import dev.iv4xr.runner.TextLevel;
import dev.iv4xr.runner.coverage.CoverageFuzzer;
import dev.iv4xr.runner.recording.RecordingFuzzer;
import dev.iv4xr.runner.search.PathsFuzzer;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.spaceengineers.protocol.PluginRepliesFuzzer;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.FormulaGrammar;
import dev.iv4xr.specs.language.StepTypes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Each parser of the product, and the one exception by which it may refuse an input. */
public enum ParserFuzz {
    SPEC(InvalidInputException.class, FuzzedLanguage::spec),
    STEPS(InvalidInputException.class, folder -> FuzzedLanguage.yaml(StepTypes.GOAL)),
    PROPERTY(InvalidInputException.class, folder -> FuzzedLanguage.yaml(FormulaGrammar.PROPERTY)),
    EXPRESSION(InvalidInputException.class, folder -> FuzzedLanguage.expression()),
    RULES(InvalidInputException.class, folder -> FuzzedLanguage.rules()),
    KNOWN(InvalidInputException.class, folder -> FuzzedLanguage::knownFindings),
    MACHINE(InvalidInputException.class, FuzzedLanguage::machine),
    GOAL_MODEL(InvalidInputException.class, folder -> GoalModelFuzzer::parse),
    OUTLINE(InvalidInputException.class, FuzzedFiles::outline),
    LEVEL(InvalidInputException.class, folder -> FuzzedFiles::level),
    MODEL(InvalidInputException.class, FuzzedFiles::model),
    POLICY(InvalidInputException.class, PolicyFuzzer::in),
    PATHS(IOException.class, PathsFuzzer::in),
    RECORDING(InvalidInputException.class, RecordingFuzzer::in),
    RESULTS(InvalidInputException.class, FuzzedFiles::results),
    HISTORY(InvalidInputException.class, FuzzedFiles::history),
    MAP(IOException.class, folder -> FuzzedFiles::map),
    HEATMAP(IOException.class, FuzzedFiles::heatmap),
    CODE_COVERAGE(IOException.class, CoverageFuzzer::in),
    PROTOCOL(GameException.class, folder -> FuzzedBridge::play),
    LAB_RECRUITS(BadMessageException.class, folder -> LabRepliesFuzzer::parse),
    LAB_SERVER(BadMessageException.class, LabRequestsFuzzer::in),
    SPACE_ENGINEERS(BadMessageException.class, folder -> PluginRepliesFuzzer::parse),
    DEVTOOLS(BadMessageException.class, PageEventsFuzzer::in),
    GODOT(NeverThrown.class, GodotFuzzer::in),
    GAME_LOG(NeverThrown.class, folder -> FuzzedFiles::gameLog),
    MCP(NeverThrown.class, folder -> McpFuzzer.start());

    /** For a parser that takes any input, or answers a bad one by itself. */
    private static final class NeverThrown extends RuntimeException {}

    private interface Setup {
        FuzzedParser in(Path folder) throws IOException;
    }

    private final Class<? extends Exception> refusal;
    private final Setup setup;

    ParserFuzz(Class<? extends Exception> refusal, Setup setup) {
        this.refusal = refusal;
        this.setup = setup;
    }

    /** Gives why the parser refuses an input, if it does, and lets any other exception through. */
    public Function<byte[], Optional<Exception>> start(Path folder) throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("b1,A", "@1.A."));
        FuzzedParser parser = setup.in(folder);
        return input -> {
            try {
                parser.parse(input);
                return Optional.empty();
            } catch (IOException | RuntimeException e) {
                if (refusal.isInstance(e)) {
                    return Optional.of(e);
                }
                throw e instanceof IOException io ? new UncheckedIOException(io) : (RuntimeException) e;
            }
        };
    }
}
