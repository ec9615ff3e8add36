#!/bin/bash
# Turn a Debian machine into a card room at https://DOMAIN. Run it again to upgrade.
# See docs/hosts/room.md.
set -euo pipefail
export LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin
umask 022

fail() { printf '%s\n' "$@" >&2; exit 1; }
running() { systemctl is-active --quiet "$1"; }
listening() { (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }
healthy() { curl --silent --fail --max-time 5 --noproxy '*' --output /dev/null "$@"; }

# Refuse what can't work, before anything is changed.

[[ $# == 1 && $1 != -* ]] || fail "Give the room's domain, like this: $0 cards.example.org"
domain=${1,,}
domain=${domain#http://} domain=${domain#https://} domain=${domain%/} domain=${domain%.}
label='[[:alnum:]]([[:alnum:]-]{0,61}[[:alnum:]])?'
[[ $domain =~ ^($label\.)+$label$ && ! $domain =~ \.[0-9]+$ ]] ||
    fail "'$1' isn't a domain. Give a name such as cards.example.org, with no port or path."
((EUID == 0)) || fail "Run this as root: sudo $0 $domain"
[[ -f /etc/debian_version && -d /run/systemd/system ]] || fail "This needs Debian, with systemd."
checkout=$(dirname "$(realpath "$0")")/..
[[ -f $checkout/constraints.txt ]] || fail "Run this from a whole copy of Gorka's folder."
exec 9>/run/gorka-install.lock
flock --nonblock 9 || fail "Another install.sh is running."
for needed in caddy:80 caddy:443 gorka:8642; do
    running "${needed%:*}" || ! listening "${needed#*:}" ||
        fail "Another program is using port ${needed#*:}. Stop it, or see 'Behind another proxy'" \
            "in docs/hosts/room.md."
done

echo "Installing Caddy and Python."
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends --no-upgrade \
    ca-certificates caddy curl python3-venv >/dev/null
domain=$(python3 -c 'import sys; print(sys.argv[1].encode("idna").decode())' "$domain")

# The Caddyfile is replaced only if it is as Debian or this script left it.
caddyfile=/etc/caddy/Caddyfile current=/opt/gorka/current ours=
if [[ ! -e $caddyfile ]] || cmp --silent $caddyfile $current/hosting/Caddyfile ||
    [[ $(dpkg-query --show --showformat '${Conffiles}' caddy) == *$(md5sum <$caddyfile | head -c 32)* ]]; then
    ours=yes
else
    served=$(caddy adapt --config $caddyfile) || fail "Caddy can't read $caddyfile. Correct it first."
    [[ $served == *\"$domain\"* && $served == *:8642\"* ]] ||
        fail "$caddyfile has your own settings, so it was left alone. Add these lines to it," \
            "run 'systemctl restart caddy', and then run this script again:" \
            "" "$domain {" $'\treverse_proxy 127.0.0.1:8642' "}"
fi

# Build the new release beside the old one, which goes on serving.

stamp=$(date +%F-%H%M%S) data=/var/lib/gorka stage=building
new=/opt/gorka/$stamp old=$(readlink $current || true)

switch_to() {
    ln -sfn "$1" $current
    cp "$1"/hosting/gorka*.{service,timer} /etc/systemd/system
    systemctl daemon-reload
}

# This runs on any failure, Ctrl-C or lost connection, until the new room has answered.
undo() {
    set +e
    trap '' HUP INT PIPE TERM
    if [[ $stage == switched ]]; then
        systemctl stop gorka
        journalctl --unit gorka --lines 20 --no-pager >&2
        # The new release may have migrated the database, and the old one would refuse that.
        mv $data "$data.failed-$stamp" && mv "$data.before-$stamp" $data
        echo "What the new release wrote is in $data.failed-$stamp." >&2
        if [[ $old ]]; then switch_to "$old"; else rm -f $current /etc/systemd/system/gorka.service; fi
    else
        rm -rf "$data.before-$stamp"
    fi
    rm -rf "$new"
    [[ $stage == building || ! $old ]] || systemctl start gorka
    fail "The installation failed.${old:+ The room is as it was before.}"
}
mkdir -p /opt/gorka
mkdir "$new"
trap undo EXIT

echo "Installing Gorka."
python3 -m venv "$new"
(cd "$checkout" && "$new/bin/pip" install --quiet --no-cache-dir --constraint constraints.txt .)
mkdir "$new/hosting"
for file in "$checkout"/hosting/{Caddyfile,*.conf,*.service,*.timer}; do
    sed "s/cards\.example\.org/$domain/" "$file" >"$new/hosting/${file##*/}"
done
caddy adapt --config "$new/hosting/Caddyfile" >/dev/null
id gorka &>/dev/null || useradd --system --home-dir $data --shell /usr/sbin/nologin gorka
install -d -o gorka -m 700 $data /var/backups/gorka
if [[ -s $data/gorka.db ]]; then
    backup=/var/backups/gorka/upgrade-$stamp.db
    (cd / && runuser -u gorka -- "$new/bin/gorka" backup "$backup" --db $data/gorka.db)
fi

echo "Starting the room."
stage=stopped
[[ ! $old ]] || systemctl stop gorka
cp -a $data "$data.before-$stamp"
stage=switched
switch_to "$new"
systemctl start gorka
SECONDS=0
until healthy http://127.0.0.1:8642/healthz; do
    if ! running gorka || ((SECONDS > 120)); then fail "The room didn't start."; fi
    sleep 0.5
done
trap - EXIT

if [[ $ours ]] && ! cmp --silent "$new/hosting/Caddyfile" $caddyfile; then
    cp "$new/hosting/Caddyfile" $caddyfile
    systemctl restart caddy
fi
install -D -m 644 "$new/hosting/caddy-restart.conf" /etc/systemd/system/caddy.service.d/gorka.conf
systemctl enable --quiet --now gorka gorka-backup.timer caddy
rm -rf "$data.before-$stamp"
find /opt/gorka -maxdepth 1 -name '????-??-??-??????' ! -name "$stamp" -exec rm -rf {} +

echo "Waiting for Caddy to get a certificate."
SECONDS=0
# Caddy refuses the handshake until it has one, so there is no need to verify it.
until healthy --insecure --resolve "$domain:443:127.0.0.1" "https://$domain/healthz"; do
    ((SECONDS < 60)) ||
        fail "The room is installed, but https://$domain doesn't answer yet. Check that the domain" \
            "points to this machine, and that ports 80 and 443 are open. Caddy keeps trying, and" \
            "'journalctl -u caddy' says what is wrong."
    sleep 1
done
echo "The room is open at https://$domain"
