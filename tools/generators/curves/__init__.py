"""Curve objects, and their tables."""
