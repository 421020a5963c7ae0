import io.github.worldlint.maven.Fixture

new Fixture(basedir).pom().pack('before').pack('after')
        .edit("after/$Fixture.NOISE", '-7', '-6')
        .write('worldlint.toml', 'probe.chunks = 8\nbaseline = { file = "terrain.baseline", chunks = 4 }')
true
