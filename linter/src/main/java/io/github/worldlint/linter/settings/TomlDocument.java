package io.github.worldlint.linter.settings;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A parsed TOML file that can tell on which line a value was written. */
final class TomlDocument {
    private static final TomlFactory TOML = new TomlFactory();

    private final SourceFile file;
    private final Json root;

    TomlDocument(SourceFile file) {
        this.file = file;
        try {
            this.root = parse(file.text());
        } catch (IOException e) {
            throw new WorldlintException(syntaxError(e), e);
        }
    }

    Json root() {
        return root;
    }

    /**
     * The line that introduces a value. Jackson keeps no positions for TOML, so this bisects for the first statement
     * with which the value appears.
     */
    Location locate(Pointer path) {
        int low = 1;
        int high = file.lineCount();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds(upToStatementAt(middle), path)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        String line = file.line(low);
        int start = offsetOf(low);
        return new Location(
                file, path, start + line.length() - line.stripLeading().length(), start + line.length());
    }

    /** The document as far as the end of the statement that a line belongs to. */
    private Json upToStatementAt(int line) {
        return IntStream.range(line, file.lineCount())
                .mapToObj(last -> tryParse(file.text().substring(0, offsetOf(last + 1))))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(root);
    }

    private int offsetOf(int line) {
        int offset = 0;
        for (int i = 1; i < line; i++) {
            offset = file.text().indexOf('\n', offset) + 1;
        }
        return offset;
    }

    private static boolean holds(Json document, Pointer path) {
        return find(document, path).isPresent();
    }

    private static Optional<Json> find(Json document, Pointer path) {
        if (path.parent() == null) {
            return Optional.of(document);
        }
        return find(document, path.parent())
                .flatMap(parent -> parent instanceof Json.Arr list
                        ? list.items().stream()
                                .skip(Integer.parseInt(path.segment()))
                                .findFirst()
                        : parent.find(path.segment()));
    }

    private Optional<Json> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Json parse(String text) throws IOException {
        try (JsonParser parser = TOML.createParser(text)) {
            parser.nextToken();
            return value(parser, Pointer.ROOT);
        }
    }

    private Json value(JsonParser parser, Pointer path) throws IOException {
        Location at = new Location(file, path, 0, 0);
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Json.Member> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                Json value = value(parser, path.child(key));
                members.put(key, new Json.Member(key, value.at(), value));
            }
            return new Json.Obj(at, members);
        }
        if (token == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser, path.child(items.size())));
            }
            return new Json.Arr(at, items);
        }
        if (token.isBoolean()) {
            return new Json.Bool(at, parser.getBooleanValue());
        }
        return token.isNumeric() ? new Json.Num(at, parser.getText()) : new Json.Str(at, parser.getText());
    }

    private String syntaxError(IOException e) {
        if (e instanceof JsonProcessingException syntax) {
            JsonLocation at = syntax.getLocation();
            int line = at == null ? 1 : Math.max(1, Math.min(at.getLineNr(), file.lineCount()));
            return file.name() + ":" + line + ": This is not valid TOML: " + syntax.getOriginalMessage() + ".\n    "
                    + file.line(line).strip()
                    + "\nWrite one `key = value` a line, each key once, with text and ids in \"quotes\" and paths with"
                    + " forward slashes.";
        }
        return file.name() + " cannot be read: " + e.getMessage();
    }
}
