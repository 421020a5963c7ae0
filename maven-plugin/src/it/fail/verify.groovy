import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def log = project.builds()[0]
assert log.contains("[ERROR] ${project.path("src/main/resources/$Fixture.FUNCTION")}:3:12: ")
def failure = log.substring(log.indexOf('Failed to execute goal'))
assert failure.contains(':check (default)')
assert failure.contains('Did you mean `downs:hills`? [unbound-reference]')
assert project.read('target/worldlint/check.sarif').contains("\"src/main/resources/$Fixture.FUNCTION\"")
assert project.read('target/worldlint/check.junit.xml').contains('<failure')
assert project.read('target/worldlint/check.html').contains('downs:hils')
assert project.read('target/worldlint/report.html').contains('downs:hils')
