package io.github.worldlint.linter;

/** Hears how far a long step has come. It may be called from several threads at once. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (task, done, total) -> {};

    /**
     * @param task such as "Probing minecraft:overworld"
     * @param total may grow while the task runs; 0 or less where it is not known
     */
    void update(String task, long done, long total);
}
