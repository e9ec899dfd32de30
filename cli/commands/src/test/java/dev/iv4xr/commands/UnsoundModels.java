package dev.iv4xr.commands;

import java.util.Map;

/** Damaged forms of a stored model, which whatever reads one must refuse. */
public final class UnsoundModels {
    private UnsoundModels() {}

    /** Each text, with what the refusal says after the file's name. */
    public static Map<String, String> of(String whole) {
        return Map.of(
                whole.substring(0, whole.length() / 2),
                "is cut short",
                whole.substring(0, whole.length() - 2),
                "is cut short",
                whole.replace("\"version\": 1", "\"version\": 3"),
                "is of version 3",
                whole.replace("\"to\":1,", "\"to\":99,"),
                "is damaged: there is no state 99",
                whole.replace("\"abstraction\": []", "\"abstraction\": null"),
                "is damaged",
                "",
                "is empty",
                "{}",
                "is no model");
    }
}
