package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads JSON as the game's strict reader does, keeping the span of every value. */
public final class JsonReader {
    /** The nesting that current releases of the game's JSON library accept. */
    private static final int GAME_DEPTH = 255;

    /** No tree that this reader gives is nested deeper, so code that walks one may recurse. */
    public static final int MAX_DEPTH = 512;

    private static final int MAX_NUMBER_LENGTH = 1023;

    // The game's limits are applied below, where they can be reported at the right place.
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /**
     * @param root empty if the game could not read the text; the findings then hold the one syntax error
     * @param findings {@code json-syntax} and {@code duplicate-key}
     */
    public record Result(Optional<Json> root, List<Finding> findings) {}

    private final SourceFile file;
    private final JsonParser parser;
    private final List<Finding> findings = new ArrayList<>();
    private boolean warnedOfDepth;

    // What has been read well so far, from where a syntax error is explained.
    private int goodUpTo;
    private int opening = SyntaxErrors.TOP_LEVEL;
    private Pointer enclosing = Pointer.ROOT;

    private JsonReader(SourceFile file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /** A file's text as the game sees it: UTF-8, without one leading byte order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Reads a registry or tag file, which holds one value and nothing more. */
    public static Result read(SourceFile file) {
        return read(file, true);
    }

    /** Reads a registry or tag file as a release does. */
    public static Result read(SourceFile file, Release release) {
        return read(file, true);
    }

    /** Reads {@code pack.mcmeta} as a release does. */
    public static Result readFirstValue(SourceFile file, Release release) {
        return read(file, false);
    }

    /** Whether a release's reader is the lenient one. Releases that agree in this read every file alike. */
    public static boolean isLenient(Release release) {
        return release.isBefore(Release.V1_21_6);
    }

    /** Reads the first value and does not look at what follows, as the game does with {@code pack.mcmeta}. */
    public static Result readFirstValue(SourceFile file) {
        return read(file, false);
    }

    /** Reads text that is part of the program or of a test, and so is known to be well formed. */
    public static Json parse(String name, String text) {
        Result result = read(new SourceFile(name, name, SourceFile.Owner.VANILLA, text));
        return result.root()
                .orElseThrow(() ->
                        new IllegalArgumentException(result.findings().get(0).at() + ": "
                                + result.findings().get(0).message()));
    }

    private static Result read(SourceFile file, boolean whole) {
        try (JsonParser parser = FACTORY.createParser(file.text().toCharArray())) {
            return new JsonReader(file, parser).document(whole);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Result document(boolean whole) {
        try {
            JsonToken first = parser.nextToken();
            if (first == null) {
                return refused(new SyntaxErrors(file, Pointer.ROOT).empty());
            }
            Json root = value(first, Pointer.ROOT, 1);
            Optional<Finding> surplus = whole
                    ? new SyntaxErrors(file, Pointer.ROOT).afterRoot(root.at().end())
                    : Optional.empty();
            return surplus.isPresent() ? refused(surplus.get()) : new Result(Optional.of(root), List.copyOf(findings));
        } catch (Refusal e) {
            return refused(e.finding);
        } catch (IOException e) {
            return refused(new SyntaxErrors(file, enclosing).explain(opening, goodUpTo));
        }
    }

    private static Result refused(Finding finding) {
        return new Result(Optional.empty(), List.of(finding));
    }

    private Json value(JsonToken token, Pointer path, int depth) throws IOException, Refusal {
        int start = tokenStart();
        return switch (token) {
            case START_OBJECT -> object(path, start, depth);
            case START_ARRAY -> array(path, start, depth);
            case VALUE_STRING -> {
                String value = parser.getText();
                yield new Json.Str(span(path, start, stringEnd(start)), value);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(path, start);
            case VALUE_TRUE -> new Json.Bool(word(path, start), true);
            case VALUE_FALSE -> new Json.Bool(word(path, start), false);
            default -> new Json.Null(word(path, start));
        };
    }

    private Json object(Pointer path, int start, int depth) throws IOException, Refusal {
        checkDepth(path, start, depth);
        Map<String, Json.Member> members = new LinkedHashMap<>();
        int end = start + 1;
        while (next(path, start, end) != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            int keyStart = tokenStart();
            Location keyAt = span(path.child(key), keyStart, stringEnd(keyStart));
            Json value = value(parser.nextToken(), keyAt.path(), depth + 1);
            Json.Member earlier = members.put(key, new Json.Member(key, keyAt, value));
            if (earlier != null) {
                findings.add(LoadRules.DUPLICATE_KEY
                        .warning(
                                keyAt,
                                "The key `" + key + "` appears more than once in this object, and the game keeps only"
                                        + " the last value.",
                                "Remove one of them.")
                        .withNote("this earlier value is lost", earlier.keyAt()));
            }
            end = value.at().end();
        }
        return new Json.Obj(span(path, start, tokenStart() + 1), Collections.unmodifiableMap(members));
    }

    private Json array(Pointer path, int start, int depth) throws IOException, Refusal {
        checkDepth(path, start, depth);
        List<Json> items = new ArrayList<>();
        JsonToken token = next(path, start, start + 1);
        while (token != JsonToken.END_ARRAY) {
            Json item = value(token, path.child(items.size()), depth + 1);
            items.add(item);
            token = next(path, start, item.at().end());
        }
        return new Json.Arr(span(path, start, tokenStart() + 1), List.copyOf(items));
    }

    private Json number(Pointer path, int start) throws IOException, Refusal {
        Location at = word(path, start);
        if (parser.getTextLength() > MAX_NUMBER_LENGTH) {
            throw new Refusal(LoadRules.JSON_SYNTAX.error(
                    at,
                    "This number is longer than the " + MAX_NUMBER_LENGTH + " characters that the game can read.",
                    "Write it with fewer digits."));
        }
        return new Json.Num(at, parser.getText());
    }

    private void checkDepth(Pointer path, int start, int depth) throws Refusal {
        if (depth <= GAME_DEPTH) {
            return;
        }
        Location at = span(path, start, start + 1);
        String remedy = "Move inner parts to files of their own and name them by id.";
        if (depth > MAX_DEPTH) {
            String problem = "Objects and lists are nested more than " + MAX_DEPTH + " deep here, far beyond the "
                    + GAME_DEPTH + " levels that the game's JSON library accepts.";
            throw new Refusal(LoadRules.JSON_SYNTAX.error(span(Pointer.ROOT, start, start + 1), problem, remedy));
        }
        if (!warnedOfDepth) {
            warnedOfDepth = true;
            String problem = "Objects and lists are nested more than " + GAME_DEPTH
                    + " deep here, which current releases of the game's JSON library refuse.";
            findings.add(LoadRules.JSON_SYNTAX.warning(at, problem, remedy));
        }
    }

    private JsonToken next(Pointer container, int containerStart, int readUpTo) throws IOException {
        enclosing = container;
        opening = containerStart;
        goodUpTo = readUpTo;
        return parser.nextToken();
    }

    private int tokenStart() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    /** The end of a string that the parser has accepted. Escapes make it longer than its value. */
    private int stringEnd(int start) {
        String text = file.text();
        int at = start + 1;
        while (text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private Location word(Pointer path, int start) throws IOException {
        return span(path, start, start + parser.getTextLength());
    }

    private Location span(Pointer path, int start, int end) {
        return new Location(file, path, start, end);
    }

    /** Well-formed JSON that is beyond a limit. */
    private static final class Refusal extends Exception {
        private static final long serialVersionUID = 1L;

        private final transient Finding finding;

        Refusal(Finding finding) {
            this.finding = finding;
        }
    }
}
