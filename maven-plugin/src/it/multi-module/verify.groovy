import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def log = project.builds()[0]
assert log.contains('MultiThreadedBuilder')
assert !log.contains('thread-safe') && !log.contains('@threadSafe')
assert log.contains('no pack of its own')
['parent', 'first', 'second', 'library'].each { assert log =~ /$it \.+ SUCCESS/ }
assert project.builds()[1].contains('no pack of its own')
assert log =~ /broken \.+ FAILURE/
assert !project.read('first/target/worldlint/check.junit.xml').contains('<failure')
assert !project.read('second/target/worldlint/check.junit.xml').contains('<failure')
assert project.read('broken/target/worldlint/check.sarif').contains("\"broken/$Fixture.FUNCTION\"")
