package dev.iv4xr.labrecruits;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** The built-in profile for {@code emotions}, which both Lab Recruits connectors offer. */
public final class LabEmotionProfile {
    public static final Map<String, String> BY_NAME = Map.of("lab-recruits", read());

    private LabEmotionProfile() {}

    private static String read() {
        try {
            return IOUtils.toString(LabEmotionProfile.class.getResource("player.yaml"), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
