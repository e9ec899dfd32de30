<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iv4xr</groupId>
    <artifactId>iv4xr-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>iv4xr-engine</artifactId>
  <description>Agents and their algorithms, and the connector API</description>

  <properties>
    <test.forks>2</test.forks>
  </properties>

  <build>
    <plugins>
      <!-- The tests of other modules use these fixtures. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>fixtures</id>
            <phase>package</phase>
          </execution>
        </executions>
      </plugin>
      <!-- It runs only when asked for: mvn -pl engine test-compile pitest:mutationCoverage -->
      <plugin>
        <groupId>org.pitest</groupId>
        <artifactId>pitest-maven</artifactId>
        <version>1.20.4</version>
        <configuration>
          <mutationThreshold>80</mutationThreshold>
          <threads>2</threads>
          <timeoutConstant>1500</timeoutConstant>
          <outputFormats>HTML,XML</outputFormats>
          <jvmArgs>-XX:+UseSerialGC,-XX:TieredStopAtLevel=1,-Xmx512m,-Djqwik.database=,-XX:ErrorFile=target/crash-%p.log</jvmArgs>
          <!-- Seconds each, for thousands of random cases. -->
          <excludedTestClasses>*.PropertyMonitorTest</excludedTestClasses>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-junit5-plugin</artifactId>
            <version>1.2.3</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
