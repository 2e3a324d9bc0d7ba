<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- A sample with its own shaders. Run "mvn install" in Kuiper once, then "mvn -q compile exec:exec" here. -->
  <groupId>example</groupId>
  <artifactId>carousel</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- On macOS, add -XstartOnFirstThread. -->
    <flags>--add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED</flags>
    <quietly/>
    <options/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kuiper</groupId>
      <artifactId>kuiper-render</artifactId>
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
          <commandlineArgs>${flags} ${quietly} -cp %classpath example.Carousel ${options}</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>newer-java</id>
      <activation>
        <jdk>[23,)</jdk>
      </activation>
      <properties>
        <!-- LWJGL and JOML use sun.misc.Unsafe, which Java would warn about. -->
        <quietly>--sun-misc-unsafe-memory-access=allow</quietly>
      </properties>
    </profile>
  </profiles>
</project>
