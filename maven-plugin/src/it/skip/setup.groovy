import io.github.worldlint.maven.Fixture

new Fixture(basedir).pom()
true
