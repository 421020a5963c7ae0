package io.github.worldlint.linter.view;

import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The query of a request. A value that is missing or out of range is refused with a sentence. */
record Parameters(Map<String, String> values) {
    static Parameters of(URI address) {
        Map<String, String> values = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(address.getRawQuery(), "").split("&")) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && !parts[1].isEmpty()) {
                values.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return new Parameters(values);
    }

    Optional<String> find(String name) {
        return Optional.ofNullable(values.get(name));
    }

    String text(String name) {
        return find(name).orElseThrow(() -> new WorldlintException("Give a value for " + name + "."));
    }

    int number(String name, int least, int most) {
        String text = text(name);
        if (!text.matches("-?[0-9]{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new WorldlintException(name + " must be a whole number from " + least + " to " + most + ".");
        }
        return Integer.parseInt(text);
    }

    int coordinate(String name) {
        return number(name, -Area.BORDER, Area.BORDER);
    }

    Id id(String name) {
        return Id.parse(text(name))
                .orElseThrow(() -> new WorldlintException(
                        "'" + text(name) + "' is not an id. Write one in lower case, such as minecraft:plains."));
    }

    <E extends Enum<E>> E word(String name, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(each -> Words.name(each).equals(text(name)))
                .findFirst()
                .orElseThrow(() -> new WorldlintException("There is no " + name + " '" + text(name) + "'."));
    }
}
