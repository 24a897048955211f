"""Who may use each route, when what it names belongs to a club or a class. A new route needs a line here."""

# A pupil is on the roster and has a code. A linked pupil has their own player, and came by the class's link.
ROLES = ("stranger", "member", "pupil", "linked_pupil", "removed", "organiser", "banned", "operator")

EVERYONE = set(ROLES)
PLAYERS = EVERYONE - {"banned"}
INSIDERS = {"member", "pupil", "linked_pupil", "organiser"}
SEATED = INSIDERS - {"organiser"}  # The organiser has no seat and no entry.
GROWN_UPS = {"member", "organiser"}
ORGANISERS = {"organiser"}
OPERATORS = {"operator"}
ITS_OWNER = set()  # The club's owner, who also made everything, and is none of the roles.

_RULES = [
    (
        EVERYONE,
        """
        GET /games; GET /hangman/categories; GET /hangman/categories/{category}; POST /hangman/words/check
        POST /blackjack/analysis; POST /blackjack/chart; POST /competitions/proposals
        POST /holdem/equity; POST /holdem/range; GET /holdem/push-fold
        POST /holdem/replay; POST /holdem/replay/list
        POST /players; POST /login; POST /move; GET /room; GET /tables; GET /leaderboards/{game}
        GET /players/{player_id}/stats; GET /players/{player_id}/stats/{game}/days
        GET /clubs/invites/{code}; GET /replays/{code}; GET /room/policy
        POST /classes/sign-in; POST /classes/sign-out
        """,
    ),
    (
        PLAYERS,  # Each is about the caller alone.
        """
        GET /me; PATCH /me; DELETE /me; GET /me/export; PUT /me/password; POST /logout; GET /me/rounds
        GET /me/tokens; POST /me/tokens; POST /me/move-links
        GET /me/mutes; PUT /me/mutes/{player_id}; DELETE /me/mutes/{player_id}
        GET /sessions; GET /competitions; GET /challenges; GET /clubs; POST /clubs
        GET /hangman/lists; POST /hangman/lists; GET /rps/reading; GET /blackjack/progress
        POST /blackjack/drills/questions; POST /blackjack/drills/answers
        POST /holdem/drills/questions; POST /holdem/drills/answers; POST /holdem/review; POST /holdem/solve
        """,
    ),
    (
        PLAYERS - {"removed"},  # With the club's own link.
        "POST /clubs/{club_id}/members",
    ),
    (INSIDERS - {"member"}, "GET /classes/{club_id}/grid"),  # A plain club has none.
    (
        INSIDERS,
        """
        GET /clubs/{club_id}; GET /clubs/{club_id}/members; GET /clubs/{club_id}/sessions
        GET /clubs/{club_id}/nights; GET /clubs/{club_id}/nights/{night_id}
        GET /clubs/{club_id}/seasons; GET /clubs/{club_id}/adjustments
        GET /clubs/{club_id}/standings/{game}; GET /clubs/{club_id}/standings/{game}/chart
        GET /clubs/{club_id}/standings/{game}/export.csv
        GET /invites/{code}; POST /join; POST /reports
        GET /sessions/{session_id}; POST /sessions/{session_id}/seats; POST /sessions/{session_id}/line
        GET /sessions/{session_id}/chat; GET /sessions/{session_id}/spectators
        GET /sessions/{session_id}/ledger; GET /sessions/{session_id}/ledger.csv
        GET /sessions/{session_id}/rounds; GET /sessions/{session_id}/rounds/{number}
        DELETE /sessions/{session_id}/seats/me; POST /sessions/{session_id}/stand
        DELETE /sessions/{session_id}/rounds/{number}/share; GET /holdem/sessions/{session_id}/review
        GET /holdem/sessions/{session_id}/hands/{number}.phh
        GET /holdem/sessions/{session_id}/hands.phhs; GET /holdem/sessions/{session_id}/hands.txt
        GET /competitions/invites/{code}; GET /competitions/{competition_id}
        GET /competitions/{competition_id}/invite.svg; GET /competitions/{competition_id}/standings.csv
        POST /competitions/{competition_id}/entries; DELETE /competitions/{competition_id}/entries/me
        POST /competitions/{competition_id}/seat-link.svg
        GET /challenges/{challenge_id}; GET /challenges/{challenge_id}/invite.svg
        POST /challenges/{challenge_id}/sessions
        """,
    ),
    (
        SEATED,
        """
        POST /sessions/{session_id}/actions; POST /sessions/{session_id}/time-bank
        GET /sessions/{session_id}/advice; GET /sessions/{session_id}/invite.svg
        POST /sessions/{session_id}/rounds/{number}/share; POST /sessions/{session_id}/rematch
        GET /holdem/sessions/{session_id}/hands/{number}/review; GET /hangman/challenges/{challenge_id}/words
        POST /competitions/{competition_id}/rebuys
        GET /competitions/{competition_id}/rounds.jsonl; GET /holdem/competitions/{competition_id}/hands.phhs
        """,
    ),
    (
        GROWN_UPS,
        """
        POST /sessions; POST /challenges; POST /competitions; POST /clubs/{club_id}/nights
        POST /sessions/{session_id}/chat; GET /clubs/{club_id}/invite.svg; POST /classes/challenges
        """,
    ),
    (
        ORGANISERS,
        """
        PATCH /clubs/{club_id}; POST /clubs/{club_id}/invite
        PATCH /clubs/{club_id}/members/{player_id}; DELETE /clubs/{club_id}/members/{player_id}
        POST /clubs/{club_id}/members/{player_id}/return-link; POST /clubs/{club_id}/return-link.svg
        PATCH /clubs/{club_id}/nights/{night_id}
        POST /clubs/{club_id}/seasons; PATCH /clubs/{club_id}/seasons/{number}
        POST /clubs/{club_id}/adjustments; DELETE /clubs/{club_id}/adjustments/{adjustment_id}
        POST /classes/{club_id}/roster/check; GET /classes/{club_id}/pupils; POST /classes/{club_id}/pupils
        POST /classes/{club_id}/pupils/{member_id}/code; GET /classes/{club_id}/pupils/{member_id}/export
        DELETE /classes/{club_id}/pupils/{member_id}; POST /classes/{club_id}/roster/file
        GET /classes/{club_id}/grid.csv; GET /hangman/classes/{club_id}/hardest
        PATCH /sessions/{session_id}; POST /sessions/{session_id}/start; POST /sessions/{session_id}/end
        POST /sessions/{session_id}/invite; POST /sessions/{session_id}/bots
        DELETE /sessions/{session_id}/seats/{seat}; DELETE /sessions/{session_id}/spectators/{player_id}
        PATCH /competitions/{competition_id}
        POST /competitions/{competition_id}/start; POST /competitions/{competition_id}/end
        DELETE /competitions/{competition_id}/entries/{player_id}
        POST /competitions/{competition_id}/entries/{player_id}/approval
        POST /competitions/{competition_id}/entries/{player_id}/seat-link
        POST /competitions/{competition_id}/pairings/{number}/replay
        PATCH /challenges/{challenge_id}; DELETE /challenges/{challenge_id}
        PATCH /challenges/{challenge_id}/tries/{try_id}
        POST /challenges/{challenge_id}/tries/{try_id}/another
        GET /challenges/{challenge_id}/results
        GET /hangman/challenges/{challenge_id}/results; GET /hangman/challenges/{challenge_id}/results.csv
        POST /hangman/races/{session_id}/skip; POST /hangman/races/{session_id}/next
        PATCH /hangman/races/{session_id}/racers/{seat}
        GET /hangman/races/{session_id}/results; GET /hangman/races/{session_id}/results.csv
        """,
    ),
    (
        ITS_OWNER,  # A one-time link is tried with a wrong code.
        """
        DELETE /clubs/{club_id}; DELETE /me/tokens/{token_id}
        GET /hangman/lists/{list_id}; PUT /hangman/lists/{list_id}; DELETE /hangman/lists/{list_id}
        GET /holdem/solve/{job_id}; DELETE /holdem/solve/{job_id}
        POST /clubs/{club_id}/return-link; POST /competitions/{competition_id}/seat-link
        """,
    ),
    (
        OPERATORS,
        """
        GET /admin/health; GET /admin/log; GET /admin/reports; POST /admin/reports/{report_id}/close
        GET /admin/policy; PATCH /admin/policy; POST /admin/policy/invite
        GET /admin/players; GET /admin/players/{player_id}; DELETE /admin/players/{player_id}/name
        PUT /admin/players/{player_id}/ban; DELETE /admin/players/{player_id}/ban
        PUT /admin/players/{player_id}/hidden; DELETE /admin/players/{player_id}/hidden
        GET /admin/sessions; POST /admin/sessions/{session_id}/close
        DELETE /admin/sessions/{session_id}/title
        GET /admin/sessions/{session_id}/chat; DELETE /admin/sessions/{session_id}/chat/{version}
        GET /admin/competitions; POST /admin/competitions/{competition_id}/close
        DELETE /admin/competitions/{competition_id}/title
        GET /admin/challenges; DELETE /admin/challenges/{challenge_id}/title
        GET /admin/clubs; DELETE /admin/clubs/{club_id}/name
        """,
    ),
]
# The id is the invitation, so whoever has it is told why it does not let them in.
SAYS_WHY = {
    "GET /challenges/{challenge_id}",
    "GET /challenges/{challenge_id}/invite.svg",
    "POST /challenges/{challenge_id}/sessions",
    "POST /clubs/{club_id}/members",
}
# These name the club or its table to an outsider who has a link, or who played there.
NAMES_THEM = {
    "GET /clubs/invites/{code}",
    "POST /clubs/{club_id}/members",
    "GET /replays/{code}",
    "GET /me/rounds",
    "GET /me/export",
}
# Of the routes above that take a token, a pupil's opens only these.
_FOR_PUPILS = """
    GET /me; GET /me/export; GET /me/mutes; GET /sessions; GET /clubs; GET /clubs/{club_id}
    GET /clubs/{club_id}/nights; GET /clubs/{club_id}/nights/{night_id}; GET /clubs/{club_id}/standings/{game}
    GET /classes/{club_id}/grid; GET /invites/{code}; POST /join
    GET /sessions/{session_id}; GET /sessions/{session_id}/chat
    POST /sessions/{session_id}/actions; POST /sessions/{session_id}/time-bank
    POST /sessions/{session_id}/seats; POST /sessions/{session_id}/line; POST /sessions/{session_id}/stand
    DELETE /sessions/{session_id}/seats/me
    GET /challenges/{challenge_id}; POST /challenges/{challenge_id}/sessions
    GET /hangman/challenges/{challenge_id}/words
"""


def _each(routes):
    return [route.strip() for route in routes.strip().replace("\n", ";").split(";")]


LET_IN = {
    route: roles if roles is EVERYONE or route in _each(_FOR_PUPILS) else roles - {"pupil"}
    for roles, routes in _RULES
    for route in _each(routes)
}
