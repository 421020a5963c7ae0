import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
project.builds().each {
    assert it.contains("[WARNING] ${project.path(Fixture.NOISE)}:3:3: ")
    assert !it.contains('Probing')
}
assert project.builds()[1].contains('worldlint found 1 fault')
