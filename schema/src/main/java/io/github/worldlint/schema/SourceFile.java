package io.github.worldlint.schema;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one file, with the name that findings give it. Two readings of the same text are equal. */
public final class SourceFile {
    /** Whose file it is. Only faults in the checked packs are reported, and blame prefers them. */
    public enum Owner {
        CHECKED,
        DEPENDENCY,
        VANILLA
    }

    private final String name;
    private final String pathInPack;
    private final Owner owner;
    private final String text;
    private volatile int @Nullable [] lineStarts;

    /**
     * @param name the forward-slash path shown to users, which ends with {@code pathInPack}
     * @param text the content without a byte order mark; empty for a folder or a file that is not read
     */
    public SourceFile(String name, String pathInPack, Owner owner, String text) {
        this.name = name;
        this.pathInPack = pathInPack;
        this.owner = owner;
        this.text = text;
    }

    public String name() {
        return name;
    }

    public String pathInPack() {
        return pathInPack;
    }

    public Owner owner() {
        return owner;
    }

    public String text() {
        return text;
    }

    /** The one-based line that holds a character offset. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The one-based column of a character offset, in UTF-16 units. */
    public int columnOf(int offset) {
        return offset - lineStarts()[lineOf(offset) - 1] + 1;
    }

    public int lineCount() {
        return lineStarts().length;
    }

    /** The text of a one-based line, without its line break. */
    public String line(int number) {
        int[] starts = lineStarts();
        int start = starts[number - 1];
        int end = number < starts.length ? starts[number] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(start, end);
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(this::startsLine)
                    .toArray();
            lineStarts = starts;
        }
        return starts;
    }

    private boolean startsLine(int offset) {
        char before = offset == 0 ? '\n' : text.charAt(offset - 1);
        return before == '\n' || (before == '\r' && !text.startsWith("\n", offset));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SourceFile file
                        && owner == file.owner
                        && name.equals(file.name)
                        && text.equals(file.text));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
