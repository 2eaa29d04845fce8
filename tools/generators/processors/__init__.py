"""What the library knows of each processor, and what builds and runs programs for it."""
