import java.util.zip.ZipEntry
import java.util.zip.ZipOutputStream
import io.github.worldlint.maven.Fixture

def project = new Fixture(basedir).pack('pack').pom('.', 'project', """
        <properties><worldlint.dependencies>test:noise:zip:1,test:function</worldlint.dependencies></properties>
        <repositories><repository><id>packs</id><url>${new File(basedir, '.repository').toURI()}</url></repository></repositories>
        <dependencies><dependency>
          <groupId>test</groupId><artifactId>function</artifactId><version>1</version><type>zip</type>
        </dependency></dependencies>""", '<probe>false</probe>')
[noise: Fixture.NOISE, function: Fixture.FUNCTION].each { name, file ->
    def folder = ".repository/test/$name/1"
    project.pom(folder, name, '', '').move("$folder/pom.xml", "$folder/$name-1.pom")
    new ZipOutputStream(new FileOutputStream(new File(basedir, "$folder/$name-1.zip"))).withCloseable { zip ->
        ['pack.mcmeta', file].each {
            zip.putNextEntry(new ZipEntry(it))
            zip.write(project.read("pack/$it").getBytes('UTF-8'))
        }
    }
    assert new File(basedir, "pack/$file").delete()
}
true
