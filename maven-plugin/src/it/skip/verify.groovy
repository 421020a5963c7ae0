import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def (plain, skipped) = project.builds()
assert plain.contains('There is no data pack')
assert skipped.count('Skipped, as worldlint.skip is set.') == 4
assert !project.has('target/worldlint')
