"""The AVR's unrolled products."""
