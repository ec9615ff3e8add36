import httpx
import pytest

from gorka import GorkaError, read_records
from gorka.server import history, reach
from gorka.server.reach import Reach, public_origin


@pytest.fixture
def browser(closing):
    return lambda server: closing.enter_context(httpx.Client(base_url=server.url, trust_env=False))


def test_a_browser_gets_a_lasting_cookie_that_scripts_cannot_read(room, browser):
    visitor = browser(room(reach=Reach("https://cards.example.org")))
    first = visitor.post("/api/v1/session")
    secret, *attributes = first.headers["set-cookie"].split("; ")
    assert set(attributes) == {"HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=lax"}
    assert secret.removeprefix("gorka=") not in first.text
    for hint in ({"X-Forwarded-Proto": "https"}, {"Origin": "https://cards.example.org"}):
        again = visitor.post("/api/v1/session", headers=hint | {"Cookie": secret})
        assert again.headers["set-cookie"].startswith(secret)
        assert again.headers["set-cookie"].endswith("; Secure")


def test_another_sites_page_is_turned_away(room, browser, company, program):
    server, origin = room(), {"Origin": "http://elsewhere.example"}
    [ann] = company(server, "Ann", start=False)
    assert browser(server).post("/api/v1/session", headers=origin).status_code == 403
    assert program(server).open(ann.table_id, **origin).fatal["error"] == "foreign_origin"


def test_the_page_may_load_nothing_from_elsewhere(room, browser):
    visitor = browser(room())
    page = visitor.get("/t/anything", headers={"Accept-Language": "ru-RU,ru;q=0.9"})
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "<title>Горка</title>" in page.text
    assert visitor.get("/healthz").json() == {"status": "ok"}


def test_refusals_name_their_cause_in_the_readers_language(room, program):
    client = program(room())
    order = {"name": "Аня", "settings": {"seats": 9}}
    refused = client.http.post("/tables?lang=ru", json=order)
    assert (refused.status_code, refused.json()["message"]) == (400, "Мест: можно не больше 5")
    assert client.http.post("/tables", content=b" " * 20_000).status_code == 413
    assert client.http.get("/tables/nonesuch/hands?before=x").json()["error"] == "bad_message"
    assert client.open("nonesuch").fatal["error"] == "no_such_table"
    del client.http.headers["Authorization"]
    assert client.http.post("/tables", json={"name": "Ann"}).status_code == 401


def test_your_own_tables_are_listed_and_nobody_elses(room, company, program):
    server = room()
    ann, bob = company(server, "Ann", "Bob")
    company(server, "Eve", start=False)
    [listed] = bob.http.get("/tables").json()["tables"]
    assert (listed["id"], listed["you"], listed["hands_dealt"]) == (ann.table_id, bob.id, 1)
    assert program(server).http.get("/tables").json() == {"tables": []}


def test_the_history_comes_in_pages_and_downloads_whole(room, company, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 3)
    monkeypatch.setattr(history, "RECORDS_AT_ONCE", 2)
    [ann] = company(room(unseen_win=0, showdown=0), "Ann", bots=["caller"])
    while ann.turn()["hand"] < 6:
        ann.move("pass")
    first = ann.get("/hands").json()
    second = ann.get(f"/hands?before={first['next']}").json()
    assert [hand["number"] for hand in first["hands"] + second["hands"]] == [5, 4, 3, 2, 1]
    assert second["next"] is None
    records = read_records(ann.get("/record?lang=ru").content)
    assert [set(record.players) for record in records] == [{"Ann", "Упрямец"}] * 5


@pytest.mark.parametrize(
    ("known", "came_to", "origins"),
    [
        (Reach(), "localhost:8642", []),
        (Reach(), "0.0.0.0:8642", []),
        (Reach(), "[::1]:8642", []),
        (Reach(lan_urls=["http://10.0.0.2:1"]), "127.0.0.1:8642", [("http://10.0.0.2:1", True)]),
        (Reach(), "192.168.1.5:8642", [("http://192.168.1.5:8642", True)]),
        (Reach("https://cards.example.org"), "localhost", [("https://cards.example.org", False)]),
    ],
)
def test_an_invitation_is_only_ever_a_link_that_friends_can_reach(
    room, company, known, came_to, origins
):
    [ann] = company(room(reach=known), "Ann", start=False)
    ann.http.headers["Host"] = came_to
    links = ann.get("/invitation").json()["links"]
    assert [(link["url"], link["nearby_only"]) for link in links] == [
        (f"{origin}/t/{ann.table_id}", nearby) for origin, nearby in origins
    ]


def test_only_the_browser_that_was_opened_can_let_the_network_in(
    room, company, browser, monkeypatch
):
    monkeypatch.setattr(reach, "lan_addresses", lambda: ["127.0.0.2"])
    server = room(reach=Reach(starter_token="opened"))
    ann, bob = company(server, "Ann", "Bob")
    elsewhere = f"http://127.0.0.2:{server.port}"
    for each, token in [(bob, "guessed"), (ann, "opened"), (bob, "opened")]:
        each.http.post("/starter", json={"token": token})
    assert [each.get("/invitation").json()["may_open_lan"] for each in (ann, bob)] == [True, False]
    assert bob.http.post("/lan").status_code == 403
    with pytest.raises(httpx.ConnectError):
        browser(server).get(f"{elsewhere}/healthz")
    assert ann.http.post("/lan").status_code == 204
    assert browser(server).get(f"{elsewhere}/healthz").status_code == 200
    assert ann.get("/invitation").json()["links"][0]["url"].startswith(elsewhere)


def test_the_home_network_comes_first_among_the_machines_addresses(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "eth0": "169.254.3.3",
        "wlan0": "192.168.1.20",
    }
    ifaddr = reach.ifaddr
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reach.lan_addresses() == ["192.168.1.20", "10.8.0.2"]


def test_a_public_url_is_read_as_people_type_it():
    typed = ["Cards.Example.org", "https://cards.example.org:443/", " https://cards.example.org "]
    assert set(map(public_origin, typed)) == {"https://cards.example.org"}
    for wrong in (
        "http://localhost:8642",
        "https://example.org/gorka",
        "ftp://example.org",
        "http://",
    ):
        with pytest.raises(GorkaError, match="bad public url"):
            public_origin(wrong)
