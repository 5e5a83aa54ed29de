<?xml version="1.0" encoding="UTF-8"?>
<!-- What the archives hold. Folders are named from the cli module, which builds them. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <fileSets>
    <fileSet>
      <directory>../distribution</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>bin/</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>../distribution</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>lib/</include>
        <include>licenses/</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/</include>
        <include>models/</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
    <fileSet>
      <directory>${generated}</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>fourcast.jar</destName>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>
</assembly>
