"""A hand-written match: two teams and their reports, in YAML or JSON."""

import re
from typing import Any

import yaml
from pydantic import Field

from domain.errors import Invalid, TooLarge
from domain.league.requests import Players
from domain.limits import JSON_DEPTH_MAX, MATCH_EVENTS_MAX
from domain.messages import verbatim
from domain.parsing import parse
from domain.rulesets import RulesetName
from domain.values import Fields, Model, Name
from formats.json_text import read_json, without_repeats
from formats.limits import MATCH_FILE_BYTES_MAX, MATCH_FILE_VALUES_MAX
from formats.text import decode

_NO_BREAK_SPACES = re.compile(r"(?m)^[ \xa0]+|(?<=[:,-])\xa0+")


class WrittenTeam(Model):
    name: Name
    players: Players


class MatchFile(Model):
    ruleset: RulesetName = "live"
    settings: Fields = {}
    playoff: bool = False
    home: WrittenTeam
    away: WrittenTeam
    reports: tuple[Fields, ...] = Field(max_length=MATCH_EVENTS_MAX, fail_fast=True)


def read_match_file(data: bytes) -> MatchFile:
    if len(data) > MATCH_FILE_BYTES_MAX:
        raise TooLarge(verbatim(f"A match file holds {MATCH_FILE_BYTES_MAX:,} bytes at most."))
    text = _as_typed(decode(data))
    if sum(map(text.count, ",:-?[{")) > MATCH_FILE_VALUES_MAX:
        raise TooLarge(
            verbatim(f"A match file holds {MATCH_FILE_VALUES_MAX:,} keys and values at most.")
        )
    if "\0" in text:
        raise Invalid(verbatim("Text may not hold NUL. Save the file as UTF-8."))
    written = read_json(text) if text.lstrip().startswith("{") else _read_yaml(text)
    if not isinstance(written, dict):
        raise Invalid(
            verbatim("This is no match file, which has the fields home, away and reports.")
        )
    return parse(MatchFile, written, values_max=MATCH_FILE_VALUES_MAX)


def _as_typed(text: str) -> str:
    """Undo what pasting from a chat or a web page adds, keeping the line numbers."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w*", "", text)
    return _NO_BREAK_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)


class _Loader(yaml.SafeLoader):
    """Only what JSON can say: a time stays text, and so does a player called `No`."""

    _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            alias = self.peek_event()  # type: ignore[no-untyped-call]
            raise yaml.MarkedYAMLError(None, None, "aliases are not read", alias.start_mark)
        if self._depth > JSON_DEPTH_MAX:
            raise TooLarge(verbatim(f"A file may nest {JSON_DEPTH_MAX} levels deep at most."))
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        pairs = self.construct_pairs(node, deep=True)
        return without_repeats([(str(key), value) for key, value in pairs])

    def construct_text(self, node: yaml.ScalarNode) -> str:
        return self.construct_scalar(node)

    def construct_flag(self, node: yaml.ScalarNode) -> bool | str:
        text = self.construct_scalar(node)
        return {"true": True, "false": False}.get(text.lower(), text)

    def construct_whole(self, node: yaml.ScalarNode) -> int | str:
        """In base ten, where YAML would read `010` as 8 and `1:30` as 90."""
        text = self.construct_scalar(node)
        return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else text


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_flag)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole)
for _tag in ("timestamp", "binary", "set", "float", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.construct_text)


def _read_yaml(text: str) -> object:
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        why = "indent with spaces, not tabs" if r"'\t'" in str(error.problem) else error.problem
        raise Invalid(verbatim(f"Line {line} is not YAML that can be read: {why}.")) from None
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise Invalid(verbatim(f"This is not YAML: {' '.join(str(error).split())}.")) from None
