"""Routes, sockets, templates and the browser's files."""
