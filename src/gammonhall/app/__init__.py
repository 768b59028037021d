"""The site put together: its services, its server, and the table's own routes."""
