def snapshot(directory):
    """Each file's content and time. The lock and SQLite's shared memory hold no records."""
    return {
        path.name: (path.read_bytes(), path.stat().st_mtime_ns)
        for path in directory.iterdir()
        if path.is_file() and not path.name.endswith((".lock", "-shm"))
    }
