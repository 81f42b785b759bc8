"""What each `pubclient` command does."""
