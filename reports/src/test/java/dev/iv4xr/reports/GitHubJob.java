package dev.iv4xr.reports;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The environment of a job on GitHub Actions, whose workspace is this folder. */
public record GitHubJob(Path workspace) {
    public Map<String, String> variables() {
        return Map.of(
                "GITHUB_ACTIONS",
                "true",
                "GITHUB_WORKSPACE",
                workspace.toString(),
                "GITHUB_STEP_SUMMARY",
                summary().toString());
    }

    public Path summary() {
        return workspace.resolve("summary.md");
    }

    /** The lines that GitHub's runner would take for commands. */
    public static List<String> commands(WrittenResults run) {
        return (run.out() + run.err())
                .lines()
                .filter(line -> line.strip().startsWith("::") || line.contains("##["))
                .toList();
    }
}
