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
import org.jspecify.annotations.Nullable;

/** A parsed TOML file that can tell on which line a value was written. */
final class TomlDocument {
    private static final TomlFactory TOML = new TomlFactory();

    private final SourceFile file;
    private final SourceFile shown;
    private final Json root;
    private @Nullable TomlPositions positions;

    /** @param isQuotable false blanks the text that its locations show */
    TomlDocument(SourceFile file, boolean isQuotable) {
        this.file = file;
        shown = isQuotable
                ? file
                : new SourceFile(
                        file.name(),
                        file.pathInPack(),
                        file.owner(),
                        file.text().replaceAll("[^\r\n]", " "));
        try {
            this.root = parse(file.text());
        } catch (IOException e) {
            throw new WorldlintException(syntaxError(e), e);
        }
    }

    Json root() {
        return root;
    }

    /** From the key, header or item that introduces a value to the end of its line. */
    Location locate(Pointer path) {
        if (positions == null) {
            positions = new TomlPositions(file);
        }
        int start = positions.offsetOf(path);
        int end = start + file.line(file.lineOf(start)).length() - file.columnOf(start) + 1;
        return new Location(shown, path, start, Math.max(start, end));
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
