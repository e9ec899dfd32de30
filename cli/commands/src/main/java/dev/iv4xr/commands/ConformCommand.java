package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PluginOptions;
import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.ValueTypes;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "conform",
        description = "Check a running bridge against the generic protocol, and say what to fix.",
        sortOptions = false)
final class ConformCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ADDRESS", description = "Where the bridge listens, as host:port.")
    private String address = "";

    @Option(names = "--with", paramLabel = "NAME=VALUE", description = "One of the game's options.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long one reply may take. Default: ${DEFAULT-VALUE}.")
    private String timeout = "10s";

    @Override
    public Integer call() {
        Address bridge = Address.parse(address);
        if (bridge == null || !bridge.isFixed()) {
            throw new ParameterException(
                    command.commandLine(), "ADDRESS must be host:port, such as 127.0.0.1:8054, not '" + address + "'");
        }
        Duration patience = ValueTypes.duration(timeout);
        if (patience == null) {
            throw new ParameterException(command.commandLine(), "--timeout must be a time with its unit, such as 10s");
        }
        PrintWriter out = command.commandLine().getOut();
        Site site = new Site(bridge, null, patience, true, line -> {});
        List<Examiner.Grade> grades = new ArrayList<>();
        try {
            new PluginOptions().connector("socket", Examiner.class, "examine").examine(site, options, finding -> {
                grades.add(finding.grade());
                out.println(SourceExcerpt.printable(line(finding)));
            });
        } catch (IllegalArgumentException unfit) {
            throw new ParameterException(command.commandLine(), unfit.getMessage(), unfit);
        }
        int failed = Collections.frequency(grades, Examiner.Grade.FAILED);
        out.println((failed == 0 ? "The bridge conforms" : "The bridge does not conform") + ": "
                + Collections.frequency(grades, Examiner.Grade.PASSED) + " passed, " + failed + " failed, "
                + Collections.frequency(grades, Examiner.Grade.WARNING) + " to look at.");
        return failed == 0 ? ExitCodes.OK : ExitCodes.TEST_FAILED;
    }

    private static String line(Examiner.Finding finding) {
        return switch (finding.grade()) {
            case PASSED -> "PASS  " + finding.check();
            case WARNING -> "WARN  " + finding.check() + ": " + finding.advice();
            case FAILED -> "FAIL  " + finding.check() + ": " + finding.advice();
        };
    }
}
