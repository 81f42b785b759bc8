"""What answers each request."""
