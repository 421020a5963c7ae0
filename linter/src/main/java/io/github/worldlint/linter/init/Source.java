package io.github.worldlint.linter.init;

import io.github.worldlint.linter.git.Git;
import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where pre-commit and CI get worldlint from: a git repository, and a tag or commit of it. */
public record Source(String repository, String revision) {
    /** With a host, as a URL or in the short form of ssh. */
    private static final Pattern REMOTE = Pattern.compile("(?!file:)[a-z+]+://.*|[^/\\\\]{2,}:(?!//).*");

    private static final Pattern LOGIN = Pattern.compile("^(https?://)[^/]*@");

    /** What the user did not choose is taken from the clone that is running. Empty if there is none. */
    public static Optional<Source> of(
            @Nullable String repository,
            @Nullable String revision,
            Installation tool,
            Map<String, String> environment) {
        Optional<Source> own = tool.checkout()
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .map(folder -> ofClone(folder, environment));
        Optional<String> address = Optional.ofNullable(repository).or(() -> own.map(Source::repository));
        return address.map(found -> new Source(
                // The files that name it get committed, so a token in the address stays out.
                LOGIN.matcher(found).replaceFirst("$1"),
                Optional.ofNullable(revision)
                        .or(() -> own.map(Source::revision))
                        .orElseThrow(
                                () -> new WorldlintException("--repository needs --rev, the tag or commit to use."))));
    }

    /** Whether another machine can reach it. */
    boolean isRemote() {
        return REMOTE.matcher(repository).matches();
    }

    private static Source ofClone(Path folder, Map<String, String> environment) {
        try (Scratch scratch = Scratch.create()) {
            Git git = new Git(folder, environment, scratch.folder());
            String commit = git.text("", "rev-parse", "HEAD").strip();
            Source origin = new Source(
                    git.text("", "config", "--default=", "--get", "remote.origin.url")
                            .strip(),
                    commit);
            boolean isPushed = origin.isRemote()
                    && !git.text("", "for-each-ref", "--contains=HEAD", "refs/remotes/origin", "refs/tags")
                            .isBlank();
            return isPushed
                    ? origin
                    : new Source(
                            Pattern.compile("/$")
                                    .matcher(folder.toUri().toString())
                                    .replaceFirst(""),
                            commit);
        }
    }
}
