# Chooses the JVM's flags, for a checkout and for the zip. docs/launcher.md gives the reasons.
# shellcheck shell=bash disable=SC2154

# Prints the command that the arguments name, or "help" if they only ask for help.
command_of() {
  local argument name=
  shopt -s nocasematch
  for argument; do
    case $argument in
      -h | --help) name=help; break ;;
      -*) ;;
      run) name=${name:-run} ;;
      compare) name=${name:-compare} ;;
      check) name=${name:-check} ;;
      devices) name=${name:-devices} ;;
      bench) name=${name:-bench} ;;
      *) name=${name:-other} ;;
    esac
  done
  echo "$name"
}

# Mesa's software driver makes its memory in this folder, and version 26 crashes if it cannot. Unset is safe, though
# some versions then print an error about Wayland, even offscreen.
choose_runtime_folder() {
  local folder
  for folder in "${XDG_RUNTIME_DIR-}" "/run/user/$UID"; do
    if [[ -d $folder && -w $folder ]]; then
      export XDG_RUNTIME_DIR=$folder
      return
    fi
  done
  unset XDG_RUNTIME_DIR
}

# choose_flags JARS [FLAG...]: sets `java` to the command line that starts the program, up to its arguments.
choose_flags() {
  local jars=$1
  shift
  java=("$jdk/bin/java" --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true "$@")
  # The JVM's own messages go to standard output by default, where only results belong.
  java+=(-XX:+DisplayVMOutputToStderr -Xlog:disable '-Xlog:all=warning,cds*=off:stderr')
  if ((jdk_release >= 23)); then java+=(--sun-misc-unsafe-memory-access=allow); fi
  if [[ $system == Darwin* ]]; then java+=(-XstartOnFirstThread); fi

  # The JVM prints a line about an incubator module, so only the commands that cull get it.
  case $command in run | compare | bench) lacks_module jdk.incubator.vector || java+=(--add-modules=jdk.incubator.vector) ;; esac
  choose_runtime_folder

  # JMH's forks inherit these flags, and a heap shaped for Kuiper would be unfair to peers that allocate.
  if [[ $command != bench ]]; then
    java+=(-Xmx2g)
    # On Java 25 LWJGL's jars would call through method handles, which start slower and leave garbage until compiled.
    java+=(-Djdk.util.jar.version=17)
    # Frames allocate next to nothing, so the simplest collector serves, and keeps the process smallest.
    case "${KUIPER_JAVA_OPTS-} ${JDK_JAVA_OPTIONS-} ${JAVA_TOOL_OPTIONS-} ${_JAVA_OPTIONS-}" in
      *-XX:+Use*GC*) ;;
      *) java+=(-XX:+UseSerialGC -Xms64m -Xmn32m) ;;
    esac
  fi

  set -f
  # shellcheck disable=SC2206 # The variable is a list of words.
  java+=(${KUIPER_JAVA_OPTS-})
  set +f
  java+=(-cp "$jars/*" dev.kuiper.benchmarks.Main)
}
