"""Compares the front ends of tools/prover/processors with the simulators."""
