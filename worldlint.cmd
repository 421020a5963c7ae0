@echo off
rem Runs worldlint. In a checkout it first builds the tool if the sources have changed. The same file is
rem bin\worldlint.cmd of an installed copy, where it runs lib\worldlint.jar.
setlocal DisableDelayedExpansion
set "WL_HOME=%~dp0"
set "WL_JAVA=java"
if defined JAVA_HOME set "WL_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%WL_HOME%linter\src\main" goto checkout

set "WL_HOME=%WL_HOME%..\"
set "WL_STORE=%LOCALAPPDATA%\worldlint\launcher"
if defined WORLDLINT_CACHE_DIR set "WL_STORE=%WORLDLINT_CACHE_DIR%\launcher"
set "WL_JAR=%WL_HOME%lib\worldlint.jar"
if exist "%WL_JAR%" goto archive
echo worldlint: "%WL_JAR%" is missing. Unpack the archive again. 1>&2
exit /b 2

:checkout
set "WL_STORE=%WL_HOME%target\launcher"
set "WL_JAR=%WL_STORE%\worldlint.jar"
if not exist "%WL_STORE%" mkdir "%WL_STORE%" || exit /b 2
set WL_WAITED=0

:lock
rem Only one process can hold the lock file open, and Windows frees it when that process ends. Stream 8 keeps standard
rem error for the build, while the complaint about a taken lock is dropped.
set "WL_RESULT="
8>&2 2>nul (9>"%WL_STORE%\build.lock" (call :refresh 1>&8 2>&8))
if "%WL_RESULT%"=="fresh" goto archive
if defined WL_RESULT exit /b 2
if %WL_WAITED% equ 0 echo worldlint: waiting for another build to finish... 1>&2
set /a WL_WAITED+=1
if %WL_WAITED% gtr 900 (
  echo worldlint: gave up waiting for "%WL_STORE%\build.lock". 1>&2
  exit /b 2
)
ping -n 2 127.0.0.1 >nul
goto lock

:archive
rem An archive of parsed classes halves the start. It fits one jar and one Java; an empty one records that it can't be made.
set "WL_FIT="
for %%F in ("%WL_JAR%") do set "WL_FIT=%%~zF"
if defined JAVA_HOME for %%F in ("%JAVA_HOME%\lib\modules") do set "WL_FIT=%WL_FIT%-%%~zF"
if not defined JAVA_HOME for %%F in (java.exe) do set "WL_FIT=%WL_FIT%-%%~z$PATH:F"
set "WL_ARCHIVE=%WL_STORE%\classes-%WL_FIT%.jsa"
if exist "%WL_ARCHIVE%" goto run
"%WL_JAVA%" -jar "%WL_JAR%" --version >nul 2>&1
if errorlevel 1 (
  echo worldlint: "%WL_JAVA%" cannot run the tool. Install Java 17 or newer, or set JAVA_HOME. 1>&2
  exit /b 2
)
if not exist "%WL_STORE%" mkdir "%WL_STORE%" 2>nul
set "WL_PARTIAL=%WL_ARCHIVE%.%RANDOM%"
2>nul (type nul >"%WL_PARTIAL%.list") || goto run
"%WL_JAVA%" "-XX:DumpLoadedClassList=%WL_PARTIAL%.list" -XX:TieredStopAtLevel=1 -Xmx1g -cp "%WL_JAR%" ^
  io.github.worldlint.linter.cli.ClassListWriter "%WL_HOME%samples" >nul 2>&1
"%WL_JAVA%" "-XX:SharedArchiveFile=%WL_PARTIAL%" "-XX:SharedClassListFile=%WL_PARTIAL%.list" -Xshare:dump -Xmx1g ^
  -cp "%WL_JAR%" >nul 2>&1 && move /y "%WL_PARTIAL%" "%WL_ARCHIVE%" >nul 2>&1
if not exist "%WL_ARCHIVE%" type nul >"%WL_ARCHIVE%"
del /f /q "%WL_PARTIAL%" "%WL_PARTIAL%.list" 2>nul

:run
set "WL_SHARE=-Xshare:auto"
if exist "%WL_ARCHIVE%" for %%F in ("%WL_ARCHIVE%") do if %%~zF gtr 0 set "WL_SHARE=-XX:SharedArchiveFile=%WL_ARCHIVE%"
rem The optimising compiler pays for itself only after about a thousand chunks, which a usual check does not reach.
set "WL_TIER=1"
if "%~1"=="chunk" set "WL_TIER=4"
if "%~1"=="map" set "WL_TIER=4"
"%WL_JAVA%" -Xms96m -Xmn48m -Xmx1g -Xss64m -XX:-UsePerfData -Xlog:disable -XX:+UseSerialGC ^
  -XX:FreqInlineSize=100 -XX:TieredStopAtLevel=%WL_TIER% "%WL_SHARE%" %WORLDLINT_JAVA_OPTS% -jar "%WL_JAR%" %*
exit /b %ERRORLEVEL%

rem Builds if the list of sources, with their sizes and times, differs from that of the last build.
:refresh
set "WL_RESULT=failed"
pushd "%WL_HOME%" || exit /b
(
  robocopy . "%WL_STORE%\none" pom.xml /l /ts /bytes /njh /njs /ndl /nc
  for %%M in (schema engine rules linter) do robocopy %%M "%WL_STORE%\none" /l /s /xd target test /ts /bytes /njh /njs /ndl /nc
) >"%WL_STORE%\sources.now"
fc /b "%WL_STORE%\sources.now" "%WL_STORE%\sources.built" >nul 2>&1 && if exist "%WL_JAR%" goto fresh
echo worldlint: building the tool; this happens once per version...
for %%M in (schema engine rules linter) do rmdir /s /q "%%M\target\launcher-build" 2>nul
call mvn --batch-mode --quiet --projects linter --also-make "-Dmaven.test.skip" ^
  "-Dworldlint.target=target/launcher-build" package <nul
if errorlevel 1 (
  echo worldlint: the build failed. It needs a JDK, 17 or newer, and Maven 3.8 or newer on the PATH.
  popd
  exit /b
)
del /f /q "%WL_STORE%\classes-*" 2>nul
move /y linter\target\launcher-build\worldlint.jar "%WL_JAR%" >nul || (popd & exit /b)
copy /y "%WL_STORE%\sources.now" "%WL_STORE%\sources.built" >nul

:fresh
set "WL_RESULT=fresh"
popd
exit /b
