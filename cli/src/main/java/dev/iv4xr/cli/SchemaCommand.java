package dev.iv4xr.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.iv4xr.cli.output.Json;
import dev.iv4xr.specs.plan.SpecSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "schema", description = "Print the JSON Schema of a spec, for completion and checking in editors.")
final class SchemaCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        Main.dataOut(command).print(text(plugins));
        return ExitCodes.OK;
    }

    static String text(PluginOptions plugins) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
            Json.write(json, SpecSchema.of(plugins.connectors()));
        }
        return text + "\n";
    }
}
