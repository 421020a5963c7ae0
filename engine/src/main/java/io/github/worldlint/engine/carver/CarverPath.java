package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.SineTable;

/** The wandering path of a tunnel or canyon. */
final class CarverPath {

    /** How quickly a walk levels out, turns, and forgets its turns. */
    record Manner(float levelling, float turning, float pitchMemory, float yawMemory) {
        static final Manner TUNNEL = new Manner(0.7f, 0.1f, 0.9f, 0.75f);
        static final Manner STEEP_TUNNEL = new Manner(0.92f, 0.1f, 0.9f, 0.75f);
        static final Manner CANYON = new Manner(0.7f, 0.05f, 0.8f, 0.5f);
    }

    final LegacyRandom random;
    double x;
    double y;
    double z;
    float yaw;
    float pitch;
    private float yawRate;
    private float pitchRate;

    CarverPath(long seed, double x, double y, double z, float yaw, float pitch) {
        this.random = new LegacyRandom(seed);
        this.x = x;
        this.y = y;
        this.z = z;
        this.yaw = yaw;
        this.pitch = pitch;
    }

    void advance(Manner manner, SineTable sines) {
        float level = sines.cos(pitch);
        x += sines.cos(yaw) * level;
        y += sines.sin(pitch);
        z += sines.sin(yaw) * level;
        pitch = pitch * manner.levelling() + pitchRate * manner.turning();
        yaw += yawRate * manner.turning();
        pitchRate = pitchRate * manner.pitchMemory() + wobble() * 2f;
        yawRate = yawRate * manner.yawMemory() + wobble() * 4f;
    }

    private float wobble() {
        float up = random.nextFloat();
        return (up - random.nextFloat()) * random.nextFloat();
    }

    /** Whether the step that it has just made leaves no ellipsoid. */
    boolean skips() {
        return random.nextInt(4) == 0;
    }
}
