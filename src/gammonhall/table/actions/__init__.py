"""What each command does, by subject. An action that raises is refused, with all that it has emitted."""
