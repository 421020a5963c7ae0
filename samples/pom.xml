<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.worldlint</groupId>
    <artifactId>worldlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>worldlint-samples</artifactId>
  <packaging>pom</packaging>
  <description>Checks the sample packs with the plugin of this build. The plugin's own tests build pack-repository.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <skipTests>false</skipTests>
    <worldlint.skip>${skipTests}</worldlint.skip>
    <worldlint.failOn>warning</worldlint.failOn>
  </properties>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>io.github.worldlint</groupId>
            <artifactId>worldlint-maven-plugin</artifactId>
            <version>${project.version}</version>
            <executions>
              <execution>
                <id>highlands</id>
                <!-- With the phase stated, a build that ends before it does not look for the plugin. -->
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <packs>highlands</packs>
                  <baseline>highlands/worldlint.baseline</baseline>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>game-data</id>
      <activation>
        <property>
          <name>worldlint.shared</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>io.github.worldlint</groupId>
            <artifactId>worldlint-maven-plugin</artifactId>
            <version>${project.version}</version>
            <executions>
              <execution>
                <id>lakeland</id>
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <packs>lakeland</packs>
                  <gameData>${worldlint.shared}/game/26.3</gameData>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
