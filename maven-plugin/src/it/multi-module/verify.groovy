import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def log = project.builds()[0]
assert log.contains('MultiThreadedBuilder')
assert !log.contains('thread-safe') && !log.contains('@threadSafe')
assert log.contains('no pack of its own')
['parent', 'first', 'second'].each { assert log =~ /$it \.+ SUCCESS/ }
assert log =~ /broken \.+ FAILURE/
assert !project.read('first/target/worldlint/check.junit.xml').contains('<failure')
assert !project.read('second/target/worldlint/check.junit.xml').contains('<failure')
assert project.read('broken/target/worldlint/check.sarif').contains("\"broken/$Fixture.FUNCTION\"")
