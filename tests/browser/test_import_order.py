"""The rules that `npm run lint` holds the frontend's imports to can fail. These need no browser."""

import json
import subprocess
from pathlib import Path

from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
CRUISER = ROOT / "node_modules/.bin/depcruise"

# Each file's source, and the rule that it breaks.
FILES = {
    "base/plain.js": ("", None),
    "base/upward.js": ('import "../ui/plain.js";', "only-lower-layers"),
    "ui/plain.js": ('import "../base/plain.js";', None),
    "ui/typed.js": ('/** @import { A } from "../shell/plain.js" */\nexport {};', "only-lower-layers"),
    "shell/plain.js": ('import "../ui/plain.js";', None),
    "shell/lazy.js": ('import("../pages/plain.js");', "only-lower-layers"),
    "shell/there.js": ('import "./back.js";', None),
    "shell/back.js": ('/** @type {import("./there.js").A} */\nexport let a;', "no-cycle"),
    "pages/plain.js": ('import "../shell/plain.js";', None),
    "pages/sideways.js": ('import "../games/one/plain.js";', "only-lower-layers"),
    "games/index.js": ('import "./one/plain.js";', None),
    "games/one/plain.js": ('import "../../shell/plain.js";', None),
    "games/one/sideways.js": ('import "../../pages/plain.js";', "only-lower-layers"),
    "games/two/nosy.js": ('import "../one/plain.js";', "no-other-game"),
    "main.js": ('import "./games/index.js"; import "./pages/plain.js";', None),
}


def test_a_cycle_and_an_import_against_the_order_are_refused(tmp_path):
    if not CRUISER.exists():
        missing("dependency-cruiser is not installed: run `npm install`")
    for name, (source, _) in FILES.items():
        file = tmp_path / "frontend" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source)
    command = [CRUISER, "frontend", "--config", ROOT / ".dependency-cruiser.mjs", "--output-type", "json"]
    report = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout)
    found = {each["from"]: each["rule"]["name"] for each in report["summary"]["violations"]}
    expected = {f"frontend/{name}": rule for name, (_, rule) in FILES.items() if rule}
    assert found == expected
    assert report["summary"]["error"] == len(expected)
