"""Pure rules, a package per game, behind one interface."""
