<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kuiper</groupId>
    <artifactId>kuiper</artifactId>
    <version>1.0.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>kuiper-samples</artifactId>
  <description>The samples and the commands that run them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kuiper</groupId>
      <artifactId>kuiper-render</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <version>1.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- These tests spend much of their time starting programs and waiting for them. -->
          <forkCount>2</forkCount>
          <environmentVariables>
            <!-- Without it Mesa prints an error about Wayland, even offscreen. -->
            <XDG_RUNTIME_DIR>${project.build.directory}</XDG_RUNTIME_DIR>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
