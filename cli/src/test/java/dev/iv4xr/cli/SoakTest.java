package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.Vault;
import dev.iv4xr.socket.fakes.Launches;
import dev.iv4xr.testkit.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Many tests against a game that breaks at random. {@code -Dsoak=1000} sets how many. */
@Needs({"python3", "/proc/self/fd"})
class SoakTest {
    private static final int TESTS = Integer.getInteger("soak", 30);

    private static final String GAME = """
            import os, random, signal, sys, time
            sys.path.append('%s')
            from vault_bridge import *
            open('launches', 'a').write(f"{os.getpid()} {os.environ['IV4XR_PORT']}\\n")
            hello, reset, advance, view = VaultGame.hello, VaultGame.reset, VaultGame.advance, VaultGame.view
            VaultGame.hello = lambda self: {**hello(self), 'options': [{'name': 'number', 'type': 'number'}]}
            def begin(self, seed, options):
                reset(self, seed, {'map': vault.MAP})
                self.number, self.dice, self.garbled = options['number'], random.Random(seed), False
            def step(self, seconds):
                advance(self, seconds)
                if self.dice.random() < 0.04:
                    with open('faults', 'a') as faults:
                        print(self.number, file=faults)
                    fault = self.dice.choice(['KILL', 'STOP', 'stall', 'garble'])
                    self.garbled = fault == 'garble'
                    if fault == 'stall':
                        time.sleep(600)
                    elif not self.garbled:
                        os.kill(os.getpid(), getattr(signal, 'SIG' + fault))
            VaultGame.reset, VaultGame.advance = begin, step
            VaultGame.view = lambda self, agent: {'position': 'nowhere'} if self.garbled else view(self, agent)
            main()
            """.formatted(Vault.FOLDER);

    @TempDir
    Path folder;

    private CommandRun soak(int tests) throws IOException {
        Files.writeString(folder.resolve("game.py"), GAME);
        Files.writeString(folder.resolve("faults"), "");
        return CommandRun.spec(
                folder, """
                sut: {connector: socket, timeout: 1s, launch: {command: [python3, -B, game.py], grace: 100ms}, with: {number: '${n}'}}
                tests: [{name: t, matrix: {n: %s}, goal: {wait: {cycles: 10}}}]
                """.formatted(IntStream.range(0, tests).boxed().toList()), "--jobs", 4);
    }

    /** The JDK keeps idle threads of its own for a while. */
    private static List<String> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> !name.matches("process reaper.*|ForkJoinPool.*|Java2D.*"))
                .toList();
    }

    private static int handles() {
        return new File("/proc/self/fd").list().length;
    }

    @Test
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    void noResultIsLostAndNothingLeaks() throws Exception {
        // A first run opens the files and threads that stay open, so that they do not count as leaks.
        soak(4);
        int threads = threads().size();
        int handles = handles();

        CommandRun run = soak(TESTS);

        Set<String> faults = Set.copyOf(Files.readAllLines(folder.resolve("faults")));
        List<String> verdicts = run.verdicts();
        assertThat(faults).hasSizeBetween(TESTS / 10, TESTS * 9 / 10);
        assertThat(verdicts).hasSize(TESTS).contains("passed");
        assertThat(faults)
                .allSatisfy(number ->
                        assertThat(verdicts.get(Integer.parseInt(number))).matches("(crash|hang): .*"));
        assertThat(Files.readString(run.results().resolve("junit.xml")).split("<testcase "))
                .hasSize(TESTS + 1);
        for (int i = 0; i < 100 && (threads().size() > threads || handles() > handles); i++) {
            Thread.sleep(50);
        }
        assertThat(new Launches(folder).all()).noneMatch(launch -> Launches.isRunning(launch.split(" ")[0]));
        assertThat(threads()).hasSizeLessThanOrEqualTo(threads);
        assertThat(handles()).isLessThanOrEqualTo(handles);
    }
}
