#!/bin/sh
# Builds the repository that the sample reports pin, in the folder $1, and a later commit of it.
set -e
source="$(cd "$(dirname "$0")/../out-of-scope/source" && pwd)"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
for role in AUTHOR COMMITTER; do
    export "GIT_${role}_NAME=evigraph" "GIT_${role}_EMAIL=evigraph@example.org"
    export "GIT_${role}_DATE=2026-12-01T00:00:00Z"
done
git init -q "$1"
cd "$1"
cp "$source/tally.py" .
git add tally.py
git commit -q -m Snapshot
sed 's/stdin.read()/stdin.read(2**20)/' "$source/tally.py" >tally.py
git commit -q -a -m "Limit the input"
