package io.github.worldlint.engine.template;

/** A reflection of a template, before it is turned. */
public enum Mirror {
    NONE,

    /** Swaps north and south. */
    LEFT_RIGHT,

    /** Swaps east and west. */
    FRONT_BACK
}
