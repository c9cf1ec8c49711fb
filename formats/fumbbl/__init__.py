"""FUMBBL replays of every edition, read as ordinary reports."""

from formats.fumbbl.replay import Replay, read_replay

__all__ = ["Replay", "read_replay"]
