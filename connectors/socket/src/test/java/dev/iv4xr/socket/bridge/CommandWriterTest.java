package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.JsonLines;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandWriterTest {
    private static String written(Command command) {
        return new String(JsonLines.line(Map.of("c", CommandWriter.write(command))), StandardCharsets.UTF_8)
                .strip()
                .replace('"', '\'');
    }

    @Test
    void anInputHasTicksOnlyIfItEndsEarly() {
        Map<String, Double> hold = Map.of("right", -0.5, "jump", 1.0);
        assertThat(written(new Command.Input(hold))).isEqualTo("{'c':{'do':'input','hold':{'jump':1,'right':-0.5}}}");
        assertThat(written(new Command.Input(hold, 2, Vec3.ZERO)))
                .isEqualTo("{'c':{'do':'input','hold':{'jump':1,'right':-0.5},'ticks':2}}");
    }

    @Test
    void aClickIsOnAWidgetOrAPoint() {
        assertThat(written(new Command.Click("start"))).isEqualTo("{'c':{'do':'click','widget':'start'}}");
        assertThat(written(new Command.ClickAt(new Vec3(1, 0, 2), true, true)))
                .isEqualTo("{'c':{'do':'click','at':[1.0,0.0,2.0],'button':'right'}}");
    }

    @Test
    void typingMayNameNoWidget() {
        assertThat(written(new Command.Type("Ada", null))).isEqualTo("{'c':{'do':'type','text':'Ada'}}");
        assertThat(written(new Command.Type("", "name"))).isEqualTo("{'c':{'do':'type','text':'','widget':'name'}}");
    }

    @Test
    void aSummaryLeavesOutWhatIsTyped() {
        assertThat(CommandWriter.summarise(List.of(
                        new Command.Type("hunter2", "password"),
                        new Command.Click("start"),
                        new Command.Input(Map.of("up", 1.0, "left", 1.0)))))
                .isEqualTo(" (type, click start, press left+up)");
    }
}
