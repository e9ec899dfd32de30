package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PluginOptions;
import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Servable;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Offer a simulator as a game server, until it is stopped.", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    private static final double SLOWEST = 0.001;
    private static final double FASTEST = 1000;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "GAME", description = "lab-sim, which speaks the protocol of Lab Recruits.")
    private String game = "";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for a free one. Default: ${DEFAULT-VALUE}.")
    private int port = 8053;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: ${DEFAULT-VALUE}.")
    private String bind = "127.0.0.1";

    @Option(names = "--time-scale", paramLabel = "X", description = "Game seconds in one second. Default: 1.")
    private double timeScale = 1;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() {
        if (port < 0 || port > 65535) {
            throw new ParameterException(command.commandLine(), "--port must be from 0 to 65535");
        }
        if (!(timeScale >= SLOWEST && timeScale <= FASTEST)) {
            throw new ParameterException(command.commandLine(), "--time-scale must be from 0.001 to 1000");
        }
        PrintWriter err = command.commandLine().getErr();
        try (Servable.Server server = plugins.connector(game, Servable.class, "serve")
                .listen(new Address(bind, port), timeScale, line -> err.println(SourceExcerpt.printable(line)))) {
            PrintWriter out = command.commandLine().getOut();
            out.println(game + " is listening on " + server.address());
            out.flush();
            server.serve();
        }
        return ExitCodes.OK;
    }
}
