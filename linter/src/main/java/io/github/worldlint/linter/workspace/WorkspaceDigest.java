package io.github.worldlint.linter.workspace;

import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Changes whenever a verdict on a workspace may: with its packs, settings, game data, baselines or accepted findings. */
public final class WorkspaceDigest {
    private WorkspaceDigest() {}

    public static String of(Workspace workspace) {
        Digest digest = new Digest().add(workspace.choices().baseline.toString());
        for (Target target : workspace.targets()) {
            inputs(target).forEach(input -> digest.add(target.state().digest(input)));
            digest.add(workspace.dropped(target).keySet().toString());
            Stream.of(
                            target.settings().file().stream(),
                            Stream.of(target.baselineFile(), target.acceptedFile()),
                            OwnFiles.formerAccepted(target).stream())
                    .flatMap(files -> files)
                    .filter(Files::isRegularFile)
                    .forEach(file -> digest.add(file.toString()).add(content(file)));
            target.forget();
        }
        return digest.hex();
    }

    private static Stream<Input> inputs(Target target) {
        return Stream.of(
                        Stream.of(new Input(TargetSources.PACKS, "")),
                        target.packs().stream().map(pack -> new Input(Pack.LATE_FILES, pack.name())),
                        Stream.of(TargetSources.Setting.values()).map(part -> new Input(TargetSources.SETTING, part)),
                        target.releases().checked().stream().map(release -> new Input(TargetSources.GAME, release)))
                .flatMap(inputs -> inputs);
    }

    private static byte[] content(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
