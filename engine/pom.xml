<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.worldlint</groupId>
    <artifactId>worldlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>worldlint-engine</artifactId>
  <description>Turns the model and a seed into chunks, as the game does.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.worldlint</groupId>
      <artifactId>worldlint-schema</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.github.worldlint</groupId>
          <artifactId>worldlint-schema</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
