"""Making and answering claims, without the solver."""
