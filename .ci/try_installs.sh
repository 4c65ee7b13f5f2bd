#!/usr/bin/env bash
# Installs the committed judge in each of the three ways, into a scratch folder, and uses it there.
# Then every template of `new` has to pass `verify`.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset JUDGE_WORKSPACE JUDGE_KATAS INIT_CWD GITHUB_ACTIONS GITHUB_STEP_SUMMARY

fingerprint() {
  (cd "$1" && find . -type f -not -path './.git/*' -exec cksum {} + | sort)
}

# try_judge WAY COMMAND ITS_OWN_FILES
try_judge() {
  local way=$1 judge=$2 files=$3 before
  before=$(fingerprint "$files")
  mkdir "$scratch/$way desk"
  cd "$scratch/$way desk"
  "$judge" beam --json | grep '"verdict":"AC"' >/dev/null
  # Each command's code is loaded only when it is called.
  for command in $(sed -n 's/^  \([a-z]*\): \[.*/\1/p' "$root/judge/cli/command_list.ts"); do
    "$judge" "$command" --help >/dev/null
  done
  "$judge" start two-sum >/dev/null 2>&1
  local status=0
  "$judge" two-sum --fail-fast >/dev/null || status=$?
  if [[ $status != 1 ]]; then
    echo "$way: the starter should fail with status 1, not $status" >&2
    exit 1
  fi
  "$judge" new ours --kind function >/dev/null 2>&1
  "$judge" verify ./ours --mutants >/dev/null
  JUDGE_KATAS=. "$judge" list --json 2>/dev/null | grep '"name":"ours"' >/dev/null
  diff <(echo "$before") <(fingerprint "$files")
  echo "$way: judges beam, scaffolds and verifies a kata, and leaves its own files alone"
}

# try_npm WAY SOURCE
try_npm() {
  local prefix=$scratch/$1
  npm install --global --prefix "$prefix" --no-audit --no-fund --loglevel error "$2" >/dev/null
  try_judge "$1" "$prefix/bin/judge" "$prefix/lib/node_modules/kata-judge"
}

git clone --quiet "$root" "$scratch/clone"
cd "$scratch/clone"
tarball=$scratch/$(npm pack --silent --pack-destination "$scratch")

deno install --quiet --root "$scratch/deno" -g -A -n judge -c deno.json judge/main.ts >/dev/null
try_judge deno "$scratch/deno/bin/judge" "$scratch/clone"
try_npm tarball "$tarball"
try_npm git "git+file://$scratch/clone"

export JUDGE_KATAS=$scratch/templates
for kind in plain function checker scored; do
  for language in ts py; do
    "$scratch/tarball/bin/judge" new "$kind-$language" --kind $kind --lang $language >/dev/null 2>&1
  done
done
"$scratch/tarball/bin/judge" verify
