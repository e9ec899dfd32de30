package dev.iv4xr.socket.fakes;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The processes that a test's games have listed in a file, each as its id and its port. */
public record Launches(Path folder) {
    public Path file() {
        return folder.resolve("launches");
    }

    public List<String> all() throws IOException {
        return Files.exists(file()) ? Files.readAllLines(file()) : List.of();
    }

    /** Those that still run or listen. */
    public List<String> left() throws IOException {
        return all().stream()
                .filter(line -> isRunning(line.split(" ")[0]) || isTaken(line.split(" ")[1]))
                .toList();
    }

    public static boolean isRunning(String pid) {
        // A zombie has no command.
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    private static boolean isTaken(String port) {
        try {
            new ServerSocket(Integer.parseInt(port), 1, InetAddress.getLoopbackAddress()).close();
            return false;
        } catch (IOException taken) {
            return true;
        }
    }

    /** Writes a script that runs its arguments beside an orphan that ignores TERM, and returns the script's name. */
    public String writeForkingWrapper() throws IOException {
        Files.writeString(folder.resolve("wrapper.sh"), """
                echo "$$ $IV4XR_PORT" >>launches
                (sh -c 'trap "" TERM; echo "$$ $IV4XR_PORT" >>launches; exec sleep 600' &)
                trap 'echo saved >cleaned-up; exit' TERM
                "$@" &
                while :; do sleep 1; done
                """);
        return "wrapper.sh";
    }

    /** The lines of a spec that launch a fake game from that script. */
    public String forkingSut() throws IOException {
        return FakeGame.sut("socket", "none", "grace: 1500ms")
                .replace("command: [", "command: [sh, " + writeForkingWrapper() + ", ");
    }
}
