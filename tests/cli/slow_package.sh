#!/usr/bin/env bash
# The Debian packages, used from outside the checkout.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"
# shellcheck source=tests/cli/outside.sh
source "$root/tests/cli/outside.sh"

cpack --config "$(dirname "$program")/CPackConfig.cmake" -B package >/dev/null
dpkg-deb -x package/arithmo_*.deb unpacked
runs_main_job "the package" unpacked/usr/bin/arithmo
imports "the package" unpacked/usr/lib/python3/dist-packages
has "the package names what it needs" libgmp "$(dpkg-deb -f package/arithmo_*.deb Depends)"
cmake -S "$example" -B packaged -G Ninja -DCMAKE_PREFIX_PATH="$PWD/unpacked/usr" >/dev/null
cmake --build packaged >/dev/null
solves_own_game "the package's library" packaged/divisors
has "there is a package for MPI" openmpi "$(dpkg-deb -f package/arithmo-mpi_*.deb Depends)"
lintian --allow-root --fail-on error,warning package/*.deb
