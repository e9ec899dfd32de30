package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.line.Link;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a bridge through the protocol. A check that breaks the connection leaves the next one a new one. */
final class Conformance {
    private static final long SEED = 1;

    private final Site site;
    private final Map<String, String> typed;
    private final Consumer<Examiner.Finding> findings;
    private final Set<String> strays = new LinkedHashSet<>();
    private @Nullable BridgeGame game;
    private Arguments options = Arguments.NONE;
    private boolean greeted;
    private boolean lost;

    Conformance(Site site, Map<String, String> options, Consumer<Examiner.Finding> findings) {
        this.site = site;
        typed = options;
        this.findings = findings;
    }

    void run() {
        try {
            // Nothing listening is no fault of the bridge, so it is thrown rather than graded.
            Rpc first = new Rpc(site, strays::add);
            if (must("hello", () -> {
                game = BridgeGame.greet(first, true);
                return Optional.empty();
            })) {
                greeted = true;
                Offer offer = game().hello.offer();
                options = TypedOptions.read(offer.options(), typed);
                if (must("reset, describe and observe", () -> world().observe())) {
                    play(offer);
                }
                envelope();
            }
            strays.stream()
                    .limit(20)
                    .forEach(stray ->
                            findings.accept(new Examiner.Finding(Examiner.Grade.WARNING, "known members", stray)));
        } finally {
            hangUp();
        }
    }

    private void play(Offer offer) {
        must("a step lets time pass", () -> world().timePasses());
        must("every agent obeys in one step", () -> world().allAgentsStep());
        must("using what is not there is refused", () -> world().unknownUseIsRefused());
        if (offer.has(Capability.LOCK_STEP)) {
            must("in lock-step, nothing changes between steps", () -> world().standsStill());
        }
        if (offer.navigates()) {
            must("an agent finds its way, and stops when idle", () -> world().walks());
        }
        if (offer.has(Capability.RESET)) {
            must("a reset undoes a test", () -> world().resetsLike(this::world));
        }
        if (offer.has(Capability.RESET) && offer.has(Capability.LOCK_STEP)) {
            must("the same seed gives the same play", () -> world().repeatsLike(this::world));
        }
        if (offer.has(Capability.SCREENSHOT)) {
            must("screenshot", () -> world().screenshot());
        }
    }

    private void envelope() {
        must("a request may come in pieces", this::gathersPieces);
        must("an unknown method gets an error", () -> {
            Link.Request request = game().rpc.request("no-such-method", "", Map.of());
            return refuses(request.name(), request.line(), -32601);
        });
        check(
                "a line that is not JSON gets an error",
                Examiner.Grade.WARNING,
                () -> refuses("a line that is not JSON", "{not json\n".getBytes(StandardCharsets.UTF_8), -32700));
        check("a second connection follows the first", Examiner.Grade.WARNING, () -> {
            hangUp();
            game();
            return Optional.empty();
        });
    }

    private Optional<String> gathersPieces() {
        Rpc rpc = game().rpc;
        Link.Request whole = rpc.request("hello", " sent in two pieces", Map.of("version", Hello.VERSION));
        byte[] line = whole.line();
        String hint = "; gather bytes until a line feed comes";
        rpc.link.tell(new Link.Request(whole.name(), Arrays.copyOf(line, line.length / 2), ""));
        rpc.link.pause(TimeUnit.MILLISECONDS.toNanos(100));
        try {
            byte[] rest = Arrays.copyOfRange(line, line.length / 2, line.length);
            rpc.send(new Link.Request(whole.name(), rest, hint), Hello::read);
            return Optional.empty();
        } catch (Rpc.Refusal refusal) {
            return Optional.of("the game took a piece for a request" + hint);
        }
    }

    private Optional<String> refuses(String name, byte[] line, int code) {
        String advice = "answer it with the error code " + code;
        try {
            game().rpc.send(new Link.Request(name, line, "; " + advice), result -> result);
            return Optional.of("the game gave a result; " + advice);
        } catch (Rpc.Refusal refusal) {
            return refusal.code == code
                    ? Optional.empty()
                    : Optional.of("the game said " + refusal.getMessage() + "; " + advice);
        }
    }

    private boolean must(String name, Supplier<Optional<String>> check) {
        return check(name, Examiner.Grade.FAILED, check);
    }

    /** @param check gives what is wrong, if anything */
    private boolean check(String name, Examiner.Grade otherwise, Supplier<Optional<String>> check) {
        if (lost) {
            return false;
        }
        Optional<String> problem;
        try {
            problem = check.get();
        } catch (GameException fault) {

            // Without a hello, no later check can tell anything.
            lost = game == null;
            problem = Optional.of(
                    fault.getMessage() + (lost && greeted ? "; accept a new connection once the last has closed" : ""));
            hangUp();
        }
        findings.accept(
                new Examiner.Finding(problem.isEmpty() ? Examiner.Grade.PASSED : otherwise, name, problem.orElse("")));
        return problem.isEmpty();
    }

    private BridgeGame game() {
        if (game == null) {
            game = BridgeGame.greet(new Rpc(site, strays::add), true);
        }
        return game;
    }

    private WorldChecks world() {
        BridgeGame running = game();
        return new WorldChecks(running.open(options, SEED), running.hello, running.rpc.link).loaded();
    }

    private void hangUp() {
        if (game != null) {
            game.close();
            game = null;
        }
    }
}
