"""Proves claims about the library's linked code. `tools/prove` runs it; see docs/proofs.md."""
