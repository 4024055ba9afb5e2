"""Runs many small jobs that share one large thing, the grid, on any concurrent.futures.Executor.

A job carries only a key, and each worker keeps the grid that it has been given under that key. Dask
gives it to every worker, present or to come, through a plugin. Other executors cannot address a
worker, so their jobs name a temporary file. A worker on another machine cannot read that file and
says so, and the job is then sent again with the grid in it.
"""

import hashlib
import os
import pickle
import socket
import tempfile
import threading
import uuid
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

_Process = tuple[str, int]


class _Reply(NamedTuple):
    process: _Process
    thread: int
    has_grid: bool
    result: Any


# What this process has fetched, oldest first. Several callers may share its executor.
_kept: dict[str, Callable[..., Any]] = {}
_MOST_KEPT = 4


def _key(payload: bytes) -> str:
    return hashlib.sha256(payload).hexdigest()


def _fetch(key: str, source: bytes | str) -> Callable[..., Any] | None:
    if (work := _kept.get(key)) is not None:
        return work
    payload = b""
    with suppress(OSError):
        payload = source if isinstance(source, bytes) else Path(source).read_bytes()
    # On another machine, a file of that name is not ours, and must not be unpickled.
    if _key(payload) != key:
        return None
    for old in list(_kept)[: 1 - _MOST_KEPT]:
        _forget(old)
    return _kept.setdefault(key, pickle.loads(zlib.decompress(payload)))


def gridwave_job(key: str, source: bytes | str, job: tuple[Any, ...]) -> _Reply:
    """Runs on a worker. Dask's dashboard shows this name."""
    process, thread = (socket.gethostname(), os.getpid()), threading.get_ident()
    work = _fetch(key, source)
    return _Reply(process, thread, has_grid=work is not None, result=None if work is None else work(*job))


def _forget(key: str) -> None:
    _kept.pop(key, None)


# A scattered future would not do: Dask drops the copies of one that are idle, and sends them again.
@contextmanager
def _on_dask_workers(client: Any, key: str, payload: bytes) -> Iterator[bytes]:  # noqa: ANN401
    from distributed import WorkerPlugin

    class Keeper(WorkerPlugin):
        def setup(self, worker: object) -> None:
            _fetch(key, payload)

        def teardown(self, worker: object) -> None:
            _forget(key)

    name = f"gridwave-{uuid.uuid4()}"
    try:
        client.register_plugin(Keeper(), name=name)
        yield b""
    finally:
        # Trouble with the cluster now must not hide an earlier error, or spoil finished work.
        with suppress(Exception):
            client.unregister_worker_plugin(name)


@contextmanager
def _in_a_file(payload: bytes) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="gridwave-") as folder:
        path = Path(folder, "grid")
        path.write_bytes(payload)
        yield str(path)


def as_executor(given: Any) -> Executor:  # noqa: ANN401
    """A Dask client stands for its executor."""
    executor: Executor = given.get_executor() if hasattr(given, "get_executor") else given
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor or a Dask client, not {given!r}")
    return executor


def results(executor: Executor, work: Callable[..., Any], jobs: Iterable[tuple[Any, ...]]) -> Iterator[tuple[int, Any]]:
    """Yields each job's number and work(*job), as they finish. Closing it cancels the rest."""
    payload = zlib.compress(pickle.dumps(work), 1)
    key = _key(payload)
    waiting = enumerate(jobs)
    clock = count()
    running: dict[Future[_Reply], tuple[int, tuple[Any, ...], int]] = {}
    workers: set[tuple[_Process, int]] = set()
    grid_sent_at: dict[_Process, int] = {}

    def submit(source: bytes | str, number: int, job: tuple[Any, ...]) -> int:
        now = next(clock)
        running[executor.submit(gridwave_job, key, source, job)] = (number, job, now)
        return now

    client = getattr(executor, "_client", None)
    with (
        _on_dask_workers(client, key, payload) if hasattr(client, "register_plugin") else _in_a_file(payload) as source
    ):
        try:
            while True:
                # Enough to keep every worker busy and to find new ones, and no more results held than that.
                for number, job in islice(waiting, 2 * len(workers) + 4 - len(running)):
                    submit(source, number, job)
                if not running:
                    return
                finished = wait(running, return_when=FIRST_COMPLETED).done.pop()
                number, job, sent_at = running.pop(finished)
                reply = finished.result()
                if reply.has_grid:
                    workers.add((reply.process, reply.thread))
                    yield number, reply.result
                elif sent_at < grid_sent_at.get(reply.process, -1):
                    submit(source, number, job)  # the grid has gone out since this job did
                else:
                    grid_sent_at[reply.process] = submit(payload, number, job)
        finally:
            for future in running:
                future.cancel()
            _forget(key)


def routes(search: Any, closest: bool, fewest_turns: bool, starts: Any, goals: Any) -> list[Any]:  # noqa: ANN401
    """A job of Search.routes. A Route would carry its grid home, so only costs and cells go."""
    found = search.routes(starts, goals, closest=closest, fewest_turns=fewest_turns, threads=1)
    return [None if route is None else (route.cost, route.__array__()) for route in found]
