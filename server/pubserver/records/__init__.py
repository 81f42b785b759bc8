"""Games written down: scripts, PBN and LIN."""
