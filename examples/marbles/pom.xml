<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Culling and collisions, without Vulkan. Run "mvn install" in Kuiper once, then "mvn -q compile exec:exec" here. -->
  <groupId>example</groupId>
  <artifactId>marbles</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <flags>--add-modules=jdk.incubator.vector -Djoml.nounsafe</flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kuiper</groupId>
      <artifactId>kuiper-spatial</artifactId>
      <version>1.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <commandlineArgs>${flags} -cp %classpath example.Marbles</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
