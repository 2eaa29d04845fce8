"""Proves that a circuit computes a polynomial modulo a prime."""
