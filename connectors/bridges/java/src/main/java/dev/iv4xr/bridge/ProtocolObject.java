package dev.iv4xr.bridge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A JSON object of the protocol, which its subclass fills in. */
abstract class ProtocolObject {
    private final Map<String, Object> members = new LinkedHashMap<>();
    private final Map<String, List<Object>> lists = new LinkedHashMap<>();
    private final Map<String, Object> properties = new LinkedHashMap<>();

    final void put(String name, Object value) {
        members.put(name, value);
    }

    /** The member that is a list, which is sent from now on, even if it stays empty. */
    final List<Object> list(String name) {
        return lists.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    final void putProperty(String name, Object value) {
        properties.put(name, value);
        members.put("properties", properties);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @JsonValue
    final Map<String, Object> json() {
        Map<String, Object> all = new LinkedHashMap<>(members);
        all.putAll(lists);
        return all;
    }
}
