<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iv4xr</groupId>
    <artifactId>iv4xr-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iv4xr-emotions</artifactId>
  <description>What a player would feel, as values for traces and properties</description>

  <dependencies>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-language</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-commands</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-engine</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-commands</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-lab-sim</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-runner</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-reports</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
