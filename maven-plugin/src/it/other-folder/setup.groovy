import io.github.worldlint.maven.Fixture

new Fixture(basedir).repository().pom('packs/downs', 'project', '', '<probe>false</probe>').pack('packs/downs')
        .edit("packs/downs/$Fixture.FUNCTION", 'downs:hills', '##[error]\\n::error::')
true
