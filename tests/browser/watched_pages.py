"""`tapete`, with pages that note their own faults: WebKit's driver hands over no log."""

from tapete.api.frontend import Document
from tapete.cli import main

# They go in the tab's storage, which outlasts the page. `make-faults` shows that each kind is heard.
NOTE_FAULTS = b"""{
  let staying = true; // What a page was fetching as it left is no fault.
  addEventListener("beforeunload", () => { staying = false; });
  const note = (fault) => staying && (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
  const log = console.error;
  console.error = (...told) => [note(told.join(" ")), log(...told)];
  addEventListener("error", ({ message, filename, target }) =>
    note(message ? `${message} (${filename})` : `Not loaded: ${target.src ?? target.href}`), true);
  addEventListener("unhandledrejection", (event) =>
    setTimeout(() => event.defaultPrevented || note(`Rejected: ${event.reason}`)));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));

  addEventListener("make-faults", () => {
    document.body.setAttribute("style", "color: red");
    console.error("logged");
    Promise.reject(new Error("refused"));
    throw new Error("thrown");
  });
}"""

plain = Document.of


def watched(content, media_type):
    is_first_script = media_type == "text/javascript" and b'notice.id = "old-browser"' in content
    return plain(NOTE_FAULTS + content if is_first_script else content, media_type)


if __name__ == "__main__":
    Document.of = watched
    main()
