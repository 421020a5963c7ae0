package io.github.worldlint.maven;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import org.eclipse.aether.repository.RemoteRepository;

/** Reaches the game's data the way that Maven would reach a repository at its address. */
final class MavenProxies extends ProxySelector {
    private final org.eclipse.aether.repository.ProxySelector maven;

    MavenProxies(org.eclipse.aether.repository.ProxySelector maven) {
        this.maven = maven;
    }

    @Override
    public List<Proxy> select(URI address) {
        var proxy = maven.getProxy(new RemoteRepository.Builder("game", "default", address.toString()).build());
        return List.of(
                proxy == null
                        ? Proxy.NO_PROXY
                        : new Proxy(
                                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort())));
    }

    @Override
    public void connectFailed(URI address, SocketAddress proxy, IOException failure) {
        // The download reports it, and there is no other proxy to fall back on.
    }
}
