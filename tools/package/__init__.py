"""Builds the apps, which need no Python. docs/developers/packaging.md describes them."""
