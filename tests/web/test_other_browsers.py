"""A hand of the served room and of the static site, in Firefox and in WebKitGTK."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.networks import program

# Selenium's own WebKitGTK driver calls a part of Selenium that is deprecated.
IGNORED = "ignore:setting:DeprecationWarning"
pytestmark = [pytest.mark.long, pytest.mark.filterwarnings(IGNORED)]
PATIENCE = 120
MOVES = ".level, .slots:not(:has(.level)) .yield"


def firefox(closing):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so it can reach nothing but loopback
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(closing):
    driver = program("WebKitWebDriver")
    screen = subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE)
    closing.enter_context(screen)
    closing.callback(screen.terminate)
    variables = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    variables["DISPLAY"] = f":{int(screen.stdout.readline())}"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=variables))


@pytest.fixture(params=[firefox, webkit])
def browser(request, closing):
    started = request.param(closing)
    closing.callback(started.quit)
    return started


def until(browser, selector, tapping=None):
    """The text of the first such element, once there is one. A tap too soon is made again."""
    script = """const [wanted, tapped] = [...arguments].map((each) => document.querySelector(each));
        if (!wanted) tapped?.click();
        return wanted?.textContent"""
    try:
        wait = WebDriverWait(browser, PATIENCE, 0.1)
        return wait.until(lambda _: browser.execute_script(script, selector, tapping))
    except TimeoutException:
        pytest.fail(f"no {selector} in: {browser.execute_script('return document.body.innerText')}")


def play_a_hand(browser, address):
    browser.get(f"{address}/?lang=en")
    until(browser, ".ways-in .primary")
    browser.find_element("css selector", ".ways-in .primary").click()
    assert "pot" in until(browser, ".outcome", tapping=MOVES)


def first_hand_in_the_history(browser):
    until(browser, ".bar")
    browser.find_element("css selector", "[aria-label='Last hand']").click()
    return until(browser, "dialog h2")


def test_a_hand_of_the_served_room(browser, room):
    play_a_hand(browser, room().url)
    assert first_hand_in_the_history(browser) == "Hand 1"


def test_a_hand_of_the_site_is_there_again_with_no_network(browser, host):
    play_a_hand(browser, host.origin)
    host.reachable = False
    browser.get(f"{host.origin}/?lang=en")
    assert first_hand_in_the_history(browser) == "Hand 1"
