package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Needs("python3")
class CodeCoverageTest {
    @TempDir
    Path folder;

    /** Plays a game that writes this coverage report when it is told to terminate. */
    private SpecRun run(String report, String least) throws IOException {
        Files.writeString(folder.resolve("report"), report.replace(";;", "\n"));
        Files.writeString(folder.resolve("game.py"), """
                import shutil, signal, sys
                sys.path.append('%s')
                from vault_bridge import main
                def end(*_):
                    if open('report').read():
                        shutil.copy('report', 'coverage')
                    sys.exit()
                signal.signal(signal.SIGTERM, end)
                main()
                """.formatted(Vault.FOLDER));
        return SpecRun.spec(folder, """
                sut: {connector: socket, launch: {command: [python3, -B, game.py]}, coverage: coverage}
                tests: [{name: t, goal: {interact: gem1}, min-coverage: {code: %s}}]
                """.formatted(least));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TN:;;SF:a.py;;DA:1,3;;DA:2,0;;end_of_record;;SF:b.py;;DA:1,1,checksum;;DA:2,10;;end_of_record;;",
                "<?xml version='1.0'?><!DOCTYPE coverage SYSTEM 'no-such.dtd'><coverage><class filename='a'><methods><method><line number='1' hits='3'/>"
                        + "</method></methods><line number='1' hits='3'/><line number='2' hits='0'/></class><class filename='b'>"
                        + "<line number='1' hits='1'/><line number='2' hits='10'/></class></coverage>",
                "<!DOCTYPE report PUBLIC '-//JACOCO//DTD Report 1.1//EN' 'report.dtd'><report><package name='p'><sourcefile name='A'>"
                        + "<line nr='1' mi='0' ci='2'/><line nr='2' mi='3' ci='0'/></sourcefile></package><package name='q'><sourcefile name='A'>"
                        + "<line nr='1' mi='1' ci='1'/><line nr='2' mi='0' ci='10'/></sourcefile></package></report>"
            })
    void eachFormatIsRead(String report) throws IOException {
        SpecRun run = run(report, "0.8");

        assertThat(run.verdict(0)).startsWith("check: the coverage 'code' is 0.75, where 0.8 is the least");
        assertThat(run.result(0).measures()).containsEntry("lines", 4.0);
    }

    @Test
    void aReportThatIsOldOrCutShortMeetsNoMinimum() throws IOException {
        assertThat(run("SF:a;;DA:1,1;;end_of_record", "1").verdict(0)).isEqualTo("passed");

        SpecRun stale = run("", "0.1");
        assertThat(stale.verdict(0)).startsWith("check: the coverage 'code' is unknown");
        assertThat(stale.messages()).contains("the game did not write its code coverage");
        assertThat(run("SF:a;;DA:1,1;;end_of_record;;SF:b;;DA:1,1", "0.1").messages())
                .contains("it is cut short", "is unknown");
    }

    @Test
    void aGameThatWritesOnlyOnANormalExitIsAskedToQuit() throws IOException {
        Files.writeString(folder.resolve("game.py"), """
                import atexit, pathlib, sys
                sys.path.append('%s')
                from vault_bridge import main
                atexit.register(pathlib.Path('coverage').write_text, 'SF:a\\nDA:1,1\\nend_of_record\\n')
                main()
                """.formatted(Vault.FOLDER));

        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: socket, launch: {command: [python3, -B, game.py], grace: 20s}, coverage: coverage}
                tests: [{name: t, goal: {interact: gem1}, min-coverage: {code: 1}}]
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
