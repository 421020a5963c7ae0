package io.github.worldlint.linter.lsp;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.WrittenNodes;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Suggestions;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Says what a field or a type means, whose an id is, and between which values a density function lies. */
final class Hovers {
    private Hovers() {}

    static Optional<Hover> at(Cursor cursor) {
        Slot slot = cursor.caret().slot();
        if (!cursor.caret().isOnWord()) {
            return Optional.empty();
        }
        Slot owner = slot.parent();
        Optional<String> type = owner == null || owner.shape() == null
                ? Optional.empty()
                : Suggestions.describeType(owner.shape(), owner.value(), slot.key());
        String text = Stream.of(
                        type.or(() -> Optional.ofNullable(slot.shape()).map(Suggestions::describe)),
                        cursor.named().map(key -> origin(cursor.file().stack(), key)),
                        range(cursor.file(), type.isPresent() ? Objects.requireNonNull(owner) : slot))
                .flatMap(Optional::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(new Hover(new MarkupContent(MarkupKind.MARKDOWN, text), cursor.range()));
    }

    /** An id holds no character that Markdown would read in a code span. */
    private static String origin(PackStack stack, Key key) {
        String name = key.registry().noun() + (key.isTag() ? " tag `" : " `") + key + "`";
        return stack.owner(key)
                .map(owner -> switch (owner) {
                    case CHECKED -> "This pack's " + name + ".";
                    case DEPENDENCY -> "A dependency's " + name + ".";
                    case VANILLA ->
                        "Vanilla's " + name + ", as of " + stack.game().release() + ".";
                })
                .orElse("No pack has the " + name + ", and neither has "
                        + stack.game().release() + ".");
    }

    private static Optional<String> range(StackFiles.Parsed file, Slot slot) {
        Shape shape = slot.shape();
        Optional<Key> named = file.named(slot).filter(key -> key.registry() == Registry.DENSITY_FUNCTION);
        boolean isInline = shape != null
                && slot.value() instanceof Json.Obj
                && shape.kind(slot.value()).equals(Optional.of(NodeKind.DENSITY_FUNCTION));
        if (named.isEmpty() && !isInline) {
            return Optional.empty();
        }
        LoadedStack loaded = file.target().loaded().asWritten();
        try {
            Optional<DensityFunction> function = named.isPresent()
                    ? Optional.of(loaded.worldgen().densityFunction(named.get().id()))
                    : Optional.ofNullable(file.key())
                            .flatMap(loaded::document)
                            .filter(document ->
                                    document.file().text().equals(file.source().text()))
                            .flatMap(document -> new WrittenNodes(document, loaded.catalogue())
                                    .around(DensityFunction.class, slot.value().at()).stream()
                                            .reduce((outer, inner) -> inner))
                            .filter(inner ->
                                    inner.at().start() == slot.value().at().start());
            Ranges ranges = new Ranges(loaded.worldgen());
            return function.filter(ranges::isKnown)
                    .map(ranges::of)
                    .filter(range -> !range.isNaI())
                    .map(range -> "Range, as the game infers it: " + Words.number(range.lo()) + " to "
                            + Words.number(range.hi()) + ".");
        } catch (UnusableException e) {
            return Optional.of(
                    e.cause() == Obstacle.Cause.NO_GAME_DATA
                            ? "Its range needs the game's data."
                            : "Its range is unknown, since it rests on a fault or a mod.");
        } catch (GenerationException e) {
            return Optional.of("The game cannot work out its range.");
        }
    }
}
