package io.github.worldlint.linter.check;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One file that is being fixed in memory, with the bytes that it had. */
final class FixedFile {
    private final Path pack;
    private final Path path;
    private final SourceFile original;
    private final List<Finding> fixed = new ArrayList<>();
    private String text;

    /** @param original as the check read it */
    FixedFile(Path pack, SourceFile original) {
        this.pack = pack;
        this.path = pack.resolve(original.pathInPack());
        this.original = original;
        this.text = original.text();
    }

    String text() {
        return text;
    }

    List<Finding> fixed() {
        return fixed;
    }

    /** Makes those certain fixes that do not touch each other. The others wait for the next round. */
    void fix(List<Finding> findings) {
        List<Fix.Edit> edits = new ArrayList<>();
        for (Finding finding : findings) {
            List<Fix.Edit> own = finding.certainFix().orElseThrow().edits();
            if (own.stream()
                    .allMatch(edit -> edits.stream()
                            .noneMatch(other -> edit.at().start() <= other.at().end()
                                    && other.at().start() <= edit.at().end()))) {
                edits.addAll(own);
                fixed.add(finding);
            }
        }
        text = new Fix("", true, edits).applyTo(findings.get(0).at().file());
    }

    /**
     * Replaces the file that its path leads to.
     *
     * @return why it was left as it was, if so
     */
    Optional<String> write() {
        return writeOrRefuse().map(reason -> original.name() + ": " + reason + ".");
    }

    private Optional<String> writeOrRefuse() {
        try {
            Path real = path.toRealPath();
            byte[] old = Files.readAllBytes(real);
            String onDisk = new String(old, StandardCharsets.UTF_8);
            String read = JsonReader.decode(old);
            if (read.equals(text)) {
                // Another path of the pack links to it.
                return Optional.empty();
            } else if (!real.startsWith(pack.toRealPath())) {
                return Optional.of("it links to a file outside the pack");
            } else if (!read.equals(original.text())) {
                return Optional.of("it differs from the version that was checked");
            } else if (!Arrays.equals(old, onDisk.getBytes(StandardCharsets.UTF_8))) {
                return Optional.of("it is not valid UTF-8, so writing it would change other characters");
            } else if (!Files.isWritable(real)) {
                return Optional.of("it is read-only");
            }
            String byteOrderMark = onDisk.substring(0, onDisk.length() - read.length());
            AtomicFiles.write(real, byteOrderMark + text);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(AtomicFiles.reason(e));
        } catch (WorldlintException e) {
            return Optional.of(
                    e.getCause() instanceof IOException cause
                            ? AtomicFiles.reason(cause)
                            : String.valueOf(e.getMessage()));
        }
    }
}
