package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.JsonToken;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads JSON as a release of the game does, keeping the span of every value. */
public final class JsonReader {
    /** The nesting that current releases of the game's JSON library accept. */
    private static final int GAME_DEPTH = 255;

    /** No tree that this reader gives is nested deeper, so code that walks one may recurse. */
    public static final int MAX_DEPTH = 512;

    static final int MAX_NUMBER_LENGTH = 1023;
    static final Release STRICT_SINCE = Release.V1_21_6;

    /**
     * @param root empty if the game could not read the text; the findings then hold the one syntax error
     * @param findings {@code json-syntax} and {@code duplicate-key}
     */
    public record Result(Optional<Json> root, List<Finding> findings) {}

    /** What is read, which decides how old releases read it and whether anything may follow the value. */
    private enum Content {
        DOCUMENT(Dialect.LENIENT),
        METADATA(Dialect.LEGACY_STRICT),
        OTHER(Dialect.STRICT);

        private final Dialect oldDialect;

        Content(Dialect oldDialect) {
            this.oldDialect = oldDialect;
        }
    }

    private final SourceFile file;
    private final Content content;
    private final boolean isOldRelease;
    private final Dialect dialect;
    private final Tokenizer tokens;
    private final List<Finding> findings = new ArrayList<>();
    private boolean warnedOfDepth;

    // What has been read well so far, from where a syntax error is explained.
    private int opening = SyntaxErrors.TOP_LEVEL;
    private Pointer enclosing = Pointer.ROOT;
    private @Nullable Json previous;

    private JsonReader(SourceFile file, Content content, boolean isOldRelease, Dialect dialect, Tokenizer tokens) {
        this.file = file;
        this.content = content;
        this.isOldRelease = isOldRelease;
        this.dialect = dialect;
        this.tokens = tokens;
    }

    /** A file's text as the game sees it: UTF-8, without one leading byte order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Reads a registry or tag file, which holds one value and nothing more, as a release does. */
    public static Result read(SourceFile file, Release release) {
        return read(file, Content.DOCUMENT, isLenient(release));
    }

    /** Reads {@code pack.mcmeta} as a release does: the first value, without a look at what follows. */
    public static Result readFirstValue(SourceFile file, Release release) {
        return read(file, Content.METADATA, isLenient(release));
    }

    /** Reads standard JSON that the game does not read, such as one of worldlint's own files. */
    public static Result readStandard(SourceFile file) {
        return read(file, Content.OTHER, false);
    }

    /** Whether a release's reader is the lenient one. Releases that agree in this read every file alike. */
    public static boolean isLenient(Release release) {
        return release.isBefore(STRICT_SINCE);
    }

    /** Reads text that is part of the program or of a test, and so is known to be well formed. */
    public static Json parse(String name, String text) {
        Result result = readStandard(new SourceFile(name, name, SourceFile.Owner.VANILLA, text));
        return result.root()
                .orElseThrow(() ->
                        new IllegalArgumentException(result.findings().get(0).at() + ": "
                                + result.findings().get(0).message()));
    }

    /**
     * The syntax error behind a value that the lenient reader made of a slip: a spare comma in a list reads as {@code
     * null}, and {@code .5} as a string. That harms only where the game refuses the value, so report it there, in place
     * of a wrong type.
     */
    public static Optional<Finding> slipBehind(Json value) {
        return SyntaxErrors.slipBehind(value)
                .map(slip -> asStrictReleasesSayIt(slip, readStandard(value.at().file()))
                        .withFixes(slip.fixes()));
    }

    private static Result read(SourceFile file, Content content, boolean isOldRelease) {
        Result result = readInAnyDialect(file, content, isOldRelease);
        return result.root().isPresent()
                ? result
                : refused(SyntaxFixes.completed(
                        result.findings().get(0), fixed -> readInAnyDialect(fixed, content, isOldRelease)));
    }

    private static Result readInAnyDialect(SourceFile file, Content content, boolean isOldRelease) {
        // Standard JSON, which nearly every file is, means the same in every dialect.
        Result strict = read(file, content, isOldRelease, Dialect.STRICT);
        if (!isOldRelease || strict.root().isPresent()) {
            return strict;
        }
        Result old = read(file, content, true, content.oldDialect);
        return old.root().isPresent()
                ? old
                : refused(asStrictReleasesSayIt(old.findings().get(0), strict));
    }

    private static Result read(SourceFile file, Content content, boolean isOldRelease, Dialect dialect) {
        try (Tokenizer tokens = dialect == Dialect.STRICT
                ? new StrictTokenizer(file.text())
                : new LenientTokenizer(file.text(), dialect)) {
            return new JsonReader(file, content, isOldRelease, dialect, tokens).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A fault that stops every release is then one finding. */
    private static Finding asStrictReleasesSayIt(Finding fault, Result strict) {
        return stop(strict) == fault.at().start()
                        && strict.findings().get(0).at().end() == fault.at().end()
                ? strict.findings().get(0)
                : fault;
    }

    /** The offset of the syntax error, or one beyond any text. */
    private static int stop(Result result) {
        return result.root().isPresent()
                ? Integer.MAX_VALUE
                : result.findings().get(0).at().start();
    }

    private Result document() {
        try {
            JsonToken first = tokens.next();
            if (first == null) {
                return refused(new SyntaxErrors(file, Pointer.ROOT).empty());
            }
            Json root = value(first, Pointer.ROOT, 1);
            Optional<Finding> surplus = content == Content.METADATA
                    ? Optional.empty()
                    : new SyntaxErrors(file, Pointer.ROOT).afterRoot(root);
            return surplus.isPresent() ? refused(surplus.get()) : new Result(Optional.of(root), List.copyOf(findings));
        } catch (Refusal e) {
            return refused(e.finding);
        } catch (IOException e) {
            int onceReadUpTo =
                    isOldRelease || content == Content.OTHER ? 0 : stop(read(file, content, true, content.oldDialect));
            return refused(new SyntaxErrors(file, enclosing, dialect, onceReadUpTo).explain(opening, previous));
        }
    }

    private static Result refused(Finding finding) {
        return new Result(Optional.empty(), List.of(finding));
    }

    private Json value(JsonToken token, Pointer path, int depth) throws IOException, Refusal {
        int start = tokens.start();
        return switch (token) {
            case START_OBJECT -> object(path, start, depth);
            case START_ARRAY -> array(path, start, depth);
            case VALUE_STRING -> new Json.Str(token(path), tokens.text());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(path);
            case VALUE_TRUE -> new Json.Bool(token(path), true);
            case VALUE_FALSE -> new Json.Bool(token(path), false);
            default -> new Json.Null(token(path));
        };
    }

    private Json object(Pointer path, int start, int depth) throws IOException, Refusal {
        checkDepth(path, start, depth);
        Map<String, Json.Member> members = new LinkedHashMap<>();
        Json value = null;
        while (next(path, start, value) != JsonToken.END_OBJECT) {
            String key = tokens.text();
            Location keyAt = token(path.child(key));
            int before = value == null ? start : value.at().end();
            value = value(Objects.requireNonNull(tokens.next()), keyAt.path(), depth + 1);
            Json.Member earlier = members.put(key, new Json.Member(key, keyAt, value));
            if (earlier != null) {
                findings.add(LoadRules.DUPLICATE_KEY
                        .warning(
                                keyAt,
                                "The key `" + key + "` appears more than once in this object, and the game keeps only"
                                        + " the last value.",
                                "Remove one of them.")
                        .withNote("this earlier value is lost", earlier.keyAt())
                        .withFixes(removalOfRepeat(earlier.value(), value, before)));
            }
        }
        return new Json.Obj(span(path, start, tokens.start() + 1), Members.of(members));
    }

    /** @param start the end of the entry before the repeat */
    private List<Fix> removalOfRepeat(Json earlier, Json repeat, int start) {
        Location entry = span(repeat.at().path(), start, repeat.at().end());
        boolean hasComment =
                text(span(entry.path(), start, repeat.at().start())).matches("(?s).*(//|/\\*|#).*");
        return text(earlier.at()).equals(text(repeat.at())) && !hasComment
                ? List.of(Fix.replacing(entry, "", "Remove the repeated entry", true))
                : List.of();
    }

    private String text(Location place) {
        return file.text().substring(place.start(), place.end());
    }

    private Json array(Pointer path, int start, int depth) throws IOException, Refusal {
        checkDepth(path, start, depth);
        List<Json> items = new ArrayList<>();
        JsonToken token = next(path, start, null);
        while (token != JsonToken.END_ARRAY) {
            Json item = value(token, path.child(items.size()), depth + 1);
            items.add(item);
            token = next(path, start, item);
        }
        return new Json.Arr(span(path, start, tokens.start() + 1), List.copyOf(items));
    }

    private Json number(Pointer path) throws IOException, Refusal {
        Location at = token(path);
        if (at.end() - at.start() > MAX_NUMBER_LENGTH) {
            throw new Refusal(LoadRules.JSON_SYNTAX.error(
                    at,
                    "This number is longer than the " + MAX_NUMBER_LENGTH + " characters that the game can read.",
                    "Write it with fewer digits."));
        }
        return new Json.Num(at, tokens.text());
    }

    private void checkDepth(Pointer path, int start, int depth) throws Refusal {
        if (depth <= GAME_DEPTH) {
            return;
        }
        Location at = span(path, start, start + 1);
        String remedy = "Move inner parts to files of their own and name them by id.";
        if (depth > MAX_DEPTH) {
            String problem = "Objects and lists are nested more than " + MAX_DEPTH + " deep here, "
                    + (isOldRelease
                            ? "which is more than worldlint reads."
                            : "far beyond the " + GAME_DEPTH + " levels that the game's JSON library accepts.");
            throw new Refusal(LoadRules.JSON_SYNTAX.error(span(Pointer.ROOT, start, start + 1), problem, remedy));
        }
        // The Gson of the lenient releases has no such limit.
        if (!warnedOfDepth && !isOldRelease) {
            warnedOfDepth = true;
            String problem = "Objects and lists are nested more than " + GAME_DEPTH
                    + " deep here, which current releases of the game's JSON library refuse.";
            findings.add(LoadRules.JSON_SYNTAX.warning(at, problem, remedy));
        }
    }

    private JsonToken next(Pointer container, int containerStart, @Nullable Json lastEntry) throws IOException {
        enclosing = container;
        opening = containerStart;
        previous = lastEntry;
        return Objects.requireNonNull(tokens.next());
    }

    private Location token(Pointer path) throws IOException {
        return span(path, tokens.start(), tokens.end());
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
