package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Suggestions;
import io.github.worldlint.schema.validate.Suggestions.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The keys, types, ids and words that can be written at a cursor. */
final class Completions {
    private Completions() {}

    static List<CompletionItem> at(Cursor cursor) {
        Caret caret = cursor.caret();
        Slot slot = caret.slot();
        List<Suggestion> found = switch (caret.kind()) {
            case KEY -> keys(cursor, Objects.requireNonNull(slot.parent()), slot.key());
            case NEW_KEY -> keys(cursor, slot, "");
            case VALUE -> values(cursor, slot);
            case OUTSIDE -> List.of();
        };
        Map<String, CompletionItem> items = new LinkedHashMap<>();
        Range range = cursor.range();
        String text = cursor.file().source().text();
        boolean isQuoted =
                caret.isOnWord() && LooseJson.isQuote(text.charAt(caret.word().start()));
        boolean isKey = caret.kind() != Caret.Kind.VALUE;
        String suffix =
                isKey && !text.substring(caret.word().end()).stripLeading().startsWith(":") ? ": " : "";
        for (Suggestion each : found) {
            String written = each.isString() ? '"' + each.text() + '"' : each.text();
            CompletionItem item = new CompletionItem(each.text());
            item.setKind(isKey ? CompletionItemKind.Property : CompletionItemKind.Value);
            item.setTextEdit(Either.forLeft(new TextEdit(range, written + suffix)));
            item.setFilterText(isQuoted ? written : each.text());
            // What must be written comes first, and the packs' own ids before vanilla's.
            boolean isFirst = isKey
                    ? each.label().equals(Suggestions.REQUIRED)
                    : !each.text().contains(Id.MINECRAFT + ":");
            item.setSortText((isFirst ? "0" : "1") + each.text());
            item.setDetail(each.label().isEmpty() ? null : each.label());
            if (!each.description().isEmpty()) {
                item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, each.description()));
            }
            items.putIfAbsent(each.text(), item);
        }
        return List.copyOf(items.values());
    }

    /** @param typed the key under the cursor, which is offered although the object has it */
    private static List<Suggestion> keys(Cursor cursor, Slot owner, String typed) {
        Shape shape = owner.shape();
        Json.Obj object = (Json.Obj) owner.value();
        return Stream.concat(
                        shape == null
                                ? Stream.empty()
                                : Suggestions.keys(shape, object, cursor.file().stack()).stream(),
                        properties(cursor, owner).keySet().stream().map(Completions::word))
                .filter(key -> key.text().equals(typed) || !object.members().containsKey(key.text()))
                .toList();
    }

    private static List<Suggestion> values(Cursor cursor, Slot slot) {
        PackStack stack = cursor.file().stack();
        if (cursor.file().isTagEntry(slot)) {
            return Suggestions.members(
                    Objects.requireNonNull(cursor.file().key()).registry(), stack);
        }
        List<Suggestion> values = new ArrayList<>();
        Slot owner = slot.parent();
        if (owner != null && owner.shape() != null) {
            values.addAll(Suggestions.types(owner.shape(), slot.key(), stack));
            Optional.ofNullable(properties(cursor, owner).get(slot.key()))
                    .ifPresent(property -> property.values().forEach(value -> values.add(word(value))));
        }
        if (slot.shape() != null) {
            values.addAll(Suggestions.values(slot.shape(), stack));
        }
        return values;
    }

    /** Those that an object can set, if it holds the properties of a block state. */
    private static Map<String, Catalogue.Property> properties(Cursor cursor, Slot object) {
        Slot state = object.parent();
        return state == null || state.shape() == null || object.shape() == null
                ? Map.of()
                : Suggestions.properties(
                        state.shape(),
                        state.value(),
                        cursor.file().stack().game().catalogue());
    }

    private static Suggestion word(String text) {
        return new Suggestion(text, true, "", "");
    }
}
