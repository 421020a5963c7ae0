import io.github.worldlint.maven.Fixture

def names = ['first', 'second', 'broken']
def project = new Fixture(basedir).repository().write('worldlint.toml', 'probe.chunks = 16')
        .pom('.', 'parent', "<modules>${(names + 'library').collect { "<module>$it</module>" }.join()}</modules>", '')
names.each { project.pom(it, it, '', '').pack(it) }
project.pom('library', 'library', '', '')
project.edit("broken/$Fixture.FUNCTION", 'downs:hills', 'downs:hils')
true
