"""The whole pub, run from one seed. See docs/simulation.md."""
