"""WebKit and Firefox, as Debian builds them. Selenium drives them, since Playwright drives only its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.needs import missing
from tests.support.server import PATIENCE_SECONDS

# Beyond what geckodriver switches off. With no names resolved, it can reach only the test's server.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # Spare processes only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}

REDRAWN = (StaleElementReferenceException, ElementClickInterceptedException, ElementNotInteractableException)


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} is not on PATH")


def _environment(folder):
    """The browser keeps its files in the folder, and knows no proxy and no desktop."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


@contextmanager
def _screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    (style := folder / ".config/gtk-3.0/gtk.css").parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; padding: 0; margin: 0; }")  # Or its toolbar is wider than a phone.
    with _screen() as display:
        plain = {"DISPLAY": display, "WEBKIT_DISABLE_DMABUF_RENDERER": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(driver, env=_environment(folder) | plain)
        with webdriver.WebKitGTK(options, service) as started:
            yield Window(started, started.set_window_size)


@contextmanager
def firefox(folder):
    driver = _program("geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.enable_bidi = True  # Its window cannot be as narrow as a phone, but its viewport can.
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    heeded = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # Or it ignores `services.settings.server`.
    service = webdriver.FirefoxService(driver, env=_environment(folder) | heeded)
    with webdriver.Firefox(options, service) as started:

        def resize(width, height):
            size = {"width": width, "height": height}
            started.browsing_context.set_viewport(started.current_window_handle, size)

        yield Window(started, resize)


class Window:
    """Each step waits until it can be taken."""

    def __init__(self, driver, resize):
        self.driver = driver
        self.resize = resize

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, REDRAWN)
        return wait.until(lambda _: condition(), f"gave up waiting until {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        def shown():
            return next((each for each in self.all(selector) if each.is_displayed()), None)

        return self.until(shown, f"{selector} shows")

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"{selector} takes a click")
