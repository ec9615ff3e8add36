"""One hand of Gorka. Nothing here does I/O, reads a clock or owns a random source."""
