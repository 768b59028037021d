"""What any server needs: settings, background tasks, a heartbeat, rate limits and worker processes."""
