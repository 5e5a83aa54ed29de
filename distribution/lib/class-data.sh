# shellcheck shell=sh disable=SC2154,SC2034
# The cache of class data, for launcher.sh, whose variables it shares.

# Sets $classes to the class-data archive for these jars and this JDK. Their paths, sizes and dates
# are in its folder's name, so a change to any of them leads to a new one. The JVM checks them again.
name_classes() {
  # shellcheck disable=SC2012
  sum=$({ echo "$version $jar" && LC_ALL=C TZ=UTC ls -lnL "${jar%/*}" "$jdk/lib/modules"; } 2>&1 | cksum)
  classes=$cache/classes-${sum%% *}/classes.jsa
  shared_jar=$jar
  if is_plain "$cache" && ! is_plain "$jar"; then shared_jar=${classes%/*}/lib/${jar##*/}; fi
}

# JDK 17 shares no class of a jar whose path needs escaping in a URL, as a space does.
is_plain() {
  case $1 in *[!A-Za-z0-9/._@+~-]*) return 1 ;; esac
}

# Succeeds if the archive has been made, and every jar that it was made from is in its place.
has_classes() {
  [ -f "$classes" ] || return 1
  for library in "${jar%/*}"/*.jar; do [ -f "${shared_jar%/*}/${library##*/}" ] || return 1; done
}

# Archives the classes that typical commands load, which halves start-up. One process does it, and
# the others go on without.
archive_classes() {
  (umask 077 && mkdir -p "$cache") 2>/dev/null && is_own "$cache" || return 0
  remove_unused_classes
  work=${classes%/*}/work
  { mkdir -p "${classes%/*}" && mkdir "$work"; } 2>/dev/null || return 0
  hold_lock "$work"
  if ! has_classes; then
    if [ -t 2 ]; then echo "Preparing a quicker start. This takes a few seconds, once." >&2; fi
    # The file appears whole or not at all. An empty one stops us from trying again.
    { dump_classes || true >"$work/new"; mv -f "$work/new" "$classes"; } 2>/dev/null || :
  fi
  release_lock
}

dump_classes() {
  log=${classes%/*}/log
  if [ "$shared_jar" != "$jar" ]; then
    # Java would follow a link to the program's own jar, so that one is copied.
    mkdir "$work/lib" && ln -s "${jar%/*}"/*.jar "$work/lib" && rm "$work/lib/${jar##*/}" &&
      cp "$jar" "$work/lib" && rm -rf "${shared_jar%/*}" && mv "$work/lib" "${shared_jar%/*}" || return 1
  fi
  set -- "$java" "@$options" -XX:+UseG1GC -cp "$shared_jar"
  step "$@" -XX:TieredStopAtLevel=1 --add-exports=java.base/jdk.internal.module=ALL-UNNAMED \
    "-Dfourcast.models=$root/models" "-XX:DumpLoadedClassList=$work/list" fourcast.cli.Rehearsal "$work/home" &&
    step "$@" -Xshare:dump "-XX:SharedClassListFile=$work/list" "-XX:SharedArchiveFile=$work/new"
}

# Removes what a killed launcher left, and archives that nothing has read for a month.
remove_unused_classes() {
  for entry in "$cache"/classes-[0-9]*; do
    if [ -n "$(find "$entry/work" -prune -mmin +10 2>/dev/null)" ]; then rm -rf "$entry/work"; fi
    if [ -n "$(find "$entry/classes.jsa" -atime +30 2>/dev/null)" ]; then rm -rf "$entry"; fi
  done
}

# The JVM runs what a class-data archive holds, so nobody else's will do.
is_own() {
  # shellcheck disable=SC3067
  [ -O "$1" ]
}
