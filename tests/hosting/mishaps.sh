#!/bin/bash
# What rehearse.sh runs inside its machine.
set -Eeuo pipefail
[[ $(systemd-detect-virt) == systemd-nspawn ]] || { echo "Run rehearse.sh instead."; exit 1; }
trap 'echo "FAILED at line $LINENO"; journalctl -u gorka -u gorka-backup -u caddy -n 40' ERR
export HOME=/root
cd /root/gorka

# For a name in .local, Caddy is its own certificate authority.
typed=https://Горка.local/ domain=xn--80afvpk.local
caddyfile=/etc/caddy/Caddyfile serve=src/gorka/cli/commands/serve.py

step() { printf '\n== %s\n' "$*"; }
soon() { for _ in {1..60}; do "$@" && return; sleep 1; done; false; }
pid() { systemctl show --value --property MainPID "$1"; }
backups() { find /var/backups/gorka -name '*.db' | wc -l; }
has_backups() { (($(backups) >= $1)); }
refused() {
    if hosting/install.sh "$2" >/root/said 2>&1; then cat /root/said && false; fi
    cat /root/said
    grep -q "$1" /root/said
}
ask() {
    curl --silent --fail --max-time 10 --resolve "$domain:443:127.0.0.1" \
        --cacert /var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt \
        --header "Authorization: Bearer $(printf %043d 7)" "https://$domain/api/v1/$1" "${@:2}"
}
table_is_there() { ask "tables/$(cat /root/table)/invitation" | grep "https://$domain/" >/dev/null; }

if [[ -e /root/rebooting ]]; then
    step "the room is back after a reboot, and makes up the backup that it missed"
    domain=cards.local
    soon table_is_there
    soon has_backups $(($(cat /root/rebooting) + 1))
    touch /root/passed
    exit
fi

step "a first installation, on Debian $(cat /etc/debian_version)"
hosting/install.sh $typed
ask tables --json '{"name": "Ann"}' | python3 -c 'import json; print(json.loads(input())["id"])' >/root/table
table_is_there
[[ $(stat -c %U "/proc/$(pid gorka)") == gorka ]]
ask odds --json '{"hands": ["Ah Kh 7h 8c", "9c 9d"]}' | grep '"odds"' >/dev/null # in a worker process

step "the room and Caddy come back after kill -9"
for service in gorka caddy; do
    killed=$(pid $service)
    kill -9 "$killed"
    soon test ! -e "/proc/$killed"
    soon table_is_there
done

step "the timer takes a backup, which brings back a lost database"
mkdir /run/systemd/system/gorka-backup.timer.d
printf '[Timer]\nOnActiveSec=1\nAccuracySec=1\n' >/run/systemd/system/gorka-backup.timer.d/now.conf
systemctl daemon-reload
systemctl restart gorka-backup.timer
soon has_backups 1
rm -r /run/systemd/system/gorka-backup.timer.d
systemctl daemon-reload
systemctl stop gorka
rm /var/lib/gorka/*
runuser -u gorka -- /opt/gorka/current/bin/gorka restore /var/backups/gorka/*.db --db /var/lib/gorka/gorka.db
systemctl start gorka
soon table_is_there

step "a release that can't be installed never stops the room"
before="$(pid gorka) $(ls /opt/gorka)"
sed -i.good 's/"alembic>=/"alembic<0.1,>=/' pyproject.toml
refused "as it was before" $typed
mv pyproject.toml.good pyproject.toml
[[ $before == "$(pid gorka) $(ls /opt/gorka)" ]]

step "a release that migrates the database and then crashes is undone"
sed -i.good "s/^        listener = Listener.*/        with store.engine.begin() as db: db.exec_driver_sql(\"UPDATE alembic_version SET version_num = 'gorka_future'\")\n        raise SystemExit('crashed')/" $serve
refused "as it was before" other.local
grep -q crashed /root/said
soon table_is_there

step "so is an upgrade whose terminal hangs up"
sed -i "s/raise SystemExit('crashed')/__import__('time').sleep(600)/" $serve
release=$(readlink /opt/gorka/current)
hosting/install.sh $typed &
soon test ! /opt/gorka/current -ef "$release"
sleep 5
kill -HUP $!
wait $! || true
mv $serve.good $serve
[[ /opt/gorka/current -ef $release ]]
soon table_is_there

step "an upgrade backs up, keeps the tables, and can change the domain"
before=$(backups) domain=cards.local
hosting/install.sh $domain
has_backups $((before + 1))
table_is_there
[[ ! -e $release ]]

step "someone's own Caddyfile is never changed"
printf 'blog.local {\n\trespond "mine"\n}\n' | tee /root/mine >$caddyfile
systemctl restart caddy
refused "left alone" $domain
cmp /root/mine $caddyfile
tail -n 3 /root/said | tee -a /root/mine >>$caddyfile
systemctl restart caddy
hosting/install.sh $domain
cmp /root/mine $caddyfile
table_is_there

step "another web server is left its port"
systemctl stop caddy
python3 -m http.server --bind 127.0.0.1 --directory /srv 80 2>/dev/null &
soon curl --silent --output /dev/null http://127.0.0.1
refused "using port 80" $domain
kill $!

step "the script mends a stopped room with no Caddyfile"
systemctl stop gorka
rm $caddyfile
hosting/install.sh $domain
table_is_there

systemctl stop gorka-backup.timer
touch -d '2 days ago' /var/lib/systemd/timers/stamp-gorka-backup.timer
backups >/root/rebooting
