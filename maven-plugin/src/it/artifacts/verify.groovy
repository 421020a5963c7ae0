import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def (found, unknown) = project.builds()
assert found.contains('Checked 5 files for 26.3: no findings.')
assert unknown.contains('The project has no dependency test:undeclared.')
assert !project.has('target/worldlint/check.sarif')
