"""What no page may do: log an error, break the content security policy, or reach another origin."""

import re
from urllib.parse import urlsplit

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (violation) =>
  console.error(`CSP: ${violation.violatedDirective} blocked ${violation.blockedURI}`));
"""


class Watch:
    """Collects the faults of one browser context. A missing string is one: it logs an error."""

    def __init__(self, context, base_url):
        self.host = urlsplit(base_url).netloc
        self.allowed = []
        self._faults = []
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note_message)
        context.on("weberror", lambda failure: self._faults.append(f"Uncaught: {failure.error.stack}"))
        # The policy reports whatever else would leave the origin. Hearing every request takes much CPU.
        context.on("requestfailed", lambda request: self._note_address(request.url))
        context.on("page", self._follow)
        for page in context.pages:
            self._follow(page)

    @property
    def faults(self):
        return [fault for fault in self._faults if not any(re.search(each, fault) for each in self.allowed)]

    def _follow(self, page):
        page.on("framenavigated", lambda frame: self._note_address(frame.url))
        page.on("websocket", lambda socket: self._note_address(socket.url))

    def _note_message(self, message):
        if message.type == "error":
            self._faults.append(f"{message.text} ({message.location.get('url')})")

    def _note_address(self, url):
        address = urlsplit(url)
        if address.scheme not in ("data", "blob", "about", "chrome-error") and address.netloc != self.host:
            self._faults.append(f"A request left the origin: {url}")
