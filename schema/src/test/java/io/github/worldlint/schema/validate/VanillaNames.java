package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.release.Catalogue;
import java.util.Optional;

/** Just what a release's catalogue lists.  */
record VanillaNames(Release release) implements Names {
    @Override
    public Presence presence(Key key) {
        return Catalogue.of(release).contains(key) ? Presence.PRESENT : Presence.MISSING;
    }

    @Override
    public Optional<Finding> unbound(Reference reference) {
        Severity severity = reference.ifMissing() == Reference.IfMissing.GOES_ON ? Severity.WARNING : Severity.ERROR;
        return Optional.of(LoadRules.UNBOUND_REFERENCE.finding(
                severity, reference.at(), "There is no `" + reference.target() + "`.", ""));
    }
}
