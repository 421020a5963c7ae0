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

    StrictTokenizer(String source) throws IOException {
        this.source = source;
        this.parser = FACTORY.createParser(source.toCharArray());
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        return parser.nextToken();
    }

    @Override
    public String text() throws IOException {
        return parser.getText();
    }

    @Override
    public int start() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    @Override
    public int end() throws IOException {
        // This also makes Jackson read a string to its end, so that the loop below cannot overrun.
        int length = parser.getTextLength();
        int at = start();
        if (source.charAt(at) != '"') {
            return at + length;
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
