"""A front end for each processor: what its instructions do, and its calling convention."""
