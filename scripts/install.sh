#!/bin/sh
# usage: install.sh GROUP...
# Installs the missing Debian packages of each group (build, cluster, package, bench, fresh, test), then the pinned npm packages.
set -eu
cd -- "$(dirname -- "$0")/.."

packages_for() {
    case $1 in
    build)
        echo ca-certificates gcc libc6-dev meson ninja-build pkgconf \
            fonts-dejavu-core fonts-liberation fonts-noto-color-emoji fonts-wqy-microhei \
            libavahi-core-dev libcmocka-dev libcsv-dev libicu-dev libjansson-dev liblua5.4-dev \
            libpango1.0-dev libpq-dev libqrencode-dev librsvg2-dev libsodium-dev libsqlite3-dev libvips-dev \
            libcurl4-openssl-dev libgdk-pixbuf-2.0-dev libssl-dev \
            libuv1-dev libwebsockets-dev libwebsockets-evlib-uv libxml2-dev libzip-dev python3-openpyxl zlib1g-dev
        # A Node.js from elsewhere will do, and may conflict with Debian's.
        command -v node >/dev/null || echo nodejs
        command -v npm >/dev/null || echo npm
        ;;
    cluster)
        echo haproxy postgresql
        ;;
    package)
        echo debhelper dpkg-dev make
        ;;
    bench)
        echo chromium time
        ;;
    fresh)
        echo debootstrap git util-linux
        ;;
    test)
        echo chromium chromium-headless-shell clang libclang-rt-dev clang-format clang-tidy firefox-esr \
            flake8 mypy iproute2 libasan8 libubsan1 libxml2-utils lua-check man-db poppler-utils shellcheck sqlite3 \
            unzip util-linux xsltproc coturn openssl git lintian zbar-tools zip webkit2gtk-driver xauth xvfb
        ;;
    esac
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Install those packages as root, then try again." >&2
        exit 1
    fi
}

install_debian_packages() {
    wanted=$(for group; do packages_for "$group"; done)
    if ! command -v apt-get >/dev/null; then
        printf 'This is not Debian. The build needs your equivalents of:\n%s\n' "$wanted"
        return
    fi
    set --
    for package in $wanted; do
        is_installed "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    echo "Installing $*"
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" </dev/null
}

install_npm_packages() {
    if ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; then
        echo "Building the page needs Node.js 18 or later." >&2
        exit 1
    fi
    installed=node_modules/.installed-lock.json
    cmp -s package-lock.json "$installed" && return
    echo "Installing the npm packages"
    npm ci --include=dev --no-audit --no-fund --loglevel=error
    cp package-lock.json "$installed"
}

install_debian_packages "$@"
install_npm_packages
