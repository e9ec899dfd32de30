package dev.iv4xr.engine.connector;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A TCP address.
 *
 * @param port 0 for a free one, picked for each instance
 */
public record Address(String host, int port) {
    public static final Address FREE = new Address("127.0.0.1", 0);

    private static final Pattern FORM = Pattern.compile("(?:\\[([\\p{XDigit}:.]+)]|([\\w.-]+)):(\\d{1,5})");

    /** From {@code host:port} or {@code [IPv6]:port}; null for anything else. */
    public static @Nullable Address parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(3)) > 65535) {
            return null;
        }
        return new Address(
                Objects.requireNonNullElse(parts.group(1), parts.group(2)), Integer.parseInt(parts.group(3)));
    }

    public boolean isFixed() {
        return port != 0;
    }

    /** Gives all the usual names of the local machine one form. */
    public Address normalised() {
        String name = host.toLowerCase(Locale.ROOT);
        return new Address(Set.of("localhost", "::1", "0.0.0.0").contains(name) ? FREE.host : name, port);
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
