"""What the site offers around its tables. Each package has its service, its queries and its routes."""
