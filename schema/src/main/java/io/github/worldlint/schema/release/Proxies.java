package io.github.worldlint.schema.release;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks a proxy as command-line tools do. Java itself knows only its own system properties. */
final class Proxies {
    private static final int DEFAULT_PORT = 80;

    private Proxies() {}

    static Proxy choose(GameSources sources, URI address) throws IOException {
        if (sources.proxies() != null) {
            return sources.proxies().select(address).get(0);
        }
        String name = address.getScheme() + "_proxy";
        Optional<String> setting = variable(sources, name);
        if (setting.isEmpty()) {
            ProxySelector selector = ProxySelector.getDefault();
            return selector == null ? Proxy.NO_PROXY : selector.select(address).get(0);
        }
        if (isExempt(address.getHost(), variable(sources, "no_proxy").orElse(""))) {
            return Proxy.NO_PROXY;
        }
        // The setting is not quoted in the error, since it may hold a password.
        String malformed = name.toUpperCase(Locale.ROOT) + " is not an address such as http://host:port";
        try {
            URI proxy = new URI(setting.get().contains("://") ? setting.get() : "http://" + setting.get());
            if (proxy.getHost() == null || proxy.getPort() > 0xFFFF) {
                throw new IOException(malformed);
            }
            return new Proxy(
                    proxy.getScheme().startsWith("socks") ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                    InetSocketAddress.createUnresolved(
                            proxy.getHost(), proxy.getPort() < 0 ? DEFAULT_PORT : proxy.getPort()));
        } catch (URISyntaxException e) {
            throw new IOException(malformed, e);
        }
    }

    private static boolean isExempt(String host, String noProxy) {
        return Stream.of(noProxy.split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .anyMatch(
                        entry -> entry.equals("*") || ("." + host).endsWith("." + entry.replaceFirst("^\\*?\\.", "")));
    }

    private static Optional<String> variable(GameSources sources, String name) {
        return sources.variable(name).or(() -> sources.variable(name.toUpperCase(Locale.ROOT)));
    }
}
