"""The aiohttp application, its workers and the native bridge."""
