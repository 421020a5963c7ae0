import io.github.worldlint.maven.Fixture

new Fixture(basedir).pom('.', 'parent', '<modules><module>library</module></modules>', '').pom('library', 'library', '', '')
true
