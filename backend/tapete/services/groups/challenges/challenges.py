"""A challenge is a set of settings that everyone with its link plays once, while its maker watches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import pydantic_core
from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.engine.refusals import Malformed, NotNow
from tapete.engine.stored import shapes_of
from tapete.services.accounts.memberships import lock_as_member, name_in, open_to
from tapete.services.accounts.players import PlayerName
from tapete.services.common.ids import new_id
from tapete.services.common.links import Links
from tapete.services.common.paging import Page, Window
from tapete.services.common.text import clean_line
from tapete.services.common.times import DAY, Clock, day_of, moment
from tapete.services.common.validation import validating
from tapete.services.groups.challenges.access import may_manage, require_challenge, require_open_to
from tapete.services.groups.challenges.entrants import Try, count_entrants, latest_try, read_tries
from tapete.services.groups.clubs.totals import drop_night
from tapete.services.play.challenge_tries import closed_at
from tapete.services.records.history import RoundResult
from tapete.services.scoring.club_scores import open_night
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.table import Status
from tapete.store.database import Database
from tapete.store.models import Challenge, ChallengeTry, Player
from tapete.store.rows import add, count, fetch

MAX_TITLE_LENGTH = 80
MAX_CHALLENGES = 200  # That are open.
MAX_KEPT_CHALLENGES = 5000


@dataclass(frozen=True)
class ChallengeCard:
    """Secret settings show only to the maker. `session_id` is the caller's try, if they have begun one.

    `try_name` is the name on that try, and `another_try` whether they have been granted one more.
    """

    id: str
    url: str
    game: str
    title: str
    maker: str
    mine: bool
    created_at: datetime
    settings: dict[str, Any]
    entrants: int
    session_id: str | None
    try_name: str | None
    another_try: bool
    closed: bool
    closes_at: datetime | None
    club_id: str | None


@dataclass(frozen=True)
class Entrant:
    """One try, under the name that it was made with. A deleted player's has an empty id and name."""

    id: str
    number: int
    by_maker: bool
    struck: bool
    counted: bool
    player: PlayerName
    status: Status
    started_at: datetime
    rounds: list[RoundResult]


@dataclass(frozen=True)
class ChallengeResults:
    """Entrants come in the order in which they began."""

    challenge: ChallengeCard
    entrants: list[Entrant]


class Challenges:
    def __init__(self, database: Database, rulebook: Rulebook, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
        self._clock = clock

    async def make(
        self,
        player_id: str,
        game_id: str,
        settings: Mapping[str, Any],
        title: str,
        links: Links,
        closes_at: datetime | None = None,
        club_ids: Sequence[str | None] = (None,),
    ) -> list[ChallengeCard]:
        """One for each club, or none if any is refused. None makes one that is no club's."""
        now = self._clock()
        setup = await self._rulebook.resolve(game_id, settings, day_of(now), challenge=True)
        if not setup.game.has_challenges:
            raise Malformed(f"game: {game_id} has no challenges.")
        challenges = [
            Challenge(
                id=new_id(),
                maker_id=player_id,
                game=game_id,
                title=_title(title),
                created_at=now,
                settings=setup.stored_settings,
                list_id=setup.list_id,
                closes_at=_closing_time(closes_at, now),
                club_id=club_id,
            )
            for club_id in dict.fromkeys(club_ids)
        ]

        def add_one(connection: Connection, challenge: Challenge) -> None:
            if count(connection, Challenge, col(Challenge.maker_id) == player_id) >= MAX_KEPT_CHALLENGES:
                detail = f"You have {MAX_KEPT_CHALLENGES:,} challenges. Delete one first."
                raise NotNow(detail, "too_many_kept_challenges", limit=MAX_KEPT_CHALLENGES)
            _require_room_to_open(connection, player_id, now)
            add(connection, challenge)
            if challenge.club_id is not None:
                open_night(connection, challenge.club_id, player_id, challenge.id, game_id, "challenge", now)

        def write(connection: Connection) -> None:
            setup.keep_list(connection)
            for challenge in sorted(
                challenges, key=lambda each: each.club_id or ""
            ):  # The order of their locks.
                add_one(connection, challenge)

        await self._database.write(write)
        brief = len(challenges) > 1
        return await self._database.read(
            lambda c: [self._card(c, each, player_id, links, brief) for each in challenges]
        )

    async def change(
        self, id: str, player_id: str, changes: Mapping[str, Any], links: Links
    ) -> ChallengeCard:
        """`changes` may have `title`, `closed`, `closes_at` and `settings` (for tries begun later)."""
        now = self._clock()

        def write(connection: Connection) -> ChallengeCard:
            challenge = require_challenge(connection, id, player_id)
            was_closed = _is_closed(challenge, now)
            if changes.get("title") is not None:
                challenge.title = _title(changes["title"])
            if changes.get("closed") is not None:
                challenge.closed = changes["closed"]
                if not challenge.closed and _is_closed(challenge, now):
                    challenge.closes_at = None
            if "closes_at" in changes:
                challenge.closes_at = _closing_time(changes["closes_at"], now)
            if changes.get("settings"):
                challenge.settings = self._with_options(challenge, changes["settings"])
            if was_closed and not _is_closed(challenge, now):
                _require_room_to_open(connection, challenge.maker_id, now)
            values = challenge.model_dump(include={"title", "closed", "closes_at", "settings"})
            connection.execute(update(Challenge).where(col(Challenge.id) == id).values(values))
            return self._card(connection, challenge, player_id, links)

        return await self._database.write(write)

    async def card(self, id: str, player_id: str | None, links: Links) -> ChallengeCard:
        return await self._database.read(
            lambda c: self._card(c, require_open_to(c, id, player_id), player_id, links)
        )

    async def club_of(self, id: str) -> str | None:
        return (await self._database.read(lambda connection: require_challenge(connection, id))).club_id

    async def made_by(self, player_id: str, window: Window, links: Links, brief: bool) -> Page[ChallengeCard]:
        query = (
            select(Challenge)
            .where(col(Challenge.maker_id) == player_id, open_to(col(Challenge.club_id), player_id))
            .order_by(col(Challenge.created_at).desc())
            .offset(start := window.cursor or 0)
            .limit(window.limit + 1)
        )

        def read(connection: Connection) -> Page[ChallengeCard]:
            page = window.cut(fetch(connection, Challenge, query), lambda _: start + window.limit)
            return Page(
                [self._card(connection, each, player_id, links, brief) for each in page.items], page.next
            )

        return await self._database.read(read)

    async def with_tries(
        self, id: str, manager_id: str, links: Links, brief: bool = False
    ) -> tuple[ChallengeCard, list[Try]]:
        def read(connection: Connection) -> tuple[ChallengeCard, list[Try]]:
            challenge = require_challenge(connection, id, manager_id)
            return self._card(connection, challenge, manager_id, links, brief), read_tries(connection, id)

        return await self._database.read(read)

    async def tries_of(self, id: str, player_id: str, game_id: str) -> list[Try]:
        theirs = col(ChallengeTry.player_id) == player_id
        of_game = select(col(Challenge.id)).where(col(Challenge.id) == id, col(Challenge.game) == game_id)
        of_game = of_game.where(open_to(col(Challenge.club_id), player_id))
        return await self._database.read(lambda c: read_tries(c, id, theirs) if c.scalar(of_game) else [])

    async def entries(self, id: str) -> Any:
        """Its list, as it was understood when the challenge was made."""
        challenge = await self._database.read(lambda connection: require_challenge(connection, id))
        game = self._rulebook.games[challenge.game]
        return (await self._rulebook.lists.load(game, challenge.list_id or "")).entries

    async def delete(self, id: str, player_id: str) -> None:
        """The link and the results table go. Entrants keep their own game sessions."""

        def write(connection: Connection) -> None:
            if club_id := require_challenge(connection, id, player_id).club_id:
                _, membership = lock_as_member(connection, club_id, player_id)
                if count_entrants(connection, id):  # Their results are the club's.
                    membership.require_organiser()
                drop_night(connection, id)
            connection.execute(delete(Challenge).where(col(Challenge.id) == id))

        await self._database.write(write)
        await self._rulebook.lists.drop_unused()

    def _with_options(self, challenge: Challenge, options: Mapping[str, Any]) -> str:
        """The list is not read again, so its words stay as they were understood."""
        game = self._rulebook.games[challenge.game]
        if set(options) - set(game.challenge_options):
            raise Malformed(f"settings: those that can change are {list(game.challenge_options)}.")
        shape = shapes_of(game).settings
        wanted = shape.read(challenge.settings).model_dump(mode="json") | dict(options)
        with validating("settings"):
            return shape.write(game.settings_type.model_validate_json(pydantic_core.to_json(wanted)))

    def _card(
        self,
        connection: Connection,
        challenge: Challenge,
        player_id: str | None,
        links: Links,
        brief: bool = False,
    ) -> ChallengeCard:
        mine = may_manage(connection, challenge, player_id)
        own = latest_try(connection, challenge.id, player_id) if player_id else None
        maker = select(name_in(challenge.club_id)).where(col(Player.id) == challenge.maker_id)
        return ChallengeCard(
            id=challenge.id,
            url=links.challenge(challenge.id),
            game=challenge.game,
            title=challenge.title,
            maker=connection.scalar(maker) or "",
            mine=mine,
            created_at=moment(challenge.created_at),
            settings=self._rulebook.echo(connection, challenge.game, challenge.settings, mine and not brief),
            entrants=count_entrants(connection, challenge.id),
            session_id=own.session_id if own else None,
            try_name=own.name if own else None,
            another_try=bool(own and own.another_try),
            closed=_is_closed(challenge, self._clock()),
            closes_at=None if challenge.closes_at is None else moment(challenge.closes_at),
            club_id=challenge.club_id,
        )


def _title(typed: str) -> str:
    return clean_line(typed, "title", MAX_TITLE_LENGTH) if typed.strip() else ""


def _closing_time(closes_at: datetime | None, now: float) -> float | None:
    if closes_at and not now < closes_at.timestamp() < now + 10 * 366 * DAY:
        raise Malformed("closes_at: it must be in the future, and within ten years.", "bad_closing_time")
    return closes_at.timestamp() if closes_at else None


def _is_closed(challenge: Challenge, now: float) -> bool:
    return challenge.closed or (challenge.closes_at is not None and challenge.closes_at <= now)


def _require_room_to_open(connection: Connection, maker_id: str, now: float) -> None:
    if count(connection, Challenge, col(Challenge.maker_id) == maker_id, ~closed_at(now)) >= MAX_CHALLENGES:
        detail = f"You have {MAX_CHALLENGES} challenges open. Close one first."
        raise NotNow(detail, "too_many_challenges", limit=MAX_CHALLENGES)
