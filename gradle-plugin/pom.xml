<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.worldlint</groupId>
    <artifactId>worldlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>worldlint-gradle-plugin</artifactId>
  <description>Checks Minecraft worldgen data packs as part of a Gradle build.</description>

  <dependencies>
    <!-- Gradle does not fetch an optional dependency. The jar holds this one. -->
    <dependency>
      <groupId>io.github.worldlint</groupId>
      <artifactId>worldlint-linter</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
    <!-- The tests' profile would make this one theirs, and so leave it out of the jar. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>groovy-all</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Else a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- A build's plugins share one class path, so our libraries move into a package of ours. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <!-- Only the command line, the map and the language server use these. -->
                <excludes>
                  <exclude>com.google.*:*</exclude>
                  <exclude>info.picocli:*</exclude>
                  <exclude>me.tongfei:*</exclude>
                  <exclude>org.eclipse.lsp4j:*</exclude>
                  <exclude>org.jline:*</exclude>
                  <exclude>org.webjars:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                    <!-- THIRD-PARTY-NOTICES.txt holds them all. -->
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>ucd/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.fasterxml</pattern>
                  <shadedPattern>io.github.worldlint.shaded.fasterxml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.networknt</pattern>
                  <shadedPattern>io.github.worldlint.shaded.networknt</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.samskivert</pattern>
                  <shadedPattern>io.github.worldlint.shaded.samskivert</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.antlr</pattern>
                  <shadedPattern>io.github.worldlint.shaded.antlr</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>io.github.worldlint.shaded.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apfloat</pattern>
                  <shadedPattern>io.github.worldlint.shaded.apfloat</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jgrapht</pattern>
                  <shadedPattern>io.github.worldlint.shaded.jgrapht</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jheaps</pattern>
                  <shadedPattern>io.github.worldlint.shaded.jheaps</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.slf4j</pattern>
                  <shadedPattern>io.github.worldlint.shaded.slf4j</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tomlj</pattern>
                  <shadedPattern>io.github.worldlint.shaded.tomlj</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer" />
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer">
                  <addHeader>false</addHeader>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
