#!/usr/bin/env bash
# The Python package: installed from a git URL, which builds its wheel, and then from that wheel.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

python=/usr/bin/python3
export PIP_CACHE_DIR=$PWD/cache PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore

CMAKE_BUILD_TYPE=Unoptimised $python -m pip wheel --quiet --no-index "git+file://$root"
$python -m pip install --quiet --no-index --target installed arithmo-*.whl
same "the wheel works on its own" "['10', '15']" \
    "$(PYTHONPATH=installed $python -c 'import arithmo; print(arithmo.solve("square", 19).best)')"
[[ -e installed/arithmo/py.typed ]] || fail "the package is not marked as typed"
