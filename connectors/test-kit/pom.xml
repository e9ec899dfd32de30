<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iv4xr</groupId>
    <artifactId>iv4xr-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iv4xr-test-kit</artifactId>
  <description>JUnit tests with which the author of a connector or a bridge checks it</description>

  <dependencies>
    <dependency>
      <groupId>dev.iv4xr</groupId>
      <artifactId>iv4xr-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
  </dependencies>
</project>
