import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def port = context.server.address.port
context.server.stop(0)
// A proxy is asked for the whole address.
assert context.requests.unique() == ['/direct', "http://127.0.0.1:$port/proxied"]
project.builds().each { assert it.contains('worldlint could not check everything') && it.contains('-Dworldlint.gameData') }
true
