"""What each released version stored and said, which every later one must open and speak."""
