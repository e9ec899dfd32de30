package dev.iv4xr.engine.agent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One agent's inbox. Messages arrive at once, and wait in order until they are received. */
public final class Mailbox {
    private static final int MAX_UNREAD = 100_000;

    private final String owner;
    private final @Nullable String role;
    private final List<Mailbox> team;
    /** Grouped by name, so that messages which nobody reads do not slow down the search for another. */
    private final Map<String, Deque<Message>> unread = new LinkedHashMap<>();

    private int count;
    private boolean closed;
    private boolean fresh;
    private @Nullable Message latest;

    /** @param team the mailboxes of the test, which this one joins */
    public Mailbox(String owner, @Nullable String role, List<Mailbox> team) {
        this.owner = owner;
        this.role = role;
        this.team = team;
        team.add(this);
    }

    /**
     * The mailbox with this id if one is given, else the others with this role if one is given, else all the others.
     */
    public List<Mailbox> addressees(@Nullable String id, @Nullable String wantedRole) {
        return team.stream()
                .filter(other -> id != null
                        ? other.owner.equals(id)
                        : !other.equals(this) && (wantedRole == null || wantedRole.equals(other.role)))
                .toList();
    }

    public List<String> teamIds() {
        return team.stream().map(Mailbox::owner).toList();
    }

    public String owner() {
        return owner;
    }

    /** Returns false if the mailbox is full. */
    public boolean deliver(Message message) {
        if (!closed && count < MAX_UNREAD) {
            unread.computeIfAbsent(message.name(), unused -> new ArrayDeque<>()).add(message);
            count++;
            fresh = true;
            return true;
        }
        return closed;
    }

    /** Takes the oldest message of this name, from this sender if one is given. */
    @Nullable
    Message take(String name, @Nullable String from) {
        for (Iterator<Message> queue =
                        unread.getOrDefault(name, new ArrayDeque<>(0)).iterator();
                queue.hasNext(); ) {
            Message message = queue.next();
            if (from == null || from.equals(message.from())) {
                queue.remove();
                count--;
                latest = message;
                return message;
            }
        }
        return null;
    }

    /** The message that was received last. */
    public @Nullable Message latest() {
        return latest;
    }

    public List<String> unreadNames() {
        return unread.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a message has arrived since the last call. */
    public boolean hasNewMessages() {
        boolean any = fresh;
        fresh = false;
        return any;
    }

    /** Drops all present and future messages, because the owner has finished. */
    public void close() {
        closed = true;
        unread.clear();
    }
}
