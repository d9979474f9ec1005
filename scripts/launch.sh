# shellcheck shell=sh
# What the launchers share. They set $root, the project's directory, and then source this file.
# Every start pays for this file, so its usual path keeps to the shell's built-in commands.

# use_jdk HOME: sets JAVA_HOME and jdk_version, if that is a JDK 25 or later.
use_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r key _ jdk_version _; do
    case $key:$jdk_version in
      JAVA_VERSION:2[5-9]* | JAVA_VERSION:[3-9][0-9]*)
        export JAVA_HOME="$1"
        return
        ;;
    esac
  done <"$1/release"
  return 1
}

# Tries JAVA_HOME, the java on the PATH, and the usual places.
find_jdk() {
  use_jdk "${JAVA_HOME:-}" && return
  on_path=$(readlink -f "$(command -v java)" 2>/dev/null) || true
  for home in "${on_path%/bin/java}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    use_jdk "$home" && return
  done
  # The java of a version manager is a script, and only running it tells where its JDK is.
  use_jdk "$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')" && return
  echo "phalanx: found no JDK 25 or later; install one (https://adoptium.net), or set JAVA_HOME to it" >&2
  return 1
}

# build_if_stale OUTPUT MODULE [MAVEN OPTION...]: builds unless OUTPUT is newer than every source.
build_if_stale() {
  output=$1
  module=$2
  shift 2
  if [ -f "$output" ] && [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main \
    -newer "$output")" ]; then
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

find_jdk || exit 1

# In the C locale Java would read arguments and file names as ASCII. macOS always uses UTF-8.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) [ "$(uname)" != Linux ] || export LC_ALL=C.UTF-8 ;;
esac
