import io.github.worldlint.maven.Fixture

new Fixture(basedir).pom('.', 'project', '', '<probe>false</probe>').pack('.')
        .edit(Fixture.NOISE, '"octave_count"', '"wobble": 1, "octave_count"')
        .write('strict.toml', 'fail-on = "warning"')
true
