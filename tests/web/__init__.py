"""A package, so that Playwright stops after these tests: its event loop bars `asyncio.run`."""
