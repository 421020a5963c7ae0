package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.JsonToken;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The brackets, keys and values of a text, in an order that forms a JSON value. */
interface Tokenizer extends Closeable {
    /**
     * @return null if the text holds no value
     * @throws IOException at a syntax error, which {@link SyntaxErrors} then explains
     */
    @Nullable
    JsonToken next() throws IOException;

    /** The current key or string without its escapes, or the current number as written. */
    String text() throws IOException;

    /** The offset of the current token. */
    int start();

    /** The offset after the current key or plain value. */
    int end() throws IOException;
}
