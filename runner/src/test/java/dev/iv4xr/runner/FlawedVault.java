package dev.iv4xr.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Specs on the sample game of the Python bridge, with a bug patched in as it starts. */
public final class FlawedVault {
    /** A flaw that runs one Python statement, given for {@code %s}, whenever a gem is taken. */
    public static final String ON_GEM = """
            use = vault.Vault.use
            def flawed(self, hero, name):
                refusal = use(self, hero, name)
                if name.startswith('gem') and refusal is None:
                    %s
                return refusal
            vault.Vault.use = flawed
            """;

    private FlawedVault() {}

    /** Writes the flawed game into the folder, and returns a spec with one test, which has the given keys. */
    public static String spec(Path folder, String flaw, String navigation, String test) throws IOException {
        Files.writeString(
                folder.resolve("game.py"),
                "import os, sys\nsys.path.append('" + Vault.FOLDER + "')\nfrom vault_bridge import *\n" + flaw
                        + "\nmain()\n");
        return """
                sut:
                  connector: socket
                  launch: {command: [python3, -B, game.py, --navigation, %s]}
                tests:
                - name: t
                """.formatted(navigation) + test.indent(2);
    }
}
