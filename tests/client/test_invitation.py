import pytest

from gorka import GorkaError
from gorka.client.invitation import read_invitation


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("http://localhost:8642/t/abc", "ws://localhost:8642"),
        (" <https://Cards.Example.org/t/abc/?fbclid=1>. ", "wss://cards.example.org"),
        ("192.168.1.5:8642/t/abc", "ws://192.168.1.5:8642"),
        ("cards.example.org/t/abc", "wss://cards.example.org"),
        ("http://[::1]:1/t/abc#seat=x-y", "ws://[::1]:1"),
        ("https://горка.example/t/abc", "wss://xn--80afvpk.example"),
    ],
)
def test_a_link_is_read_as_people_paste_it(typed, url):
    assert read_invitation(typed).socket_url == f"{url}/api/v1/tables/abc/socket"


@pytest.mark.parametrize("typed", ["", "abc", "localhost:8642", "ftp://a/t/b", "http://a:b/t/c"])
def test_what_is_no_link_to_a_table_is_refused(typed):
    with pytest.raises(GorkaError, match="bad link"):
        read_invitation(typed)


def test_a_secret_is_the_same_each_time_and_good_for_one_place_alone():
    places = [("a:1/t/b", "Ann"), ("a:1/t/b", "Bob"), ("a:1/t/c", "Ann"), ("a:2/t/b", "Ann")]
    secrets = [read_invitation(link).secret_for(name) for link, name in [*places, places[0]]]
    assert [secrets.index(each) for each in secrets] == [0, 1, 2, 3, 0]
