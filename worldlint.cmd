@echo off
rem Runs worldlint. In a checkout it first builds the tool if the sources have changed. The same file is
rem bin\worldlint.cmd of an installed copy, where it runs lib\worldlint.jar, on the Java in runtime if there is one.
rem cmd drops the caret of HEAD^, so the tool gets the command line as typed, if that is known. See CmdCarets.java.
setlocal EnableDelayedExpansion
set "WORLDLINT_CMD_LINE=!CMDCMDLINE!"
setlocal DisableDelayedExpansion
rem The empty variable keeps a caret at the end of the arguments from joining the next line to this one.
set "WL_NONE="
set WORLDLINT_CMD_ARGUMENTS=%* %WL_NONE%
set "WL_HOME=%~dp0"
set "WL_NEEDS=Java 17 or newer, which JAVA_HOME can name,"
if not exist "%WL_HOME%linter\src\main" if exist "%WL_HOME%..\runtime\" (
  set "JAVA_HOME=%WL_HOME%..\runtime"
  set "WL_NEEDS=the archive that was made for this system and processor,"
)
set "WL_JAVA=java"
if defined JAVA_HOME set "WL_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%WL_HOME%linter\src\main" goto checkout

set "WL_HOME=%WL_HOME%..\"
set "WL_STORE=%LOCALAPPDATA%\worldlint\launcher"
if defined WORLDLINT_CACHE_DIR set "WL_STORE=%WORLDLINT_CACHE_DIR%\launcher"
set "WL_JAR=%WL_HOME%lib\worldlint.jar"
set "WL_ADVICE=If the jar is damaged, unpack the archive again."
if exist "%WL_JAR%" goto archive
echo worldlint: "%WL_JAR%" is missing. Unpack the archive again. 1>&2
exit /b 2

:checkout
set "WL_STORE=%WL_HOME%target\launcher"
set "WL_JAR=%WL_STORE%\worldlint.jar"
set "WL_ADVICE=If the jar is damaged, delete it and run again."
if not exist "%WL_STORE%" mkdir "%WL_STORE%" || exit /b 2
set WL_WAITED=0

:lock
rem Only one process can hold the lock file open, and Windows frees it when that process ends. Stream 8 saves standard
rem error for the build, so that only the error about a lock that is taken is hidden.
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
rem Makes a class-data archive, once for each jar and Java. If that fails, an empty file stops later runs from trying again.
for %%F in ("%WL_JAR%") do set "WL_FIT=%%~zF"
if defined JAVA_HOME for %%F in ("%JAVA_HOME%\lib\modules") do set "WL_FIT=%WL_FIT%-%%~zF"
if not defined JAVA_HOME for %%F in (java.exe) do set "WL_FIT=%WL_FIT%-%%~z$PATH:F"
set "WL_CRASH=-XX:ErrorFile=%WL_STORE%\crash.log"
set "WL_ARCHIVE=%WL_STORE%\classes-%WL_FIT%.jsa"
if exist "%WL_ARCHIVE%" goto run
if not exist "%WL_STORE%" mkdir "%WL_STORE%" 2>nul
"%WL_JAVA%" -Xmx1g "%WL_CRASH%" -XX:+DisplayVMOutputToStderr -jar "%WL_JAR%" --version >nul
if %ERRORLEVEL% neq 0 (
  echo worldlint: "%WL_JAVA%" cannot run "%WL_JAR%". It needs %WL_NEEDS% and memory for a 1 GiB heap. %WL_ADVICE% 1>&2
  exit /b 2
)
set "WL_PARTIAL=%WL_ARCHIVE%.%RANDOM%"
rem Tests whether the folder can be written. Java replaces the content.
copy /y "%~f0" "%WL_PARTIAL%.list" >nul 2>&1
if not exist "%WL_PARTIAL%.list" goto run
"%WL_JAVA%" "%WL_CRASH%" "-XX:DumpLoadedClassList=%WL_PARTIAL%.list" -XX:TieredStopAtLevel=1 -Xmx1g -cp "%WL_JAR%" ^
  io.github.worldlint.linter.cli.ClassListWriter "%WL_HOME%samples" >nul 2>&1
"%WL_JAVA%" "%WL_CRASH%" "-XX:SharedArchiveFile=%WL_PARTIAL%" "-XX:SharedClassListFile=%WL_PARTIAL%.list" -Xshare:dump -Xmx1g ^
  -cp "%WL_JAR%" >nul 2>&1 && move /y "%WL_PARTIAL%" "%WL_ARCHIVE%" >nul 2>&1
if not exist "%WL_ARCHIVE%" type nul >"%WL_ARCHIVE%"
del /f /q "%WL_PARTIAL%" "%WL_PARTIAL%.list" 2>nul

:run
set "WL_SHARE=-Xshare:auto"
if exist "%WL_ARCHIVE%" for %%F in ("%WL_ARCHIVE%") do if %%~zF gtr 0 set "WL_SHARE=-XX:SharedArchiveFile=%WL_ARCHIVE%"
set "WL_OPTIONS=-Xms192m -Xmn48m -Xmx1g -XX:-UsePerfData -Xshare:auto -Xlog:disable -XX:+DisplayVMOutputToStderr"
rem The language server makes a check's garbage at each keystroke, and every collection delays the diagnostics.
if "%~1"=="lsp" set "WL_OPTIONS=%WL_OPTIONS% -Xms384m -Xmn192m"
rem Moving the class-data archive to a random address would take as long as the rest of Java's start.
set "WL_OPTIONS=%WL_OPTIONS% -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
rem Java refuses two garbage collectors, so ours gives way if the user's options hold both "+Use" and "GC".
setlocal EnableDelayedExpansion
set "WL_ALL=x !WORLDLINT_JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS!"
set "WL_NO_USE=!WL_ALL:+Use=!"
set "WL_NO_GC=!WL_ALL:GC=!"
set "WL_GC=-XX:+UseParallelGC -XX:ParallelGCThreads=2"
if not "!WL_NO_USE!"=="!WL_ALL!" if not "!WL_NO_GC!"=="!WL_ALL!" set "WL_GC="
setlocal DisableDelayedExpansion
rem The tool adds 100 to its exit code, so that Java's own codes stand out, and gives 103 to ask for the optimising
rem compiler. See Launcher.java. Less inlining halves that compiler's work and leaves the code as fast.
set "WL_COMPILER=-Dworldlint.compiler=quick -XX:TieredStopAtLevel=1 -XX:MaxTenuringThreshold=0"
set "WL_COMPILER=%WL_COMPILER% -XX:Tier3InvocationThreshold=100 -XX:Tier3MinInvocationThreshold=10"
set "WL_COMPILER=%WL_COMPILER% -XX:Tier3CompileThreshold=1000 -XX:Tier3BackEdgeThreshold=8000"

:java
"%WL_JAVA%" %WL_OPTIONS% %WL_GC% %WL_COMPILER% "%WL_CRASH%" "%WL_SHARE%" %WORLDLINT_JAVA_OPTS% -cp "%WL_JAR%" io.github.worldlint.linter.cli.Main %* %WL_NONE%
set "WL_STATUS=%ERRORLEVEL%"
if "%WL_STATUS%"=="100" exit /b 0
if "%WL_STATUS%"=="101" exit /b 1
if "%WL_STATUS%"=="102" exit /b 2
set "WL_OPTIMISING=-Dworldlint.compiler=optimising -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:MaxInlineLevel=6"
if "%WL_STATUS%"=="103" if not "%WL_COMPILER%"=="%WL_OPTIMISING%" (
  set "WL_COMPILER=%WL_OPTIMISING%"
  goto java
)

rem A damaged class-data archive crashes Java. Only a crash or a failed start pays for this test.
if "%WL_SHARE%"=="-Xshare:auto" goto failed
"%WL_JAVA%" -Xmx1g "%WL_CRASH%" -Xshare:on -XX:+VerifySharedSpaces "%WL_SHARE%" -cp "%WL_JAR%" -version >nul 2>&1
if %ERRORLEVEL% neq 0 del /f /q "%WL_ARCHIVE%" 2>nul

:failed
echo worldlint: Java did not start, or stopped before the work was done (exit code %WL_STATUS%). Check the free memory and the options in WORLDLINT_JAVA_OPTS, JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS, and run again. %WL_ADVICE% 1>&2
exit /b 2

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
