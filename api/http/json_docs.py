"""The shapes of what the models hold as plain JSON, since it depends on the league's ruleset."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Any, Union

from pydantic import BaseModel, ConfigDict, Field, RootModel, create_model

from api.http.event_docs import ToldDocument, modelled
from domain.league.knock_on import ROW_FIELDS
from domain.league.scoring import Scoring
from domain.league.team_events import Career
from domain.limits import BATCH_REPORTS_MAX
from domain.match.events import Edit, Sanction, Verdict
from domain.match.requests import Insert, Mark, Replace
from domain.play.game import GameView, any_report
from domain.play.reports import COMMON_REPORTS, Result
from domain.play.ruleset import PlayerView, player_shapes
from domain.rulesets import RULESETS
from domain.values import Json, Model
from projections.standings import StandingsRow

_PLAYERS = [shape for ruleset in RULESETS.values() for shape in player_shapes(ruleset)]
_SETTINGS = [ruleset.Settings for ruleset in RULESETS.values()]
_REVISIONS = ("DisputeRuledEvent", "MatchCorrectedEvent", "RevisionReversedEvent")


def sent() -> Json:
    """As `Model.field`, but for `reports`. A sender picks his own ruleset's shape."""
    report = _any_of(
        create_model(f"{name.title()}Report", __base__=RootModel, root=any_report(ruleset))
        for name, ruleset in RULESETS.items()
    )
    settings, player = _any_of(_SETTINGS), _any_of(_PLAYERS)
    batch = Annotated[_list(report), Field(min_length=1, max_length=BATCH_REPORTS_MAX)]  # type: ignore[valid-type]
    return {
        "reports": report | batch,
        **_each(report, "Replace.with", "Insert.with"),
        **_each(settings, "NewLeague.settings", "NewMatch.settings"),
        "LeagueAmendment.settings": settings | None,
        "LeagueAmendment.scoring": _change_to(Scoring) | None,
        "MatchAmendment.result": _change_to(Result) | None,
        **_each(_list(player), "NewTeam.players", "TeamAmendment.hires"),
        "TeamAmendment.players": _list(_any_of(_change_to(p, keep=["number"]) for p in _PLAYERS)),
    }


def answered() -> Json:
    """As `Model.field`. One model has every ruleset's fields, or a client would pick wrongly."""
    player = _fields(_PLAYERS)
    facets = _fields([PlayerView]) | player | {"in_crowd": bool, "down": bool, "wounds": list[str]}
    changes = _model("ProposedChange", _fields([Mark, Replace, Insert]), ["op"])
    sanctions = _list(modelled(Sanction))
    outlines = (ruleset.edition_outline({}).items() for ruleset in RULESETS.values())
    edition = {
        name: list[str] if isinstance(value, list) else type(value)
        for outline in outlines
        for name, value in outline
    }
    line = _model("RosterFields", player)
    return {
        **_each(
            _model("AnySettings", _fields(_SETTINGS)),
            *("LeagueView.settings", "LeagueFoundedEvent.settings", "LeagueAmendedEvent.settings"),
            *("MatchScheduledEvent.settings", "SheetsFixedEvent.settings"),
        ),
        **_each(
            _any_report(),
            *("ListedReport.body", "MatchStep.body", "ReportedEvent.body", "ProposedChange.with"),
        ),
        **_each(_list(ToldDocument), "ListedReport.events", "MatchStep.events"),
        **_each(_list(changes), "ListedDispute.changes", "DisputeOpenedEvent.changes"),
        **_each(
            sanctions, *(f"{m}.sanctions" for m in ("ListedDispute", "ListedVersion", "AuditEntry"))
        ),
        **_each(line, "Posting.player", "SheetLine.player"),
        **_each(line, "ClassicRaisedEvent.roster", "ClassicSheetChangedEvent.roster"),
        "Fate.recruit": line | None,
        "RulesetView.edition": _model("EditionOutline", edition),
        **_diffs(facets),
        **{
            f"PlayerView.{name}": facets[name]
            for name in facets
            if name not in PlayerView.model_fields
        },
        **{f"RosterLine.{name}": player[name] for name in player if name not in ("number", "name")},
        "RosterLine.position": str | None,
        "RosterLine.status": str,
        "RosterLine.banned_for": int,
        "RosterLine.may_rejoin": bool,
        "RosterLine.formerly": Career | None,
        "AuditEntry.dispute": str | None,
        "AuditEntry.verdict": Verdict,
        "AuditEntry.edits": _list(modelled(Edit)),
        "AuditEntry.voided": list[int],
    }


def _diffs(facets: Json) -> Json:
    """Of a state: the score, and each other field or facet that differs."""
    state = _fields([GameView, *(ruleset.OwnFields for ruleset in RULESETS.values())])
    del state["phase"], state["players"]
    player = _model(
        "PlayerDiff", {n: _pair(f"player_{n}", _any_of([k, None])) for n, k in facets.items()}
    )
    fields = {name: _pair(name, kind) for name, kind in state.items()}
    fields["players"] = dict[str, player]  # type: ignore[valid-type]
    diff = _model("Diff", fields, ["score", "players"])
    table = _pair("table", list[StandingsRow])
    row = {name: kind for name, kind in _fields([StandingsRow]).items() if name in ROW_FIELDS}
    moves = _pair("rows", _list(_model("MovedRow", row, row)))
    ruled = ("ListedVersion", "AuditEntry", *_REVISIONS)
    return {
        **_each(diff, *(f"{model}.diff" for model in ("MatchStep", "PastEffect", *ruled))),
        **_each(moves | None, *(f"{model}.table" for model in ruled)),
        "WhatIfAnswer.diff": create_model("WhatIfDiff", __base__=diff, table=(table, ...)),
    }


def _any_report() -> Any:
    """A report is kept as it was sent, and the rules read more spellings than are documented."""
    by_type = defaultdict[str, list[Any]](list)
    for report in (*COMMON_REPORTS, *(r for ruleset in RULESETS.values() for r in ruleset.REPORTS)):
        by_type[report.model_fields["type"].annotation.__args__[0]].append(report)  # type: ignore[union-attr]
    reports = (
        _model(f"Any{_title(name)}", _fields(alike), ["id", "type"]) if alike[1:] else alike[0]
        for name, alike in by_type.items()
    )
    other = _model("OtherReport", {"id": str, "type": str}, ["id", "type"], extra="allow")
    return create_model("AnyReport", __base__=RootModel, root=_any_of([*reports, other]))


def _fields(models: Iterable[type[BaseModel]]) -> Json:
    """Each field that any of them has, with every type that it has in any."""
    kinds = defaultdict[str, list[Any]](list)
    for model in models:
        for name, field in model.model_fields.items():
            kinds[field.alias or name].append(field.annotation)
    return {name: _any_of(each) for name, each in kinds.items()}


def _model(name: str, kinds: Json, required: Collection[str] = (), extra: Any = "forbid") -> Any:
    optional = Field(default_factory=lambda: None)
    fields: Json = {n: (kind, ... if n in required else optional) for n, kind in kinds.items()}
    return create_model(name, __config__=ConfigDict(extra=extra, defer_build=True), **fields)


def _change_to(model: type[BaseModel], *, keep: Sequence[str] = ()) -> type[Model]:
    """The model with every field optional except `keep`."""
    fields: dict[str, Any] = {
        name: (
            field.rebuild_annotation(),
            ... if name in keep else Field(default_factory=lambda: None),
        )
        for name, field in model.model_fields.items()
    }
    name = f"{model.__name__}Change"
    return create_model(name, __base__=Model, __module__=model.__module__, **fields)


def _pair(name: str, kind: Any) -> Any:
    return _model(f"{_title(name)}Diff", {"before": kind, "after": kind}, ["before", "after"])


def _title(name: str) -> str:
    return name.title().replace("_", "")


def _each(shape: Any, *places: str) -> Json:
    return dict.fromkeys(places, shape)


def _list(shape: Any) -> Any:
    return list[shape]


def _any_of(shapes: Iterable[Any]) -> Any:
    return Union[tuple(shapes)]  # noqa: UP007
