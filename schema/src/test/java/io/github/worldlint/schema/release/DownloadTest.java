package io.github.worldlint.schema.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Digests;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
    private static final String TEMPLATE = "data/minecraft/structure/igloo/top.nbt";

    private final byte[] jar = FakeGame.release("26.3", "downloaded")
            .text("net/minecraft/Main.class", "code")
            .text("data/minecraft/recipe/cake.json", "{}")
            .text(TEMPLATE, "template")
            .zipped();
    private final Map<String, byte[]> served = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile int jarBytesSent;
    private volatile long jarDelay;
    private HttpServer server;

    @TempDir
    Path cache;

    @BeforeEach
    void serve() throws IOException {
        offer("26.3", jar);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    private void offer(String version, byte[] client) {
        byte[] descriptor = json("{'downloads': {'client': {'url': '/client.jar', 'sha1': '%s', 'size': %s}}}"
                .formatted(sha1(client), client.length));
        served.put("/client.jar", client);
        served.put("/" + version + ".json", descriptor);
        served.put(
                "/manifest.json",
                json("{'versions': [{'id': '26.4'}, {'id': '%s', 'url': '%s.json', 'sha1': '%s'}]}"
                        .formatted(version, version, sha1(descriptor))));
        jarBytesSent = client.length;
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        requests.add(path);
        byte[] body = served.get(path);
        try (exchange) {
            exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : 0);
            if (body != null) {
                boolean isJar = path.endsWith(".jar");
                LockSupport.parkNanos(isJar ? jarDelay : 0);
                exchange.getResponseBody().write(body, 0, isJar ? jarBytesSent : body.length);
            }
        }
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static String sha1(byte[] bytes) {
        return HexFormat.of().formatHex(Digests.sha1().digest(bytes));
    }

    private static URI manifestAt(int port) {
        return URI.create("http://127.0.0.1:" + port + "/manifest.json");
    }

    private GameSources sources(Map<String, String> environment) {
        return GameSources.of(environment, cache)
                .withManifest(manifestAt(server.getAddress().getPort()));
    }

    private void assertFails(GameSources sources, String reason) {
        assertThatThrownBy(() -> FakeGame.read(sources))
                .isInstanceOf(MissingGameDataException.class)
                .hasMessageContainingAll(reason, "--game-data");
        assertThat(cache.resolve("game").toFile().list()).containsExactly("download.lock");
    }

    @Test
    void downloadsOnceWithProgressAndReplacesADamagedCopy() {
        List<Long> progress = new ArrayList<>();
        GameSources sources = sources(Map.of()).withProgress((bytes, total) -> progress.add(bytes));
        AtomicFiles.write(sources.cachedJar(Release.V26_3), "damaged");
        assertThat(FakeGame.read(sources)).isEqualTo("downloaded");
        assertThat(FakeGame.read(sources)).isEqualTo("downloaded");
        assertThat(requests).containsExactly("/manifest.json", "/26.3.json", "/client.jar");
        assertThat(progress).startsWith(0L).endsWith((long) jar.length);
    }

    @Test
    void onlyWhatIsReadIsKept() throws IOException {
        FakeGame.read(sources(Map.of()));

        assertThat(cache.resolve("game").toFile().list()).containsExactlyInAnyOrder("download.lock", "26.3.jar");
        try (ZipFile kept = new ZipFile(cache.resolve("game/26.3.jar").toFile())) {
            assertThat(kept.stream().map(ZipEntry::getName))
                    .containsExactlyInAnyOrder("version.json", FakeGame.FILE, TEMPLATE);
        }
    }

    @Test
    void aWholeJarInTheCacheServesAsItIs() {
        AtomicFiles.write(cache.resolve("game/26.3.jar"), jar);

        assertThat(FakeGame.read(sources(Map.of()))).isEqualTo("downloaded");
        assertThat(cache.resolve("game/26.3.jar")).hasBinaryContent(jar);
        assertThat(requests).isEmpty();
    }

    @Test
    void aReleaseIsFetchedUnderAnyOfItsVersions() {
        offer("1.21", FakeGame.release("1.21", "old").zipped());

        assertThat(FakeGame.read(Release.V1_21_1, sources(Map.of()))).isEqualTo("old");
        assertThat(cache.resolve("game/1.21.1.jar")).exists();
        assertThatThrownBy(() -> FakeGame.read(Release.V1_21_4, sources(Map.of())))
                .hasMessageContaining("does not list 1.21.4");
    }

    @ParameterizedTest
    @CsvSource({
        "/mc/game/version_manifest_v2.json, ''",
        "/repo/mc/game/version_manifest_v2.json, /repo",
        "/repo/m.json, /repo"
    })
    void aMirrorsCopyOfMojangsManifestLeadsToTheMirror(String manifest, String root) {
        byte[] descriptor = json("{'downloads': {'client': {'url': '%s', 'sha1': '%s', 'size': %s}}}"
                .formatted("https://piston-data.mojang.com/v1/objects/a/client.jar", sha1(jar), jar.length));
        served.put(
                manifest,
                json("{'versions': [{'id': '26.3', 'url': '%s', 'sha1': '%s'}]}"
                        .formatted("https://piston-meta.mojang.com/v1/packages/b/26.3.json", sha1(descriptor))));
        served.put(root + "/v1/packages/b/26.3.json", descriptor);
        // The test's server is also the proxy, so that no request can leave this machine.
        GameSources sources = sources(Map.of())
                .withManifest(manifestAt(server.getAddress().getPort()).resolve(manifest))
                .withProxies(ProxySelector.of(server.getAddress()));
        assertFails(sources, "client.jar: it answered with status 404. A mirror must serve");

        served.put(root + "/v1/objects/a/client.jar", jar);
        assertThat(FakeGame.read(sources)).isEqualTo("downloaded");
        assertThat(requests).endsWith(manifest, root + "/v1/packages/b/26.3.json", root + "/v1/objects/a/client.jar");
    }

    @Test
    void aJarOfAnotherReleaseIsNotKept() {
        offer("26.3", FakeGame.release("26.2", "").zipped());
        assertFails(sources(Map.of()), "is not a jar of Minecraft 26.3");
    }

    @Test
    void offlineAsksNothing() {
        assertThatThrownBy(() -> FakeGame.read(sources(Map.of(GameSources.OFFLINE_VARIABLE, "1"))))
                .hasMessageContaining("turned off");
        assertThat(requests).isEmpty();
    }

    @Test
    void aCutOffBodyIsNotKept() {
        jarBytesSent = 100;
        assertFails(sources(Map.of()), "cut off after 100 of");
    }

    @Test
    void aWrongHashIsNotKept() {
        served.put("/client.jar", new byte[jar.length]);
        assertFails(sources(Map.of()), "client.jar has the SHA-1");
        served.put("/26.3.json", json("{}"));
        assertFails(sources(Map.of()), "26.3.json has the SHA-1");
    }

    @Test
    void aManifestOfNoUseIsNamed() {
        served.put("/manifest.json", json("{'versions': []}"));
        assertFails(sources(Map.of()), "does not list 26.3");
        served.put("/manifest.json", json("<html>"));
        assertFails(sources(Map.of()), "did not answer with JSON");
        served.remove("/manifest.json");
        assertFails(sources(Map.of()), "status 404");
    }

    @Test
    void aSilentServerTimesOutAndAProxyIsUsedInItsPlace() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            URI manifest = manifestAt(silent.getLocalPort());
            assertFails(sources(Map.of()).withManifest(manifest).withTimeout(Duration.ofMillis(100)), "timed out");
            GameSources proxied = sources(
                    Map.of("HTTP_PROXY", "127.0.0.1:" + server.getAddress().getPort()));
            assertThat(FakeGame.read(proxied.withManifest(manifest))).isEqualTo("downloaded");
        }
    }

    @Test
    void noProxyExemptsAHost() throws IOException {
        GameSources sources = sources(Map.of("http_proxy", "http://127.0.0.1:1", "NO_PROXY", "localhost, 127.0.0.1"));
        assertThat(Proxies.choose(sources, sources.manifest())).isEqualTo(Proxy.NO_PROXY);
    }

    @Test
    void processesAndThreadsAtOnceShareOneDownload() throws Exception {
        jarDelay = Duration.ofSeconds(1).toNanos();
        GameSources sources = sources(Map.of());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder other = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                FakeGame.class.getName(),
                sources.manifest().toString(),
                cache.toString());
        Process process = other.start();
        while (!requests.contains("/client.jar") && process.isAlive()) {
            Thread.sleep(10);
        }
        CompletableFuture<String> thread = CompletableFuture.supplyAsync(() -> FakeGame.read(sources));
        assertThat(FakeGame.read(sources)).isEqualTo(thread.get()).isEqualTo("downloaded");
        assertThat(process.getInputStream()).hasContent("downloaded");
        assertThat(requests).containsOnlyOnce("/client.jar");
    }
}
