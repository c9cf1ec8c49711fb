"""A hook for Schemathesis. Inventing a request costs more than sending it, so each goes twice."""

import json
import os

import schemathesis

SECOND = json.loads(os.environ["SECOND_STORE"])


@schemathesis.hook
def after_call(context, case, response):
    if case.meta is None or case.meta.phase.name != "fuzzing":
        return
    path = dict(case.path_parameters)
    if "league" in path:
        path["league"] = SECOND["league"]
    twin = case.operation.Case(
        path_parameters=path,
        query=case.query,
        headers={**case.headers, **SECOND["headers"]},
        body=case.body,
        media_type=case.media_type,
    )
    checks = schemathesis.checks.CHECKS.get_by_names(SECOND["checks"])
    try:
        twin.call_and_validate(base_url=SECOND["url"], headers=SECOND["headers"], checks=checks)
    except BaseExceptionGroup as failures:
        # Schemathesis would fail the run, but not say why.
        raise RuntimeError(f"On the second store: {failures}") from None
