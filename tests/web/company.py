"""People with a phone each, somewhere on an internet of our own."""

import os
import shlex
import signal
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from types import SimpleNamespace
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.networks import RELAY, SERVER, SITE, STUN, Internet, program
from tests.web.phone import HOOKS, Phone
from tests.web.relay import Relay
from tests.web.static_host import StaticHost
from tests.web.visitor import CLOCK, IN_FLIGHT

PHONE_HOOKS = (Path(__file__).parent / "phone_hooks.js").read_text(encoding="utf-8")
PATIENCE = 120
TAP = """document.querySelector(".question[open] .row .primary") ?? document.querySelector(`
  .action-bar :is(.level, .slots:not(:has(.level)) .yield, [data-keys=n i]):not(.turn.sent *)`)"""
OFFLINE = r"WebSocket connection to .* failed|net::ERR_|peer error|no peer with id"


class World:
    """The site and a relay on the internet. Phones are added to it."""

    def __init__(self, browser_type, site, folder, closing):
        self.browser_type, self.folder, self.closing = browser_type, folder, closing
        self.internet, self.phones, self.relay = Internet(closing), [], None
        with self.internet.entered():
            self.host = StaticHost(site, address=SERVER)
        closing.callback(self.host.stop)
        self.root = f"http://{SITE}:{self.host.port}"
        self.origin = self.root + self.host.subpath

    def start_relay(self):
        with self.internet.entered():
            self.relay = Relay(SERVER)
        self.closing.callback(self.relay.stop)
        return self

    def chromium(self, place, *flags):
        """A browser of its own there."""
        wrapper = self.folder / f"chromium-{place.pid}"
        started = [program("nsenter"), f"--net={place.path}", program("chromium")]
        wrapper.write_text(f'#!/bin/sh\necho $$ >"$0.pid"\nexec {shlex.join(started)} "$@"\n')
        wrapper.chmod(0o755)
        ours = f"MAP *.test* {SERVER}, MAP *.home {SERVER}"
        names = f"--host-resolver-rules={ours}, MAP * ~NOTFOUND, EXCLUDE *.local"
        secure = f"--unsafely-treat-insecure-origin-as-secure={self.root}"
        flags = [names, secure, "--no-proxy-server", "--use-fake-device-for-media-stream", *flags]
        browser = self.browser_type.launch(executable_path=wrapper, args=flags)
        self.closing.callback(browser.close)
        browser.group = int(Path(f"{wrapper}.pid").read_text())
        return browser

    def phone(self, place, link="/", script="", origin=None, **device):
        """Phones at one place share a browser, though nothing that it stores."""
        place.browser = getattr(place, "browser", None) or self.chromium(place)
        site = SimpleNamespace(origin=origin or self.origin, port=0)
        path = link.removeprefix(site.origin)
        hooks = HOOKS + PHONE_HOOKS + script
        self.phones.append(Friend(place.browser, site, path, script=hooks, **device))
        self.phones[-1].place = place
        return self.phones[-1]

    def firefox(self, place, link):
        return Firefox(place, self.closing).go(link)

    def contacts(self):
        """Every host that any page has turned to."""
        urls = (
            url.replace("://", ":").replace(":", "://", 1) for e in self.phones for url in e.urls
        )
        return {urlsplit(url).hostname for url in urls}

    def check(self):
        for each in self.phones:
            each.forgive(OFFLINE)
        assert not (errors := [error for each in self.phones for error in each.errors]), errors
        assert self.contacts() <= {SITE, RELAY, STUN}
        assert not (strays := self.internet.strays()), strays


class Friend(Phone):
    """With real chance and the real date, from which Trystero makes its names and its filters."""

    instruments = f"{CLOCK};({IN_FLIGHT})(0);"

    def open_tab(self, path):
        if not hasattr(self, "urls"):
            self.urls = []
            self.context.expose_function("contacts", lambda url: self.urls.append(url))
            self.context.on("request", lambda request: self.urls.append(request.url))
            self.context.on("page", self._listen)
        super().open_tab(path)

    def _listen(self, page):
        page.on("websocket", lambda socket: self.urls.append(socket.url))

    def js(self, expression):
        return self.page.evaluate(expression)

    def until(self, condition):
        self.page.wait_for_function(f"() => globalThis.state && ({condition})", polling=50)
        return self

    def lay_table(self):
        self.friends().page.get_by_label("Your name").fill("Ann")
        return self.tap("Set up the table").sheets_close().until("true")

    def invite(self):
        link = self.tap("Invite").sheet.get_by_label("Link", exact=True).input_value()
        self.tap("Close").sheets_close()
        return link

    def scan(self, other):
        """Point the camera at the code on another's screen."""
        return self.hold_up(other.sheet.locator(".pairing .qr").screenshot())

    def hold_up(self, picture):
        self.page.wait_for_function("() => globalThis.cameraIsOn")
        self.page.evaluate("png => holdUp(png)", b64encode(picture).decode())
        return self

    @contextmanager
    def locked(self):
        """Nothing on the phone runs or answers."""
        os.killpg(self.place.browser.group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.place.browser.group, signal.SIGCONT)


class Firefox:
    def __init__(self, place, closing):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.set_preference("network.dns.forceResolve", SERVER)
        options.set_preference("network.proxy.type", 0)
        options.set_preference("dom.securecontext.allowlist", SITE)
        options.set_preference("media.navigator.streams.fake", True)
        options.set_preference("media.navigator.permission.disabled", True)
        self.place = place
        with place.entered():
            self.driver = webdriver.Firefox(
                options, webdriver.FirefoxService(program("geckodriver"))
            )
        closing.callback(self._quit)

    def _quit(self):
        with self.place.entered():
            self.driver.quit()

    def go(self, link):
        with self.place.entered():
            self.driver.get(link)
        return self

    def js(self, expression):
        with self.place.entered():
            return self.driver.execute_script(f"return ({expression})")

    def until(self, condition):
        return WebDriverWait(self, PATIENCE, 0.1).until(lambda _: self.js(condition))

    def sees(self, text):
        self.until(f"document.body.innerText.includes({text!r})")
        return self

    def paste(self, text):
        field = 'document.querySelector(".pairing form input")'
        self.js(f"({field}.value = {text!r}, {field}.form.requestSubmit())")
        return self

    def sit(self, name):
        field = 'document.querySelector(".action-bar input")'
        self.until(f"!!{field}")
        self.js(f"{field}.value = {name!r}")
        self.until(f'({field}?.form.requestSubmit(), !!document.querySelector(".seat.mine"))')
        return self


def play_until(watcher, condition, *people):
    """They all level, or else pass, and ask for the next hand."""
    deadline = monotonic() + PATIENCE
    while not watcher.js(condition):
        assert monotonic() < deadline, [each.js("document.body.innerText") for each in people]
        for each in people:
            tap = f"({condition if each is watcher else 0}) || ({TAP})?.click()"
            each.js(f"new Promise(requestAnimationFrame).then(() => void ({tap}))")
