"""The table's sounds: what each is made of, and when it is heard."""

import numpy as np
import pytest

pytestmark = pytest.mark.long
RATE = 48_000
PITCHES = {
    "turn": (500, 1500),
    "flip": (1000, 3000),
    "pass": (1500, 3200),
    "deal": (2000, 4000),
    "pot": (2000, 4500),
    "win": (2500, 4500),
    "chips": (3000, 5500),
}
"""Where the middle of each spectrum lies, in Hz: wood is low, paper broad, and clay high."""
RENDERS = """async ([name, rate]) => {
  const audio = new OfflineAudioContext(1, 1.2 * rate, rate);
  (await import("/static/js/ui/sounds.js")).sound(audio, name, 0);
  return (await audio.startRendering()).getChannelData(0).join();
}"""
LISTENS = "globalThis.heard = []; export const sound = (_, name) => heard.push(name);"


def test_every_sound_is_short_and_audible_on_a_phone_and_never_clips(room, visitor):
    page = visitor(room()).page
    for name, (low, high) in PITCHES.items():
        samples = np.array(page.evaluate(RENDERS, [name, RATE]).split(","), float)
        power = abs(np.fft.rfft(samples)) ** 2
        middle = np.average(np.fft.rfftfreq(len(samples), 1 / RATE), weights=power)
        assert 0.08 < abs(samples).max() < 0.8, name
        assert not samples[-RATE // 10 :].any(), name
        assert low < middle < high, name


def test_each_thing_on_the_felt_has_its_sound_unless_the_device_is_muted(room, company, visitor):
    def hears(*names):
        bob.page.wait_for_function("last => globalThis.heard?.includes(last)", arg=names[-1])
        assert set(bob.page.evaluate("heard.splice(0)")) == set(names)

    server = room(*[["Ah Ad Kc 7s", "6s Ks 6c Tc"]] * 3)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}")
    stand_in = {"body": LISTENS, "content_type": "text/javascript"}
    bob.page.route("**/ui/sounds.js", lambda route: route.fulfill(**stand_in))
    bob.sit("Bob").say("Ready")
    ann.do("start")
    hears("chips", "deal")
    ann.move("raise 20")
    hears("chips", "turn")
    bob.page.locator(".level").click()
    hears("chips", "flip", "win")
    ann.do("next", hand=1)
    bob.tap("Next hand")
    hears("chips", "deal", "turn")
    bob.tap("Pass")
    hears("pass", "pot")

    bob.tap("Menu", "Settings").sheet.get_by_label("Sound").uncheck()
    ann.do("next", hand=2)
    bob.tap("Close").sheets_close().tap("Next hand")
    ann.until(lambda: ann.hand["number"] == 3)
    ann.move("raise 20")
    bob.tap("Pass").say("Hush")
    assert bob.page.evaluate("heard") == []
