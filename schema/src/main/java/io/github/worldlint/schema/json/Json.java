package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A JSON value that knows where it was written.
 *
 * <p>The accessors are for validated documents: they throw if the value is of another kind.
 */
public sealed interface Json {
    Location at();

    /** Members in written order. Of equal keys the last value wins, at the first one's position. */
    record Obj(Location at, Map<String, Member> members) implements Json {}

    /** @param keyAt the span of the key, with the pointer of its value */
    record Member(String key, Location keyAt, Json value) {}

    record Arr(Location at, List<Json> items) implements Json {}

    record Str(Location at, String value) implements Json {}

    /** Kept as written, because the game rounds a float once from the decimal text. */
    record Num(Location at, String literal) implements Json {}

    record Bool(Location at, boolean value) implements Json {}

    record Null(Location at) implements Json {}

    /**
     * Stands for a faulty node or a mod's in what the decoders are given. No reader makes one.
     *
     * @param parts the nearest nodes inside it
     */
    record Unknown(Location at, boolean isMods, List<Part> parts) implements Json {}

    record Part(NodeKind kind, Json value) {}

    /** Whether a key is one under which authors keep remarks, since JSON has no comments. */
    static boolean isCommentKey(String key) {
        return key.startsWith("_")
                || key.startsWith("//")
                || key.equals("$schema")
                || key.equals("$comment")
                || key.equals("comment")
                || key.equals("note");
    }

    /** The member of that name, if this is an object that has it. To the game, {@code null} is the same as absent. */
    default Optional<Json> find(String key) {
        Member member = this instanceof Obj object ? object.members().get(key) : null;
        return member == null || member.value() instanceof Null ? Optional.empty() : Optional.of(member.value());
    }

    /** The id that this value is, if it is a string and well formed. */
    default Optional<Id> findId() {
        return this instanceof Str text ? Id.parse(text.value()) : Optional.empty();
    }

    default Json get(String key) {
        return find(key).orElseThrow(() -> new IllegalStateException(at() + " has no " + key));
    }

    default List<Json> asList() {
        return ((Arr) this).items();
    }

    default Map<String, Member> asMap() {
        return ((Obj) this).members();
    }

    default String asString() {
        return ((Str) this).value();
    }

    default Id asId() {
        return Id.of(asString());
    }

    default boolean asBoolean() {
        return ((Bool) this).value();
    }

    default float asFloat() {
        return Float.parseFloat(((Num) this).literal());
    }

    default double asDouble() {
        return Double.parseDouble(((Num) this).literal());
    }

    /** As the game reads it: a fraction is cut toward zero and only the low 32 bits are kept. */
    default int asInt() {
        return (int) asLong();
    }

    default long asLong() {
        return new BigDecimal(((Num) this).literal()).longValue();
    }
}
