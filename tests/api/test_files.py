"""Static files are kept in memory, and are still what the disk holds."""

import pytest
from starlette.testclient import TestClient

from tapete.api.frontend import Folder
from tapete.services.common.refusals import NotFound
from tests.support.players import refusal


def test_a_file_that_changes_or_goes_is_not_served_from_memory(tmp_path):
    file, http = tmp_path / "page.js", TestClient(Folder(tmp_path))
    file.write_text("first")
    known = {"If-None-Match": http.get("/page.js").headers["etag"]}
    assert http.get("/page.js", headers=known).status_code == 304
    file.write_text("the second")
    assert http.get("/page.js", headers=known).text == "the second"
    file.unlink()
    with pytest.raises(NotFound):
        http.get("/page.js", headers=known)


def test_a_file_too_large_to_keep_is_served(tmp_path):
    (tmp_path / "film.bin").write_bytes(bytes(9 * 2**20))
    assert len(TestClient(Folder(tmp_path)).get("/film.bin").content) == 9 * 2**20


@pytest.mark.parametrize("name", ["", "a" * 5000, "main.js/inside", "swagger-ui/%2e%2e/__init__.py"], ids=len)
def test_what_is_no_file_of_the_folder_is_not_found(calculators, name):
    assert refusal(calculators.http.get(f"/static/{name}")) == (404, "not_found")
