"""The browser client: static files, which `pubserver --web` serves."""
