"""A challenge is a set of settings that everyone with its link plays once, while its maker watches."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, func, select
from sqlmodel import col

from tapete.engine.refusals import Malformed, NotNow
from tapete.services.accounts.players import PlayerName, require_player
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import new_id
from tapete.services.common.links import Links
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock, day_of, moment
from tapete.services.groups.entrants import Try, read_tries, tries_at
from tapete.services.play.seating import Seating, challenge_try
from tapete.services.records.history import RoundResult
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.table import Status, Table
from tapete.store.database import Database
from tapete.store.models import Challenge, Member
from tapete.store.rows import add, count, fetch, find

MAX_TITLE_LENGTH = 80
MAX_CHALLENGES = 200
MAX_ENTRANTS = 500


@dataclass(frozen=True)
class ChallengeCard:
    """Secret settings show only to the maker. `session_id` is the caller's try, if they have begun one."""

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


@dataclass(frozen=True)
class Entrant:
    player: PlayerName
    status: Status
    started_at: datetime
    rounds: list[RoundResult]


@dataclass(frozen=True)
class ChallengeResults:
    """Entrants come in the order in which they began."""

    challenge: ChallengeCard
    entrants: list[Entrant]


def _require(connection: Connection, id: str, maker_id: str | None = None) -> Challenge:
    challenge = find(connection, Challenge, col(Challenge.id) == id)
    if challenge is None or maker_id not in (None, challenge.maker_id):
        raise NotFound("There is no such challenge. Its maker may have closed it.", "unknown_challenge")
    return challenge


class Challenges:
    def __init__(self, database: Database, rulebook: Rulebook, seating: Seating, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
        self._seating = seating
        self._clock = clock

    async def make(
        self, player_id: str, game_id: str, settings: Mapping[str, Any], title: str, links: Links
    ) -> ChallengeCard:
        now = self._clock()
        setup = await self._rulebook.resolve(game_id, settings, day_of(now), challenge=True)
        if not setup.game.has_challenges:
            raise Malformed(f"game: {game_id} has no challenges.")
        title = clean_line(title, "title", MAX_TITLE_LENGTH) if title.strip() else ""
        challenge = Challenge(
            id=new_id(),
            maker_id=player_id,
            game=game_id,
            title=title,
            created_at=now,
            settings=setup.stored_settings,
            list_id=setup.list_id,
        )

        def write(connection: Connection) -> ChallengeCard:
            if count(connection, Challenge, col(Challenge.maker_id) == player_id) >= MAX_CHALLENGES:
                detail = f"You have {MAX_CHALLENGES} challenges. Delete one first."
                raise NotNow(detail, "too_many_challenges", limit=MAX_CHALLENGES)
            setup.keep_list(connection)
            add(connection, challenge)
            return self._card(connection, challenge, player_id, links)

        return await self._database.write(write)

    async def card(self, id: str, player_id: str | None, links: Links) -> ChallengeCard:
        return await self._database.read(lambda c: self._card(c, _require(c, id), player_id, links))

    async def made_by(self, player_id: str, window: Window, links: Links) -> Page[ChallengeCard]:
        query = (
            select(Challenge)
            .where(col(Challenge.maker_id) == player_id)
            .order_by(col(Challenge.created_at).desc())
            .offset(start := window.cursor or 0)
            .limit(window.limit + 1)
        )

        def read(connection: Connection) -> Page[ChallengeCard]:
            page = window.cut(fetch(connection, Challenge, query), lambda _: start + window.limit)
            return Page([self._card(connection, each, player_id, links) for each in page.items], page.next)

        return await self._database.read(read)

    async def enter(self, id: str, caller: Caller) -> Table:
        def read(connection: Connection) -> Challenge:
            challenge = _require(connection, id)
            if _count_entrants(connection, id) >= MAX_ENTRANTS and _try_of(connection, id, caller.id) is None:
                raise NotNow(f"This challenge has its {MAX_ENTRANTS} entrants.", "table_full")
            return challenge

        return await self._seating.open_challenge(caller, await self._database.read(read))

    async def with_tries(self, id: str, maker_id: str, links: Links) -> tuple[ChallengeCard, list[Try]]:
        def read(connection: Connection) -> tuple[ChallengeCard, list[Try]]:
            card = self._card(connection, _require(connection, id, maker_id), maker_id, links)
            return card, read_tries(connection, id)

        return await self._database.read(read)

    async def entries(self, id: str) -> Any:
        """Its list, as it was understood when the challenge was made."""
        challenge = await self._database.read(lambda connection: _require(connection, id))
        game = self._rulebook.games[challenge.game]
        return (await self._rulebook.lists.load(game, challenge.list_id or "")).entries

    async def close(self, id: str, player_id: str) -> None:
        """The link and the results table go. Entrants keep their own game sessions."""

        def write(connection: Connection) -> None:
            _require(connection, id, player_id)
            connection.execute(delete(Challenge).where(col(Challenge.id) == id))

        await self._database.write(write)
        await self._rulebook.lists.drop_unused()

    def _card(
        self, connection: Connection, challenge: Challenge, player_id: str | None, links: Links
    ) -> ChallengeCard:
        mine = player_id == challenge.maker_id
        return ChallengeCard(
            id=challenge.id,
            url=links.challenge(challenge.id),
            game=challenge.game,
            title=challenge.title,
            maker=require_player(connection, challenge.maker_id).name,
            mine=mine,
            created_at=moment(challenge.created_at),
            settings=self._rulebook.echo(connection, challenge.game, challenge.settings, for_maker=mine),
            entrants=_count_entrants(connection, challenge.id),
            session_id=_try_of(connection, challenge.id, player_id) if player_id else None,
        )


def _count_entrants(connection: Connection, id: str) -> int:
    return connection.scalar(tries_at(id, func.count())) or 0


def _try_of(connection: Connection, id: str, player_id: str) -> str | None:
    query = select(col(Member.session_id)).where(
        col(Member.player_id) == player_id, col(Member.once) == challenge_try(id)
    )
    return connection.scalar(query)
