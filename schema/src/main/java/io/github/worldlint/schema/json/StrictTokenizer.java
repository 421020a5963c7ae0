package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Standard JSON, by Jackson. */
final class StrictTokenizer implements Tokenizer {
    // JsonReader applies the game's limits, where they can be reported at the right place.
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final String source;
    private final JsonParser parser;
    private final boolean hasEscapes;
    private final boolean hasMaskedEscapes;
    private int start;

    StrictTokenizer(String source) throws IOException {
        this.source = source;
        char[] text = source.toCharArray();
        hasEscapes = source.indexOf('\\') >= 0;
        hasMaskedEscapes = hasEscapes && maskSurrogates(source, text);
        parser = FACTORY.createParser(text);
    }

    /** Jackson refuses a key with the escape of half a surrogate pair, which the game reads. So it is shown other digits. */
    private static boolean maskSurrogates(String source, char[] text) {
        boolean found = false;
        for (int at = source.indexOf("\\u"); at >= 0; at = source.indexOf("\\u", at + 1)) {
            if (source.regionMatches(true, at + 2, "d", 0, 1)) {
                text[at + 2] = '0';
                found = true;
            }
        }
        return found;
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        JsonToken token = parser.nextToken();
        start = (int) parser.currentTokenLocation().getCharOffset();
        return token;
    }

    @Override
    public String text() throws IOException {
        return hasMaskedEscapes && source.charAt(start()) == '"'
                ? LenientTokenizer.unescaped(source.substring(start() + 1, end() - 1))
                : parser.getText();
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int end() throws IOException {
        // This also makes Jackson read a string to its end, so that the loop below cannot overrun.
        int length = parser.getTextLength();
        int at = start;
        if (source.charAt(at) != '"') {
            return at + length;
        }
        if (!hasEscapes) {
            return at + length + 2;
        }
        at++;
        while (source.charAt(at) != '"') {
            at += source.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
