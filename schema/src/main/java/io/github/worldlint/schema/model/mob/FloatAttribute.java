package io.github.worldlint.schema.model.mob;

/** What one document does to an environment attribute that is a float. */
public record FloatAttribute(Modifier modifier, float argument, float alpha) {
    public static final FloatAttribute UNCHANGED = new FloatAttribute(Modifier.ADD, 0, 1);

    public enum Modifier {
        OVERRIDE,
        ADD,
        SUBTRACT,
        MULTIPLY,
        MINIMUM,
        MAXIMUM,
        ALPHA_BLEND
    }

    public float applyTo(float value) {
        return switch (modifier) {
            case OVERRIDE -> argument;
            case ADD -> value + argument;
            case SUBTRACT -> value - argument;
            case MULTIPLY -> value * argument;
            case MINIMUM -> Math.min(value, argument);
            case MAXIMUM -> Math.max(value, argument);
            case ALPHA_BLEND -> value + alpha * (argument - value);
        };
    }
}
