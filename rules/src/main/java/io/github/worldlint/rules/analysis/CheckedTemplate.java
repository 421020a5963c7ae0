package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** A template of the checked packs that can be read, and that no other pack hides. */
record CheckedTemplate(Id id, Location at, TemplateOutline outline) {
    /** The files of all of them, and of those that cannot be read. */
    static List<PackFile> files(PackStack packs) {
        List<PackFile> files = packs.keys().stream()
                .filter(CheckedTemplate::isTemplate)
                .flatMap(key -> packs.packFile(key).stream())
                .filter(file -> file.owner() == SourceFile.Owner.CHECKED)
                .toList();
        if (!files.isEmpty()) {
            packs.packs().stream()
                    .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                    .forEach(view -> view.pack().readOutlines());
        }
        return files;
    }

    static boolean isTemplate(Key key) {
        return key.registry() == Registry.TEMPLATE && !key.isTag();
    }

    TemplateContents contents() {
        return outline.contents();
    }

    /** A position as messages give it. It counts from the template's corner, as in the file. */
    static String position(Coordinates at) {
        return "(" + at.x() + ", " + at.y() + ", " + at.z() + ")";
    }

    /** Such as "the block at (1, 0, 2) and 3 more". */
    static String places(String noun, TemplateContents.Use<?> use) {
        return "the " + noun + " at " + position(use.first())
                + (use.count() > 1 ? " and " + Words.grouped(use.count() - 1) + " more" : "");
    }
}
