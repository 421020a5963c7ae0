package io.github.worldlint.linter.why;

import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names places briefly, and lists their files in full at the end. */
final class SourceNames {
    private final Style style;
    private final Set<String> packFiles = new LinkedHashSet<>();

    SourceNames(Style style) {
        this.style = style;
    }

    /** The file is named only where it changes, and its folders are left for the end. */
    String of(Location at, @Nullable Location outer) {
        SourceFile file = at.file();
        if (outer != null && outer.file().equals(file)) {
            return style.dim("[line " + at.line() + "]");
        }
        boolean isVanilla = file.owner() == SourceFile.Owner.VANILLA;
        if (!isVanilla) {
            packFiles.add(Printable.line(file.name()));
        }
        String name = file.name().substring(file.name().lastIndexOf('/') + 1);
        return style.dim("[" + (isVanilla ? "vanilla " : "") + Printable.line(name) + ":" + at.line() + "]");
    }

    /** The lines that end an explanation. */
    List<String> footer() {
        return packFiles.isEmpty()
                ? List.of()
                : Stream.concat(
                                Stream.of("", style.frame("Files:")),
                                packFiles.stream().map(file -> "  " + style.dim(file)))
                        .toList();
    }
}
