# Builds the checkout when its sources have no build yet.
#
# A build is a folder of jars, named after a checksum of its sources. Maven works on a private copy of them and the
# result is renamed into place, so a build is whole or absent, holds nothing left over from another, and does not
# change under a running program.
# shellcheck shell=bash disable=SC2154

readonly builds=$root/target/launcher

# find_sources FOLDER ACTION...: applies an action of find(1) to every file that a build reads.
find_sources() (
  cd "$1" || exit
  shift
  inputs=()
  for path in pom.xml .mvn/* shaders assets {*,*/*}/{pom.xml,src/main}; do
    if [[ -e $path && $path != examples/* ]]; then inputs+=("$path"); fi
  done
  find -L "${inputs[@]}" -type f ! -name '.*' ! -name '*~' "$@"
)

# Prints a checksum of the names and contents of a folder's sources, and of the system that picks the natives.
fingerprint() {
  local sum
  sum=$({ echo "$system" && find_sources "$1" -exec cksum {} +; } | LC_ALL=C sort | cksum) || return
  echo "${sum%% *}"
}

# Lets a second launch wait for the first one's build. It only saves work: builds are safe side by side.
take_turn() {
  local owner told=''
  until ln -sn "$$" "$builds/lock" 2>/dev/null; do
    owner=$(readlink "$builds/lock") || return 0
    if kill -0 "$owner" 2>/dev/null && [[ $owner != "$$" ]]; then
      [[ -n $told ]] || say "Waiting for another launch (process $owner) to finish building."
      told=yes
      sleep 0.2
    else
      rm -f "$builds/lock"
    fi
  done
}

end_turn() {
  rm -rf "$work"
  if [[ $(readlink "$builds/lock") == "$$" ]]; then rm -f "$builds/lock"; fi
}

# Removes the other builds, but for those that a program still runs from, and what killed launches left.
remove_old_builds() {
  local old running
  running=$(ps -A -ww -o args= 2>/dev/null) || true
  for old in "$builds"/build-*; do
    if [[ $old != "$build" && $running != *"/target/launcher/${old##*/}/"* ]]; then rm -rf "$old"; fi
  done
  for old in "$builds"/work-*; do
    kill -0 "${old##*-}" 2>/dev/null || rm -rf "$old"
  done
}

run_maven() {
  local log detour=${work#"$root"}
  rm -rf "$work"
  mkdir "$work"
  find_sources "$root" -print | tar -chf - -C "$root" -T - | tar -xf - -C "$work"
  # A source may have been saved since the checkout's checksum was taken.
  build=$builds/build-$(fingerprint "$work")

  if ! log=$(cd "$work" && JAVA_HOME=$jdk MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS-}" \
    mvn --batch-mode --quiet -Plauncher --projects benchmarks --also-make -Dmaven.test.skip=true package 2>&1 </dev/null); then
    # Errors should name the user's files, not their copies.
    printf '%s\n' "${log//$detour/}" >&2
    fail "$FAILED" "The build failed on JDK $jdk_version; Maven's output is above. KUIPER_JAVA_HOME chooses another JDK."
  fi
  [[ -d $build ]] || mv "$work/benchmarks/target/app" "$build"
}

# Sets `build` to the folder that holds the build of the present sources.
ensure_build() {
  build=$builds/build-$(fingerprint "$root")
  if [[ -d $build ]]; then return; fi

  has mvn || fail "$FAILED" "Building needs Maven, and mvn is not on the PATH. Install Maven 3.6.3 or newer."
  if ! mkdir -p "$builds" 2>/dev/null || [[ ! -w $builds ]]; then
    fail "$FAILED" "Cannot build in $builds. Make it writable, or copy the checkout to a folder of your own."
  fi
  work=$builds/work-$$
  trap end_turn EXIT
  take_turn
  if [[ ! -d $build ]]; then
    say "Building with JDK $jdk_version. A first build also downloads the libraries."
    run_maven
    remove_old_builds
  fi
  end_turn
  trap - EXIT
}
