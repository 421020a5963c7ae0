package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Digests;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fetches the client jar that the version manifest names, and keeps its data if it is whole and has the stated hash. */
final class Download {
    private static final long LARGEST_DOCUMENT = 16L << 20;
    private static final long LARGEST_JAR = 512L << 20;

    /** Slower than this many bytes a second, a download counts as stalled once the time-out has passed. */
    private static final long SLOWEST_RATE = 2048;

    /** A file lock keeps other processes out, but not other threads. */
    private static final Object THREADS = new Object();

    private final GameSources sources;
    private final Release release;

    Download(GameSources sources, Release release) {
        this.release = release;
        this.sources = sources;
    }

    Path fetch() throws IOException {
        Path jar = sources.cachedJar(release);
        Files.createDirectories(Objects.requireNonNull(jar.getParent()));
        synchronized (THREADS) {
            try (FileChannel lock = FileChannel.open(
                    jar.resolveSibling("download.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                // Whoever held the lock may have done the work.
                if (!isUsable(jar)) {
                    download(jar);
                }
            }
        }
        return jar;
    }

    private boolean isUsable(Path jar) {
        try {
            GameFiles.open(jar, release).close();
            return true;
        } catch (WorldlintException e) {
            return false;
        }
    }

    private void download(Path jar) throws IOException {
        URI manifest = sources.manifest();
        Json version = listedVersion(manifest);
        URI descriptor = address(manifest, version);
        Json client = document(descriptor, field(version, "sha1"))
                .find("downloads")
                .flatMap(downloads -> downloads.find("client"))
                .orElseThrow(() -> new IOException(shown(descriptor) + " names no client jar"));
        URI address = address(descriptor, client);
        String sha1 = field(client, "sha1");
        long size = client.find("size").orElse(null) instanceof Json.Num number ? (long) number.asDouble() : -1;
        if (size <= 0 || size > LARGEST_JAR) {
            throw new IOException(shown(descriptor) + " gives no plausible size for the client jar");
        }
        // The lock guards this name, and a run that was killed leaves no more than this one file.
        Path whole = jar.resolveSibling("download.part");
        try {
            try (OutputStream out = Files.newOutputStream(whole)) {
                copy(address, out, size, true, sha1);
            }
            if (!isUsable(whole)) {
                throw new IOException(shown(address) + " is not a jar of Minecraft " + release);
            }
            GameJar.trim(whole, jar);
        } finally {
            Files.deleteIfExists(whole);
        }
    }

    private Json listedVersion(URI manifest) throws IOException {
        List<Json> listed = document(manifest, null).find("versions").orElse(null) instanceof Json.Arr versions
                ? versions.items()
                : List.of();
        return GameSources.versionsOf(release).stream()
                .flatMap(version -> listed.stream()
                        .filter(entry -> entry.find("id").orElse(null) instanceof Json.Str id
                                && id.value().equals(version)))
                .findFirst()
                .orElseThrow(() -> new IOException(shown(manifest) + " does not list " + release));
    }

    private Json document(URI address, @Nullable String sha1) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        copy(address, out, LARGEST_DOCUMENT, false, sha1);
        return JsonReader.readStandard(new SourceFile(
                        shown(address), "", SourceFile.Owner.VANILLA, JsonReader.decode(out.toByteArray())))
                .root()
                .orElseThrow(() -> new IOException(shown(address) + " did not answer with JSON"));
    }

    /** @param isJar whether {@code size} is exact, and progress is worth showing */
    private void copy(URI address, OutputStream out, long size, boolean isJar, @Nullable String sha1)
            throws IOException {
        MessageDigest digest = Digests.sha1();
        long received = 0;
        HttpURLConnection connection = connect(address);
        try {
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                boolean isMirrored = !isMojangs(sources.manifest()) && !address.equals(sources.manifest());
                throw new IOException("it answered with status " + connection.getResponseCode()
                        + (isMirrored
                                ? ". A mirror must serve each version's file and client jar, as well as the manifest"
                                : ""));
            }
            long started = System.nanoTime();
            InputStream in = connection.getInputStream();
            byte[] buffer = new byte[1 << 16];
            for (int count = 0; count >= 0; count = in.read(buffer)) {
                received += count;
                if (received > size) {
                    throw new IOException("it sent more than " + size + " bytes");
                }
                if (System.nanoTime() - started
                        > sources.timeout().plusSeconds(received / SLOWEST_RATE).toNanos()) {
                    throw new SocketTimeoutException();
                }
                digest.update(buffer, 0, count);
                out.write(buffer, 0, count);
                if (isJar) {
                    sources.progress().downloaded(received, size);
                }
            }
        } catch (IOException e) {
            throw new IOException(shown(address) + ": " + reason(e), e);
        } finally {
            connection.disconnect();
        }
        if (isJar && received < size) {
            throw new IOException(shown(address) + " was cut off after " + received + " of " + size + " bytes");
        }
        String actual = HexFormat.of().formatHex(digest.digest());
        if (sha1 != null && !sha1.equalsIgnoreCase(actual)) {
            throw new IOException(shown(address) + " has the SHA-1 " + actual + ", not the expected " + sha1);
        }
    }

    private HttpURLConnection connect(URI address) throws IOException {
        if (!List.of("http", "https").contains(String.valueOf(address.getScheme())) || address.getHost() == null) {
            throw new IOException(shown(address) + " is not an http or https address");
        }
        HttpURLConnection connection =
                (HttpURLConnection) address.toURL().openConnection(Proxies.choose(sources, address));
        connection.setConnectTimeout((int) sources.timeout().toMillis());
        connection.setReadTimeout((int) sources.timeout().toMillis());
        connection.setRequestProperty("User-Agent", "worldlint");
        return connection;
    }

    private static String reason(IOException e) {
        if (e instanceof SocketTimeoutException) {
            return "it timed out";
        }
        return e instanceof UnknownHostException
                ? "the host " + e.getMessage() + " cannot be found"
                : AtomicFiles.reason(e);
    }

    private URI address(URI base, Json owner) throws IOException {
        try {
            return onMirror(base.resolve(new URI(field(owner, "url"))));
        } catch (URISyntaxException e) {
            throw new IOException(shown(base) + " gives a malformed address", e);
        }
    }

    /** A mirror's copies of Mojang's documents still name Mojang's hosts. The same paths are asked of the mirror instead. */
    private URI onMirror(URI address) {
        URI manifest = sources.manifest();
        if (isMojangs(manifest) || !isMojangs(address)) {
            return address;
        }
        String query = manifest.getRawQuery() == null ? "" : "?" + manifest.getRawQuery();
        return URI.create(mirrorRoot() + address.getRawPath().replaceFirst("^/", "") + query);
    }

    /** The manifest's folder, without the {@code mc/game} that it has at Mojang. */
    private URI mirrorRoot() {
        URI manifest = sources.manifest();
        String folder = manifest.getRawPath().replaceFirst("(/mc/game)?/[^/]*$", "");
        return URI.create(manifest.getScheme() + "://" + manifest.getRawAuthority() + folder + "/");
    }

    private static boolean isMojangs(URI address) {
        return String.valueOf(address.getHost()).toLowerCase(Locale.ROOT).endsWith(".mojang.com");
    }

    private String field(Json owner, String key) throws IOException {
        if (owner.find(key).orElse(null) instanceof Json.Str text) {
            return text.value();
        }
        throw new IOException(owner.at().file().name() + " gives no `" + key + "` for " + release);
    }

    /** A mirror's address may carry a password or a token, which must stay out of logs. */
    private static String shown(URI address) {
        return address.toString().replaceFirst("//[^/]*@", "//").replaceFirst("\\?.*", "");
    }
}
