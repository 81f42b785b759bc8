"""Making and answering claims."""
