@echo off
rem Runs Fourcast from an unpacked archive, to which it writes nothing.
rem   JAVA_HOME            the JDK to use; else the java on the PATH
rem   FOURCAST_JAVA_OPTS   more JVM options, which override ours, such as -Xmx256m
rem No path is expanded inside brackets, where the one in "Program Files (x86)" would end the block.
setlocal EnableExtensions DisableDelayedExpansion
for %%d in ("%~dp0..") do set "FOURCAST_ROOT=%%~fd"

if not defined JAVA_HOME goto search
set "FOURCAST_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%FOURCAST_JAVA%" goto check
>&2 echo fourcast: JAVA_HOME has no bin\java.exe. Point it at a JDK 17 or newer.
exit /b 1

:search
for %%j in (java.exe) do set "FOURCAST_JAVA=%%~$PATH:j"
if defined FOURCAST_JAVA goto check
>&2 echo fourcast: Java was not found. Install a JDK 17 or newer, or set JAVA_HOME.
exit /b 1

:check
rem -fullversion answers without starting a JVM.
"%FOURCAST_JAVA%" -fullversion 2>&1 | "%SystemRoot%\System32\findstr.exe" /r /c:"version .1[789]" /c:"version .[2-9][0-9]" >nul
if not errorlevel 1 goto run
"%FOURCAST_JAVA%" -fullversion
>&2 echo fourcast: this Java is too old. Install a JDK 17 or newer, or set JAVA_HOME.
exit /b 1

:run
if not defined OMP_NUM_THREADS set "OMP_NUM_THREADS=1"
if not defined OPENBLAS_NUM_THREADS set "OPENBLAS_NUM_THREADS=1"
if not defined OMP_WAIT_POLICY set "OMP_WAIT_POLICY=passive"
"%FOURCAST_JAVA%" "@%FOURCAST_ROOT%\lib\jvm.options" %FOURCAST_JAVA_OPTS% "-Dfourcast.models=%FOURCAST_ROOT%\models" -jar "%FOURCAST_ROOT%\lib\fourcast.jar" %*
exit /b %ERRORLEVEL%
