"""The other end of the protocol: sitting at a running room's table. It words nothing for people."""
