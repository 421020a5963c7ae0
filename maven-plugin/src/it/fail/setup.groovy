import io.github.worldlint.maven.Fixture

new Fixture(basedir).repository().pom().pack('src/main/resources')
        .edit("src/main/resources/$Fixture.FUNCTION", 'downs:hills', 'downs:hils')
true
