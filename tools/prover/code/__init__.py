"""Runs linked code on unknown inputs, and gives what it computes as a circuit."""
