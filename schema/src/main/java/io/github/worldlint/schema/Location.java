package io.github.worldlint.schema;

/**
 * A span of a file and the JSON value that it holds.
 *
 * @param start the offset of the first character
 * @param end the offset after the last character
 */
public record Location(SourceFile file, Pointer path, int start, int end) {
    /** The file as a whole, for a finding about no value in particular. */
    public static Location of(SourceFile file) {
        return new Location(file, Pointer.ROOT, 0, 0);
    }

    /** The JSON Pointer; the root is the empty string. */
    public String pointer() {
        return path.toString();
    }

    public int line() {
        return file.lineOf(start);
    }

    public int column() {
        return file.columnOf(start);
    }

    public int endLine() {
        return file.lineOf(end);
    }

    public int endColumn() {
        return file.columnOf(end);
    }

    /** Whether it lies in one of the packs under check, rather than in a dependency or in vanilla. */
    public boolean isChecked() {
        return file.owner() == SourceFile.Owner.CHECKED;
    }

    @Override
    public String toString() {
        return file.name() + ":" + line() + ":" + column();
    }
}
