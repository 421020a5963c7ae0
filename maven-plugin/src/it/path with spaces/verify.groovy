import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
assert project.builds()[0].contains("[WARNING] ${project.path("my pack/$Fixture.FUNCTION")}:5:3: ")
assert project.builds()[0].contains('Probing downs:downs')
assert project.read('target/worldlint/check.sarif').contains("\"my%20pack/$Fixture.FUNCTION\"")
