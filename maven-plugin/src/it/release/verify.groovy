import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir)
def names = new java.util.zip.ZipFile(new File(basedir, 'target/downs-1.0.0.zip')).withCloseable { it.entries()*.name }
assert names.containsAll(['pack.mcmeta', Fixture.NOISE])
assert names.every { it == 'pack.mcmeta' || it.startsWith('data/') }
assert project.builds()[1].contains('[terrain-changed]')
assert !project.has('.edited/target/downs-1.0.0.zip')
