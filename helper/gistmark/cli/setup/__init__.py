"""Connecting browsers to the helper: install, uninstall and doctor."""
