#!/bin/sh
# The real browsers and servers that the tests run against.
set -eu
packages="chromium firefox-esr xvfb xauth fonts-noto-core mediawiki php-cli php-sqlite3 php-mysql
wordpress wordpress-theme-twentytwentythree mariadb-server curl"

missing=""
for package in $packages; do
  dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ]; then
  apt-get update -qq
  # shellcheck disable=SC2086
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
  echo "Tests that lack a program will be skipped. On Debian, this installs them all:"
  echo "  sudo apt-get install --no-install-recommends$missing"
fi
