"""What a match's page tells of its play. It is told once, and then added to report by report."""

import threading
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from cachetools import LRUCache

from api.languages.catalogue import Catalogue
from api.web.public import wording
from api.web.public.luck_chart import RunningLuck
from api.web.public.rounds import Rounds
from api.web.public.timeline import MOMENTS_MAX, Moment, Telling, moments
from api.web.public.visit import LEAGUE
from api.web.rendering import templates
from domain.events import Record
from domain.match.aggregate import Match, sequel
from domain.match.luck import weigh
from domain.play.game import Game
from domain.structs import Struct, decoder, encode
from ledger.application import Ledger
from ledger.streams import Address, Stream
from projections.match_state import MatchState, summary_of

_BOOKMARKS_BYTES_MAX = 48 * 2**20
_GAME_BYTES = 15_000


class Story(Struct):
    """Each part is oldest first."""

    moments: tuple[Moment, ...] = ()
    rounds: Rounds = Rounds()
    luck: RunningLuck = RunningLuck()
    scores: dict[str, int] = {}
    """By player."""


class _Bookmark(NamedTuple):
    version: int
    hash: str
    game: Game
    names: dict[str, str]
    story: bytes
    """Compressed, to a tenth of what its objects take."""


_story_of = decoder(Story)
_bookmarks: LRUCache[tuple[str, str, Catalogue], _Bookmark] = LRUCache(
    _BOOKMARKS_BYTES_MAX, lambda mark: min(_GAME_BYTES + len(mark.story), _BOOKMARKS_BYTES_MAX)
)
_lock = threading.Lock()


def story_of(
    ledger: Ledger, stream: Stream, state: MatchState, language: Catalogue, then: str
) -> Story:
    """`then` is the query of its links, if it is of an earlier version."""
    match: Match = stream.state
    names = {player: seen.name for player, seen in state.players.items()}
    with _lock:
        mark = _bookmarks.get(key := (stream.id, then, language))
    story, untold = Story(), match
    if mark and mark.names == names and (news := _news(ledger, stream, mark)):
        story, untold = _story_of(zlib.decompress(mark.story)), news

    def render(template: str, **own: object) -> str:
        root = LEAGUE.format(league=Address.of(stream.id).league)
        part = templates(language).get_template(f"public/{template}.html")
        return part.render(say=wording, root=root, match=state, then=then, **own)

    plainly = match.names(with_ids=False, players=state.players)
    telling = Telling(state.players, plainly, wording.game(state.ruleset), language, render)
    story = Story(
        moments=(*story.moments, *moments(untold, telling))[-MOMENTS_MAX:],
        rounds=story.rounds.after(untold, telling),
        luck=story.luck.after(list(weigh(untold))),
        scores=_scores(match, state, story.scores),
    )
    packed = zlib.compress(encode(story), 1)
    with _lock:
        _bookmarks[key] = _Bookmark(stream.version, stream.hash, match.game, names, packed)
    return story


def _news(ledger: Ledger, stream: Stream, mark: _Bookmark) -> Match | None:
    """The match from the bookmark on, if what came before still stands."""
    if mark.hash == stream.hash:
        return sequel(stream.state, mark.game, ())
    since: Sequence[Any] = list(
        ledger.events.get(stream.id, gt=mark.version - 1, lte=stream.version)
    )
    if not since or since[0].hash != mark.hash:
        return None
    records = [Record(each.originator_version, each.report, each.event) for each in since[1:]]
    return sequel(stream.state, mark.game, records)


def _scores(match: Match, state: MatchState, counted: dict[str, int]) -> dict[str, int]:
    """Counting takes the whole log, so it waits until a goal is unaccounted for."""
    goals = state.played_score.home + state.played_score.away
    if goals == sum(counted.values()) and not state.annulled:
        return counted
    counts = summary.counts if (summary := summary_of(match)) else {}
    return {player: his["scores"] for player, his in counts.items() if his["scores"]}
