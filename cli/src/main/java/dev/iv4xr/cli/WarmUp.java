package dev.iv4xr.cli;

import dev.iv4xr.reports.heatmap.PanelPicture;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;

/** Loads the libraries that a command will need on another core, since that takes half of a short run. */
final class WarmUp {
    private WarmUp() {}

    static void startFor(String command) {
        if (Set.of("run", "validate", "list", "inspect", "replay").contains(command)) {
            Thread thread = new Thread(() -> load(command), "warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void load(String command) {
        ExpressionCompiler.warmUp();
        if (command.equals("run")) {
            try {
                drawPicture();
            } catch (IOException | LinkageError e) {
                // The run reports this when it draws its own.
            }
        }
    }

    private static void drawPicture() throws IOException {
        PanelPicture picture = new PanelPicture("iv4xr", 1, 1, 1, 0);
        picture.canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        picture.canvas.fillOval(0, 0, 8, 8);
        picture.writePng(OutputStream.nullOutputStream());
    }
}
