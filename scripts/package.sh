#!/bin/sh
# usage: package.sh BUILD OUTPUT
# Packs a finished build folder as OUTPUT/fogtable_VERSION_ARCHITECTURE.deb, and prints that path.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
build=$(CDPATH='' cd -- "$1" && pwd)
mkdir -p -- "$2"
output=$(CDPATH='' cd -- "$2" && pwd)

# dpkg writes beside the source folder and into it, so it gets a copy of debian/ alone.
stage=$(mktemp -d)
trap 'rm -rf -- "$stage"' EXIT
mkdir "$stage/fogtable"
cp -R -- "$root/debian" "$stage/fogtable"
cd "$stage/fogtable"

if ! said=$(BUILD=$build DEB_BUILD_OPTIONS=noautodbgsym \
    dpkg-buildpackage --build=binary --no-check-builddeps --no-sign 2>&1); then
    printf '%s\n' "$said" >&2
    exit 1
fi
for package in "$stage"/*.deb; do
    mv -- "$package" "$output"
    printf '%s\n' "$output/${package##*/}"
done
