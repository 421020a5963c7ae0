import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def (first, second) = project.builds()
assert first.contains('Probing downs:downs')
assert first.contains('Checked 7 files for 26.3: no findings.')
assert !second.contains('Probing')
assert !second.contains('Drawing')
assert second.contains('Checked 7 files for 26.3: no findings.')
['check', 'diff', 'help', 'report', 'snapshot'].each { assert second.contains("\nworldlint:$it") || second.contains("] worldlint:$it") }

assert project.read('target/worldlint/check.sarif').contains('"2.1.0"')
assert project.read('target/worldlint/check.junit.xml').contains('<testcase')
assert project.read('target/worldlint/check.html').contains('downs:downs')
