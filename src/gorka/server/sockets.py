"""The WebSocket of a table: commands in, states out."""

import asyncio

from fastapi import APIRouter, WebSocket

from gorka.i18n import Words
from gorka.rules.errors import GorkaError
from gorka.server import protocol
from gorka.server.addresses import Address
from gorka.server.connection import Connection
from gorka.server.gate import address_of, check_host, check_origin
from gorka.server.live import LiveTable
from gorka.server.logs import log, short
from gorka.server.visitors import key_from, words_for
from gorka.table.obey import obey
from gorka.table.refusal import Refused

OPENING = 5
"""What opening a socket weighs, in requests."""
BYTES_A_COMMAND = 32 * 1024
"""A command counts once more for each time that it makes the room send this much."""

router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    connection, address, state = Connection.under(socket), address_of(socket), socket.app.state
    await socket.accept()
    try:
        check_host(socket)
        check_origin(socket)
        address.request(OPENING)
        connection.key = key_from(socket)
        with address.socket(table_id), state.heartbeat.watching(connection):
            async with state.room.open(table_id) as live:
                # A task of its own, or each message would wake every middleware on its way here.
                await asyncio.create_task(_serve(live, connection, address, words_for(socket)))
    except GorkaError as error:
        connection.hang_up(error)


async def _serve(live: LiveTable, connection: Connection, address: Address, words: Words) -> None:
    try:
        await live.enter(connection)
        while (message := await connection.next_message()) is not None:
            await live.saver.gathered.wait()
            done = await _answer(live, connection, message, words)
            weight = 1 + done * live.audience.last_sent // BYTES_A_COMMAND
            wait = max(connection.commands.spend(weight), address.commands.spend(weight))
            if wait or connection.has_more():  # a refusal waits for nothing, and others must run
                await asyncio.sleep(wait)
    finally:
        live.leave(connection)


async def _answer(live: LiveTable, sender: Connection, message: bytes, words: Words) -> bool:
    try:
        command = protocol.read(protocol.INCOMING, message)
        if isinstance(command, protocol.Pong):
            return False
        # Ids are each sender's own, so nobody can use up another's.
        once = f"{(sender.key or '')[:16]}:{command.id}"
        await live.change(lambda table, moment: obey(table, sender.key, command, moment), once)
    except Exception as error:
        if not isinstance(error, GorkaError):
            log.exception("a command failed at table %s", short(live.id))
            error = Refused("room_fault")
        reply = {"type": "refused", "id": protocol.id_in(message), **protocol.refusal(words, error)}
    else:
        reply = {"type": "done", "id": command.id}
    sender.tell(protocol.encoded(reply))
    return "error" not in reply
