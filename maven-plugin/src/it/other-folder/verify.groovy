import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def log = project.builds()[0]
assert project.read('packs/downs/target/worldlint/check.sarif').contains("\"packs/downs/$Fixture.FUNCTION\"")
assert log.contains('u005Berror]')
assert !log.contains('##[') && !(log =~ /(?m)^\s*::/)
