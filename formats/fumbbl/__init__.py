"""FUMBBL replays of classic games, read as ordinary reports."""

from formats.fumbbl.replay import Replay, read_replay

__all__ = ["Replay", "read_replay"]
