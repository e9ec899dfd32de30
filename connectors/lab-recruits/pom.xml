<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iv4xr</groupId>
    <artifactId>iv4xr-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iv4xr-lab-recruits</artifactId>
  <description>The levels and the protocol of Lab Recruits, and its mapping to the world model</description>

  <dependencies>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-socket</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-test-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-socket</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
