"""The Cortex-M4's unrolled fields."""
