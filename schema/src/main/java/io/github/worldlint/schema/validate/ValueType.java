package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.json.Json;

/** The types of value that the game tells apart: JSON Schema's {@code type}, refined by {@code x-number}. */
enum ValueType {
    ANY("any value"),
    OBJECT("an object"),
    ARRAY("a list"),
    STRING("a string"),
    BOOLEAN("true or false"),
    INT("a whole number"),
    LONG("a whole number"),
    FLOAT("a number"),
    DOUBLE("a number");

    private final String phrase;

    ValueType(String phrase) {
        this.phrase = phrase;
    }

    static ValueType of(String type, String number) {
        return switch (type) {
            case "" -> ANY;
            case "object" -> OBJECT;
            case "array" -> ARRAY;
            case "string" -> STRING;
            case "boolean" -> BOOLEAN;
            case "integer" -> number.equals("long") ? LONG : INT;
            case "number" -> number.equals("double") ? DOUBLE : FLOAT;
            default -> throw new IllegalArgumentException("a schema has the unknown type " + type);
        };
    }

    String phrase() {
        return phrase;
    }

    boolean isWhole() {
        return this == INT || this == LONG;
    }

    boolean admits(Json value) {
        return switch (this) {
            case ANY -> true;
            case OBJECT -> value instanceof Json.Obj;
            case ARRAY -> value instanceof Json.Arr;
            case STRING -> value instanceof Json.Str;
            case BOOLEAN -> value instanceof Json.Bool;
            case INT, LONG, FLOAT, DOUBLE -> value instanceof Json.Num;
        };
    }
}
