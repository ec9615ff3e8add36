"""The WebSocket of a table: commands in, states out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gorka.i18n import Words
from gorka.rules.errors import GorkaError
from gorka.server import protocol
from gorka.server.connection import Connection, encoded
from gorka.server.live import LiveTable
from gorka.server.visitors import check_origin, key_from, words_for
from gorka.table.obey import obey

router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    words, state = words_for(socket), socket.app.state
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # he may have gone by the time we answer
        try:
            check_origin(socket, state.reach.public_url)
            connection = Connection(socket, key_from(socket))
            async with state.room.open(table_id) as live:
                await _serve(live, connection, words)
        except GorkaError as error:
            await socket.send_text(encoded({"type": "fatal", **protocol.refusal(words, error)}))
        await socket.close()


async def _serve(live: LiveTable, connection: Connection, words: Words) -> None:
    await live.enter(connection)
    tasks = [
        asyncio.create_task(connection.keep_sending()),
        asyncio.create_task(connection.keep_beating()),
    ]
    try:
        while (frame := await connection.receive()) is not None:
            await _answer(live, connection, frame, words)
            await asyncio.sleep(0)  # a burst of refusals waits for nothing, and must still go out
    finally:
        live.leave(connection)
        for task in tasks:
            task.cancel()


async def _answer(live: LiveTable, sender: Connection, frame: str | bytes, words: Words) -> None:
    try:
        command = protocol.read(protocol.INCOMING, frame)
        if isinstance(command, protocol.Pong):
            return
        # Ids are each sender's own, so nobody can use up another's.
        once = f"{(sender.key or '')[:16]}:{command.id}"
        await live.change(lambda table, moment: obey(table, sender.key, command, moment), once)
    except GorkaError as error:
        reply = {"type": "refused", "id": protocol.id_in(frame), **protocol.refusal(words, error)}
    else:
        reply = {"type": "done", "id": command.id}
    sender.send(encoded(reply))
