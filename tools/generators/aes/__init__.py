"""The S-box of AES: as a table, and as a circuit for the C and for each processor."""
