@echo off
rem Runs Kuiper on Windows, with the flags of scripts/lib/flags.sh. It needs a Java runtime, 17 or newer.
setlocal DisableDelayedExpansion

rem A checkout's kuiper.cmd sets these two.
if not defined KUIPER_JARS set "KUIPER_JARS=%~dp0..\lib"
set "FLAGS=--enable-native-access=ALL-UNNAMED -Djava.awt.headless=true -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,cds*=off:stderr"
set "CHECKOUT="
if defined KUIPER_CHECKOUT set CHECKOUT="-Dkuiper.checkout=%KUIPER_CHECKOUT%"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined KUIPER_JAVA_HOME set "JAVA=%KUIPER_JAVA_HOME%\bin\java.exe"

rem The first line is like "openjdk 17.0.15 2025-04-15". Java 8 knows no such option, and prints none.
set "RELEASE="
for /f "tokens=2 delims=.-+ " %%v in ('call "%JAVA%" --version 2^>nul') do if not defined RELEASE set "RELEASE=%%v"
if not defined RELEASE set "RELEASE=0"
if %RELEASE% LSS 17 (
  echo kuiper: Found no Java runtime 17 or newer. Install one, or set KUIPER_JAVA_HOME to its folder. 1>&2
  exit /b 1
)

if %RELEASE% GEQ 23 set "FLAGS=%FLAGS% --sun-misc-unsafe-memory-access=allow"
for %%c in (run compare bench) do if /i "%~1"=="%%c" set "FLAGS=%FLAGS% --add-modules=jdk.incubator.vector"

rem The JVM refuses two collectors, so the user's takes the place of ours.
set "COLLECTOR=-XX:+UseSerialGC -Xms64m -Xmn32m"
for %%v in (KUIPER_JAVA_OPTS JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS) do if defined %%v (
  set %%v| findstr /r "XX:+Use.*GC" >nul && set "COLLECTOR="
)
if /i not "%~1"=="bench" set "FLAGS=%FLAGS% -Xmx2g -Djdk.util.jar.version=17 %COLLECTOR%"

"%JAVA%" %FLAGS% %CHECKOUT% %KUIPER_JAVA_OPTS% -cp "%KUIPER_JARS%\*" dev.kuiper.benchmarks.Main %*
exit /b %ERRORLEVEL%
