import com.sun.net.httpserver.HttpServer
import io.github.worldlint.maven.Fixture

def requests = context.requests = [].asSynchronized()
def server = context.server = HttpServer.create(new InetSocketAddress('127.0.0.1', 0), 0)
server.createContext('/') { exchange ->
    requests << exchange.requestURI.toString()
    exchange.sendResponseHeaders(404, -1)
    exchange.close()
}
server.start()

def port = server.address.port
def project = new Fixture(basedir).pom().copy('lakeland', '.')
['direct', 'offline', 'proxied'].each { project.write("${it}.toml", "game.manifest = 'http://127.0.0.1:$port/$it'") }
def proxy = "<proxies><proxy><protocol>http</protocol><host>127.0.0.1</host><port>$port</port></proxy></proxies>"
project.copy('../maven-plugin/src/it/settings.xml', 'proxy.xml').edit('proxy.xml', '<settings>', "<settings>$proxy")
true
