# shellcheck shell=sh
# What the launchers share. They set $root, the project's directory, and then source this file.

is_jdk_25() {
  [ -x "$1/bin/javac" ] && grep -qsE '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$1/release"
}

# Prints the home of a JDK 25 or later: JAVA_HOME, the one on the PATH, or one in a usual place.
find_jdk() {
  if is_jdk_25 "${JAVA_HOME:-}"; then
    printf '%s\n' "$JAVA_HOME"
    return
  fi
  on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
  for home in "$on_path" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if is_jdk_25 "$home"; then
      printf '%s\n' "$home"
      return
    fi
  done
  echo "phalanx: found no JDK 25 or later; install one (https://adoptium.net), or set JAVA_HOME to it" >&2
  return 1
}

# build_if_stale OUTPUT MODULE [MAVEN OPTION...]: builds unless OUTPUT is newer than every source.
build_if_stale() {
  output=$1
  module=$2
  shift 2
  if [ -f "$output" ] && [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main \
    -newer "$output" | head -n 1)" ]; then
    return
  fi
  echo "phalanx: building $module; this takes about a minute" >&2
  # Tests and static checks are left to ./mvnw verify. Standard input and output belong to the
  # program that runs afterwards.
  if ! (cd "$root" && ./mvnw --batch-mode --quiet --projects "$module" --also-make \
    -Dmaven.test.skip -Dspotless.check.skip \
    '-Derrorprone.options=-XepExcludedPaths:.* -XepOpt:NullAway:OnlyNullMarked=true' \
    "$@" package) </dev/null >&2; then
    echo "phalanx: the build failed" >&2
    exit 1
  fi
  touch "$output"
}

JAVA_HOME=$(find_jdk) || exit 1
export JAVA_HOME

# In the C locale Java would read arguments and file names as ASCII. macOS always uses UTF-8.
case $(uname):${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  Linux:C | Linux:POSIX) export LC_ALL=C.UTF-8 ;;
esac
