<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>zip</format>
  </formats>
  <!-- The game looks for pack.mcmeta at the top of the zip. -->
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>pack</directory>
      <outputDirectory />
      <excludes>
        <exclude>worldlint*</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
