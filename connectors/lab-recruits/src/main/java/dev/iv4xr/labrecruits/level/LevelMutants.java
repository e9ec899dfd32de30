package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.labrecruits.level.LabLevel.ObjectLink;
import dev.iv4xr.labrecruits.level.LevelSheet.SheetRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the mutants of a level. Each differs in one link of a button, or in how one door starts. */
public final class LevelMutants {
    /** The game skips this row. It is no object code, so the game always takes the first sheet for the links. */
    private static final String FIRST_ROW = "(mutant),\n";

    private final Path file;
    private final LabLevel level;
    private final String floors;

    /** The objects that a link can name, which is the first one with each id. */
    private final Collection<Integer> linkable;

    private final List<Mutant> mutants = new ArrayList<>();

    private LevelMutants(Path file, String text) {
        this.file = file;
        level = LevelReader.parse(file, text);
        floors = LevelReader.floors(LevelSheet.split(text)).stream()
                .map(floor -> floor.rows().stream().map(SheetRow::text).collect(Collectors.joining("\n", "|", "\n")))
                .collect(Collectors.joining());
        linkable = new TreeSet<>(LinkSheetReader.byId(level.objects()).values());
    }

    /** @throws GameException if the file cannot be read */
    public static List<Mutant> of(Path file) {
        try {
            LevelMutants all = new LevelMutants(file.toAbsolutePath().normalize(), LevelReader.text(file));
            all.mutateLinks();
            all.mutateDoors();
            return all.mutants;
        } catch (IOException e) {
            throw new GameException(GameException.Fault.UNAVAILABLE, "cannot read the level " + file + ": " + e, e);
        }
    }

    private void mutateLinks() {
        Set<ObjectLink> present = new LinkedHashSet<>(level.links());
        present.removeIf(link -> !typeOf(link.source()).isButton());
        List<ObjectLink> absent = linkable.stream()
                .filter(source -> typeOf(source).isButton())
                .flatMap(source -> linkable.stream().map(target -> new ObjectLink(source, target)))
                .filter(link -> typeOf(link.source()).canControl(typeOf(link.target())) && !present.contains(link))
                .toList();
        present.forEach(link -> rewire("remove-link", "remove " + describe(link), List.of(link), List.of()));
        absent.forEach(link -> rewire("add-link", "add " + describe(link), List.of(), List.of(link)));
        for (ObjectLink link : present) {
            absent.stream()
                    .filter(other -> other.source() == link.source() || other.target() == link.target())
                    .forEach(other -> rewire(
                            "move-link",
                            "move " + describe(link) + " to " + describe(other),
                            List.of(link),
                            List.of(other)));
        }
    }

    private void rewire(String operator, String name, List<ObjectLink> removed, List<ObjectLink> added) {
        add(operator, name, () -> {
            List<ObjectLink> links = new ArrayList<>(level.links());
            removed.forEach(links::remove);
            links.addAll(added);
            return sheet(links) + floors;
        });
    }

    private void mutateDoors() {
        for (int door : linkable) {
            if (typeOf(door).isDoor()) {
                boolean opens = typeOf(door) == LevelObjectType.DOOR;
                String object = "(?<=[,:|\n])o?d(?=([>#][^,:|^\n]*)?\\^" + Pattern.quote(id(door)) + "[,:^\n])";
                add(
                        opens ? "open-door" : "close-door",
                        id(door) + " starts " + (opens ? "open" : "closed"),
                        () -> sheet(level.links()) + floors.replaceFirst(object, opens ? "od" : "d"));
            }
        }
    }

    private void add(String operator, String name, Supplier<String> text) {
        mutants.add(new Mutant(
                file.toString(),
                operator,
                name,
                folder -> new Arguments(
                        Map.of("level", Files.writeString(folder.resolve(file.getFileName()), text.get())))));
    }

    private String sheet(List<ObjectLink> links) {
        return links.stream()
                .map(link -> id(link.source()) + "," + id(link.target()) + "\n")
                .collect(Collectors.joining("", FIRST_ROW, ""));
    }

    private String describe(ObjectLink link) {
        return id(link.source()) + " -> " + id(link.target());
    }

    private String id(int object) {
        return LinkSheetReader.idOf(level.objects().get(object));
    }

    private LevelObjectType typeOf(int object) {
        return level.objects().get(object).type();
    }
}
