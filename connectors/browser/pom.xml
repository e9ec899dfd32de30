<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iv4xr</groupId>
    <artifactId>iv4xr-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iv4xr-browser</artifactId>
  <description>The connector for unchanged WebXR apps and web games</description>

  <properties>
    <npm.flags>--ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error</npm.flags>
  </properties>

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
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.build.directory}/npm/node_modules/iwer</directory>
        <targetPath>dev/iv4xr/browser/iwer</targetPath>
        <includes>
          <include>build/iwer.min.js</include>
        </includes>
      </resource>
      <!-- The notices of iwer, and of the libraries that are bundled in it. -->
      <resource>
        <directory>${project.build.directory}/npm/node_modules</directory>
        <targetPath>META-INF/licenses</targetPath>
        <includes>
          <include>*/LICENSE*</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <!-- Without npm the build goes on, and only tests in XR cannot run. -->
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${project.build.directory}/npm">
                  <fileset dir="${project.basedir}" includes="package.json,package-lock.json"/>
                </copy>
                <exec executable="npm" dir="${project.build.directory}/npm" failifexecutionfails="false" timeout="120000">
                  <arg line="ci ${npm.flags}"/>
                </exec>
              </target>
            </configuration>
          </execution>
          <!-- The engines of the tests' pages, and that of the sample room. -->
          <execution>
            <id>test-engines</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${maven.test.skip}</skip>
              <target unless="skipTests">
                <exec executable="npm" dir="${project.basedir}/src/test/npm" failifexecutionfails="false" timeout="300000">
                  <arg line="install --no-save ${npm.flags}"/>
                </exec>
                <exec executable="npm" dir="${project.basedir}/../../samples/vr-room" failifexecutionfails="false" timeout="120000">
                  <arg line="install --no-save ${npm.flags}"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
