package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Where the values of a TOML file are written. Jackson keeps no positions, and tomlj is too slow to start for every run. */
final class TomlPositions {
    private final SourceFile file;
    private final TomlTable root;

    /** @param position null for the root */
    private record Placed(Object value, @Nullable TomlPosition position) {}

    TomlPositions(SourceFile file) {
        this.file = file;
        root = Toml.parse(file.text());
    }

    /** The offset of a value, or of the nearest one around it that is written. */
    int offsetOf(Pointer path) {
        TomlPosition position = find(path).position();
        if (position == null) {
            return 0;
        }
        int lineStart = 0;
        for (int line = 1; line < position.line(); line++) {
            lineStart = file.text().indexOf('\n', lineStart) + 1;
        }
        return Math.min(lineStart + position.column() - 1, file.text().length());
    }

    private Placed find(Pointer path) {
        if (path.parent() == null) {
            return new Placed(root, null);
        }
        Placed parent = find(path.parent());
        List<String> key = List.of(path.segment());
        if (parent.value() instanceof TomlTable table && table.contains(key)) {
            return new Placed(Objects.requireNonNull(table.get(key)), table.inputPositionOf(key));
        }
        int index = NumberUtils.toInt(path.segment(), Integer.MAX_VALUE);
        if (parent.value() instanceof TomlArray list && index >= 0 && index < list.size()) {
            return new Placed(list.get(index), list.inputPositionOf(index));
        }
        return parent;
    }
}
