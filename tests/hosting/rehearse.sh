#!/bin/bash
# Run hosting/install.sh on a bare Debian with a real systemd, and put it through mishaps:
#     sudo tests/hosting/rehearse.sh bookworm|trixie
# It needs pip, and Debian's debootstrap, systemd-container and dpkg-dev. It takes several minutes,
# so CI doesn't run it. The machine has no network, so its packages are downloaded beforehand.
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=${1:?bookworm or trixie}
root=$(mktemp -d /var/tmp/gorka-XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus "$suite" "$root" >/dev/null
chroot "$root" apt-get update -qq
chroot "$root" apt-get install -qq --download-only --no-install-recommends \
    ca-certificates caddy curl python3-venv
mkdir "$root"/srv/{debs,wheels} "$root/root/gorka"
mv "$root"/var/cache/apt/archives/*.deb "$root/srv/debs"
(cd "$root/srv/debs" && dpkg-scanpackages . >Packages 2>/dev/null)
echo "deb [trusted=yes] file:/srv/debs ./" >"$root/etc/apt/sources.list"
python=$(sed -n 's/^Package: python\(3\.[0-9]*\)$/\1/p' "$root/srv/debs/Packages")
python3 -m pip download --quiet --dest "$root/srv/wheels" --python-version "$python" \
    --only-binary :all: --constraint constraints.txt hatchling .
printf '[global]\nno-index = yes\nfind-links = /srv/wheels\n' >"$root/etc/pip.conf"
echo "127.0.0.1 localhost" >"$root/etc/hosts"
rm -f "$root/etc/resolv.conf"
git ls-files --cached --others --exclude-standard | tar -cT - | tar -xC "$root/root/gorka"

# Each boot runs one half of mishaps.sh, and powers off.
cat >"$root/etc/systemd/system/mishaps.service" <<'UNIT'
[Service]
ExecStart=/root/gorka/tests/hosting/mishaps.sh
ExecStopPost=systemctl poweroff --no-block
StandardOutput=append:/root/mishaps.log
[Install]
WantedBy=multi-user.target
UNIT
chroot "$root" systemctl enable --quiet mishaps
unmanaged=() # with no systemd outside, two rehearsals at once would share their control groups
[[ -d /run/systemd/system ]] || unmanaged=(--register=no --keep-unit)
for _ in first second; do
    timeout 1200 systemd-nspawn --quiet --directory "$root" --boot --private-network \
        --resolv-conf=off "${unmanaged[@]}" --console=passive >/dev/null
    [[ -e $root/root/rebooting ]] || break
done
cat "$root/root/mishaps.log"
[[ -e $root/root/passed ]]
