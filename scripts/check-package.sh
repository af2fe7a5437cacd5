#!/usr/bin/env bash
# Installs the package in an empty folder as a user would, and uses it there.
# With no argument it is the tarball of this checkout; `git` installs the last commit by its URL.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=""
trap '[ -z "$server" ] || kill "$server" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"
echo '{ "private": true, "type": "module" }' >package.json

if [ "${1:-}" = git ]; then
  npm install --loglevel=error "git+file://$root"
else
  (cd "$root" && npm run --silent build && npm pack --silent --ignore-scripts --pack-destination "$scratch")
  npm install --loglevel=error --ignore-scripts ./handoff-desk-*.tgz
fi

desk=node_modules/.bin/handoff-desk
$desk init >/dev/null
$desk doctor >/dev/null
$desk drill ping-pong >/dev/null
$desk replay >/dev/null

PORT=0 $desk serve >/dev/null 2>banner &
server=$!
for _ in $(seq 150); do url=$(grep -o 'http://[^ ]*' banner | head -n 1) && break || sleep 0.2; done
cp "$root/scripts/use-package.mjs" .
node use-package.mjs "$url"
echo "The installed package works."
