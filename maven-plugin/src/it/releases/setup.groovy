import io.github.worldlint.maven.Fixture

new Fixture(basedir)
        .pom('.', 'project', '', '<probe>false</probe><releases><release>1.21.1</release><release>1.21.4</release></releases>')
        .move('pom.xml', 'two.xml')
        .pom('.', 'project', '', '<probe>false</probe>')
        .write('pack.mcmeta', '{"pack": {"description": "", "pack_format": 48, "supported_formats": [48, 71]}}')
        .write(Fixture.NOISE, '{"firstOctave": -7, "amplitudes": [1]}')
true
