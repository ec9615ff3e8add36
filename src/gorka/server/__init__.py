"""The card room: HTTP and WebSocket, and the running of timers and bots."""
