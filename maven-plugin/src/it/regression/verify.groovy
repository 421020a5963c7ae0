import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def (snapshot, check, diff) = project.builds()
assert project.read('terrain.baseline').contains('downs:downs')
assert snapshot.contains('identical in')
assert check.contains('[terrain-changed]')
assert check.contains('run `mvn worldlint:snapshot "-Dworldlint.packs=after"` and commit the baseline')
assert diff.contains('[terrain-changed]')
['html', 'md', 'sarif', 'junit.xml'].each { assert project.read("target/worldlint/diff.$it").contains('downs:downs') }
true
