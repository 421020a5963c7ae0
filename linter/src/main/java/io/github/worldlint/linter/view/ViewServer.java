package io.github.worldlint.linter.view;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.worldlint.linter.Request;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Cancellation;
import io.github.worldlint.schema.support.Resources;
import io.github.worldlint.schema.support.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Serves the map to a browser on this machine. It reads no file for a request, and changes nothing. */
public final class ViewServer implements AutoCloseable {
    private static final int POLL_SECONDS = 25;
    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4";
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    /** The resource behind each of the page's own files. */
    private static final Map<String, String> FILES = Map.of(
            "/",
            "view.html",
            "/view.css",
            "view.css",
            "/view.js",
            "view.js",
            "/server.js",
            "server.js",
            "/tiles.js",
            "tiles.js",
            "/panel.js",
            "panel.js",
            "/section.js",
            "section.js",
            "/page.css",
            "/io/github/worldlint/linter/html/page.css",
            "/leaflet.js",
            LEAFLET + "/leaflet.js",
            "/leaflet.css",
            LEAFLET + "/leaflet.css");

    /** The answers that take long. A version and its parameters settle them, so a browser may keep them. */
    private static final Map<String, BiFunction<ViewedWorld, Parameters, Reply>> DRAWINGS = Map.of(
            "/tile", (world, asked) -> new Pictures(world, asked).tile(),
            "/section", (world, asked) -> new Pictures(world, asked).section(),
            "/starts", (world, asked) -> new Questions(world, asked).starts());

    private static final Map<String, BiFunction<ViewedWorld, Parameters, Reply>> ANSWERS = Map.of(
            "/key", (world, asked) -> new Pictures(world, asked).key(),
            "/column", (world, asked) -> new Questions(world, asked).column(),
            "/why", (world, asked) -> new Questions(world, asked).why(),
            "/names", (world, asked) -> new Questions(world, asked).names(),
            "/locate", (world, asked) -> new Questions(world, asked).locate());

    private final Saves saves;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /**
     * @param ports to try in turn; 0 is any that is free
     * @throws WorldlintException if the packs cannot be read, or no port is free
     */
    public ViewServer(Request request, List<Integer> ports) {
        saves = new Saves(request);
        try {
            server = bind(ports);
        } catch (IOException e) {
            saves.close();
            throw new WorldlintException(
                    "The port " + ports.get(0) + " cannot be used: " + e.getMessage() + ". Choose another with --port.",
                    e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    private static HttpServer bind(List<Integer> ports) throws IOException {
        try {
            return HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), ports.get(0)), 0);
        } catch (IOException e) {
            if (ports.size() == 1) {
                throw e;
            }
            return bind(ports.subList(1, ports.size()));
        }
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Reads the packs again after a save, and tells why that is not drawn, if it is not. */
    public Optional<String> reload() {
        return saves.reload();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (!isOwn(exchange.getRequestHeaders(), path)) {
                send(exchange, 403, Reply.text("text/plain", "Open " + address()));
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(405, -1);
            } else {
                respond(exchange, path);
            }
        }
    }

    /** Another site could give this address a name of its own, or have the browser ask for work. It may only link to the page. */
    private boolean isOwn(Headers headers, String path) {
        String port = ":" + server.getAddress().getPort();
        String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
        return Stream.of("127.0.0.1", "localhost")
                        .anyMatch(host -> List.of(host + port).equals(headers.get("Host")))
                && (path.equals("/") || site.equals("same-origin") || site.equals("none"));
    }

    private void respond(HttpExchange exchange, String path) throws IOException {
        Optional<Reply> reply;
        try {
            reply = reply(path, Parameters.of(exchange.getRequestURI()));
        } catch (CancellationException | InterruptedException outOfDate) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(204, -1);
            return;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            send(exchange, 422, Reply.text("text/plain", Overview.explain(e)));
            return;
        }
        if (DRAWINGS.containsKey(path)) {
            exchange.getResponseHeaders().set("Cache-Control", "private, max-age=3600, immutable");
        }
        send(exchange, reply.isPresent() ? 200 : 404, reply.orElse(Reply.text("text/plain", "There is no such page.")));
    }

    private Optional<Reply> reply(String path, Parameters asked) throws InterruptedException {
        String file = FILES.get(path);
        if (file != null) {
            return Optional.of(Reply.text(
                    "text/" + file.substring(file.lastIndexOf('.') + 1).replace("js", "javascript"),
                    Resources.text(ViewServer.class, file)));
        } else if (path.equals("/state")) {
            return Optional.of(Overview.state(saves.after(asked.find("after").orElse(""), POLL_SECONDS)));
        } else if (path.equals("/findings")) {
            return Optional.of(
                    Threads.call(() -> Overview.findings(saves.state().latest())));
        }
        BiFunction<ViewedWorld, Parameters, Reply> answer = DRAWINGS.getOrDefault(path, ANSWERS.get(path));
        if (answer == null && !path.equals("/world")) {
            return Optional.empty();
        }
        Cancellation cancellation = DRAWINGS.containsKey(path) ? saves.state().drawing() : new Cancellation();
        return Optional.of(Threads.call(() -> {
            PackVersion version = saves.named(asked.text("version"));
            WorldChoice choice = WorldChoice.of(version.target, asked);
            if (answer == null) {
                return Overview.world(version, choice);
            }
            ViewedWorld world = version.world(choice);
            return cancellation.guard(() -> answer.apply(world, asked));
        }));
    }

    private static void send(HttpExchange exchange, int status, Reply reply) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", reply.type());
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        if (!headers.containsKey("Cache-Control")) {
            headers.set("Cache-Control", "no-store");
        }
        if (!reply.notice().isEmpty()) {
            headers.set("Notice", "text=" + URLEncoder.encode(reply.notice(), StandardCharsets.UTF_8));
        }
        exchange.sendResponseHeaders(status, reply.body().length);
        exchange.getResponseBody().write(reply.body());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        saves.close();
    }
}
