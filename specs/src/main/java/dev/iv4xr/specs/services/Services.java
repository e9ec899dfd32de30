package dev.iv4xr.specs.services;

import java.util.List;
import java.util.ServiceLoader;

/** Loads the implementations of an interface that are listed in META-INF/services. */
public final class Services {

    private Services() {}

    /** New instances, in the order of the class path and then of their lines. */
    public static <T> List<T> load(Class<T> type) {
        return ServiceLoader.load(type, type.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
