"""What must hold, judged by what is on the disk and never by what the pub has in memory."""
