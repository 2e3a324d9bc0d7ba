# Chooses the JDK, or for the zip any Java runtime.
# shellcheck shell=bash

readonly OLDEST_JDK=17

# Takes the JDK in a folder if it is newer than the one chosen so far. Reading its release file starts no JVM.
consider_jdk() {
  local pattern='JAVA_VERSION="(([0-9]+)(\.([0-9]+))?(\.([0-9]+))?[^"]*)"' line rank
  [[ -x $1/bin/java && -x $1/bin/$jdk_tool && -r $1/release ]] || return 0
  while read -r line || [[ -n $line ]]; do
    [[ $line =~ ^$pattern ]] || continue
    rank=$((BASH_REMATCH[2] * 1000000 + ${BASH_REMATCH[4]:-0} * 1000 + ${BASH_REMATCH[6]:-0}))
    if ((rank > jdk_rank)); then
      jdk=$1 jdk_version=${BASH_REMATCH[1]} jdk_release=${BASH_REMATCH[2]} jdk_rank=$rank
    fi
  done <"$1/release"
}

# Considers the JDK that the PATH's java belongs to.
consider_jdk_on_path() {
  local java
  java=$(command -v java) || return 0
  java=$(readlink -f "$java" 2>/dev/null) || return 0
  consider_jdk "${java%/bin/java}"
}

# A version manager's java is a script, and only running it tells where the real one is.
ask_java_on_path() {
  local pattern=$'java.home = ([^\n]*)'
  if [[ $(java -XshowSettings:properties -version 2>&1) =~ $pattern ]]; then consider_jdk "${BASH_REMATCH[1]}"; fi
}

# Whether the chosen runtime lists its modules, and this one is not among them.
lacks_module() {
  local release
  release=$(<"$jdk/release")
  [[ $release == *MODULES=* && $release != *"$1"* ]]
}

# Sets `jdk` (an absolute path), `jdk_version` (17.0.15) and `jdk_release` (17).
find_jdk() {
  find_java JDK javac
}

# find_java KIND TOOL: the same for any kind of Java, which is known by a tool that it has.
find_java() {
  local home kind=$1 jdk_tool=$2
  jdk='' jdk_version='' jdk_release=0 jdk_rank=0
  if [[ -n ${KUIPER_JAVA_HOME-} ]]; then
    consider_jdk "$KUIPER_JAVA_HOME"
    consider_jdk "$KUIPER_JAVA_HOME/Contents/Home"
    [[ -n $jdk ]] ||
      fail "$BAD_ARGUMENT" "KUIPER_JAVA_HOME is $KUIPER_JAVA_HOME, which is not a $kind. Name the folder that holds bin/$jdk_tool, or unset it."
    ((jdk_release >= OLDEST_JDK)) ||
      fail "$BAD_ARGUMENT" "KUIPER_JAVA_HOME names $kind $jdk_version. Name $kind $OLDEST_JDK or newer, or unset it."
  else
    if [[ -n ${JAVA_HOME-} ]]; then consider_jdk "$JAVA_HOME"; fi
    consider_jdk_on_path
    for home in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
      {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home \
      {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
      ~/.jdks/* ~/.sdkman/candidates/java/* ~/.asdf/installs/java/* ~/.local/share/mise/installs/java/*; do
      consider_jdk "$home"
    done
    ((jdk_release >= OLDEST_JDK)) || ask_java_on_path
    ((jdk_release >= OLDEST_JDK)) ||
      fail "$FAILED" "Found no $kind $OLDEST_JDK or newer. Install one, or set KUIPER_JAVA_HOME to its folder."
  fi
  if [[ $jdk != /* ]]; then jdk=$PWD/$jdk; fi
}
