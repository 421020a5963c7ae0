import io.github.worldlint.maven.Fixture

new Fixture(basedir).repository()
        .pom('.', 'project', '', '<packs><pack>my pack</pack></packs><dependencies>their pack</dependencies>')
        .pack('my pack')
        .move("my pack/$Fixture.NOISE", "their pack/$Fixture.NOISE")
        .edit("my pack/$Fixture.FUNCTION", '"y_scale"', '"wobble": 1, "y_scale"')
true
