"""A player's side of the API, over any httpx-like client."""

API = "/api/v1"


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def refusal(response):
    """The status and code of an error, which must be a proper problem."""
    assert response.headers.get("content-type") == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


def random_action(offers, random):
    """Works for every game, from the domains alone."""
    action = dict(random.choice(offers))
    for name, domain in action.items():
        if name == "type":
            continue
        if "options" in domain:
            action[name] = random.choice(domain["options"])
        elif "max_length" in domain:
            action[name] = "guess"
        else:
            anywhere = random.randrange(domain["min"], domain["max"] + 1, domain["step"])
            action[name] = random.choice([domain["min"], domain["min"], anywhere])
    return action


class Visitor:
    """Sends requests with a token, or with none. Paths are below /api/v1, and replies come back unchecked."""

    def __init__(self, http, token=None):
        self.http = http
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, headers=None, **options):
        return self.http.request(method, API + path, headers=self.headers | (headers or {}), **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json=json, **options)

    def put(self, path, json):
        return self.request("PUT", path, json=json)

    def patch(self, path, json):
        return self.request("PATCH", path, json=json)

    def delete(self, path):
        return self.request("DELETE", path)


class Player(Visitor):
    """A new guest. The methods below take and give game sessions, and insist on success."""

    def __init__(self, http, name=None, bot=False):
        made = ok(Visitor(http).post("/players", {"name": name, "bot": bot}))
        super().__init__(http, made["token"])
        self.id, self.name = made["id"], made["name"]

    def open(self, game, **settings):
        return ok(self.post("/sessions", {"game": game, "settings": settings}))

    def join(self, session, **options):
        return ok(self.post("/join", {"code": session["invite_code"], **options}))

    def read(self, session, **params):
        return ok(self.get(f"/sessions/{session['id']}", **params))

    def send(self, session, type, **fields):
        """Like `act`, but gives the reply unchecked."""
        return self.post(f"/sessions/{session['id']}/actions", {"type": type, **fields})

    def act(self, session, type, **fields):
        return ok(self.send(session, type, **fields))

    def leave(self, session):
        ok(self.delete(f"/sessions/{session['id']}/seats/me"))

    def play_rounds(self, session, rounds, random):
        """Plays a solo game at random until that many more rounds have ended."""
        until = (session["last_result"] or {"round": 0})["round"] + rounds
        while (session["last_result"] or {"round": 0})["round"] < until:
            session = self.act(session, **random_action(session["legal_actions"], random))
        return session

    def stats(self, game):
        return ok(self.get(f"/players/{self.id}/stats"))["games"][game]
