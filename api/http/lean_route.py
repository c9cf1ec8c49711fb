"""A route that checks all its parameters in one step, for the writes that come by the thousand."""

from collections.abc import Callable, Coroutine
from inspect import Parameter, signature
from typing import Any, get_args

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError, create_model


class LeanRoute(APIRoute):
    """FastAPI's own handler inspects each parameter for each request, at half a report's cost.

    The endpoint takes a `caller`, and parameters of the path and the query, and gives a Response.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        declared = dict(signature(self.endpoint).parameters)
        admit = get_args(declared.pop("caller").annotation)[1].dependency
        fields: dict[str, Any] = {
            name: (each.annotation, ... if each.default is Parameter.empty else each.default)
            for name, each in declared.items()
        }
        model = create_model("Parameters", **fields)

        async def handle(request: Request) -> Response:
            caller, path = await admit(request), request.path_params
            query = request.query_params if request.scope["query_string"] else {}
            try:
                parameters = model(**{**query, **path})
            except ValidationError as failure:
                raise RequestValidationError(
                    [
                        {
                            **error,
                            "loc": ("path" if error["loc"][0] in path else "query", *error["loc"]),
                        }
                        for error in failure.errors()
                    ]
                ) from None
            response: Response = await self.endpoint(caller=caller, **vars(parameters))
            return response

        return handle
