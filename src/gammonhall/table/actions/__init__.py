"""What each command does, by subject. An action checks first and emits last, and raises to refuse."""
