package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a string names something: the values of {@code x-reference}. */
enum IdForm {
    /** It is no id. */
    NONE,
    ID,
    ID_OR_TAG,
    TAG,
    /** A tag without its {@code #}, which matches nothing if it is missing. */
    TAG_KEY,
    /** An id that is looked up only during generation, which crashes if it is missing. */
    LATE,
    /** An id that the game never insists on. */
    UNCHECKED;

    static IdForm of(boolean isId, String written) {
        if (written.isEmpty()) {
            return isId ? ID : NONE;
        }
        return valueOf(written.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The id in a text, without any {@code #}; null if the text is not of this form. */
    @Nullable
    Id parse(String text) {
        boolean hash = text.startsWith("#");
        if (hash ? this != TAG && this != ID_OR_TAG : this == TAG) {
            return null;
        }
        return Id.parse(hash ? text.substring(1) : text).orElse(null);
    }

    boolean namesTag(String text) {
        return this == TAG_KEY || text.startsWith("#");
    }
}
