"""Mirror a league through Tuomari's feed, printing each match as it changes.

Usage: python follower.py http://127.0.0.1:8000 LEAGUE
"""

import json
import sys
import time
from collections import defaultdict
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import urlopen

SILENCE_SECONDS_MAX = 35  # The server speaks at least every 15.


def follow(server, league):
    """Each of the league's events once and in order, across any number of lost connections."""
    after = 0
    while True:
        url = f"{server}/v1/feed/stream?league={league}&after={after}"
        try:
            with urlopen(url, timeout=SILENCE_SECONDS_MAX) as stream:
                for line in stream:
                    if line.startswith(b"data:") and line.endswith(b"\n"):
                        event = json.loads(line.removeprefix(b"data:"))
                        after = event["position"]
                        yield event
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                sys.exit(json.load(error)["detail"])
        except (OSError, HTTPException) as error:
            print(f"Reconnecting: {error}", file=sys.stderr)
        time.sleep(1)


def describe(events):
    """A match, from its events that count."""
    latest = {event["type"]: event for event in events}
    goals = [event for event in events if event["type"] == "goal_scored"]
    score = {side: sum(goal["team"] == side for goal in goals) for side in ("home", "away")}
    if given := latest.get("result_awarded") or latest.get("result_entered"):
        score = given["score"]
    return {
        "match": events[0]["match"],
        "home": events[0]["home"],
        "away": events[0]["away"],
        "score": score,
        "scorers": [goal["player"] for goal in goals],
        "finished": "match_finished" in latest,
        "annulled": "match_annulled" in latest,
    }


def mirror(server, league):
    counting, shown = defaultdict(dict), {}
    for event in follow(server, league):
        if (match := event["match"]) is None:
            continue
        counting[match][event["seq"]] = event
        if event["type"] == "voided":
            for seq in event["seqs"]:
                counting[match].pop(seq, None)
        # Only the end of a write is a state that the match was ever in.
        if event["last"] and (now := describe([*counting[match].values()])) != shown.get(match):
            shown[match] = now
            print(json.dumps(now), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    mirror(*sys.argv[1:])
