@echo off
rem Runs Kuiper from a checkout on Windows: Maven brings the build up to date, and the zip's script runs it.
setlocal DisableDelayedExpansion
for %%d in ("%~dp0.") do set "KUIPER_CHECKOUT=%%~fd"
set "KUIPER_JARS=%KUIPER_CHECKOUT%\benchmarks\target\app\lib"
if defined KUIPER_JAVA_HOME set "JAVA_HOME=%KUIPER_JAVA_HOME%"

rem A jar of an earlier version would stay on the class path.
if exist "%KUIPER_JARS%" del /q "%KUIPER_JARS%\*.jar" 2>nul
pushd "%KUIPER_CHECKOUT%"
call mvn --batch-mode --quiet -Plauncher --projects benchmarks --also-make "-Dmaven.test.skip=true" package 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" (
  echo kuiper: The build failed. It needs a JDK, 17 or newer, and Maven on the PATH. 1>&2
  exit /b 1
)

rem Without "call", the arguments are not expanded a second time.
"%KUIPER_CHECKOUT%\dist\bin\kuiper.cmd" %*
