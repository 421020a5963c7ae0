package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.view.ViewServer;
import io.github.worldlint.schema.WorldlintException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "view",
        description =
                "Explore the world in a browser, on a map that redraws when a file is saved. Without a pack, vanilla's.",
        footer = {"  worldlint view my-pack", "  worldlint view my-pack --dimension demo:hills --seed 1 --at 120,-35"})
final class ViewCommand extends Subcommand {
    /** The same port each time lets an open page find the next run. */
    private static final int USUAL_PORT = 8263;

    private static final int LAST_PORT = 65_535;

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = "--at",
            paramLabel = "X,Z",
            order = 3,
            parameterConsumer = PositionArgument.BlockReader.class,
            description = "The block to start at, or a line pasted from F3, F3+C or /tp.")
    @Nullable
    PositionArgument centre;

    @Option(
            names = "--port",
            paramLabel = "N",
            order = 4,
            description = "0 takes any that is free. Default: " + USUAL_PORT + ", or any if that is taken.")
    @Nullable
    Integer port;

    @Override
    int run() {
        if (port != null && (port < 0 || port > LAST_PORT)) {
            throw new WorldlintException("--port must be from 0 to " + LAST_PORT + ".");
        }
        Launcher.expectChunks(Long.MAX_VALUE);
        // Without this, each small answer waits some 40 ms for the browser's acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Request request = packs.applyTo(request());
        NextSave saved = new NextSave(request, terminal());
        try (ViewServer server = new ViewServer(request, port == null ? List.of(USUAL_PORT, 0) : List.of(port))) {
            progress().stop();
            out().print(server.address() + fragment() + "\n");
            remark("Open that address in a browser. The map follows every save. Ctrl-C stops.");
            while (true) {
                saved.await();
                saved = new NextSave(request, terminal());
                server.reload().ifPresent(error -> remark("error: The last save is not drawn. " + error));
            }
        } catch (InterruptedException stopped) {
            return 0;
        }
    }

    /** The page reads its view from there. */
    private String fragment() {
        StringJoiner view = new StringJoiner("&", "#", "").setEmptyValue("");
        Optional.ofNullable(world.named)
                .or(() -> Optional.ofNullable(centre).flatMap(PositionArgument::dimension))
                .ifPresent(id -> view.add("dimension=" + id));
        if (world.seed != 0) {
            view.add("seed=" + world.seed);
        }
        if (centre != null) {
            view.add("x=" + centre.x()).add("z=" + centre.z()).add("zoom=1");
        }
        return view.toString();
    }
}
