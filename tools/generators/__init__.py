"""Programs that write the committed generated files. Run them with tools/generate."""
