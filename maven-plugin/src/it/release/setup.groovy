import io.github.worldlint.maven.Fixture

new Fixture(basedir).copy('pack-repository', '.').copy('pack-repository', '.edited')
        .edit(".edited/pack/$Fixture.NOISE", '-7', '-6')
true
