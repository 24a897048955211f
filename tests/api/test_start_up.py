import subprocess
import sys

from tapete.api.bodies import check_body
from tapete.api.routing import API, built

ONLY_FOR_SOME_REQUESTS = {"alembic", "chardet", "httpx", "numpy", "openpyxl", "pygal", "segno"}


def test_a_start_loads_no_library_and_builds_no_route_that_only_some_requests_need():
    code = (
        "import sys, tapete.app; routes = tapete.app.create_app().routes;"
        "print(sum('built' in vars(route) for route in routes), *sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    routes_built, *modules = ran.stdout.split()
    assert routes_built == "0"
    assert ONLY_FOR_SOME_REQUESTS & set(modules) == set()


def test_every_route_of_the_api_checks_its_body_first(calculators):
    routes = [route for route in built(calculators.http.app.routes) if route.path.startswith(API)]
    assert {route.dependant.dependencies[0].call for route in routes} == {check_body}
