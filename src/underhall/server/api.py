"""The shared routes over HTTP, each answered on a thread."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from litestar import Request, Response, route
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler

from underhall.engine.errors import UnderhallError
from underhall.engine.words import translate
from underhall.routes import answering, refusals
from underhall.routes.answering import Call
from underhall.routes.home import Home
from underhall.routes.route import NOT_UNDERSTOOD, Answer, Route
from underhall.server.guard import caller_of

AnyRequest = Request[Any, Any, Any]

_THREADS = 40


def api(home: Home, routes: Sequence[Route]) -> HTTPRouteHandler:
    threads = ThreadPoolExecutor(_THREADS, "request")

    @route(
        sorted({"/api" + each.path.replace("}", ":str}") for each in routes}),
        http_method=["GET", "POST", "PUT", "DELETE"],
        request_max_body_size=None,  # each route has its own
    )
    async def answer(request: AnyRequest) -> Response[bytes]:
        path = request.scope["path"].removeprefix("/api")
        call = Call(caller_of(request.scope), request.method, path, request.url.query)
        found = answering.route_for(call, routes)
        answering.check_size(found, call, request.content_length or 0)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            answering.check_size(found, call, len(body))
        run: Callable[..., Answer] = copy_context().run  # the context holds the language
        return _response(
            await asyncio.get_running_loop().run_in_executor(
                threads, run, answering.run, home, found, call, bytes(body)
            )
        )

    return answer


def refuse(request: AnyRequest, error: Exception) -> Response[bytes]:
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = refusals.NoSuchAddress()
    elif isinstance(error, HTTPException) and error.status_code < 500:
        error = UnderhallError(translate(NOT_UNDERSTOOD))
    return _response(refusals.refusal(error, request.method, request.url.path))


def _response(answer: Answer) -> Response[bytes]:
    return Response(answer.body, status_code=answer.status, media_type=answer.media_type)
